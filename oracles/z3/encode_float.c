// The float primitives. Z3's floats have one NaN and no exceptions, so a NaN's bits go beside them.
#include "oracles/z3/encode.h"

Z3_sort encode_float_sort(const Theory *theory, const FloatFormat *format) {
  return Z3_mk_fpa_sort(theory->z3, format->exponent_bits, format->precision);
}

Z3_ast encode_rounding(const Theory *theory, Rounding rounding) {
  static Z3_ast (*const modes[ROUND_COUNT])(Z3_context) = {
      Z3_mk_fpa_rne, Z3_mk_fpa_rtn, Z3_mk_fpa_rtp, Z3_mk_fpa_rtz, Z3_mk_fpa_rna};
  return modes[rounding](theory->z3);
}

static Z3_ast rounding_of(const Theory *theory, const Node *node) {
  bool rounds = node->op->primitive == PRIM_ROUND || node->op->primitive == PRIM_FLOAT_TO_INT;
  if (rounds && (node->op->code & ROUNDS_MASK) != ROUNDS_BY_NODE)
    return encode_rounding(theory, node->op->code & ROUNDS_MASK);
  return node->rounding >= ROUNDING_STATIC
             ? encode_rounding(theory, node->rounding - ROUNDING_STATIC)
             : theory->rounding;
}

static Z3_ast bits_of(const Theory *theory, const FloatFormat *format, FloatBits value) {
  uint64_t words[2];
  float_store(format, value, words);
  return term_words(theory, format->width, words);
}

static Z3_ast is_nan(const Theory *theory, const Term *term) {
  return Z3_mk_fpa_is_nan(theory->z3, term->number);
}

static Z3_ast is_negative(const Theory *theory, Type type, const Term *term) {
  Z3_ast sign = term_is_set(theory, term->bits, type.width - 1U);
  return term->raw ? sign
                   : term_if(theory, is_nan(theory, term), sign,
                             Z3_mk_fpa_is_negative(theory->z3, term->number));
}

static Z3_ast is_signalling(const Theory *theory, Type type, const Term *term) {
  Z3_ast quiet = term_is_set(theory, term->bits, type_format(type)->precision - 2);
  return term_and(theory, is_nan(theory, term), term_not(theory, quiet));
}

// A result of arithmetic: any NaN, if it is one.
static Term computed(const Theory *theory, Type type, Z3_ast number) {
  const FloatFormat *format = type_format(type);
  Z3_ast nan = Z3_mk_fpa_is_nan(theory->z3, number);
  return (Term){bits_of(theory, format, float_nan(format)),
                theory->no,
                theory->no,
                number,
                .free_nan = nan,
                .free_sign = nan};
}

static void leave_out(Encoder *encoder, const Term *term, Z3_ast condition) {
  Term copy = *term;
  encoder->partial |= condition != encoder->theory->no;
  encode_fault(encoder, &copy, condition, FAULT_SKIP);
}

Z3_ast encode_observe(Encoder *encoder, Type type, const Term *term) {
  const Theory *theory = encoder->theory;
  if (!type_is_float(type))
    return term->bits;
  leave_out(encoder, term, term->free_nan);
  return term->raw ? term->bits
                   : term_if(theory, is_nan(theory, term), term->bits,
                             Z3_mk_fpa_to_ieee_bv(theory->z3, term->number));
}

Z3_ast encode_allows(const Theory *theory, Type type, const Term *was, const Term *is) {
  Z3_ast same_bits = term_not(theory, term_differs(theory, was->bits, is->bits));
  if (!type_is_float(type))
    return same_bits;
  Z3_ast same = same_bits;
  if (!was->raw || !is->raw)
    same = term_and(theory, term_not(theory, term_differs(theory, was->number, is->number)),
                    term_or(theory, term_not(theory, is_nan(theory, was)), same_bits));
  Z3_ast signs =
      term_differs(theory, is_negative(theory, type, was), is_negative(theory, type, is));
  Z3_ast sign_fits =
      term_or(theory, was->free_sign, term_not(theory, term_or(theory, is->free_sign, signs)));
  return term_if(theory, was->free_nan, term_and(theory, is_nan(theory, is), sign_fits),
                 term_and(theory, term_not(theory, is->free_nan), same));
}

