#include "ir/type.h"

Type type_float(FloatFormatId format) {
  return (Type){.element = ELEMENT_FLOAT,
                .format = (uint8_t)format,
                .width = (uint16_t)float_formats[format].width};
}

Type type_vector(Type element, unsigned lanes, bool scalable) {
  Type shape = {.shape = SHAPE_VECTOR, .rank = 1, .scalable = scalable, .dims = {(int32_t)lanes}};
  return type_shaped_like(element, shape);
}

Type type_memory(void) {
  return type_vector((Type){.element = ELEMENT_MEMORY, .width = 8}, MEMORY_BYTES, true);
}

static size_t lanes_as_member(Type type) { return type_is_pointer(type) ? 1 : type_lanes(type, 1); }

size_t type_member_lane(Type type, size_t index) {
  if (type.members->is_array)
    return MIN(index, (size_t)INT32_MAX) *
           MIN(lanes_as_member(type_member(type, 0)), (size_t)INT32_MAX);
  size_t lanes = 0;
  for (size_t i = 0; i < index; i++)
    lanes += MIN(lanes_as_member(type_member(type, i)), (size_t)INT32_MAX);
  return lanes;
}

Type type_of_lane(Type type, size_t lane) {
  const Members *members = type.members;
  if (!members || members->count == 0)
    return type_element(type);
  size_t index = 0;
  if (members->is_array)
    lane %= MAX(lanes_as_member(members->types[0]), (size_t)1);
  while (!members->is_array && index + 1 < members->count &&
         lane >= lanes_as_member(members->types[index]))
    lane -= lanes_as_member(members->types[index++]);
  return type_of_lane(members->types[index], lane);
}

Type type_aggregate(const Members *members) {
  Type type = {.element = ELEMENT_AGGREGATE, .width = 1, .members = members};
  for (size_t i = 0; i < (members->is_array ? 1 : members->count); i++)
    type.width = MAX(type.width, members->types[i].width);
  return type_vector(type, (unsigned)MIN(type_member_lane(type, members->count), (size_t)INT32_MAX),
                     false);
}

Type type_array(Arena *arena, Type element, size_t count, size_t stride) {
  Members members = {count, true, .types = arena_copy(arena, &element, sizeof element),
                     .offsets = arena_copy(arena, &stride, sizeof stride), .size = count * stride};
  return type_aggregate(arena_copy(arena, &members, sizeof members));
}

size_t type_size(Type type, unsigned vscale) {
  if (type_is_aggregate(type))
    return type.members->size;
  return type_is_pointer(type) ? POINTER_BYTES : (type.width * type_lanes(type, vscale) + 7) / 8;
}

Type type_element(Type type) { return type_shaped_like(type, (Type){0}); }

Type type_shaped_like(Type element, Type shape) {
  if (element.element == ELEMENT_OPAQUE)
    shape.text = element.text;
  else if (shape.element == ELEMENT_OPAQUE)
    shape.text = NULL;
  shape.element = element.element;
  shape.signedness = element.signedness;
  shape.format = element.format;
  shape.width = element.width;
  shape.members = element.members;
  return shape;
}

static bool same_text(const char *a, const char *b) {
  return a == b || (a && b && strcmp(a, b) == 0);
}

static bool same_members(const Members *a, const Members *b) {
  bool same = a->count == b->count && a->is_array == b->is_array && a->packed == b->packed;
  for (size_t i = 0; same && i < (a->is_array ? 1 : a->count); i++)
    same = type_equal(a->types[i], b->types[i]);
  return same;
}

bool type_same_element(Type a, Type b) {
  if (type_is_aggregate(a) && type_is_aggregate(b))
    return a.members == b.members || same_members(a.members, b.members);
  return a.element == b.element && a.width == b.width && a.signedness == b.signedness &&
         a.format == b.format && (a.element != ELEMENT_OPAQUE || same_text(a.text, b.text));
}

bool type_same_shape(Type a, Type b) {
  return a.shape == b.shape && a.rank == b.rank && a.scalable == b.scalable &&
         memcmp(a.dims, b.dims, sizeof a.dims) == 0 &&
         (a.element == ELEMENT_OPAQUE || b.element == ELEMENT_OPAQUE || same_text(a.text, b.text));
}

bool type_equal(Type a, Type b) { return type_same_element(a, b) && type_same_shape(a, b); }

