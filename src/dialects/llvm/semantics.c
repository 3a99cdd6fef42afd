// The ops that do not fit the primitives.
#include "dialects/llvm/semantics.h"

// A signalling NaN may turn the pair that it is in into a quiet one, which then loses. Pairs are
// formed in any order, so almost any lane can come out.
static void forget_signalling(const Column *in, const FloatFormat *format, size_t count,
                              Column *out) {
  for (size_t cell = 0; cell < count * in->lanes; cell++) {
    bool is_free = (in->states[cell] & (LANE_NAN | LANE_QUIET)) == LANE_NAN;
    if (is_free || float_is_signalling(format, float_load(format, column_cell(in, cell))))
      out->states[cell / in->lanes] = eval_taint(out->states[cell / in->lanes] | LANE_ANY);
  }
}

// A factor of zero hides how large a product of the others grows in another order.
static void forget_zeros(const FloatFormat *format, size_t count, Column *out) {
  for (size_t cell = 0; cell < count; cell++)
    if (float_is_zero(format, float_load(format, column_cell(out, cell))))
      out->states[cell] = eval_taint(out->states[cell] | LANE_ANY);
}

// Each step is the scalar op, with the node's flags, in a function of two values.
void llvm_sem_reduce_float(Evaluator *evaluator, const Node *node, Column *out) {
  bool has_start = node->operand_count == 2;
  const Column *in = eval_operand(evaluator, node, has_start);
  Column pair[] = {column_new(evaluator->arena, node->type, 1, evaluator->count),
                   column_new(evaluator->arena, node->type, 1, evaluator->count)};
  Evaluator scalar = *evaluator;
  scalar.function = &(Function){.dialect = evaluator->function->dialect,
                                .nodes = (Node[]){{.type = node->type}, {.type = node->type}},
                                .count = 2};
  scalar.values = pair;
  Op op = {.primitive = has_start ? PRIM_FLOAT : PRIM_EXTREME, .code = node->op->code};
  Node step = {.op = &op,
               .type = node->type,
               .flags = node->flags,
               .operand_count = 2,
               .latitude = node->latitude,
               .operands = {0, 1}};
  // Without a start, a lone lane meets itself, so that the flags see it.
  size_t first = !has_start && in->lanes > 1;
  for (size_t lane = first; lane < in->lanes; lane++) {
    const Column *total = lane > first ? out : eval_operand(evaluator, node, 0);
    for (size_t input = 0; input < evaluator->count; input++) {
      column_copy_cell(evaluator, &pair[0], input, total, input * total->lanes);
      column_copy_cell(evaluator, &pair[1], input, in, input * in->lanes + lane);
    }
    // What was known of the last total's bits says nothing of the next.
    *out = column_new(evaluator->arena, node->type, 1, evaluator->count);
    eval_node(&scalar, &step, out);
  }
  if (has_start && op.code == FLOAT_MUL && node->latitude && !evaluator->choices.as_written)
    forget_zeros(type_format(node->type), evaluator->count, out);
  if (!has_start && (node->op->code & EXTREME_NUMBER))
    forget_signalling(in, type_format(node->type), evaluator->count, out);
}

void llvm_sem_trailing_zero_lanes(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *in = eval_operand(evaluator, node, 0);
  unsigned width = function_operand(evaluator->function, node, 0)->type.width;
  bool zero_is_poison = evaluator->count > 0 && eval_operand(evaluator, node, 1)->bits[0];
  for (size_t input = 0; input < evaluator->count; input++) {
    size_t zeros = in->lanes;
    unsigned states = 0;
    for (size_t lane = in->lanes; lane-- > 0;) {
      states |= in->states[input * in->lanes + lane];
      zeros = int_is(width, column_cell(in, input * in->lanes + lane), 0) ? zeros : lane;
    }
    *column_cell(out, input) = zeros & int_mask(node->type.width);
    out->states[input] = eval_taint(states);
    if (in->lanes > int_mask(node->type.width))
      eval_fault(evaluator, out, input, FAULT_UB);
    else if (zero_is_poison && zeros == in->lanes && !states)
      eval_fault(evaluator, out, input, FAULT_POISON);
  }
}

void llvm_sem_vscale(Evaluator *evaluator, const Node *node, Column *out) {
  unsigned vscale = evaluator->environment.vscale;
  for (size_t cell = 0; cell < evaluator->count; cell++) {
    int_set(node->type.width, vscale, column_cell(out, cell));
    out->states[cell] = vscale > int_mask(node->type.width) ? LANE_POISON : 0;
  }
}

void llvm_lane_ldexp(LaneCall *call) {
  enum { BITS = 32 };
  unsigned width = call->types[1]->width;
  uint64_t exponent = 0;
  if (int_resize(width, true, call->in[1], BITS, &exponent) & INT_SIGNED_WRAP)
    int_set_power(BITS, BITS - 1, int_bit(call->in[1], width - 1) ? 0 : -1, &exponent);
  lane_give(call, float_scale(lane_format(call, 0), lane_float(call, 0), int_signed(exponent, BITS),
                              call->rounding));
}

// A zero, an infinity and a NaN stay as they are. The exponent of the last two is unspecified,
// which is less than undef: it is one value for all its uses.
void llvm_lane_frexp(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  FloatBits value = lane_float(call, 0);
  bool is_finite = !float_is_nan(format, value) && !float_is_infinite(format, value);
  int exponent = 0;
  FloatBits one = float_of(format, 1);
  FloatBits magnitude = value & ~float_sign_bit(format);
  // The greatest exponent for which the magnitude over 2^(exponent - 1) is at least 1.
  for (int step = 1 << 15, low = -(1 << 15); is_finite && magnitude && step > 0; step /= 2) {
    FloatBits scaled = float_scale(format, magnitude, 1 - (low + step), ROUND_TOWARD_ZERO).bits;
    low += float_compare(format, scaled, one) == RELATION_LESS ? 0 : step;
    exponent = low;
  }
  unsigned width = call->node->type.width;
  if (call->node->result == 0)
    lane_give(call, float_scale(format, value, -exponent, ROUND_NEAREST_EVEN));
  else if (!is_finite)
    call->state = LANE_SOME;
  else if (width < 32 && (exponent >= 1 << (width - 1) || exponent < -(1 << (width - 1))))
    call->skipped = true;
  else
    int_set(width, exponent, call->out);
}

// The fraction and the whole part, both with the operand's sign.
void llvm_lane_modf(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  FloatBits value = lane_float(call, 0);
  FloatResult whole =
      call->arithmetic->float_compute(FLOAT_ROUND, format, ROUND_TOWARD_ZERO, &value);
  FloatResult fraction = {0};
  if (!float_is_infinite(format, value))
    fraction = call->arithmetic->float_compute(FLOAT_SUB, format, ROUND_NEAREST_EVEN,
                                               (FloatBits[]){value, whole.bits});
  fraction.bits |= value & float_sign_bit(format);
  lane_give(call, call->node->result ? whole : fraction);
}
