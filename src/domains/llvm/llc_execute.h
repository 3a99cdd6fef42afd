// One batch through llc and the runner.
#pragma once

#include "check/step.h"

// Why code for a target with no row is not run.
const char *llc_no_target(Arena *arena);
// Driver.attempt.
Attempt llc_attempt(Session *session, const Step *step, const Batch *batch);
