// The meanings that dialects share, for Op.evaluate (sem_) and Op.lane (lane_). Each says what it
// reads from Op.code.
#pragma once

#include "semantics/lane.h"

// Op.code of conversions between integers, and between integers and floats.
enum { CAST_UNSIGNED, CAST_SIGNED };

// Op.code of lane_float_extreme: MAXIMUM or not, with one way to treat NaNs.
enum {
  EXTREME_MAXIMUM = 1,
  EXTREME_PROPAGATE = 2,   // IEEE 754-2019 minimum: any NaN wins, and -0 < +0
  EXTREME_NUMBER = 4,      // minnum: a number wins over a quiet NaN; either zero
  EXTREME_NUMBER_2019 = 8, // minimumNumber: a number wins over any NaN, and -0 < +0
};

// Op.code of lane_float_round and lane_float_to_int: how to round, and what is said of inexact.
enum {
  ROUNDS_BY_NODE = ROUND_COUNT, // else a Rounding
  ROUNDS_MASK = 7,
  ROUNDS_SIGNED = 8,
  ROUNDS_INEXACT_REQUIRED = 16,
  ROUNDS_INEXACT_FORBIDDEN = 32, // with neither, it is optional
  ROUNDS_UNSPECIFIED = 64,       // out of range gives some value, not Dialect.on_conversion
};

// Integers. sem_int takes an IntOp with one or two operands; a shift amount may have any width.
void sem_int(Evaluator *evaluator, const Node *node, Column *out);
// Two results. With INT_ADD or INT_SUB the second is the carry; with a MUL_HIGH, the high half.
void lane_int_extended(LaneCall *call);
void sem_int_compare(Evaluator *evaluator, const Node *node, Column *out); // node_predicate
void sem_int_cast(Evaluator *evaluator, const Node *node, Column *out);    // CAST_

// Floats.
void lane_float_compute(LaneCall *call); // a FloatOp, but for FLOAT_ROUND
void lane_float_muladd(LaneCall *call);  // fused or not
void lane_float_round(LaneCall *call);   // ROUNDS_
void lane_float_extreme(LaneCall *call); // EXTREME_
void lane_float_compare(LaneCall *call); // node_predicate, OP_SIGNALLING
void lane_float_convert(LaneCall *call);
void lane_int_to_float(LaneCall *call); // CAST_
void lane_float_to_int(LaneCall *call); // ROUNDS_
void lane_float_negate(LaneCall *call);
void lane_float_abs(LaneCall *call);
void lane_float_copysign(LaneCall *call);

// Moving lanes. None reads Op.code but sem_reduce.
// (condition, a, b); the condition may be a scalar.
void sem_select(Evaluator *evaluator, const Node *node, Column *out);
// Between any two types of the same size; lane 0 is in the lowest bits.
void sem_bitcast(Evaluator *evaluator, const Node *node, Column *out);
// The lanes of all operands, one after the other, and over again until the result is full: a copy,
// a splat or a composite.
void sem_concatenate(Evaluator *evaluator, const Node *node, Column *out);
// (vector, index): the result's lanes from the index on, which counts in vscales if the result is
// scalable. Out of range is poison, or undef in a dialect without poison.
void sem_extract(Evaluator *evaluator, const Node *node, Column *out);
// (vector, part, index), likewise.
void sem_insert(Evaluator *evaluator, const Node *node, Column *out);
// (a, b, mask); an unknown or out-of-range mask lane is as out of range above.
void sem_shuffle(Evaluator *evaluator, const Node *node, Column *out);
// (vector): all lanes, combined by an IntOp.
void sem_reduce(Evaluator *evaluator, const Node *node, Column *out);
