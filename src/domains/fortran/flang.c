#include "domains/fortran/flang.h"

#include <ctype.h>
#include <signal.h>
#include <stdlib.h>

#include "base/file.h"
#include "check/attempt.h"

enum {
  BATCH = 200,
  CAUSE_LENGTH = 50,
  BYTES_PER_TIMEOUT = 20000, // a long program gets the time-out once more for each of these
  IR_LIMIT = 512 << 20
};

static const char *folder_of(const Flang *flang) {
  return arena_printf(flang->session->arena, "%s/flang", flang->session->folder);
}

static const char *path_of(const Flang *flang, const char *name) {
  return arena_printf(flang->session->arena, "%s/%s", folder_of(flang), name);
}

// What a tool wrote, without the scratch folder's name.
static const char *said(const Flang *flang, Str text) {
  Text out = {.arena = flang->session->arena};
  const char *folder = path_of(flang, "");
  for (const char *at; (at = str_find(text, folder));) {
    size_t before = (size_t)(at - text.data);
    text_add_bytes(&out, text.data, before);
    text = str_slice(text, before + strlen(folder), text.size);
  }
  text_add_str(&out, text);
  return text_string(&out);
}

// The rest of the line after `mark`, or NULL.
static const char *after(Arena *arena, const char *text, const char *mark) {
  const char *at = strstr(text, mark);
  return at ? str_dup(arena, (Str){at + strlen(mark), strcspn(at + strlen(mark), "\n")}) : NULL;
}

// The first words of a message, with N for each number.
static const char *cause_from(Arena *arena, const char *message) {
  Text cause = {.arena = arena};
  const char *c = message;
  for (; *c && (*c != ' ' || cause.size < CAUSE_LENGTH); c++)
    if (!isdigit((unsigned char)*c))
      text_add_char(&cause, *c);
    else if (!isdigit((unsigned char)c[1]))
      text_add_char(&cause, 'N');
  text_add(&cause, *c ? " .." : "");
  return str_dup(arena, str_trim(text_str(&cause)));
}

// The front end writes `case.f90:LINE:`, and MLIR writes `"case.f90":LINE:`.
static size_t line_of_error(const char *output) {
  for (Str rest = str_of(output), line; str_next(&rest, '\n', &line);) {
    const char *at = str_find(line, "case.f90");
    if (at && str_find(line, "error:") && !str_find(line, "Semantic errors in")) {
      at += strlen("case.f90");
      return strtoul(at + strspn(at, "\":"), NULL, 10);
    }
  }
  return 0;
}

// GNU ld and lld name a missing symbol in these ways. One of the REDUCE entries outranks others.
static bool read_missing_symbol(Arena *arena, FlangFault *fault) {
  for (Str rest = str_of(fault->output), line; str_next(&rest, '\n', &line);) {
    const char *text = str_dup(arena, line);
    const char *symbol = after(arena, text, "undefined reference to `");
    symbol = symbol ? symbol : after(arena, text, "undefined symbol: ");
    if (!symbol)
      continue;
    Str name = {symbol, strcspn(symbol, "'")};
    fault->stage = STAGE_LINK;
    fault->cause = arena_printf(arena, "no library defines %.*s", STR_ARG(name));
    if (str_starts(name, FORTRAN_ENTRY_PREFIX) && str_find(name, "Reduce")) {
      fault->kind = KIND_LINK_FAILURE;
      fault->observed = fault->cause;
      fault->cause = "the runtime lacks the entry";
      fault->entry = str_dup(arena, str_slice(name, strlen(FORTRAN_ENTRY_PREFIX), name.size));
      if (strstr(fault->entry, "Real2") || strstr(fault->entry, "Real3") ||
          strstr(fault->entry, "Complex2") || strstr(fault->entry, "Complex3"))
        fault->dispute = FORTRAN_HALF_DISPUTE;
      break;
    }
  }
  return fault->stage == STAGE_LINK;
}

