// The floats of the second opinion. MPFR computes each result with bits to spare, rounded to odd,
// which makes a second rounding as good as a single one. The result is then scaled so that the
// format's numbers are the integers, and rounded to one of those.
//
// Nothing here sets or reads MPFR's global state, so any thread may call it.
#include "oracles/second_opinion.h"

#include <mpfr.h>

#include "oracles/second_opinion_int.h"

enum { PRECISION = 128 };

#define NUMBER(name) MPFR_DECL_INIT(name, PRECISION)

// An encoding, cut into its fields. The fraction is without f80's leading bit.
typedef struct {
  bool sign;
  long exponent;
  FloatBits fraction;
} Fields;

static FloatBits unit(const FloatFormat *format) { return (FloatBits)1 << (format->precision - 1); }
static long top_field(const FloatFormat *format) { return (1L << format->exponent_bits) - 1; }
static long first_normal_field(const FloatFormat *format) { return format->exponent_only ? 0 : 1; }
static unsigned stored_bits(const FloatFormat *format) {
  return format->explicit_leading_bit ? format->precision : format->precision - 1;
}

static Fields fields_of(const FloatFormat *format, FloatBits bits) {
  FloatBits upper = bits >> stored_bits(format);
  return (Fields){upper >> format->exponent_bits & 1, (long)upper & top_field(format),
                  bits & (unit(format) - 1)};
}

static FloatBits bits_of(const FloatFormat *format, Fields fields) {
  FloatBits upper = (FloatBits)fields.sign << format->exponent_bits | (FloatBits)fields.exponent;
  FloatBits leading = format->explicit_leading_bit && fields.exponent ? unit(format) : 0;
  return upper << stored_bits(format) | leading | fields.fraction;
}

static Fields largest_fields(const FloatFormat *format) {
  Fields fields = {false, top_field(format), unit(format) - 1};
  if (format->specials == SPECIALS_IEEE || format->exponent_only)
    fields.exponent--;
  else if (format->specials == SPECIALS_NAN_ALL_ONES)
    fields.fraction--;
  return fields;
}

static bool is_past_largest(const FloatFormat *format, Fields fields) {
  Fields largest = largest_fields(format);
  return fields.exponent > largest.exponent ||
         (fields.exponent == largest.exponent && fields.fraction > largest.fraction);
}

// Returns FLOAT_INVALID for a signalling NaN.
static unsigned decode(mpfr_t number, const FloatFormat *format, FloatBits bits) {
  Fields fields = fields_of(format, bits);
  bool ieee = format->specials == SPECIALS_IEEE;
  mpfr_set_nan(number);
  if (is_past_largest(format, fields)) {
    if (ieee && fields.fraction == 0)
      mpfr_set_inf(number, fields.sign ? -1 : 1);
    return ieee && fields.fraction != 0 && fields.fraction < unit(format) / 2 ? FLOAT_INVALID : 0;
  }
  if (format->specials == SPECIALS_NAN_NEGATIVE_ZERO && fields.sign && !fields.exponent &&
      !fields.fraction)
    return 0;
  bool normal = fields.exponent >= first_normal_field(format);
  FloatBits significand = fields.fraction + (normal ? unit(format) : 0);
  long exponent = (normal ? fields.exponent : 1) - format->bias - (long)format->precision + 1;
  const mp_limb_t limbs[] = {(mp_limb_t)significand, (mp_limb_t)(significand >> 64)};
  mpz_t view;
  mpfr_set_z_2exp(number, mpz_roinit_n(view, limbs, 2), exponent, MPFR_RNDN);
  mpfr_setsign(number, number, fields.sign, MPFR_RNDN);
  return 0;
}

static FloatResult not_a_number(const FloatFormat *format, unsigned flags) {
  Fields fields = {false, top_field(format), unit(format) - 1};
  if (format->specials == SPECIALS_IEEE)
    fields.fraction = unit(format) / 2;
  if (format->specials == SPECIALS_NAN_NEGATIVE_ZERO)
    fields = (Fields){.sign = true};
  if (format->specials == SPECIALS_NONE)
    flags |= FLOAT_UNREPRESENTABLE;
  return (FloatResult){bits_of(format, fields), flags};
}

static FloatResult infinity(const FloatFormat *format, bool sign, unsigned flags) {
  if (format->specials != SPECIALS_IEEE)
    return not_a_number(format, flags | FLOAT_UNREPRESENTABLE);
  return (FloatResult){bits_of(format, (Fields){sign, top_field(format), 0}), flags};
}

