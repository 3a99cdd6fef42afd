// Float identities, for plain and constrained ops alike. Each holds only under its conditions on
// the rounding mode, the exception behaviour and the fast-math flags.
#include "dialects/llvm/syntax.h"
#include "semantics/fold.h"

static const Node *node_at(const Folder *folder, Value value) {
  return &folder->function->nodes[value];
}

static bool is_arithmetic(const Node *node, FloatOp op) {
  return node->op->primitive == PRIM_FLOAT && node->op->code == op;
}

static bool has(const Node *node, uint32_t flags) { return (node->flags & flags) == flags; }

static bool rounds_down(const Node *node) {
  return node->rounding == ROUNDING_STATIC + ROUND_DOWNWARD;
}

static bool may_round_down(const Node *node) {
  return node->rounding == ROUNDING_DYNAMIC || rounds_down(node);
}

// Whether a signalling NaN may come through as it is.
static bool may_skip_quieting(const Node *node) {
  return node->exceptions == EXCEPTIONS_IGNORE || has(node, FLAG_NNAN);
}

// The classes of a constant's lanes; all of them for any other value.
static unsigned classes_of(const Folder *folder, Value value) {
  const Constant *constant = function_constant(folder->function, value);
  const FloatFormat *format = type_format(function_type(folder->function, value));
  unsigned classes = constant ? 0 : ~0U;
  for (size_t lane = 0; constant && lane < constant->lanes; lane++)
    classes |=
        constant->states[lane]
            ? ~0U
            : 1U << float_classify(format, float_load(format, constant_lane(constant, lane)));
  return classes;
}

enum {
  PLUS_ZERO = 1 << FLOAT_POSITIVE_ZERO,
  MINUS_ZERO = 1 << FLOAT_NEGATIVE_ZERO,
  ZEROS = PLUS_ZERO | MINUS_ZERO,
  NANS = 1 << FLOAT_QUIET_NAN | 1 << FLOAT_SIGNALLING_NAN,
};

static bool is_within(const Folder *folder, Value value, unsigned classes) {
  return !(classes_of(folder, value) & ~classes);
}

static bool is_never_minus_zero(const Folder *folder, Value value) {
  const Node *node = node_at(folder, value);
  return !has(node, FLAG_NSZ) &&
         (node->op->primitive == PRIM_ABS || node->op->primitive == PRIM_INT_TO_FLOAT);
}

static Value give_float(Folder *folder, Type type, FloatBits bits) {
  Function *function = folder->function;
  return function_add_constant(function, type, constant_of_float(function->arena, type, bits));
}

// Whether x + zero is x. Zeros of unlike sign add up to -0 when rounding down, and else to +0.
static bool adds_nothing(const Folder *folder, const Node *node, Value x, unsigned zeros) {
  if (zeros & ~ZEROS)
    return false;
  bool plus_is_neutral = rounds_down(node) || is_never_minus_zero(folder, x);
  return has(node, FLAG_NSZ) || ((!(zeros & PLUS_ZERO) || plus_is_neutral) &&
                                 !((zeros & MINUS_ZERO) && may_round_down(node)));
}

static unsigned negated_zeros(unsigned classes) {
  return classes == PLUS_ZERO || classes == MINUS_ZERO ? classes ^ ZEROS : classes;
}

// x, if the value is -x as far as `user` can tell.
static Value negation_of(const Folder *folder, const Node *user, Value value) {
  const Node *node = node_at(folder, value);
  if (node->op->primitive == PRIM_NEGATE)
    return node->operands[0];
  if (!is_arithmetic(node, FLOAT_SUB) || !(may_skip_quieting(node) || has(user, FLAG_NNAN)))
    return VALUE_NONE;
  unsigned zeros = classes_of(folder, node->operands[0]);
  bool keeps_zeros = zeros == MINUS_ZERO && !may_round_down(node);
  bool zeros_are_free = (zeros & ~ZEROS) == 0 && (has(node, FLAG_NSZ) || has(user, FLAG_NSZ));
  return keeps_zeros || zeros_are_free ? node->operands[1] : VALUE_NONE;
}

// What a finite x - x gives.
static Value cancel(Folder *folder, const Node *node) {
  if (!has(node, FLAG_NNAN) || (node->rounding == ROUNDING_DYNAMIC && !has(node, FLAG_NSZ)))
    return VALUE_NONE;
  return give_float(folder, node->type,
                    rounds_down(node) ? float_sign_bit(type_format(node->type)) : 0);
}

// x, if the value is `x op y` or, where the op commutes, `y op x`.
static Value other_than(const Folder *folder, Value value, FloatOp op, Value y) {
  const Node *node = node_at(folder, value);
  if (!is_arithmetic(node, op))
    return VALUE_NONE;
  if (node->operands[1] == y)
    return node->operands[0];
  return node->operands[0] == y && (node->op->traits & OP_COMMUTATIVE) ? node->operands[1]
                                                                       : VALUE_NONE;
}

