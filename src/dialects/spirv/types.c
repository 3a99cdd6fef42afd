#include "dialects/spirv/types.h"

#include "ir/function.h"

const char spirv_uneven[] = "uneven";

Type spirv_vector(Type element, size_t lanes) {
  return lanes == 1 ? type_element(element) : type_vector(element, (unsigned)lanes, false);
}

Type spirv_composite(Shape shape, Type part, size_t count) {
  Type outline = {.shape = (uint8_t)shape,
                  .rank = (uint8_t)(part.rank + 1),
                  .dims = {(int32_t)count, part.dims[0]}};
  return type_shaped_like(part, outline);
}

Type spirv_part(Type type) {
  bool nested = (type.shape == SHAPE_MATRIX || type.shape == SHAPE_STRUCT) && type.rank == 2;
  return spirv_vector(type, nested ? (size_t)type.dims[1] : 1);
}

Type spirv_member(Type type, size_t index) {
  return type.members ? type_member(type, index) : spirv_part(type);
}

size_t spirv_member_lane(Type type, size_t index) {
  return type.members ? type_member_lane(type, index) : index * type_lanes(spirv_part(type), 1);
}

size_t spirv_part_count(Type type) {
  if (type.members)
    return type.members->count;
  return spirv_is_cooperative_matrix(type) ? 1 : (size_t)type.dims[0];
}

size_t spirv_size(Type type) {
  return type.members ? type.members->size : type_lanes(type, 1) * ((type.width + 7U) / 8);
}

size_t spirv_member_offset(Type type, size_t index) {
  return type.members ? type_member_offset(type, index) : index * spirv_size(spirv_part(type));
}

Type spirv_struct(Arena *arena, const Type *members, size_t count) {
  bool even = count <= NODE_MAX_OPERANDS && spirv_is_plain(members[0]);
  size_t *offsets = ARENA_NEW(arena, size_t, count + 1);
  for (size_t i = 0; i < count; i++) {
    even &= type_equal(members[i], members[0]);
    offsets[i + 1] = offsets[i] + spirv_size(members[i]);
  }
  if (even)
    return spirv_composite(SHAPE_STRUCT, members[0], count);
  Members list = {count, .types = arena_copy(arena, members, count * sizeof *members),
                  .offsets = offsets, .size = offsets[count]};
  return type_aggregate(arena_copy(arena, &list, sizeof list));
}

Type spirv_array(Arena *arena, Type element, size_t count) {
  Members members =
      *type_array(arena, element, count ? count : SPIRV_RUNTIME_ELEMENTS, spirv_size(element))
           .members;
  members.is_runtime = count == 0;
  return type_aggregate(arena_copy(arena, &members, sizeof members));
}

static Type member_contents(Arena *arena, Type type) {
  if (!spirv_is_array(type) || type.members->count <= NODE_MAX_OPERANDS ||
      !type_is_plain(type_member(type, 0)))
    return spirv_contents(arena, type);
  Type run = {.shape = SHAPE_TENSOR, .rank = 1, .dims = {type.dims[0]}};
  return type_shaped_like(type_member(type, 0), run);
}

Type spirv_contents(Arena *arena, Type type) {
  if (!type.members)
    return type;
  Members members = *type.members;
  size_t count = members.is_array ? 1 : members.count;
  Type *types = ARENA_NEW(arena, Type, count);
  for (size_t i = 0; i < count; i++)
    types[i] = member_contents(arena, members.types[i]);
  members.types = types;
  return type_aggregate(arena_copy(arena, &members, sizeof members));
}

Type spirv_pointer(unsigned storage) {
  Type pointer = type_memory();
  pointer.format = (uint8_t)storage;
  return pointer;
}

static void print_aggregate(Text *out, Type type) {
  if (spirv_is_array(type))
    text_printf(out, "array<%zu x ", type.members->count);
  else
    text_add(out, "struct<");
  for (size_t i = 0; i < (spirv_is_array(type) ? 1 : type.members->count); i++) {
    text_add(out, i ? ", " : "");
    spirv_print_type(out, type_member(type, i));
  }
  text_add_char(out, '>');
}

void spirv_print_type(Text *out, Type type) {
  if (type.members) {
    print_aggregate(out, type);
    return;
  }
  if (type_is_scalar(type) || type_is_pointer(type)) {
    type_print_element(out, type);
    return;
  }
  text_printf(out, "%s<", type_shape_name(type));
  if (spirv_is_cooperative_matrix(type))
    text_printf(out, "%d x %d x ", type.dims[DIM_ROWS], type.dims[DIM_COLUMNS]);
  else
    text_printf(out, "%d x ", type.dims[0]);
  spirv_print_type(out, spirv_part(type));
  text_add_char(out, '>');
}
