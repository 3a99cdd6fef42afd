// Naming the value and the pass at fault.
#include "check/attempt.h"
#include "check/domain.h"
#include "triage/reduce.h"
#include "triage/triage.h"

static bool move_to(Session *session, Suspect *suspect, const Step *step, const Function *function,
                    Result *result) {
  *result = shrink_try(session, step, function);
  // Wrong code after a step that changed nothing is that of the passes which finish its output.
  if (!shrink_same(&suspect->now.result, result) ||
      (step->mode == STEP_CONVERT && kind_is_wrong_code(result->kind) && !result->changed))
    return false;
  suspect->step = step;
  suspect->now = (Case){function, *result};
  return true;
}

// Gives each pass what those before it made, and then the case itself if that is not the same.
static void split_pipeline(Session *session, Suspect *suspect, const Function *hinted) {
  const Step *whole = suspect->step;
  const char *const **commands = NULL;
  size_t count = whole->driver->split ? whole->driver->split(session, whole, &commands) : 0;
  const Function *current = hinted;
  for (size_t i = 0; i < count && !session->broken; i++) {
    Step *step = step_make(session, whole->domain, whole->driver, commands[i], NULL);
    if (!step)
      return;
    step->features = whole->features;
    Result result;
    Result ignored;
    if (move_to(session, suspect, step, current, &result)) {
      if (current != hinted)
        move_to(session, suspect, step, hinted, &ignored);
      return;
    }
    if (!result.changed)
      continue;
    if (!result.after || result.after->dialect != hinted->dialect ||
        function_verify(result.after, NULL) != VALIDITY_VALID ||
        function_obstacle(session->arena, result.after) ||
        !function_same_signature(hinted, result.after))
      return;
    current = inputs_as_hints(session->arena, result.after, suspect->now.result.input);
  }
}

void culprit_value(Session *session, Suspect *suspect) {
  Arena *arena = session->arena;
  const Result *flags = &suspect->now.result;
  if (flags->kind != KIND_WRONG_EXCEPTIONS || flags->verdict != VERDICT_DIVERGE || !flags->input)
    return;
  const Function *hinted = inputs_as_hints(arena, suspect->now.function, flags->input);
  Case *cases = ARENA_NEW(arena, Case, hinted->count);
  // A single input is the hinted one.
  Batch batch = {ARENA_NEW(arena, Case *, hinted->count), .effort = {.inputs = 1}};
  for (Value value = 0; value < hinted->count; value++) {
    if (!node_is_op(&hinted->nodes[value]) || (hinted->nodes[value].op->traits & OP_EFFECT))
      continue;
    Function *part = function_clone(arena, hinted);
    part->name = arena_printf(arena, "f%zu", batch.count);
    part->result_count = 0;
    function_add_result(part, value);
    function_keep(part, NULL);
    function_prune(part, true);
    cases[value].function = part;
    batch.cases[batch.count++] = &cases[value];
  }
  batch_check(session, suspect->step, &batch, 1);
  for (size_t i = 0; i < batch.count; i++) {
    const Result *result = &batch.cases[i]->result;
    if (result->verdict == VERDICT_DIVERGE && result->kind == KIND_WRONG_VALUE &&
        result->blame == flags->blame &&
        result->input->environment.rounding == flags->input->environment.rounding) {
      suspect->now = *batch.cases[i];
      return;
    }
  }
}

void culprit_find(Session *session, Suspect *suspect) {
  const Step *step = suspect->step;
  const Function *hinted =
      inputs_as_hints(session->arena, suspect->now.function, suspect->now.result.input);
  Result result;
  Kind kind = suspect->now.result.kind;
  if (step->verifier && step->verifier != step && !kind_is_wrong_code(kind) &&
      kind != KIND_INVALID_OUTPUT) {
    Step *verifier = arena_copy(session->arena, step->verifier, sizeof *verifier);
    verifier->features = step->features;
    verifier->verifier = verifier;
    if (move_to(session, suspect, verifier, hinted, &result))
      return;
  }
  for (size_t i = 0; i < step->basic_count; i++)
    if (move_to(session, suspect, step->basics[i], hinted, &result))
      break;
  split_pipeline(session, suspect, hinted);
}