size_t type_lanes(Type type, unsigned vscale) {
  if (type.shape == SHAPE_UNRANKED_TENSOR || type.shape == SHAPE_UNRANKED_MEMREF)
    return DYNAMIC_LANES;
  size_t lanes = 1;
  for (unsigned i = 0; i < type.rank; i++) {
    size_t extent = type.dims[i] == DIM_DYNAMIC ? DYNAMIC_LANES : (size_t)type.dims[i];
    if (__builtin_mul_overflow(lanes, type.scalable >> i & 1 ? extent * vscale : extent, &lanes))
      return SIZE_MAX;
  }
  return lanes;
}

static const char *const int_prefixes[] = {[SIGNLESS] = "i", [SIGNED] = "si", [UNSIGNED] = "ui"};

bool type_from_name(Str name, Type *element) {
  for (size_t sign = 0; sign < COUNT_OF(int_prefixes); sign++) {
    uint64_t width = 0;
    if (str_starts(name, int_prefixes[sign]) &&
        str_to_u64(str_slice(name, strlen(int_prefixes[sign]), name.size), &width)) {
      *element = (Type){.signedness = (uint8_t)sign, .width = (uint16_t)width};
      return width <= INT_MAX_WIDTH;
    }
  }
  for (FloatFormatId format = 0; format < FORMAT_COUNT; format++) {
    if (str_is(name, float_formats[format].name)) {
      *element = type_float(format);
      return true;
    }
  }
  if (str_is(name, "index"))
    *element = type_index();
  else if (str_is(name, "bool"))
    *element = type_bool();
  else if (str_is(name, "ptr"))
    *element = type_element(type_memory());
  else
    return false;
  return true;
}

void type_print_element(Text *out, Type type) {
  static const char *const names[] = {[ELEMENT_INDEX] = "index",
                                      [ELEMENT_BOOL] = "bool",
                                      [ELEMENT_MEMORY] = "ptr",
                                      [ELEMENT_VOID] = "void",
                                      [ELEMENT_AGGREGATE] = "aggregate"};
  if (type_is_int(type)) {
    text_add(out, int_prefixes[type.signedness]);
    text_add_u64(out, type.width);
  } else if (type_is_float(type)) {
    text_add(out, type_format(type)->name);
  } else if (type.element == ELEMENT_OPAQUE) {
    text_add(out, type.text ? type.text : "opaque");
  } else {
    text_add(out, names[type.element]);
  }
}

static const char *const shape_names[] = {
    [SHAPE_SCALAR] = "scalar",
    [SHAPE_VECTOR] = "vector",
    [SHAPE_TENSOR] = "tensor",
    [SHAPE_UNRANKED_TENSOR] = "tensor",
    [SHAPE_MEMREF] = "memref",
    [SHAPE_UNRANKED_MEMREF] = "memref",
    [SHAPE_MATRIX] = "matrix",
    [SHAPE_STRUCT] = "struct",
    [SHAPE_COOPERATIVE_MATRIX] = "cooperative-matrix",
    [SHAPE_COOPERATIVE_MATRIX_NV] = "cooperative-matrix-nv",
    [SHAPE_COOPERATIVE_VECTOR] = "cooperative-vector",
};

bool type_is_shape_name(Str name) {
  return str_is(name, "scalable") || str_index(name, shape_names, COUNT_OF(shape_names)) >= 0;
}

const char *type_shape_name(Type type) {
  if (type_is_aggregate(type))
    return "struct";
  return type.scalable ? "scalable" : shape_names[type.shape];
}

static const char *float_class(Type type) {
  if (type.format == FORMAT_F32 || type.format == FORMAT_F64)
    return "";
  if (type.width == 8 && type.format != FORMAT_F8E8M0FNU)
    return "f8";
  return type.width == 6 ? "f6" : type_format(type)->name;
}

const char *type_element_class(Type type) {
  if (type_is_float(type))
    return float_class(type);
  if (type.element == ELEMENT_INDEX)
    return "index";
  if (type.element == ELEMENT_OPAQUE)
    return "opaque";
  if (type_is_int(type) && type.width == 0)
    return "i0";
  if (type.width > 64)
    return "wide";
  // Where a type has a signedness, its users read its literals by that and by their words.
  static const char *const classes[][3] = {{"narrow", "", "64-bit"},
                                           {"narrow-signed", "signed", "64-bit-signed"}};
  if (type.signedness == SIGNLESS)
    return "";
  return classes[type.signedness == SIGNED][(type.width >= 32) + (type.width > 32)];
}
