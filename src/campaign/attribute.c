#include "campaign/attribute.h"

#include "base/map.h"
#include "check/attempt.h"

enum { STARTS_PER_BATCH = 40 }; // starting a tool this often costs as much as a whole batch

static Str key_of(const uint32_t *place) { return (Str){(const char *)place, sizeof *place}; }

// Moves the places that these cases reach to the front, and counts them.
static size_t reached_by(Attribution *attribution, Case *const *cases, size_t case_count,
                         uint32_t *places, size_t place_count) {
  Session *session = attribution->session;
  ArenaMark mark = arena_mark(session->arena);
  Batch batch = {.effort = {.inputs = 1}, .failure_only = true};
  for (size_t i = 0; i < case_count; i++)
    ARENA_PUSH(session->arena, batch.cases, batch.count,
               arena_copy(session->arena, &(Case){.function = cases[i]->function}, sizeof(Case)));
  session->covering = attribution->covering;
  batch_check(session, attribution->step, &batch, 0);
  session->covering = NULL;
  attribution->budget -= (int64_t)(case_count + attribution->step->batch / STARTS_PER_BATCH);
  Hits hits = coverage_take(attribution->coverage, session);
  Map seen = {.arena = session->arena};
  for (size_t i = 0; i < hits.count; i++)
    map_slot(&seen, key_of(&hits.items[i].place));
  size_t reached = 0;
  for (size_t i = 0; i < place_count; i++) {
    uint32_t place = places[i];
    if (map_find(&seen, key_of(&place))) {
      places[i] = places[reached];
      places[reached++] = place;
    }
  }
  arena_rewind(session->arena, mark);
  return reached;
}

static void add_hits(Attribution *attribution, const uint32_t *places, size_t count,
                     uint32_t number) {
  Hits *found = &attribution->found;
  for (size_t i = 0; i < count; i++)
    ARENA_PUSH(attribution->session->arena, found->items, found->count, (Hit){places[i], number});
}

// Only the `first` of the cases are run: what they do not reach is looked for among the others.
// `sure` says that these very cases were seen to reach the places.
static void search(Attribution *attribution, Case *const *cases, size_t case_count, size_t first,
                   uint32_t *places, size_t place_count, bool sure) {
  if (case_count == 0 || (case_count == 1 && sure)) {
    add_hits(attribution, places, place_count, case_count ? case_number(cases[0]) : HIT_NO_CASE);
    return;
  }
  if (place_count == 0 || attribution->budget <= 0 || attribution->session->broken)
    return;
  size_t reached = reached_by(attribution, cases, first, places, place_count);
  size_t rest = case_count - first;
  search(attribution, cases, first, (first + 1) / 2, places, reached, true);
  search(attribution, cases + first, rest, (rest + 1) / 2, places + reached, place_count - reached,
         false);
}

void attribute_places(Attribution *attribution, Case *const *cases, size_t case_count,
                      uint32_t *places, size_t place_count) {
  // One case alone settles all that every case reaches.
  search(attribution, cases, case_count, 1, places, place_count, false);
}
