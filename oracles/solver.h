// Questions for an SMT solver about programs of primitives. The solver only finds inputs: what is
// reported is what the evaluator makes of them.
//
// The solver is libexec/solver, a process of its own, since it may crash or run out of memory.
// `limit` counts the solver's own steps, so an answer does not depend on the machine or its load.
#pragma once

#include "oracles/session.h"
#include "semantics/eval.h"

// How often a block may run. An input that needs more is left out, so a loop is never proved.
enum { SOLVER_TRIPS = 4 };

typedef enum {
  SOLVER_UNKNOWN, // past the limit, or beyond what can be asked
  SOLVER_NONE,    // there is no such input
  SOLVER_FOUND,
} SolverStatus;

typedef struct {
  SolverStatus status;
  // The question was put as the evaluator would put it. If not, an input may show nothing, and
  // SOLVER_NONE is no proof.
  bool faithful;
  Inputs input;
  const Column *choices; // for the program_with_choices of the output
} SolverAnswer;

// "Z3 4.8.12", or NULL if there is no solver, and then every answer is SOLVER_UNKNOWN.
const char *solver_name(Session *session);
// False if a question about this function, which has no obstacle, is sure to be SOLVER_UNKNOWN.
bool solver_takes(const Function *function, unsigned limit);
// An input on which `after` does not refine `before`, in a way that no release disputes. The pair
// is one that refine_function can judge.
SolverAnswer solver_refute(Session *session, const Function *before, const Function *after,
                           unsigned limit);
// An input without poison on which a boolean of the function is `wanted` in some lane. It stands
// before the first branch.
SolverAnswer solver_reach(Session *session, const Function *function, Value boolean, bool wanted,
                          unsigned limit);
