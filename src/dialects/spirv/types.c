#include "dialects/spirv/types.h"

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

size_t spirv_part_count(Type type) {
  return spirv_is_cooperative_matrix(type) ? 1 : (size_t)type.dims[0];
}

void spirv_print_type(Text *out, Type type) {
  if (type_is_scalar(type)) {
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
