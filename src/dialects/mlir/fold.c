// The identities of arith beyond those of every dialect. A rewritten op keeps no flags.
#include "semantics/fold.h"

#include "dialects/mlir/ops.h"

static Node operand(const Folder *folder, const Node *node, size_t i) {
  return *function_operand(folder->function, node, i);
}

static bool is_constant(const Folder *folder, Value value) {
  return function_constant(folder->function, value) != NULL;
}

static bool has_type(const Folder *folder, Value value, Type type) {
  return type_equal(function_type(folder->function, value), type);
}

static Value emit(Folder *folder, const Op *op, Type type, Value a, Value b) {
  unsigned count = arith_typing(op)->operands;
  return fold_emit(folder, (Node){.op = op,
                                  .type = type,
                                  .operand_count = (uint8_t)count,
                                  .operands = {a, count > 1 ? b : 0}});
}

static void move_constant_right(const Folder *folder, Node *node) {
  bool compares = arith_typing(node->op)->layout == LAYOUT_COMPARE;
  Value first = node->operands[0];
  if (!(compares || (node->op->traits & OP_COMMUTATIVE)) || !is_constant(folder, first) ||
      is_constant(folder, node->operands[1]))
    return;
  node->operands[0] = node->operands[1];
  node->operands[1] = first;
  node->predicate = (uint8_t)predicate_mirror(node->predicate);
}

// (x op a) op b is x op (a op b); a compare that is negated is the opposite compare.
static Value fold_int(Folder *folder, const Node *node) {
  Node inner = operand(folder, node, 0);
  if (node->op->code == INT_XOR && inner.op->primitive == PRIM_COMPARE &&
      fold_is(folder, node->operands[1], 1)) {
    inner.predicate ^= RELATION_LESS | RELATION_EQUAL | RELATION_GREATER;
    return fold_emit(folder, inner);
  }
  if (inner.op != node->op || !(node->op->traits & OP_COMMUTATIVE) ||
      !is_constant(folder, inner.operands[1]) || !is_constant(folder, node->operands[1]))
    return VALUE_NONE;
  Value joined = emit(folder, node->op, node->type, inner.operands[1], node->operands[1]);
  return emit(folder, node->op, node->type, inner.operands[0], joined);
}

static Value fold_extended(Folder *folder, const Node *node) {
  if (!fold_is(folder, node->operands[1], 0))
    return VALUE_NONE;
  bool is_sum = node->op->code == INT_ADD && node->result == 0;
  return is_sum ? node->operands[0] : fold_constant(folder, node->type, 0);
}

// Two extensions are one, unless zeros are put above copies of a sign. So are two truncations.
static Value fold_int_cast(Folder *folder, const Node *node) {
  Node inner = operand(folder, node, 0);
  if (inner.op->primitive != PRIM_RESIZE)
    return VALUE_NONE;
  Change first = arith_typing(inner.op)->change;
  Change second = arith_typing(node->op)->change;
  if (first == CHANGE_INDEX || second == CHANGE_INDEX)
    return VALUE_NONE;
  Value source = inner.operands[0];
  if (second == CHANGE_NARROW) {
    bool widens = function_type(folder->function, source).width < node->type.width;
    return emit(folder, widens ? inner.op : node->op, node->type, source, 0);
  }
  bool joins = first == CHANGE_WIDEN && (inner.op == node->op || inner.op->code == CAST_UNSIGNED);
  return joins ? emit(folder, inner.op, node->type, source, 0) : VALUE_NONE;
}

static Value fold_bitcast(Folder *folder, const Node *node) {
  Node inner = operand(folder, node, 0);
  if (has_type(folder, node->operands[0], node->type))
    return node->operands[0];
  return inner.op == node->op ? emit(folder, node->op, node->type, inner.operands[0], 0)
                              : VALUE_NONE;
}

static bool is_float(const Folder *folder, Value value, FloatBits bits) {
  const Constant *constant = function_constant(folder->function, value);
  Type type = function_type(folder->function, value);
  return constant &&
         constant_equal(constant, constant_of_float(folder->function->arena, type, bits));
}

