// Ops that move the parts of a composite. A matrix is stored column by column.
#include "dialects/spirv/semantics.h"
#include "dialects/spirv/types.h"

static size_t literal(const Function *function, const Node *node, size_t k) {
  return function_operand(function, node, k)->constant->bits[0];
}

// Where the indexes from operand `first` on lead, among the lanes of the type.
static size_t lane_of(const Function *function, const Node *node, size_t first, Type type) {
  size_t start = 0;
  for (size_t k = first; k < node->operand_count; k++) {
    start += spirv_member_lane(type, literal(function, node, k));
    type = spirv_member(type, literal(function, node, k));
  }
  return start;
}

size_t spirv_part_start(const Function *function, const Node *node) {
  size_t first = spirv_op(node)->arity;
  return lane_of(function, node, first, function_operand(function, node, first - 1)->type);
}

Value spirv_expand_construct(Expansion *x) {
  Type type = x->node->type;
  return type_is_aggregate(type) ? expand_members(x, type, x->in) : expand_self(x, *x->node);
}

Value spirv_expand_extract(Expansion *x) {
  Value whole = x->in[0];
  size_t k = 1;
  for (; k < x->node->operand_count && type_is_aggregate(expand_type(x, whole)); k++)
    whole = expand_member(x, whole, literal(x->function, x->node, k));
  if (k == x->node->operand_count)
    return whole;
  return expand_part(x, whole, lane_of(x->function, x->node, k, expand_type(x, whole)),
                     x->node->type);
}

static Value insert_into(Expansion *x, Value whole, size_t k) {
  if (k == x->node->operand_count)
    return x->in[0];
  Type type = expand_type(x, whole);
  if (!type_is_aggregate(type))
    return expand_set_part(x, whole, lane_of(x->function, x->node, k, type), x->in[0]);
  Value members[NODE_MAX_OPERANDS];
  for (size_t i = 0; i < type.members->count; i++) {
    members[i] = expand_member(x, whole, i);
    if (i == literal(x->function, x->node, k))
      members[i] = insert_into(x, members[i], k + 1);
  }
  return expand_members(x, type, members);
}

Value spirv_expand_insert(Expansion *x) { return insert_into(x, x->in[1], 2); }

// An index that is out of range makes the behaviour undefined.
Value spirv_expand_dynamic(Expansion *x) {
  Value index = x->in[x->node->operand_count - 1];
  size_t lanes = type_lanes(expand_type(x, x->in[0]), 1);
  Value outside = expand_compare(x, RELATION_GREATER | RELATION_EQUAL, index,
                                 expand_constant(x, expand_type(x, index), (int64_t)lanes));
  Value checked = expand_fault_if(x, outside, FAULT_UB, index);
  x->in[x->node->operand_count - 1] = checked;
  return expand_self(x, *x->node);
}

Value spirv_expand_transpose(Expansion *x) {
  uint32_t columns = (uint32_t)x->node->type.dims[0];
  uint32_t rows = (uint32_t)x->node->type.dims[1];
  uint32_t *picks = ARENA_NEW(expand_arena(x), uint32_t, (size_t)columns *rows);
  for (uint32_t lane = 0; lane < columns * rows; lane++)
    picks[lane] = lane % rows * columns + lane / rows;
  return expand_permute(x, x->in[0], picks, x->node->type);
}
