#include "semantics/refine.h"

#include "semantics/examine.h"

enum { FEWEST_TRIES = 8, MOST_TRIES = 256 }; // of the output's choices, on one input

// An input that sets of values could not settle.
typedef struct {
  const Inputs *inputs;
  size_t input;
  Difference difference;
} Doubt;

typedef struct {
  Arena *arena;  // for the result
  Arena columns; // they are large, and a divergence keeps only its witness
  Program before, after;
  Result result;
  Doubt *doubts;
  size_t doubt_count;
} Refinement;

static Difference compare_input(Arena *arena, const Function *function, const Inputs *inputs,
                                OutcomeRow before, OutcomeRow after, Result *result) {
  Difference difference = difference_of(before, after);
  bool settled = difference_is_settled(difference);
  bool counts = difference.kind || difference.compared;
  result->inputs += counts || settled;
  result->vacuous += !counts && settled;
  result->blind += !counts && !settled;
  result->doubts += !settled;
  result->endless += row_trace(before)->endless;
  if (difference.kind)
    witness_record(arena, function, inputs, before, after, difference, result);
  return difference;
}

static void note_evidence(const Inputs *inputs, Result *result) {
  if (result->evidence != EVIDENCE_SAMPLED)
    result->evidence = inputs->exhaustive ? EVIDENCE_EXHAUSTIVE : EVIDENCE_SAMPLED;
}

static bool may_be_estimated(const Node *node) {
  return (node->flags & FLAGS_LOOSE) && node->op->primitive == PRIM_FLOAT &&
         (node->op->code == FLOAT_DIV || node->op->code == FLOAT_SQRT);
}

void refine_compare(Arena *arena, const Function *function, const Inputs *inputs,
                    const Outcome *before, const Outcome *after, Result *result) {
  bool estimates = function_reaches(function, may_be_estimated);
  note_evidence(inputs, result);
  for (size_t input = 0; input < inputs->count && result->verdict != VERDICT_DIVERGE; input++) {
    if (estimates)
      after->traces[input].dispute =
          "back ends take loose math as leave to estimate a reciprocal or a root";
    compare_input(arena, function, inputs, (OutcomeRow){before, input}, (OutcomeRow){after, input},
                  result);
  }
}

void refine_conclude(Result *result) {
  if (result->doubts > 0)
    result->evidence = EVIDENCE_SAMPLED;
  if (result->verdict != VERDICT_AGREE || result->inputs > result->vacuous ||
      (result->inputs > 0 && result->blind == 0))
    return;
  result->verdict = VERDICT_UNSUPPORTED;
  result->reason = result->endless ? "on no input does it end within the limit of steps"
                                   : "the result is unspecified on every input";
}

// No value shows a freedom to rearrange that nothing has used yet.
static void dispute_granted(Refinement *refinement, const Inputs *inputs, OutcomeRow before,
                            OutcomeRow after) {
  Outcome contested = *after.outcome;
  Trace trace = *row_trace(after);
  trace.dispute = "the output may rearrange float arithmetic in a way that the input may not";
  contested.traces = ARENA_NEW(&refinement->columns, Trace, after.input + 1);
  contested.traces[after.input] = trace;
  // The values are equal, so a dispute of the input's own would explain nothing.
  if (witness_record(refinement->arena, refinement->before.source, inputs, before,
                     (OutcomeRow){&contested, after.input}, (Difference){KIND_WRONG_VALUE},
                     &refinement->result))
    refinement->result.reason = trace.dispute;
}

static void compare_sets(Refinement *refinement, const Inputs *inputs) {
  Arena *columns = &refinement->columns;
  Result *result = &refinement->result;
  Outcome was = eval_program(columns, &refinement->before, inputs, &arithmetic_own);
  Inputs led = *inputs;
  led.lead = was.traces;
  Outcome is = eval_program(columns, &refinement->after, &led, &arithmetic_own);
  bool grants = refinement->after.loose.sure & ~refinement->before.loose.possible;
  note_evidence(inputs, result);
  for (size_t input = 0; input < inputs->count && result->verdict != VERDICT_DIVERGE; input++) {
    OutcomeRow before = {&was, input};
    OutcomeRow after = {&is, input};
    Difference difference =
        compare_input(refinement->arena, refinement->before.source, inputs, before, after, result);
    if (!difference_is_settled(difference) && !was.traces[input].endless)
      ARENA_PUSH(columns, refinement->doubts, refinement->doubt_count,
                 (Doubt){inputs, input, difference});
    if (grants && is.traces[input].rearranged && result->verdict == VERDICT_AGREE &&
        (difference.open || difference.compared))
      dispute_granted(refinement, inputs, before, after);
  }
}

