// Counting what a job exercised.
#pragma once

#include "check/domain.h"

// Adds the cases' counts, ops, types, notes and rewrites to the result.
void tally_cases(Arena *arena, const Batch *batch, JobResult *job_result);
// A hash of which kinds of op went, and which came; else 0. Only small cases tell one rewrite from
// the next.
uint64_t tally_rewrite(const Case *subject);
