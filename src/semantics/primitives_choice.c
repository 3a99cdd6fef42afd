// The primitives for faults and free choices.
#include "semantics/primitives.h"

static size_t copy_operand(Evaluator *evaluator, const Node *node, size_t i, Column *out) {
  size_t cells = evaluator->count * out->lanes;
  column_copy_cells(evaluator, out, 0, eval_operand(evaluator, node, i), 0, cells);
  return cells;
}

static void forget_bits(Evaluator *evaluator, Column *out, Type type, size_t cell) {
  uint64_t none[INT_MAX_WORDS];
  int_set(type.width, 0, none);
  out->states[cell] = eval_blur(out->states[cell] | LANE_SOME);
  eval_know(evaluator, out, type, cell, none);
}

void prim_fault_if(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *condition = eval_operand(evaluator, node, 0);
  Fault fault = node->op->code;
  size_t cells = copy_operand(evaluator, node, 1, out);
  for (size_t cell = 0; cell < cells; cell++) {
    size_t at = condition->lanes == out->lanes ? cell : cell / out->lanes;
    unsigned state = condition->states[at];
    if (state == LANE_POISON) {
      eval_fault(evaluator, out, cell, fault == FAULT_UB ? FAULT_UB : FAULT_POISON);
    } else if (state) {
      forget_bits(evaluator, out, node->type, cell);
      eval_risk(evaluator, out, cell, fault);
    } else if (condition->bits[at]) {
      eval_fault(evaluator, out, cell, fault);
    }
  }
}

void prim_defined(Evaluator *evaluator, const Node *node, Column *out) {
  size_t cells = copy_operand(evaluator, node, 0, out);
  for (size_t cell = 0; cell < cells; cell++) {
    unsigned state = out->states[cell];
    if (state == LANE_POISON || state == LANE_UNDEF)
      eval_fault(evaluator, out, cell, FAULT_UB);
    else if (state & (LANE_ANY | LANE_UNDEF))
      eval_risk(evaluator, out, cell, FAULT_UB);
  }
}

// The choices of this site, or NULL.
static const Column *next_choices(Evaluator *evaluator) {
  return evaluator->choices.columns ? evaluator->choices.columns++ : NULL;
}

void prim_settle(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *choices = next_choices(evaluator);
  bool freezes = node->op->primitive == PRIM_FREEZE;
  size_t cells = copy_operand(evaluator, node, 0, out);
  for (size_t cell = 0; cell < cells; cell++) {
    unsigned state = out->states[cell];
    bool is_free = state == LANE_UNDEF || (freezes && state == LANE_POISON);
    if (is_free && choices && !choices->states[cell]) {
      column_copy_cell(evaluator, out, cell, choices, cell);
    } else if (freezes && (is_free || state == LANE_ANY)) {
      out->states[cell] = 0;
      forget_bits(evaluator, out, node->type, cell);
    } else if (freezes) {
      out->states[cell] &= ~LANE_UNDEF;
    }
  }
}

void prim_free_zero(Evaluator *evaluator, Column *out, Type type, size_t cell) {
  unsigned state = out->states[cell];
  uint64_t zeros[2][2];
  if (state & LANE_SOME)
    forget_bits(evaluator, out, type, cell);
  if (state & LANE_UNKNOWN)
    return;
  bool first = lane_other_zero(FLAG_NSZ, type, column_cell(out, cell), zeros[0]);
  if (!(state & LANE_EITHER) && first) {
    words_copy(column_other(evaluator, out, cell), zeros[0], out->words);
    out->states[cell] |= LANE_EITHER;
  } else if ((state & LANE_EITHER) &&
             first !=
                 lane_other_zero(FLAG_NSZ, type, column_other(evaluator, out, cell), zeros[1])) {
    forget_bits(evaluator, out, type, cell);
  }
}

// The first NaN among the further operands, quieted; else the default NaN.
static FloatBits inherited_nan(const Evaluator *evaluator, const Node *node, size_t cell) {
  const FloatFormat *format = type_format(node->type);
  for (size_t k = 1; k < node->operand_count; k++) {
    const Column *operand = eval_operand(evaluator, node, k);
    FloatBits value = float_load(format, column_cell(operand, cell));
    if (!operand->states[cell] && float_is_nan(format, value))
      return value | float_nan(format);
  }
  return float_nan(format);
}

static void pick_nan(const Evaluator *evaluator, const Node *node, Column *out, size_t cell,
                     uint64_t choice) {
  const FloatFormat *format = type_format(node->type);
  FloatBits old = float_load(format, column_cell(out, cell));
  if (!float_is_nan(format, old))
    return;
  FloatBits nan = choice & PICKS_PAYLOAD ? inherited_nan(evaluator, node, cell) : float_nan(format);
  FloatBits sign = float_sign_bit(format);
  bool negative = out->states[cell] & LANE_SIGN ? (old & sign) != 0 : choice & PICKS_NEGATIVE;
  if (((nan & sign) != 0) != negative)
    nan = float_negate(format, nan);
  float_store(format, nan, column_cell(out, cell));
}

static bool takes_rival_zero(const Evaluator *evaluator, const Node *node, const Column *out,
                             size_t cell) {
  if (!(node->op->code & PICK_ZERO) || node->operand_count < 2)
    return false;
  const Column *rival = eval_operand(evaluator, node, 1);
  return !rival->states[cell] && memcmp(column_cell(rival, cell), column_cell(out, cell),
                                        out->words * sizeof *out->bits) == 0;
}

void prim_pick(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *choices = next_choices(evaluator);
  unsigned code = node->op->code;
  size_t cells = copy_operand(evaluator, node, 0, out);
  for (size_t cell = 0; cell < cells; cell++) {
    if (code & PICK_ZERO)
      prim_free_zero(evaluator, out, node->type, cell);
    unsigned state = out->states[cell];
    if (!choices || choices->states[cell] || (state & LANE_UNKNOWN))
      continue;
    if ((state & LANE_EITHER) && (choices->bits[cell] & PICKS_OTHER)) {
      words_copy(column_cell(out, cell), column_other(evaluator, out, cell), out->words);
      if ((code & PICK_CONTESTED) && !takes_rival_zero(evaluator, node, out, cell))
        evaluator->traces[cell / out->lanes].dispute =
            code & PICK_ZERO ? "releases differ on whether nsz frees the sign of a result"
                             : "releases differ on what minnum and maxnum give for two zeros or "
                               "a signalling NaN";
    }
    if (state & LANE_NAN)
      pick_nan(evaluator, node, out, cell, choices->bits[cell]);
    out->states[cell] = 0;
  }
}
