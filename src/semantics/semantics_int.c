// Integer ops. They never compute with a lane that is not exact: its result is tainted.
#include "semantics/semantics.h"

static bool is_division(IntOp op) { return op >= INT_DIV_SIGNED && op <= INT_MOD_SIGNED; }
static bool is_remainder(IntOp op) { return op >= INT_REM_SIGNED && op <= INT_MOD_SIGNED; }
static bool is_signed_division(IntOp op) {
  return is_division(op) && op != INT_DIV_UNSIGNED && op != INT_CEIL_DIV_UNSIGNED &&
         op != INT_REM_UNSIGNED;
}

// The events that the node's flags promise will not happen.
static unsigned forbidden_events(const Node *node) {
  return (node->flags & FLAG_NSW ? INT_SIGNED_WRAP : 0) |
         (node->flags & FLAG_NUW ? INT_UNSIGNED_WRAP : 0) |
         (node->flags & FLAG_EXACT ? INT_INEXACT : 0) |
         (node->flags & FLAG_DISJOINT ? INT_OVERLAP : 0);
}

static void judge_events(Evaluator *evaluator, const Node *node, Column *out, size_t cell,
                         unsigned events) {
  const Dialect *dialect = evaluator->function->dialect;
  Fault fault = dialect->on_flag;
  if (events & INT_DIVIDE_BY_ZERO)
    fault = FAULT_UB;
  else if (events & INT_DIVIDE_WRAP)
    fault = is_remainder(node->op->code) ? dialect->on_remainder_wrap : FAULT_UB;
  else if (events & INT_SHIFT_RANGE)
    fault = dialect->on_shift;
  eval_fault(evaluator, out, cell, fault);
}

// An operand is not exact, so what matters is whether the op could be undefined.
static void judge_unknown(Evaluator *evaluator, const Node *node, Column *out, size_t cell,
                          const Column *a, const Column *b) {
  IntOp op = node->op->code;
  unsigned width = node->type.width;
  bool risky = forbidden_events(node) && evaluator->function->dialect->on_flag == FAULT_UB;
  if (is_division(op)) {
    unsigned divisor = b->states[cell];
    if ((divisor & (LANE_POISON | LANE_UNDEF)) ||
        (!divisor && int_is(width, column_cell(b, cell), 0))) {
      eval_fault(evaluator, out, cell, FAULT_UB);
      return;
    }
    risky |= divisor || (is_signed_division(op) && int_is(width, column_cell(b, cell), -1));
  }
  if (risky)
    eval_fault(evaluator, out, cell, FAULT_SKIP);
  out->states[cell] = eval_taint(a->states[cell] | b->states[cell]);
}

static void compute_cells(Evaluator *evaluator, const Node *node, const Column *a, const Column *b,
                          Column *out, uint8_t *events) {
  IntOp op = node->op->code;
  unsigned width = node->type.width;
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
      second = resized;
    }
    events[cell] = (uint8_t)(evaluator->arithmetic->int_compute(op, width, column_cell(a, cell),
                                                                second, column_cell(out, cell)) |
                             (lost ? INT_SHIFT_RANGE : 0));
  }
}

void sem_int(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *a = eval_operand(evaluator, node, 0);
  const Column *b = node->op->code >= INT_NEGATE ? a : eval_operand(evaluator, node, 1);
  size_t cells = evaluator->count * out->lanes;
  uint8_t *events = arena_alloc_dirty(evaluator->arena, cells);
  compute_cells(evaluator, node, a, b, out, events);
  unsigned watched =
      forbidden_events(node) | INT_DIVIDE_BY_ZERO | INT_DIVIDE_WRAP | INT_SHIFT_RANGE;
  for (size_t cell = 0; cell < cells; cell++) {
    if (a->states[cell] | b->states[cell])
      judge_unknown(evaluator, node, out, cell, a, b);
    else if (events[cell] & watched)
      judge_events(evaluator, node, out, cell, events[cell]);
  }
}

void lane_int_extended(LaneCall *call) {
  IntOp op = call->node->op->code;
  unsigned width = call->types[0]->width;
  bool carries = op == INT_ADD || op == INT_SUB;
  uint64_t result[INT_MAX_WORDS];
  unsigned events = call->arithmetic->int_compute(carries || call->node->result ? op : INT_MUL,
                                                  width, call->in[0], call->in[1], result);
  if (carries && call->node->result)
    call->out[0] = (events & INT_UNSIGNED_WRAP) != 0;
  else
    words_copy(call->out, result, int_words(width));
}

static bool is_negative(unsigned width, const uint64_t *value) {
  return width > 0 && int_bit(value, width - 1);
}

void sem_int_compare(Evaluator *evaluator, const Node *node, Column *out) {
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
    out->states[cell] = eval_taint(a->states[cell] | b->states[cell]);
    if ((node->flags & FLAG_SAMESIGN) && !out->states[cell] &&
        is_negative(width, x) != is_negative(width, y))
      eval_fault(evaluator, out, cell, evaluator->function->dialect->on_flag);
  }
}

static void saturate(unsigned width, bool is_signed, bool negative, uint64_t *result) {
  if (is_signed)
    int_set_power(width, width - 1, negative ? 0 : -1, result);
  else
    int_set(width, -1, result);
}

void sem_int_cast(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *in = eval_operand(evaluator, node, 0);
  unsigned from = function_operand(evaluator->function, node, 0)->type.width;
  unsigned to = node->type.width;
  bool is_signed = node->op->code == CAST_SIGNED;
  bool plain = from <= 64 && to <= 64 && !node->flags && evaluator->arithmetic == &arithmetic_own;
  for (size_t cell = 0; cell < evaluator->count * out->lanes; cell++) {
    const uint64_t *value = column_cell(in, cell);
    out->states[cell] = eval_taint(in->states[cell]);
    if (plain) {
      out->bits[cell] = (is_signed ? (uint64_t)int_signed(*value, from) : *value) & int_mask(to);
      continue;
    }
    unsigned events =
        evaluator->arithmetic->int_resize(from, is_signed, value, to, column_cell(out, cell));
    if ((node->flags & FLAG_SATURATE) &&
        (events & (is_signed ? INT_SIGNED_WRAP : INT_UNSIGNED_WRAP)))
      saturate(to, is_signed, is_negative(from, value), column_cell(out, cell));
    if (!in->states[cell] && ((events & forbidden_events(node)) ||
                              ((node->flags & FLAG_NNEG) && is_negative(from, value))))
      eval_fault(evaluator, out, cell, evaluator->function->dialect->on_flag);
  }
}

void sem_reduce(Evaluator *evaluator, const Node *node, Column *out) {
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
    out->states[input] = eval_taint(states);
  }
}
