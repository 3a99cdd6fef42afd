// Checks many calls, and pays for each cause once: a call that is known not to build is left out,
// and a fault that a known pattern explains is only counted.
#pragma once

#include "check/domain.h"
#include "domains/fortran/pattern.h"

// Adds to `result`, with at most `limit` findings.
void survey_calls(const Flang *flang, CallPatterns known, const FortranCall *calls, size_t count,
                  size_t limit, JobResult *job_result);
