// The integer primitives, as bit vectors.
#include "oracles/z3/encode.h"

typedef Z3_ast Binary(Z3_context z3, Z3_ast a, Z3_ast b);

static Binary *const plain[INT_OP_COUNT] = {
    [INT_ADD] = Z3_mk_bvadd,
    [INT_SUB] = Z3_mk_bvsub,
    [INT_MUL] = Z3_mk_bvmul,
    [INT_DIV_SIGNED] = Z3_mk_bvsdiv,
    [INT_DIV_UNSIGNED] = Z3_mk_bvudiv,
    [INT_REM_SIGNED] = Z3_mk_bvsrem,
    [INT_REM_UNSIGNED] = Z3_mk_bvurem,
    [INT_MOD_SIGNED] = Z3_mk_bvsmod,
    [INT_AND] = Z3_mk_bvand,
    [INT_OR] = Z3_mk_bvor,
    [INT_XOR] = Z3_mk_bvxor,
    [INT_SHIFT_LEFT] = Z3_mk_bvshl,
    [INT_SHIFT_RIGHT_SIGNED] = Z3_mk_bvashr,
    [INT_SHIFT_RIGHT_UNSIGNED] = Z3_mk_bvlshr,
};

static Z3_ast is_nonzero(const Theory *theory, unsigned width, Z3_ast a) {
  return term_differs(theory, a, term_number(theory, width, 0));
}

static Z3_ast signs_differ(const Theory *theory, unsigned width, Z3_ast a, Z3_ast b) {
  return term_is_set(theory, Z3_mk_bvxor(theory->z3, a, b), width - 1);
}

static Z3_ast widened(const Theory *theory, IntOp op, bool is_signed, unsigned to, Z3_ast a,
                      Z3_ast b) {
  return plain[op](theory->z3, term_resize(theory, a, is_signed, to),
                   term_resize(theory, b, is_signed, to));
}

static Z3_ast rounded_quotient(const Theory *theory, IntOp op, unsigned width, Z3_ast a, Z3_ast b) {
  Z3_context z3 = theory->z3;
  bool is_signed = op != INT_CEIL_DIV_UNSIGNED;
  Z3_ast moves = is_nonzero(theory, width, (is_signed ? Z3_mk_bvsrem : Z3_mk_bvurem)(z3, a, b));
  Z3_ast negative = is_signed ? signs_differ(theory, width, a, b) : theory->no;
  bool down = op == INT_FLOOR_DIV_SIGNED;
  moves = term_and(theory, moves, down ? negative : term_not(theory, negative));
  return Z3_mk_bvadd(z3, (is_signed ? Z3_mk_bvsdiv : Z3_mk_bvudiv)(z3, a, b),
                     term_if(theory, moves, term_number(theory, width, down ? -1 : 1),
                             term_number(theory, width, 0)));
}

static Z3_ast bit_by_bit(const Theory *theory, IntOp op, unsigned width, Z3_ast a) {
  Z3_context z3 = theory->z3;
  unsigned narrow = 32U - (unsigned)__builtin_clz(width); // enough for a count
  Z3_ast total = term_number(theory, narrow, op == INT_COUNT_ONES ? 0 : width);
  for (unsigned i = 0; i < width; i++) {
    Z3_ast bit = Z3_mk_extract(z3, i, i, a);
    if (op == INT_REVERSE_BITS)
      total = i ? Z3_mk_concat(z3, total, bit) : bit;
    else if (op == INT_COUNT_ONES)
      total = Z3_mk_bvadd(z3, total, term_resize(theory, bit, false, narrow));
    else
      total = term_if(theory, term_is_set(theory, a, op == INT_LEADING_ZEROS ? i : width - 1 - i),
                      term_number(theory, narrow, width - 1 - i), total);
  }
  return term_resize(theory, total, false, width);
}

