#include "ir/function.h"

#include "base/hash.h"
#include "ir/dialect.h"

Function *function_new(Arena *arena, const Dialect *dialect, const char *name) {
  Function *function = ARENA_NEW(arena, Function, 1);
  *function = (Function){.arena = arena, .dialect = dialect, .name = name};
  return function;
}

// A copy with the room that ARENA_PUSH expects.
static void *copy_array(Arena *arena, const void *items, size_t count, size_t item_size) {
  size_t capacity = 8;
  while (capacity < count)
    capacity *= 2;
  void *copy = arena_alloc_dirty(arena, capacity * item_size);
  return count ? memcpy(copy, items, count * item_size) : copy;
}

Function *function_clone(Arena *arena, const Function *function) {
  Function *clone = arena_copy(arena, function, sizeof *function);
  clone->arena = arena;
  clone->nodes = copy_array(arena, function->nodes, function->count, sizeof(Node));
  clone->results = copy_array(arena, function->results, function->result_count, sizeof(Value));
  return clone;
}

Value function_add(Function *function, const Node *node) {
  ARENA_PUSH(function->arena, function->nodes, function->count, *node);
  return (Value)(function->count - 1);
}

Value function_add_argument(Function *function, Type type) {
  return function_add(function, &(Node){.op = &op_argument, .type = type});
}

Value function_add_constant(Function *function, Type type, const Constant *constant) {
  return function_add(function, &(Node){.op = &op_constant, .type = type, .constant = constant});
}

Value function_add_immediate(Function *function, Type type, const Constant *constant) {
  return function_add(
      function,
      &(Node){.op = &op_constant, .type = type, .constant = constant, .flags = FLAG_IMMEDIATE});
}

void function_add_result(Function *function, Value value) {
  ARENA_PUSH(function->arena, function->results, function->result_count, value);
}

bool node_is_twin(const Node *first, const Node *second) {
  return first->op == second->op && first->result == 0 && second->result == 1 &&
         first->flags == second->flags && first->operand_count == second->operand_count &&
         memcmp(first->operands, second->operands, first->operand_count * sizeof(Value)) == 0;
}

size_t function_arguments(Arena *arena, const Function *function, Value **arguments) {
  size_t count = 0;
  *arguments = NULL;
  for (Value value = 0; value < function->count; value++)
    if (function->nodes[value].op == &op_argument)
      ARENA_PUSH(arena, *arguments, count, value);
  return count;
}

size_t function_op_count(const Function *function) {
  size_t count = 0;
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    count += node_is_op(node) && !(i > 0 && node_is_twin(node - 1, node));
  }
  return count;
}

void function_keep(Function *function, bool (*is_root)(const Node *node)) {
  // Nonzero marks a needed node, and then becomes its new number.
  Value *moved = ARENA_NEW(function->arena, Value, function->count);
  for (size_t i = 0; i < function->result_count; i++)
    moved[function->results[i]] = 1;
  for (size_t i = function->count; i-- > 0;) {
    const Node *node = &function->nodes[i];
    moved[i] |= is_root && is_root(node);
    for (size_t k = 0; moved[i] && k < node->operand_count; k++)
      moved[node->operands[k]] = 1;
  }
  Value kept = 0;
  for (size_t i = 0; i < function->count; i++) {
    if (!moved[i])
      continue;
    moved[i] = kept;
    Node *node = &function->nodes[kept++];
    if (node != &function->nodes[i])
      *node = function->nodes[i];
    for (size_t k = 0; k < node->operand_count; k++)
      node->operands[k] = moved[node->operands[k]];
  }
  function->count = kept;
  for (size_t i = 0; i < function->result_count; i++)
    function->results[i] = moved[function->results[i]];
}

static bool is_effect(const Node *node) { return node_has_effect(node); }
static bool is_effect_or_argument(const Node *node) {
  return node_has_effect(node) || node->op == &op_argument;
}

void function_prune(Function *function, bool arguments) {
  function_keep(function, arguments ? is_effect : is_effect_or_argument);
}

static uint64_t hash_type(uint64_t hash, const Type *type) {
  hash = hash_mix(hash, (uint64_t)type->element | (uint64_t)type->signedness << 8 |
                            (uint64_t)type->format << 16 | (uint64_t)type->shape << 24 |
                            (uint64_t)type->scalable << 32 | (uint64_t)type->width << 40);
  for (unsigned i = 0; i < type->rank; i++)
    hash = hash_mix(hash, (uint64_t)type->dims[i]);
  return type->text ? hash_mix(hash, hash_str(str_of(type->text))) : hash;
}

static uint64_t hash_constant(uint64_t hash, const Constant *constant) {
  size_t lanes = constant_is_splat(constant) ? 1 : constant->lanes;
  for (size_t lane = 0; lane < lanes; lane++) {
    hash = hash_mix(hash, constant->states[lane]);
    for (unsigned i = 0; i < constant->words && !(constant->states[lane] & LANE_UNKNOWN); i++)
      hash = hash_mix(hash, constant->bits[lane * constant->words + i]);
  }
  return hash;
}

