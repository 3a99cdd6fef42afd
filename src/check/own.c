#include "check/own.h"

#include "check/attempt.h"
#include "semantics/fold.h"

void own_fold(Session *session, const Batch *batch, Case *subject, const Result *reference) {
  const char *obstacle = function_verify(subject->function, NULL) == VALIDITY_INVALID
                             ? "it is invalid"
                             : function_obstacle(session->arena, subject->function);
  subject->result = obstacle ? result_unsupported(obstacle) : (Result){0};
  if (obstacle)
    return;
  const Function *folded = fold_function(session->arena, subject->function);
  if (reference && reference->verdict == VERDICT_AGREE && reference->after &&
      function_hash(reference->after) == function_hash(folded))
    return;
  Error error = {0};
  if (function_verify(folded, NULL) == VALIDITY_VALID) {
    attempt_judge_pair(session, batch, subject, folded);
  } else {
    function_verify(folded, &error);
    subject->result = (Result){VERDICT_DIVERGE, KIND_INVALID_OUTPUT,
                               .reason = arena_strdup(session->arena, error.message)};
  }
  subject->result.blame = BLAME_OWN;
}

static Attempt fold_batch(Session *session, const Step *step, const Batch *batch) {
  (void)step;
  for (size_t i = 0; i < batch->count; i++)
    own_fold(session, batch, batch->cases[i], NULL);
  return (Attempt){.status = ATTEMPT_DONE};
}

const Step *own_step(Arena *arena, const Step *reference) {
  static const Driver driver = {.name = "arithfuzz", .attempt = fold_batch};
  static const char *const argv[] = {"arithfuzz", "fold", NULL};
  Step step = {.domain = reference->domain,
               .driver = &driver,
               .argv = argv,
               .label = "arithfuzz fold",
               .version = "own",
               .features = reference->features,
               .mode = STEP_TRANSFORM,
               .pass = "fold",
               .target = "",
               .provides = UINT32_MAX};
  return arena_copy(arena, &step, sizeof step);
}
