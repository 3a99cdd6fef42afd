// The binary writer. Each section grows apart, and they are joined at the end, when all that the
// module must declare is known. Invalid functions are written as they are.
#include "base/hash.h"
#include "dialects/spirv/needs.h"
#include "dialects/spirv/numbering.h"
#include "dialects/spirv/ops.h"
#include "dialects/spirv/specialise.h"
#include "dialects/spirv/types.h"

enum { MAX_WORDS = 4 + 256, FIRST_TABLE_SIZE = 256, GLSL_ID = 1 };

typedef struct {
  uint32_t *words;
  size_t count, capacity;
} Section;

typedef struct {
  Arena arena;
  SpirvTarget target;
  Section head, names, decorations, globals, code;
  uint32_t bound;
  const uint32_t *numbers; // for each id in the order of making; if NULL, that order numbers them
  bool uses_glsl;
  // A hash table of the types and constants, as their places in `globals` plus one.
  uint32_t *known;
  size_t known_count, known_size;
} Writer;

static uint32_t new_id(Writer *writer) {
  return writer->numbers ? writer->numbers[writer->bound++] : writer->bound++;
}

// Adds an instruction, and returns the room for its operands.
static uint32_t *append(Writer *writer, Section *section, unsigned opcode, size_t operands) {
  if (section->count + operands + 1 > section->capacity) {
    section->capacity = 4 * (section->count + operands + 64);
    uint32_t *words = arena_alloc_dirty(&writer->arena, section->capacity * sizeof *words);
    if (section->count)
      memcpy(words, section->words, section->count * sizeof *words);
    section->words = words;
  }
  uint32_t *words = section->words + section->count;
  section->count += operands + 1;
  words[0] = (uint32_t)(operands + 1) << SpvWordCountShift | opcode;
  return words + 1;
}

// The operands of an instruction.
typedef struct {
  const uint32_t *words;
  size_t count;
} Words;

#define WORDS(...)                                                                                 \
  ((Words){(const uint32_t[]){__VA_ARGS__}, COUNT_OF(((const uint32_t[]){__VA_ARGS__}))})
#define NO_WORDS ((Words){(const uint32_t[]){0}, 0})

static void emit(Writer *writer, Section *section, unsigned opcode, Words operands) {
  memcpy(append(writer, section, opcode, operands.count), operands.words, operands.count * 4);
}

static void emit_string(Writer *writer, Section *section, unsigned opcode, Words before,
                        const char *string, Words after) {
  size_t size = MIN(strlen(string), (size_t)UINT16_MAX);
  size_t count = size / 4 + 1;
  uint32_t *words = append(writer, section, opcode, before.count + count + after.count);
  memcpy(words, before.words, before.count * 4);
  words += before.count;
  memset(words, 0, count * 4);
  for (size_t i = 0; i < size; i++)
    words[i / 4] |= (uint32_t)(unsigned char)string[i] << i % 4 * 8;
  memcpy(words + count, after.words, after.count * 4);
}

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

// The id of a type or a constant, which is declared once. Its result is 0 among the operands.
static uint32_t declare(Writer *writer, unsigned opcode, Words operands) {
  if (2 * writer->known_count >= writer->known_size)
    grow_known(writer);
  Section *globals = &writer->globals;
  size_t start = globals->count;
  emit(writer, globals, opcode, operands);
  size_t result = result_word(globals->words + start);
  uint32_t *known = find_known(writer, globals->words + start);
  if (*known) {
    globals->count = start;
    return globals->words[*known - 1 + result];
  }
  *known = (uint32_t)start + 1;
  writer->known_count++;
  return globals->words[start + result] = new_id(writer);
}

static uint32_t write_type(Writer *writer, Type type);

static uint32_t write_scalar_type(Writer *writer, Type type) {
  if (type.element == ELEMENT_BOOL)
    return declare(writer, SpvOpTypeBool, WORDS(0));
  if (type_is_float(type))
    return declare(writer, SpvOpTypeFloat, WORDS(0, type.width));
  return declare(writer, SpvOpTypeInt, WORDS(0, type.width, type.signedness == SIGNED));
}

static uint32_t write_struct_type(Writer *writer, Type type, uint32_t member) {
  uint32_t words[1 + NODE_MAX_OPERANDS] = {0};
  size_t count = spirv_part_count(type);
  for (size_t i = 1; i <= count; i++)
    words[i] = member;
  if (type.text)
    words[count] = write_type(writer, spirv_vector(type, type.rank == 1 ? 2 : 1));
  return declare(writer, SpvOpTypeStruct, (Words){words, 1 + count});
}

