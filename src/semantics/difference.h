// What one run of an output does that one run of its input does not allow.
#pragma once

#include "semantics/verdict.h"

// One input's part of an outcome: one run of the function.
typedef struct {
  const Outcome *outcome;
  size_t input;
} OutcomeRow;

// Both sides may overstate their sets, so only sets with nothing in common show a difference.
typedef struct {
  Kind kind;
  size_t result, lane;
  const char *rule;
  bool in_calls; // and not in a result
  // The rest is for KIND_NONE.
  bool open;     // some of the output's choices may not be allowed
  bool wide;     // the input's sets may allow more than it can do
  bool compared; // something was at stake, and could be told
} Difference;

static inline const Trace *row_trace(OutcomeRow run) { return &run.outcome->traces[run.input]; }
static inline bool difference_is_settled(Difference difference) {
  return !difference.open && !difference.wide;
}

Difference difference_of(OutcomeRow before, OutcomeRow after);
