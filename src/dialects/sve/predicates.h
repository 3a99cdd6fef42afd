// SVE's names for the predicates of compares (see op.h), and its patterns of active lanes.
#pragma once

#include "ir/op.h"

enum {
  IS_EQ = RELATION_EQUAL,
  IS_NE = RELATION_GREATER | RELATION_LESS,
  IS_HI = RELATION_GREATER,
  IS_HS = RELATION_GREATER | RELATION_EQUAL,
  IS_LO = RELATION_LESS,
  IS_LS = RELATION_LESS | RELATION_EQUAL,
  IS_GT = PREDICATE_SIGNED | IS_HI,
  IS_GE = PREDICATE_SIGNED | IS_HS,
  IS_LT = PREDICATE_SIGNED | IS_LO,
  IS_LE = PREDICATE_SIGNED | IS_LS,

  IS_OEQ = IS_EQ,
  IS_ONE = IS_NE,
  IS_OGT = IS_HI,
  IS_OGE = IS_HS,
  IS_OLT = IS_LO,
  IS_OLE = IS_LS,
  IS_UNO = RELATION_UNORDERED,
  IS_UNE = RELATION_UNORDERED | IS_NE,

  IS_ORDERED = IS_EQ | IS_NE,
  IS_ANYTHING = IS_ORDERED | IS_UNO,
};

// Whether an integer compare reads an immediate, or extends a narrow lane, as signed.
static inline bool sve_is_signed(unsigned predicate) {
  return (predicate & PREDICATE_SIGNED) || predicate == IS_EQ || predicate == IS_NE;
}

// The Relation between two numbers that were extended to 64 bits.
static inline unsigned sve_relation(bool is_signed, uint64_t a, uint64_t b) {
  if (a == b)
    return RELATION_EQUAL;
  return (is_signed ? (int64_t)a < (int64_t)b : a < b) ? RELATION_LESS : RELATION_GREATER;
}

static inline uint64_t sve_extend(bool is_signed, unsigned width, uint64_t bits) {
  return is_signed ? (uint64_t)int_signed(bits, width) : bits;
}

enum {
  PATTERN_POW2 = 0,
  PATTERN_VL8 = 8,
  PATTERN_VL256 = 13,
  PATTERN_MUL4 = 29,
  PATTERN_MUL3 = 30,
  PATTERN_ALL = 31,
  PATTERN_COUNT
};

// How many of `lanes` lanes the pattern makes active.
size_t sve_pattern_lanes(uint64_t pattern, size_t lanes);
