// The math library's functions, as far as C's Annex F fixes them: at zeros, infinities and NaNs, at
// their poles and outside their domains. Everywhere else any value will do.
#include "dialects/llvm/semantics.h"

typedef enum {
  GIVES_ANY,
  GIVES_SAME,
  GIVES_ZERO,
  GIVES_ONE,
  GIVES_SIGNED_ONE,
  GIVES_INFINITY,
  GIVES_POLE, // -infinity, by a division by zero
  GIVES_INVALID,
} Gives;

static const struct {
  uint8_t zero, one, infinity, minus_infinity;
  uint8_t negative, beyond_one; // for finite numbers
} specials[MATH_COUNT] = {
    [MATH_ACOS] = {GIVES_ANY, GIVES_ZERO, GIVES_INVALID, GIVES_INVALID, GIVES_ANY, GIVES_INVALID},
    [MATH_ASIN] = {GIVES_SAME, GIVES_ANY, GIVES_INVALID, GIVES_INVALID, GIVES_ANY, GIVES_INVALID},
    [MATH_ATAN] = {.zero = GIVES_SAME},
    [MATH_COS] = {GIVES_ONE, GIVES_ANY, GIVES_INVALID, GIVES_INVALID},
    [MATH_COSH] = {GIVES_ONE, GIVES_ANY, GIVES_INFINITY, GIVES_INFINITY},
    [MATH_EXP] = {GIVES_ONE, GIVES_ANY, GIVES_INFINITY, GIVES_ZERO},
    [MATH_LOG] = {GIVES_POLE, GIVES_ZERO, GIVES_INFINITY, GIVES_INVALID, GIVES_INVALID},
    [MATH_SIN] = {GIVES_SAME, GIVES_ANY, GIVES_INVALID, GIVES_INVALID},
    [MATH_SINH] = {GIVES_SAME, GIVES_ANY, GIVES_SAME, GIVES_SAME},
    [MATH_TANH] = {GIVES_SAME, GIVES_ANY, GIVES_SIGNED_ONE, GIVES_SIGNED_ONE},
};

static void give(LaneCall *call, Gives gives) {
  const FloatFormat *format = lane_format(call, 0);
  FloatBits x = lane_float(call, 0);
  FloatBits sign = float_sign_bit(format);
  // C leaves open whether its functions raise inexact, and an undeserved underflow.
  call->optional |= FLOAT_INEXACT | FLOAT_UNDERFLOW;
  FloatResult result = {0};
  if (gives == GIVES_ANY) {
    call->optional |= FLOAT_OVERFLOW;
    call->state = LANE_ANY;
    return;
  }
  if (gives == GIVES_SAME)
    result.bits = x;
  else if (gives == GIVES_ONE || gives == GIVES_SIGNED_ONE)
    result.bits = float_of(format, 1) | (gives == GIVES_ONE ? 0 : x & sign);
  else if (gives == GIVES_INFINITY)
    result.bits = float_infinity(format);
  else if (gives == GIVES_POLE)
    result = (FloatResult){float_infinity(format) | sign, FLOAT_DIVIDE_BY_ZERO};
  else if (gives == GIVES_INVALID)
    result = (FloatResult){float_nan(format), FLOAT_INVALID};
  lane_give(call, result);
}

// Gives a NaN if one of the first `count` operands is one.
static bool passes_nan(LaneCall *call, size_t count) {
  const FloatFormat *format = lane_format(call, 0);
  unsigned classes = 0;
  for (size_t i = 0; i < count; i++)
    classes |= 1U << float_classify(format, lane_float(call, i));
  bool signalling = classes >> FLOAT_SIGNALLING_NAN & 1;
  if (!signalling && !(classes >> FLOAT_QUIET_NAN & 1))
    return false;
  lane_give(call, (FloatResult){float_nan(format), signalling ? FLOAT_INVALID : 0});
  return true;
}

