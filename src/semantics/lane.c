#include "semantics/lane.h"

#include "semantics/loose.h"

enum { MAX_VALUES = 4 }; // of one operand: two allowed ones, each perhaps a zero of either sign

static const char poison_flags[] = "the flags of a call that yields poison are not specified";

static bool has_signalling_operand(const LaneCall *call) {
  for (size_t i = 0; i < MIN(call->node->operand_count, LANE_MAX_OPERANDS); i++)
    if (type_is_float(*call->types[i]) &&
        float_is_signalling(lane_format(call, i), lane_float(call, i)))
      return true;
  return false;
}

unsigned lane_classes(const LaneCall *call, size_t operand) {
  if (!lane_is_free_nan(call, operand))
    return 1U << float_classify(lane_format(call, operand), lane_float(call, operand));
  return 1U << FLOAT_QUIET_NAN |
         (call->in_states[operand] & LANE_QUIET ? 0 : 1U << FLOAT_SIGNALLING_NAN);
}

FloatResult lane_extend(LaneCall *call, const FloatFormat *from, FloatBits value,
                        const FloatFormat *to) {
  FloatResult result = call->arithmetic->float_convert(from, value, to, ROUND_NEAREST_EVEN);
  call->skipped |= (result.flags & FLOAT_UNREPRESENTABLE) != 0;
  bool loses_sign = to->specials == SPECIALS_NAN_NEGATIVE_ZERO &&
                    float_classify(from, value) == FLOAT_NEGATIVE_ZERO;
  if ((result.flags & FLOAT_INEXACT) || loses_sign)
    call->dispute =
        "what an extension gives for a value that the wider format lacks is not specified";
  return result;
}

static void mark_nan(LaneCall *call) {
  const Node *node = call->node;
  call->state |= LANE_NAN;
  if (!(node->op->traits & OP_EXCEPTIONS))
    return;
  call->state |= LANE_QUIET;
  if (node->exceptions == EXCEPTIONS_IGNORE && has_signalling_operand(call))
    call->dispute = "where exceptions are ignored, a signalling NaN may or may not be quieted";
}

// Stores a result, and returns the flags that it surely raises.
static unsigned give(LaneCall *call, FloatResult result, uint64_t *to) {
  const Type *type = &call->node->type;
  const FloatFormat *format = type_format(*type);
  float_store(format, result.bits, to);
  if (float_is_nan(format, result.bits))
    mark_nan(call);
  if (result.flags & ~FLOAT_IEEE_FLAGS) {
    call->skipped |= (result.flags & FLOAT_UNREPRESENTABLE) != 0;
    if (result.flags & FLOAT_TINY_BEFORE)
      call->optional |= FLOAT_UNDERFLOW;
    if ((result.flags & FLOAT_TIE) && type->format == FORMAT_F4E2M1FN)
      call->dispute = "how a tie rounds into f4E2M1FN is not specified";
    if (result.flags & FLOAT_INVALID_OPTIONAL) {
      call->optional |= FLOAT_INVALID;
      result.flags &= ~FLOAT_INVALID;
    }
  }
  if (format->exponent_only && (result.flags & FLOAT_INEXACT))
    call->dispute = "how a value rounds into f8E8M0FNU is not specified";
  return result.flags & FLOAT_IEEE_FLAGS;
}

void lane_give(LaneCall *call, FloatResult result) {
  call->raised |= give(call, result, call->out);
}

void lane_give_also(LaneCall *call, FloatResult result) {
  unsigned raised = give(call, result, call->other);
  call->optional |= call->raised ^ raised;
  call->raised &= raised;
  if (!words_equal(call->out, call->other, int_words(call->node->type.width)))
    call->state |= LANE_EITHER;
}

void lane_fault(LaneCall *call, Fault fault) {
  call->state = fault == FAULT_UNDEF ? LANE_UNDEF : LANE_POISON;
  call->undefined |= fault == FAULT_UB;
  call->skipped |= fault == FAULT_SKIP;
}

// One op over its columns.
typedef struct {
  LaneCall call;
  void (*lane)(LaneCall *call);
  const Column *in[LANE_MAX_OPERANDS];
  size_t cells[LANE_MAX_OPERANDS];
  size_t arity;
  unsigned words;
  uint64_t other[INT_MAX_WORDS];
} Sweep;

