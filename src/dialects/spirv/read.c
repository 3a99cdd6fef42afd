// The binary reader: the header, the ids, and the instructions that stand before the types.
#include <stdio.h>

#include "dialects/spirv/interface.h"
#include "dialects/spirv/needs.h"
#include "dialects/spirv/reader.h"

enum {
  MAX_BOUND = 4194303, // the specification's universal limit
  MODE_FAST_MATH_DEFAULT = 6028,
  CAPABILITY_LONG_VECTOR = 5425,
  CAPABILITY_MATRIX_CONVERSIONS = 5431,
};

static const Error *make_fault(Reader *reader, Instruction at, const char *rule, const char *format,
                               va_list arguments) __attribute__((format(printf, 4, 0)));
static const Error *make_fault(Reader *reader, Instruction at, const char *rule, const char *format,
                               va_list arguments) {
  Error *error = ARENA_NEW(reader->arena, Error, 1);
  *error = (Error){.rule = rule, .offset = reader_offset(reader, at), .located = true};
  vsnprintf(error->message, sizeof error->message, format, arguments);
  return error;
}

const Error *reader_fault(Reader *reader, Instruction at, const char *rule, const char *format,
                          ...) {
  va_list arguments;
  va_start(arguments, format);
  const Error *error = make_fault(reader, at, rule, format, arguments);
  va_end(arguments);
  return error;
}

bool reader_fail(Reader *reader, Instruction at, const char *rule, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (!reader->chunk->error)
    reader->chunk->error = make_fault(reader, at, rule, format, arguments);
  va_end(arguments);
  return false;
}

static Instruction word_at(const Reader *reader, size_t at) {
  return (Instruction){.words = reader->words + at};
}

bool reader_next(Reader *reader, Instruction *instruction) {
  if (reader->at == reader->count)
    return false;
  const uint32_t *words = reader->words + reader->at;
  *instruction = (Instruction){words, words[0] >> SpvWordCountShift, words[0] & SpvOpCodeMask};
  if (instruction->count == 0)
    return reader_fail(reader, *instruction, "binary", "an instruction has a word count of zero");
  if (instruction->count > reader->count - reader->at)
    return reader_fail(reader, *instruction, "binary",
                       "the module is truncated: an instruction of %zu words has only %zu",
                       instruction->count, reader->count - reader->at);
  reader->at += instruction->count;
  return true;
}

bool reader_expect(Reader *reader, Instruction instruction, size_t count) {
  return instruction.count >= count ||
         reader_fail(reader, instruction, "binary", "opcode %u needs at least %zu words, not %zu",
                     instruction.opcode, count, instruction.count);
}

static Id **id_slot(const Reader *reader, uint32_t number) {
  size_t slot = number & reader->id_mask;
  // An odd step visits every slot, and one that depends on the high bits keeps runs short.
  for (size_t step = (number >> 4) * 0x9E3779B1U | 1;
       reader->ids[slot] && reader->ids[slot]->number != number;)
    slot = (slot + step) & reader->id_mask;
  return &reader->ids[slot];
}

Id *reader_id(Reader *reader, Instruction instruction, size_t word) {
  if (!reader_expect(reader, instruction, word + 1))
    return NULL;
  uint32_t number = instruction.words[word];
  if (number == 0 || number >= reader->bound) {
    reader_fail(reader, (Instruction){.words = instruction.words + word}, "binary",
                "the id %u is out of bounds: the module's bound is %u", number, reader->bound);
    return NULL;
  }
  Id **slot = id_slot(reader, number);
  if (!*slot) {
    *slot = ARENA_NEW(reader->scratch, Id, 1);
    (*slot)->number = number;
  }
  return *slot;
}

bool reader_names(Reader *reader, Instruction instruction, size_t word, IdKind kind) {
  if (word >= instruction.count || instruction.words[word] == 0 ||
      instruction.words[word] >= reader->bound)
    return false;
  const Id *id = *id_slot(reader, instruction.words[word]);
  return (id ? id->kind : ID_FREE) == kind;
}

Id *reader_define(Reader *reader, Instruction instruction, size_t word, IdKind kind) {
  Id *id = reader_id(reader, instruction, word);
  if (!id || (id->kind != ID_FREE &&
              !reader_fail(reader, instruction, "id", "the id %u is defined twice", id->number)))
    return NULL;
  id->kind = kind;
  id->definition = instruction;
  return id;
}

