// The binary reader: types and constants.
#include "dialects/spirv/needs.h"
#include "dialects/spirv/reader.h"
#include "dialects/spirv/rules.h"
#include "dialects/spirv/types.h"

enum { OPCODE_CONSTANT_REPLICATE = 4461, MAX_CONSTANT_LANES = 256, MAX_EXTENT = 1 << 15 };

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
  if (part->kind == ID_TYPE && part->type.element == ELEMENT_OPAQUE) {
    make_foreign(reader, id);
    return NULL;
  }
  Shape shape = id->definition.opcode == SpvOpTypeMatrix ? SHAPE_VECTOR : SHAPE_SCALAR;
  if (part->kind == ID_TYPE && part->type.shape == shape)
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

static void read_struct_type(Reader *reader, Id *id) {
  Instruction instruction = id->definition;
  size_t count = instruction.count - 2;
  bool even = count <= NODE_MAX_OPERANDS && reader_names(reader, instruction, 2, ID_TYPE);
  for (size_t i = 1; even && i < count; i++)
    even = instruction.words[2 + i] == instruction.words[2];
  const Id *member = even ? reader_id(reader, instruction, 2) : NULL;
  if (member && spirv_is_plain(member->type))
    id->type = spirv_composite(SHAPE_STRUCT, member->type, count);
  else
    make_opaque(reader, id);
  id->foreign = member && member->foreign;
}

