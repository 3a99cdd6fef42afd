// The meanings that are SPIR-V's own, for Op.expand (spirv_expand_) and Op.lane (spirv_lane_).
#pragma once

#include "dialects/spirv/ops.h"
#include "semantics/expand.h"
#include "semantics/lane.h"

// float_freedom.c: the row's primitive or function, an IEEE operation, with the latitude that the
// module's kind and the decorations give it.
Value spirv_expand_float(Expansion *x);
Value spirv_expand_cross(Expansion *x);
// Its Op.code: two halves in a word, or two words in a double.
enum { PACK_HALVES, PACK_WORDS, UNPACKS };
Value spirv_expand_packing(Expansion *x);
// Dot and the matrix products.
void spirv_eval_product(Evaluator *evaluator, const Node *node, Column *out);
// The SPIRV_MODE bits that hold for a float op, whether it has them or the module implies them.
uint32_t spirv_freedoms(const Function *function, const Node *node);

// semantics_float.c. Op.code of spirv_lane_float_bound and spirv_expand_clamp:
enum { BOUND_ABOVE = 1, BOUND_BELOW = 2, BOUND_SKIPS_NAN = 4, BOUND_SIGNED = 8 };
void spirv_lane_float_bound(LaneCall *call);
void spirv_lane_float_remainder(LaneCall *call); // Op.code: whether the divisor gives the sign
void spirv_lane_sign_bit(LaneCall *call);
void spirv_lane_quantize(LaneCall *call);
void spirv_lane_round(LaneCall *call);
void spirv_lane_fract(LaneCall *call);
void spirv_lane_float_sign(LaneCall *call);
void spirv_lane_step(LaneCall *call);
void spirv_lane_mix(LaneCall *call);
void spirv_lane_ldexp(LaneCall *call);
void spirv_lane_smooth_step(LaneCall *call);
void spirv_lane_relaxed(LaneCall *call);

// semantics_int.c.
Value spirv_expand_clamp(Expansion *x);
Value spirv_expand_sign(Expansion *x);
Value spirv_expand_bit_count(Expansion *x);
Value spirv_expand_find_lsb(Expansion *x);
Value spirv_expand_find_msb(Expansion *x);      // CAST_
Value spirv_expand_field_extract(Expansion *x); // CAST_
Value spirv_expand_field_insert(Expansion *x);
Value spirv_expand_saturate(Expansion *x); // CAST_, of the operand
Value spirv_expand_extended(Expansion *x); // INT_ADD, INT_SUB or a MUL_HIGH
Value spirv_expand_int_dot(Expansion *x);  // Op.code has bit i set if operand i is read as signed

// semantics_composite.c.
Value spirv_expand_construct(Expansion *x);
Value spirv_expand_extract(Expansion *x);
Value spirv_expand_insert(Expansion *x);
Value spirv_expand_dynamic(Expansion *x); // OpVectorExtractDynamic and OpVectorInsertDynamic
Value spirv_expand_transpose(Expansion *x);
// The first lane of the part that an OpCompositeExtract or an OpCompositeInsert selects.
size_t spirv_part_start(const Function *function, const Node *node);

// semantics_memory.c.
Value spirv_expand_variable(Expansion *x);
Value spirv_expand_access_chain(Expansion *x);
Value spirv_expand_load(Expansion *x);
Value spirv_expand_store(Expansion *x);
Value spirv_expand_array_length(Expansion *x);

// fold.c: Dialect.simplify.
Value spirv_simplify(Folder *folder, Node *node);