static void run(Sweep *sweep) {
  LaneCall *call = &sweep->call;
  call->state = call->raised = call->optional = 0;
  call->undefined = call->skipped = false;
  if (call->node->latitude)
    loose_run(call, sweep->lane);
  else
    sweep->lane(call);
}

// The results of one lane over all the values that its operands may have.
typedef struct {
  uint64_t values[2][INT_MAX_WORDS];
  size_t count; // 3 stands for more than fit
  size_t runs, undefined, unknown;
  uint8_t unknown_state, raised, optional;
  uint8_t nan_state, nan_lacks; // the LANE_NANS that some free NaN has, and that some lacks
  bool skipped;
} Merge;

static void merge_value(Merge *merge, const uint64_t *bits, unsigned words) {
  for (size_t i = 0; i < MIN(merge->count, (size_t)2); i++)
    if (words_equal(merge->values[i], bits, words))
      return;
  if (merge->count < 2)
    words_copy(merge->values[merge->count], bits, words);
  merge->count = MIN(merge->count + 1, (size_t)3);
}

static void merge_run(Sweep *sweep, Merge *merge) {
  LaneCall *call = &sweep->call;
  const Node *node = call->node;
  memset(call->out, 0, sweep->words * sizeof *call->out);
  memset(call->other, 0, sweep->words * sizeof *call->other);
  run(sweep);
  size_t results = call->state & LANE_EITHER ? 2 : 1;
  const uint64_t *bits[] = {call->out, call->other};
  size_t breaks = 0;
  for (size_t i = 0; i < results && !(call->state & LANE_UNKNOWN); i++)
    breaks += lane_breaks_fast_math(node->flags, node->type, bits[i]);
  for (size_t i = 0; i < sweep->arity; i++)
    breaks += results * lane_breaks_fast_math(node->flags, *call->types[i], call->in[i]);
  if (breaks) {
    lane_fault(call, op_rules(node->op)->on_flag);
    call->state = breaks < results ? LANE_ANY : call->state;
    if (node->op->traits & OP_EXCEPTIONS)
      call->flags_dispute = poison_flags;
  }
  merge->optional |= call->raised | call->optional;
  merge->raised = merge->runs++ ? merge->raised & call->raised : call->raised;
  merge->undefined += call->undefined;
  merge->skipped |= call->skipped;
  if (call->state & LANE_UNKNOWN) {
    merge->unknown++;
    merge->unknown_state |= call->state & LANE_UNKNOWN;
    return;
  }
  merge->nan_state |= call->state & LANE_NANS;
  merge->nan_lacks |= call->state & LANE_NAN ? ~call->state : 0;
  for (size_t i = 0; i < results; i++) {
    uint64_t zero[2];
    merge_value(merge, bits[i], sweep->words);
    if (lane_other_zero(node->flags, node->type, bits[i], zero))
      merge_value(merge, zero, sweep->words);
  }
}

static void merge_operands(Sweep *sweep, Merge *merge, size_t operand) {
  if (operand == sweep->arity) {
    merge_run(sweep, merge);
    return;
  }
  const Column *column = sweep->in[operand];
  size_t cell = sweep->cells[operand];
  const uint64_t *values[MAX_VALUES] = {column_cell(column, cell)};
  size_t count = 1;
  if (column->states[cell] & LANE_EITHER)
    values[count++] = column->other + cell * column->words;
  uint64_t zeros[2][2];
  for (size_t i = count; i-- > 0;)
    if (lane_other_zero(sweep->call.node->flags, *sweep->call.types[operand], values[i], zeros[i]))
      values[count++] = zeros[i];
  for (size_t i = 0; i < count; i++) {
    sweep->call.in[operand] = values[i];
    merge_operands(sweep, merge, operand + 1);
  }
  sweep->call.in[operand] = values[0];
}

static uint8_t merged_state(const Merge *merge) {
  bool one_way = (merge->unknown_state & (merge->unknown_state - 1)) == 0;
  if (merge->unknown == merge->runs && one_way)
    return merge->unknown_state;
  if (merge->unknown || merge->count > 2)
    return merge->unknown ? LANE_ANY : LANE_SOME;
  return (uint8_t)((merge->nan_state & ~merge->nan_lacks) | (merge->count == 2 ? LANE_EITHER : 0));
}

