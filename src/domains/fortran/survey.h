// Checks many calls, and pays for each cause once: a call that is known not to build is left out,
// and a fault that a known pattern explains is only counted.
#pragma once

#include "domains/fortran/pattern.h"
#include "triage/budget.h"

// Adds to `job_result`. Of the job, only what it knows is used.
void survey_calls(const Flang *flang, const Job *job, const FortranCall *calls, size_t count,
                  TriageBudget budget, JobResult *job_result);