static uint64_t hash_op(uint64_t hash, const Node *node, const uint64_t *hashes) {
  hash = hash_mix(hash, hash_str(str_of(node->op->upgrade ? node->op->upgrade : node->op->name)));
  hash = hash_mix(hash, (uint64_t)node->flags << 32 | (uint64_t)node->predicate << 24 |
                            (uint64_t)node->rounding << 16 | (uint64_t)node->exceptions << 8 |
                            node->result);
  for (size_t k = 0; k < node->operand_count; k++)
    hash = hash_mix(hash, hashes[node->operands[k]]);
  return node->constant ? hash_constant(hash, node->constant) : hash;
}

uint64_t function_hash(const Function *function) {
  enum { ON_STACK = 128 };
  uint64_t few[ON_STACK] = {0};
  Arena scratch = {0};
  uint64_t *hashes =
      function->count <= ON_STACK ? few : ARENA_NEW(&scratch, uint64_t, function->count);
  uint64_t ops = function->attributes;
  uint64_t arguments = 0;
  uint64_t since_effect = 0; // a sum, as the order of these does not count
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    uint64_t hash = hash_type(0, &node->type);
    if (node->op == &op_argument) {
      hash = arguments = hash_mix(hash_mix(arguments, hash), node->flags);
    } else if (node->op == &op_constant) {
      hash = node->constant ? hash_constant(hash, node->constant) : hash;
    } else {
      hash = hash_op(hash_mix(hash, ops), node, hashes); // a load depends on the effects so far
      // A printer may add an op's missing twin; it counts once it is used.
      since_effect += node->op->traits & OP_TWO_RESULTS ? 0 : hash;
      if (node->op->traits & OP_EFFECT)
        ops = hash_mix(hash_mix(ops, since_effect), hash);
    }
    hashes[i] = hash;
  }
  for (size_t i = 0; i < function->result_count; i++)
    ops = hash_mix(ops, hashes[function->results[i]]);
  arena_free(&scratch);
  return hash_mix(hash_mix(ops, since_effect), arguments);
}

static size_t next_argument(const Function *function, size_t from) {
  while (from < function->count && function->nodes[from].op != &op_argument)
    from++;
  return from;
}

bool function_same_signature(const Function *a, const Function *b) {
  if (a->result_count != b->result_count)
    return false;
  for (size_t i = 0; i < a->result_count; i++)
    if (!type_equal(function_type(a, a->results[i]), function_type(b, b->results[i])))
      return false;
  size_t i = next_argument(a, 0);
  size_t k = next_argument(b, 0);
  for (; i < a->count && k < b->count; i = next_argument(a, i + 1), k = next_argument(b, k + 1))
    if (!type_equal(a->nodes[i].type, b->nodes[k].type))
      return false;
  return i == a->count && k == b->count;
}

static Validity invalid_at(Error *error, size_t offset) {
  if (error && !error->located) {
    error->offset = offset;
    error->located = true;
  }
  return VALIDITY_INVALID;
}

Validity function_verify(const Function *function, Error *error) {
  const Dialect *dialect = function->dialect;
  if (function->fault) {
    if (error)
      *error = *function->fault;
    return invalid_at(error, function->span.begin);
  }
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    if (node->op != &op_unknown && !dialect->verify_node(function, node, error))
      return invalid_at(error, node->offset);
  }
  if (dialect->verify_function && !dialect->verify_function(function, error))
    return invalid_at(error, function->span.begin);
  if (!function->unverified)
    return VALIDITY_VALID;
  error_at(error, function->span.begin, "%s", function->unverified);
  return VALIDITY_UNSUPPORTED;
}

// Lanes pair up only if a dynamic extent meets nothing but its like.
static bool shapes_clash(const Function *function, const Node *node) {
  for (size_t k = 0; k < node->operand_count; k++) {
    Type type = function_operand(function, node, k)->type;
    if (type.shape >= SHAPE_TENSOR && type.shape <= SHAPE_UNRANKED_MEMREF &&
        !type_is_scalar(node->type) && type_lanes(type, 1) != type_lanes(node->type, 1))
      return true;
  }
  return false;
}

const char *function_obstacle(Arena *arena, const Function *function) {
  if (function->unverified)
    return function->unverified;
  if (function->unevaluated)
    return function->unevaluated;
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    if (node_is_op(node) && !op_has_meaning(node->op))
      return arena_printf(arena, "'%s' is not evaluated", node->op->name);
    if (node->op == &op_constant && !node->constant)
      return "a constant's value is not known";
    if (node->type.element == ELEMENT_OPAQUE || node->type.shape >= SHAPE_COOPERATIVE_MATRIX)
      return arena_printf(arena, "the type %s is not evaluated",
                          dialect_type_name(arena, function->dialect, node->type));
    if (type_is_scalar(node->type))
      continue;
    if (type_lanes(node->type, 1) > TYPE_MAX_LANES ||
        type_lanes(node->type, MAX_VSCALE) > (size_t)TYPE_MAX_LANES * MAX_VSCALE)
      return arena_printf(arena, "a type has more than the limit of %d lanes", TYPE_MAX_LANES);
    if (shapes_clash(function, node))
      return "an op mixes static and dynamic shapes";
  }
  return NULL;
}
