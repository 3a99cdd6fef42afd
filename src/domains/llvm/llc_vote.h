// A second look at wrong code, on a target whose emulator is in doubt.
#pragma once

#include "domains/llvm/llc_trial.h"

// Compiles each accused function at another level and by another selector, and runs that code on
// the witness. Where none of it is right, the fault may as well be the emulator's.
void vote_on_accused(Machine *machine, Trial *const *trials, size_t count);
