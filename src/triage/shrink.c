// The reducer's driver: rounds in which every suspect's candidates go to the tool in one batch.
#include "check/attempt.h"
#include "triage/reduce.h"
#include "triage/triage.h"

enum { MAX_ROUNDS = 60, MAX_CANDIDATES = 160, MAX_LEAPS = 8, PATIENCE = 3 };

bool shrink_same(const Result *a, const Result *b) {
  if (a->verdict != b->verdict || result_class(a) != result_class(b) || a->blame != b->blame)
    return false;
  if (a->verdict == VERDICT_DISPUTED && !str_equal(str_of(a->reason), str_of(b->reason)))
    return false;
  return str_equal(str_of(a->cause), str_of(b->cause));
}

Case *shrink_try_all(Session *session, const Step *step, Function *const *functions, size_t count,
                     const KnownSet *avoided) {
  Arena *arena = session->arena;
  Case *cases = ARENA_NEW(arena, Case, count);
  Batch batch = {ARENA_NEW(arena, Case *, count), .effort = EFFORT_REDUCE};
  batch.effort.patient = count == 1;
  for (size_t i = 0; i < count; i++) {
    functions[i]->name = count > 1 ? arena_printf(arena, "f%zu", i) : "f";
    cases[i] = (Case){functions[i], result_unsupported("it looks like a known crash")};
    if (!avoided || !known_predicts_failure(avoided, &(Query){functions[i]}))
      batch.cases[batch.count++] = &cases[i];
  }
  batch_check(session, step, &batch, PATIENCE);
  return cases;
}

Result shrink_try(Session *session, const Step *step, const Function *function) {
  Function *clone = function_clone(session->arena, function);
  return shrink_try_all(session, step, &clone, 1, NULL)->result;
}

// Rather than the code that it made.
static bool tool_fails(const Result *result) {
  return (result->kind == KIND_CRASH || result->kind == KIND_HANG) && !result->observed;
}

Result shrink_try_loud(Session *session, const Suspect *suspect, Function *function) {
  Case subject = {.function = function};
  Batch batch = {&(Case *){&subject}, 1, EFFORT_REDUCE,
                 .failure_only = tool_fails(&suspect->now.result)};
  batch_check(session, suspect->step, &batch, PATIENCE);
  return subject.result;
}

static bool moves_hold(const Moves *moves, uint64_t move) {
  for (size_t i = 0; i < moves->count; i++)
    if (moves->items[i] == move)
      return true;
  return false;
}

static void candidates_add(Arena *arena, Candidates *candidates, Function *function,
                           uint64_t move) {
  size_t count = candidates->count;
  ARENA_PUSH(arena, candidates->moves, count, move);
  ARENA_PUSH(arena, candidates->items, candidates->count, function);
}

// Makes, one after the other, the moves that each kept the fault alone, and proposes the stages,
// last first. That saves a round for each.
static void add_leaps(Arena *arena, const Suspect *suspect, const Function *from, size_t depth,
                      Candidates *leaps) {
  Result result = {.lane = suspect->now.result.lane};
  Candidates next = reduce_candidates(arena, suspect->step->features, from, &result, true);
  for (size_t i = 0; i < next.count && depth < MAX_LEAPS; i++) {
    if (moves_hold(&suspect->kept, next.moves[i])) {
      add_leaps(arena, suspect, next.items[i], depth + 1, leaps);
      if (depth > 0)
        candidates_add(arena, leaps, next.items[i], 0);
      return;
    }
  }
}

// With `once`, a move that lost the fault is not tried again.
static Candidates candidates_of(Arena *arena, const Suspect *suspect, bool details, bool once) {
  const Case *now = &suspect->now;
  Candidates all =
      reduce_candidates(arena, suspect->step->features, now->function, &now->result, details);
  Candidates chosen = {0};
  if (details && !once && suspect->kept.count > 1)
    add_leaps(arena, suspect, inputs_as_hints(arena, now->function, now->result.input), 0, &chosen);
  for (size_t i = 0; i < all.count && chosen.count < MAX_CANDIDATES; i++)
    if (!once || !moves_hold(&suspect->refused, all.moves[i]))
      candidates_add(arena, &chosen, all.items[i], all.moves[i]);
  return chosen;
}

// A contested op may only stand beside a plain fault, which shows once that op is gone.
static bool unmasks(const Result *now, const Result *candidate) {
  return now->verdict == VERDICT_DISPUTED && candidate->verdict == VERDICT_DIVERGE &&
         kind_is_wrong_code(result_class(now)) && result_class(now) == result_class(candidate) &&
         now->blame == candidate->blame;
}

