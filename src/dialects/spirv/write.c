// The binary writer: sections, and the module around them.
#include "dialects/spirv/needs.h"
#include "dialects/spirv/numbering.h"
#include "dialects/spirv/writer.h"

uint32_t writer_new_id(Writer *writer) {
  return writer->numbers ? writer->numbers[writer->bound++] : writer->bound++;
}

static uint32_t *extend(Writer *writer, Section *section, size_t count) {
  if (section->count + count > section->capacity) {
    section->capacity = 4 * (section->count + count + 64);
    uint32_t *words = arena_alloc_dirty(&writer->arena, section->capacity * sizeof *words);
    if (section->count)
      memcpy(words, section->words, section->count * sizeof *words);
    section->words = words;
  }
  section->count += count;
  return section->words + section->count - count;
}

// Adds an instruction, and returns the room for its operands.
static uint32_t *append(Writer *writer, Section *section, unsigned opcode, size_t operands) {
  uint32_t *words = extend(writer, section, operands + 1);
  words[0] = (uint32_t)(operands + 1) << SpvWordCountShift | opcode;
  return words + 1;
}

void writer_join(Writer *writer, Section *section, const Section *from) {
  memcpy(extend(writer, section, from->count), from->words, from->count * sizeof *from->words);
}

void writer_emit(Writer *writer, Section *section, unsigned opcode, Words operands) {
  memcpy(append(writer, section, opcode, operands.count), operands.words, operands.count * 4);
}

void writer_emit_string(Writer *writer, Section *section, unsigned opcode, Words before,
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

static void write_head(Writer *writer, unsigned needs) {
  Section *head = &writer->head;
  bool shader = needs & NEEDS_SHADER;
  for (unsigned rest = needs; rest; rest &= rest - 1)
    if (spirv_requirement(rest)->capability != NO_CAPABILITY)
      writer_emit(writer, head, SpvOpCapability,
                  WORDS((uint32_t)spirv_requirement(rest)->capability));
  if (!shader)
    writer_emit(writer, head, SpvOpCapability, WORDS(SpvCapabilityAddresses));
  if (writer->exports || writer->entry_points.count == 0)
    writer_emit(writer, head, SpvOpCapability, WORDS(SpvCapabilityLinkage));
  const char *last = NULL;
  for (unsigned rest = needs; rest; rest &= rest - 1) {
    const Requirement *requirement = spirv_requirement(rest);
    if (requirement->extension != last && writer->target.minor < requirement->core)
      writer_emit_string(writer, head, SpvOpExtension, NO_WORDS, last = requirement->extension,
                         NO_WORDS);
  }
  if (writer->uses_glsl)
    writer_emit_string(writer, head, SpvOpExtInstImport, WORDS(GLSL_ID), "GLSL.std.450", NO_WORDS);
  uint32_t model = shader ? SpvMemoryModelGLSL450 : SpvMemoryModelOpenCL;
  writer_emit(writer, head, SpvOpMemoryModel,
              WORDS(shader ? SpvAddressingModelLogical : SpvAddressingModelPhysical64,
                    needs & NEEDS_VULKAN_MEMORY ? SpvMemoryModelVulkan : model));
}

// Only a shader that takes and gives all through its interface can be one.
static bool is_entry_point(const Function *function) {
  size_t parameters = 0;
  bool has_interface = false;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    bool is_interface = spirv_is_global(node) && spirv_is_interface(spirv_storage(node->type));
    parameters += node->op == &op_argument && !node->spelling;
    parameters -= is_interface && spirv_takes_argument(spirv_storage(node->type));
    has_interface |= is_interface;
  }
  return has_interface && parameters == 0 && function->result_count == 0 &&
         spirv_is_shader(function);
}

static void write_module(Writer *writer, Text *out, const Function *const *functions,
                         size_t count) {
  const Function empty = {.name = "main"};
  unsigned needs = 0;
  writer->decorated.arena = &writer->arena;
  for (size_t i = 0; i < count; i++) {
    needs |= spirv_function_needs(functions[i]);
    write_function(writer, functions[i], is_entry_point(functions[i]));
  }
  if (writer->target.vulkan)
    write_function(writer, &empty, true);
  write_head(writer, declared_needs(needs, count ? functions[0] : &empty));
  const uint32_t header[] = {SpvMagicNumber, 0x10000 | writer->target.minor << 8, 0,
                             writer->numbers ? writer->numbers[0] : writer->bound, 0};
  text_add_bytes(out, header, sizeof header);
  const Section sections[] = {writer->head,  writer->entry_points, writer->modes,
                              writer->names, writer->decorations,  writer->globals,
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
