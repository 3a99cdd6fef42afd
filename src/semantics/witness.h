// A difference in words: the input, the output's choices, and what each side gives.
#pragma once

#include "semantics/difference.h"

// Makes a difference the result, unless that is disputed already and so is this one. `inputs` are
// those of `before`. Returns the new witness, or NULL.
Witness *witness_record(Arena *arena, const Function *function, const Inputs *inputs,
                        OutcomeRow before, OutcomeRow after, Difference difference, Result *result);
// Adds the choices that a run of a program_with_choices made.
void witness_add_choices(Arena *arena, Witness *witness, const Program *program,
                         const Choices *choices, OutcomeRow run);
// The values that the differing result has in the first `count` runs, as "a|b|..".
const char *witness_alternatives(Arena *arena, const Outcome *outcome, size_t count,
                                 Difference difference);
// What `eval` prints: "undefined behaviour", or the results and any flags.
const char *witness_describe(Arena *arena, const Function *function, const Outcome *outcome,
                             size_t input);
