#include "semantics/difference.h"

typedef struct {
  const Column *column;
  size_t at;
  unsigned state;
} Cell;

static Cell cell_of(OutcomeRow run, size_t result, size_t lane) {
  const Column *column = &run.outcome->results[result];
  size_t at = run.input * column->lanes + lane;
  return (Cell){column, at, column->states[at]};
}

static size_t value_count(Cell cell) { return cell.state & LANE_EITHER ? 2 : 1; }

static const uint64_t *value_of(Cell cell, size_t i) {
  return (i ? cell.column->other : cell.column->bits) + cell.at * cell.column->words;
}

typedef enum { APART, OVERLAPS, WITHIN } Fit;

static Fit fit_of_nans(const FloatFormat *format, FloatBits was, unsigned was_state, FloatBits is,
                       unsigned is_state) {
  bool same_sign = !((was ^ is) & float_sign_bit(format));
  bool was_signed = !(was_state & LANE_NAN) || (was_state & LANE_SIGN);
  bool is_signed = !(is_state & LANE_NAN) || (is_state & LANE_SIGN);
  bool signals = !(is_state & LANE_NAN) && float_is_signalling(format, is);
  if ((was_signed && is_signed && !same_sign) || ((was_state & LANE_QUIET) && signals))
    return APART;
  bool is_quiet = !(is_state & LANE_NAN) || (is_state & LANE_QUIET);
  return (was_state & LANE_NAN) && (is_signed || !was_signed) &&
                 (is_quiet || !(was_state & LANE_QUIET))
             ? WITHIN
             : OVERLAPS;
}

// How one of the output's values, which may be a free NaN, fits the input's.
static Fit fit_of_value(Type type, Cell was, const uint64_t *value, unsigned state) {
  const FloatFormat *format = type_format(type);
  bool has_nan =
      ((was.state | state) & LANE_NAN) && float_is_nan(format, float_load(format, value));
  Fit best = APART;
  for (size_t i = 0; i < value_count(was); i++) {
    const uint64_t *allowed = value_of(was, i);
    Fit fit = words_equal(allowed, value, was.column->words) ? WITHIN : APART;
    if (has_nan && float_is_nan(format, float_load(format, allowed)))
      fit = fit_of_nans(format, float_load(format, allowed), was.state, float_load(format, value),
                        state);
    best = MAX(best, fit);
  }
  return best;
}

static Fit fit_of_values(Type type, Cell was, Cell is) {
  Fit first = fit_of_value(type, was, value_of(is, 0), is.state);
  bool alike = value_count(is) == 1 || fit_of_value(type, was, value_of(is, 1), is.state) == first;
  return alike ? first : OVERLAPS;
}

// Where either side is known only by its bits.
static Fit fit_of_bits(Type type, Cell was, Cell is) {
  uint64_t was_known[INT_MAX_WORDS];
  uint64_t is_known[INT_MAX_WORDS];
  column_known_bits(was.column, type, was.at, was_known);
  column_known_bits(is.column, type, is.at, is_known);
  Fit fit = was.state & LANE_SOME ? WITHIN : OVERLAPS;
  for (unsigned i = 0; i < was.column->words; i++) {
    if ((value_of(was, 0)[i] ^ value_of(is, 0)[i]) & was_known[i] & is_known[i])
      return APART;
    fit = was_known[i] & ~is_known[i] ? OVERLAPS : fit;
  }
  return fit;
}

static Kind compare_cells(Type type, Cell was, Cell is, Difference *difference) {
  if (was.state == LANE_POISON)
    return KIND_NONE;
  difference->wide |= (was.state & (LANE_ANY | LANE_SOME)) != 0;
  if (was.state == LANE_ANY)
    return KIND_NONE;
  if (is.state == LANE_ANY) {
    difference->open = true;
    return KIND_NONE;
  }
  difference->compared = true;
  if (is.state == LANE_POISON)
    return KIND_MORE_UNDEFINED;
  if (was.state == LANE_UNDEF)
    return KIND_NONE;
  Fit fit = (was.state | is.state) & LANE_UNKNOWN ? fit_of_bits(type, was, is)
                                                  : fit_of_values(type, was, is);
  if (is.state == LANE_UNDEF)
    return fit == WITHIN && (was.state & LANE_UNDEF) ? KIND_NONE : KIND_MORE_UNDEFINED;
  difference->open |= fit == OVERLAPS || (is.state & ~was.state & LANE_UNDEF);
  return fit == APART ? KIND_WRONG_VALUE : KIND_NONE;
}

static bool same_and_exact(Cell was, Cell is) {
  size_t lanes = was.column->lanes;
  unsigned words = was.column->words;
  if (was.state | is.state)
    return false;
  if (lanes == 1)
    return words_equal(value_of(was, 0), value_of(is, 0), words);
  const uint8_t *states = was.column->states + was.at;
  return memcmp(states, states + 1, lanes - 1) == 0 &&
         memcmp(states, is.column->states + is.at, lanes) == 0 &&
         memcmp(value_of(was, 0), value_of(is, 0), lanes * words * sizeof(uint64_t)) == 0;
}

static Difference compare_results(OutcomeRow before, OutcomeRow after) {
  Difference difference = {KIND_NONE, .compared = true};
  bool first = true;
  for (size_t r = 0; r < before.outcome->result_count; r++) {
    size_t lanes = before.outcome->results[r].lanes;
    if (lanes == 0)
      continue;
    difference.compared &= !first;
    first = false;
    if (same_and_exact(cell_of(before, r, 0), cell_of(after, r, 0))) {
      difference.compared = true;
      continue;
    }
    for (size_t lane = 0; lane < lanes; lane++) {
      Kind kind = compare_cells(before.outcome->types[r], cell_of(before, r, lane),
                                cell_of(after, r, lane), &difference);
      if (kind == KIND_MORE_UNDEFINED)
        return (Difference){kind, r, lane, "a defined value must not become poison or undefined"};
      if (kind == KIND_WRONG_VALUE)
        return (Difference){kind, r, lane, "a defined value must keep its bits"};
    }
  }
  return difference;
}

Difference difference_of(OutcomeRow before, OutcomeRow after) {
  const Trace *was = row_trace(before);
  const Trace *is = row_trace(after);
  if (was->undefined)
    return (Difference){KIND_NONE};
  if (was->skipped)
    return (Difference){KIND_NONE, .wide = true};
  if (is->undefined)
    return (Difference){KIND_MORE_UNDEFINED, .rule = "defined behaviour must not become undefined"};
  if (is->skipped)
    return (Difference){KIND_NONE, .open = true};
  Difference difference = compare_results(before, after);
  if (difference.kind)
    return difference;
  if (was->required & ~is->possible)
    return (Difference){KIND_WRONG_EXCEPTIONS,
                        .rule = "the exceptions of a strict call must not be lost"};
  if (is->likely & ~was->allowed)
    return (Difference){KIND_WRONG_EXCEPTIONS,
                        .rule = "no exception may be raised that the program does not raise"};
  difference.compared |= was->required || was->allowed != FLOAT_IEEE_FLAGS;
  return difference;
}