Z3_ast encode_int_value(const Theory *theory, IntOp op, unsigned width, Z3_ast a, Z3_ast b) {
  Z3_context z3 = theory->z3;
  switch (op) {
  case INT_MUL_HIGH_SIGNED:
  case INT_MUL_HIGH_UNSIGNED:
    return Z3_mk_extract(z3, 2 * width - 1, width,
                         widened(theory, INT_MUL, op == INT_MUL_HIGH_SIGNED, 2 * width, a, b));
  case INT_CEIL_DIV_SIGNED:
  case INT_CEIL_DIV_UNSIGNED:
  case INT_FLOOR_DIV_SIGNED:
    return rounded_quotient(theory, op, width, a, b);
  case INT_MIN_SIGNED:
    return term_if(theory, Z3_mk_bvslt(z3, a, b), a, b);
  case INT_MIN_UNSIGNED:
    return term_if(theory, Z3_mk_bvult(z3, a, b), a, b);
  case INT_MAX_SIGNED:
    return term_if(theory, Z3_mk_bvslt(z3, a, b), b, a);
  case INT_MAX_UNSIGNED:
    return term_if(theory, Z3_mk_bvult(z3, a, b), b, a);
  case INT_NEGATE:
    return Z3_mk_bvneg(z3, a);
  case INT_ABS:
    return term_if(theory, term_is_set(theory, a, width - 1), Z3_mk_bvneg(z3, a), a);
  case INT_NOT:
    return Z3_mk_bvnot(z3, a);
  default:
    return plain[op] ? plain[op](z3, a, b) : bit_by_bit(theory, op, width, a);
  }
}

static Z3_ast is_least(const Theory *theory, unsigned width, Z3_ast a) {
  return Z3_mk_eq(theory->z3, a, term_power(theory, width, width - 1, 0));
}

static Z3_ast wraps(const Theory *theory, IntOp op, bool is_signed, unsigned width, Z3_ast a,
                    Z3_ast b) {
  Z3_context z3 = theory->z3;
  if (op == INT_NEGATE || op == INT_ABS)
    return is_signed ? is_least(theory, width, a) : is_nonzero(theory, width, a);
  Z3_ast value = plain[op](z3, a, b);
  if (op == INT_SHIFT_LEFT)
    return term_differs(theory, (is_signed ? Z3_mk_bvashr : Z3_mk_bvlshr)(z3, value, b), a);
  unsigned wide = op == INT_MUL ? 2 * width : width + 1;
  return term_differs(theory, widened(theory, op, is_signed, wide, a, b),
                      term_resize(theory, value, is_signed, wide));
}

static Z3_ast breaks_flags(const Theory *theory, const Node *node, Z3_ast a, Z3_ast b,
                           Z3_ast value) {
  Z3_context z3 = theory->z3;
  IntOp op = node->op->code;
  unsigned width = node->type.width;
  Z3_ast broken = theory->no;
  if (node->flags & FLAG_NSW)
    broken = wraps(theory, op, true, width, a, b);
  if (node->flags & FLAG_NUW)
    broken = term_or(theory, broken, wraps(theory, op, false, width, a, b));
  if (node->flags & FLAG_DISJOINT)
    broken = is_nonzero(theory, width, Z3_mk_bvand(z3, a, b));
  if ((node->flags & FLAG_EXACT) && int_op_shifts(op))
    broken = term_differs(theory, Z3_mk_bvshl(z3, value, b), a);
  else if (node->flags & FLAG_EXACT)
    broken = is_nonzero(theory, width,
                        (int_op_divides_signed(op) ? Z3_mk_bvsrem : Z3_mk_bvurem)(z3, a, b));
  return broken;
}

static void guard_division(Encoder *encoder, const Node *node, const Term *in, Term *result) {
  const Theory *theory = encoder->theory;
  IntOp op = node->op->code;
  unsigned width = node->type.width;
  Z3_ast by_zero = term_not(theory, is_nonzero(theory, width, in[1].bits));
  encode_fault(encoder, result, term_or(theory, in[1].poison, by_zero), FAULT_UB);
  if (!int_op_divides_signed(op))
    return;
  Z3_ast by_minus_one = Z3_mk_eq(theory->z3, in[1].bits, term_number(theory, width, -1));
  encode_fault(encoder, result, term_and(theory, by_minus_one, in[0].poison), FAULT_SKIP);
  encode_fault(encoder, result, term_and(theory, by_minus_one, is_least(theory, width, in[0].bits)),
               op >= INT_REM_SIGNED ? op_rules(node->op)->on_remainder_wrap : FAULT_UB);
}