static bool read_type(Reader *reader, Instruction instruction) {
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

static void check_later(Reader *reader, Id *id) {
  id->next_to_check = reader->to_check;
  reader->to_check = id;
}

static void blame(Reader *reader, Id *id, const char *rule, const char *message) {
  if (!id->fault)
    id->fault = reader_fault(reader, id->definition, rule, "%s", message);
}

static void read_literal(Reader *reader, Id *id, Constant *constant) {
  Instruction instruction = id->definition;
  Type type = id->type;
  if (!type_is_scalar(type) || type.element == ELEMENT_BOOL ||
      instruction.count != 4U + (type.width == 64)) {
    blame(reader, id, "constant-type", "a literal must have a numerical scalar type and its size");
    return;
  }
  uint64_t bits = instruction.words[3];
  bits |= type.width == 64 ? (uint64_t)instruction.words[4] << 32 : 0;
  constant->bits[0] = bits & int_mask(type.width);
  uint64_t filled =
      type.signedness == SIGNED ? (uint64_t)int_signed(bits, type.width) : constant->bits[0];
  if ((uint32_t)filled != (uint32_t)bits)
    blame(reader, id, "literal-high-bits",
          "a narrow literal's high bits must be 0, or for a signed type copies of its sign");
}

static void copy_part(Id *id, Constant *constant, size_t index, const Id *part) {
  size_t lanes = type_lanes(part->type, 1);
  for (size_t lane = 0; lane < lanes; lane++) {
    constant->bits[index * lanes + lane] = *constant_lane(part->constant, lane);
    constant->states[index * lanes + lane] = (uint8_t)constant_state(part->constant, lane);
  }
  id->spelling |= part->spelling ? SPIRV_NULL_PARTS : 0;
  id->fault = id->fault ? id->fault : part->fault;
}

// NULL if a constituent's value is not known.
static Constant *read_composite(Reader *reader, Id *id) {
  Instruction instruction = id->definition;
  size_t count = instruction.count - 3;
  Type part_type = spirv_part(id->type);
  bool replicates = instruction.opcode == OPCODE_CONSTANT_REPLICATE;
  if (count * type_lanes(part_type, 1) > MAX_CONSTANT_LANES)
    return NULL;
  Constant *constant = constant_new(reader->arena, id->type, count * type_lanes(part_type, 1));
  if (type_is_scalar(id->type) || count != (replicates ? 1 : spirv_part_count(id->type)))
    blame(reader, id, "constituent-count", "the constituents must fill a composite constant");
  for (size_t i = 0; i < count; i++) {
    const Id *part = reader_id(reader, instruction, 3 + i);
    if (!part || part->kind == ID_FREE)
      blame(reader, id, "constant-order", "a constituent must be defined before its composite");
    else if (part->kind == ID_TYPE || !type_equal(part->type, part_type))
      blame(reader, id, "constituent-type", "a constituent must have the type of its place");
    else if (part->kind != ID_CONSTANT || !part->constant)
      return NULL;
    else
      copy_part(id, constant, i, part);
  }
  // A Constant has one lane, or all of them.
  return constant->lanes == 1 || !replicates || spirv_is_plain(id->type) ? constant : NULL;
}

static Constant *read_value(Reader *reader, Id *id) {
  unsigned opcode = id->definition.opcode;
  if (opcode == SpvOpConstantComposite || opcode == OPCODE_CONSTANT_REPLICATE)
    return read_composite(reader, id);
  Constant *constant = constant_new(reader->arena, id->type, 1);
  if (opcode == SpvOpConstant || opcode == SpvOpSpecConstant) {
    read_literal(reader, id, constant);
  } else if (opcode == SpvOpConstantNull) {
    id->spelling = SPIRV_NULL_WHOLE;
  } else if (opcode == SpvOpUndef) {
    constant->states[0] = LANE_UNDEF;
  } else {
    constant->bits[0] = opcode == SpvOpConstantTrue || opcode == SpvOpSpecConstantTrue;
    if (!type_equal(id->type, type_bool()))
      blame(reader, id, "constant-type", "true and false must have the Boolean type");
  }
  return constant;
}

static bool read_constant(Reader *reader, Instruction instruction, bool specialised) {
  Id *id = reader_define_value(reader, instruction, ID_CONSTANT);
  if (!id)
    return false;
  // Without a SpecId, nothing can give it another value than its default.
  if (specialised && id->spelling && id->type.element != ELEMENT_OPAQUE)
    id->kind = ID_SPEC_INPUT;
  else
    id->spelling = 0;
  if (id->type.element != ELEMENT_OPAQUE)
    id->constant = read_value(reader, id);
  if (id->fault)
    check_later(reader, id);
  return !reader->chunk->error;
}

// Of an instruction that we do not know, the operands tell whether it defines a value or a type.
static bool read_other(Reader *reader, Instruction instruction) {
  if (reader_names(reader, instruction, 1, ID_TYPE) &&
      reader_names(reader, instruction, 2, ID_FREE))
    return reader_define_value(reader, instruction, ID_GLOBAL);
  if (instruction.opcode == SpvOpDecorateString || instruction.opcode == SpvOpMemberDecorateString)
    return true;
  bool is_type = instruction.opcode == SpvOpTypePipeStorage ||
                 instruction.opcode == SpvOpTypeNamedBarrier || instruction.opcode > SpvOpPtrDiff;
  return !is_type || !reader_names(reader, instruction, 1, ID_FREE) ||
         read_type(reader, instruction);
}

bool read_global(Reader *reader, Instruction instruction) {
  unsigned opcode = instruction.opcode;
  if (opcode >= SpvOpTypeVoid && opcode < SpvOpTypeForwardPointer)
    return read_type(reader, instruction);
  if (opcode >= SpvOpSpecConstantTrue && opcode <= SpvOpSpecConstant)
    return read_constant(reader, instruction, true);
  if (opcode == SpvOpUndef || opcode == OPCODE_CONSTANT_REPLICATE ||
      (opcode >= SpvOpConstantTrue && opcode <= SpvOpConstantNull))
    return read_constant(reader, instruction, false);
  if (opcode != SpvOpSpecConstantComposite && opcode != SpvOpSpecConstantOp)
    return read_other(reader, instruction);
  Id *id = reader_define_value(reader, instruction, ID_SPEC_OP);
  if (id)
    check_later(reader, id);
  return id && reader_expect(reader, instruction, opcode == SpvOpSpecConstantOp ? 4 : 3);
}
