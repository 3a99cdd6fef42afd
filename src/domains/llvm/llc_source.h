// What a user's own text says about the way that a function is called. `batch` may have no text.
#pragma once

#include "check/step.h"

// Its "target-features" and like attributes, each after a space.
const char *llc_source_attributes(Arena *arena, const Batch *batch, const Function *function);
// Its calling convention, if that is not the usual one; else NULL.
const char *llc_source_convention(Arena *arena, const Batch *batch, const Function *function);
