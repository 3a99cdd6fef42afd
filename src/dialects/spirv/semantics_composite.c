// Ops that move the parts of a composite. A matrix is stored column by column.
#include "dialects/spirv/semantics.h"
#include "dialects/spirv/types.h"

size_t spirv_part_start(const Function *function, const Node *node) {
  size_t first = spirv_op(node)->arity;
  Type type = function_operand(function, node, first - 1)->type;
  size_t start = 0;
  for (size_t i = first; i < node->operand_count; i++) {
    type = spirv_part(type);
    start += function_operand(function, node, i)->constant->bits[0] * type_lanes(type, 1);
  }
  return start;
}

Value spirv_expand_extract(Expansion *x) {
  return expand_part(x, x->in[0], spirv_part_start(x->function, x->node), x->node->type);
}

Value spirv_expand_insert(Expansion *x) {
  return expand_set_part(x, x->in[1], spirv_part_start(x->function, x->node), x->in[0]);
}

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
