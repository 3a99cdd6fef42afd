// Before a job: the old cases that it sends, and those that it mutates.
#include "campaign/steering_state.h"
#include "generate/generate.h"

enum {
  CASES_PER_PARENT = 16,
  STRANGER_PERCENT = 10, // of the parents are another pass's
  // In a hundred cases.
  FEWEST_MUTANTS = 10,
  MOST_MUTANTS = 80,
  FOCUS_MUTANTS = 85,
};

static void give(Trip *trip, const Function *function, KeptCase *origin) {
  Job *job = &trip->job;
  Arena *arena = trip->session->arena;
  Features wanted = *job->step->features;
  wanted.wanted_ops = job->ops;
  wanted.wanted_types = job->types;
  if (features_missing(arena, &wanted, function) || !generate_is_wanted(arena, &wanted, function))
    return;
  trip->origins[job->given_count] = origin;
  ARENA_PUSH(arena, job->given, job->given_count, function);
}

// Moves a cursor on by at most `room`, and returns by how much.
static size_t advance(size_t *cursor, size_t end, size_t room) {
  size_t taken = MIN(end - *cursor, room);
  *cursor += taken;
  return taken;
}

// A step's first jobs send the corpus and the stored cases as they are, to learn what those reach
// in this build.
static void give_old_cases(Trip *trip) {
  Steering *steering = trip->steering;
  Guide *guide = trip->guide;
  Pool *pool = guide->pool;
  const Job *job = &trip->job;
  pthread_mutex_lock(&steering->mutex);
  size_t first_test = guide->corpus_sent;
  KeptCase *stored = pool->stored + guide->stored_sent;
  size_t tests = advance(&guide->corpus_sent, job->corpus_count, job->cases);
  trip->stored_taken = advance(&guide->stored_sent, pool->stored_count, job->cases - tests);
  pthread_mutex_unlock(&steering->mutex);
  trip->origins = ARENA_NEW(trip->session->arena, KeptCase *, tests + trip->stored_taken);
  for (size_t i = 0; i < tests; i++)
    give(trip, job->corpus[first_test + i], NULL);
  for (KeptCase *kept = stored; kept < stored + trip->stored_taken; kept++) {
    Str module = pool_load(trip->session, job->step, kept->stored);
    const Function *function = pool_parse(trip->session->arena, pool->domain, module);
    if (!function)
      continue;
    give(trip, function, kept);
    pthread_mutex_lock(&steering->mutex);
    if (!kept->module.size) {
      kept->module = (Str){str_dup(&steering->arena, module), module.size};
      kept->ops = function_op_count(function);
      ARENA_PUSH(&steering->arena, pool->parents, pool->parent_count, kept);
    }
    pthread_mutex_unlock(&steering->mutex);
  }
}

// NULL if there is none yet. What suits a pass may not suit a back end, which has to run it.
static KeptCase *pick_parent(Steering *steering, const Guide *guide, Choice *choice) {
  const Guide *other = &steering->guides[choice_below(choice, steering->guide_count)];
  bool suits = other->step->domain == guide->step->domain && other->step->mode == guide->step->mode;
  Pool *pool = suits && choice_percent(choice, STRANGER_PERCENT) ? other->pool : guide->pool;
  return pool->parent_count ? pool_pick(pool, choice) : NULL;
}

// The generator is the better source while the tool is new to it, and mutation after that.
static unsigned mutant_percent(const Guide *guide) {
  double shares[COUNT_OF(guide->harvests)];
  for (size_t i = 0; i < COUNT_OF(shares); i++) {
    double rate = guide->harvests[i].kept / (guide->harvests[i].cost + 1);
    shares[i] = rate * rate * rate;
  }
  double percent = shares[true] > 0 ? 100 * shares[true] / (shares[false] + shares[true]) : 0;
  return MAX((unsigned)FEWEST_MUTANTS, MIN((unsigned)percent, (unsigned)MOST_MUTANTS));
}

static void give_parents(Trip *trip) {
  Steering *steering = trip->steering;
  Arena *arena = trip->session->arena;
  Job *job = &trip->job;
  Choice choice = choice_from_seed(hash_mix(job->seed, 1));
  size_t wanted = (job->cases - job->given_count + CASES_PER_PARENT - 1) / CASES_PER_PARENT;
  KeptCase **picked = ARENA_NEW(arena, KeptCase *, wanted);
  pthread_mutex_lock(&steering->mutex);
  size_t aimed = aim_pick(&steering->aim, arena, job->step->domain, &choice, picked, wanted);
  for (size_t i = aimed; i < wanted; i++)
    picked[i] = pick_parent(steering, trip->guide, &choice);
  job->parent_percent = aimed ? FOCUS_MUTANTS : mutant_percent(trip->guide);
  trip->rearms = aim_rearms(&steering->aim, job->cases);
  pthread_mutex_unlock(&steering->mutex);
  for (size_t i = 0; i < wanted; i++) {
    const Function *function =
        picked[i] ? pool_parse(arena, job->step->domain, picked[i]->module) : NULL;
    if (function)
      ARENA_PUSH(arena, job->parents, job->parent_count, function);
  }
}

void steering_give(Trip *trip) {
  give_old_cases(trip);
  give_parents(trip);
}
