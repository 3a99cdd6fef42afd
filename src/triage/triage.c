// The order of the stages between a divergence and a finding.
#include "triage/triage.h"

#include "check/attempt.h"

static void keep_pattern(Arena *arena, Suspect *suspect, KnownSet *known) {
  const char *pattern = pattern_of(arena, suspect->step, suspect->now.function,
                                   &suspect->now.result, suspect->generalisation);
  if (str_index(str_of(pattern), suspect->patterns, suspect->pattern_count) >= 0)
    return;
  ARENA_PUSH(arena, suspect->patterns, suspect->pattern_count, pattern);
  if (known)
    known_add(known, (Known){"", pattern});
}

// A crash that is known by its signature is reduced all the same: its new pattern keeps it away.
static void drop_explained(Arena *arena, Suspect *suspects, size_t count, KnownSet *known) {
  for (size_t i = 0; i < count; i++) {
    Suspect *suspect = &suspects[i];
    if (suspect->lost)
      continue;
    Explanation found = {0};
    if (known && !suspect->doubted && kind_is_wrong_code(result_class(&suspect->now.result)))
      found = known_explain(known, &QUERY_OF(&suspect->now));
    suspect->lost = found.fit == FIT_WHOLE;
    if (suspect->lost)
      suspect->explained = found.signature;
    else
      keep_pattern(arena, suspect, known);
  }
}

// Gives each argument in turn the plainest value that keeps the fault, so that a witness has no
// poison and no random bits that it can do without.
static void simplify_witness(Session *session, Suspect *suspect) {
  static const int values[] = {0, 1, -1, 2, -2};
  Arena *arena = session->arena;
  Case *now = &suspect->now;
  for (Value value = 0; value < now->function->count; value++) {
    if (now->function->nodes[value].op != &op_argument ||
        now->function->nodes[value].type.element == ELEMENT_MEMORY)
      continue;
    Case cases[COUNT_OF(values)];
    // A single input is the hinted one.
    Batch batch = {ARENA_NEW(arena, Case *, COUNT_OF(values)), .effort = EFFORT_REDUCE};
    batch.effort.inputs = 1;
    batch.effort.patient = true;
    for (; batch.count < COUNT_OF(values); batch.count++) {
      Function *hinted = inputs_as_hints(arena, now->function, now->result.input);
      Node *node = &hinted->nodes[value];
      hinted->name = arena_printf(arena, "f%zu", batch.count);
      node->constant = constant_of(arena, node->type, values[batch.count]);
      cases[batch.count] = (Case){hinted};
      batch.cases[batch.count] = &cases[batch.count];
    }
    batch_check(session, suspect->step, &batch, 1);
    for (size_t i = 0; i < batch.count; i++) {
      if (shrink_same(&now->result, &cases[i].result) && now->result.kind == cases[i].result.kind) {
        now->result = cases[i].result;
        break;
      }
    }
  }
}

void triage_all(Session *session, Suspect *suspects, size_t count, KnownSet *known) {
  Arena *arena = session->arena;
  size_t known_before = known ? known->count : 0;
  shrink_all(session, suspects, count, known, false);
  drop_explained(arena, suspects, count, known);
  for (size_t i = 0; i < count; i++) {
    session->hurry = suspects[i].now.result.kind == KIND_HANG ? HURRY_CASE : HURRY_NONE;
    if (!suspects[i].lost) {
      culprit_value(session, &suspects[i]);
      culprit_find(session, &suspects[i]);
    }
    session->hurry = HURRY_NONE;
  }
  shrink_all(session, suspects, count, known, true);
  generalise_all(session, suspects, count, known);
  for (size_t i = 0; i < count; i++) {
    Suspect *suspect = &suspects[i];
    if (suspect->lost)
      continue;
    bool is_known = known && known_has(known, signature_of(arena, suspect));
    if (is_known)
      session->hurry = HURRY_CASE;
    // What shows only among other functions, or only sometimes, is not reported.
    Result alone =
        shrink_try(session, suspect->step,
                   inputs_as_hints(arena, suspect->now.function, suspect->now.result.input));
    session->hurry = HURRY_NONE;
    suspect->lost = !shrink_same(&suspect->now.result, &alone);
    if (!suspect->lost) {
      suspect->now.result = alone;
      if (!is_known && alone.input && kind_is_wrong_code(alone.kind))
        simplify_witness(session, suspect);
      keep_pattern(arena, suspect, NULL);
    }
  }
  // The patterns of the stages come back with their findings.
  if (known)
    known->count = known_before;
}
