// spirv-opt. It does not validate what it writes, so both validators see that before it is judged.
#include "base/map.h"
#include "dialects/spirv/generate.h"
#include "dialects/spirv/ops.h"
#include "domains/spirv/drivers.h"
#include "oracles/spirv_command.h"
#include "oracles/spirv_tools.h"

// What -O and -Os run that can change a straight-line function, for a tool that does not tell.
static const char *const usual_recipe[] = {
    "--eliminate-dead-members", "--eliminate-dead-code-aggressive", "--ccp",
    "--redundancy-elimination", "--simplify-instructions",          "--vector-dce",
    "--eliminate-dead-inserts", "--simplify-instructions",          NULL};

static SpirvCommand command_of(Arena *arena, const Step *step) {
  return spirv_command_read(arena, step->driver->name, step->argv + 1);
}

// What a pass is given where no opening says more, and how much of it at once. Passes that follow
// control flow cost more for each function, and some are quadratic in the size of a module.
static void choose_cases(Step *step) {
  static const struct {
    const char *pass;
    uint32_t style;
    size_t batch;
  } passes[] = {
      {"simplify-instructions", STYLE_STRAIGHT, 4000},
      {"strength-reduction", STYLE_STRAIGHT, 4000},
      {"fold-spec-const-op-composite", STYLE_STRAIGHT | STYLE_SPEC, 4000},
      {"ccp", STYLE_CONSTANTS, 800},
  };
  step->batch = 250;
  for (size_t i = 0; i < COUNT_OF(passes); i++) {
    if (strcmp(step->pass, passes[i].pass) == 0) {
      step->style = passes[i].style;
      step->batch = passes[i].batch;
    }
  }
}

static bool configure(Session *session, Step *step, Error *error) {
  static const char *const ours[] = {"-o", "--skip-validation"};
  Arena *arena = session->arena;
  if (!spirv_configure(session, step, error))
    return false;
  SpirvCommand command = command_of(arena, step);
  for (size_t i = 0; i < command.option_count; i++)
    if (str_index(str_of(command.options[i]), ours, COUNT_OF(ours)) >= 0)
      return error_set(error, "leave out %s: arithfuzz reads the tool's output and verdict itself",
                       command.options[i]);
  const SpirvEnvironment *environment = step->detail;
  Text names = {.arena = arena};
  for (size_t i = 0; i < command.pass_count; i++) {
    const char *name = command.passes[i] + strspn(command.passes[i], "-");
    text_printf(&names, "%s%.*s", i ? "," : "", (int)strcspn(name, "="), name);
  }
  step->mode = STEP_TRANSFORM;
  step->pass = command.pass_count ? names.data : "none";
  choose_cases(step);
  const char *const *plain = ARGV(spirv_program(session, step->argv[0], "spirv-val"),
                                  command.environment ? "--target-env" : NULL, environment->name);
  step->verifier_argv = argv_join(arena, plain, command.rules);
  return true;
}

static Attempt validate(Session *session, const Step *step, Str module) {
  Reply reply = attempt_run(session, step->verifier, ARGV("-"), module);
  Attempt attempt = attempt_of(session, step->verifier, &reply);
  if (attempt.status == ATTEMPT_DONE || attempt.status == ATTEMPT_DECLINED)
    return attempt;
  return (Attempt){ATTEMPT_INVALID_OUTPUT, .output = attempt.output};
}

// Each case's function in the output, or NULL.
static const Function **pair_up(Arena *arena, const Batch *batch, const Chunk *chunk) {
  Map names = {.arena = arena};
  for (size_t i = 0; i < chunk->count; i++)
    *map_slot(&names, str_of(chunk->functions[i]->name)) = i;
  const Function **after = ARENA_NEW(arena, const Function *, batch->count);
  for (size_t i = 0; i < batch->count; i++) {
    const size_t *index = map_find(&names, str_of(batch->cases[i]->function->name));
    after[i] = index ? chunk->functions[*index] : NULL;
  }
  return after;
}

