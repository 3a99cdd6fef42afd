// What the sve dialect adds to the generator: masks, splats, the intrinsics' operands, and idioms.
#pragma once

#include "generate/generate.h"

// For Op.build.
bool sve_build(Generator *generator, Node *node);
bool sve_build_trailing_zeros(Generator *generator, Node *node);
bool sve_build_lane_mask(Generator *generator, Node *node);

// A predicate from any of the usual sources: an argument, a pattern, a count, another compare.
Value sve_generate_mask(Generator *generator, Type type);
// A splat of a constant or of a scalar, in any spelling.
Value sve_generate_splat(Generator *generator, Type type);
// A compare with a splat, of `data` or, if that is VALUE_NONE, of a new vector of `shape`.
Value sve_generate_compare(Generator *generator, Value data, Type shape);
// The intrinsic "llvm.aarch64.sve.NAME", if it is among the features. `b` may be VALUE_ABSENT.
Value sve_generate_call(Generator *generator, const char *name, Type type, Value a, Value b);
// One of the four predicate types that fit a register.
Type sve_generate_predicate_type(Generator *generator);

extern const Idiom sve_idioms[16];
