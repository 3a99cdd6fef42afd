// The binary reader: constants and variables.
#include "dialects/spirv/interface.h"
#include "dialects/spirv/reader.h"
#include "dialects/spirv/types.h"

enum { OPCODE_CONSTANT_REPLICATE = 4461, MAX_CONSTANT_LANES = 256 };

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
  size_t first = spirv_member_lane(id->type, index);
  for (size_t lane = 0; lane < type_lanes(part->type, 1); lane++) {
    constant->bits[first + lane] = *constant_lane(part->constant, lane);
    constant->states[first + lane] = (uint8_t)constant_state(part->constant, lane);
  }
  id->spelling |= part->spelling ? SPIRV_NULL_PARTS : 0;
  id->fault = id->fault ? id->fault : part->fault;
}

// NULL if a constituent's value is not known.
static Constant *read_composite(Reader *reader, Id *id) {
  Instruction instruction = id->definition;
  size_t count = instruction.count - 3;
  bool replicates = instruction.opcode == OPCODE_CONSTANT_REPLICATE;
  if (type_is_scalar(id->type) || count != (replicates ? 1 : spirv_part_count(id->type))) {
    blame(reader, id, "constituent-count", "the constituents must fill a composite constant");
    return constant_new(reader->arena, id->type, 1);
  }
  size_t lanes = spirv_member_lane(id->type, count);
  if (lanes > MAX_CONSTANT_LANES)
    return NULL;
  Constant *constant = constant_new(reader->arena, id->type, lanes);
  for (size_t i = 0; i < count; i++) {
    const Id *part = reader_id(reader, instruction, 3 + i);
    if (!part || part->kind == ID_FREE)
      blame(reader, id, "constant-order", "a constituent must be defined before its composite");
    else if (part->kind == ID_TYPE || !type_equal(part->type, spirv_member(id->type, i)))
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
  if (id->pointee) {
    id->kind = ID_GLOBAL;
    return true;
  }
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

static bool read_variable(Reader *reader, Instruction instruction) {
  Id *id = reader_define_value(reader, instruction, ID_VARIABLE);
  if (id && id->pointee && !id->place)
    id->place = reader_id(reader, instruction, 1)->place;
  return id && reader_expect(reader, instruction, 4);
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
  if (opcode == SpvOpVariable)
    return read_variable(reader, instruction);
  if (opcode != SpvOpSpecConstantComposite && opcode != SpvOpSpecConstantOp)
    return read_other(reader, instruction);
  Id *id = reader_define_value(reader, instruction, ID_SPEC_OP);
  if (id)
    check_later(reader, id);
  return id && reader_expect(reader, instruction, opcode == SpvOpSpecConstantOp ? 4 : 3);
}