static void run_every_way(Sweep *sweep) {
  Merge merge;
  memset(&merge.count, 0, sizeof merge - offsetof(Merge, count));
  merge_operands(sweep, &merge, 0);
  LaneCall *call = &sweep->call;
  call->state = merged_state(&merge);
  call->raised = merge.raised;
  call->optional = merge.optional;
  call->undefined = merge.undefined == merge.runs;
  call->skipped = merge.skipped || (merge.undefined && !call->undefined);
  if (merge.count > 0)
    words_copy(call->out, merge.values[0], sweep->words);
  if (merge.count > 1)
    words_copy(call->other, merge.values[1], sweep->words);
}

// Whether the op gives a value, be its operands what they may.
static bool is_total(const Node *node) {
  const Op *op = node->op;
  bool saturates = (node->flags & FLAG_SATURATE) || (op->code & ROUNDS_SATURATED);
  return !op->lane && !node->latitude && !(node->flags & (FLAG_NNAN | FLAG_NINF | FLAG_NNEG)) &&
         (op->primitive != PRIM_FLOAT_TO_INT || saturates) &&
         (!type_is_float(node->type) || type_format(node->type)->specials == SPECIALS_IEEE);
}

static void run_cell(Sweep *sweep, unsigned states) {
  LaneCall *call = &sweep->call;
  if (states & LANE_UNKNOWN) {
    call->state = is_total(call->node) ? eval_blur(states) : eval_taint(states);
    call->raised = 0;
    call->optional = FLOAT_IEEE_FLAGS;
    call->undefined = call->skipped = false;
  } else if ((states & LANE_EITHER) || (call->node->flags & (FLAG_NNAN | FLAG_NINF | FLAG_NSZ))) {
    run_every_way(sweep);
  } else {
    run(sweep);
  }
}

static void sweep_input(Evaluator *evaluator, Sweep *sweep, Column *out, size_t input,
                        bool raises) {
  LaneCall *call = &sweep->call;
  Trace *trace = &evaluator->traces[input];
  unsigned raised = 0;
  unsigned optional = 0;
  call->rearranged = trace->rearranged;
  call->dispute = trace->dispute;
  call->flags_dispute = trace->flags_dispute;
  for (size_t lane = 0; lane < out->lanes; lane++) {
    unsigned states = 0;
    unsigned sets = 0;
    for (size_t i = 0; i < sweep->arity; i++) {
      const Column *column = sweep->in[i];
      size_t from = sweep->cells[i] = input * column->lanes + (lane < column->lanes ? lane : 0);
      call->in[i] = column_cell(column, from);
      call->in_states[i] = column->states[from] & LANE_NANS;
      states |= column->states[from];
      sets += (column->states[from] & LANE_EITHER) != 0;
    }
    size_t cell = input * out->lanes + lane;
    call->out = column_cell(out, cell);
    run_cell(sweep, states);
    out->states[cell] = call->state;
    if (call->state & LANE_EITHER) {
      trace->overstated |= sets > 1;
      words_copy(column_other(evaluator, out, cell), call->other, sweep->words);
      memset(call->other, 0, sweep->words * sizeof *call->other);
    }
    raised |= call->raised;
    optional |= call->optional;
    trace->undefined |= call->undefined && !trace->skipped;
    trace->skipped |= call->skipped;
  }
  trace->rearranged = call->rearranged;
  trace->dispute = call->dispute;
  trace->flags_dispute = call->flags_dispute;
  if (raises)
    eval_raise(evaluator, call->node, input, raised, optional);
}

void eval_lanes(Evaluator *evaluator, const Node *node, Column *out, void (*lane)(LaneCall *call)) {
  Sweep sweep = {.lane = lane,
                 .arity = MIN(node->operand_count, LANE_MAX_OPERANDS),
                 .words = out->words,
                 .call = {.evaluator = evaluator,
                          .node = node,
                          .arithmetic = evaluator->arithmetic,
                          .rounding = evaluator->environment.rounding}};
  sweep.call.other = sweep.other;
  if (node->rounding >= ROUNDING_STATIC)
    sweep.call.rounding = (Rounding)(node->rounding - ROUNDING_STATIC);
  bool on_floats = type_is_float(node->type);
  for (size_t i = 0; i < sweep.arity; i++) {
    sweep.in[i] = eval_operand(evaluator, node, i);
    sweep.call.types[i] = &function_operand(evaluator->function, node, i)->type;
    on_floats |= type_is_float(*sweep.call.types[i]);
  }
  for (size_t input = 0; input < evaluator->count; input++)
    sweep_input(evaluator, &sweep, out, input, on_floats && !(node->op->traits & OP_QUIET_BITS));
}