static Term compute(Encoder *encoder, const Node *node, const Term *in, Z3_ast poison) {
  const Theory *theory = encoder->theory;
  const FaultRules *rules = op_rules(node->op);
  IntOp op = node->op->code;
  unsigned width = node->type.width;
  size_t second = op < INT_NEGATE;
  Z3_ast b = term_resize(theory, in[second].bits, false, width);
  Z3_ast value = encode_int_value(theory, op, width, in[0].bits, b);
  Z3_ast too_far = theory->no;
  if (int_op_shifts(op)) {
    unsigned wide = MAX(function_operand(encoder->program->code, node, 1)->type.width, width);
    too_far = Z3_mk_bvuge(theory->z3, term_resize(theory, in[1].bits, false, wide),
                          term_number(theory, wide, width));
  }
  Term result = encode_bits(theory, node->type,
                            rules->on_shift == FAULT_NONE
                                ? term_if(theory, too_far, term_number(theory, width, 0), value)
                                : value);
  result.poison = poison;
  if (int_op_divides(op))
    guard_division(encoder, node, in, &result);
  Z3_ast broken = breaks_flags(theory, node, in[0].bits, b, value);
  encode_fault(encoder, &result, too_far, rules->on_shift);
  encode_fault(encoder, &result, term_and(theory, term_not(theory, too_far), broken),
               rules->on_flag);
  return result;
}

static Z3_ast compare(const Theory *theory, unsigned predicate, Z3_ast a, Z3_ast b) {
  Z3_context z3 = theory->z3;
  Binary *less = predicate & PREDICATE_SIGNED ? Z3_mk_bvslt : Z3_mk_bvult;
  switch (predicate & ~(unsigned)PREDICATE_SIGNED) {
  case RELATION_EQUAL:
    return Z3_mk_eq(z3, a, b);
  case RELATION_LESS:
    return less(z3, a, b);
  case RELATION_GREATER:
    return less(z3, b, a);
  default:
    return term_not(theory, compare(theory, predicate ^ (RELATION_UNORDERED - 1), a, b));
  }
}

static Z3_ast loses(const Theory *theory, unsigned from, bool is_signed, Z3_ast a, Z3_ast cut) {
  return term_differs(theory, term_resize(theory, cut, is_signed, from), a);
}

// Also gives where a flag is broken.
static Z3_ast resize(const Theory *theory, const Node *node, unsigned from, Z3_ast a,
                     Z3_ast *broken) {
  unsigned to = node->type.width;
  bool is_signed = node->op->code == CAST_SIGNED;
  Z3_ast value = term_resize(theory, a, is_signed, to);
  Z3_ast negative = term_is_set(theory, a, from - 1);
  *broken = node->flags & FLAG_NNEG ? negative : theory->no;
  if (to >= from)
    return value;
  if (node->flags & FLAG_NSW)
    *broken = loses(theory, from, true, a, value);
  if (node->flags & FLAG_NUW)
    *broken = term_or(theory, *broken, loses(theory, from, false, a, value));
  if (!(node->flags & FLAG_SATURATE))
    return value;
  Z3_ast limit = is_signed ? term_if(theory, negative, term_power(theory, to, to - 1, 0),
                                     term_power(theory, to, to - 1, -1))
                           : term_number(theory, to, -1);
  return term_if(theory, loses(theory, from, is_signed, a, value), limit, value);
}

Term encode_int(Encoder *encoder, const Node *node, const Term *in) {
  const Theory *theory = encoder->theory;
  unsigned code = node->op->code;
  unsigned width = function_operand(encoder->program->code, node, 0)->type.width;
  Z3_ast poison = term_or(theory, in[0].poison, in[node->operand_count - 1].poison);
  Z3_ast broken = theory->no;
  Z3_ast value = NULL;
  if (node->op->primitive == PRIM_INT)
    return compute(encoder, node, in, poison);
  if (node->op->primitive == PRIM_RESIZE) {
    value = resize(theory, node, width, in[0].bits, &broken);
  } else if (node->op->primitive == PRIM_OVERFLOWS) {
    value = term_bit(theory, wraps(theory, code & ~(unsigned)OVERFLOW_SIGNED,
                                   code & OVERFLOW_SIGNED, width, in[0].bits, in[1].bits));
  } else {
    value = term_bit(theory, compare(theory, node_predicate(node), in[0].bits, in[1].bits));
    if (node->flags & FLAG_SAMESIGN)
      broken = signs_differ(theory, width, in[0].bits, in[1].bits);
  }
  Term result = encode_bits(theory, node->type, value);
  result.poison = poison;
  encode_fault(encoder, &result, broken, op_rules(node->op)->on_flag);
  return result;
}
