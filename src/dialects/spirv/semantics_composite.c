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

void spirv_eval_extract(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *whole = eval_operand(evaluator, node, 0);
  size_t start = spirv_part_start(evaluator->function, node);
  for (size_t input = 0, cell = 0; input < evaluator->count; input++)
    for (size_t lane = 0; lane < out->lanes; lane++, cell++)
      column_copy_cell(evaluator, out, cell, whole, input * whole->lanes + start + lane);
}

void spirv_eval_insert(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *part = eval_operand(evaluator, node, 0);
  const Column *whole = eval_operand(evaluator, node, 1);
  size_t start = spirv_part_start(evaluator->function, node);
  for (size_t input = 0, cell = 0; input < evaluator->count; input++) {
    for (size_t lane = 0; lane < out->lanes; lane++, cell++) {
      if (lane >= start && lane < start + part->lanes)
        column_copy_cell(evaluator, out, cell, part, input * part->lanes + lane - start);
      else
        column_copy_cell(evaluator, out, cell, whole, cell);
    }
  }
}

// An index that is out of range, or may be, makes the behaviour undefined.
void spirv_eval_dynamic(Evaluator *evaluator, const Node *node, Column *out) {
  (node->operand_count == 2 ? sem_extract : sem_insert)(evaluator, node, out);
  const Column *index = eval_operand(evaluator, node, node->operand_count - 1U);
  for (size_t input = 0; input < evaluator->count; input++) {
    if (index->states[input] & (LANE_ANY | LANE_EITHER))
      evaluator->traces[input].skipped = true;
    else if (index->states[input] || index->bits[input] >= eval_operand(evaluator, node, 0)->lanes)
      eval_fault(evaluator, out, input * out->lanes, FAULT_UB);
  }
}

void spirv_eval_transpose(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *in = eval_operand(evaluator, node, 0);
  size_t columns = (size_t)node->type.dims[0];
  size_t rows = (size_t)node->type.dims[1];
  for (size_t input = 0, cell = 0; input < evaluator->count; input++)
    for (size_t lane = 0; lane < out->lanes; lane++, cell++)
      column_copy_cell(evaluator, out, cell, in,
                       input * in->lanes + lane % rows * columns + lane / rows);
}
