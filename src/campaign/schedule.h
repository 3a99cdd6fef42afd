// Which job of a domain comes next. A job's step, size, seed and known patterns follow from the
// results of the jobs that stand a fixed distance before it, and so from neither the clock nor the
// number of workers. Only a focus weighs in at once.
#pragma once

#include "check/domain.h"

// No job is handed out this far past the first one that is unfinished.
enum { SCHEDULE_WINDOW = 512 };

// One domain's part in a campaign.
typedef struct {
  const Domain *domain;
  Step **steps;
  size_t step_count;
  const char *ops, *types;
  const Function **corpus;
  size_t corpus_count;
  Known *known; // grown by ARENA_PUSH
  size_t known_count;
} DomainPlan;

typedef struct Schedule Schedule;

// `cases` is the sum over all jobs, or 0 for no end. The plan is borrowed, and its known
// patterns grow.
Schedule *schedule_new(DomainPlan *domain_plan, uint64_t seed, uint64_t cases);
void schedule_free(Schedule *schedule);

typedef enum {
  SCHEDULE_READY,
  SCHEDULE_WAIT, // until an earlier job is finished
  SCHEDULE_END,
} ScheduleAnswer;

// The caller serialises these two. What `job` points to stays valid as long as the schedule.
ScheduleAnswer schedule_next(Schedule *schedule, Job *job, uint64_t *number);
void schedule_finish(Schedule *schedule, uint64_t number, const JobResult *job_result);
