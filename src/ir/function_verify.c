// Whether a function is valid, and whether it can be evaluated.
#include "ir/dialect.h"
#include "ir/graph.h"

enum { MAX_OBJECT_BYTES = 1 << 16, MAX_WORDS = 1 << 19 };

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
    if (node->op != &op_unknown && !node_is_flow(node) &&
        !dialect->verify_node(function, node, error))
      return invalid_at(error, node->offset);
  }
  if ((!function->unverified && !flow_verify(function, error)) ||
      (dialect->verify_function && !dialect->verify_function(function, error)))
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

static bool has_leaf(Type type, bool (*test)(Type type)) {
  const Members *members = type.members;
  bool found = test(type);
  for (size_t i = 0; members && i < (members->is_array ? 1 : members->count); i++)
    found |= has_leaf(members->types[i], test);
  return found;
}

static bool is_unevaluated(Type type) {
  return type.element == ELEMENT_OPAQUE || type.shape >= SHAPE_COOPERATIVE_MATRIX;
}
static bool is_long(Type type) { return type.members && type.members->count > NODE_MAX_OPERANDS; }
static bool is_unplaced(Type type) { return type.members && type.members->unplaced; }
static bool is_scalable(Type type) { return type.scalable; }

static const char *type_obstacle(Arena *arena, const Function *function, const Node *node) {
  Type type = node->type;
  if (has_leaf(type, is_unevaluated))
    return arena_printf(arena, "the type %s is not evaluated",
                        dialect_type_name(arena, function->dialect, type));
  if (type_lanes(type, 1) > TYPE_MAX_LANES ||
      type_lanes(type, MAX_VSCALE) > (size_t)TYPE_MAX_LANES * MAX_VSCALE)
    return arena_printf(arena, "a type has more than the limit of %d lanes", TYPE_MAX_LANES);
  if (has_leaf(type, is_long))
    return arena_printf(arena, "a value has more than the limit of %d members", NODE_MAX_OPERANDS);
  if (node->op == &op_argument && type_is_aggregate(type) && has_leaf(type, is_scalable))
    return "an argument holds a pointer or a scalable vector";
  return shapes_clash(function, node) ? "an op mixes static and dynamic shapes" : NULL;
}

// The type whose layout the node depends on, or NULL.
static const Type *laid_out(const Function *function, const Node *node) {
  if (node->symbol && node->symbol->value)
    return &node->symbol->type;
  if (node->op->primitive == PRIM_STORE)
    return &function_operand(function, node, 0)->type;
  return node->op->primitive == PRIM_LOAD ? &node->type : node->pointee;
}

static const char *memory_obstacle(Arena *arena, const Function *function, const Node *node) {
  const Type *type = laid_out(function, node);
  if (type && has_leaf(*type, is_unplaced))
    return arena_printf(arena, "the layout of %s depends on the target",
                        dialect_type_name(arena, function->dialect, *type));
  if (type && (node->symbol || node->op->primitive == PRIM_OBJECT) &&
      type_size(*type, 1) > MAX_OBJECT_BYTES)
    return arena_printf(arena, "an object has more than the limit of %d bytes", MAX_OBJECT_BYTES);
  return NULL;
}

static bool makes_object_in_loop(const Function *function) {
  bool past_entry = false;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    past_entry |= node_ends_block(node) || node_opens_region(node);
    if (past_entry && node->op->primitive == PRIM_OBJECT)
      return function_has_loop(function);
  }
  return false;
}

static bool shows_byte_order(const Function *function, const Node *node) {
  return laid_out(function, node) ||
         (node->op->primitive == PRIM_BITCAST && node->operand_count > 0 &&
          type_lanes(node->type, 1) != type_lanes(function_operand(function, node, 0)->type, 1));
}

const char *function_layout_obstacle(const Function *function, unsigned layout) {
  const char *obstacle = NULL;
  for (const Node *node = function->nodes;
       layout && !obstacle && node < function->nodes + function->count; node++) {
    if ((layout & LAYOUT_BIG_ENDIAN) && shows_byte_order(function, node))
      obstacle = "the byte order of a big-endian target is not modelled";
    else if ((layout & LAYOUT_OTHER_POINTERS) && type_is_pointer(node->type) && node_is_op(node))
      obstacle = "only pointers of 64 bits are modelled";
    else if (node->symbol && node->symbol->body)
      obstacle = function_layout_obstacle(node->symbol->body, layout);
  }
  return obstacle;
}

const char *function_body_obstacle(Arena *arena, const Function *function) {
  const char *obstacle = function->unverified ? function->unverified : function->unevaluated;
  obstacle = obstacle ? obstacle : function_layout_obstacle(function, function->layout);
  bool structural = false;
  for (size_t i = 0; i < function->count && !obstacle; i++) {
    const Node *node = &function->nodes[i];
    if (node_is_op(node) && !op_has_meaning(node->op))
      return arena_printf(arena, "'%s' is not evaluated", node->op->name);
    if (node->op == &op_constant && !node->constant)
      return "a constant's value is not known";
    if (!type_is_scalar(node->type) || !type_is_plain(node->type))
      obstacle = type_obstacle(arena, function, node);
    if (obstacle || !(op_is_structural(node->op) || node->symbol || node->pointee))
      continue;
    structural = true;
    obstacle = node->symbol && node->symbol->obstacle ? node->symbol->obstacle
                                                      : memory_obstacle(arena, function, node);
  }
  if (obstacle || !structural)
    return obstacle;
  if (makes_object_in_loop(function))
    return "a function with a loop makes an object outside of its first block";
  if (function_words(function, 1) > MAX_WORDS)
    return arena_printf(arena, "with its objects and calls, it is past the limit of %d words",
                        MAX_WORDS);
  return NULL;
}

const char *function_obstacle(Arena *arena, const Function *function) {
  const char *obstacle = function_body_obstacle(arena, function);
  return obstacle ? obstacle : function->only_called;
}
