// Steering by coverage: a case that is the first to reach a block of the tool is kept, and later
// jobs mutate it. Under a focus, they mutate the cases that reach its rarest blocks.
#pragma once

#include "campaign/focus.h"
#include "campaign/schedule.h"

typedef struct Steering Steering;

typedef struct {
  const char *folder; // the findings folder
  const DomainPlan *plans;
  size_t plan_count;
  bool only_counts; // for a benchmark: blocks are counted, and no case is kept
  // Once for each program, from any thread.
  void (*on_refusal)(void *context, const char *program, const char *reason);
  void *context;
} SteeringOptions;

Steering *steering_new(const SteeringOptions *options);
void steering_free(Steering *steering);
const Coverage *steering_coverage(const Steering *steering);
// Covers the tools at once, and finds the focus in them: see focus_find. Call it before any job.
const Focus *steering_focus(Steering *steering, Session *session, const regex_t *names,
                            const Patch *patch, Error *error);

// Domain.explore, from any thread. If the folder cannot be written, the session breaks.
void steering_explore(Steering *steering, Session *session, const Job *job, JobResult *job_result);
// Brings the summary's "coverage" up to date, if a tool is covered. The lists of a focus take time.
void steering_summarise(Steering *steering, json_t *summary, double seconds, bool with_focus);
// Once the last job has ended.
bool steering_finish(Steering *steering, Error *error);