Id *reader_define_value(Reader *reader, Instruction instruction, IdKind kind) {
  const Id *type = reader_id(reader, instruction, 1);
  if (!type || (type->kind != ID_TYPE &&
                !reader_fail(reader, instruction, "id", "the id %u is not a type", type->number)))
    return NULL;
  Id *id = reader_define(reader, instruction, 2, kind);
  if (id) {
    id->type = type->type;
    id->pointee = type->pointee;
    id->obstacle = type->obstacle;
    id->foreign = type->foreign;
  }
  return id;
}

unsigned reader_provides(const Reader *reader) {
  unsigned provides = spirv_target_provides((SpirvTarget){.minor = reader->minor}) &
                      (NEEDS_1_4 | NEEDS_BEFORE_1_6 | NEEDS_NO_VULKAN);
  if (reader->minor >= 4 || (reader->extensions & NEEDS_WRAP))
    provides |= NEEDS_WRAP;
  return provides | reader->capabilities;
}

uint32_t reader_attributes(const Reader *reader) {
  if (!(reader->capabilities & NEEDS_KERNEL))
    return 0;
  return SPIRV_KERNEL | (reader->capabilities & NEEDS_SHADER ? SPIRV_SHADER_TOO : 0);
}

// The literal string from a word on; empty if there is none.
static const char *string_at(Arena *arena, Instruction instruction, size_t word) {
  size_t size = word < instruction.count ? (instruction.count - word) * 4 : 0;
  char *string = arena_alloc_dirty(arena, size + 1);
  for (size_t i = 0; i < size; i++)
    string[i] = (char)(instruction.words[word + i / 4] >> i % 4 * 8);
  string[size] = '\0';
  return string;
}

static void read_capability(Reader *reader, uint32_t capability) {
  for (unsigned bit = 0; bit < NEEDS_COUNT; bit++) {
    if (spirv_requirements[bit].capability == (int64_t)capability) {
      reader->capabilities |= 1U << bit | spirv_requirements[bit].implies;
      return;
    }
  }
  if (capability == CAPABILITY_LONG_VECTOR || capability == CAPABILITY_MATRIX_CONVERSIONS)
    reader->chunk->unverified = "a capability that changes the type rules of arithmetic";

  if (capability == SpvCapabilityInt64Atomics)
    reader->capabilities |= NEEDS_INT64;
}

static void read_extension(Reader *reader, Str name) {
  for (unsigned bit = 0; bit < NEEDS_COUNT; bit++) {
    if (spirv_requirements[bit].extension && str_is(name, spirv_requirements[bit].extension)) {
      reader->extensions |= 1U << bit;
      return;
    }
  }
  if (str_find(name, "_cooperative_"))
    reader->chunk->unverified = "an extension that changes the rules of cooperative types";
}

// The memory model tells the kind of module where its capability is only implied.
static void read_memory_model(Reader *reader, uint32_t model) {
  reader->capabilities |=
      model == SpvMemoryModelOpenCL ? NEEDS_KERNEL : NEEDS_SHADER | NEEDS_MATRIX;
}

static bool read_import(Reader *reader, Instruction instruction) {
  Str name = str_of(string_at(reader->scratch, instruction, 2));
  IdKind kind = str_starts(name, "NonSemantic.") ? ID_ASIDE : ID_OTHER;
  kind = reader->from_tool && str_is(name, "OpenCL.std") ? ID_OPENCL : kind;
  return reader_define(reader, instruction, 1, str_is(name, "GLSL.std.450") ? ID_GLSL : kind);
}

// What a decoration adds to Id.place.
static uint32_t place_of(uint32_t decoration, uint32_t operand) {
  switch (decoration) {
  case SpvDecorationBinding:
  case SpvDecorationLocation:
    return operand;
  case SpvDecorationComponent:
    return operand << 12;
  case SpvDecorationIndex:
    return operand << 14;
  case SpvDecorationDescriptorSet:
    return operand << 16;
  case SpvDecorationBuiltIn:
    return SPIRV_BUILT_IN_KEYS + operand;
  default:
    return 0;
  }
}

