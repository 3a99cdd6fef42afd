// SPIR-V's types as the core's. An integer is SIGNED or UNSIGNED. A struct of like scalars or
// vectors is a shape; any other, and an array, is an aggregate. An image and the like are opaque.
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
static inline bool spirv_is_vector(Type type) {
  return type.shape == SHAPE_VECTOR && type_is_plain(type);
}
static inline bool spirv_is_matrix(Type type) { return type.shape == SHAPE_MATRIX; }
// A scalar or a vector.
static inline bool spirv_is_plain(Type type) {
  return type.shape <= SHAPE_VECTOR && type_is_plain(type);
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
// A component, column or member of a composite that is no aggregate.
Type spirv_part(Type type);
// The same of any composite, and where its lanes begin.
Type spirv_member(Type type, size_t index);
size_t spirv_member_lane(Type type, size_t index);
// How many constituents it is made of: one for a cooperative matrix, none for a scalar.
size_t spirv_part_count(Type type);
static inline bool spirv_is_array(Type type) { return type.members && type.members->is_array; }
static inline bool spirv_is_struct(Type type) {
  return type.members ? !type.members->is_array : type.shape == SHAPE_STRUCT;
}

// Logical addressing shows no layout, so the evaluator has its own: lanes lie side by side, and a
// Boolean is a byte.
enum { SPIRV_RUNTIME_ELEMENTS = 8 };
size_t spirv_size(Type type);
size_t spirv_member_offset(Type type, size_t index);
Type spirv_struct(Arena *arena, const Type *members, size_t count);
// A count of 0 makes a runtime array.
Type spirv_array(Arena *arena, Type element, size_t count);
// The type of an argument that fills a variable: a long array within it is one run of lanes.
Type spirv_contents(Arena *arena, Type type);

// A pointer has its storage class in Type.format. What it points to is its node's `pointee`.
Type spirv_pointer(unsigned storage);
static inline unsigned spirv_storage(Type pointer) { return pointer.format; }

void spirv_print_type(Text *out, Type type);