static FloatResult zero(const FloatFormat *format, bool sign, unsigned flags) {
  if (format->exponent_only)
    return not_a_number(format, flags | FLOAT_UNREPRESENTABLE);
  Fields fields = {.sign = sign && format->specials != SPECIALS_NAN_NEGATIVE_ZERO};
  return (FloatResult){bits_of(format, fields), flags};
}

static FloatResult overflow(const FloatFormat *format, bool sign, Rounding rounding) {
  unsigned flags = FLOAT_OVERFLOW | FLOAT_INEXACT;
  if (rounding != ROUND_TOWARD_ZERO && rounding != (sign ? ROUND_UPWARD : ROUND_DOWNWARD))
    return infinity(format, sign, flags);
  Fields fields = largest_fields(format);
  fields.sign = sign;
  return (FloatResult){bits_of(format, fields), flags};
}

// Rounds in place to an integer.
static unsigned round_whole(mpfr_t number, Rounding rounding) {
  static int (*const functions[ROUND_COUNT])(mpfr_ptr, mpfr_srcptr) = {
      [ROUND_NEAREST_EVEN] = mpfr_roundeven,
      [ROUND_DOWNWARD] = mpfr_floor,
      [ROUND_UPWARD] = mpfr_ceil,
      [ROUND_TOWARD_ZERO] = mpfr_trunc,
      [ROUND_NEAREST_AWAY] = mpfr_round,
  };
  if (!mpfr_number_p(number) || mpfr_integer_p(number))
    return 0;
  NUMBER(twice);
  mpfr_mul_2si(twice, number, 1, MPFR_RNDN);
  functions[rounding](number, number);
  return mpfr_integer_p(twice) ? FLOAT_INEXACT | FLOAT_TIE : FLOAT_INEXACT;
}

// Rounds to the spacing of the binade with exponent field `field`, and counts those spaces.
static FloatBits count_steps(const FloatFormat *format, const mpfr_t number, long field,
                             Rounding rounding, unsigned *flags) {
  NUMBER(scaled);
  mpfr_mul_2si(scaled, number, format->bias - field + (long)format->precision - 1, MPFR_RNDN);
  *flags = round_whole(scaled, rounding);
  mpz_t steps;
  mpz_init(steps);
  mpfr_get_z(steps, scaled, MPFR_RNDN);
  FloatBits count = (FloatBits)mpz_getlimbn(steps, 1) << 64 | mpz_getlimbn(steps, 0);
  mpz_clear(steps);
  return count;
}

static FloatResult encode(const FloatFormat *format, const mpfr_t number, Rounding rounding) {
  if (mpfr_nan_p(number))
    return not_a_number(format, 0);
  bool sign = mpfr_signbit(number);
  if (mpfr_inf_p(number))
    return infinity(format, sign, 0);
  if (mpfr_zero_p(number))
    return zero(format, sign, 0);
  if (sign && format->exponent_only)
    return not_a_number(format, FLOAT_UNREPRESENTABLE);
  unsigned flags = 0;
  long field = mpfr_get_exp(number) - 1 + format->bias;
  FloatBits steps = count_steps(format, number, field, rounding, &flags);
  if (field < first_normal_field(format)) {
    bool tiny_after = field + (steps == 2 * unit(format)) < first_normal_field(format);
    field = first_normal_field(format);
    steps = count_steps(format, number, field, rounding, &flags);
    if (flags)
      flags |= tiny_after ? FLOAT_TINY_BEFORE | FLOAT_UNDERFLOW : FLOAT_TINY_BEFORE;
  }
  if (steps == 0)
    return zero(format, sign, flags);
  Fields fields = {sign, field - 1 + (long)(steps / unit(format)), steps % unit(format)};
  if (is_past_largest(format, fields))
    return overflow(format, sign, rounding);
  return (FloatResult){bits_of(format, fields), flags};
}

// Turns a result that was rounded toward zero into one that is rounded to odd.
static void make_odd(mpfr_t number, int ternary) {
  if (ternary != 0 && mpfr_min_prec(number) < PRECISION)
    (ternary < 0 ? mpfr_nextabove : mpfr_nextbelow)(number);
}

static int apply(FloatOp op, mpfr_t result, const mpfr_ptr *operands, mpfr_rnd_t mode) {
  static int (*const binary[FLOAT_OP_COUNT])(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t) = {
      [FLOAT_ADD] = mpfr_add, [FLOAT_SUB] = mpfr_sub,  [FLOAT_MUL] = mpfr_mul,
      [FLOAT_DIV] = mpfr_div, [FLOAT_REM] = mpfr_fmod,
  };
  if (binary[op])
    return binary[op](result, operands[0], operands[1], mode);
  if (op == FLOAT_FMA)
    return mpfr_fma(result, operands[0], operands[1], operands[2], mode);
  return op == FLOAT_SQRT ? mpfr_sqrt(result, operands[0], mode)
                          : mpfr_set(result, operands[0], mode);
}

