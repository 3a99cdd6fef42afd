// Wrappers for the functions that no trampoline can call. They are compiled apart from the cases,
// and stay loaded, so that a signature is paid for once and a fault of a wrapper is no case's.
#pragma once

#include "domains/llvm/llc_trial.h"

bool callers_need_wrapper(Arena *arena, const LlcTarget *target, const Function *function);
// As trials_run, after setting Trial.wrapper where it is needed. A trial for which there is no
// working wrapper is unsupported. Reorders `trials`.
void callers_run(Machine *machine, Trial **trials, size_t count, Effort effort);
