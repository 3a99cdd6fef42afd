// The meanings of the ops that only LLVM has.
#pragma once

#include "semantics/expand.h"
#include "semantics/lane.h"

// expansions.c

// (value, i1): an IntOp whose corner case the immediate makes poison: abs, ctlz, cttz.
Value llvm_expand_guarded(Expansion *x);
Value llvm_expand_bswap(Expansion *x);
Value llvm_expand_funnel(Expansion *x);     // INT_SHIFT_LEFT or INT_SHIFT_RIGHT_UNSIGNED
Value llvm_expand_saturating(Expansion *x); // as expand_saturating
Value llvm_expand_three_way(Expansion *x);  // CAST_

// semantics.c

// (start, vector): a FloatOp, lane after lane. (vector): EXTREME_.
void llvm_sem_reduce_float(Evaluator *evaluator, const Node *node, Column *out);
// (vector, i1): how many lanes come before the first that is set.
void llvm_sem_trailing_zero_lanes(Evaluator *evaluator, const Node *node, Column *out);
void llvm_sem_vscale(Evaluator *evaluator, const Node *node, Column *out);
void llvm_lane_ldexp(LaneCall *call);
// These give the member that Node.result names.
void llvm_lane_frexp(LaneCall *call);
void llvm_lane_modf(LaneCall *call);

// semantics_math.c

// The math library has no bit-exact answers, but for the special values of C's Annex F.
typedef enum {
  MATH_ACOS,
  MATH_ASIN,
  MATH_ATAN,
  MATH_COS,
  MATH_COSH,
  MATH_EXP,
  MATH_LOG,
  MATH_SIN, // and tan
  MATH_SINH,
  MATH_TANH,
  MATH_COUNT
} MathFunction;

void llvm_lane_math(LaneCall *call); // a MathFunction
void llvm_lane_atan2(LaneCall *call);
void llvm_lane_pow(LaneCall *call);
void llvm_lane_powi(LaneCall *call);
