// The integer identities that every dialect shares.
#include "semantics/fold.h"

// What an op gives when its second operand is 0, 1, -1, or its first operand again.
typedef enum { UNKNOWN, FIRST, ZERO, ONES, ONE } Gives;

static const struct {
  uint8_t zero, one, ones, same;
  bool commutes;
} laws[INT_OP_COUNT] = {
    [INT_ADD] = {.zero = FIRST, .commutes = true},
    [INT_SUB] = {.zero = FIRST, .same = ZERO},
    [INT_MUL] = {.zero = ZERO, .one = FIRST, .commutes = true},
    [INT_DIV_SIGNED] = {.one = FIRST, .same = ONE},
    [INT_DIV_UNSIGNED] = {.one = FIRST, .same = ONE},
    [INT_CEIL_DIV_SIGNED] = {.one = FIRST, .same = ONE},
    [INT_CEIL_DIV_UNSIGNED] = {.one = FIRST, .same = ONE},
    [INT_FLOOR_DIV_SIGNED] = {.one = FIRST, .same = ONE},
    [INT_REM_SIGNED] = {.one = ZERO, .ones = ZERO, .same = ZERO},
    [INT_REM_UNSIGNED] = {.one = ZERO, .same = ZERO},
    [INT_MOD_SIGNED] = {.one = ZERO, .ones = ZERO, .same = ZERO},
    [INT_AND] = {.zero = ZERO, .ones = FIRST, .same = FIRST, .commutes = true},
    [INT_OR] = {.zero = FIRST, .ones = ONES, .same = FIRST, .commutes = true},
    [INT_XOR] = {.zero = FIRST, .same = ZERO, .commutes = true},
    [INT_SHIFT_LEFT] = {.zero = FIRST},
    [INT_SHIFT_RIGHT_SIGNED] = {.zero = FIRST},
    [INT_SHIFT_RIGHT_UNSIGNED] = {.zero = FIRST},
    [INT_MIN_SIGNED] = {.same = FIRST, .commutes = true},
    [INT_MAX_SIGNED] = {.same = FIRST, .commutes = true},
    [INT_MIN_UNSIGNED] = {.zero = ZERO, .ones = FIRST, .same = FIRST, .commutes = true},
    [INT_MAX_UNSIGNED] = {.zero = FIRST, .ones = ONES, .same = FIRST, .commutes = true},
};

// A value can stand for the node only if it has the very same type, signedness included.
static Value same_type(const Folder *folder, const Node *node, Value value) {
  return value != VALUE_NONE && type_equal(function_type(folder->function, value), node->type)
             ? value
             : VALUE_NONE;
}

static const Node *made_by(const Folder *folder, Value value, IntOp op) {
  const Node *node = &folder->function->nodes[value];
  return node->op->primitive == PRIM_INT && node->op->code == op ? node : NULL;
}

static Value by_law(Folder *folder, const Node *node, Value a, Value b) {
  IntOp op = node->op->code;
  Gives gives = a == b ? laws[op].same : UNKNOWN;
  if (!gives && fold_is(folder, b, 0))
    gives = laws[op].zero;
  if (!gives && fold_is(folder, b, 1))
    gives = laws[op].one;
  if (!gives && fold_is(folder, b, -1))
    gives = laws[op].ones;
  if (gives <= FIRST)
    return gives == FIRST ? a : VALUE_NONE;
  static const int values[] = {[ZERO] = 0, [ONES] = -1, [ONE] = 1};
  return fold_constant(folder, node->type, values[gives]);
}

// If `b` is one operand of the commutative `inner`, the other.
static Value other_operand(const Node *inner, Value b) {
  if (inner && inner->operands[1] == b)
    return inner->operands[0];
  return inner && inner->operands[0] == b ? inner->operands[1] : VALUE_NONE;
}

// (x - y) + y, (x + y) - y, (x ^ y) ^ y, (x & y) & y, (x & y) | y and their like.
static Value by_cancelling(const Folder *folder, IntOp op, Value a, Value b) {
  const Node *difference = made_by(folder, a, INT_SUB);
  if (op == INT_ADD)
    return difference && difference->operands[1] == b ? difference->operands[0] : VALUE_NONE;
  if (op == INT_SUB || op == INT_XOR)
    return other_operand(made_by(folder, a, op == INT_SUB ? INT_ADD : INT_XOR), b);
  if (laws[op].same == FIRST && other_operand(made_by(folder, a, op), b) != VALUE_NONE)
    return a;
  if ((op == INT_AND || op == INT_OR) &&
      other_operand(made_by(folder, a, op == INT_AND ? INT_OR : INT_AND), b) != VALUE_NONE)
    return b;
  return VALUE_NONE;
}

static Value fold_int(Folder *folder, const Node *node) {
  IntOp op = node->op->code;
  if (op >= INT_NEGATE) {
    const Node *inner = made_by(folder, node->operands[0], op);
    bool undoes_itself = op == INT_NEGATE || op == INT_NOT || op == INT_REVERSE_BITS;
    return inner && undoes_itself ? inner->operands[0] : VALUE_NONE;
  }
  for (size_t swap = 0; swap <= laws[op].commutes; swap++) {
    Value a = node->operands[swap];
    Value b = node->operands[1 - swap];
    Value value = by_law(folder, node, a, b);
    if (value == VALUE_NONE)
      value = by_cancelling(folder, op, a, b);
    if (value != VALUE_NONE)
      return value;
  }
  return VALUE_NONE;
}

static Value fold_compare(Folder *folder, const Node *node) {
  unsigned predicate = node_predicate(node);
  unsigned possible = RELATION_LESS | RELATION_EQUAL | RELATION_GREATER;
  if (node->operands[0] == node->operands[1])
    possible = RELATION_EQUAL;
  else if (!(predicate & PREDICATE_SIGNED) && fold_is(folder, node->operands[1], 0))
    possible &= ~RELATION_LESS;
  else if (!(predicate & PREDICATE_SIGNED) && fold_is(folder, node->operands[1], -1))
    possible &= ~RELATION_GREATER;
  if ((predicate & possible) != 0 && (predicate & possible) != possible)
    return VALUE_NONE;
  return fold_constant(folder, node->type, (predicate & possible) != 0);
}

// A value that is widened and then cut back to its width.
static Value fold_cast(const Folder *folder, const Node *node) {
  const Node *inner = function_operand(folder->function, node, 0);
  bool undone = inner->op->primitive == PRIM_RESIZE && inner->type.width >= node->type.width &&
                !(node->flags & FLAG_SATURATE);
  return undone ? inner->operands[0] : VALUE_NONE;
}

static Value fold_select(const Folder *folder, const Node *node) {
  const Value *operands = node->operands;
  if (operands[1] == operands[2] || fold_is(folder, operands[0], 1))
    return operands[1];
  if (fold_is(folder, operands[0], 0))
    return operands[2];
  bool copies_condition =
      node->type.width == 1 && fold_is(folder, operands[1], 1) && fold_is(folder, operands[2], 0);
  return copies_condition ? operands[0] : VALUE_NONE;
}

Value fold_identities(Folder *folder, Node *node) {
  Value value = VALUE_NONE;
  if (node->op->primitive == PRIM_INT)
    value = fold_int(folder, node);
  else if (node->op->primitive == PRIM_COMPARE)
    value = fold_compare(folder, node);
  else if (node->op->primitive == PRIM_RESIZE)
    value = fold_cast(folder, node);
  else if (node->op->primitive == PRIM_SELECT)
    value = fold_select(folder, node);
  return same_type(folder, node, value);
}
