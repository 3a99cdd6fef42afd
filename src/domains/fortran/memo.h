// What became of the calls that a session has tried while reducing. Reductions meet in the same
// plain calls again and again, and a build costs as much as twenty calls. It changes no verdict.
#pragma once

#include "domains/fortran/trial.h"

// Fills in the trial's calls that were tried before, and marks them done.
void memo_recall(Trial *trial);
// Keeps the outcome of one of its calls.
void memo_keep(const Trial *trial, size_t index);
