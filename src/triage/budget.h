// Which divergences of one job are reduced, and which are only counted. Every domain and the fuzz
// targets go by this.
#pragma once

#include "check/domain.h"
#include "triage/known.h"

typedef struct {
  size_t wrong_codes, failures; // how many more of each may be reduced
  bool looks_closer;            // at what fits only loosely
  bool doubts;                  // one wrong code that fits whole: a second cause may hide behind it
  bool saturated;               // see Job.saturated
} TriageBudget;

typedef enum {
  COST_NONE,  // wrong code: the rest of its batch is judged
  COST_SMALL, // a failure that costs less to meet again than to reduce
  COST_BATCH,
} FaultCost;

// The same job always has the same budget.
TriageBudget budget_of(const Job *job, size_t wrong_codes, size_t failures);
// Whether to reduce a divergence that the known set explains so well. If so, it is paid for.
bool budget_takes(TriageBudget *budget, Fit fit, FaultCost cost);
