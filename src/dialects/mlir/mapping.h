// Private to src/dialects/mlir: what mapping.c and mapping_guard.c share.
#pragma once

#include "dialects/mlir/vector.h"

// How the lowering holds values.
typedef struct {
  bool narrow_index; // an index has 32 bits
  bool shader;       // floats have the freedoms of a Shader
} Lowered;

// A node of one operand, or of two unless `b` is VALUE_NONE.
Value mapping_add(Function *function, const Op *op, Type type, Value a, Value b);
Value mapping_number(Function *function, Type type, int64_t number);
// A function with the arguments of `before` and no result, which skips the inputs on which the
// types of `after` need not give the same values. NULL if there are none.
const Function *mapping_guard(Arena *arena, const Function *before, const Function *after,
                              Lowered lowered);
