// The binary writer: types, constants and the decorations of an interface.
#include "base/hash.h"
#include "dialects/spirv/writer.h"

enum {
  FIRST_TABLE_SIZE = 256,
  SLOT_BYTES = 32, // as the widest vector, so a multiple of every alignment
};

// A type has its result first, and a constant after its type.
static size_t result_word(const uint32_t *words) {
  unsigned opcode = words[0] & SpvOpCodeMask;
  return opcode == SpvOpUndef || (opcode >= SpvOpConstantTrue && opcode <= SpvOpConstantNull) ? 2
                                                                                              : 1;
}

// The slot of the global that is like this instruction but for its result, or else a free one.
static uint32_t *find_known(const Writer *writer, const uint32_t *words) {
  size_t count = words[0] >> SpvWordCountShift;
  size_t result = result_word(words);
  uint64_t hash = 0;
  for (size_t i = 0; i < count; i++)
    hash = (hash + (i == result ? 0 : words[i])) * 0x100000001B3U;
  for (size_t slot = hash_mix(hash, 0);; slot++) {
    uint32_t *known = &writer->known[slot & (writer->known_size - 1)];
    if (!*known)
      return known;
    const uint32_t *other = writer->globals.words + *known - 1;
    size_t i = 0;
    while (i < count && (i == result || other[i] == words[i]))
      i++;
    if (i == count)
      return known;
  }
}

static void grow_known(Writer *writer) {
  const uint32_t *old = writer->known;
  size_t old_size = writer->known_size;
  writer->known_size = old_size ? 4 * old_size : FIRST_TABLE_SIZE;
  writer->known = ARENA_NEW(&writer->arena, uint32_t, writer->known_size);
  for (size_t i = 0; i < old_size; i++)
    if (old[i])
      *find_known(writer, writer->globals.words + old[i] - 1) = old[i];
}

uint32_t writer_declare(Writer *writer, unsigned opcode, Words operands) {
  if (2 * writer->known_count >= writer->known_size)
    grow_known(writer);
  Section *globals = &writer->globals;
  size_t start = globals->count;
  writer_emit(writer, globals, opcode, operands);
  size_t result = result_word(globals->words + start);
  uint32_t *known = find_known(writer, globals->words + start);
  if (*known) {
    globals->count = start;
    return globals->words[*known - 1 + result];
  }
  *known = (uint32_t)start + 1;
  writer->known_count++;
  return globals->words[start + result] = writer_new_id(writer);
}

static uint32_t write_scalar_type(Writer *writer, Type type) {
  if (type.element == ELEMENT_BOOL)
    return writer_declare(writer, SpvOpTypeBool, WORDS(0));
  if (type_is_float(type))
    return writer_declare(writer, SpvOpTypeFloat, WORDS(0, type.width));
  return writer_declare(writer, SpvOpTypeInt, WORDS(0, type.width, type.signedness == SIGNED));
}

static uint32_t write_struct_type(Writer *writer, Type type, uint32_t member) {
  uint32_t words[1 + NODE_MAX_OPERANDS] = {0};
  size_t count = spirv_part_count(type);
  for (size_t i = 1; i <= count; i++)
    words[i] = member;
  if (type.text)
    words[count] = write_type(writer, spirv_vector(type, type.rank == 1 ? 2 : 1));
  return writer_declare(writer, SpvOpTypeStruct, (Words){words, 1 + count});
}

static uint32_t write_cooperative_type(Writer *writer, Type type, uint32_t component) {
  static const unsigned opcodes[] = {OPCODE_TYPE_MATRIX_KHR, SpvOpTypeCooperativeMatrixNV,
                                     OPCODE_TYPE_VECTOR_NV};
  uint32_t words[2 + TYPE_MAX_RANK] = {0, component};
  uint32_t extent_type = write_scalar_type(writer, spirv_uint(32));
  for (size_t i = 0; i < type.rank; i++)
    words[2 + i] = writer_declare(writer, SpvOpConstant,
                                  WORDS(extent_type, 0, (uint32_t)type.dims[i] - (i == DIM_USE)));
  return writer_declare(writer, opcodes[type.shape - SHAPE_COOPERATIVE_MATRIX],
                        (Words){words, 2U + type.rank});
}

