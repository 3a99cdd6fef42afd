// One batch through llc and the runner.
#pragma once

#include "check/step.h"

// Driver.attempt.
Attempt llc_attempt(Session *session, const Step *step, const Batch *batch);
