// SPIR-V functions in a few words, for tests.
//
//   [kernel] OP TYPE [+FLAG].. = OPERAND.. [; OP TYPE = OPERAND..]..
//
// A type is an element with an optional shape: f32, f32x2, f32x2m3 (3 columns of 2), ui32s2 (a
// struct of 2), ui32x4v (a cooperative vector), f32n (an NV matrix), f32k:SCOPE,ROWS,COLUMNS,USE.
// An operand is a type for an argument, TYPE:VALUE for a constant, #VALUE for literals, %0 for the
// first argument, or % for the op before. The last op is returned.
#pragma once

#include "dialects/spirv/spirv.h"

Function *sketch(Arena *arena, const char *text);
// The function as a module, read back.
Chunk sketch_round_trip(Arena *arena, const Function *function);
Chunk sketch_read(Arena *arena, Str bytes);
