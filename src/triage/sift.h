// From the divergences of a batch to findings and hits: it pays only for what nothing explains.
#pragma once

#include "triage/budget.h"
#include "triage/triage.h"

// Start one with the first five.
typedef struct {
  Session *session;
  KnownSet *known; // of the step; it learns each finding
  TriageBudget budget;
  JobResult *job_result; // gets the findings and the hits
  Risk seldom;           // cases that run this risk or more are seldom sent; RISK_COUNT: none
  Suspect *suspects;     // afterwards, those that are `lost` did not show alone
  size_t count;
} Sifter;

void sift_cases(Sifter *sifter, Case *const *cases, size_t count);
// The known signature that needs no reducing to tell, or NULL.
const char *sift_known_at_once(const Sifter *sifter, const Result *result);