static uint32_t write_aggregate_type(Writer *writer, Type type) {
  uint32_t words[MAX_WORDS] = {0};
  size_t count = spirv_is_array(type) ? 1 : type.members->count;
  for (size_t i = 0; i < count; i++)
    words[1 + i] = write_type(writer, type_member(type, i));
  if (!spirv_is_array(type) || type.members->is_runtime)
    return writer_declare(writer, spirv_is_array(type) ? SpvOpTypeRuntimeArray : SpvOpTypeStruct,
                          (Words){words, 1 + count});
  words[2] = writer_declare(
      writer, SpvOpConstant,
      WORDS(write_scalar_type(writer, spirv_uint(32)), 0, (uint32_t)type.members->count));
  return writer_declare(writer, SpvOpTypeArray, (Words){words, 3});
}

uint32_t write_type(Writer *writer, Type type) {
  if (type_is_void(type))
    return writer_declare(writer, SpvOpTypeVoid, WORDS(0));
  if (type_is_aggregate(type))
    return write_aggregate_type(writer, type);
  if (type_is_scalar(type))
    return write_scalar_type(writer, type);
  uint32_t part = write_type(writer, spirv_part(type));
  if (type.shape == SHAPE_STRUCT)
    return write_struct_type(writer, type, part);
  if (spirv_is_cooperative(type))
    return write_cooperative_type(writer, type, part);
  return writer_declare(writer, spirv_is_vector(type) ? SpvOpTypeVector : SpvOpTypeMatrix,
                        WORDS(0, part, (uint32_t)type.dims[0]));
}

uint32_t write_type_of(Writer *writer, const Node *node) {
  if (!node->pointee)
    return write_type(writer, node->type);
  return writer_declare(writer, SpvOpTypePointer,
                        WORDS(0, spirv_storage(node->type), write_type(writer, *node->pointee)));
}

// The opcode and the operands of a scalar constant; a specialisation constant's opcode is as far
// from that as OpSpecConstant is from OpConstant.
static unsigned spell_scalar(Type type, uint64_t bits, uint32_t words[4], size_t *count) {
  if (type.element == ELEMENT_BOOL) {
    *count = 2;
    return bits ? SpvOpConstantTrue : SpvOpConstantFalse;
  }
  words[2] = (uint32_t)(type.signedness == SIGNED ? (uint64_t)int_signed(bits, type.width) : bits);
  words[3] = (uint32_t)(bits >> 32);
  *count = type.width == 64 ? 4 : 3;
  return SpvOpConstant;
}

uint32_t write_constant(Writer *writer, Type type, const Constant *constant, size_t first,
                        bool null, bool null_parts) {
  uint32_t words[MAX_WORDS];
  words[0] = write_type(writer, type);
  words[1] = 0;
  bool zero = true;
  bool undefined = true;
  for (size_t lane = first; lane < first + MIN(type_lanes(type, 1), constant->lanes); lane++) {
    zero &= !constant_state(constant, lane) && *constant_lane(constant, lane) == 0;
    undefined &= constant_state(constant, lane) != 0;
  }
  if (undefined || (zero && null))
    return writer_declare(writer, undefined ? SpvOpUndef : SpvOpConstantNull, (Words){words, 2});
  size_t count = spirv_part_count(type);
  if (type_is_scalar(type)) {
    unsigned opcode = spell_scalar(type, *constant_lane(constant, first), words, &count);
    return writer_declare(writer, opcode, (Words){words, count});
  }
  count = MIN(count, (size_t)MAX_WORDS - 2);
  for (size_t i = 0; i < count; i++)
    words[2 + i] = i > 0 && constant->lanes == 1 && !type.members
                       ? words[2]
                       : write_constant(writer, spirv_member(type, i), constant,
                                        first + spirv_member_lane(type, i), null_parts, null_parts);
  return writer_declare(writer, SpvOpConstantComposite, (Words){words, 2 + count});
}

