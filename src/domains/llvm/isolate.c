// A debug counter stops InstCombine or the DAG combiner after some visits, and can trap at the
// last. The function that next builds or replaces something is the one that rewrites.
#include "domains/llvm/isolate.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "base/file.h"
#include "check/attempt.h"
#include "oracles/symbols.h"
#include "oracles/tracer/protocol.h"

enum { MAX_FRAMES = 12, PLACE_FRAMES = 3 };

// The static libraries that hold the rewrites, of the toolchain that has this program.
static const char *const *archives_of(Arena *arena, const Step *step) {
  char real[PATH_MAX];
  const char *program = toolchain_which(arena, step->argv[0]);
  if (!program || !realpath(program, real))
    return argv_join(arena, NULL, NULL);
  const char *stem =
      arena_printf(arena, "%.*s../lib/libLLVM", (int)(file_base_name(real) - real), real);
  const char *const names[] = {"InstCombine", "SelectionDAG", "CodeGen", "?*CodeGen"};
  const char **patterns = ARENA_NEW(arena, const char *, COUNT_OF(names) + 1);
  for (size_t i = 0; i < COUNT_OF(names); i++)
    patterns[i] = arena_printf(arena, "%s%s.a", stem, names[i]);
  return patterns;
}

// Without its namespace, its parameters and any template's arguments.
static const char *demangle(Session *session, const Step *step, const char *name) {
  Arena *arena = session->arena;
  const char *program = toolchain_sibling(arena, step->argv[0], step->driver->name, "llvm-cxxfilt");
  Reply reply =
      program ? process_run(session, &(Command){.argv = ARGV(program, name)}) : (Reply){0};
  if (!program || !reply_ok(&reply))
    return name;
  static const char *const spaces[] = {"(anonymous namespace)::", "llvm::", "mlir::"};
  Text plain = {.arena = arena};
  int depth = 0;
  for (const char *at = reply.output.data; *at && *at != '\n';) {
    size_t space = 0;
    while (space < COUNT_OF(spaces) && !str_starts(str_of(at), spaces[space]))
      space++;
    if (space < COUNT_OF(spaces)) {
      at += strlen(spaces[space]);
      continue;
    }
    if (*at == '(' && depth == 0)
      break;
    depth += *at == '<';
    if (depth == 0)
      text_add_char(&plain, *at);
    depth -= *at++ == '>' && depth > 0;
  }
  const char *blank = strrchr(text_string(&plain), ' ');
  return blank ? blank + 1 : text_string(&plain);
}

// Whether a function only builds, replaces or reports for its caller. These are parts of its
// mangled name, which ends with its parameters' types.
static bool is_helper(const char *name) {
  static const char *const starts[] = {
      "_ZN4llvm11Instruction",   "_ZN4llvm5Value",         "_ZN4llvm4User",
      "_ZN4llvm13IRBuilder",     "_ZN4llvm9IRBuilder",     "_ZN4llvm14BinaryOperator",
      "_ZN4llvm13UnaryOperator", "_ZN4llvm12InstCombiner", "_ZN4llvm12SelectionDAG",
      "_ZN4llvm5APInt",          "_ZNK4llvm5APInt",        "_ZNK4llvm3EVT",
      "_ZN4llvm18report_",       "_ZN4llvm24reportFatal",  "_ZN4llvm21reportFatal"};
  static const char *const parts[] = {
      "Inst6Create", "InstC", "Inst5clone", "9cloneImpl", "19replaceInstUsesWith", "9CombineTo"};
  for (size_t i = 0; i < COUNT_OF(starts); i++)
    if (str_starts(str_of(name), starts[i]))
      return true;
  for (size_t i = 0; i < COUNT_OF(parts); i++) {
    const char *at = strstr(name, parts[i]);
    if (at && !str_starts(str_of(at), "InstCombine"))
      return true;
  }
  return false;
}

// The first function below the signal that is no helper. The place is where in it the call stands,
// and where in `callers` more functions; like them, it holds for one build only.
static Rewrite read_frames(Session *session, const Step *step, const char *dump, size_t callers) {
  Arena *arena = session->arena;
  const char *const *archives = archives_of(arena, step);
  Rewrite rewrite = {0};
  Text place = {.arena = arena};
  bool past_signal = false;
  size_t placed = 0;
  Str rest = str_of(dump);
  Str line;
  for (size_t seen = 0; seen < MAX_FRAMES && placed <= callers && str_next(&rest, '\n', &line);) {
    bool in_libc = str_find(line, "libc.so") || str_find(line, "libstdc++");
    past_signal = past_signal || in_libc;
    const char *path = memrchr(line.data, '(', line.size);
    const char *plus = memrchr(line.data, '+', line.size);
    if (!past_signal || in_libc || !path || !plus || plus < path || !str_ends(line, ")"))
      continue;
    uint64_t address = strtoull(plus + 1, NULL, 16);
    if (placed == 0) {
      // But for the first, a frame's address is past its call, and may be past its function.
      LinkerSymbol symbol =
          symbol_at(arena, str_dup(arena, (Str){path + 1, (size_t)(plus - path - 1)}),
                    address - (seen++ > 0), archives);
      if (symbol.name && is_helper(symbol.name))
        continue;
      rewrite.name = symbol.name ? demangle(session, step, symbol.name) : NULL;
    }
    text_printf(&place, "%s%" PRIx64, placed++ ? "<" : "", address);
  }
  rewrite.place = place.data;
  return rewrite;
}

