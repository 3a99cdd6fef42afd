// The binary reader: types.
#include "dialects/spirv/interface.h"
#include "dialects/spirv/reader.h"
#include "dialects/spirv/rules.h"

enum { MAX_EXTENT = 1 << 15, MAX_MEMBERS = 250, MAX_DEPTH = 32 };

static void make_opaque(Reader *reader, Id *id) {
  id->type =
      (Type){.element = ELEMENT_OPAQUE, .text = arena_printf(reader->arena, "%%%u", id->number)};
}

// A type that an extension adds, or that depends on a specialisation constant.
static bool make_foreign(Reader *reader, Id *id) {
  make_opaque(reader, id);
  id->foreign = true;
  return true;
}

static bool read_scalar_type(Reader *reader, Id *id) {
  Instruction instruction = id->definition;
  bool is_int = instruction.opcode == SpvOpTypeInt;
  if (!reader_expect(reader, instruction, 3 + is_int))
    return false;
  uint32_t width = instruction.words[2];
  if (width != 16 && width != 32 && width != 64 && !(is_int && width == 8))
    return make_foreign(reader, id);
  if (is_int) {
    id->type = spirv_uint(width);
    id->type.signedness = instruction.words[3] ? SIGNED : UNSIGNED;
    return true;
  }
  static const FloatFormatId formats[] = {FORMAT_F16, FORMAT_F32, FORMAT_F64};
  id->type = type_float(formats[width / 32]);
  return instruction.count == 3 || make_foreign(reader, id); // it names an encoding
}

// The part's type, or NULL if there is nothing more to do.
static const Id *read_part(Reader *reader, Id *id, size_t words) {
  const Id *part = reader_id(reader, id->definition, 2);
  if (!part || !reader_expect(reader, id->definition, words))
    return NULL;
  if (part->kind == ID_TYPE && (part->type.element == ELEMENT_OPAQUE || part->pointee)) {
    make_foreign(reader, id);
    return NULL;
  }
  Shape shape = id->definition.opcode == SpvOpTypeMatrix ? SHAPE_VECTOR : SHAPE_SCALAR;
  if (part->kind == ID_TYPE && part->type.shape == shape && type_is_plain(part->type))
    return part;
  reader_fail(reader, id->definition, "part-of-type", "the id %u must be a %s type", part->number,
              shape == SHAPE_VECTOR ? "vector" : "scalar");
  return NULL;
}

static void read_counted_type(Reader *reader, Id *id) {
  const Id *part = read_part(reader, id, 4);
  if (!part)
    return;
  uint32_t count = MIN(id->definition.words[3], (uint32_t)MAX_EXTENT);
  id->type = type_is_scalar(part->type) ? type_vector(part->type, count, false)
                                        : spirv_composite(SHAPE_MATRIX, part->type, count);
}

static void read_cooperative_type(Reader *reader, Id *id, Shape shape, size_t rank) {
  const Id *part = read_part(reader, id, 3 + rank);
  if (!part)
    return;
  Type outline = {.shape = (uint8_t)shape, .rank = (uint8_t)rank};
  for (size_t i = 0; i < rank; i++) {
    const Id *extent = reader_id(reader, id->definition, 3 + i);
    if (!extent || !extent->constant || extent->kind != ID_CONSTANT ||
        extent->constant->bits[0] > MAX_EXTENT) {
      make_foreign(reader, id);
      return;
    }
    outline.dims[i] = (int32_t)extent->constant->bits[0] + (i == DIM_USE);
  }
  id->type = type_shaped_like(part->type, outline);
}

static void refuse(Reader *reader, Id *id, const char *obstacle) {
  make_opaque(reader, id);
  id->obstacle = obstacle;
}

// The type that a word names, if a variable can hold it. If not, `id` becomes opaque.
static const Id *read_held(Reader *reader, Id *id, size_t word) {
  const Id *held = reader_names(reader, id->definition, word, ID_TYPE)
                       ? reader_id(reader, id->definition, word)
                       : NULL;
  if (!held || held->type.element == ELEMENT_OPAQUE || held->pointee ||
      spirv_is_cooperative(held->type)) {
    refuse(reader, id,
           held && held->obstacle ? held->obstacle
                                  : "pointers and cooperative types "
                                    "within variables and structs are not evaluated");
    id->foreign = held && held->foreign && id->definition.opcode != SpvOpTypePointer;
    return NULL;
  }
  id->depth = MAX(id->depth, held->depth + 1);
  return held;
}

