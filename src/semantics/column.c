#include "semantics/column.h"

Column column_sized(Arena *arena, size_t lanes, unsigned words, size_t count) {
  size_t cells = lanes * count;
  uint64_t *bits = arena_alloc(arena, cells * (words * sizeof(uint64_t) + 1));
  return (Column){
      .lanes = lanes, .words = words, .bits = bits, .states = (uint8_t *)(bits + cells * words)};
}

void column_set_input(Column *column, size_t input, const Constant *constant) {
  for (size_t lane = 0, from = 0; lane < column->lanes; lane++) {
    size_t cell = input * column->lanes + lane;
    words_copy(column_cell(column, cell), constant->bits + from * constant->words, column->words);
    column->states[cell] = constant->states[from];
    from = from + 1 == constant->lanes ? 0 : from + 1;
  }
}

void column_fill(Column *column, const Constant *constant, size_t count) {
  if (count == 0)
    return;
  column_set_input(column, 0, constant);
  size_t total = count * column->lanes;
  for (size_t done = column->lanes; done < total; done *= 2) {
    size_t cells = MIN(done, total - done);
    memcpy(column_cell(column, done), column->bits, cells * column->words * sizeof(uint64_t));
    memcpy(column->states + done, column->states, cells);
  }
}

Constant *column_get_input(Arena *arena, const Column *column, size_t input) {
  Constant *constant = constant_new(arena, type_int(64 * column->words), column->lanes);
  for (size_t lane = 0; lane < column->lanes; lane++) {
    size_t cell = input * column->lanes + lane;
    unsigned state = column->states[cell];
    words_copy(constant_lane(constant, lane), column_cell(column, cell), column->words);
    constant->states[lane] = state & LANE_SOME ? LANE_ANY : state & ~(LANE_EITHER | LANE_SIGN);
  }
  return constant;
}

// Narrows `known` to what the NaNs that `bits` may stand for have in common.
static void keep_common_to_nans(Type type, unsigned state, const uint64_t *bits, uint64_t *known) {
  const FloatFormat *format = type_format(type);
  if (!(state & LANE_NAN) || !float_is_nan(format, float_load(format, bits)))
    return;
  FloatBits common = state & LANE_SIGN ? float_sign_bit(format) : 0;
  if (format->specials == SPECIALS_IEEE)
    common |= state & LANE_QUIET ? float_nan(format) : float_infinity(format);
  float_store(format, float_load(format, known) & common, known);
}

void column_known_bits(const Column *column, Type type, size_t cell, uint64_t *known) {
  unsigned state = column->states[cell];
  const uint64_t *other = column->other ? column->other + cell * column->words : NULL;
  int_set(type.width, state & LANE_UNKNOWN ? 0 : -1, known);
  if ((state & LANE_SOME) && other)
    words_copy(known, other, column->words);
  if (state & LANE_UNKNOWN)
    return;
  keep_common_to_nans(type, state, column_cell(column, cell), known);
  if (!(state & LANE_EITHER) || !other)
    return;
  keep_common_to_nans(type, state, other, known);
  for (unsigned i = 0; i < column->words; i++)
    known[i] &= ~(column_cell(column, cell)[i] ^ other[i]);
}

static void print_known_bits(Text *out, Type type, const Column *column, size_t cell) {
  uint64_t known[INT_MAX_WORDS];
  column_known_bits(column, type, cell, known);
  if (int_is(type.width, known, 0)) {
    text_add(out, "any value");
    return;
  }
  text_add(out, "0b");
  for (unsigned bit = type.width; bit-- > 0;)
    text_add_char(out, "??01"[2 * int_bit(known, bit) + int_bit(column_cell(column, cell), bit)]);
}

static void print_value(Text *out, Type type, const uint64_t *bits, unsigned state,
                        bool in_detail) {
  const FloatFormat *format = type_format(type);
  if (in_detail && (state & LANE_SIGN) && float_is_nan(format, float_load(format, bits)))
    text_add_char(out, float_load(format, bits) & float_sign_bit(format) ? '-' : '+');
  constant_print_lane(out, type, bits, state & LANE_SOME ? LANE_ANY : state);
}

void column_print_input(Text *out, Type type, const Column *column, size_t input, bool in_detail) {
  text_add(out, type_is_scalar(type) ? "" : "[");
  for (size_t lane = 0; lane < column->lanes; lane++) {
    size_t cell = input * column->lanes + lane;
    unsigned state = column->states[cell];
    Type element = type_of_lane(type, lane);
    text_add(out, lane ? ", " : "");
    if (in_detail && (state & LANE_SOME))
      print_known_bits(out, element, column, cell);
    else
      print_value(out, element, column_cell(column, cell), state, in_detail);
    if (state & LANE_EITHER) {
      text_add_char(out, '|');
      print_value(out, element, column->other + cell * column->words, state, in_detail);
    }
  }
  text_add(out, type_is_scalar(type) ? "" : "]");
}
