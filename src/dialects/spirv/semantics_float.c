// The float ops that only SPIR-V has, as IEEE arithmetic defines them: see float_freedom.c.
#include "dialects/spirv/semantics.h"

static FloatResult apply(const LaneCall *call, FloatOp op, FloatBits a, FloatBits b) {
  return call->arithmetic->float_compute(op, lane_format(call, 0), call->rounding,
                                         (FloatBits[]){a, b, 0});
}

static FloatBits integral(const LaneCall *call, FloatBits value, Rounding rounding) {
  return call->arithmetic->float_compute(FLOAT_ROUND, lane_format(call, 0), rounding, &value).bits;
}

static Relation relate(const LaneCall *call, FloatBits a, FloatBits b) {
  return call->arithmetic->float_compare(lane_format(call, 0), a, b);
}

static void give_exact(LaneCall *call, FloatBits value) {
  lane_give(call, (FloatResult){value, 0});
}

// Where the result is a zero, the specification does not say which.
static void give_any_zero(LaneCall *call, FloatBits value) {
  const FloatFormat *format = lane_format(call, 0);
  give_exact(call, value);
  if (float_is_zero(format, value))
    lane_give_also(call, (FloatResult){float_negate(format, value), 0});
}

// `limit` if the value lies on that side of it, or is a NaN.
static FloatBits bound(const LaneCall *call, FloatBits value, Relation side, FloatBits limit) {
  return relate(call, value, limit) == side || float_is_nan(lane_format(call, 0), value) ? limit
                                                                                         : value;
}

void spirv_lane_float_bound(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  unsigned code = call->node->op->code;
  size_t count = call->node->operand_count;
  for (size_t i = 0; i < count; i++) {
    if (!float_is_nan(format, lane_float(call, i)))
      continue;
    if (!(code & BOUND_SKIPS_NAN) || float_is_signalling(format, lane_float(call, i))) {
      call->state = LANE_ANY;
      return;
    }
  }
  FloatBits value = lane_float(call, 0);
  FloatBits low = lane_float(call, 1);
  FloatBits high = lane_float(call, count - 1);
  if (code & BOUND_BELOW)
    value = bound(call, value, RELATION_LESS, low);
  if (code & BOUND_ABOVE)
    value = bound(call, value, RELATION_GREATER, high);
  give_any_zero(call, value);
  if (relate(call, low, high) == RELATION_GREATER)
    lane_fault(call, FAULT_UNDEF);
}

void spirv_lane_float_remainder(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  FloatBits divisor = lane_float(call, 1);
  FloatResult rest = apply(call, FLOAT_REM, lane_float(call, 0), divisor);
  if (float_is_zero(format, divisor))
    lane_fault(call, FAULT_UNDEF);
  else if (float_is_zero(format, rest.bits))
    give_any_zero(call, rest.bits);
  else if (call->node->op->code && ((rest.bits ^ divisor) & float_sign_bit(format)))
    lane_give(call, apply(call, FLOAT_ADD, rest.bits, divisor));
  else
    lane_give(call, rest);
}

void spirv_lane_sign_bit(LaneCall *call) {
  call->out[0] = (lane_float(call, 0) & float_sign_bit(lane_format(call, 0))) != 0;
  call->state = lane_is_free_nan(call, 0) ? LANE_ANY : 0;
}

static FloatBits through_half(const LaneCall *call, FloatBits value, Rounding rounding) {
  const FloatFormat *format = lane_format(call, 0);
  const FloatFormat *half = &float_formats[FORMAT_F16];
  FloatBits narrow = call->arithmetic->float_convert(format, value, half, rounding).bits;
  return call->arithmetic->float_convert(half, narrow, format, rounding).bits;
}

// Too large a magnitude gives infinity, and one below the normal halves a zero of either sign.
void spirv_lane_quantize(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  FloatBits sign = lane_float(call, 0) & float_sign_bit(format);
  FloatBits magnitude = lane_float(call, 0) ^ sign;
  FloatBits smallest = float_make(format, false, 1, -14, ROUND_NEAREST_EVEN).bits;
  FloatBits above = through_half(call, magnitude, ROUND_UPWARD);
  FloatBits below = through_half(call, magnitude, ROUND_DOWNWARD);
  if (above < smallest) {
    give_any_zero(call, sign);
  } else if (below < smallest) {
    call->state = LANE_ANY; // a zero, or the smallest normal half
  } else if (magnitude >= float_of(format, 1 << 16)) {
    give_exact(call, sign | above);
  } else {
    FloatBits nearest = through_half(call, magnitude, ROUND_NEAREST_EVEN);
    give_exact(call, sign | nearest);
    lane_give_also(call, (FloatResult){sign | (nearest == above ? below : above), 0});
  }
}

