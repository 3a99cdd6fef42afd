#include "campaign/steering_state.h"
#include "check/control.h"
#include "findings/kept.h"

// Finding the blocks of LLVM takes as long as this many batches, so a shorter run goes without.
enum { PLAIN_BATCHES = 4 };

static Pool *pool_of(Steering *steering, const Step *step) {
  const char *path = kept_path(&steering->arena, steering->options.folder, step->domain->name,
                               step->pass, step->target);
  for (Pool *pool = steering->pools; pool < steering->pools + steering->pool_count; pool++)
    if (strcmp(pool->path, path) == 0)
      return pool;
  steering->pools[steering->pool_count] = (Pool){step->domain, path};
  return &steering->pools[steering->pool_count++];
}

Steering *steering_new(const SteeringOptions *options) {
  Arena first = {0};
  Steering *steering = ARENA_NEW(&first, Steering, 1);
  *steering = (Steering){*options, coverage_new(), .mutex = PTHREAD_MUTEX_INITIALIZER,
                         .arena = first, .refused.arena = &steering->arena};
  const DomainPlan *end = options->plans + options->plan_count;
  size_t steps = 0;
  for (const DomainPlan *plan = options->plans; plan < end; plan++)
    steps += plan->step_count;
  steering->pools = ARENA_NEW(&steering->arena, Pool, steps);
  for (const DomainPlan *plan = options->plans; plan < end; plan++)
    for (size_t i = 0; plan->domain->dialect && i < plan->step_count; i++)
      ARENA_PUSH(&steering->arena, steering->guides, steering->guide_count,
                 (Guide){plan->steps[i], pool_of(steering, plan->steps[i])});
  return steering;
}

void steering_free(Steering *steering) {
  coverage_free(steering->coverage);
  Arena arena = steering->arena;
  arena_free(&arena);
}

const Coverage *steering_coverage(const Steering *steering) { return steering->coverage; }

// Called with the mutex held.
static void refuse(Steering *steering, Guide *guide, const char *reason) {
  const char *program = guide->step->argv[0];
  guide->state = GUIDE_OFF;
  if ((*map_slot(&steering->refused, str_of(program)))++ == 0)
    steering->options.on_refusal(steering->options.context, program, reason);
}

// Called with the mutex held, which it lets go meanwhile. Each step is asked, since its arguments
// may load a plugin.
static void survey(Steering *steering, Session *session, Guide *guide) {
  const Step *step = guide->step;
  guide->state = GUIDE_OFF;
  pthread_mutex_unlock(&steering->mutex);
  Error error;
  coverage_survey_begin(session, step->argv[0]);
  control_passes(session, step, step->features, &error);
  bool covered = coverage_survey_end(steering->coverage, session, &error);
  pthread_mutex_lock(&steering->mutex);
  if (covered) {
    guide->state = GUIDE_ON;
    pool_open(&steering->arena, guide->pool);
  } else if (!session->broken) {
    refuse(steering, guide, error.message);
  }
}

const Focus *steering_focus(Steering *steering, Session *session, const regex_t *names,
                            const Patch *patch, Error *error) {
  pthread_mutex_lock(&steering->mutex);
  for (size_t i = 0; i < steering->guide_count; i++)
    survey(steering, session, &steering->guides[i]);
  pthread_mutex_unlock(&steering->mutex);
  Focus focus;
  if (!focus_find(&steering->arena, session, steering->coverage, names, patch, &focus, error))
    return NULL;
  coverage_watch(steering->coverage, focus.places, focus.count);
  steering->has_focus = true;
  steering->aim = aim_of(&steering->arena, &focus);
  return &steering->aim.focus;
}

// NULL if the job goes without coverage. A verifier's cases are mostly invalid, and have no
// mutants.
static Guide *guide_for(Steering *steering, Session *session, const Job *job) {
  Guide *guide = steering->guides;
  while (guide < steering->guides + steering->guide_count && guide->step != job->step)
    guide++;
  if (guide == steering->guides + steering->guide_count ||
      (job->step->mode == STEP_VERIFY && !steering->has_focus))
    return NULL;
  pthread_mutex_lock(&steering->mutex);
  if (guide->state == GUIDE_UNSURVEYED && steering->batches >= PLAIN_BATCHES)
    survey(steering, session, guide);
  steering->batches += (double)job->cases / (double)MAX(job->step->batch, (size_t)1);
  bool is_on = guide->state == GUIDE_ON;
  pthread_mutex_unlock(&steering->mutex);
  return is_on ? guide : NULL;
}

void steering_explore(Steering *steering, Session *session, const Job *job, JobResult *job_result) {
  Trip trip = {steering, session, guide_for(steering, session, job), *job};
  if (trip.guide && !steering->options.only_counts)
    steering_give(&trip);
  if (trip.guide)
    trip.job.covering =
        coverage_begin(steering->coverage, session, job->step->argv[0], trip.rearms);
  job->step->domain->explore(session, &trip.job, job_result);
  job_result->off_focus = steering->aim.focus.count > 0;
  if (!trip.job.covering || session->broken)
    return;
  Hits hits = coverage_take(steering->coverage, session);
  const char *refusal = coverage_refusal(session);
  pthread_mutex_lock(&steering->mutex);
  if (refusal)
    refuse(steering, trip.guide, refusal);
  job_result->off_focus &= !aim_note_run(&steering->aim, session->arena, &hits, trip.rearms);
  pthread_mutex_unlock(&steering->mutex);
  if (steering->options.only_counts) {
    for (size_t i = 0; i < hits.count; i++)
      coverage_disarm(steering->coverage, hits.items[i].place);
    return;
  }
  steering_learn(&trip, job_result, hits);
}

bool steering_finish(Steering *steering, Error *error) {
  for (const Pool *pool = steering->pools; pool < steering->pools + steering->pool_count; pool++) {
    bool all_sent = true;
    for (const Guide *guide = steering->guides; guide < steering->guides + steering->guide_count;
         guide++)
      all_sent &= guide->pool != pool || guide->stored_checked == pool->stored_count;
    if (all_sent && !pool_prune(pool, error))
      return false;
  }
  return true;
}