// Why the own validator rejects the function, or NULL.
static const Error *fault_of(Arena *arena, const Function *function) {
  if (!function || function_verify(function, NULL) != VALIDITY_INVALID)
    return NULL;
  Error *fault = ARENA_NEW(arena, Error, 1);
  function_verify(function, fault);
  return fault;
}

// A bad constant that no function uses any more. It shows in the cases that do use one.
static bool is_leftover(const Error *fault) {
  Str rule = str_of(fault ? fault->rule : NULL);
  return str_is(rule, "literal-high-bits") || str_is(rule, "constituent-type") ||
         str_is(rule, "constant-order");
}

// Whether the function defines a constant after one of its specialisation ops.
static bool has_late_constant(const Function *function) {
  bool after_op = false;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (after_op && node->op == &op_constant && !(node->flags & FLAG_IMMEDIATE))
      return true;
    after_op = after_op || (node->flags & SPIRV_SPEC);
  }
  return false;
}

static Result invalid_output(const Function *function, const Error *fault) {
  if (str_is(str_of(fault->rule), "constant-order") && !has_late_constant(function))
    return result_unsupported("the output uses another case's constant before its definition");
  return (Result){VERDICT_DIVERGE,
                  KIND_INVALID_OUTPUT,
                  .reason = "the output for valid input must be valid",
                  .cause = fault->rule,
                  .output = fault->message,
                  .changed = true};
}

// Whether fewer steps of float arithmetic are left. If not, NoContraction is not what differs.
static bool merges_floats(Arena *arena, const Function *before, const Function *after) {
  Function *live = function_clone(arena, after);
  function_prune(live, false);
  ptrdiff_t fewer = 0;
  for (size_t i = 0; i < before->count; i++)
    fewer += spirv_allows(&before->nodes[i], ROUNDS);
  for (size_t i = 0; i < live->count; i++)
    fewer -= spirv_allows(&live->nodes[i], ROUNDS);
  return fewer > 0;
}

// spirv-val names one fault of a module, so among many cases the own validator tells which outputs
// are invalid. A finding is replayed alone, and there spirv-val has the last word.
static Attempt judge(Session *session, const Step *step, const Batch *batch, bool many,
                     Str output) {
  Arena *arena = session->arena;
  Module module = {0};
  spirv_read(arena, &spirv_dialect, &(Source){.text = output, .binary = true}, &module);
  const Error *unreadable = module.chunks->error;
  const Function **after = pair_up(arena, batch, module.chunks);
  const Error **faults = ARENA_NEW(arena, const Error *, batch->count);
  bool spoilt = is_leftover(unreadable);
  for (size_t i = 0; i < batch->count; i++) {
    faults[i] = fault_of(arena, after[i]);
    spoilt = spoilt || faults[i];
  }
  if (!many || !spoilt) {
    Attempt attempt = validate(session, step, output);
    const Error *fault = faults[0] ? faults[0] : unreadable;
    if (attempt.status == ATTEMPT_INVALID_OUTPUT && batch->count == 1 && fault)
      attempt.cause = fault->rule;
    if (attempt.status != ATTEMPT_DONE)
      return attempt;
  }
  if (unreadable && !is_leftover(unreadable))
    return (Attempt){ATTEMPT_DECLINED,
                     .output =
                         arena_printf(arena, "the output cannot be read: %s", unreadable->message)};
  for (size_t i = 0; i < batch->count; i++) {
    Case *subject = batch->cases[i];
    if (many && faults[i])
      subject->result = invalid_output(subject->function, faults[i]);
    else
      attempt_judge_case(session, step, batch, subject, after[i], faults[i]);
    if (subject->result.verdict == VERDICT_DISPUTED &&
        !merges_floats(arena, subject->function, subject->result.after))
      subject->result =
          result_unsupported("a chain with some NoContraction differs, but was not merged");
  }
  return (Attempt){.status = ATTEMPT_DONE};
}