static FloatResult second_compute(FloatOp op, const FloatFormat *format, Rounding rounding,
                                  const FloatBits *operands) {
  NUMBER(a);
  NUMBER(b);
  NUMBER(c);
  NUMBER(number);
  const mpfr_ptr numbers[] = {a, b, c};
  size_t count = op == FLOAT_SQRT || op == FLOAT_ROUND ? 1 : 2 + (op == FLOAT_FMA);
  unsigned flags = 0;
  bool any_nan = false;
  for (size_t i = 0; i < count; i++) {
    flags |= decode(numbers[i], format, operands[i]);
    any_nan |= mpfr_nan_p(numbers[i]);
  }
  make_odd(number, apply(op, number, numbers, MPFR_RNDZ));
  if (mpfr_zero_p(number) && rounding == ROUND_DOWNWARD)
    apply(op, number, numbers, MPFR_RNDD); // for the zero's sign
  if (op == FLOAT_ROUND)
    flags |= round_whole(number, rounding);
  if (mpfr_nan_p(number) && !any_nan)
    flags |= FLOAT_INVALID;
  if (op == FLOAT_DIV && mpfr_regular_p(a) && mpfr_zero_p(b))
    flags |= FLOAT_DIVIDE_BY_ZERO;
  if (op == FLOAT_FMA && !flags &&
      ((mpfr_zero_p(a) && mpfr_inf_p(b)) || (mpfr_inf_p(a) && mpfr_zero_p(b))))
    flags = FLOAT_INVALID_OPTIONAL;
  FloatResult result = encode(format, number, rounding);
  result.flags |= flags;
  return result;
}

static FloatResult second_convert(const FloatFormat *from, FloatBits value, const FloatFormat *to,
                                  Rounding rounding) {
  NUMBER(number);
  unsigned flags = decode(number, from, value);
  return flags ? not_a_number(to, flags) : encode(to, number, rounding);
}

static FloatResult second_from_int(unsigned width, bool is_signed, const uint64_t *value,
                                   const FloatFormat *to, Rounding rounding) {
  NUMBER(number);
  mpz_t whole;
  mpz_init(whole);
  second_int_read(whole, width, is_signed, value);
  make_odd(number, mpfr_set_z(number, whole, MPFR_RNDZ));
  mpz_clear(whole);
  return encode(to, number, rounding);
}

static void set_limit(mpz_t limit, bool lowest, unsigned width, bool is_signed) {
  mpz_set_ui(limit, 0);
  if (width == 0 || (lowest && !is_signed))
    return;
  mpz_setbit(limit, is_signed ? width - 1 : width);
  if (lowest)
    mpz_neg(limit, limit);
  else
    mpz_sub_ui(limit, limit, 1);
}

static unsigned second_to_int(const FloatFormat *from, FloatBits value, unsigned width,
                              bool is_signed, Rounding rounding, uint64_t *result) {
  NUMBER(number);
  decode(number, from, value);
  unsigned flags = round_whole(number, rounding);
  mpz_t whole;
  mpz_init(whole);
  if (mpfr_number_p(number))
    mpfr_get_z(whole, number, MPFR_RNDN);
  if (!mpfr_number_p(number) || !second_int_fits(whole, width, is_signed)) {
    flags = FLOAT_INVALID;
    if (!mpfr_nan_p(number))
      set_limit(whole, mpfr_signbit(number), width, is_signed);
  }
  second_int_write(whole, width, result);
  mpz_clear(whole);
  return flags;
}

static Relation second_compare(const FloatFormat *format, FloatBits a, FloatBits b) {
  NUMBER(x);
  NUMBER(y);
  decode(x, format, a);
  decode(y, format, b);
  if (mpfr_unordered_p(x, y))
    return RELATION_UNORDERED;
  if (mpfr_equal_p(x, y))
    return RELATION_EQUAL;
  return mpfr_less_p(x, y) ? RELATION_LESS : RELATION_GREATER;
}

const Arithmetic arithmetic_second_opinion = {
    .int_compute = second_int_compute,
    .int_compare = second_int_compare,
    .int_resize = second_int_resize,
    .float_compute = second_compute,
    .float_convert = second_convert,
    .float_from_int = second_from_int,
    .float_to_int = second_to_int,
    .float_compare = second_compare,
};
