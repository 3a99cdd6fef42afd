// The integer primitives. Of an operand that is not exact, they use the known bits.
#include "semantics/known_bits.h"
#include "semantics/primitives.h"

static bool is_remainder(IntOp op) { return op >= INT_REM_SIGNED && op <= INT_MOD_SIGNED; }

// The events that the node's flags promise will not happen.
static unsigned forbidden_events(const Node *node) {
  return (node->flags & FLAG_NSW ? INT_SIGNED_WRAP : 0) |
         (node->flags & FLAG_NUW ? INT_UNSIGNED_WRAP : 0) |
         (node->flags & FLAG_EXACT ? INT_INEXACT : 0) |
         (node->flags & FLAG_DISJOINT ? INT_OVERLAP : 0);
}

static void judge_events(Evaluator *evaluator, const Node *node, Column *out, size_t cell,
                         unsigned events) {
  const FaultRules *rules = op_rules(node->op);
  Fault fault = rules->on_flag;
  if (events & INT_DIVIDE_BY_ZERO)
    fault = FAULT_UB;
  else if (events & INT_DIVIDE_WRAP)
    fault = is_remainder(node->op->code) ? rules->on_remainder_wrap : FAULT_UB;
  else if (events & INT_SHIFT_RANGE)
    fault = rules->on_shift;
  eval_fault(evaluator, out, cell, fault);
}

static KnownBits known_operand(const Evaluator *evaluator, const Node *node, size_t i,
                               size_t cell) {
  return known_at(eval_operand(evaluator, node, i),
                  function_operand(evaluator->function, node, i)->type, cell);
}

static void give_known(Evaluator *evaluator, const Node *node, Column *out, size_t cell,
                       KnownBits bits) {
  out->bits[cell] = bits.low;
  eval_know(evaluator, out, node->type, cell, &(uint64_t){known_mask(bits, node->type.width)});
}

// Whether an operand may be a small number, or for INT64_MIN the least one of its type.
static bool may_be(const Evaluator *evaluator, const Node *node, size_t i, size_t cell,
                   int64_t number) {
  const Column *column = eval_operand(evaluator, node, i);
  unsigned width = node->type.width;
  uint64_t value[INT_MAX_WORDS];
  uint64_t known[INT_MAX_WORDS];
  if (number == INT64_MIN)
    int_set_power(width, width - 1, 0, value);
  else
    int_set(width, number, value);
  column_known_bits(column, node->type, cell, known);
  uint64_t differences = 0;
  for (unsigned k = 0; k < column->words; k++)
    differences |= (value[k] ^ column_cell(column, cell)[k]) & known[k];
  return !differences;
}

// False if the division is surely undefined.
static bool judge_division(Evaluator *evaluator, const Node *node, Column *out, size_t cell) {
  unsigned divisor = eval_operand(evaluator, node, 1)->states[cell];
  bool may_be_zero = may_be(evaluator, node, 1, cell, 0);
  if (may_be_zero && (!divisor || divisor == LANE_POISON || divisor == LANE_UNDEF)) {
    eval_fault(evaluator, out, cell, FAULT_UB);
    return false;
  }
  if (may_be_zero ||
      (int_op_divides_signed(node->op->code) && may_be(evaluator, node, 1, cell, -1) &&
       may_be(evaluator, node, 0, cell, INT64_MIN)))
    eval_risk(evaluator, out, cell, FAULT_UB);
  return true;
}

// For a cell with an operand that is not exact. `events` come from the bits as they stand.
static void compute_unknown(Evaluator *evaluator, const Node *node, Column *out, size_t cell,
                            unsigned events) {
  IntOp op = node->op->code;
  const FaultRules *rules = op_rules(node->op);
  size_t second = op < INT_NEGATE;
  unsigned b_state = eval_operand(evaluator, node, second)->states[cell];
  out->states[cell] = eval_blur(eval_operand(evaluator, node, 0)->states[cell] | b_state);
  if (int_op_divides(op) && !judge_division(evaluator, node, out, cell))
    return;
  if (out->states[cell] == LANE_POISON)
    return;
  if (forbidden_events(node))
    eval_risk(evaluator, out, cell, rules->on_flag);
  KnownBits b = known_operand(evaluator, node, second, cell);
  bool too_far = b_state ? b.high >= node->type.width : (events & INT_SHIFT_RANGE) != 0;
  if (int_op_shifts(op) && too_far && rules->on_shift != FAULT_NONE)
    (b_state ? eval_risk : eval_fault)(evaluator, out, cell, rules->on_shift);
  else if (node->type.width <= 64)
    give_known(evaluator, node, out, cell,
               known_compute(op, node->type.width, known_operand(evaluator, node, 0, cell), b));
}