static void limit_size(Reader *reader, Id *id) {
  if (id->depth > MAX_DEPTH || type_lanes(id->type, 1) > MAX_EXTENT ||
      (spirv_is_struct(id->type) && spirv_part_count(id->type) > MAX_MEMBERS))
    refuse(reader, id, "a type is past the limit of 32768 components, 250 members or 32 levels");
}

static void read_struct_type(Reader *reader, Id *id) {
  size_t count = id->definition.count - 2;
  Type *members = ARENA_NEW(reader->scratch, Type, count);
  for (size_t i = 0; i < count; i++) {
    const Id *member = read_held(reader, id, 2 + i);
    if (!member)
      return;
    members[i] = member->type;
  }
  if (count == 0) {
    refuse(reader, id, "an empty struct is not evaluated");
    return;
  }
  id->type = spirv_struct(reader->arena, members, count);
  limit_size(reader, id);
}

static void read_array_type(Reader *reader, Id *id) {
  const Id *element = read_held(reader, id, 2);
  bool is_runtime = id->definition.opcode == SpvOpTypeRuntimeArray;
  const Id *length = is_runtime ? NULL : reader_id(reader, id->definition, 3);
  if (!element)
    return;
  if (!is_runtime &&
      !(length && length->kind == ID_CONSTANT && length->constant && length->constant->bits[0])) {
    refuse(reader, id, "an array whose length is specialised is not evaluated");
    return;
  }
  id->type = spirv_array(reader->arena, element->type,
                         is_runtime ? 0 : MIN(length->constant->bits[0], (uint64_t)MAX_EXTENT + 1));
  limit_size(reader, id);
}

static void read_pointer_type(Reader *reader, Id *id) {
  const Id *held = reader_expect(reader, id->definition, 4) ? read_held(reader, id, 3) : NULL;
  if (!held)
    return;
  uint32_t storage = id->definition.words[2];
  if (!spirv_is_interface(storage) && storage != SpvStorageClassFunction &&
      storage != SpvStorageClassPrivate && storage != SpvStorageClassWorkgroup) {
    refuse(reader, id, arena_printf(reader->arena, "storage class %u is not evaluated", storage));
    return;
  }
  bool is_writable = storage == SpvStorageClassUniform && held->is_buffer_block;
  id->type = spirv_pointer(is_writable ? SpvStorageClassStorageBuffer : storage);
  id->pointee = arena_copy(reader->arena, &held->type, sizeof held->type);
  id->place = held->place;
}

bool read_type(Reader *reader, Instruction instruction) {
  Id *id = reader_define(reader, instruction, 1, ID_TYPE);
  if (!id)
    return false;
  switch (instruction.opcode) {
  case SpvOpTypeBool:
    id->type = type_bool();
    break;
  case SpvOpTypeInt:
  case SpvOpTypeFloat:
    read_scalar_type(reader, id);
    break;
  case SpvOpTypeVector:
  case SpvOpTypeMatrix:
    read_counted_type(reader, id);
    break;
  case SpvOpTypeStruct:
    read_struct_type(reader, id);
    break;
  case SpvOpTypeArray:
  case SpvOpTypeRuntimeArray:
    read_array_type(reader, id);
    break;
  case SpvOpTypePointer:
    read_pointer_type(reader, id);
    break;
  case SpvOpTypeImage:
  case SpvOpTypeSampler:
  case SpvOpTypeSampledImage:
    refuse(reader, id, "images and samplers are not evaluated");
    break;
  case OPCODE_TYPE_MATRIX_KHR:
    read_cooperative_type(reader, id, SHAPE_COOPERATIVE_MATRIX, 4);
    break;
  case SpvOpTypeCooperativeMatrixNV:
    read_cooperative_type(reader, id, SHAPE_COOPERATIVE_MATRIX_NV, 3);
    break;
  case OPCODE_TYPE_VECTOR_NV:
    read_cooperative_type(reader, id, SHAPE_COOPERATIVE_VECTOR, 1);
    break;
  case SpvOpTypeFunction:
    id->type.element = ELEMENT_OPAQUE;
    break;
  default:
    make_opaque(reader, id);
    id->foreign = instruction.opcode > SpvOpTypeForwardPointer;
  }
  Error error;
  Function kind = {.attributes = reader_attributes(reader)};
  if (reader->chunk->error || reader->chunk->unverified ||
      spirv_verify_type(&kind, id->type, &error))
    return !reader->chunk->error;
  return reader_fail(reader, instruction, error.rule, "%s", error.message);
}
