// The primitives that move lanes or bits without computing with them.
#include "semantics/primitives.h"

static void apply_fast_math(Evaluator *evaluator, const Node *node, Column *out, size_t cell) {
  uint8_t state = out->states[cell];
  Fault fault = op_rules(node->op)->on_flag;
  if (state & (LANE_POISON | LANE_ANY))
    return;
  if ((state & (LANE_UNKNOWN | LANE_EITHER)) && (node->flags & (FLAG_NNAN | FLAG_NINF))) {
    bool both_keep_them =
        state == LANE_EITHER &&
        !lane_breaks_fast_math(node->flags, node->type, column_cell(out, cell)) &&
        !lane_breaks_fast_math(node->flags, node->type, column_other(evaluator, out, cell));
    if (!both_keep_them) {
      out->states[cell] = LANE_SOME;
      eval_risk(evaluator, out, cell, fault);
      return;
    }
  }
  if (lane_breaks_fast_math(node->flags, node->type, column_cell(out, cell)))
    eval_fault(evaluator, out, cell, fault);
  else if (node->flags & FLAG_NSZ)
    prim_free_zero(evaluator, out, node->type, cell);
}

// What the two arms have in common.
static void join_arms(Evaluator *evaluator, const Node *node, Column *out, size_t cell,
                      unsigned condition) {
  const Column *a = eval_operand(evaluator, node, 1);
  const Column *b = eval_operand(evaluator, node, 2);
  unsigned arms = a->states[cell] | b->states[cell];
  out->states[cell] = eval_blur(condition | (arms & LANE_POISON ? LANE_ANY : arms) |
                                (a->states[cell] & b->states[cell] & LANE_POISON));
  uint64_t known[2][INT_MAX_WORDS];
  column_known_bits(a, node->type, cell, known[0]);
  column_known_bits(b, node->type, cell, known[1]);
  for (unsigned i = 0; i < out->words; i++)
    known[0][i] &= known[1][i] & ~(column_cell(a, cell)[i] ^ column_cell(b, cell)[i]);
  words_copy(column_cell(out, cell), column_cell(a, cell), out->words);
  eval_know(evaluator, out, node->type, cell, known[0]);
}

void prim_select(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *condition = eval_operand(evaluator, node, 0);
  const Column *arms[] = {eval_operand(evaluator, node, 2), eval_operand(evaluator, node, 1)};
  bool per_lane = condition->lanes == out->lanes;
  for (size_t input = 0, cell = 0; input < evaluator->count; input++) {
    for (size_t lane = 0; lane < out->lanes; lane++, cell++) {
      size_t at = per_lane ? cell : input;
      if (condition->states[at])
        join_arms(evaluator, node, out, cell, condition->states[at]);
      else
        column_copy_cell(evaluator, out, cell, arms[condition->bits[at] & 1], cell);
      if (node->flags & (FLAG_NNAN | FLAG_NINF | FLAG_NSZ))
        apply_fast_math(evaluator, node, out, cell);
    }
  }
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

// For a cell of a bitcast that starts at bit `first` of its operand's column.
static void regroup_known_bits(Evaluator *evaluator, const Node *node, Column *out, size_t cell,
                               size_t first) {
  Type from = function_operand(evaluator->function, node, 0)->type;
  uint64_t known[INT_MAX_WORDS];
  int_set(node->type.width, 0, known);
  for (size_t done = 0, step = 0; done < node->type.width; done += step) {
    uint64_t part[INT_MAX_WORDS];
    size_t used = (first + done) % from.width;
    step = MIN(node->type.width - done, from.width - used);
    column_known_bits(eval_operand(evaluator, node, 0), from, (first + done) / from.width, part);
    copy_bits(known, done, part, used, step);
  }
  eval_know(evaluator, out, node->type, cell, known);
}

void prim_bitcast(Evaluator *evaluator, const Node *node, Column *out) {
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
    unsigned all_states = UINT8_MAX;
    size_t first = source * from.width + used;
    for (size_t done = 0; done < width;) {
      size_t step = MIN(width - done, from.width - used);
      copy_bits(column_cell(out, cell), done, column_cell(in, source), used, step);
      states |= in->states[source];
      all_states &= in->states[source] == LANE_UNDEF ? LANE_UNDEF : 0;
      done += step;
      used = used + step == from.width ? 0 : used + step;
      source += used == 0;
    }
    out->states[cell] = all_states == LANE_UNDEF ? LANE_UNDEF : eval_blur(states);
    if (out->states[cell] & LANE_SOME)
      regroup_known_bits(evaluator, node, out, cell, first);
    const FloatFormat *format = type_format(node->type);
    if (type_is_float(node->type) && format->explicit_leading_bit && !out->states[cell] &&
        !float_is_canonical(format, float_load(format, column_cell(out, cell))))
      eval_fault(evaluator, out, cell, FAULT_SKIP);
  }
}

