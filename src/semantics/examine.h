// A closer look at an input that sets of values leave in doubt. The output makes its choices in
// several ways, and each result must be one that the input's side can give: by one of its own
// choices where those are few, or else by its sets.
#pragma once

#include "semantics/witness.h"

typedef struct {
  Arena *arena;          // for the result
  Program before, after; // with choices
  size_t budget;         // of runs, for all inputs
  size_t share;          // of runs of the output, for each input
  const Column *given;   // if not NULL, one more set of the output's choices
  bool patient;          // see Effort.patient
} Examiner;

// `input` has one input. A difference goes to `result`. Else the answer says what is left in doubt.
Difference examine_input(Examiner *examiner, Arena *scratch, const Inputs *input, Result *result);