static void compute_cells(Evaluator *evaluator, const Node *node, IntOp op, Column *out,
                          uint8_t *events) {
  const Column *a = eval_operand(evaluator, node, 0);
  const Column *b = eval_operand(evaluator, node, op < INT_NEGATE);
  unsigned width = function_operand(evaluator->function, node, 0)->type.width;
  unsigned b_width = function_operand(evaluator->function, node, op < INT_NEGATE)->type.width;
  size_t cells = evaluator->count * out->lanes;
  if (width <= 64 && b_width == width && evaluator->arithmetic == &arithmetic_own) {
    int_compute_many(op, width, cells, a->bits, b->bits, out->bits, events);
    return;
  }
  for (size_t cell = 0; cell < cells; cell++) {
    uint64_t resized[INT_MAX_WORDS];
    const uint64_t *second = column_cell(b, cell);
    unsigned lost = 0;
    if (b_width != width) {
      lost = evaluator->arithmetic->int_resize(b_width, false, second, width, resized) &
             INT_UNSIGNED_WRAP;
      if (lost)
        int_set(width, -1, resized);
      second = resized;
    }
    events[cell] = (uint8_t)(evaluator->arithmetic->int_compute(op, width, column_cell(a, cell),
                                                                second, column_cell(out, cell)) |
                             (lost ? INT_SHIFT_RANGE : 0));
  }
}

void prim_int(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *a = eval_operand(evaluator, node, 0);
  const Column *b = node->op->code >= INT_NEGATE ? a : eval_operand(evaluator, node, 1);
  size_t cells = evaluator->count * out->lanes;
  uint8_t *events = arena_alloc_dirty(evaluator->arena, cells);
  compute_cells(evaluator, node, node->op->code, out, events);
  unsigned watched =
      forbidden_events(node) | INT_DIVIDE_BY_ZERO | INT_DIVIDE_WRAP | INT_SHIFT_RANGE;
  for (size_t cell = 0; cell < cells; cell++) {
    if (a->states[cell] | b->states[cell])
      compute_unknown(evaluator, node, out, cell, events[cell]);
    else if (events[cell] & watched)
      judge_events(evaluator, node, out, cell, events[cell]);
  }
}

void prim_overflows(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *a = eval_operand(evaluator, node, 0);
  const Column *b = eval_operand(evaluator, node, 1);
  unsigned wrap = node->op->code & OVERFLOW_SIGNED ? INT_SIGNED_WRAP : INT_UNSIGNED_WRAP;
  size_t cells = evaluator->count * out->lanes;
  uint8_t *events = arena_alloc_dirty(evaluator->arena, cells);
  Column unused = {.lanes = a->lanes,
                   .words = a->words,
                   .bits = arena_alloc_dirty(evaluator->arena, cells * a->words * sizeof *a->bits)};
  compute_cells(evaluator, node, node->op->code & ~OVERFLOW_SIGNED, &unused, events);
  for (size_t cell = 0; cell < cells; cell++) {
    out->bits[cell] = (events[cell] & wrap) != 0;
    out->states[cell] = eval_blur(a->states[cell] | b->states[cell]);
  }
}

static bool is_negative(unsigned width, const uint64_t *value) {
  return width > 0 && int_bit(value, width - 1);
}

static void compare_unknown(Evaluator *evaluator, const Node *node, Column *out, size_t cell) {
  unsigned width = function_operand(evaluator->function, node, 0)->type.width;
  unsigned predicate = node_predicate(node);
  if (node->flags & FLAG_SAMESIGN)
    eval_risk(evaluator, out, cell, op_rules(node->op)->on_flag);
  if (width > 64 || !(out->states[cell] & LANE_SOME))
    return;
  unsigned possible =
      known_relations(width, predicate & PREDICATE_SIGNED, known_operand(evaluator, node, 0, cell),
                      known_operand(evaluator, node, 1, cell));
  give_known(evaluator, node, out, cell,
             (KnownBits){!(possible & ~predicate), (possible & predicate) != 0});
}