// A half may round in either direction.
void spirv_lane_round(LaneCall *call) {
  FloatBits value = lane_float(call, 0);
  FloatBits inward = integral(call, value, ROUND_TOWARD_ZERO);
  FloatBits nearest = integral(call, value, ROUND_NEAREST_AWAY);
  give_exact(call, nearest);
  if (relate(call, apply(call, FLOAT_SUB, value, inward).bits,
             apply(call, FLOAT_SUB, nearest, value).bits) == RELATION_EQUAL)
    lane_give_also(call, (FloatResult){inward, 0});
}

void spirv_lane_fract(LaneCall *call) {
  FloatBits value = lane_float(call, 0);
  lane_give(call, apply(call, FLOAT_SUB, value, integral(call, value, ROUND_DOWNWARD)));
}

void spirv_lane_float_sign(LaneCall *call) {
  Relation relation = relate(call, lane_float(call, 0), 0);
  int sign = (relation == RELATION_GREATER) - (relation == RELATION_LESS);
  give_any_zero(call, float_of(lane_format(call, 0), sign));
  if (relation == RELATION_UNORDERED)
    call->state = LANE_ANY;
}

void spirv_lane_step(LaneCall *call) {
  Relation relation = relate(call, lane_float(call, 1), lane_float(call, 0));
  give_exact(call, float_of(lane_format(call, 0), relation != RELATION_LESS));
  if (relation == RELATION_UNORDERED)
    call->state = LANE_ANY;
}

// x * (1 - a) + y * a
void spirv_lane_mix(LaneCall *call) {
  FloatBits weight = lane_float(call, 2);
  FloatResult rest = apply(call, FLOAT_SUB, float_of(lane_format(call, 0), 1), weight);
  FloatResult x = apply(call, FLOAT_MUL, lane_float(call, 0), rest.bits);
  FloatResult y = apply(call, FLOAT_MUL, lane_float(call, 1), weight);
  FloatResult sum = apply(call, FLOAT_ADD, x.bits, y.bits);
  give_any_zero(call, sum.bits);
  call->raised |= (rest.flags | x.flags | y.flags | sum.flags) & FLOAT_INEXACT;
}

// t * t * (3 - 2 * t), where t is (x - low) / (high - low), clamped from 0 to 1. A product with a
// reciprocal may stand for the quotient, so that must be exact too.
void spirv_lane_smooth_step(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  FloatBits low = lane_float(call, 0);
  FloatBits one = float_of(format, 1);
  FloatResult span = apply(call, FLOAT_SUB, lane_float(call, 1), low);
  FloatResult scale = apply(call, FLOAT_DIV, one, span.bits);
  FloatResult gone = apply(call, FLOAT_SUB, lane_float(call, 2), low);
  FloatResult ratio = apply(call, FLOAT_MUL, gone.bits, scale.bits);
  FloatBits t = bound(call, bound(call, ratio.bits, RELATION_LESS, 0), RELATION_GREATER, one);
  FloatResult square = apply(call, FLOAT_MUL, t, t);
  FloatResult rest = apply(call, FLOAT_SUB, float_of(format, 3), apply(call, FLOAT_ADD, t, t).bits);
  FloatResult result = apply(call, FLOAT_MUL, square.bits, rest.bits);
  give_any_zero(call, result.bits);
  call->raised |= (span.flags | scale.flags | gone.flags | ratio.flags | square.flags | rest.flags |
                   result.flags) &
                  FLOAT_INEXACT;
  if (relate(call, low, lane_float(call, 1)) != RELATION_LESS)
    lane_fault(call, FAULT_UNDEF);
}

// A value may lose all that 16 bits cannot hold, so nothing is known of one that needs more.
void spirv_lane_relaxed(LaneCall *call) {
  Type type = call->node->type;
  int64_t number = int_signed(call->in[0][0], type.width);
  bool fits = number <= INT16_MAX && number >= (type.signedness == SIGNED ? INT16_MIN : 0);
  call->out[0] = call->in[0][0];
  if (type_is_float(type)) {
    const FloatFormat *format = lane_format(call, 0);
    FloatBits magnitude = lane_float(call, 0) & ~float_sign_bit(format);
    FloatBits least = float_make(format, false, 1, -14, ROUND_NEAREST_EVEN).bits;
    fits = magnitude == 0 || (magnitude > least && magnitude < float_of(format, 1 << 14) &&
                              through_half(call, magnitude, ROUND_UPWARD) == magnitude);
    give_any_zero(call, lane_float(call, 0));
  }
  if (!fits)
    call->state = LANE_ANY;
}

// Undefined where the product or the power of two overflows, and free to flush where they
// underflow.
void spirv_lane_ldexp(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  int64_t exponent = int_signed(call->in[1][0], call->types[1]->width);
  if (exponent > format->bias + 1 || exponent < 1 - format->bias) {
    call->state = LANE_ANY;
    return;
  }
  FloatResult result = float_scale(format, lane_float(call, 0), exponent, call->rounding);
  lane_give(call, result);
  if (result.flags & FLOAT_INEXACT)
    call->state = LANE_ANY;
}
