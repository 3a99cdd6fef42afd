// Refinement: whether all that a program does after a change was allowed before it.
#pragma once

#include "semantics/inputs.h"
#include "semantics/verdict.h"

// Compares two outcomes on the same inputs, and merges what it sees into `result`, which starts
// zeroed: an undisputed divergence wins over a disputed one, and else the first stays. True once
// there is an undisputed one. A difference at a vector length that is no power of two is disputed.
bool refine_compare(Arena *arena, const Function *function, const Inputs *inputs,
                    const Outcome *before, const Outcome *after, Result *result);
// Why no change to this valid function can be judged, or NULL.
const char *refine_obstacle(Arena *arena, const Function *function);
// Whether `after` refines `before`; both are valid. An unchanged function agrees at once.
Result refine_function(Arena *arena, const Function *before, const Function *after, Effort effort);
// What `eval` prints for one input: "undefined behaviour", or the results and any flags.
const char *refine_describe(Arena *arena, const Function *function, const Outcome *outcome,
                            size_t input);
