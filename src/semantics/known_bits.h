// What is known of an integer of at most 64 bits that depends on a free choice. Of a wider one,
// nothing is.
#pragma once

#include "semantics/column.h"

// Both are masks. Every value lies between them, and has all the bits of `low`.
typedef struct {
  uint64_t low;  // the bits that are surely set
  uint64_t high; // the bits that may be set
} KnownBits;

static inline uint64_t known_mask(KnownBits bits, unsigned width) {
  return ~(bits.low ^ bits.high) & int_mask(width);
}
static inline bool known_may_be(KnownBits bits, uint64_t value) {
  return (value & bits.low) == bits.low && !(value & ~bits.high);
}

KnownBits known_at(const Column *column, Type type, size_t cell);
// Of the results that are no fault.
KnownBits known_compute(IntOp op, unsigned width, KnownBits a, KnownBits b);
KnownBits known_resize(unsigned from, bool is_signed, KnownBits value, unsigned to);
// The set of Relations that the two may be in.
unsigned known_relations(unsigned width, bool is_signed, KnownBits a, KnownBits b);