static const char *first_error(Arena *arena, const char *output) {
  const char *message = after(arena, output, ": error: ");
  message = message ? message : after(arena, output, "error: ");
  bool has_place = message && str_starts(str_of(message), "loc(") && strstr(message, "): ");
  return has_place ? strstr(message, "): ") + strlen("): ") : message;
}

static FlangFault fault_of_build(const Flang *flang, Reply reply) {
  Arena *arena = flang->session->arena;
  if (reply_ok(&reply))
    return (FlangFault){0};
  FlangFault fault = {.stage = STAGE_COMPILE, .output = said(flang, reply.errors)};
  fault.line = line_of_error(fault.output);
  const char *message = first_error(arena, fault.output);
  const char *unimplemented = after(arena, fault.output, "not yet implemented: ");
  if (unimplemented || (message && strstr(message, "is not supported"))) {
    fault.cause = unimplemented ? arena_printf(arena, "not yet implemented: %s",
                                               cause_from(arena, unimplemented))
                                : message;
    return fault;
  }
  // The driver outlives a front end that crashes.
  if (reply.end == PROCESS_EXITED && strstr(fault.output, "Stack dump"))
    reply = (Reply){PROCESS_SIGNALLED, SIGSEGV, reply.output, reply.errors};
  reply.errors = str_of(fault.output);
  Attempt attempt = attempt_of(flang->session, flang->step, &reply);
  if (attempt.status == ATTEMPT_CRASH || attempt.status == ATTEMPT_HANG) {
    fault.kind = attempt.status == ATTEMPT_CRASH ? KIND_CRASH : KIND_HANG;
    fault.cause = attempt.cause ? attempt.cause : kind_names[fault.kind];
  } else if (!read_missing_symbol(arena, &fault)) {
    // With no error in the source, it is the machine that failed: the linker, say.
    fault.kind = fault.line || strstr(fault.output, "case.") ? KIND_REJECTS_VALID : KIND_NONE;
    fault.cause = cause_from(arena, message ? message : "the compiler failed");
  }
  return fault;
}

static FlangFault invoke(const Flang *flang, const char *const *argv, size_t size) {
  Session *session = flang->session;
  double timeout = session->settings->timeout * (1 + (double)size / BYTES_PER_TIMEOUT);
  return fault_of_build(flang, process_run(session, &(Command){argv, .timeout = timeout,
                                                               .symbolise = flang->symbolise}));
}

const char *const *flang_command(const Flang *flang, Str text) {
  for (const char *const *word = flang->argv; *word; word++)
    if (strcmp(*word, "-funsigned") == 0)
      return flang->argv;
  bool needed =
      str_find(text, "  unsigned(") && (flang_types(flang->step) & fortran_types_named("unsigned"));
  return needed ? argv_join(flang->session->arena, flang->argv, ARGV("-funsigned")) : flang->argv;
}

// Compiles in a fresh folder, from the user's working folder, so that relative flags hold.
static FlangFault translate(const Flang *flang, FlangInput input, const char *const *goal) {
  Session *session = flang->session;
  Arena *arena = session->arena;
  const char *folder = folder_of(flang);
  const char *const *argv = flang_command(flang, input.text);
  const char *extension = NULL;
  if (input.name) {
    const char *base = file_base_name(input.name);
    extension = strrchr(base, '.');
    argv = argv_join(arena, argv,
                     ARGV(arena_printf(arena, "-I%.*s.", (int)(base - input.name), input.name)));
  }
  // The extension tells the source form, and whether to preprocess.
  bool tells = extension && tolower((unsigned char)extension[1]) == 'f';
  const char *source = path_of(flang, arena_printf(arena, "case%s", tells ? extension : ".f90"));
  Error error = {0};
  file_remove_tree(folder);
  if (!file_make_folder(folder, &error) || !file_write(source, input.text, 0644, &error))
    session_break(session, "%s", error.message);
  argv = argv_join(arena, argv, ARGV("-module-dir", folder, source));
  return invoke(flang, argv_join(arena, argv, goal), input.text.size);
}