static uint32_t write_cooperative_type(Writer *writer, Type type, uint32_t component) {
  static const unsigned opcodes[] = {OPCODE_TYPE_MATRIX_KHR, SpvOpTypeCooperativeMatrixNV,
                                     OPCODE_TYPE_VECTOR_NV};
  uint32_t words[2 + TYPE_MAX_RANK] = {0, component};
  uint32_t extent_type = write_scalar_type(writer, spirv_uint(32));
  for (size_t i = 0; i < type.rank; i++)
    words[2 + i] = declare(writer, SpvOpConstant,
                           WORDS(extent_type, 0, (uint32_t)type.dims[i] - (i == DIM_USE)));
  return declare(writer, opcodes[type.shape - SHAPE_COOPERATIVE_MATRIX],
                 (Words){words, 2U + type.rank});
}

static uint32_t write_type(Writer *writer, Type type) {
  if (type_is_scalar(type))
    return write_scalar_type(writer, type);
  uint32_t part = write_type(writer, spirv_part(type));
  if (type.shape == SHAPE_STRUCT)
    return write_struct_type(writer, type, part);
  if (spirv_is_cooperative(type))
    return write_cooperative_type(writer, type, part);
  return declare(writer, spirv_is_vector(type) ? SpvOpTypeVector : SpvOpTypeMatrix,
                 WORDS(0, part, (uint32_t)type.dims[0]));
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

// The part of a constant that starts at a lane.
static uint32_t write_constant(Writer *writer, Type type, const Constant *constant, size_t first,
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
    return declare(writer, undefined ? SpvOpUndef : SpvOpConstantNull, (Words){words, 2});
  size_t count = spirv_part_count(type);
  if (type_is_scalar(type)) {
    unsigned opcode = spell_scalar(type, *constant_lane(constant, first), words, &count);
    return declare(writer, opcode, (Words){words, count});
  }
  Type part = spirv_part(type);
  count = MIN(count, (size_t)MAX_WORDS - 2);
  for (size_t i = 0; i < count; i++)
    words[2 + i] = i > 0 && constant->lanes == 1
                       ? words[2]
                       : write_constant(writer, part, constant, first + i * type_lanes(part, 1),
                                        null_parts, null_parts);
  return declare(writer, SpvOpConstantComposite, (Words){words, 2 + count});
}

// Only a scalar has a SpecId, so a composite's parts get one each, outside the function's own.
static uint32_t write_spec_input(Writer *writer, Type type, const Constant *hint,
                                 uint32_t spec_id) {
  uint32_t words[MAX_WORDS];
  size_t count = 2 + MIN(spirv_part_count(type), (size_t)MAX_WORDS - 2);
  unsigned opcode = SpvOpSpecConstantComposite;
  words[0] = write_type(writer, type);
  for (size_t i = 2; i < count; i++)
    words[i] = write_spec_input(writer, spirv_part(type), NULL, UINT16_MAX + writer->bound);
  words[1] = new_id(writer);
  if (type_is_scalar(type)) {
    opcode = spell_scalar(type, hint ? hint->bits[0] : 0, words, &count) + SpvOpSpecConstant -
             SpvOpConstant;
    emit(writer, &writer->decorations, SpvOpDecorate,
         WORDS(words[1], SpvDecorationSpecId, spec_id));
  }
  emit(writer, &writer->globals, opcode, (Words){words, count});
  return words[1];
}

static void write_decorations(Writer *writer, const Node *node, uint32_t id) {
  static const uint32_t plain[][2] = {{FLAG_NSW, SpvDecorationNoSignedWrap},
                                      {FLAG_NUW, SpvDecorationNoUnsignedWrap},
                                      {FLAG_SATURATE, SpvDecorationSaturatedConversion},
                                      {SPIRV_NO_CONTRACTION, SpvDecorationNoContraction}};
  Section *section = &writer->decorations;
  for (size_t i = 0; i < COUNT_OF(plain); i++)
    if (node->flags & plain[i][0])
      emit(writer, section, SpvOpDecorate, WORDS(id, plain[i][1]));
  if (node->flags & SPIRV_MODE)
    emit(writer, section, SpvOpDecorate,
         WORDS(id, SpvDecorationFPFastMathMode, spirv_mode_mask(node->flags)));
  for (uint32_t mode = 0; node->rounding && mode < COUNT_OF(spirv_roundings); mode++)
    if (node->rounding == ROUNDING_STATIC + spirv_roundings[mode])
      emit(writer, section, SpvOpDecorate, WORDS(id, SpvDecorationFPRoundingMode, mode));
}

static uint32_t write_op(Writer *writer, const Function *function, const Node *node,
                         const uint32_t *ids) {
  const SpirvOp *op = spirv_op(node);
  uint32_t words[MAX_WORDS];
  size_t count = 0;
  words[count++] = write_type(writer, node->type);
  words[count++] = new_id(writer);
  unsigned opcode = op->opcode;
  if (op->extended) {
    writer->uses_glsl = true;
    words[count++] = GLSL_ID;
    words[count++] = op->extended;
  } else if ((node->flags & SPIRV_SPEC) && opcode == SpvOpCompositeConstruct) {
    opcode = SpvOpSpecConstantComposite;
  } else if (node->flags & SPIRV_SPEC) {
    words[count++] = opcode;
    opcode = SpvOpSpecConstantOp;
  }
  for (size_t k = 0; k < node->operand_count; k++) {
    const Node *operand = function_operand(function, node, k);
    if (!(operand->flags & FLAG_IMMEDIATE))
      words[count++] = ids[node->operands[k]];
    else
      for (size_t lane = 0; lane < type_lanes(operand->type, 1); lane++)
        words[count++] = (uint32_t)*constant_lane(operand->constant, lane);
  }
  if (node->flags & SPIRV_PACKED)
    words[count++] = SpvPackedVectorFormatPackedVectorFormat4x8Bit;
  emit(writer, node->flags & SPIRV_SPEC ? &writer->globals : &writer->code, opcode,
       (Words){words, count});
  if (node->flags || node->rounding)
    write_decorations(writer, node, words[1]);
  return words[1];
}

// OpFunction, its parameters and its label. Every argument gets its id.
static uint32_t write_signature(Writer *writer, const Function *function, uint32_t *ids) {
  const uint32_t *keys = spirv_spec_keys(&writer->arena, function);
  uint32_t *types = arena_alloc_dirty(&writer->arena, (2 + function->count) * sizeof *types);
  size_t count = 0;
  types[count++] = 0;
  types[count++] = function->result_count
                       ? write_type(writer, function_type(function, function->results[0]))
                       : declare(writer, SpvOpTypeVoid, WORDS(0));
  uint32_t id = new_id(writer);
  size_t start = writer->code.count;
  emit(writer, &writer->code, SpvOpFunction, WORDS(types[1], id, SpvFunctionControlMaskNone, 0));
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    if (keys && keys[i]) {
      ids[i] = write_spec_input(writer, node->type, node->constant, keys[i] - 1);
    } else if (node->op == &op_argument) {
      types[count] = write_type(writer, node->type);
      ids[i] = new_id(writer);
      emit(writer, &writer->code, SpvOpFunctionParameter, WORDS(types[count], ids[i]));
      count++;
    }
  }
  writer->code.words[start + 4] = declare(writer, SpvOpTypeFunction, (Words){types, count});
  *append(writer, &writer->code, SpvOpLabel, 1) = new_id(writer);
  return id;
}

