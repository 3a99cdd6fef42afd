// The meanings that are SPIR-V's own, for Op.evaluate (spirv_eval_) and Op.lane (spirv_lane_).
#pragma once

#include "dialects/spirv/ops.h"
#include "semantics/semantics.h"

// float_freedom.c: runs Op.lane, an IEEE operation, and widens its result by what the module's
// kind and the decorations leave free.
void spirv_eval_float(Evaluator *evaluator, const Node *node, Column *out);
// Dot and the matrix products.
void spirv_eval_product(Evaluator *evaluator, const Node *node, Column *out);
// The SPIRV_MODE bits that hold for a float op, whether it has them or the module implies them.
uint32_t spirv_freedoms(const Function *function, const Node *node);

// semantics_float.c. Op.code of spirv_lane_float_bound and spirv_lane_int_clamp:
enum { BOUND_ABOVE = 1, BOUND_BELOW = 2, BOUND_SKIPS_NAN = 4, BOUND_SIGNED = 8 };
void spirv_lane_float_bound(LaneCall *call);
void spirv_lane_float_remainder(LaneCall *call); // Op.code: whether the divisor gives the sign
void spirv_lane_float_class(LaneCall *call);     // Op.code: a set of FloatClass
void spirv_lane_sign_bit(LaneCall *call);
void spirv_lane_quantize(LaneCall *call);
void spirv_lane_round(LaneCall *call);
void spirv_lane_fract(LaneCall *call);
void spirv_lane_float_sign(LaneCall *call);
void spirv_lane_step(LaneCall *call);
void spirv_lane_mix(LaneCall *call);
void spirv_lane_ldexp(LaneCall *call);

// semantics_int.c.
void spirv_lane_int_clamp(LaneCall *call);
void spirv_lane_int_sign(LaneCall *call);
void spirv_lane_bit_count(LaneCall *call);
void spirv_lane_find_lsb(LaneCall *call);
void spirv_lane_find_msb(LaneCall *call);      // CAST_
void spirv_lane_field_extract(LaneCall *call); // CAST_
void spirv_lane_field_insert(LaneCall *call);
void spirv_lane_saturate(LaneCall *call); // CAST_, of the operand
// INT_ADD, INT_SUB or a MUL_HIGH.
void spirv_eval_extended(Evaluator *evaluator, const Node *node, Column *out);
// Op.code has bit i set if operand i is read as signed.
void spirv_eval_int_dot(Evaluator *evaluator, const Node *node, Column *out);

// semantics_composite.c.
void spirv_eval_extract(Evaluator *evaluator, const Node *node, Column *out);
void spirv_eval_insert(Evaluator *evaluator, const Node *node, Column *out);
// OpVectorExtractDynamic and OpVectorInsertDynamic.
void spirv_eval_dynamic(Evaluator *evaluator, const Node *node, Column *out);
void spirv_eval_transpose(Evaluator *evaluator, const Node *node, Column *out);
// The first lane of the part that an OpCompositeExtract or an OpCompositeInsert selects.
size_t spirv_part_start(const Function *function, const Node *node);

// fold.c: Dialect.simplify.
Value spirv_simplify(Folder *folder, Node *node);
