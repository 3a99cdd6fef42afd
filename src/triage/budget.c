#include "triage/budget.h"

#include "base/hash.h"

// One job in so many looks closer, or doubts.
enum { CLOSER_ODDS = 6, DOUBT_ODDS = 48 };

TriageBudget budget_of(const Job *job, size_t wrong_codes, size_t failures) {
  uint64_t luck = hash_mix(job->seed, 0);
  bool is_input = job->bytes.data; // an engine has singled it out
  return (TriageBudget){wrong_codes, failures, .looks_closer = is_input || luck % CLOSER_ODDS == 0,
                        .doubts = !is_input && luck % DOUBT_ODDS == 1, .saturated = job->saturated};
}

static bool is_worth_it(const TriageBudget *budget, Fit fit, FaultCost cost) {
  if (fit == FIT_NONE)
    return true;
  if (cost == COST_NONE)
    return fit == FIT_LOOSE ? budget->looks_closer : budget->doubts;
  // No pattern predicted this failure, so it has one to add.
  return fit == FIT_LOOSE || budget->looks_closer || (cost == COST_BATCH && !budget->saturated);
}

bool budget_takes(TriageBudget *budget, Fit fit, FaultCost cost) {
  size_t *left = cost == COST_NONE ? &budget->wrong_codes : &budget->failures;
  if (*left == 0 || !is_worth_it(budget, fit, cost))
    return false;
  --*left;
  budget->doubts = budget->doubts && (cost != COST_NONE || fit != FIT_WHOLE);
  return true;
}