// Whether its choices can be tried one by one, so that its sets may become smaller.
static bool can_narrow(const Program *program) {
  for (const ChoiceSite *site = program->sites; site < program->sites + program->site_count; site++)
    if (site_can_narrow(program, site))
      return true;
  return false;
}

static void examine_doubts(Refinement *refinement, Effort effort, const Column *given) {
  size_t budget = effort.choices;
  Arena *columns = &refinement->columns;
  Result *result = &refinement->result;
  Examiner examiner = {refinement->arena,
                       program_with_choices(columns, refinement->before.source),
                       program_with_choices(columns, refinement->after.source),
                       budget,
                       .given = given,
                       .patient = effort.patient};
  bool narrows = can_narrow(&examiner.before);
  size_t count = 0;
  for (size_t i = 0; i < refinement->doubt_count; i++)
    if (narrows || refinement->doubts[i].difference.open)
      refinement->doubts[count++] = refinement->doubts[i];
  examiner.share =
      MIN(MAX(budget / MAX(count, (size_t)1), (size_t)FEWEST_TRIES), (size_t)MOST_TRIES);
  // Steps of a large prime visit them all, evenly. The last comes second: that is where a hint is.
  const size_t stride = 2654435761U;
  if (count > 0) {
    Doubt last = refinement->doubts[count - 1];
    refinement->doubts[count - 1] = refinement->doubts[stride % count];
    refinement->doubts[stride % count] = last;
  }
  for (size_t i = 0; i < count && examiner.budget > 0 && result->verdict != VERDICT_DIVERGE; i++) {
    const Doubt *doubt = &refinement->doubts[i * stride % count];
    ArenaMark mark = arena_mark(columns);
    Inputs one = inputs_repeat(columns, refinement->before.source, doubt->inputs, doubt->input, 1);
    Difference left = examine_input(&examiner, columns, &one, result);
    arena_rewind(columns, mark);
    bool settled = difference_is_settled(left);
    bool gained = !doubt->difference.compared && (left.compared || settled);
    result->doubts -= settled;
    result->blind -= gained;
    result->inputs += gained;
    result->vacuous += gained && !left.compared;
  }
}

static Refinement refinement_of(Arena *arena, const Function *after) {
  return (Refinement){arena, .result = {.after = after, .changed = true}};
}

static Result refine_on(Refinement *refinement, const Function *before, const Inputs *sets,
                        size_t count, Effort effort, const Column *given) {
  Result *result = &refinement->result;
  refinement->before = program_of(&refinement->columns, before);
  refinement->after = program_of(&refinement->columns, result->after);
  for (size_t i = 0; i < count && result->verdict != VERDICT_DIVERGE; i++)
    compare_sets(refinement, &sets[i]);
  if (refinement->doubt_count > 0 && result->verdict != VERDICT_DIVERGE)
    examine_doubts(refinement, effort, given);
  arena_free(&refinement->columns);
  refine_conclude(result);
  return *result;
}

Result refine_on_input(Arena *arena, const Function *before, const Function *after,
                       const Inputs *input, const Column *choices) {
  Refinement refinement = refinement_of(arena, after);
  return refine_on(&refinement, before, input, 1, EFFORT_CHECK, choices);
}

static bool compares_any(Arena *arena, const Program *program, const Inputs *inputs) {
  Outcome outcome = eval_program(arena, program, inputs, &arithmetic_own);
  bool compares = false;
  for (size_t input = 0; input < inputs->count && !compares; input++)
    compares = difference_of((OutcomeRow){&outcome, input}, (OutcomeRow){&outcome, input}).compared;
  return compares;
}

