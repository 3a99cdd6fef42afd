// After a job: which of its cases reached what, and which of them are kept.
#include <stdlib.h>

#include "campaign/attribute.h"
#include "campaign/corpus.h"
#include "campaign/steering_state.h"

// For a tool that does not tell which case it is at.
enum {
  COMMON_JOBS = 2,    // what a step's first jobs reach is not worth tracking down
  RERUN_PERCENT = 15, // of the cases may be run again
  FOCUS_RERUN_PERCENT = 60,
  RERUN_BATCHES = 3, // for one job
};

#define FADE 0.8 // see Harvest

// The mutants of a case that diverges would mostly meet the same fault again.
static bool is_worth_keeping(Arena *arena, const Case *subject) {
  return subject->result.verdict == VERDICT_AGREE && !subject->result.output &&
         !corpus_unfitness(arena, subject->function);
}

// Gives their cases to the hits that have none, as far as the step's credit goes. The breakpoint of
// a place that it does not get to stays, for a later job.
static void track_down(Trip *trip, const JobResult *job_result, Hits *hits) {
  Steering *steering = trip->steering;
  Guide *guide = trip->guide;
  Arena *arena = trip->session->arena;
  uint32_t *places = NULL;
  size_t place_count = 0;
  Hits told = {0};
  pthread_mutex_lock(&steering->mutex);
  // Between the functions of a tool that tells of them, it only reads and prints.
  bool is_common = guide->jobs++ < COMMON_JOBS || hits->has_cases || trip->job.given_count;
  for (const Hit *hit = hits->items; hit < hits->items + hits->count; hit++) {
    const FocusBlock *block = focus_block(&steering->aim.focus, hit->place);
    if (hit->number != HIT_NO_CASE)
      ARENA_PUSH(arena, told.items, told.count, *hit);
    else if (block ? aim_wants_case(block) : !is_common)
      ARENA_PUSH(arena, places, place_count, hit->place);
    else if (!block)
      coverage_disarm(steering->coverage, hit->place);
  }
  int64_t most = RERUN_BATCHES * (int64_t)guide->step->batch;
  guide->credit +=
      (int64_t)trip->job.cases * (steering->has_focus ? FOCUS_RERUN_PERCENT : RERUN_PERCENT) / 100;
  guide->credit = MIN(guide->credit, most);
  int64_t budget = guide->credit > 0 && place_count ? most : 0;
  guide->credit -= budget;
  pthread_mutex_unlock(&steering->mutex);

  Attribution attribution = {
      trip->session, steering->coverage, trip->job.covering, guide->step, budget, told};
  Case **cases = NULL;
  size_t case_count = 0;
  for (size_t i = 0; budget && i < job_result->sent_count; i++)
    if (is_worth_keeping(arena, job_result->sent[i]))
      ARENA_PUSH(arena, cases, case_count, job_result->sent[i]);
  if (case_count)
    attribute_places(&attribution, cases, case_count, places, place_count);
  *hits = attribution.found;
  pthread_mutex_lock(&steering->mutex);
  guide->credit += attribution.budget;
  for (size_t i = told.count; i < hits->count; i++)
    aim_note_tracked(&steering->aim, &hits->items[i], trip->job.cases);
  pthread_mutex_unlock(&steering->mutex);
}

// Called with the mutex held, for the hits of one case. Returns it if it is to be stored.
static KeptCase *learn_case(Trip *trip, const Case *subject, const Hit *hits, size_t count) {
  Steering *steering = trip->steering;
  Arena *scratch = trip->session->arena;
  Aim *aim = &steering->aim;
  bool is_fit = is_worth_keeping(scratch, subject);
  bool is_first = false;
  for (const Hit *hit = hits; hit < hits + count && is_fit; hit++) {
    const FocusBlock *block = focus_block(&aim->focus, hit->place);
    is_first |=
        block ? !aim_has_witness(aim, block) : coverage_disarm(steering->coverage, hit->place);
  }
  KeptCase *origin = hits->number < trip->job.given_count ? trip->origins[hits->number] : NULL;
  KeptCase *kept = origin;
  bool is_witness = aim_count(aim, subject, hits, count) && is_fit;
  if (!kept && (is_first || is_witness))
    kept = pool_case_of(&steering->arena, scratch, trip->job.step, subject->function);
  if (is_witness)
    aim_add_witness(aim, kept, hits, count);
  if (!is_first)
    return NULL;
  kept->needed = true;
  if (origin)
    return NULL;
  Pool *pool = trip->guide->pool;
  ARENA_PUSH(&steering->arena, pool->parents, pool->parent_count, kept);
  steering->kept++;
  trip->guide->harvests[subject->is_offspring].kept++;
  return kept;
}

static int compare_hits(const void *left, const void *right) {
  const Hit *a = left;
  const Hit *b = right;
  if (a->number != b->number)
    return a->number < b->number ? -1 : 1;
  return (a->place > b->place) - (a->place < b->place);
}

// By case, and each once: a batch that fails is run again.
static void sort_hits(Hits *hits) {
  if (hits->count == 0)
    return;
  qsort(hits->items, hits->count, sizeof *hits->items, compare_hits);
  size_t kept = 1;
  for (size_t i = 1; i < hits->count; i++)
    if (compare_hits(&hits->items[i], &hits->items[kept - 1]) != 0)
      hits->items[kept++] = hits->items[i];
  hits->count = kept;
}

// Roughly its CPU time, as so many ops. The clock would make a run depend on the machine's load.
static size_t cost_of(const Case *subject) {
  enum { ANY_CASE = 3, MUTATING = 3 };
  return ANY_CASE + function_op_count(subject->function) + (subject->is_offspring ? MUTATING : 0);
}

void steering_learn(Trip *trip, const JobResult *job_result, Hits hits) {
  track_down(trip, job_result, &hits);
  Steering *steering = trip->steering;
  Session *session = trip->session;
  const Case **by_number = ARENA_NEW(session->arena, const Case *, job_result->cases);
  for (size_t i = 0; i < job_result->sent_count; i++)
    by_number[case_number(job_result->sent[i])] = job_result->sent[i];
  sort_hits(&hits);
  KeptCase **fresh = NULL;
  size_t fresh_count = 0;
  Harvest *harvests = trip->guide->harvests;
  pthread_mutex_lock(&steering->mutex);
  for (size_t i = 0; i < COUNT_OF(trip->guide->harvests); i++)
    harvests[i] = (Harvest){FADE * harvests[i].cost, FADE * harvests[i].kept};
  for (size_t i = 0; i < job_result->sent_count; i++)
    harvests[job_result->sent[i]->is_offspring].cost += (double)cost_of(job_result->sent[i]);
  for (size_t first = 0, end = 0; first < hits.count; first = end) {
    uint32_t number = hits.items[first].number;
    while (end < hits.count && hits.items[end].number == number)
      end++;
    const Case *subject = number < job_result->cases ? by_number[number] : NULL;
    KeptCase *kept = subject ? learn_case(trip, subject, hits.items + first, end - first) : NULL;
    if (kept)
      ARENA_PUSH(session->arena, fresh, fresh_count, kept);
    for (size_t i = first; i < end && !subject; i++)
      if (!focus_block(&steering->aim.focus, hits.items[i].place))
        coverage_disarm(steering->coverage, hits.items[i].place);
  }
  trip->guide->stored_checked += trip->stored_taken;
  pthread_mutex_unlock(&steering->mutex);
  Error error;
  if (!pool_store(session, trip->job.step, trip->guide->pool, fresh, fresh_count, &error))
    session_break(session, "%s", error.message);
}
