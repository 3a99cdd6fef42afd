#include "semantics/approximate.h"

// A result may be off by 2^-SLACK_BITS of itself and by as much again, or in a format of few bits
// by 2^ULP_BITS units in the last place.
enum { SLACK_BITS = 4, ULP_BITS = 9 };

static bool read_operand(const LaneCall *call, size_t i, FloatBits *value) {
  const FloatFormat *wide = &float_formats[FORMAT_F64];
  const Type *type = call->types[i];
  FloatResult read =
      type_is_float(*type)
          ? float_convert(type_format(*type), lane_float(call, i), wide, ROUND_NEAREST_EVEN)
          : float_from_int(type->width, true, call->in[i], wide, ROUND_NEAREST_EVEN);
  *value = read.bits;
  return !(read.flags & FLOAT_INEXACT);
}

// Whether an infinity stands for a finite value that is not far past the format's range.
static bool barely_overflows(const FloatFormat *format, FloatBits value) {
  const FloatFormat *wide = &float_formats[FORMAT_F64];
  FloatBits smaller = float_scale(wide, value, -SLACK_BITS, ROUND_NEAREST_EVEN).bits;
  return !float_is_infinite(format, float_convert(wide, smaller, format, ROUND_NEAREST_EVEN).bits);
}

static void approximate_lane(LaneCall *call) {
  const FloatFormat *wide = &float_formats[FORMAT_F64];
  const FloatFormat *format = type_format(call->node->type);
  Approximated function = call->node->op->code;
  FloatBits in[2] = {0};
  FloatBits value = 0;
  bool known = format->specials == SPECIALS_IEEE && !(call->node->flags & FLAG_AFN);
  bool is_finite = true;
  unsigned classes = 0;
  for (size_t i = 0; i < call->node->operand_count; i++) {
    known &= read_operand(call, i, &in[i]);
    is_finite &= !float_is_infinite(wide, in[i]) && !float_is_zero(wide, in[i]);
    classes |= type_is_float(*call->types[i]) ? lane_classes(call, i) : 0;
  }
  known = known && approximate_value(function, in[0], in[1], &value);
  FloatBits result = float_convert(wide, value, format, ROUND_NEAREST_EVEN).bits;
  // C does not say what pow makes of a signalling NaN where it ignores a quiet one.
  known &= !(classes >> FLOAT_SIGNALLING_NAN & 1) || float_is_nan(wide, value);
  // Past the range of f64, only a narrower format is sure to overflow.
  if (float_is_infinite(format, result))
    known &= !barely_overflows(format, value) &&
             (format->exponent_bits < wide->exponent_bits || !is_finite);
  if (known)
    lane_give(call, (FloatResult){result, 0});
  else
    call->state = call->node->flags & (FLAG_NNAN | FLAG_NINF) ? LANE_ANY : LANE_SOME;
}

// The bits that all values within the tolerance of a finite one share.
static FloatBits shared_bits(const FloatFormat *format, FloatBits value) {
  FloatBits sign = float_sign_bit(format);
  FloatBits one = float_of(format, 1);
  int relative = MAX(-SLACK_BITS, ULP_BITS - (int)format->precision);
  FloatBits floor = float_scale(format, one, -SLACK_BITS, ROUND_UPWARD).bits;
  FloatBits terms[] = {one, float_scale(format, one, relative, ROUND_UPWARD).bits, floor};
  terms[1] = float_compute(FLOAT_ADD, format, ROUND_UPWARD, terms).bits;
  terms[0] = value & ~sign;
  FloatBits high = float_compute(FLOAT_FMA, format, ROUND_UPWARD, terms).bits;
  terms[0] = float_compute(FLOAT_DIV, format, ROUND_DOWNWARD, terms).bits;
  terms[1] = floor;
  FloatBits low = float_compute(FLOAT_SUB, format, ROUND_DOWNWARD, terms).bits;
  bool crosses_zero = low & sign;
  FloatBits differing = high ^ (crosses_zero ? 0 : low);
  for (unsigned shift = 1; shift < format->width; shift *= 2)
    differing |= differing >> shift;
  return (~differing & (sign - 1)) | (crosses_zero ? 0 : sign);
}

void approximate_evaluate(Evaluator *evaluator, const Node *node, Column *out) {
  const FloatFormat *format = type_format(node->type);
  eval_lanes(evaluator, node, out, approximate_lane);
  for (size_t cell = 0; cell < evaluator->count * out->lanes; cell++) {
    FloatBits value = float_load(format, column_cell(out, cell));
    uint8_t state = out->states[cell];
    bool is_special = float_is_nan(format, value) || float_is_infinite(format, value);
    if (evaluator->choices.as_written || (state & LANE_UNKNOWN) ||
        (is_special && !(state & LANE_EITHER)))
      continue;
    uint64_t known[2] = {0};
    if (!state)
      float_store(format, shared_bits(format, value), known);
    out->states[cell] = LANE_SOME;
    eval_know(evaluator, out, node->type, cell, known);
  }
}
