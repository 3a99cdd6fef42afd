// The float primitives, one lane at a time.
#include "semantics/primitives.h"

static const FloatFormat *result_format(const LaneCall *call) {
  return type_format(call->node->type);
}

static FloatResult compute(const LaneCall *call, FloatOp op, const FloatBits *operands) {
  return call->arithmetic->float_compute(op, result_format(call), call->rounding, operands);
}

static void load_operands(const LaneCall *call, FloatBits operands[3]) {
  for (size_t i = 0; i < 3; i++)
    operands[i] = i < call->node->operand_count ? lane_float(call, i) : 0;
}

void prim_float(LaneCall *call) {
  FloatBits operands[3];
  load_operands(call, operands);
  lane_give(call, compute(call, call->node->op->code, operands));
}

void prim_muladd(LaneCall *call) {
  FloatBits operands[3];
  load_operands(call, operands);
  lane_give(call, compute(call, FLOAT_FMA, operands));
  FloatResult product = compute(call, FLOAT_MUL, operands);
  FloatResult sum = compute(call, FLOAT_ADD, (FloatBits[]){product.bits, operands[2]});
  sum.flags |= product.flags;
  lane_give_also(call, sum);
  // Unfused, the product is an op of its own, and bound by the same flags.
  if ((call->node->flags & FLAG_NINF) && float_is_infinite(result_format(call), product.bits))
    lane_fault(call, FAULT_POISON);
}

static Rounding rounds_how(const LaneCall *call) {
  unsigned how = call->node->op->code & ROUNDS_MASK;
  return how == ROUNDS_BY_NODE ? call->rounding : (Rounding)how;
}

static void settle_inexact(LaneCall *call) {
  unsigned code = call->node->op->code;
  if (code & ROUNDS_INEXACT_REQUIRED)
    return;
  if (!(code & ROUNDS_INEXACT_FORBIDDEN))
    call->optional |= call->raised & FLOAT_INEXACT;
  call->raised &= ~FLOAT_INEXACT;
}

void prim_round(LaneCall *call) {
  FloatBits operand = lane_float(call, 0);
  lane_give(call, call->arithmetic->float_compute(FLOAT_ROUND, result_format(call),
                                                  rounds_how(call), &operand));
  settle_inexact(call);
}

static bool may_signal(const LaneCall *call, size_t operand) {
  return float_is_signalling(lane_format(call, operand), lane_float(call, operand)) ||
         (lane_is_free_nan(call, operand) && !(call->in_states[operand] & LANE_QUIET));
}

static void extreme_of_nan(LaneCall *call, FloatBits a, FloatBits b) {
  const FloatFormat *format = result_format(call);
  unsigned code = call->node->op->code;
  unsigned flags =
      float_is_signalling(format, a) || float_is_signalling(format, b) ? FLOAT_INVALID : 0;
  FloatResult nan = {float_nan(format), flags};
  FloatBits number = float_is_nan(format, a) ? b : a;
  if ((code & EXTREME_PROPAGATE) || float_is_nan(format, number)) {
    lane_give(call, nan);
  } else {
    lane_give(call, (FloatResult){number, flags});
    if ((code & EXTREME_NUMBER) && (may_signal(call, 0) || may_signal(call, 1)))
      lane_give_also(call, nan);
  }
  // With a signalling NaN, minnum may give either operand as it is.
  if ((code & EXTREME_NUMBER) && flags)
    call->state &= ~LANE_QUIET;
}

void prim_extreme(LaneCall *call) {
  const FloatFormat *format = result_format(call);
  unsigned code = call->node->op->code;
  FloatBits a = lane_float(call, 0);
  FloatBits b = lane_float(call, 1);
  Relation relation = call->arithmetic->float_compare(format, a, b);
  if (relation == RELATION_UNORDERED) {
    extreme_of_nan(call, a, b);
    return;
  }
  bool two_zeros = relation == RELATION_EQUAL && a != b;
  bool a_is_greater = two_zeros ? !(a & float_sign_bit(format)) : relation == RELATION_GREATER;
  bool take_a = a_is_greater == ((code & EXTREME_MAXIMUM) != 0);
  lane_give(call, (FloatResult){take_a ? a : b, 0});
  if (two_zeros && (code & EXTREME_NUMBER))
    lane_give_also(call, (FloatResult){take_a ? b : a, 0});
}