// Only a scalar has a SpecId, so a composite's parts get one each, outside the function's own.
uint32_t write_spec_input(Writer *writer, Type type, const Constant *hint, uint32_t spec_id) {
  uint32_t words[MAX_WORDS];
  size_t count = 2 + MIN(spirv_part_count(type), (size_t)MAX_WORDS - 2);
  unsigned opcode = SpvOpSpecConstantComposite;
  words[0] = write_type(writer, type);
  for (size_t i = 2; i < count; i++)
    words[i] =
        write_spec_input(writer, spirv_member(type, i - 2), NULL, UINT16_MAX + writer->bound);
  words[1] = writer_new_id(writer);
  if (type_is_scalar(type)) {
    opcode = spell_scalar(type, hint ? hint->bits[0] : 0, words, &count) + SpvOpSpecConstant -
             SpvOpConstant;
    writer_emit(writer, &writer->decorations, SpvOpDecorate,
                WORDS(words[1], SpvDecorationSpecId, spec_id));
  }
  writer_emit(writer, &writer->globals, opcode, (Words){words, count});
  return words[1];
}

// Whether the type is yet to get this decoration.
static bool lacks(Writer *writer, uint32_t type, uint32_t decoration) {
  const uint32_t key[] = {type, decoration};
  Str bytes = {arena_copy(&writer->arena, key, sizeof key), sizeof key};
  return (*map_slot(&writer->decorated, bytes))++ == 0;
}

// Gives a buffer's type a layout that all rules allow, and returns its size.
static uint32_t lay_out(Writer *writer, Type type) {
  if (!type.members && type.shape != SHAPE_STRUCT)
    return SLOT_BYTES * (spirv_is_matrix(type) ? (uint32_t)type.dims[0] : 1);
  Section *section = &writer->decorations;
  uint32_t id = write_type(writer, type);
  bool decorates = lacks(writer, id, SpvDecorationOffset);
  if (spirv_is_array(type)) {
    uint32_t stride = lay_out(writer, type_member(type, 0));
    if (decorates)
      writer_emit(writer, section, SpvOpDecorate, WORDS(id, SpvDecorationArrayStride, stride));
    return stride * (uint32_t)spirv_part_count(type);
  }
  uint32_t size = 0;
  for (uint32_t i = 0; i < spirv_part_count(type); i++) {
    Type member = spirv_member(type, i);
    if (decorates)
      writer_emit(writer, section, SpvOpMemberDecorate, WORDS(id, i, SpvDecorationOffset, size));
    size += lay_out(writer, member);
    while (spirv_is_array(member))
      member = type_member(member, 0);
    if (!decorates || !spirv_is_matrix(member))
      continue;
    writer_emit(writer, section, SpvOpMemberDecorate, WORDS(id, i, SpvDecorationColMajor));
    writer_emit(writer, section, SpvOpMemberDecorate,
                WORDS(id, i, SpvDecorationMatrixStride, SLOT_BYTES));
  }
  return size;
}

void write_interface(Writer *writer, const Node *variable, uint32_t id, uint32_t key) {
  Section *section = &writer->decorations;
  uint32_t place = key - 1;
  if (!spirv_is_buffer(spirv_storage(variable->type))) {
    writer_emit(writer, section, SpvOpDecorate,
                place < SPIRV_BUILT_IN_KEYS
                    ? WORDS(id, SpvDecorationLocation, place)
                    : WORDS(id, SpvDecorationBuiltIn, place - SPIRV_BUILT_IN_KEYS));
    return;
  }
  uint32_t block = write_type(writer, *variable->pointee);
  if (lacks(writer, block, SpvDecorationBlock))
    writer_emit(writer, section, SpvOpDecorate, WORDS(block, SpvDecorationBlock));
  lay_out(writer, *variable->pointee);
  if (spirv_storage(variable->type) == SpvStorageClassPushConstant && place == 0)
    return;
  writer_emit(writer, section, SpvOpDecorate, WORDS(id, SpvDecorationDescriptorSet, 0));
  writer_emit(writer, section, SpvOpDecorate, WORDS(id, SpvDecorationBinding, place));
}
