#include "dialects/fortran/program.h"

#include <ctype.h>
#include <inttypes.h>

#include "base/hash.h"
#include "dialects/fortran/definition.h"
#include "dialects/fortran/indent.h"
#include "dialects/fortran/unit.h"

#define PROGRAM_MARK "! arithfuzz program "
#define CALL_MARK "! arithfuzz call:"

// Of everything but comments and white space. No generated string holds a '!'.
static const char *checksum(Arena *arena, Str text) {
  Text kept = {.arena = arena};
  for (Str line; str_next(&text, '\n', &line);)
    for (size_t i = 0; i < line.size && line.data[i] != '!'; i++)
      if (!isspace((unsigned char)line.data[i]))
        text_add_char(&kept, line.data[i]);
  return arena_printf(arena, "%016" PRIx64, hash_str(text_str(&kept)));
}

static void print_main(Text *out, size_t count) {
  Text main = {.arena = out->arena};
  text_printf(&main,
              "program p\n"
              "use, intrinsic :: iso_fortran_env, only: output_unit\n"
              "character(12) :: word = '1'\n"
              "integer :: first, n\n"
              "if (command_argument_count() > 0) call get_command_argument(1, word)\n"
              "read (word, *) first\n"
              "do n = first, %zu\n"
              "print '(a, i0)', 'call ', n\n"
              "flush (output_unit)\n"
              "select case (n)\n",
              count);
  for (size_t i = 1; i <= count; i++)
    text_printf(&main, "case (%zu); call check%zu()\n", i, i);
  text_add(&main, "end select\nend do\nend program\n");
  fortran_indent(out, text_str(&main));
}

static Str under_header(Text *body, const FortranCall *calls, size_t count) {
  Text text = {.arena = body->arena};
  text_printf(&text, PROGRAM_MARK "%s\n", checksum(text.arena, text_str(body)));
  for (size_t i = 0; i < count; i++) {
    text_add(&text, CALL_MARK);
    fortran_print_choices(&text, &calls[i]);
    text_add_char(&text, '\n');
  }
  text_add_str(&text, text_str(body));
  return text_str(&text);
}

Str fortran_lone_program(Arena *arena, const FortranCall *call, bool in_main) {
  Text body = {.arena = arena};
  fortran_print_lone_unit(&body, call, in_main);
  return under_header(&body, call, 1);
}

FortranProgram fortran_program(Arena *arena, const FortranCall *calls, size_t count) {
  FortranProgram program = {.count = count, .first_lines = ARENA_NEW(arena, size_t, count + 1)};
  Text body = {.arena = arena};
  FortranTypeSet defined = 0;
  size_t line = count + 2;
  for (size_t i = 0; i < count; i++) {
    program.first_lines[i] = line;
    size_t start = body.size;
    FortranTypeSet type = (FortranTypeSet)1 << calls[i].traits[TRAIT_TYPE];
    if (!(defined & type))
      fortran_print_type_module(&body, fortran_call_type(&calls[i]));
    defined |= type;
    fortran_print_batch_unit(&body, &calls[i], i + 1);
    for (size_t at = start; at < body.size; at++)
      line += body.data[at] == '\n';
  }
  program.first_lines[count] = line;
  print_main(&body, count);
  program.text = under_header(&body, calls, count);
  return program;
}

size_t fortran_call_at(const FortranProgram *program, size_t line) {
  for (size_t i = 0; i < program->count; i++)
    if (line >= program->first_lines[i] && line < program->first_lines[i + 1])
      return i;
  return program->count;
}

static bool cut_mark(Str *line, const char *mark) {
  if (!str_starts(*line, mark))
    return false;
  *line = str_slice(*line, strlen(mark), line->size);
  return true;
}

FortranOrigin fortran_read_header(Arena *arena, Str text, FortranCall **calls, size_t *count) {
  FortranOrigin origin = ORIGIN_FOREIGN;
  bool readable = true;
  *calls = NULL;
  *count = 0;
  for (Str rest = text, line; str_next(&rest, '\n', &line);) {
    line = str_trim(line);
    if (origin == ORIGIN_FOREIGN && cut_mark(&line, PROGRAM_MARK)) {
      origin = str_is(line, checksum(arena, text)) ? ORIGIN_GENERATED : ORIGIN_EDITED;
    } else if (readable && cut_mark(&line, CALL_MARK)) {
      FortranCall call = {0};
      readable = *count < FORTRAN_MAX_CALLS && fortran_parse_choices(line, &call);
      ARENA_PUSH(arena, *calls, *count, call);
    }
  }
  if (!readable || origin != ORIGIN_GENERATED)
    *count = 0;
  return origin;
}