// The tool prints its warnings to standard output, before the module.
static Str without_warnings(Str output) {
  Str line;
  while (str_starts(output, "warning: ") || str_starts(output, "info: "))
    str_next(&output, '\n', &line);
  return output;
}

// With `many`, the input is not validated: that is spirv-val's step, and takes as long as a pass.
static Attempt optimise(Session *session, const Step *step, const Batch *batch, bool many) {
  if (batch->count == 0)
    return (Attempt){.status = ATTEMPT_DONE};
  Str input = attempt_render(session, step, batch).source.text;
  Reply reply =
      attempt_run(session, step, ARGV("-", "-o", "-", many ? "--skip-validation" : NULL), input);
  Attempt tried = attempt_of(session, step, &reply);
  if (tried.status != ATTEMPT_DONE)
    return tried;
  tried = judge(session, step, batch, many, without_warnings(reply.output));
  if (many || tried.status != ATTEMPT_INVALID_OUTPUT)
    return tried;
  // Some passes take more than spirv-val does, and need not mend it.
  Attempt given = validate(session, step, input);
  return given.status == ATTEMPT_INVALID_OUTPUT ? (Attempt){ATTEMPT_FAILED, .output = given.output}
                                                : tried;
}

static Attempt attempt(Session *session, const Step *step, const Batch *batch) {
  Batch readable = spirv_readable(session->arena, step, batch);
  return optimise(session, step, &readable, batch->count > 1 && !batch->source);
}

// The passes that the tool runs for one of its flags, as it names them on an empty module.
static const char *const *passes_of(Session *session, const Step *step, const char *flag) {
  static const char mark[] = "; IR before pass ";
  Arena *arena = session->arena;
  if (!str_starts(str_of(flag), "-O") && strcmp(flag, "--legalize-hlsl") != 0)
    return argv_join(arena, ARGV(flag), NULL);
  Text module = {.arena = arena};
  spirv_write_for(&module, step, NULL, 0);
  Step asked = *step;
  asked.argv = ARGV(step->argv[0], flag, "--print-all");
  Reply reply = attempt_run(session, &asked, ARGV("-", "-o", "-"), text_str(&module));
  const char *const *passes = NULL;
  Str line;
  for (Str rest = reply.errors; str_next(&rest, '\n', &line);)
    if (str_starts(line, mark))
      passes = argv_join(
          arena, passes,
          ARGV(arena_printf(arena, "--%.*s",
                            STR_ARG(str_trim(str_slice(line, strlen(mark), line.size))))));
  return passes ? passes : usual_recipe;
}

static size_t split(Session *session, const Step *step, const char *const ***commands) {
  Arena *arena = session->arena;
  SpirvCommand command = command_of(arena, step);
  const char *const *plain = argv_join(arena, ARGV(step->argv[0]), command.rules);
  if (command.environment)
    plain =
        argv_join(arena, plain, ARGV(arena_printf(arena, "--target-env=%s", command.environment)));
  size_t count = 0;
  *commands = NULL;
  for (size_t i = 0; i < command.pass_count; i++) {
    for (const char *const *pass = passes_of(session, step, command.passes[i]); *pass; pass++)
      ARENA_PUSH(arena, *commands, count, argv_join(arena, plain, ARGV(*pass)));
  }
  return count > 1 ? count : 0;
}

const Driver driver_spirv_opt = {
    .name = "spirv-opt",
    SPIRV_DRIVER,
    .configure = configure,
    .attempt = attempt,
    .declines = ARGV("Run dead branch elimination before", "ID overflow"),
    .split = split,
    .listing = ARGV("-", "-o", "-"),
    .reducer = &(const OutsideReducer){"spirv-reduce", ARGV("@IN", "-o", "@OUT", "--", "@TEST")},
};
