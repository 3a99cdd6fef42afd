#include "semantics/difference.h"

typedef struct {
  const Column *column;
  size_t at;
  unsigned state;
} Cell;

static Cell cell_at(const Column *column, size_t at) {
  return (Cell){column, at, column->states[at]};
}

static Cell first_cell(const Column *column, size_t input) {
  return column->lanes ? cell_at(column, input * column->lanes) : (Cell){column};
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

// Merges one pair of values into `difference`. False if they differ.
static bool compare_values(Type type, Cell was, Cell is, Difference *difference) {
  if (was.column->lanes == 0 || same_and_exact(was, is)) {
    difference->compared = true;
    return true;
  }
  for (size_t lane = 0; lane < was.column->lanes; lane++) {
    Kind kind = compare_cells(type, cell_at(was.column, was.at + lane),
                              cell_at(is.column, is.at + lane), difference);
    if (kind) {
      *difference = (Difference){kind, .lane = lane,
                                 .rule = kind == KIND_MORE_UNDEFINED
                                             ? "a defined value must not become poison or undefined"
                                             : "a defined value must keep its bits"};
      return false;
    }
  }
  return true;
}

static bool is_same_call(const Event *was, const Event *is) {
  bool same = was->count == is->count && strcmp(was->callee->name, is->callee->name) == 0;
  for (size_t k = 0; same && k < was->count; k++)
    same = type_equal(was->types[k], is->types[k]);
  return same;
}

static Difference compare_events(const Event *was, const Event *is) {
  Difference difference = {KIND_NONE, .compared = was != NULL};
  for (; (was || is) && !difference.kind; was = was->previous, is = is->previous) {
    if (!was || !is || !is_same_call(was, is))
      return (Difference){KIND_WRONG_VALUE,
                          .rule = "the same calls must be made, in the same order",
                          .in_calls = true};
    for (size_t k = 0; k < was->count && !difference.kind; k++)
      compare_values(was->types[k], first_cell(&was->arguments[k], was->row),
                     first_cell(&is->arguments[k], is->row), &difference);
  }
  difference.in_calls = difference.kind != KIND_NONE;
  return difference;
}

static Difference compare_results(OutcomeRow before, OutcomeRow after) {
  const Outcome *was = before.outcome;
  Difference difference =
      compare_events(row_trace(before)->last_event, row_trace(after)->last_event);
  difference.compared |= was->result_count == 0;
  for (size_t r = 0; r < was->result_count && !difference.kind && !row_trace(before)->halted; r++)
    if (!compare_values(was->types[r], first_cell(&was->results[r], before.input),
                        first_cell(&after.outcome->results[r], after.input), &difference))
      difference.result = r;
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
  if (is->stuck)
    return (Difference){KIND_HANG, .rule = "code that ends must not come to run forever"};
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
  difference.wide |= was->overstated;
  difference.compared |= was->required || was->allowed != FLOAT_IEEE_FLAGS;
  return difference;
}
