// Float ops, lane by lane. A primitive or an Op.lane function sees plain values. The driver around
// it spreads poison, tries every value of an EITHER operand, applies nnan, ninf and nsz, marks
// computed NaNs, and records the flags. A scalar operand goes to every lane.
#pragma once

#include "semantics/eval.h"

enum { LANE_MAX_OPERANDS = 4 };

struct LaneCall {
  const Evaluator *evaluator;
  const Node *node;
  const Arithmetic *arithmetic;
  Rounding rounding; // the node's, or else the environment's
  const Type *types[LANE_MAX_OPERANDS];
  const uint64_t *in[LANE_MAX_OPERANDS];
  uint8_t in_states[LANE_MAX_OPERANDS]; // only LANE_NANS get here

  // All zero on entry.
  uint64_t *out;
  uint64_t *other; // set with LANE_EITHER
  uint8_t state;
  uint8_t raised, optional; // FLOAT_IEEE_FLAGS
  bool undefined, skipped, rearranged;
  const char *dispute, *flags_dispute; // see Trace
};

// Runs `lane` over the first LANE_MAX_OPERANDS operands at most.
void eval_lanes(Evaluator *evaluator, const Node *node, Column *out, void (*lane)(LaneCall *call));

static inline const FloatFormat *lane_format(const LaneCall *call, size_t operand) {
  return type_format(*call->types[operand]);
}
static inline FloatBits lane_float(const LaneCall *call, size_t operand) {
  return float_load(lane_format(call, operand), call->in[operand]);
}
// Whether a float operand is a NaN whose sign and payload are free.
static inline bool lane_is_free_nan(const LaneCall *call, size_t operand) {
  return (call->in_states[operand] & LANE_NAN) &&
         float_is_nan(lane_format(call, operand), lane_float(call, operand));
}
// The set of FloatClass that a float operand may be of.
unsigned lane_classes(const LaneCall *call, size_t operand);
// A value in a format with more bits, which need not hold it: then the input is disputed.
FloatResult lane_extend(LaneCall *call, const FloatFormat *from, FloatBits value,
                        const FloatFormat *to);
// Gives a computed float: its flags (underflow is optional where tininess before and after rounding
// differ), any NaN for a NaN, and a skipped input where the format cannot hold it.
void lane_give(LaneCall *call, FloatResult result);
// Adds a second allowed result. Flags that only one of the two raises become optional.
void lane_give_also(LaneCall *call, FloatResult result);
void lane_fault(LaneCall *call, Fault fault);

// Whether a value is a NaN under FLAG_NNAN, or an infinity under FLAG_NINF.
static inline bool lane_breaks_fast_math(uint32_t flags, Type type, const uint64_t *bits) {
  if (!type_is_float(type) || !(flags & (FLAG_NNAN | FLAG_NINF)))
    return false;
  const FloatFormat *format = type_format(type);
  FloatBits value = float_load(format, bits);
  return ((flags & FLAG_NNAN) && float_is_nan(format, value)) ||
         ((flags & FLAG_NINF) && float_is_infinite(format, value));
}
// Whether it is a zero under FLAG_NSZ; then `other` gets the other zero.
static inline bool lane_other_zero(uint32_t flags, Type type, const uint64_t *bits,
                                   uint64_t *other) {
  const FloatFormat *format = type_format(type);
  if (!(flags & FLAG_NSZ) || !type_is_float(type) ||
      !float_is_zero(format, float_load(format, bits)))
    return false;
  float_store(format, float_negate(format, float_load(format, bits)), other);
  return true;
}