// Takes the first case that keeps the fault. False if there is none.
static bool take_first(Arena *arena, Suspect *suspect, const Case *cases, const uint64_t *moves,
                       size_t count, bool may_unmask) {
  const Case *first = NULL;
  suspect->kept = (Moves){0};
  for (size_t i = 0; i < count; i++) {
    bool keeps = shrink_same(&suspect->now.result, &cases[i].result) ||
                 (may_unmask && unmasks(&suspect->now.result, &cases[i].result));
    Moves *list = keeps ? &suspect->kept : &suspect->refused;
    if (keeps || !first)
      ARENA_PUSH(arena, list->items, list->count, moves[i]);
    first = first || !keeps ? first : &cases[i];
  }
  suspect->now = first ? *first : suspect->now;
  return first != NULL;
}

// Every candidate that keeps a loud fault may cost a run, so they are tried in growing groups,
// plainest first.
static void shrink_loud(Session *session, Suspect *suspect, bool details) {
  Arena *arena = session->arena;
  const Settings *settings = session->settings;
  Settings hasty = settings_hasty(settings);
  session->settings = suspect->now.result.kind == KIND_HANG ? &hasty : settings;
  session->hurry = suspect->now.result.kind == KIND_HANG ? HURRY_CASE : HURRY_BATCH;
  // Errors name their functions, and then a large group costs no more than a small one.
  size_t first_size =
      suspect->now.result.kind == KIND_CRASH || suspect->now.result.kind == KIND_HANG ? 1 : 8;
  for (size_t round = 0; round < MAX_ROUNDS && !suspect->settled && !session->broken; round++) {
    Candidates candidates = candidates_of(arena, suspect, details, true);
    suspect->settled = true;
    for (size_t done = 0, size = first_size; done < candidates.count && suspect->settled;
         size = MIN(4 * size, (size_t)MAX_CANDIDATES)) {
      size_t count = MIN(size, candidates.count - done);
      Batch batch = {ARENA_NEW(arena, Case *, count), count, .effort = {.inputs = 1},
                     .failure_only = tool_fails(&suspect->now.result)};
      Case *cases = ARENA_NEW(arena, Case, count);
      for (size_t i = 0; i < count; i++) {
        candidates.items[done + i]->name = arena_printf(arena, "f%zu", i);
        cases[i].function = candidates.items[done + i];
        batch.cases[i] = &cases[i];
      }
      size_t settled = batch_check_until_failure(session, suspect->step, &batch);
      suspect->settled =
          !take_first(arena, suspect, cases, candidates.moves + done, settled, false);
      done += MAX(settled, (size_t)1);
    }
  }
  session->settings = settings;
  session->hurry = HURRY_NONE;
}

// Whether one run of the tool can judge many candidates that keep the fault.
static bool is_told_in_bulk(const Suspect *suspect) {
  Kind kind = result_class(&suspect->now.result);
  return kind_is_wrong_code(kind) ||
         (kind == KIND_INVALID_OUTPUT && suspect->step->driver->many_invalid);
}

static bool is_open(const Suspect *suspect) { return !suspect->lost && !suspect->settled; }

// One round for the open suspects of the first one's step.
static void shrink_round(Session *session, Suspect *suspects, size_t count, const KnownSet *avoided,
                         bool details) {
  Arena *arena = session->arena;
  const Step *step = suspects[0].step;
  bool may_unmask = avoided && !details; // a user's own case keeps its divergence
  size_t *ends = ARENA_NEW(arena, size_t, count + 1);
  Candidates all = {0};
  for (size_t i = 0; i < count; i++) {
    if (is_open(&suspects[i]) && suspects[i].step == step) {
      Candidates candidates = candidates_of(arena, &suspects[i], details, false);
      // A loud fault's own shape is among those to avoid.
      avoided = kind_fails_batch(result_class(&suspects[i].now.result)) ? NULL : avoided;
      for (size_t k = 0; k < candidates.count; k++)
        candidates_add(arena, &all, candidates.items[k], candidates.moves[k]);
    }
    ends[i + 1] = all.count;
  }
  const Case *cases = shrink_try_all(session, step, all.items, all.count, avoided);
  for (size_t i = 0; i < count; i++)
    if (is_open(&suspects[i]) && suspects[i].step == step)
      suspects[i].settled =
          !take_first(arena, &suspects[i], cases + ends[i], all.count ? all.moves + ends[i] : NULL,
                      ends[i + 1] - ends[i], may_unmask);
}

void shrink_all(Session *session, Suspect *suspects, size_t count, const KnownSet *avoided,
                bool details) {
  for (size_t i = 0; i < count; i++) {
    suspects[i].settled = false;
    suspects[i].kept = (Moves){0};
    if (is_open(&suspects[i]) && !is_told_in_bulk(&suspects[i])) {
      shrink_loud(session, &suspects[i], details);
      suspects[i].settled = true;
    }
  }
  for (size_t i = 0; i < count; i++)
    for (size_t round = 0; round < MAX_ROUNDS && is_open(&suspects[i]) && !session->broken; round++)
      shrink_round(session, suspects + i, count - i, avoided, details);
}
