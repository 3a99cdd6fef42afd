// Counting what a job exercised.
#pragma once

#include "check/domain.h"

// Adds the cases' counts, ops, types, notes and rewrites to the result.
void tally_cases(Arena *arena, const Batch *batch, JobResult *job_result);
