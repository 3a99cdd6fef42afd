// One value over all inputs.
//
// Where a specification leaves a choice, a cell holds the set of allowed values (the LANE_ states).
// That set may be too large, never too small, so that no legal result is ever refused.
#pragma once

#include "ir/constant.h"
#include "ir/op.h"

// The cell of an input's lane is `input * lanes + lane`.
struct Column {
  size_t lanes;
  unsigned words; // in a cell
  uint64_t *bits;
  // The second value of a LANE_EITHER cell, or which bits of a LANE_SOME cell are known. NULL until
  // there is one.
  uint64_t *other;
  uint8_t *states;
};

// Zeroed.
Column column_sized(Arena *arena, size_t lanes, unsigned words, size_t count);
static inline Column column_new(Arena *arena, Type type, unsigned vscale, size_t count) {
  size_t lanes = type.shape == SHAPE_SCALAR && type.rank == 0 ? 1 : type_lanes(type, vscale);
  return column_sized(arena, lanes, int_words(type.width), count);
}
static inline uint64_t *column_cell(const Column *column, size_t cell) {
  return column->bits + cell * column->words;
}
void column_set_input(Column *column, size_t input, const Constant *constant);
// The same value for each of `count` inputs.
void column_fill(Column *column, const Constant *constant, size_t count);
// An EITHER lane gives its first value, and a SOME lane is LANE_ANY.
Constant *column_get_input(Arena *arena, const Column *column, size_t input);

// Sets `known` to the bits that all the values of a cell have in common with Column.bits.
void column_known_bits(const Column *column, Type type, size_t cell, uint64_t *known);

// As constant_print, with "a|b" for an EITHER lane. `in_detail` adds what is known of a lane that
// would be "any" or "nan": "0b0000000?", "any value", "+nan".
void column_print_input(Text *out, Type type, const Column *column, size_t input, bool in_detail);