static uint32_t write_function(Writer *writer, const Function *function) {
  uint32_t *ids = arena_alloc_dirty(&writer->arena, (function->count + 1) * sizeof *ids);
  uint32_t id = write_signature(writer, function, ids);
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    if (spirv_op(node))
      ids[i] = write_op(writer, function, node, ids);
    else if (node->op == &op_constant && node->constant && !(node->flags & FLAG_IMMEDIATE))
      ids[i] = write_constant(writer, node->type, node->constant, 0,
                              node->spelling & SPIRV_NULL_WHOLE, node->spelling & SPIRV_NULL_PARTS);
    else if (node->op != &op_argument && !(node->flags & FLAG_IMMEDIATE))
      ids[i] =
          declare(writer, SpvOpUndef, (Words){(uint32_t[]){write_type(writer, node->type), 0}, 2});
  }
  if (function->result_count)
    emit(writer, &writer->code, SpvOpReturnValue, WORDS(ids[function->results[0]]));
  else
    emit(writer, &writer->code, SpvOpReturn, NO_WORDS);
  emit(writer, &writer->code, SpvOpFunctionEnd, NO_WORDS);
  emit_string(writer, &writer->names, SpvOpName, WORDS(id), function->name, NO_WORDS);
  if (!writer->target.vulkan)
    emit_string(writer, &writer->decorations, SpvOpDecorate,
                WORDS(id, SpvDecorationLinkageAttributes), function->name,
                WORDS(SpvLinkageTypeExport));
  return id;
}

