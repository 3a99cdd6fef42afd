// Checks many calls, and pays for each cause once: a call that is known not to build is left out,
// and a fault that a known shape explains is only counted.
#pragma once

#include "check/domain.h"
#include "domains/fortran/shape.h"

// Adds to `yield`, with at most `limit` findings.
void survey_calls(const Flang *flang, CallShapes known, const FortranCall *calls, size_t count,
                  size_t limit, Yield *yield);
