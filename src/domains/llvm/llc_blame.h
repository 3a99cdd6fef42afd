// Whose fault a divergence of machine code is.
#pragma once

#include "domains/llvm/llc_trial.h"

// Whether the code diverges, and nothing but llc has been blamed so far.
bool blame_is_open(const Trial *trial);
// Where llc's code and the own lowering's were both run, the odd one out among those two and the
// evaluator is blamed. Leaves the conclusion as the result of SIDE_REFERENCE.
void blame_odd_one_out(Machine *machine, Trial *const *trials, size_t count);
// Calls each library routine that a diverging function uses, alone, on the values that the witness
// gives it. If that diverges too, the library is blamed.
void blame_library(Machine *machine, const Compiled *compiled, Trial *const *trials,
                   const char *const *symbols, size_t count);
// Runs the witnesses again under the usual emulator, if the user named another. What agrees there
// is the other's fault.
void blame_emulator(Machine *machine, const Compiled *compiled, Trial *const *trials,
                    const char *const *symbols, size_t count);
