// The order of the stages between a divergence and a finding.
#include "triage/triage.h"

#include "triage/reduce.h"

static void keep_pattern(Arena *arena, Suspect *suspect, KnownSet *known) {
  const char *pattern = pattern_of(arena, suspect->step, suspect->now.function,
                                   &suspect->now.result, suspect->generalisation);
  if (str_index(str_of(pattern), suspect->patterns, suspect->pattern_count) >= 0)
    return;
  ARENA_PUSH(arena, suspect->patterns, suspect->pattern_count, pattern);
  if (known)
    known_add(arena, known, &(Known){"", pattern});
}

// A crash that is known by its signature is reduced all the same: its new pattern keeps it away.
static void drop_explained(Arena *arena, Suspect *suspects, size_t count, KnownSet *known,
                           const char **explained) {
  for (size_t i = 0; i < count; i++) {
    Suspect *suspect = &suspects[i];
    if (suspect->lost)
      continue;
    if (known && !suspect->doubted && kind_is_wrong_code(suspect->now.result.kind))
      explained[i] = known_explain(known, suspect->now.function, &suspect->now.result, false);
    suspect->lost = known && explained[i];
    if (!suspect->lost)
      keep_pattern(arena, suspect, known);
  }
}

void triage_all(Session *session, Suspect *suspects, size_t count, KnownSet *known,
                const char **explained) {
  Arena *arena = session->arena;
  shrink_all(session, suspects, count, known, false);
  drop_explained(arena, suspects, count, known, explained);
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
    if (known && known_has(known, signature_of(arena, suspect)))
      session->hurry = HURRY_CASE;
    // What shows only among other functions, or only sometimes, is not reported.
    Result alone =
        shrink_try(session, suspect->step,
                   inputs_as_hints(arena, suspect->now.function, suspect->now.result.input));
    session->hurry = HURRY_NONE;
    suspect->lost = !shrink_same(&suspect->now.result, &alone);
    if (!suspect->lost) {
      suspect->now.result = alone;
      keep_pattern(arena, suspect, known);
    }
  }
}