void prim_float_compare(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  FloatBits a = lane_float(call, 0);
  FloatBits b = lane_float(call, 1);
  Relation relation = call->arithmetic->float_compare(format, a, b);
  call->out[0] = (node_predicate(call->node) & relation) != 0;
  if (relation != RELATION_UNORDERED)
    return;
  if ((call->node->op->traits & OP_SIGNALLING) || float_is_signalling(format, a) ||
      float_is_signalling(format, b))
    call->raised = FLOAT_INVALID;
  else if (may_signal(call, 0) || may_signal(call, 1))
    call->optional = FLOAT_INVALID;
}

void prim_convert(LaneCall *call) {
  const FloatFormat *from = lane_format(call, 0);
  FloatBits value = lane_float(call, 0);
  lane_give(call, call->node->op->code == CONVERT_EXTENDS
                      ? lane_extend(call, from, value, result_format(call))
                      : call->arithmetic->float_convert(from, value, result_format(call),
                                                        call->rounding));
}

void prim_int_to_float(LaneCall *call) {
  unsigned width = call->types[0]->width;
  lane_give(call,
            call->arithmetic->float_from_int(width, call->node->op->code == CAST_SIGNED,
                                             call->in[0], result_format(call), call->rounding));
  if ((call->node->flags & FLAG_NNEG) && width > 0 && int_bit(call->in[0], width - 1))
    lane_fault(call, op_rules(call->node->op)->on_flag);
}

void prim_float_to_int(LaneCall *call) {
  const Node *node = call->node;
  unsigned code = node->op->code;
  call->raised = FLOAT_IEEE_FLAGS & call->arithmetic->float_to_int(
                                        lane_format(call, 0), lane_float(call, 0), node->type.width,
                                        code & ROUNDS_SIGNED, rounds_how(call), call->out);
  settle_inexact(call);
  if (!(call->raised & FLOAT_INVALID) || (node->flags & FLAG_SATURATE) || (code & ROUNDS_SATURATED))
    return;
  call->optional |= FLOAT_INEXACT;
  if (code & ROUNDS_UNSPECIFIED)
    call->state = LANE_ANY;
  else
    lane_fault(call, op_rules(node->op)->on_conversion);
  if (!(code & ROUNDS_UNSPECIFIED) || node->type.width < 64)
    call->flags_dispute = "which flags an out-of-range conversion raises is not specified";
}

static bool is_negative(const FloatFormat *format, FloatBits value) {
  return (value & float_sign_bit(format)) != 0;
}

// The first operand, negated or not. It keeps what is known of a NaN, and quiets nothing.
static void give_sign(LaneCall *call, bool negate, uint64_t *to) {
  const FloatFormat *format = result_format(call);
  FloatBits value = lane_float(call, 0);
  float_store(format, negate ? float_negate(format, value) : value, to);
  call->state |= call->in_states[0];
}

void prim_negate(LaneCall *call) {
  give_sign(call, true, call->out);
  call->skipped = result_format(call)->exponent_only;
}

void prim_abs(LaneCall *call) {
  give_sign(call, is_negative(result_format(call), lane_float(call, 0)), call->out);
  call->state |= call->state & LANE_NAN ? LANE_SIGN : 0;
}

void prim_copysign(LaneCall *call) {
  bool negate = is_negative(result_format(call), lane_float(call, 0)) !=
                is_negative(lane_format(call, 1), lane_float(call, 1));
  give_sign(call, negate, call->out);
  call->state |= call->state & LANE_NAN ? LANE_SIGN : 0;
  if (lane_is_free_nan(call, 1) && !(call->in_states[1] & LANE_SIGN)) {
    give_sign(call, !negate, call->other);
    call->state |= LANE_EITHER;
  }
}

void prim_class(LaneCall *call) {
  uint64_t wanted = call->node->operand_count > 1 ? call->in[1][0] : call->node->op->code;
  unsigned classes = lane_classes(call, 0);
  call->out[0] = (classes & wanted) != 0;
  if (call->out[0] && (classes & ~wanted))
    call->state = LANE_EITHER;
}
