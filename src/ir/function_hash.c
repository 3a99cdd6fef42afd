// What makes two functions the same.
#include "base/hash.h"
#include "ir/flow.h"

static uint64_t hash_type(uint64_t hash, const Type *type) {
  hash = hash_mix(hash, (uint64_t)type->element | (uint64_t)type->signedness << 8 |
                            (uint64_t)type->format << 16 | (uint64_t)type->shape << 24 |
                            (uint64_t)type->scalable << 32 | (uint64_t)type->width << 40);
  for (unsigned i = 0; i < type->rank; i++)
    hash = hash_mix(hash, (uint64_t)type->dims[i]);
  const Members *members = type->members;
  for (size_t i = 0; members && i < (members->is_array ? 1 : members->count); i++)
    hash = hash_type(hash_mix(hash, 2 * members->count + members->packed), &members->types[i]);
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

static uint64_t hash_symbol(uint64_t hash, const Symbol *symbol) {
  if (symbol->value)
    return hash_constant(hash_type(hash, &symbol->type), symbol->value);
  hash = hash_mix(hash, symbol->body ? symbol->hash : hash_str(str_of(symbol->name)));
  return hash_mix(hash, 2U * symbol->pure + symbol->never_returns);
}

static uint64_t hash_operands(uint64_t hash, const Node *node, const uint64_t *hashes) {
  for (size_t k = 0; k < node->operand_count; k++)
    hash = hash_mix(hash, hashes[node->operands[k]]);
  return hash;
}

// The order of a phi's entries does not count.
static uint64_t hash_entries(uint64_t hash, const Node *phi, const uint64_t *hashes) {
  uint64_t sum = 0;
  for (size_t k = 1; k < phi->operand_count; k += 2)
    sum += hash_mix(hash_mix(0, hashes[phi->operands[k - 1]]), hashes[phi->operands[k]]);
  return hash_mix(hash, sum);
}

// An object begins at an address that suits every access, so a tool may spell that out.
static bool alignment_counts(const Function *function, const Node *node) {
  bool is_access = node->op->primitive == PRIM_LOAD || node->op->primitive == PRIM_STORE;
  return node->alignment && node->operand_count > 0 &&
         !(is_access &&
           function_operand(function, node, node->operand_count - 1U)->op == &op_argument);
}

// The operands of control flow may stand later, and are left for a second pass.
static uint64_t hash_op(uint64_t hash, const Function *function, const Node *node,
                        const uint64_t *hashes) {
  hash = hash_mix(hash, hash_str(str_of(node->op->upgrade ? node->op->upgrade : node->op->name)));
  hash = hash_mix(hash, (uint64_t)node->flags << 32 | (uint64_t)node->predicate << 24 |
                            (uint64_t)node->rounding << 16 | (uint64_t)node->exceptions << 8 |
                            node->result);
  hash = alignment_counts(function, node) ? hash_mix(hash, node->alignment) : hash;
  hash = node->pointee ? hash_type(hash, node->pointee) : hash;
  hash = node_is_flow(node) ? hash : hash_operands(hash, node, hashes);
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
    uint64_t hash = hash_type(node->symbol ? hash_symbol(0, node->symbol) : 0, &node->type);
    if (node->op == &op_argument) {
      hash = arguments = hash_mix(hash_mix(arguments, hash), node->flags);
    } else if (node->op == &op_constant) {
      hash = node->constant ? hash_constant(hash, node->constant) : hash;
    } else if (node->op->traits & OP_INLINE) {
      hash = node->operand_count == 1 ? hashes[node->operands[0]]
                                      : hash_op(hash, function, node, hashes);
    } else {
      hash = hash_op(hash_mix(hash, ops), function, node,
                     hashes); // a load depends on the effects so far
      // Two of these that look alike differ all the same.
      if (node_is_flow(node) || node->op->primitive == PRIM_OBJECT)
        hash = ops = hash_mix(hash_mix(ops, since_effect), hash);
      // A printer may add an op's missing twin; it counts once it is used.
      since_effect += node->op->traits & OP_TWO_RESULTS ? 0 : hash;
      if (node->op->traits & OP_EFFECT)
        ops = hash_mix(hash_mix(ops, since_effect), hash);
    }
    hashes[i] = hash;
  }
  for (size_t i = 0; i < function->count; i++)
    if (node_is_flow(&function->nodes[i]))
      ops = (function->nodes[i].op == &op_phi ? hash_entries
                                              : hash_operands)(ops, &function->nodes[i], hashes);
  for (size_t i = 0; i < function->result_count; i++)
    ops = hash_mix(ops, hashes[function->results[i]]);
  arena_free(&scratch);
  return hash_mix(hash_mix(ops, since_effect), arguments);
}