bool refine_can_tell(const Function *function) {
  Arena scratch = {0};
  bool tells = false;
  if (!refine_obstacle(&scratch, function)) {
    Inputs *inputs = NULL;
    inputs_choose(&scratch, function, (Effort){.inputs = 32, .no_poison = true}, &inputs);
    Program program = program_of(&scratch, function);
    // One input is enough, so the long runs are waited for only if no short one will do.
    Inputs brief = *inputs;
    brief.patience = FEW_STEPS;
    tells = (program.has_blocks && compares_any(&scratch, &program, &brief)) ||
            compares_any(&scratch, &program, inputs);
  }
  arena_free(&scratch);
  return tells;
}

// A static mode on a constrained op is a promise about the one environment.
static bool promises_two_modes(const Function *function) {
  unsigned modes = 0;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if ((node->op->traits & OP_EXCEPTIONS) && node->rounding >= ROUNDING_STATIC)
      modes |= 1U << node->rounding;
  return (modes & (modes - 1)) != 0;
}

const char *refine_obstacle(Arena *arena, const Function *function) {
  const char *obstacle = function_obstacle(arena, function);
  if (!obstacle && promises_two_modes(function))
    return "it promises two rounding modes at once, which is undefined";
  return obstacle;
}

static const Symbol *callee_named(const Function *function, const char *name) {
  const Symbol *found = NULL;
  for (const Node *node = function->nodes; node < function->nodes + function->count && !found;
       node++)
    if (node->op->primitive == PRIM_CALL)
      found = node->symbol->body                      ? callee_named(node->symbol->body, name)
              : strcmp(node->symbol->name, name) == 0 ? node->symbol
                                                      : NULL;
  return found;
}

// A pass that knows more of a declared function than its declaration says knows it by its name.
static const char *known_callee(const Function *before, const Function *after) {
  const char *name = NULL;
  for (const Node *node = after->nodes; node < after->nodes + after->count && !name; node++) {
    if (node->op->primitive != PRIM_CALL)
      continue;
    const Symbol *is = node->symbol;
    const Symbol *was = is->body ? NULL : callee_named(before, is->name);
    if (is->body)
      name = known_callee(before, is->body);
    else if (!was || was->pure != is->pure || was->never_returns != is->never_returns)
      name = is->name;
  }
  return name;
}

static const char *pair_obstacle(Arena *arena, const Function *before, const Function *after) {
  const char *obstacle = refine_obstacle(arena, before);
  if (obstacle)
    return obstacle;
  obstacle = function_layout_obstacle(before, after->layout); // a tool's flag may name the target
  if (obstacle)
    return obstacle;
  obstacle = function_obstacle(arena, after);
  if (obstacle)
    return arena_printf(arena, "in the output, %s", obstacle);
  const char *callee = known_callee(before, after);
  if (callee)
    return arena_printf(arena, "the pass knows more of '%s' than the file says", callee);
  return function_same_signature(before, after) ? NULL : "the function's signature changed";
}

static bool is_whole(const Function *function) {
  return !function->unverified && !function->unevaluated;
}

static const char *added_promise(Arena *arena, const Function *before, const Function *after) {
  for (size_t i = 0; i < after->promise_count; i++)
    if (str_index(str_of(after->promises[i]), before->promises, before->promise_count) < 0)
      return arena_printf(arena, "the output adds %s, which is not checked", after->promises[i]);
  return NULL;
}

Result refine_function(Arena *arena, const Function *before, const Function *after, Effort effort) {
  if (before->dialect->align)
    after = before->dialect->align(arena, before, after);
  after = function_with_replies_of(arena, before, after);
  Result result = {.evidence = EVIDENCE_UNCHANGED, .after = after};
  if (!is_whole(before) || !is_whole(after) || function_hash(before) != function_hash(after)) {
    const char *obstacle = pair_obstacle(arena, before, after);
    if (obstacle)
      return (Result){VERDICT_UNSUPPORTED, .reason = obstacle, .after = after, .changed = true};
    Refinement refinement = refinement_of(arena, after);
    Inputs *sets = NULL;
    size_t count = inputs_choose(&refinement.columns, before, effort, &sets);
    result = refine_on(&refinement, before, sets, count, effort, NULL);
  }
  const char *promise = added_promise(arena, before, after);
  if (promise && !result_diverges(&result))
    return (Result){VERDICT_UNSUPPORTED, .reason = promise, .after = after, .changed = true};
  return result;
}
