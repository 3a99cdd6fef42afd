// The solver's share of a campaign's job: a few questions for each batch of cases.
#pragma once

#include "check/domain.h"

// Before the batch is checked: see prove_aim.
void solver_share_aim(Session *session, const Job *job, const Batch *batch);
// After it: see prove_case. The rewrites that the solver has not been given before go first.
void solver_share_prove(Session *session, const Job *job, const Batch *batch,
                        JobResult *job_result);