Term encode_negation(const Theory *theory, Type type, Term term) {
  term.bits =
      Z3_mk_bvxor(theory->z3, term.bits, term_power(theory, type.width, type.width - 1U, 0));
  term.number = Z3_mk_fpa_neg(theory->z3, term.number);
  return term;
}

static Term with_sign(const Theory *theory, Type type, Term term, Z3_ast negative) {
  Z3_ast flips = term_differs(theory, is_negative(theory, type, &term), negative);
  term.free_sign = theory->no;
  return encode_either(theory, flips, encode_negation(theory, type, term), term);
}

static Z3_ast arithmetic(const Theory *theory, FloatOp op, Z3_ast mode, const Term *in) {
  Z3_context z3 = theory->z3;
  switch (op) {
  case FLOAT_ADD:
    return Z3_mk_fpa_add(z3, mode, in[0].number, in[1].number);
  case FLOAT_SUB:
    return Z3_mk_fpa_sub(z3, mode, in[0].number, in[1].number);
  case FLOAT_MUL:
    return Z3_mk_fpa_mul(z3, mode, in[0].number, in[1].number);
  case FLOAT_DIV:
    return Z3_mk_fpa_div(z3, mode, in[0].number, in[1].number);
  case FLOAT_FMA:
    return Z3_mk_fpa_fma(z3, mode, in[0].number, in[1].number, in[2].number);
  default:
    return Z3_mk_fpa_sqrt(z3, mode, in[0].number);
  }
}

static Term with_other(const Theory *theory, Term term, Term other) {
  term.other = arena_copy(theory->arena, &other, sizeof other);
  return term;
}

static Term muladd(Encoder *encoder, const Node *node, Z3_ast mode, const Term *in) {
  const Theory *theory = encoder->theory;
  Z3_ast product = arithmetic(theory, FLOAT_MUL, mode, in);
  Term fused = computed(theory, node->type, arithmetic(theory, FLOAT_FMA, mode, in));
  Term apart = computed(theory, node->type, Z3_mk_fpa_add(theory->z3, mode, product, in[2].number));
  if (node->flags & FLAG_NINF)
    fused.poison = apart.poison = Z3_mk_fpa_is_infinite(theory->z3, product);
  return with_other(theory, fused, apart);
}

static Term extreme(const Encoder *encoder, const Node *node, const Term *in) {
  const Theory *theory = encoder->theory;
  Z3_context z3 = theory->z3;
  unsigned code = node->op->code;
  Z3_ast a = in[0].number;
  Z3_ast b = in[1].number;
  Z3_ast nan = Z3_mk_fpa_nan(z3, Z3_get_sort(z3, a));
  Z3_ast equal = Z3_mk_fpa_eq(z3, a, b);
  Z3_ast a_is_less = term_if(theory, equal, Z3_mk_fpa_is_negative(z3, a), Z3_mk_fpa_lt(z3, a, b));
  Z3_ast takes_a = code & EXTREME_MAXIMUM ? term_not(theory, a_is_less) : a_is_less;
  Z3_ast number = term_if(theory, takes_a, a, b);
  Z3_ast signals = theory->no;
  for (size_t i = 0; i < 2; i++) {
    number = term_if(theory, is_nan(theory, &in[i]),
                     code & EXTREME_PROPAGATE ? nan : in[1 - i].number, number);
    signals = term_or(theory, signals, is_signalling(theory, node->type, &in[i]));
    signals = term_or(theory, signals, encoder->is_output ? theory->no : in[i].free_nan);
  }
  Term result = computed(theory, node->type, number);
  Z3_ast other =
      term_if(theory, signals, nan, term_if(theory, equal, term_if(theory, takes_a, b, a), number));
  return code & EXTREME_NUMBER ? with_other(theory, result, computed(theory, node->type, other))
                               : result;
}