static bool may_reassociate(const Node *node) {
  return has(node, FLAG_REASSOC | FLAG_NSZ) && may_skip_quieting(node);
}

static Value simplify_add(Folder *folder, const Node *node, Value a, Value b) {
  if (may_skip_quieting(node) && adds_nothing(folder, node, a, classes_of(folder, b)))
    return a;
  if (negation_of(folder, node, b) == a)
    return cancel(folder, node);
  return may_reassociate(node) ? other_than(folder, a, FLOAT_SUB, b) : VALUE_NONE;
}

static Value simplify_sub(Folder *folder, const Node *node, Value a, Value b) {
  if (a == b)
    return cancel(folder, node);
  if (!may_skip_quieting(node))
    return VALUE_NONE;
  if (adds_nothing(folder, node, a, negated_zeros(classes_of(folder, b))))
    return a;
  Value x = negation_of(folder, node, b);
  if (x != VALUE_NONE && adds_nothing(folder, node, x, classes_of(folder, a)))
    return x;
  if (!may_reassociate(node))
    return VALUE_NONE;
  const Node *inner = node_at(folder, b);
  return is_arithmetic(inner, FLOAT_SUB) && inner->operands[0] == a
             ? inner->operands[1]
             : other_than(folder, a, FLOAT_ADD, b);
}

static Value simplify_mul(Folder *folder, const Node *node, Value a, Value b) {
  if (may_skip_quieting(node) && fold_is(folder, b, 1))
    return a;
  if (has(node, FLAG_NNAN | FLAG_NSZ) && is_within(folder, b, ZEROS))
    return b;
  const Node *root = node_at(folder, a);
  return a == b && is_arithmetic(root, FLOAT_SQRT) && may_reassociate(node) && has(node, FLAG_NNAN)
             ? root->operands[0]
             : VALUE_NONE;
}

static Value simplify_div(Folder *folder, const Node *node, Value a, Value b) {
  if (may_skip_quieting(node) && fold_is(folder, b, 1))
    return a;
  if (!has(node, FLAG_NNAN))
    return VALUE_NONE;
  if (has(node, FLAG_NSZ) && is_within(folder, a, ZEROS))
    return a;
  if (a == b)
    return fold_constant(folder, node->type, 1);
  if (negation_of(folder, node, a) == b || negation_of(folder, node, b) == a)
    return fold_constant(folder, node->type, -1);
  return has(node, FLAG_REASSOC) ? other_than(folder, a, FLOAT_MUL, b) : VALUE_NONE;
}

// Poison, a NaN, or an undef that may be chosen to be one, decides the result alone.
static Value by_absorbing(Folder *folder, const Node *node) {
  for (size_t k = 0; k < node->operand_count; k++) {
    const Constant *constant = function_constant(folder->function, node->operands[k]);
    if (constant && constant_all(constant, LANE_POISON))
      return node->operands[k];
    if (constant &&
        (constant_all(constant, LANE_UNDEF) || is_within(folder, node->operands[k], NANS)))
      return give_float(folder, node->type, float_nan(type_format(node->type)));
  }
  return VALUE_NONE;
}

static Value simplify_arithmetic(Folder *folder, const Node *node) {
  static Value (*const rules[FLOAT_OP_COUNT])(Folder *, const Node *, Value,
                                              Value) = {[FLOAT_ADD] = simplify_add,
                                                        [FLOAT_SUB] = simplify_sub,
                                                        [FLOAT_MUL] = simplify_mul,
                                                        [FLOAT_DIV] = simplify_div};
  Value value = by_absorbing(folder, node);
  size_t ways = !rules[node->op->code] ? 0 : node->op->traits & OP_COMMUTATIVE ? 2 : 1;
  for (size_t swap = 0; swap < ways && value == VALUE_NONE; swap++)
    value = rules[node->op->code](folder, node, node->operands[swap], node->operands[1 - swap]);
  // The users get the simple value, and a strict call stays for its flags.
  if (value != VALUE_NONE && node->exceptions == EXCEPTIONS_STRICT)
    function_add(folder->function, node);
  return value;
}

Value llvm_simplify(Folder *folder, Node *node) {
  Primitive primitive = node->op->primitive;
  if (primitive == PRIM_FLOAT)
    return simplify_arithmetic(folder, node);
  if (primitive != PRIM_NEGATE && primitive != PRIM_ABS)
    return fold_identities(folder, node);
  const Node *inner = node_at(folder, node->operands[0]);
  if (primitive == PRIM_NEGATE)
    return inner->op->primitive == primitive ? inner->operands[0] : VALUE_NONE;
  if (inner->op->primitive == PRIM_NEGATE || inner->op->primitive == PRIM_ABS)
    node->operands[0] = inner->operands[0];
  return VALUE_NONE;
}
