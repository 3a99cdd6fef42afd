#include "domains/llvm/opt.h"

#include <stdlib.h>

#include "check/attempt.h"
#include "dialects/llvm/llvm.h"
#include "dialects/llvm/syntax.h"
#include "domains/llvm/isolate.h"
#include "oracles/llvm_command.h"
#include "semantics/path.h"

// What the default pipelines run that can change one function.
static const char default_passes[] =
    "instsimplify,early-cse,ipsccp,instcombine<no-verify-fixpoint>,function-attrs,"
    "simplifycfg,sroa,jump-threading,correlated-propagation,aggressive-instcombine,reassociate,"
    "constraint-elimination,licm,loop-idiom,indvars,vector-combine,gvn,bdce,dse,float2int,"
    "loop-vectorize,slp-vectorizer,loop-unroll";

// Without their options, but for a default pipeline's level.
static const char *pass_names(Arena *arena, const char *pipeline) {
  Text names = {.arena = arena};
  bool in_options = false;
  for (const char *at = pipeline; *at; at++) {
    in_options = in_options || (*at == '<' && at[1] != 'O');
    if (!in_options)
      text_add_char(&names, *at);
    in_options = in_options && *at != '>';
  }
  return text_string(&names);
}

static const char *const *without_passes(Arena *arena, const Step *step,
                                         const OptCommand *command) {
  const char **argv = ARENA_NEW(arena, const char *, command->option_count + 2);
  argv[0] = step->argv[0];
  for (size_t i = 0; i < command->option_count; i++)
    argv[i + 1] = command->options[i];
  return argv;
}

static bool configure(Session *session, Step *step, Error *error) {
  static const char *const ours[] = {"o", "disable-output", "disable-verify"};
  Arena *arena = session->arena;
  for (const char *const *argument = step->argv + 1; *argument; argument++)
    if (str_index(llvm_option_name(*argument), ours, COUNT_OF(ours)) >= 0)
      return error_set(error, "leave out %s: arithfuzz reads the tool's output and verdict itself",
                       *argument);
  OptCommand command = opt_command_read(arena, step->argv + 1);
  bool verifies = !command.pipeline || strcmp(command.pipeline, "verify") == 0;
  step->mode = verifies ? STEP_VERIFY : STEP_TRANSFORM;
  step->pass = verifies ? "verify" : pass_names(arena, command.pipeline);
  step->target = "";
  step->provides = UINT32_MAX;
  // opt stops at its first error, so each invalid case takes a run of its own.
  step->batch = verifies ? 120 : strstr(step->pass, "<O") ? 1200 : 3000;
  step->verifier_argv =
      argv_join(arena, without_passes(arena, step, &command), ARGV("-passes=verify"));
  return true;
}

static bool prints_text(const Step *step) {
  for (const char *const *argument = step->argv + 1; *argument; argument++)
    if (str_is(llvm_option_name(*argument), "S"))
      return true;
  return false;
}

static const char *const *text_options(const Step *step) {
  static const char *const options[] = {"-S", "-", "-o", "-", NULL};
  return options + prints_text(step);
}

static Attempt attempt(Session *session, const Step *step, const Batch *batch) {
  if (step->mode == STEP_VERIFY)
    return attempt_filter(session, step, batch, ARGV("-", "-disable-output"));
  return attempt_filter(session, step, batch, text_options(step));
}

// An unknown `llvm.*` name is an ordinary function: its declaration comes back without attributes.
static const bool *strangers(Session *session, const Step *step, const Batch *batch) {
  Arena *arena = session->arena;
  const Function **functions = ARENA_NEW(arena, const Function *, batch->count);
  for (size_t i = 0; i < batch->count; i++)
    functions[i] = batch->cases[i]->function;
  Text all = {.arena = arena};
  llvm_print_declarations(&all, functions, batch->count);
  Reply reply = attempt_run(session, step, text_options(step), text_str(&all));
  bool *strange = ARENA_NEW(arena, bool, batch->count);
  for (size_t i = 0; i < batch->count && reply_ok(&reply); i++) {
    Text own = {.arena = arena};
    llvm_print_declarations(&own, &functions[i], 1);
    Str line;
    for (Str rest = text_str(&own); str_next(&rest, '\n', &line);)
      strange[i] |=
          line.size && str_find(reply.output, arena_printf(arena, "%.*s\n", STR_ARG(line)));
  }
  return strange;
}

static size_t split(Session *session, const Step *step, const char *const ***commands) {
  Arena *arena = session->arena;
  OptCommand command = opt_command_read(arena, step->argv + 1);
  Str rest = str_of(command.pipeline);
  if (str_starts(rest, "default<") && !str_find(rest, ",") && !str_find(rest, "<O0"))
    rest = str_of(default_passes);
  const char *const *plain = without_passes(arena, step, &command);
  size_t count = 0;
  *commands = NULL;
  for (Str pass; opt_next_pass(&rest, &pass);) {
    const char *option = arena_printf(arena, "-passes=%.*s", STR_ARG(pass));
    ARENA_PUSH(arena, *commands, count, argv_join(arena, plain, ARGV(option)));
  }
  return count > 1 ? count : 0;
}

static void print_operands(Text *out, const Step *step, const char *file) {
  text_add(out, file);
  text_add(out, prints_text(step) ? "" : " -S");
}

