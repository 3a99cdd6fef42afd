// MLIR's arith dialect, with ub.poison, in functions of one block.
#pragma once

#include "ir/dialect.h"

extern const Dialect dialect_arith;

// The idiom of an op on bounded values, and then mostly something that its range decides.
bool arith_compute_in_range(Generator *generator);
// The idiom of an op or two on constants alone, for the folders.
bool arith_compute_on_constants(Generator *generator);

// Rules of the verifier that MLIR's documentation states or implies, and its traits do not enforce.
#define ARITH_RULE_COMPATIBLE_SHAPE "compatible-shape"
#define ARITH_RULE_SCALE_SHAPE "scale-shape"
#define ARITH_RULE_UNRANKED_CAST "unranked-cast"
