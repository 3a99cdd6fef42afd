// The types of every dialect: an element, in a shape. Small enough to pass and compare by value.
#pragma once

#include "num/float.h"

enum {
  TYPE_MAX_RANK = 6,
  TYPE_MAX_LANES = 4096, // at a vscale of 1, for evaluation
  MEMORY_BYTES = 256,    // that a pointer argument points to, times vscale
  POINTER_BYTES = 8,
  DIM_DYNAMIC = -1,
  DYNAMIC_LANES = 2, // what a dynamic extent, or an unknown rank, is evaluated with
  MAX_VSCALE = 16,
};

typedef enum {
  ELEMENT_INT,
  ELEMENT_INDEX, // 64 bits
  ELEMENT_FLOAT,
  ELEMENT_BOOL,   // one bit, where a dialect keeps it apart from i1
  ELEMENT_MEMORY, // a pointer; as an argument, its lanes are the bytes that it points to
  ELEMENT_OPAQUE, // anything else, spelt in `text`; verified, never evaluated
  ELEMENT_VOID,   // of a node that gives no value
  // A struct or an array: see Type.members. As a constant or an argument it is a vector, with the
  // lanes of all its members in the width of the widest.
  ELEMENT_AGGREGATE,
} Element;

typedef enum { SIGNLESS, SIGNED, UNSIGNED } Signedness;

typedef enum {
  SHAPE_SCALAR,
  SHAPE_VECTOR,
  SHAPE_TENSOR,
  SHAPE_UNRANKED_TENSOR,
  SHAPE_MEMREF,
  SHAPE_UNRANKED_MEMREF,
  SHAPE_MATRIX, // dims: columns, rows
  SHAPE_STRUCT, // dims: members, then the lanes of each if they are vectors
  // These are verified, never evaluated.
  SHAPE_COOPERATIVE_MATRIX,
  SHAPE_COOPERATIVE_MATRIX_NV,
  SHAPE_COOPERATIVE_VECTOR,
} Shape;

typedef struct Members Members;

// Unused fields are zero.
typedef struct {
  uint8_t element;    // Element
  uint8_t signedness; // Signedness
  uint8_t format;     // FloatFormatId
  uint8_t shape;      // Shape
  uint8_t rank;
  uint8_t scalable; // bit i: dims[i] is multiplied by vscale
  uint16_t width;   // of an element, in bits
  int32_t dims[TYPE_MAX_RANK];
  const char *text;       // an opaque type's spelling, or a shape's encoding or layout
  const Members *members; // of an aggregate
} Type;

// The reader gives the layout in memory, in bytes.
struct Members {
  size_t count;
  bool is_array, packed;
  bool is_runtime;       // an array of no set length, which is evaluated with this many
  bool unplaced;         // its layout is not known
  const Type *types;     // an array has one
  const size_t *offsets; // an array has one: its stride
  size_t size;
};

static inline Type type_void(void) { return (Type){.element = ELEMENT_VOID}; }
Type type_aggregate(const Members *members);
// An array that lies in memory with this stride.
Type type_array(Arena *arena, Type element, size_t count, size_t stride);
static inline Type type_member(Type type, size_t index) {
  return type.members->types[type.members->is_array ? 0 : index];
}
static inline size_t type_member_offset(Type type, size_t index) {
  const Members *members = type.members;
  return members->is_array ? index * members->offsets[0] : members->offsets[index];
}
// Where a member's lanes begin among those of its aggregate. A pointer has one.
size_t type_member_lane(Type type, size_t index);
// The scalar type of one lane. An aggregate's lanes differ in it.
Type type_of_lane(Type type, size_t lane);
// How many bytes a store of the type writes.
size_t type_size(Type type, unsigned vscale);

static inline Type type_int(unsigned width) { return (Type){.width = (uint16_t)width}; }
static inline Type type_index(void) { return (Type){.element = ELEMENT_INDEX, .width = 64}; }
static inline Type type_bool(void) { return (Type){.element = ELEMENT_BOOL, .width = 1}; }
Type type_float(FloatFormatId format);
Type type_vector(Type element, unsigned lanes, bool scalable);
// Two pointer arguments never overlap.
Type type_memory(void);
// The scalar type of a lane.
Type type_element(Type type);
// The element of `element`, in the shape of `shape`.
Type type_shaped_like(Type element, Type shape);

bool type_equal(Type a, Type b);
bool type_same_element(Type a, Type b);
// Kind, extents and encoding.
bool type_same_shape(Type a, Type b);
static inline bool type_is_float(Type type) { return type.element == ELEMENT_FLOAT; }
static inline bool type_is_int(Type type) { return type.element == ELEMENT_INT; }
static inline bool type_is_pointer(Type type) { return type.element == ELEMENT_MEMORY; }
static inline bool type_is_void(Type type) { return type.element == ELEMENT_VOID; }
static inline bool type_is_aggregate(Type type) { return type.element == ELEMENT_AGGREGATE; }
// Numbers and booleans, in any shape.
static inline bool type_is_plain(Type type) { return type.element < ELEMENT_MEMORY; }
static inline bool type_is_scalar(Type type) { return type.shape == SHAPE_SCALAR; }
static inline const FloatFormat *type_format(Type type) { return &float_formats[type.format]; }
// Saturates instead of overflowing.
size_t type_lanes(Type type, unsigned vscale);

// Elements have one name in every domain: i8, si8, ui8, index, bool, ptr, f32, bf16, f8E5M2, ..
bool type_from_name(Str name, Type *element);
void type_print_element(Text *out, Type type);
// "scalar", "vector", "scalable", "tensor", "memref", "matrix", ..
const char *type_shape_name(Type type);
bool type_is_shape_name(Str name);
// The coarse kind of an element ("i0", "wide", "f16", ..), or "" for the ordinary ones. With the
// shape's name, it is all that signatures know of a type.
const char *type_element_class(Type type);