static FloatBits magnitude(const FloatFormat *format, FloatBits value) {
  return value & ~float_sign_bit(format);
}

void llvm_lane_math(LaneCall *call) {
  if (passes_nan(call, 1))
    return;
  const FloatFormat *format = lane_format(call, 0);
  MathFunction function = call->node->op->code;
  FloatBits x = lane_float(call, 0);
  FloatBits one = float_of(format, 1);
  bool negative = x != magnitude(format, x);
  if (float_is_zero(format, x))
    give(call, specials[function].zero);
  else if (float_is_infinite(format, x))
    give(call, negative ? specials[function].minus_infinity : specials[function].infinity);
  else if (x == one)
    give(call, specials[function].one);
  else if (magnitude(format, x) > one && specials[function].beyond_one)
    give(call, specials[function].beyond_one);
  else
    give(call, negative ? specials[function].negative : GIVES_ANY);
}

void llvm_lane_atan2(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  if (!passes_nan(call, 2))
    give(call, float_is_zero(format, lane_float(call, 0)) &&
                       !(lane_float(call, 1) & float_sign_bit(format))
                   ? GIVES_SAME
                   : GIVES_ANY);
}

static bool is_whole(const FloatFormat *format, FloatBits value) {
  return float_compute(FLOAT_ROUND, format, ROUND_TOWARD_ZERO, &value).bits == value;
}

// A zero or an infinity to a power that is finite and not zero.
static void pow_of_limit(LaneCall *call, const FloatFormat *format, FloatBits x, FloatBits y) {
  FloatResult half = float_scale(format, y, -1, ROUND_NEAREST_EVEN);
  bool is_odd = is_whole(format, y) && !is_whole(format, half.bits);
  bool inverts = y != magnitude(format, y);
  bool is_zero = float_is_zero(format, x);
  call->optional |= FLOAT_INEXACT | FLOAT_UNDERFLOW;
  lane_give(call, (FloatResult){(is_zero == inverts ? float_infinity(format) : 0) |
                                    (is_odd ? x & float_sign_bit(format) : 0),
                                is_zero && inverts ? FLOAT_DIVIDE_BY_ZERO : 0});
}

void llvm_lane_pow(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  FloatBits x = lane_float(call, 0);
  FloatBits y = lane_float(call, 1);
  FloatBits one = float_of(format, 1);
  if (x == one || float_is_zero(format, y)) {
    // This is 1 even for a quiet NaN. Of a signalling one, C says nothing.
    bool may_signal = (lane_classes(call, 0) | lane_classes(call, 1)) >> FLOAT_SIGNALLING_NAN & 1;
    call->optional |= may_signal ? FLOAT_INVALID : 0;
    give(call, may_signal ? GIVES_ANY : GIVES_ONE);
  } else if (passes_nan(call, 2)) {
    return;
  } else if (float_is_infinite(format, y)) {
    bool grows = (magnitude(format, x) > one) == (y == magnitude(format, y));
    call->optional |= float_is_zero(format, x) && grows ? FLOAT_DIVIDE_BY_ZERO : 0;
    give(call, magnitude(format, x) == one ? GIVES_ONE : grows ? GIVES_INFINITY : GIVES_ZERO);
  } else if (float_is_zero(format, x) || float_is_infinite(format, x)) {
    pow_of_limit(call, format, x, y);
  } else {
    give(call, x != magnitude(format, x) && !is_whole(format, y) ? GIVES_INVALID : GIVES_ANY);
  }
}

// Any sequence of multiplications and a division may compute it.
void llvm_lane_powi(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  bool is_nan = float_is_nan(format, lane_float(call, 0));
  call->optional |= is_nan ? FLOAT_INVALID : FLOAT_DIVIDE_BY_ZERO;
  give(call, !is_nan && int_is(call->types[1]->width, call->in[1], 0) ? GIVES_ONE : GIVES_ANY);
}