static Value fold_float_arithmetic(const Folder *folder, const Node *node) {
  const FloatFormat *format = type_format(node->type);
  FloatOp op = node->op->code;
  Value b = node->operands[1];
  bool has_zero = !format->exponent_only;
  bool is_identity = ((op == FLOAT_MUL || op == FLOAT_DIV) && fold_is(folder, b, 1)) ||
                     (op == FLOAT_SUB && has_zero && is_float(folder, b, 0)) ||
                     (op == FLOAT_ADD && has_zero && is_float(folder, b, float_negate(format, 0)));
  return is_identity ? node->operands[0] : VALUE_NONE;
}

static Value fold_float_extreme(const Folder *folder, const Node *node) {
  const FloatFormat *format = type_format(node->type);
  FloatBits loser = float_infinity(format);
  if (node->op->code & EXTREME_MAXIMUM)
    loser = float_negate(format, loser);
  bool is_identity = (node->op->code & EXTREME_PROPAGATE) && format->specials == SPECIALS_IEEE &&
                     is_float(folder, node->operands[1], loser);
  return is_identity || node->operands[0] == node->operands[1] ? node->operands[0] : VALUE_NONE;
}

static Value fold_float_compare(Folder *folder, const Node *node) {
  const FloatFormat *format = type_format(operand(folder, node, 0).type);
  unsigned possible = RELATION_LESS | RELATION_EQUAL | RELATION_GREATER | RELATION_UNORDERED;
  if (format->specials != SPECIALS_NONE && is_float(folder, node->operands[1], float_nan(format)))
    possible = RELATION_UNORDERED;
  else if (node->operands[0] == node->operands[1])
    possible = RELATION_EQUAL | RELATION_UNORDERED;
  unsigned holds = node->predicate & possible;
  return holds && holds != possible ? VALUE_NONE : fold_constant(folder, node->type, holds != 0);
}

// A float that is extended to a format with all its values, and then truncated back.
static Value fold_truncation(const Folder *folder, const Node *node) {
  Node inner = operand(folder, node, 0);
  if (!str_is(str_of(inner.op->name), "arith.extf") ||
      !has_type(folder, inner.operands[0], node->type))
    return VALUE_NONE;
  const FloatFormat *narrow = type_format(node->type);
  const FloatFormat *wide = type_format(inner.type);
  bool holds_all = wide->specials == SPECIALS_IEEE && wide->precision >= narrow->precision &&
                   wide->exponent_bits > narrow->exponent_bits;
  return holds_all ? inner.operands[0] : VALUE_NONE;
}

static Value fold_negation(const Folder *folder, const Node *node) {
  Node inner = operand(folder, node, 0);
  return inner.op == node->op ? inner.operands[0] : VALUE_NONE;
}

Value arith_simplify(Folder *folder, Node *node) {
  const Op *op = node->op;
  if (!str_starts(str_of(op->name), "arith.") || (op->primitive == PRIM_FLOAT && node->rounding))
    return VALUE_NONE;
  move_constant_right(folder, node);
  Value value = fold_identities(folder, node);
  if (value != VALUE_NONE)
    return value;
  if (op->traits & OP_TWO_RESULTS)
    return fold_extended(folder, node);
  switch (op->primitive) {
  case PRIM_INT:
    return fold_int(folder, node);
  case PRIM_RESIZE:
    return fold_int_cast(folder, node);
  case PRIM_BITCAST:
    return fold_bitcast(folder, node);
  case PRIM_FLOAT:
    return fold_float_arithmetic(folder, node);
  case PRIM_EXTREME:
    return fold_float_extreme(folder, node);
  case PRIM_FLOAT_COMPARE:
    return fold_float_compare(folder, node);
  case PRIM_CONVERT:
    return op->code == CONVERT_ROUNDS ? fold_truncation(folder, node) : VALUE_NONE;
  case PRIM_NEGATE:
    return fold_negation(folder, node);
  default:
    return VALUE_NONE;
  }
}
