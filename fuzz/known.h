// A target's known sets, one for each step: the known list, and what it has learnt since it
// started.
#pragma once

#include "triage/known.h"

typedef struct {
  Arena arena;
  KnownSet *sets;
  size_t count;
} TargetKnown;

// Reads the list that KNOWN_VARIABLE names. The steps are of one domain.
bool target_known_open(TargetKnown *known, Session *session, const Step *const *steps, size_t count,
                       Error *error);
// Whether the function looks like one that crashes the step.
bool target_known_avoids(const TargetKnown *known, const Step *step, const Function *function);
// The finding of a divergence, if it is news; else NULL. It is known from then on.
const Finding *target_known_sift(TargetKnown *known, Session *session, const Step *step,
                                 Case *subject);
