// The own folder, behind the interface of a reference.
#pragma once

#include "check/step.h"

// The own folder as a step, so that its faults are reduced like any other.
const Step *own_step(Arena *arena, const Step *reference);
// What that step does for one case. `reference` is what a reference made of it, or NULL.
void own_fold(Session *session, const Batch *batch, Case *subject, const Result *reference);