void prim_concatenate(Evaluator *evaluator, const Node *node, Column *out) {
  for (size_t input = 0; input < evaluator->count; input++) {
    for (size_t done = 0, k = 0; done < out->lanes; k = k + 1 < node->operand_count ? k + 1 : 0) {
      const Column *in = eval_operand(evaluator, node, k);
      size_t count = MIN(in->lanes, out->lanes - done);
      column_copy_cells(evaluator, out, input * out->lanes + done, in, input * in->lanes, count);
      done += count;
    }
  }
}

static uint8_t out_of_range(const Node *node) {
  return op_rules(node->op)->on_lane == FAULT_UNDEF ? LANE_UNDEF : LANE_POISON;
}

// Reads the index operand for a part of `lanes` lanes in a vector of `total`. Returns 0, or else
// the state of the whole result.
static uint8_t place_part(const Evaluator *evaluator, const Node *node, size_t cell, Type part,
                          size_t total, size_t *start) {
  const Column *index = eval_operand(evaluator, node, node->operand_count - 1U);
  if (index->states[cell])
    return eval_taint(index->states[cell]);
  const uint64_t *words = column_cell(index, cell);
  for (unsigned i = 1; i < index->words; i++)
    if (words[i])
      return out_of_range(node);
  unsigned vscale = evaluator->environment.vscale;
  *start = MIN(words[0], total + 1) * (part.scalable ? vscale : 1);
  return *start + type_lanes(part, vscale) > total ? out_of_range(node) : 0;
}

void prim_extract(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *in = eval_operand(evaluator, node, 0);
  for (size_t input = 0; input < evaluator->count; input++) {
    size_t start = 0;
    uint8_t state = place_part(evaluator, node, input, node->type, in->lanes, &start);
    if (state)
      memset(out->states + input * out->lanes, state, out->lanes);
    else
      column_copy_cells(evaluator, out, input * out->lanes, in, input * in->lanes + start,
                        out->lanes);
  }
}

void prim_insert(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *part = eval_operand(evaluator, node, 1);
  Type part_type = function_operand(evaluator->function, node, 1)->type;
  for (size_t input = 0; input < evaluator->count; input++) {
    size_t first = input * out->lanes;
    size_t start = 0;
    uint8_t state = place_part(evaluator, node, input, part_type, out->lanes, &start);
    if (state) {
      memset(out->states + first, state, out->lanes);
      continue;
    }
    column_copy_cells(evaluator, out, first, eval_operand(evaluator, node, 0), first, out->lanes);
    column_copy_cells(evaluator, out, first + start, part, input * part->lanes, part->lanes);
  }
}

void prim_shuffle(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *a = eval_operand(evaluator, node, 0);
  const Column *b = eval_operand(evaluator, node, 1);
  const Column *mask = eval_operand(evaluator, node, 2);
  for (size_t input = 0, cell = 0; input < evaluator->count; input++) {
    for (size_t lane = 0; lane < out->lanes; lane++, cell++) {
      uint64_t pick = *column_cell(mask, cell);
      if (mask->states[cell] || pick >= a->lanes + b->lanes)
        out->states[cell] = out_of_range(node);
      else if (pick < a->lanes)
        column_copy_cell(evaluator, out, cell, a, input * a->lanes + pick);
      else
        column_copy_cell(evaluator, out, cell, b, input * b->lanes + pick - a->lanes);
    }
  }
}

void prim_reverse(Evaluator *evaluator, const Node *node, Column *out) {
  for (size_t first = 0; first < evaluator->count * out->lanes; first += out->lanes)
    for (size_t lane = 0; lane < out->lanes; lane++)
      column_copy_cell(evaluator, out, first + lane, eval_operand(evaluator, node, 0),
                       first + out->lanes - 1 - lane);
}
