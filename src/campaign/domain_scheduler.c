#include "campaign/domain_scheduler.h"

// What a job that is under way is expected to take from now on.
#define JOB_SECONDS 0.5
#define OFF_FOCUS_SECONDS 8.0 // and one that missed the focus

typedef struct {
  Schedule *schedule; // NULL if none of the cases fell to it
  double seconds;     // the ends of its finished jobs, less the starts of all its jobs
  unsigned running;
  bool asked;
} Share;

struct DomainScheduler {
  Share *shares;
  size_t count;
};

static uint64_t mean_batch(const DomainPlan *domain_plan) {
  uint64_t sum = 0;
  for (size_t i = 0; i < domain_plan->step_count; i++)
    sum += domain_plan->steps[i]->batch;
  return 1 + sum / MAX(domain_plan->step_count, (size_t)1);
}

// The first plan's part of the cases: one, and of the others as many as make equal numbers of
// batches, since batches of all domains take a like time.
static uint64_t quota(const DomainPlan *plans, size_t count, uint64_t cases) {
  if (cases <= count)
    return cases > 0;
  uint64_t own = mean_batch(plans);
  uint64_t all = own;
  for (size_t i = 1; i < count; i++)
    all += mean_batch(&plans[i]);
  uint64_t spare = cases - count;
  return 1 + spare / all * own + spare % all * own / all;
}

DomainScheduler *scheduler_new(Arena *arena, DomainPlan *plans, size_t plan_count, uint64_t seed,
                               uint64_t cases) {
  DomainScheduler *scheduler = ARENA_NEW(arena, DomainScheduler, 1);
  *scheduler = (DomainScheduler){ARENA_NEW(arena, Share, plan_count), plan_count};
  uint64_t left = cases;
  for (size_t i = 0; i < plan_count; i++) {
    uint64_t part = quota(&plans[i], plan_count - i, left);
    left -= part;
    if (part || !cases)
      scheduler->shares[i].schedule = schedule_new(&plans[i], seed, part);
  }
  return scheduler;
}

void scheduler_free(DomainScheduler *scheduler) {
  for (size_t i = 0; i < scheduler->count; i++)
    if (scheduler->shares[i].schedule)
      schedule_free(scheduler->shares[i].schedule);
}

static double time_had(const Share *share, double now) {
  return share->seconds + share->running * (now + JOB_SECONDS);
}

// Of those that were not asked for a job yet; NULL if all were.
static Share *neediest(const DomainScheduler *scheduler, double now) {
  Share *best = NULL;
  for (Share *share = scheduler->shares; share < scheduler->shares + scheduler->count; share++)
    if (!share->asked && (!best || time_had(share, now) < time_had(best, now)))
      best = share;
  return best;
}

ScheduleAnswer scheduler_next(DomainScheduler *scheduler, double now, Turn *turn) {
  for (size_t i = 0; i < scheduler->count; i++)
    scheduler->shares[i].asked = !scheduler->shares[i].schedule;
  bool waits = false;
  for (Share *share = NULL; (share = neediest(scheduler, now));) {
    *turn = (Turn){.domain_plan = (size_t)(share - scheduler->shares)};
    ScheduleAnswer answer = schedule_next(share->schedule, &turn->job, &turn->number);
    if (answer == SCHEDULE_READY) {
      share->seconds -= now;
      share->running++;
      return answer;
    }
    share->asked = true;
    waits |= answer == SCHEDULE_WAIT;
  }
  return waits ? SCHEDULE_WAIT : SCHEDULE_END;
}

void scheduler_finish(DomainScheduler *scheduler, double now, const Turn *turn,
                      const JobResult *job_result) {
  Share *share = &scheduler->shares[turn->domain_plan];
  share->seconds += now + (job_result->off_focus ? OFF_FOCUS_SECONDS : 0);
  share->running--;
  schedule_finish(share->schedule, turn->number, job_result);
}
