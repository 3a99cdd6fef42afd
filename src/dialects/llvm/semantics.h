// Private to src/dialects/llvm: the meanings of the ops that only LLVM has.
#pragma once

#include "semantics/semantics.h"

// (value, i1): an IntOp whose corner case the immediate makes poison: abs, ctlz, cttz.
void llvm_lane_guarded(LaneCall *call);
void llvm_lane_bswap(LaneCall *call);
void llvm_lane_funnel(LaneCall *call);     // INT_SHIFT_LEFT or INT_SHIFT_RIGHT_UNSIGNED
void llvm_lane_saturating(LaneCall *call); // INT_ADD or INT_SUB, perhaps with SATURATE_SIGNED
void llvm_lane_three_way(LaneCall *call);  // CAST_
enum { SATURATE_SIGNED = 1 << 8 };

void llvm_sem_freeze(Evaluator *evaluator, const Node *node, Column *out);
void llvm_sem_reverse(Evaluator *evaluator, const Node *node, Column *out);
// (start, vector): a FloatOp, lane after lane. (vector): EXTREME_.
void llvm_sem_reduce_float(Evaluator *evaluator, const Node *node, Column *out);
void llvm_sem_step(Evaluator *evaluator, const Node *node, Column *out);
void llvm_sem_vscale(Evaluator *evaluator, const Node *node, Column *out);
void llvm_sem_load(Evaluator *evaluator, const Node *node, Column *out);
void llvm_sem_store(Evaluator *evaluator, const Node *node, Column *out);

void llvm_lane_class(LaneCall *call);
void llvm_lane_canonicalize(LaneCall *call);
void llvm_lane_to_int_saturating(LaneCall *call); // CAST_
void llvm_lane_ldexp(LaneCall *call);
// The classes, as an is.fpclass mask, that a float operand may be of.
unsigned llvm_classes(const LaneCall *call, size_t operand);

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
