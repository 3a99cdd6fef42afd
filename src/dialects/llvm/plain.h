// The generator of the llvm dialect: ordinary IR, as front ends write it and passes leave it.
#pragma once

#include "dialects/llvm/llvm.h"
#include "generate/generate.h"

extern const Dialect llvm_dialect;

// What an idiom is about. One may be in several families.
enum {
  FAMILY_BITS = 1 << 0,       // rotates, counts, bit tricks
  FAMILY_MASKS = 1 << 1,      // some bits of a value are never looked at
  FAMILY_SATURATION = 1 << 2, // clamps, averages, overflow tests
  FAMILY_COMPARES = 1 << 3,
  FAMILY_ALGEBRA = 1 << 4,
  FAMILY_WIDE = 1 << 5,   // computed in a wider type than it needs
  FAMILY_RANGES = 1 << 6, // the range of a value decides what is done with it
  FAMILY_REDUNDANT = 1 << 7,
  FAMILY_FLOATS = 1 << 8,
  FAMILY_WHOLE_FLOATS = 1 << 9, // floats that hold integers
  FAMILY_LANES = 1 << 10,
  FAMILY_LIBRARY = 1 << 11, // functions of libm
  FAMILY_MEMORY = 1 << 12,
  FAMILY_FACTS = 1 << 13, // a branch or an assumption puts values in an order
  FAMILY_BRANCHES = 1 << 14,
  FAMILY_COUNTERS = 1 << 15,   // loops whose counters decide something
  FAMILY_INVARIANTS = 1 << 16, // part of the work is the same on each trip
  FAMILY_BIT_LOOPS = 1 << 17,  // a loop that one op or call could do
  FAMILY_REDUCTIONS = 1 << 18,
  FAMILY_LANES_IN_MEMORY = 1 << 19,
  FAMILY_ALL = (1 << 20) - 1,
  FAMILIES_VECTOR = FAMILY_LANES | FAMILY_LANES_IN_MEMORY,
  FAMILIES_LOOP = FAMILY_COUNTERS | FAMILY_INVARIANTS | FAMILY_BIT_LOOPS | FAMILY_REDUCTIONS,
  FAMILIES_SCALAR = FAMILY_FACTS | FAMILY_BRANCHES | FAMILIES_LOOP,
};

// An idiom is an expression in the language of sketch.h.
typedef struct {
  unsigned families;
  unsigned leads; // what `x` may be
  const char *sketch;
} PlainIdiom;

extern const PlainIdiom plain_idioms[];
extern const size_t plain_idiom_count;

// A bit of Generator.style, beside sketch.h's: float ops are calls of libm where it has them.
enum { PLAIN_LIBRARY = 2 };

// Goes on from Generator.last with an idiom of one of the families, or with a near miss of it.
bool plain_idiom(Generator *generator, unsigned families);
// Starts the function anew, as copies of one scalar chain for each lane of a vector.
bool plain_lane_copies(Generator *generator);
// Gives some arguments, and the result, attributes.
void plain_attributes(Generator *generator);
