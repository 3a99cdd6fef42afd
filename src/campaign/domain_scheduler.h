// Which domain a free worker serves: the one that has had the least time. Each has a schedule of
// its own, so a slow job holds up no other domain, and the clock decides only how far each gets,
// never what it does.
#pragma once

#include "campaign/schedule.h"

typedef struct DomainScheduler DomainScheduler;

// A job, from scheduler_next to scheduler_finish.
typedef struct {
  Job job;
  size_t domain_plan;
  uint64_t number;
} Turn;

// `cases` is the sum over all jobs, or 0 for no end. The plans are borrowed: see schedule_new.
DomainScheduler *scheduler_new(Arena *arena, DomainPlan *plans, size_t plan_count, uint64_t seed,
                               uint64_t cases);
void scheduler_free(DomainScheduler *scheduler);
// The caller serialises these two. `now` is in seconds.
ScheduleAnswer scheduler_next(DomainScheduler *scheduler, double now, Turn *turn);
void scheduler_finish(DomainScheduler *scheduler, double now, const Turn *turn,
                      const JobResult *job_result);