static bool read_decoration(Reader *reader, Instruction instruction) {
  Id *id = reader_id(reader, instruction, 1);
  if (!id || !reader_expect(reader, instruction, 3))
    return false;
  uint32_t operand = instruction.count > 3 ? instruction.words[3] : 0;
  switch (instruction.words[2]) {
  case SpvDecorationNoSignedWrap:
    id->flags |= FLAG_NSW;
    break;
  case SpvDecorationNoUnsignedWrap:
    id->flags |= FLAG_NUW;
    break;
  case SpvDecorationSaturatedConversion:
    id->flags |= FLAG_SATURATE;
    break;
  case SpvDecorationNoContraction:
    id->flags |= SPIRV_NO_CONTRACTION;
    break;
  case SpvDecorationFPFastMathMode:
    id->flags |= spirv_mode_flags(operand);
    break;
  case SpvDecorationFPRoundingMode:
    id->rounding =
        (uint8_t)(ROUNDING_STATIC + spirv_roundings[operand % COUNT_OF(spirv_roundings)]);
    break;
  case SpvDecorationRelaxedPrecision:
    id->relaxed = true;
    break;
  case SpvDecorationSpecId:
    id->spelling = MAX(operand + 1, operand);
    break;
  case SpvDecorationLinkageAttributes:
    id->name = string_at(reader->arena, instruction, 3);
    id->is_exported = true;
    break;
  case SpvDecorationBufferBlock:
    id->is_buffer_block = true;
    break;
  default:
    id->place += place_of(instruction.words[2], operand);
  }
  return true;
}

static bool read_member_decoration(Reader *reader, Instruction instruction) {
  Id *id = reader_id(reader, instruction, 1);
  // Halved, a BuiltIn is written as a location, which a whole struct can have.
  if (id && instruction.count > 4 && instruction.words[2] == 0)
    id->place += place_of(instruction.words[3], 2 * instruction.words[4]) / 2;
  return id;
}

static bool read_entry_point(Reader *reader, Instruction instruction) {
  Id *id = reader_id(reader, instruction, 2);
  reader->entry_points++;
  if (id) {
    id->name = string_at(reader->arena, instruction, 3);
    id->is_exported = true;
  }
  return id;
}

static bool read_group(Reader *reader, Instruction instruction) {
  const Id *group = reader_id(reader, instruction, 1);
  for (size_t word = 2; group && word < instruction.count; word++) {
    Id *id = reader_id(reader, instruction, word);
    if (!id)
      return false;
    id->flags |= group->flags;
    id->relaxed |= group->relaxed;
    id->is_buffer_block |= group->is_buffer_block;
    id->place += group->place;
    id->rounding = MAX(id->rounding, group->rounding);
  }
  return group;
}

static bool read_name(Reader *reader, Instruction instruction) {
  Id *id = reader_id(reader, instruction, 1);
  if (id)
    id->name = string_at(reader->arena, instruction, 2);
  return id;
}

static bool read_instruction(Reader *reader, Instruction instruction) {
  switch (instruction.opcode) {
  case SpvOpCapability:
    if (instruction.count > 1)
      read_capability(reader, instruction.words[1]);
    return reader_expect(reader, instruction, 2);
  case SpvOpExtension:
    read_extension(reader, str_of(string_at(reader->scratch, instruction, 1)));
    return true;
  case SpvOpExtInstImport:
    return read_import(reader, instruction);
  case SpvOpMemoryModel:
    if (instruction.count > 2)
      read_memory_model(reader, instruction.words[2]);
    return reader_expect(reader, instruction, 3);
  case SpvOpEntryPoint:
    return read_entry_point(reader, instruction);
  case SpvOpExecutionModeId:
    if (instruction.count == 5 && instruction.words[2] == MODE_FAST_MATH_DEFAULT)
      ARENA_PUSH(reader->scratch, reader->defaults, reader->default_count, instruction);
    return true;
  case SpvOpName:
    return read_name(reader, instruction);
  case SpvOpDecorate:
    return read_decoration(reader, instruction);
  case SpvOpMemberDecorate:
    return read_member_decoration(reader, instruction);
  case SpvOpGroupDecorate:
    return read_group(reader, instruction);
  case SpvOpString:
  case SpvOpDecorationGroup:
    return reader_define(reader, instruction, 1, ID_OTHER);
  case SpvOpFunction:
    return read_function(reader, instruction);
  default:
    return read_global(reader, instruction);
  }
}