static Z3_ast compare(const Theory *theory, unsigned predicate, const Term *in) {
  Z3_context z3 = theory->z3;
  Z3_ast relations[] = {Z3_mk_fpa_eq(z3, in[0].number, in[1].number),
                        Z3_mk_fpa_lt(z3, in[1].number, in[0].number),
                        Z3_mk_fpa_lt(z3, in[0].number, in[1].number),
                        term_or(theory, is_nan(theory, &in[0]), is_nan(theory, &in[1]))};
  Z3_ast holds = theory->no;
  for (size_t i = 0; i < COUNT_OF(relations); i++)
    holds = predicate >> i & 1 ? term_or(theory, holds, relations[i]) : holds;
  return holds;
}

static Z3_ast in_classes(Encoder *encoder, Type type, const Term *term, uint64_t classes) {
  static Z3_ast (*const tests[])(Z3_context, Z3_ast) = {Z3_mk_fpa_is_infinite, Z3_mk_fpa_is_normal,
                                                        Z3_mk_fpa_is_subnormal, Z3_mk_fpa_is_zero};
  const Theory *theory = encoder->theory;
  bool takes_signalling = classes >> FLOAT_SIGNALLING_NAN & 1;
  bool takes_quiet = classes >> FLOAT_QUIET_NAN & 1;
  if (takes_signalling != takes_quiet)
    leave_out(encoder, term, term->free_nan);
  Z3_ast holds = term_and(theory, is_nan(theory, term),
                          term_if(theory, is_signalling(theory, type, term),
                                  takes_signalling ? theory->yes : theory->no,
                                  takes_quiet ? theory->yes : theory->no));
  Z3_ast negative = Z3_mk_fpa_is_negative(theory->z3, term->number);
  for (unsigned i = 0; i < COUNT_OF(tests); i++) {
    Z3_ast wanted = term_if(
        theory, negative, classes >> (FLOAT_NEGATIVE_INFINITY + i) & 1 ? theory->yes : theory->no,
        classes >> (FLOAT_POSITIVE_INFINITY - i) & 1 ? theory->yes : theory->no);
    holds = term_or(theory, holds, term_and(theory, wanted, tests[i](theory->z3, term->number)));
  }
  return holds;
}

static Term to_int(Encoder *encoder, const Node *node, Type from, Z3_ast mode, const Term *in) {
  const Theory *theory = encoder->theory;
  Z3_context z3 = theory->z3;
  const FloatFormat *format = type_format(from);
  unsigned width = node->type.width;
  unsigned code = node->op->code;
  bool is_signed = code & ROUNDS_SIGNED;
  // The first number past the range, which may be infinity, and the least one in it.
  FloatBits past = float_make(format, false, 1, (int)width - is_signed, ROUND_UPWARD).bits;
  FloatBits least = is_signed ? float_make(format, true, 1, (int)width - 1, ROUND_UPWARD).bits : 0;
  Z3_ast whole = Z3_mk_fpa_round_to_integral(z3, mode, in->number);
  Z3_ast above =
      Z3_mk_fpa_geq(z3, whole, encode_bits(theory, from, bits_of(theory, format, past)).number);
  Z3_ast below =
      Z3_mk_fpa_lt(z3, whole, encode_bits(theory, from, bits_of(theory, format, least)).number);
  Z3_ast value = (is_signed ? Z3_mk_fpa_to_sbv : Z3_mk_fpa_to_ubv)(z3, mode, in->number, width);
  value = term_if(theory, above, term_power(theory, width, width - is_signed, -1), value);
  value = term_if(theory, below, term_power(theory, width, width - is_signed, 0), value);
  value = term_if(theory, is_nan(theory, in), term_number(theory, width, 0), value);
  Term result = encode_bits(theory, node->type, value);
  result.poison = in->poison;
  Z3_ast outside = term_or(theory, is_nan(theory, in), term_or(theory, above, below));
  if (code & ROUNDS_UNSPECIFIED)
    leave_out(encoder, &result, outside);
  else if (!(code & ROUNDS_SATURATED) && !(node->flags & FLAG_SATURATE))
    encode_fault(encoder, &result, outside, op_rules(node->op)->on_conversion);
  return result;
}

