// Refinement: whether all that a program does after a change was allowed before it.
#pragma once

#include "semantics/inputs.h"
#include "semantics/witness.h"

// Whether `after` refines `before`; both are valid. An unchanged function agrees at once.
Result refine_function(Arena *arena, const Function *before, const Function *after, Effort effort);
// The same on one input, for a pair that refine_function could judge. `choices` may be NULL, or
// else are one more way to try for the program_with_choices of `after`.
Result refine_on_input(Arena *arena, const Function *before, const Function *after,
                       const Inputs *input, const Column *choices);
// Why no change to this valid function can be judged, or NULL.
const char *refine_obstacle(Arena *arena, const Function *function);
// Whether a few inputs give this valid function anything to compare: it ends, and is defined.
bool refine_can_tell(const Function *function);

// For an output that is run elsewhere. Compares two outcomes on the same inputs, and merges what it
// sees into `result`, which starts zeroed: an undisputed divergence wins over a disputed one, and
// else the first stays. A difference at a vector length that is no power of two is disputed.
void refine_compare(Arena *arena, const Function *function, const Inputs *inputs,
                    const Outcome *before, const Outcome *after, Result *result);
// After the last of those: an agreement that compared nothing becomes unsupported.
void refine_conclude(Result *result);
