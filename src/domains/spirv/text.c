// Between modules and their text, by the reference's own assembler and disassembler.
#include <ctype.h>

#include "dialects/spirv/ops.h"
#include "domains/spirv/drivers.h"
#include "oracles/spirv_tools.h"

static const SpirvEnvironment *environment_of(const Step *step) { return step->detail; }

// That of the step or of --target-env, or else the version that a disassembler wrote in the text's
// first comments.
static const char *environment_for(Session *session, const Step *step, Str text) {
  static const char mark[] = "; Version: 1.";
  Arena *arena = session->arena;
  if (step && spirv_names_environment(step))
    return environment_of(step)->name;
  if (session->settings->target_env)
    return session->settings->target_env;
  Str line;
  while (str_next(&text, '\n', &line) && str_starts(line, ";"))
    if (str_starts(line, mark) && line.size > strlen(mark) &&
        strchr("012345", line.data[strlen(mark)]))
      return arena_printf(arena, "spv1.%c", line.data[strlen(mark)]);
  return "spv1.6";
}

// The next word of assembly from `*at` on, which moves past it. Empty at the end.
static Str next_word(Str text, size_t *at) {
  size_t i = *at;
  while (i < text.size && (isspace((unsigned char)text.data[i]) || text.data[i] == ';'))
    i += text.data[i] == ';' ? MAX(strcspn(text.data + i, "\n"), 1U) : 1;
  size_t start = i;
  for (bool quoted = false; i < text.size; i++) {
    char c = text.data[i];
    if (!quoted && (isspace((unsigned char)c) || c == ';'))
      break;
    quoted ^= c == '"';
    i += c == '\\' && i + 1 < text.size;
  }
  *at = i;
  return str_slice(text, start, i);
}

// For each word of the module and for its end, where that instruction stands in the text. NULL if
// the two do not pair up, as when the text has raw words.
static const size_t *places_of(Arena *arena, Str text, Str binary) {
  size_t count = binary.size / sizeof(uint32_t);
  size_t *places = ARENA_NEW(arena, size_t, count + 1);
  size_t word = SPIRV_HEADER_WORDS;
  Str earlier[2] = {{"", 0}, {"", 0}};
  size_t at = 0;
  for (Str name; (name = next_word(text, &at)).size > 0;) {
    if (str_starts(name, "Op") && isupper((unsigned char)name.data[2])) {
      if (word >= count)
        return NULL;
      uint32_t first = 0;
      memcpy(&first, binary.data + word * sizeof first, sizeof first);
      Str start = str_is(earlier[1], "=") ? earlier[0] : name;
      for (size_t end = MIN(word + (first >> SpvWordCountShift), count); word < end; word++)
        places[word] = (size_t)(start.data - text.data);
    }
    earlier[0] = earlier[1];
    earlier[1] = name;
  }
  places[count] = text.size;
  return word == count ? places : NULL;
}

bool spirv_load(Session *session, const Step *step, Source *source, Error *error) {
  Arena *arena = session->arena;
  Str name = str_of(source->name);
  const char *nul = memchr(source->text.data, 0, source->text.size);
  if (spirv_is_binary(source->text) || str_ends(name, ".spv") ||
      (nul && !str_ends(name, ".spvasm"))) {
    source->binary = true;
    return true;
  }
  if (nul)
    return error_at(error, (size_t)(nul - source->text.data), "assembly cannot hold a NUL byte");
  if (str_trim(source->text).size == 0)
    return error_set(error, "the file is empty");
  // The assembler would take all that follows the first comment for a part of it.
  if (str_find(source->text, "\r") && !str_find(source->text, "\n"))
    return error_set(error, "the lines end in CR alone; save the file with LF or CRLF");
  Str binary;
  if (!spirv_assemble(session, step ? step->argv[0] : NULL,
                      environment_for(session, step, source->text), source, &binary, error))
    return false;
  *source = (Source){.name = source->name,
                     .text = binary,
                     .binary = true,
                     .assembly = arena_copy(arena, source, sizeof *source),
                     .places = places_of(arena, source->text, binary)};
  return true;
}

bool spirv_show(Session *session, const Step *step, Str *module, Error *error) {
  return spirv_disassemble(session, step ? step->argv[0] : NULL, *module, module, error);
}

void spirv_print_run(Text *out, Session *session, const Step *step, const char *file, Kind kind) {
  const char *program = step->argv[0];
  text_add_command(out, ARGV(spirv_program(session, program, "spirv-as"), "--target-env",
                             environment_of(step)->name));
  text_printf(out, " %s -o - | ", file);
  text_add_command(out, argv_join(session->arena, step->argv, ARGV("-")));
  if (step->mode == STEP_VERIFY)
    return;
  if (kind == KIND_INVALID_OUTPUT) {
    text_add(out, " -o - | ");
    text_add_command(out, argv_join(session->arena, step->verifier_argv, ARGV("-")));
  } else if (kind_is_wrong_code(kind)) {
    text_add(out, " -o - | ");
    text_add_command(out, ARGV(spirv_program(session, program, "spirv-dis"), "-"));
  } else {
    text_add(out, " -o /dev/null");
  }
}