static Term from_int(Encoder *encoder, const Node *node, Type from, Z3_ast mode, const Term *in) {
  const Theory *theory = encoder->theory;
  Z3_sort sort = encode_float_sort(theory, type_format(node->type));
  // With a spare bit, even a lone one is a signed number.
  Z3_ast number = term_resize(theory, in->bits, node->op->code == CAST_SIGNED, from.width + 1U);
  Term result =
      computed(theory, node->type, Z3_mk_fpa_to_fp_signed(theory->z3, mode, number, sort));
  result.free_nan = result.free_sign = theory->no;
  if (node->flags & FLAG_NNEG)
    encode_fault(encoder, &result, term_is_set(theory, in->bits, from.width - 1U),
                 op_rules(node->op)->on_flag);
  return result;
}

static Term meaning(Encoder *encoder, const Node *node, const Term *in) {
  const Theory *theory = encoder->theory;
  const Function *code = encoder->program->code;
  Type type = node->type;
  Type from = function_operand(code, node, 0)->type;
  Z3_ast mode = rounding_of(theory, node);
  switch (node->op->primitive) {
  case PRIM_FLOAT:
    return computed(theory, type, arithmetic(theory, node->op->code, mode, in));
  case PRIM_MULADD:
    return muladd(encoder, node, mode, in);
  case PRIM_ROUND:
    return computed(theory, type, Z3_mk_fpa_round_to_integral(theory->z3, mode, in->number));
  case PRIM_EXTREME:
    return extreme(encoder, node, in);
  case PRIM_FLOAT_COMPARE:
    return encode_bits(theory, type, term_bit(theory, compare(theory, node_predicate(node), in)));
  case PRIM_CONVERT:
    return computed(theory, type,
                    Z3_mk_fpa_to_fp_float(theory->z3, mode, in->number,
                                          encode_float_sort(theory, type_format(type))));
  case PRIM_INT_TO_FLOAT:
    return from_int(encoder, node, from, mode, in);
  case PRIM_FLOAT_TO_INT:
    return to_int(encoder, node, from, mode, in);
  case PRIM_NEGATE:
    return encode_negation(theory, type, in[0]);
  case PRIM_ABS:
    return with_sign(theory, type, in[0], theory->no);
  case PRIM_COPYSIGN:
    leave_out(encoder, &in[1], in[1].free_sign);
    return with_sign(theory, type, in[0], is_negative(theory, type, &in[1]));
  default:
    return encode_bits(
        theory, type,
        term_bit(theory, in_classes(encoder, from, in,
                                    node->operand_count > 1
                                        ? function_constant(code, node->operands[1])->bits[0]
                                        : node->op->code)));
  }
}

void encode_fast_math(Encoder *encoder, const Node *node, const Term *value, Term *result) {
  const Theory *theory = encoder->theory;
  Fault fault = op_rules(node->op)->on_flag;
  if (value->number && (node->flags & FLAG_NNAN))
    encode_fault(encoder, result, is_nan(theory, value), fault);
  if (value->number && (node->flags & FLAG_NINF))
    encode_fault(encoder, result, Z3_mk_fpa_is_infinite(theory->z3, value->number), fault);
}

static Term with_faults(Encoder *encoder, const Node *node, const Term *in, Term result) {
  for (size_t k = 0; k < node->operand_count; k++) {
    result.poison = term_or(encoder->theory, result.poison, in[k].poison);
    encode_fast_math(encoder, node, &in[k], &result);
  }
  encode_fast_math(encoder, node, &result, &result);
  return result;
}

Term encode_float(Encoder *encoder, const Node *node, const Term *in) {
  Term result = with_faults(encoder, node, in, meaning(encoder, node, in));
  return result.other
             ? with_other(encoder->theory, result, with_faults(encoder, node, in, *result.other))
             : result;
}
