// SPIR-V's types as the core's. An integer is SIGNED or UNSIGNED. A struct whose members differ, an
// array, a pointer and the like are opaque.
#pragma once

#include "ir/type.h"

// Type.dims of a cooperative matrix. The use is stored plus one, and the NV kind has none.
enum { DIM_SCOPE, DIM_ROWS, DIM_COLUMNS, DIM_USE };
enum { USE_A = 1, USE_B, USE_ACCUMULATOR };

// Type.text of a struct whose last member has another type than the rest: a planted fault.
extern const char spirv_uneven[];

static inline Type spirv_uint(unsigned width) {
  return (Type){.signedness = UNSIGNED, .width = (uint16_t)width};
}
static inline bool spirv_is_vector(Type type) { return type.shape == SHAPE_VECTOR; }
static inline bool spirv_is_matrix(Type type) { return type.shape == SHAPE_MATRIX; }
// A scalar or a vector.
static inline bool spirv_is_plain(Type type) {
  return type.shape <= SHAPE_VECTOR && type.element != ELEMENT_OPAQUE;
}
static inline bool spirv_is_cooperative(Type type) {
  return type.shape >= SHAPE_COOPERATIVE_MATRIX;
}
static inline bool spirv_is_cooperative_matrix(Type type) {
  return type.shape == SHAPE_COOPERATIVE_MATRIX || type.shape == SHAPE_COOPERATIVE_MATRIX_NV;
}

// A scalar for one lane, else a vector.
Type spirv_vector(Type element, size_t lanes);
// A matrix or a struct of `count` parts, each a scalar or a vector.
Type spirv_composite(Shape shape, Type part, size_t count);
// A composite's component, column or member.
Type spirv_part(Type type);
// How many constituents it is made of: one for a cooperative matrix, none for a scalar.
size_t spirv_part_count(Type type);
void spirv_print_type(Text *out, Type type);
