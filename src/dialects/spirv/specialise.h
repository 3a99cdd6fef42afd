// Specialisation constants are inputs, so they are arguments here. They belong to the module, not
// to a function's type, so a pass may drop one, and only its SpecId tells which is which.
#pragma once

#include "dialects/spirv/spirv.h"

// For each node, its SpecId plus one if it is a specialisation constant, else 0. An argument is one
// if it was read as one, or if a specialisation op uses it. NULL if the function has none.
const uint32_t *spirv_spec_keys(Arena *arena, const Function *function);
// The function itself, or a copy that has its parameters first and then those constants by SpecId.
Function *spirv_order_inputs(Function *function);
// Dialect.align.
const Function *spirv_align(Arena *arena, const Function *before, const Function *after);
// Dialect.normalise. A specialisation op belongs to a function only by being used there.
void spirv_normalise(Function *function);