// A module never declares what its kind of module, or its planted fault, rules out.
static unsigned declared_needs(unsigned needs, const Function *first) {
  needs &= ~(NEEDS_SHADER | NEEDS_KERNEL);
  if (spirv_is_shader(first))
    needs = (needs | NEEDS_SHADER) & ~NEEDS_MATRIX;
  needs = spirv_is_kernel(first) ? needs | NEEDS_KERNEL : needs & ~NEEDS_VECTOR16;
  if (first->attributes & SPIRV_OMITS_OP_CAPABILITY)
    needs &= ~NEEDS_OF_OPS;
  return first->attributes & SPIRV_OMITS_INPUT_CAPABILITY ? needs & ~NEEDS_DOT_INPUT : needs;
}

static void write_head(Writer *writer, unsigned needs, uint32_t entry) {
  Section *head = &writer->head;
  bool shader = needs & NEEDS_SHADER;
  for (unsigned rest = needs; rest; rest &= rest - 1)
    if (spirv_requirement(rest)->capability != NO_CAPABILITY)
      emit(writer, head, SpvOpCapability, WORDS((uint32_t)spirv_requirement(rest)->capability));
  if (!shader)
    emit(writer, head, SpvOpCapability, WORDS(SpvCapabilityAddresses));
  if (!entry)
    emit(writer, head, SpvOpCapability, WORDS(SpvCapabilityLinkage));
  const char *last = NULL;
  for (unsigned rest = needs; rest; rest &= rest - 1) {
    const Requirement *requirement = spirv_requirement(rest);
    if (requirement->extension != last && writer->target.minor < requirement->core)
      emit_string(writer, head, SpvOpExtension, NO_WORDS, last = requirement->extension, NO_WORDS);
  }
  if (writer->uses_glsl)
    emit_string(writer, head, SpvOpExtInstImport, WORDS(GLSL_ID), "GLSL.std.450", NO_WORDS);
  uint32_t model = shader ? SpvMemoryModelGLSL450 : SpvMemoryModelOpenCL;
  emit(writer, head, SpvOpMemoryModel,
       WORDS(shader ? SpvAddressingModelLogical : SpvAddressingModelPhysical64,
             needs & NEEDS_VULKAN_MEMORY ? SpvMemoryModelVulkan : model));
  if (entry) {
    emit_string(writer, head, SpvOpEntryPoint, WORDS(SpvExecutionModelGLCompute, entry), "main",
                NO_WORDS);
    emit(writer, head, SpvOpExecutionMode, WORDS(entry, SpvExecutionModeLocalSize, 1, 1, 1));
  }
}

static void write_module(Writer *writer, Text *out, const Function *const *functions,
                         size_t count) {
  const Function empty = {.name = "main"};
  unsigned needs = 0;
  for (size_t i = 0; i < count; i++) {
    needs |= spirv_function_needs(functions[i]);
    write_function(writer, functions[i]);
  }
  uint32_t entry = writer->target.vulkan ? write_function(writer, &empty) : 0;
  write_head(writer, declared_needs(needs, count ? functions[0] : &empty), entry);
  const uint32_t header[] = {SpvMagicNumber, 0x10000 | writer->target.minor << 8, 0,
                             writer->numbers ? writer->numbers[0] : writer->bound, 0};
  text_add_bytes(out, header, sizeof header);
  const Section sections[] = {writer->head, writer->names, writer->decorations, writer->globals,
                              writer->code};
  for (size_t i = 0; i < COUNT_OF(sections); i++)
    if (sections[i].count)
      text_add_bytes(out, sections[i].words, sections[i].count * sizeof(uint32_t));
}

void spirv_write(Text *out, const Function *const *functions, size_t count, SpirvTarget target) {
  Writer draft = {.target = target, .bound = GLSL_ID + 1};
  Writer writer = draft;
  // A lone function may become a finding, which is kept as text. An optimiser that takes a literal
  // for an id does the same to it again only if assembling the text gives the same numbers.
  if (count == 1) {
    Text module = {.arena = &draft.arena};
    write_module(&draft, &module, functions, count);
    writer.numbers = spirv_number_as_text(&draft.arena, text_str(&module));
  }
  write_module(&writer, out, functions, count);
  arena_free(&writer.arena);
  arena_free(&draft.arena);
}

bool spirv_is_writable(const Function *function) {
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    if (node->type.element == ELEMENT_OPAQUE || (node->op == &op_constant && !node->constant))
      return false;
  }
  return !function->unevaluated && !function->unverified && !function->fault;
}
