#include "check/prove.h"

#include "oracles/solver.h"

enum { MOST_AIMS = 4 }; // compares of one case

bool prove_is_open(const Result *result) {
  if (!result->after || result->verdict == VERDICT_DIVERGE)
    return false;
  if (result->verdict == VERDICT_UNSUPPORTED)
    return result->blind > 0;
  return result->evidence == EVIDENCE_SAMPLED;
}

// The solver has an input, and the evaluator sees no difference on it.
static void doubt_answer(Arena *arena, Case *subject, const SolverAnswer *answer,
                         const Result *seen) {
  Result *result = &subject->result;
  if (seen->doubts > 0) {
    result->verdict = VERDICT_UNSUPPORTED;
    result->reason =
        "the solver sees a difference, but the free choices are too many to confirm it";
    return;
  }
  Outcome was = eval_function(arena, subject->function, &answer->input, &arithmetic_own);
  Outcome is = eval_function(arena, result->after, &answer->input, &arithmetic_own);
  witness_record(arena, subject->function, &answer->input, (OutcomeRow){&was, 0},
                 (OutcomeRow){&is, 0}, (Difference){KIND_WRONG_VALUE}, result);
  result->blame = BLAME_OWN;
  result->reason = "the solver sees a difference where arithfuzz's own evaluator sees none";
}

void prove_case(Session *session, Case *subject, unsigned limit) {
  Arena *arena = session->arena;
  Result *result = &subject->result;
  if (session->settings->no_prove || !prove_is_open(result))
    return;
  SolverAnswer answer = solver_refute(session, subject->function, result->after, limit);
  if (answer.status == SOLVER_NONE && answer.faithful && result->verdict != VERDICT_DISPUTED) {
    result->verdict = VERDICT_AGREE;
    result->reason = NULL;
    result->evidence = EVIDENCE_PROVED;
  }
  if (answer.status != SOLVER_FOUND)
    return;
  Result seen =
      refine_on_input(arena, subject->function, result->after, &answer.input, answer.choices);
  if (seen.verdict == VERDICT_DIVERGE ||
      (seen.verdict == VERDICT_DISPUTED && result->verdict != VERDICT_DISPUTED)) {
    seen.inputs += result->inputs;
    *result = seen;
  } else if (answer.faithful && !result_diverges(&seen) && result->verdict != VERDICT_DISPUTED) {
    doubt_answer(arena, subject, &answer, &seen);
  }
}

// A compare of arguments and constants alone is turned by the usual inputs.
static bool is_hard_to_turn(const Function *function, const Node *node) {
  return (node->op->primitive == PRIM_COMPARE || node->op->primitive == PRIM_FLOAT_COMPARE) &&
         type_is_plain(function_operand(function, node, 0)->type) &&
         (node_is_op(function_operand(function, node, 0)) ||
          node_is_op(function_operand(function, node, 1)));
}

// Bit v is set if the boolean is v on some input.
static unsigned truths_seen(const Outcome *outcome, Value value, size_t inputs) {
  const Column *column = &outcome->values[value];
  unsigned seen = 0;
  for (size_t cell = 0; cell < inputs * column->lanes; cell++)
    if (!column->states[cell] && !outcome->traces[cell / column->lanes].undefined)
      seen |= 1U << column->bits[cell];
  return seen;
}

size_t prove_aim(Session *session, Case *subject) {
  Arena *arena = session->arena;
  const Function *function = subject->function;
  Value value = 0;
  Value end = 0; // of the ops that every input runs
  while (end < function->count && !node_ends_block(&function->nodes[end]) &&
         !node_opens_region(&function->nodes[end]))
    end++;
  while (value < end && !is_hard_to_turn(function, &function->nodes[value]))
    value++;
  if (session->settings->no_prove || value == end ||
      function_verify(function, NULL) != VALIDITY_VALID || refine_obstacle(arena, function))
    return 0;
  Arena columns = {0};
  Inputs *sets = NULL;
  inputs_choose(&columns, function, EFFORT_CAMPAIGN, &sets);
  Outcome outcome = eval_function(&columns, function, sets, &arithmetic_own);
  size_t asked = 0;
  for (; value < end && !sets->exhaustive && asked < MOST_AIMS; value++) {
    if (!is_hard_to_turn(function, &function->nodes[value]))
      continue;
    unsigned seen = truths_seen(&outcome, value, sets->count);
    if (seen == 0 || seen == 3)
      continue;
    asked++;
    SolverAnswer answer = solver_reach(session, function, value, seen == 1, PROVE_CAMPAIGN);
    if (answer.status == SOLVER_FOUND) {
      subject->function = inputs_as_hints(arena, function, &answer.input);
      break;
    }
  }
  arena_free(&columns);
  return asked;
}
