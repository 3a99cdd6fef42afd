// MLIR's arith, index, math, vector, scf and cf dialects, with affine maps, calls and ub.poison.
#pragma once

#include "ir/dialect.h"

extern const Dialect dialect_arith;

// Function.attributes.
enum {
  // Its module's spirv.target_env: it has the capabilities for narrow and wide types; it is a
  // Kernel. With neither, the module has no such attribute.
  ARITH_ALL_WIDTHS = 1 << FUNCTION_DIALECT_SHIFT,
  ARITH_KERNEL = ARITH_ALL_WIDTHS << 1,
  ARITH_TARGET_ENV = ARITH_ALL_WIDTHS | ARITH_KERNEL,
  // Only until the generator is done with it.
  ARITH_AS_BLOCKS = ARITH_ALL_WIDTHS << 2, // its structure becomes cf
  ARITH_ONE_RESULT = ARITH_ALL_WIDTHS << 3,
};

// Generator.style.
enum {
  ARITH_STYLE_SPIRV = 1, // one result, and any target environment
  ARITH_STYLE_CALLEE = 2,
};

// The dialect of what arith_map_types gives. Its ops are primitives, and have no syntax.
extern const Dialect dialect_lowered;
// A function with the signature of `before` that calls `after`, its lowering to LLVM IR or SPIR-V.
// It skips the inputs on which the mapping of types alone would make the two differ.
// `narrow_index` says that an index has 32 bits, though the signature may not show it.
const Function *arith_map_types(Arena *arena, const Function *before, const Function *after,
                                bool narrow_index);
// What the text of a function holds while it has this op: "arith.addi", "scf.". NULL for a node
// that leaves no sure mark.
const char *arith_written_name(Arena *arena, const Node *node);

// The idiom of an op on bounded values, and then mostly something that its range decides.
bool arith_compute_in_range(Generator *generator);
// The idiom of an op or two on constants alone, for the folders.
bool arith_compute_on_constants(Generator *generator);

// The idioms of a `for` loop, a `while` loop, and any control flow.
bool arith_open_for(Generator *generator);
bool arith_open_while(Generator *generator);
bool arith_open_region(Generator *generator);

// Rules of the verifier that MLIR's documentation states or implies, and its traits do not enforce.
#define ARITH_RULE_COMPATIBLE_SHAPE "compatible-shape"
#define ARITH_RULE_SCALE_SHAPE "scale-shape"
#define ARITH_RULE_UNRANKED_CAST "unranked-cast"
