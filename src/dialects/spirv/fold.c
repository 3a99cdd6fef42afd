// The own folder's rules, beyond constant folding and the identities of every dialect.
#include "semantics/fold.h"

#include "dialects/spirv/semantics.h"
#include "dialects/spirv/types.h"

static unsigned opcode_of(const Node *node) { return spirv_op(node) ? spirv_op(node)->opcode : 0; }

static const Node *operand_of(const Folder *folder, const Node *node, size_t i) {
  return function_operand(folder->function, node, i);
}

// x * 1, x / 1 and x - 0 are x. So is x + 0, where the sign of a zero is free.
static Value fold_float(const Folder *folder, const Node *node) {
  const Value *operands = node->operands;
  unsigned opcode = opcode_of(node);
  bool scales = opcode == SpvOpFMul || opcode == SpvOpFDiv || opcode == SpvOpVectorTimesScalar ||
                opcode == SpvOpMatrixTimesScalar;
  bool adds = opcode == SpvOpFAdd && (spirv_freedoms(folder->function, node) & SPIRV_NSZ);
  if (opcode == SpvOpFNegate && opcode_of(operand_of(folder, node, 0)) == SpvOpFNegate)
    return operand_of(folder, node, 0)->operands[0];
  if ((scales || adds || opcode == SpvOpFSub) && fold_is(folder, operands[1], scales))
    return operands[0];
  if ((opcode == SpvOpFMul || adds) && fold_is(folder, operands[0], scales))
    return operands[1];
  return VALUE_NONE;
}

// A part that was just put there. One that an insertion left alone is taken from before it.
static Value fold_extract(Folder *folder, Node *node) {
  const Function *function = folder->function;
  size_t start = spirv_part_start(function, node);
  size_t lanes = type_lanes(node->type, 1);
  const Node *whole = operand_of(folder, node, 0);
  while (opcode_of(whole) == SpvOpCompositeInsert) {
    size_t inserted = spirv_part_start(function, whole);
    if (inserted + type_lanes(operand_of(folder, whole, 0)->type, 1) > start &&
        inserted < start + lanes)
      return inserted == start ? whole->operands[0] : VALUE_NONE;
    node->operands[0] = whole->operands[1];
    whole = operand_of(folder, node, 0);
  }
  for (size_t k = 0, lane = 0;
       opcode_of(whole) == SpvOpCompositeConstruct && k < whole->operand_count; k++) {
    if (lane == start)
      return whole->operands[k];
    lane += type_lanes(operand_of(folder, whole, k)->type, 1);
  }
  return VALUE_NONE;
}

static Value fold_move(Folder *folder, Node *node) {
  const Node *inner = operand_of(folder, node, 0);
  unsigned opcode = opcode_of(node);
  if (opcode == SpvOpCopyObject)
    return node->operands[0];
  if (opcode == SpvOpCompositeExtract)
    return fold_extract(folder, node);
  bool undone = (opcode == SpvOpBitcast || opcode == SpvOpTranspose) && opcode_of(inner) == opcode;
  return undone ? inner->operands[0] : VALUE_NONE;
}

Value spirv_simplify(Folder *folder, Node *node) {
  if (spirv_is_cooperative(node->type) || spirv_is_cooperative(operand_of(folder, node, 0)->type))
    return VALUE_NONE;
  Value value = fold_identities(folder, node);
  if (value == VALUE_NONE)
    value = op_is_on_floats(node->op) ? fold_float(folder, node) : fold_move(folder, node);
  bool fits = value != VALUE_NONE && type_equal(function_type(folder->function, value), node->type);
  return fits ? value : VALUE_NONE;
}