void prim_compare(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *a = eval_operand(evaluator, node, 0);
  const Column *b = eval_operand(evaluator, node, 1);
  unsigned width = function_operand(evaluator->function, node, 0)->type.width;
  unsigned predicate = node_predicate(node);
  bool is_signed = predicate & PREDICATE_SIGNED;
  // Flipping the sign bit makes a signed order an unsigned one.
  uint64_t flip = is_signed && width > 0 && width <= 64 ? UINT64_C(1) << (width - 1) : 0;
  for (size_t cell = 0; cell < evaluator->count * out->lanes; cell++) {
    const uint64_t *x = column_cell(a, cell);
    const uint64_t *y = column_cell(b, cell);
    int order = width <= 64 && evaluator->arithmetic == &arithmetic_own
                    ? ((*x ^ flip) > (*y ^ flip)) - ((*x ^ flip) < (*y ^ flip))
                    : evaluator->arithmetic->int_compare(width, is_signed, x, y);
    unsigned relation = (order == 0) * RELATION_EQUAL + (order > 0) * RELATION_GREATER +
                        (order < 0) * RELATION_LESS;
    out->bits[cell] = (predicate & relation) != 0;
    out->states[cell] = eval_blur(a->states[cell] | b->states[cell]);
    if (out->states[cell])
      compare_unknown(evaluator, node, out, cell);
    else if ((node->flags & FLAG_SAMESIGN) && is_negative(width, x) != is_negative(width, y))
      eval_fault(evaluator, out, cell, op_rules(node->op)->on_flag);
  }
}

static void saturate(unsigned width, bool is_signed, bool negative, uint64_t *result) {
  if (is_signed)
    int_set_power(width, width - 1, negative ? 0 : -1, result);
  else
    int_set(width, -1, result);
}

static void resize_unknown(Evaluator *evaluator, const Node *node, Column *out, size_t cell) {
  unsigned from = function_operand(evaluator->function, node, 0)->type.width;
  out->states[cell] = eval_blur(eval_operand(evaluator, node, 0)->states[cell]);
  if (node->flags & (FLAGS_WRAP | FLAG_NNEG))
    eval_risk(evaluator, out, cell, op_rules(node->op)->on_flag);
  if (from <= 64 && node->type.width <= 64 && !(node->flags & FLAG_SATURATE))
    give_known(evaluator, node, out, cell,
               known_resize(from, node->op->code == CAST_SIGNED,
                            known_operand(evaluator, node, 0, cell), node->type.width));
}

void prim_resize(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *in = eval_operand(evaluator, node, 0);
  unsigned from = function_operand(evaluator->function, node, 0)->type.width;
  unsigned to = node->type.width;
  bool is_signed = node->op->code == CAST_SIGNED;
  bool plain = from <= 64 && to <= 64 && !node->flags && evaluator->arithmetic == &arithmetic_own;
  for (size_t cell = 0; cell < evaluator->count * out->lanes; cell++) {
    const uint64_t *value = column_cell(in, cell);
    if (in->states[cell]) {
      resize_unknown(evaluator, node, out, cell);
      continue;
    }
    if (plain) {
      out->bits[cell] = (is_signed ? (uint64_t)int_signed(*value, from) : *value) & int_mask(to);
      continue;
    }
    unsigned events =
        evaluator->arithmetic->int_resize(from, is_signed, value, to, column_cell(out, cell));
    if ((node->flags & FLAG_SATURATE) &&
        (events & (is_signed ? INT_SIGNED_WRAP : INT_UNSIGNED_WRAP)))
      saturate(to, is_signed, is_negative(from, value), column_cell(out, cell));
    if ((events & forbidden_events(node)) ||
        ((node->flags & FLAG_NNEG) && is_negative(from, value)))
      eval_fault(evaluator, out, cell, op_rules(node->op)->on_flag);
  }
}

void prim_reduce(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *in = eval_operand(evaluator, node, 0);
  for (size_t input = 0; input < evaluator->count && in->lanes > 0; input++) {
    size_t first = input * in->lanes;
    uint64_t *total = column_cell(out, input);
    unsigned states = in->states[first];
    words_copy(total, column_cell(in, first), in->words);
    for (size_t cell = first + 1; cell < first + in->lanes; cell++) {
      uint64_t next[INT_MAX_WORDS];
      evaluator->arithmetic->int_compute(node->op->code, node->type.width, total,
                                         column_cell(in, cell), next);
      words_copy(total, next, in->words);
      states |= in->states[cell];
    }
    out->states[input] = eval_blur(states);
  }
}

void prim_step(Evaluator *evaluator, const Node *node, Column *out) {
  for (size_t cell = 0; cell < evaluator->count * out->lanes; cell++)
    int_set(node->type.width, (int64_t)(cell % out->lanes), column_cell(out, cell));
}
