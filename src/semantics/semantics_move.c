// Ops that move lanes or bits without computing with them.
#include "semantics/semantics.h"

static void apply_fast_math(Evaluator *evaluator, const Node *node, Column *out, size_t cell) {
  uint8_t state = out->states[cell];
  uint64_t zero[2];
  if (state & LANE_UNKNOWN)
    return;
  if (state & LANE_EITHER) {
    out->states[cell] = LANE_ANY;
  } else if (lane_breaks_fast_math(node->flags, node->type, column_cell(out, cell))) {
    eval_fault(evaluator, out, cell, evaluator->function->dialect->on_flag);
  } else if (lane_other_zero(node->flags, node->type, column_cell(out, cell), zero)) {
    words_copy(column_other(evaluator, out, cell), zero, out->words);
    out->states[cell] |= LANE_EITHER;
  }
}

void sem_select(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *condition = eval_operand(evaluator, node, 0);
  const Column *arms[] = {eval_operand(evaluator, node, 2), eval_operand(evaluator, node, 1)};
  bool per_lane = condition->lanes == out->lanes;
  for (size_t input = 0, cell = 0; input < evaluator->count; input++) {
    for (size_t lane = 0; lane < out->lanes; lane++, cell++) {
      size_t at = per_lane ? cell : input;
      if (condition->states[at]) {
        out->states[cell] = eval_taint(condition->states[at]);
        continue;
      }
      column_copy_cell(evaluator, out, cell, arms[condition->bits[at] & 1], cell);
      if (node->flags & (FLAG_NNAN | FLAG_NINF | FLAG_NSZ))
        apply_fast_math(evaluator, node, out, cell);
    }
  }
}

// What is known of a cell's bits, once they are no longer a float.
static unsigned state_of_bits(Type type, const Column *column, size_t cell) {
  unsigned state = column->states[cell];
  if (!(state & LANE_NAN) || (state & (LANE_UNKNOWN | LANE_EITHER)))
    return eval_taint(state);
  const FloatFormat *format = type_format(type);
  return float_is_nan(format, float_load(format, column_cell(column, cell))) ? LANE_ANY : 0;
}

static void copy_bits(uint64_t *to, size_t to_bit, const uint64_t *from, size_t from_bit,
                      size_t count) {
  while (count > 0) {
    size_t step = MIN(count, MIN(64 - to_bit % 64, 64 - from_bit % 64));
    to[to_bit / 64] |= (from[from_bit / 64] >> from_bit % 64 & int_mask((unsigned)step))
                       << to_bit % 64;
    to_bit += step;
    from_bit += step;
    count -= step;
  }
}

void sem_bitcast(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *in = eval_operand(evaluator, node, 0);
  Type from = function_operand(evaluator->function, node, 0)->type;
  size_t width = node->type.width;
  size_t cells = evaluator->count * out->lanes;
  if (type_same_element(from, node->type)) {
    column_copy_cells(evaluator, out, 0, in, 0, cells);
    return;
  }
  // An input has as many bits on both sides, so the columns are two views of one string of bits.
  for (size_t cell = 0, source = 0, used = 0; cell < cells; cell++) {
    unsigned states = 0;
    for (size_t done = 0; done < width;) {
      size_t step = MIN(width - done, from.width - used);
      copy_bits(column_cell(out, cell), done, column_cell(in, source), used, step);
      states |= state_of_bits(from, in, source);
      done += step;
      used = used + step == from.width ? 0 : used + step;
      source += used == 0;
    }
    out->states[cell] = eval_taint(states);
    const FloatFormat *format = type_format(node->type);
    if (type_is_float(node->type) && format->explicit_leading_bit && !states &&
        !float_is_canonical(format, float_load(format, column_cell(out, cell))))
      eval_fault(evaluator, out, cell, FAULT_SKIP);
  }
}

void sem_concatenate(Evaluator *evaluator, const Node *node, Column *out) {
  for (size_t input = 0; input < evaluator->count; input++) {
    for (size_t done = 0, k = 0; done < out->lanes; k = k + 1 < node->operand_count ? k + 1 : 0) {
      const Column *in = eval_operand(evaluator, node, k);
      size_t count = MIN(in->lanes, out->lanes - done);
      column_copy_cells(evaluator, out, input * out->lanes + done, in, input * in->lanes, count);
      done += count;
    }
  }
}

static uint8_t out_of_range(const Evaluator *evaluator) {
  return evaluator->function->dialect->has_poison ? LANE_POISON : LANE_UNDEF;
}

// Reads the index operand for a part of `lanes` lanes in a vector of `total`. Returns 0, or else
// the state of the whole result.
static uint8_t place_part(const Evaluator *evaluator, const Column *index, size_t cell, Type part,
                          size_t total, size_t *start) {
  if (index->states[cell])
    return eval_taint(index->states[cell]);
  const uint64_t *words = column_cell(index, cell);
  for (unsigned i = 1; i < index->words; i++)
    if (words[i])
      return out_of_range(evaluator);
  unsigned vscale = evaluator->environment.vscale;
  *start = MIN(words[0], total + 1) * (part.scalable ? vscale : 1);
  return *start + type_lanes(part, vscale) > total ? out_of_range(evaluator) : 0;
}

void sem_extract(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *in = eval_operand(evaluator, node, 0);
  for (size_t input = 0; input < evaluator->count; input++) {
    size_t start = 0;
    uint8_t state = place_part(evaluator, eval_operand(evaluator, node, 1), input, node->type,
                               in->lanes, &start);
    if (state)
      memset(out->states + input * out->lanes, state, out->lanes);
    else
      column_copy_cells(evaluator, out, input * out->lanes, in, input * in->lanes + start,
                        out->lanes);
  }
}

void sem_insert(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *part = eval_operand(evaluator, node, 1);
  Type part_type = function_operand(evaluator->function, node, 1)->type;
  for (size_t input = 0; input < evaluator->count; input++) {
    size_t first = input * out->lanes;
    size_t start = 0;
    uint8_t state = place_part(evaluator, eval_operand(evaluator, node, 2), input, part_type,
                               out->lanes, &start);
    if (state) {
      memset(out->states + first, state, out->lanes);
      continue;
    }
    column_copy_cells(evaluator, out, first, eval_operand(evaluator, node, 0), first, out->lanes);
    column_copy_cells(evaluator, out, first + start, part, input * part->lanes, part->lanes);
  }
}

void sem_shuffle(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *a = eval_operand(evaluator, node, 0);
  const Column *b = eval_operand(evaluator, node, 1);
  const Column *mask = eval_operand(evaluator, node, 2);
  for (size_t input = 0, cell = 0; input < evaluator->count; input++) {
    for (size_t lane = 0; lane < out->lanes; lane++, cell++) {
      uint64_t pick = *column_cell(mask, cell);
      if (mask->states[cell] || pick >= a->lanes + b->lanes)
        out->states[cell] = out_of_range(evaluator);
      else if (pick < a->lanes)
        column_copy_cell(evaluator, out, cell, a, input * a->lanes + pick);
      else
        column_copy_cell(evaluator, out, cell, b, input * b->lanes + pick - a->lanes);
    }
  }
}