static Folding folding(Arena *arena, const Step *step, const Function *function,
                       const Function *witness) {
  if (function->result_count != 1)
    return (Folding){0};
  const char *type =
      dialect_type_name(arena, function->dialect, function_type(function, function->results[0]));
  Text out = {.arena = arena};
  text_printf(&out, "define %s @witness() {\n  %%r = call %s @f(", type, type);
  for (size_t i = 0; i < witness->result_count; i++) {
    const Node *node = &witness->nodes[witness->results[i]];
    text_printf(&out, "%s%s ", i ? ", " : "",
                dialect_type_name(arena, function->dialect, node->type));
    llvm_print_constant(&out, node->type, node->constant);
  }
  text_printf(&out, ") alwaysinline\n  ret %s %%r\n}\n", type);
  return (Folding){
      out.data,
      argv_join(arena, ARGV(step->argv[0], "-passes=always-inline,instsimplify", "-S", "-"), NULL)};
}

const OutsideReducer llvm_reducer = {"llvm-reduce", ARGV("--test=@TEST", "-o", "@OUT", "@IN")};

const Driver opt_driver = {
    .name = "opt",
    .package = "llvm-%s",
    .find = toolchain_llvm,
    .configure = configure,
    .attempt = attempt,
    // A check that only opt turns on, of how soon InstCombine is done, not of what it does.
    .declines = ARGV("did not reach a fixpoint"),
    .strangers = strangers,
    .split = split,
    .print_operands = print_operands,
    .listing = ARGV("-S", "-", "-o", "-"),
    .folding = folding,
    .steppers = opt_steppers,
    .read_stack = llvm_read_stack,
    .reducer = &llvm_reducer,
};

// The second magic is that of the wrapper, which Apple's targets use.
const Bytecode llvm_bitcode = {"LLVM bitcode", ARGV("BC\xC0\xDE", "\xDE\xC0\x17\x0B"), "llvm-dis",
                               "llvm-%s", ARGV("-", "-o", "-")};

bool opt_claims(const Source *source) {
  Str name = str_of(source->name);
  if (str_ends(name, ".ll") || str_ends(name, ".bc"))
    return true;
  return !str_ends(name, ".mlir") && !str_ends(name, ".spvasm") && !str_ends(name, ".f90") &&
         (str_starts(str_trim(source->text), "define ") || str_find(source->text, "\ndefine "));
}

bool opt_claims_with(const Source *source, const char *const *words) {
  if (!opt_claims(source))
    return false;
  Str line;
  for (Str rest = source->text; str_next(&rest, '\n', &line);) {
    Str code = {"", 0};
    str_next(&line, ';', &code);
    for (size_t i = 0; words[i]; i++)
      if (str_find(code, words[i]))
        return true;
  }
  return false;
}

static bool is_rounded(const Node *node) {
  return node->op->primitive == PRIM_FLOAT || node->op->primitive == PRIM_MULADD;
}

// The loop vectoriser takes a hint, be it an option or metadata, as leave to reorder floats.
static bool may_reorder(const Step *step, const Function *function) {
  const char *allowed = argv_option(step->argv, "hints-allow-reordering");
  bool is_hinted = argv_option(step->argv, "force-vector-width") ||
                   str_find(function->text, "\"llvm.loop.vectorize.");
  return is_hinted && !(allowed && str_list_has("false,0", allowed)) &&
         function_has_loop(function) && function_reaches(function, is_rounded);
}

static bool lacks_empty_range(const Step *step, const Function *function) {
  enum { EMPTY_RANGES_SINCE = 20 };
  unsigned long major = step->version ? strtoul(step->version, NULL, 10) : 0;
  bool has_one = false;
  for (size_t i = 0; i < function->count; i++)
    has_one |= llvm_is_empty_range(function, &function->nodes[i]);
  return has_one && major && major < EMPTY_RANGES_SINCE;
}

static bool is_fast_conversion(const Node *node) {
  return node->op->primitive == PRIM_INT_TO_FLOAT && !llvm_has_syntax(node, LLVM_CALL) &&
         (node->flags & FLAGS_FAST);
}

static bool is_library_call(const Node *node) { return node->spelling == LLVM_SPELL_LIBRARY; }

static bool is_poisoned_call(const Node *node, const Column *value) {
  return is_library_call(node) && (value->states[0] & LANE_POISON);
}

void opt_review(Arena *arena, const Step *step, const Function *function, Result *result) {
  if (result->kind == KIND_REJECTS_VALID && lacks_empty_range(step, function))
    *result = result_unsupported("this version has no empty range");
  if (result->kind == KIND_REJECTS_VALID && function_reaches(function, is_fast_conversion))
    *result = result_unsupported("this version has no fast-math flags on sitofp and uitofp");
  if (result->kind == KIND_WRONG_VALUE && result->blame != BLAME_OWN &&
      may_reorder(step, function)) {
    result->verdict = VERDICT_DISPUTED;
    result->reason = "a hint to vectorise lets float arithmetic be reordered; "
                     "-hints-allow-reordering=false forbids that";
  }
  if (result->kind == KIND_MORE_UNDEFINED && result->blame != BLAME_OWN && result->input &&
      function_reaches(function, is_library_call) &&
      path_any(function, result->input, is_poisoned_call)) {
    result->verdict = VERDICT_DISPUTED;
    result->reason = "nothing says that a function of libm may be given poison";
  }
  Str rule = str_of(result->cause);
  if (result->kind == KIND_ACCEPTS_INVALID &&
      (str_is(rule, LLVM_RULE_STRICTFP) || str_is(rule, LLVM_RULE_MIXED))) {
    result->verdict = VERDICT_DISPUTED;
    result->reason = arena_printf(
        arena, "LangRef says that %s; the verifier is known not to check it", result->reason);
  }
}