FlangFault flang_compile(const Flang *flang, FlangInput input, FortranUses *uses) {
  const char *path = path_of(flang, "case.ll");
  FlangFault fault = translate(flang, input, ARGV("-S", "-emit-llvm", "-o", path));
  Arena scratch = {0};
  Str ir = str_of("");
  Error error = {0};
  if (!fault.stage && !file_read(&scratch, path, IR_LIMIT, &ir, &error))
    session_break(flang->session, "%s", error.message);
  *uses = fortran_scan_ir(flang->session->arena, ir);
  arena_free(&scratch);
  return fault;
}

FlangFault flang_link(const Flang *flang) {
  const char *const *argv =
      argv_join(flang->session->arena, flang->argv,
                ARGV(path_of(flang, "case.ll"), "-o", path_of(flang, "case")));
  FlangFault fault = invoke(flang, argv, (size_t)5 * BYTES_PER_TIMEOUT);
  if (fault.stage)
    fault.stage = STAGE_LINK;
  return fault;
}

FlangFault flang_build(const Flang *flang, FlangInput input) {
  return translate(flang, input, ARGV("-o", path_of(flang, "case")));
}

// What a lone call printed after a label, on one line.
static const char *printed(Arena *arena, const char *output, const char *label) {
  const char *at = strstr(output, label);
  if (!at)
    return NULL;
  at += strlen(label);
  const char *end = strstr(at, "ARRAY:");
  Text text = {.arena = arena};
  for (; *at && at != end; at++) {
    char c = isgraph((unsigned char)*at) ? *at : isspace((unsigned char)*at) ? ' ' : '?';
    if (c != ' ' || (text.size && text.data[text.size - 1] != ' '))
      text_add_char(&text, c);
  }
  return str_dup(arena, str_trim(text_str(&text)));
}

FlangFault flang_run(const Flang *flang, size_t first, size_t *reached) {
  Session *session = flang->session;
  Arena *arena = session->arena;
  const char *number = arena_printf(arena, "%zu", first);
  Reply reply = process_run(
      session, &(Command){ARGV(path_of(flang, "case"), number), .folder = folder_of(flang)});
  *reached = first;
  uint64_t begun = 0;
  Text output = {.arena = arena};
  for (Str rest = reply.output, line; str_next(&rest, '\n', &line);)
    if (str_starts(line, "call ") && str_to_u64(str_slice(line, 5, line.size), &begun))
      *reached = MAX(*reached, begun);
    else
      text_printf(&output, "%.*s\n", STR_ARG(line));
  if (reply_ok(&reply))
    return (FlangFault){0};
  text_add(&output, said(flang, reply.errors));
  FlangFault fault = {STAGE_RUN, KIND_CRASH, .erratic = true, .output = text_string(&output)};
  const char *complaint = after(arena, reply.errors.data, "ERROR STOP: ");
  const char *fatal = after(arena, reply.errors.data, "fatal Fortran runtime error");
  if (complaint) {
    fault.kind = KIND_WRONG_VALUE;
    fault.cause = complaint;
    fault.observed =
        printed(arena, reply.output.data, strstr(complaint, "ARRAY") ? "ARRAY:" : "result:");
  } else if (fatal) {
    fault.observed = strstr(fatal, ": ") ? strstr(fatal, ": ") + 2 : fatal;
    fault.cause = cause_from(arena, fault.observed);
    fault.erratic = false;
  } else if (reply.end == PROCESS_SIGNALLED || reply.end == PROCESS_EXITED) {
    fault.cause = "the program crashes";
    fault.observed = reply.end == PROCESS_EXITED ? arena_printf(arena, "exit %d", reply.code)
                                                 : arena_strdup(arena, strsignal(reply.code));
  } else {
    fault.kind = KIND_HANG;
    fault.cause = "the program does not end";
  }
  return fault;
}

bool flang_optimises(const char *const *argv) {
  bool optimises = false;
  for (; *argv; argv++)
    if (str_starts(str_of(*argv), "-O"))
      optimises = strcmp(*argv, "-O0") != 0;
  return optimises;
}