static uint32_t first_word(Str bytes) {
  uint32_t word = 0;
  if (bytes.size >= sizeof word)
    memcpy(&word, bytes.data, sizeof word);
  return word;
}

bool spirv_is_binary(Str bytes) {
  uint32_t word = first_word(bytes);
  return word == SpvMagicNumber || __builtin_bswap32(word) == SpvMagicNumber;
}

static bool read_header(Reader *reader, Str bytes) {
  uint32_t *words = arena_alloc_dirty(reader->scratch, bytes.size + sizeof *words);
  memcpy(words, bytes.data, bytes.size);
  reader->words = words;
  reader->count = bytes.size / sizeof *words;
  if (bytes.size >= sizeof *words && !spirv_is_binary(bytes))
    return reader_fail(reader, word_at(reader, 0), "binary",
                       "not a SPIR-V module: the magic number is 0x%08x, not 0x%08x", words[0],
                       SpvMagicNumber);
  if (reader->count < SPIRV_HEADER_WORDS || bytes.size % sizeof *words)
    return reader_fail(reader, word_at(reader, reader->count), "binary",
                       "the module is truncated: it ends within %s",
                       reader->count < SPIRV_HEADER_WORDS ? "its header" : "a word");
  if (words[0] != SpvMagicNumber)
    for (size_t i = 0; i < reader->count; i++)
      words[i] = __builtin_bswap32(words[i]);
  reader->minor = words[1] >> 8 & 0xFF;
  reader->bound = words[SPIRV_BOUND_WORD];
  reader->at = SPIRV_HEADER_WORDS;
  if ((words[1] & ~0xFF00U) != 0x10000)
    return reader_fail(reader, word_at(reader, 1), "binary", "0x%08x is no version of SPIR-V",
                       words[1]);
  if (reader->minor > SPIRV_NEWEST_MINOR)
    reader->chunk->unverified = "a version after SPIR-V 1.6";
  return reader->bound <= MAX_BOUND ||
         reader_fail(reader, word_at(reader, 3), "binary",
                     "the id bound %u is past the limit of %d", reader->bound, MAX_BOUND);
}

// The size of the table follows the module's length, whatever bound it claims.
static void prepare(Reader *reader) {
  size_t slots = 16;
  while (slots < MIN((size_t)reader->bound + 1, 2 * reader->count))
    slots *= 2;
  reader->ids = ARENA_NEW(reader->scratch, Id *, slots);
  reader->id_mask = slots - 1;
  for (size_t i = spirv_tables->count; i-- > 0;) {
    const SpirvOp *op = spirv_ops[i].detail;
    if (op->extended)
      reader->glsl_ops[op->extended] = &spirv_ops[i];
    else if (op->opcode < COUNT_OF(reader->core_ops))
      reader->core_ops[op->opcode] = &spirv_ops[i];
  }
}

static void read_module(Reader *reader) {
  prepare(reader);
  for (Instruction instruction; reader_next(reader, &instruction);)
    if (!read_instruction(reader, instruction))
      return;
  read_bodies(reader);
  if (!(reader->capabilities & (NEEDS_SHADER | NEEDS_KERNEL)))
    reader_fail(reader, word_at(reader, reader->at), "binary",
                "the module is truncated, or has no OpMemoryModel");
  for (Id *id = reader->to_check; id && !reader->chunk->error; id = id->next_to_check)
    if (!id->user)
      read_unused(reader, id);
}

void spirv_read(Arena *arena, const Dialect *dialect, const Source *source, Module *module) {
  (void)dialect;
  Arena scratch = {0};
  Chunk *chunk = ARENA_NEW(arena, Chunk, 1);
  chunk->span.end = source->text.size;
  Reader reader = {.arena = arena,
                   .scratch = &scratch,
                   .chunk = chunk,
                   .from_tool = source->from_tool,
                   .names = {.arena = &scratch},
                   .buffer = arena_alloc_dirty(&scratch, sizeof(NodeBuffer))};
  if (read_header(&reader, source->text))
    read_module(&reader);
  // Under rules that we do not know, what looks like a fault may be none.
  for (size_t i = 0; chunk->unverified && i < chunk->count; i++)
    *chunk->functions[i] = (Function){.arena = arena,
                                      .dialect = &spirv_dialect,
                                      .name = chunk->functions[i]->name,
                                      .unverified = chunk->unverified};
  *module = (Module){chunk, 1};
  arena_free(&scratch);
}
