// The truth about a change to a function on tiny types, from every input and every choice. It knows
// ops by their names, and shares nothing with the evaluator but the soft float.
#pragma once

#include "ir/function.h"

typedef enum { TRUTH_REFINES, TRUTH_WRONG, TRUTH_TOO_MANY_CHOICES } Truth;

// For scalar functions with one result, of at most 8 bits.
Truth brute_force(const Function *before, const Function *after);