const char *const *flang_unoptimised(Arena *arena, const char *const *argv) {
  const char **words = NULL;
  size_t count = 0;
  for (; *argv; argv++)
    ARENA_PUSH(arena, words, count, str_starts(str_of(*argv), "-O") ? "-O0" : *argv);
  ARENA_PUSH(arena, words, count, NULL);
  return words;
}

FortranTypeSet flang_types(const Step *step) {
  return step->detail ? *(const FortranTypeSet *)step->detail : 0;
}

static const char kinds_program[] =
    "use, intrinsic :: iso_fortran_env\n"
    "call list('integer', [integer_kinds])\n"
    "call list('real', [real_kinds])\n"
    "call list('complex', [real_kinds])\n"
    "call list('logical', [logical_kinds])\n"
    "call list('character', [character_kinds])\n"
    "contains\n"
    "subroutine list(name, kinds)\n"
    "character(*) :: name\n"
    "integer :: kinds(:), i\n"
    "write (*, '(*(2a, i0, a))', advance='no') (name, '(', kinds(i), '),', i = 1, size(kinds))\n"
    "end subroutine\n"
    "end\n";

// The compiler lists its own kinds. That the list can be printed shows that it links and runs.
static bool probe_types(const Flang *flang, FortranTypeSet *types, Error *error) {
  Session *session = flang->session;
  Flang with_unsigned = *flang;
  with_unsigned.argv = argv_join(session->arena, flang->argv, ARGV("-funsigned"));
  FlangInput input = {.text = str_of(kinds_program)};
  bool has_unsigned = !flang_build(&with_unsigned, input).stage;
  FlangFault fault = has_unsigned ? (FlangFault){0} : flang_build(flang, input);
  if (session->broken)
    return error_set(error, "%s", session->error.message);
  if (fault.stage)
    return error_set(error, "%s cannot build a program: %.*s", flang->argv[0],
                     (int)strcspn(fault.output, "\n"), fault.output);
  Reply reply = process_run(session, &(Command){.argv = ARGV(path_of(flang, "case"))});
  if (!reply_ok(&reply))
    return error_set(error, "the programs that %s builds do not run here", flang->argv[0]);
  *types = fortran_types_named(reply.output.data);
  for (size_t i = 0; i < FORTRAN_TYPE_COUNT; i++)
    if (fortran_is_derived(&fortran_types[i]) ||
        (has_unsigned && fortran_types[i].family == FAMILY_UNSIGNED))
      *types |= (FortranTypeSet)1 << i;
  return true;
}

static bool configure(Session *session, Step *step, Error *error) {
  static const char *const ours[] = {"-c",         "-S",         "-E", "-o", "-J", "-fsyntax-only",
                                     "-emit-llvm", "-module-dir"};
  Arena *arena = session->arena;
  for (const char *const *word = step->argv + 1; *word; word++) {
    if (str_index(str_of(*word), ours, COUNT_OF(ours)) >= 0)
      return error_set(error, "leave out %s: arithfuzz says what flang builds, and where", *word);
    if (str_starts(str_of(*word), "-fdefault-"))
      return error_set(error, "leave out %s: the programs rely on the default kinds", *word);
  }
  // Kinds do not depend on the level of optimisation, so the steps of a plan share one probe.
  Flang flang = {session, step, .argv = flang_unoptimised(arena, step->argv)};
  Text key = {.arena = arena};
  text_add_command(&key, flang.argv);
  FortranTypeSet *types = session_resource(session, text_string(&key), sizeof *types, NULL);
  if (!*types && !probe_types(&flang, types, error))
    return false;
  step->detail = arena_copy(arena, types, sizeof *types);
  step->mode = STEP_EXECUTE;
  step->pass = flang_optimises(step->argv) ? "optimiser" : "lowering";
  step->target = "";
  step->batch = BATCH;
  return true;
}

static bool control(Session *session, const Step *step, Error *error) {
  FortranTypeSet types = 0;
  return probe_types(&(Flang){session, step, .argv = step->argv}, &types, error);
}

const Driver flang_driver = {.name = "flang",
                             .package = "flang-%s",
                             .find = toolchain_llvm,
                             .configure = configure,
                             .control = control};