Rewrite llvm_read_stack(Session *session, const Step *step, const char *dump) {
  return read_frames(session, step, dump, PLACE_FRAMES - 1);
}

static const char *counter_limit(Arena *arena, const char *counter, size_t steps) {
  // A range cannot be empty, but it can lie past the end.
  return steps ? arena_printf(arena, "-debug-counter=%s=0%s", counter,
                              steps > 1 ? arena_printf(arena, "-%zu", steps - 1) : "")
               : arena_printf(arena, "-debug-counter=%s=%d", counter, INT_MAX);
}

static Rewrite trace(Session *session, const Step *step, Str input, const char *limit,
                     const char *functions) {
  Arena *arena = session->arena;
  const char *tracer = toolchain_helper(arena, "tracer.so");
  if (!tracer)
    return (Rewrite){0};
  const char *const *options =
      argv_join(arena, ARGV(limit, "-debug-counter-break-on-last"), step->driver->listing);
  Command command = {argv_join(arena, step->argv, options), input,
                     .variables = ARGV(arena_printf(arena, "LD_PRELOAD=%s", tracer),
                                       arena_printf(arena, TRACER_FUNCTIONS "=%s", functions))};
  Reply reply = process_run(session, &command);
  return reply_ok(&reply) ? read_frames(session, step, reply.errors.data, 0) : (Rewrite){0};
}

static const char *limit_visits(Arena *arena, size_t steps) {
  return counter_limit(arena, "instcombine-visit", steps);
}

static Rewrite name_visit(Session *session, const Step *step, Str input, size_t steps) {
  static const char functions[] =
      "_ZN4llvm11InstructionC2EPNS_4TypeEjNS_4User9AllocInfoENS_14InsertPositionE,"
      "_ZN4llvm5Value18replaceAllUsesWithEPS0_,"
      "_ZN4llvm11Instruction10moveBeforeENS_21ilist_iterator_w_bitsINS_12ilist_detail12node_"
      "optionsIS0_Lb0ELb0EvLb1ENS_10BasicBlockEEELb0ELb0EEE,"
      "_ZN4llvm11Instruction16setFastMathFlagsENS_13FastMathFlagsE,"
      "_ZN4llvm11Instruction18setHasNoSignedWrapEb,_ZN4llvm11Instruction20setHasNoUnsignedWrapEb,"
      "_ZN4llvm11Instruction10setIsExactEb,_ZN4llvm11Instruction9setNonNegEb";
  return trace(session, step, input, limit_visits(session->arena, steps), functions);
}

static const char *limit_combines(Arena *arena, size_t steps) {
  return counter_limit(arena, "dagcombine", steps);
}

#define GET_NODE "_ZN4llvm12SelectionDAG7getNodeEjRKNS_5SDLocENS_"

static Rewrite name_combine(Session *session, const Step *step, Str input, size_t steps) {
  static const char functions[] =
      GET_NODE "3EVTENS_7SDValueENS_11SDNodeFlagsE," GET_NODE
               "3EVTENS_7SDValueES5_NS_11SDNodeFlagsE," GET_NODE
               "3EVTENS_7SDValueES5_S5_NS_11SDNodeFlagsE," GET_NODE
               "3EVTENS_8ArrayRefINS_7SDValueEEENS_11SDNodeFlagsE," GET_NODE
               "8SDVTListENS_8ArrayRefINS_7SDValueEEENS_11SDNodeFlagsE,"
               "_ZN4llvm12SelectionDAG18ReplaceAllUsesWithEPNS_6SDNodeEPKNS_7SDValueE,"
               "_ZN4llvm12SelectionDAG18ReplaceAllUsesWithEPNS_6SDNodeES2_,"
               "_ZN4llvm12SelectionDAG25ReplaceAllUsesOfValueWithENS_7SDValueES1_";
  Rewrite rewrite = trace(session, step, input, limit_combines(session->arena, steps), functions);
  // The step built nothing, and the call is one of a later phase.
  return str_starts(str_of(rewrite.name), "SelectionDAGISel::") ? (Rewrite){0} : rewrite;
}

static const char *limit_passes(Arena *arena, size_t steps) {
  return arena_printf(arena, "-opt-bisect-limit=%zu", steps);
}

// Instruction selection cannot be skipped. Past the limit it only stops optimising.
static Rewrite name_pass(Session *session, const Step *step, Str input, size_t steps) {
  Arena *arena = session->arena;
  Reply reply =
      attempt_run(session, step,
                  argv_join(arena, ARGV(limit_passes(arena, steps)), step->driver->listing), input);
  const char *lead = arena_printf(arena, "BISECT: running pass (%zu) ", steps);
  const char *name = str_find(reply.errors, lead);
  const char *end = name ? strstr(name, " on ") : NULL;
  if (!end)
    return (Rewrite){0};
  name += strlen(lead);
  name = str_dup(arena, (Str){name, (size_t)(end - name)});
  return (Rewrite){name,
                   .is_coarse = strstr(name, "isel") || strstr(name, "Instruction Selection")};
}

const Stepper *const opt_steppers[] = {&(const Stepper){limit_visits, name_visit, 8}, NULL};
const Stepper *const llc_steppers[] = {&(const Stepper){limit_passes, name_pass, 64},
                                       &(const Stepper){limit_combines, name_combine, 64}, NULL};
