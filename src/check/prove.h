// What the solver adds to sampling. Without a solver, or under --no-prove, these do nothing.
#pragma once

#include "check/step.h"

// Limits for oracles/solver.h.
enum { PROVE_CAMPAIGN = 100000, PROVE_CHECK = 1000000, PROVE_HARD = 100000000 };

// Whether the solver could make more of this result of refine_function.
bool prove_is_open(const Result *result);
// Proves an open result, or replaces it with a divergence that the evaluator has confirmed.
void prove_case(Session *session, Case *subject, unsigned limit);
// If a compare of the case comes out the same on all sampled inputs, solves for an input on which
// it does not, and makes that the case's hints. Returns how many questions that took.
size_t prove_aim(Session *session, Case *subject);
