#include "dialects/llvm/semantics.h"

static unsigned compute(const LaneCall *call, IntOp op, const uint64_t *a, const uint64_t *b,
                        uint64_t *result) {
  return call->arithmetic->int_compute(op, call->node->type.width, a, b, result);
}

void llvm_lane_guarded(LaneCall *call) {
  IntOp op = call->node->op->code;
  unsigned events = compute(call, op, call->in[0], call->in[0], call->out);
  bool corner =
      op == INT_ABS ? events & INT_SIGNED_WRAP : int_is(call->node->type.width, call->in[0], 0);
  if (corner && call->in[1][0])
    lane_fault(call, FAULT_POISON);
}

void llvm_lane_bswap(LaneCall *call) {
  size_t bytes = call->node->type.width / 8U;
  for (size_t from = 0, to = bytes - 1; from < bytes; from++, to--)
    call->out[to / 8] |= (call->in[0][from / 8] >> from % 8 * 8 & 0xFF) << to % 8 * 8;
}

void llvm_lane_funnel(LaneCall *call) {
  unsigned width = call->node->type.width;
  bool is_left = call->node->op->code == INT_SHIFT_LEFT;
  uint64_t amount[INT_MAX_WORDS];
  uint64_t high[INT_MAX_WORDS];
  uint64_t low[INT_MAX_WORDS];
  int_set(width, width, low);
  compute(call, INT_REM_UNSIGNED, call->in[2], low, amount);
  if (amount[0] == 0) {
    words_copy(call->out, call->in[!is_left], int_words(width));
    return;
  }
  int64_t left = is_left ? (int64_t)amount[0] : width - (int64_t)amount[0];
  int_set(width, left, amount);
  compute(call, INT_SHIFT_LEFT, call->in[0], amount, high);
  int_set(width, width - left, amount);
  compute(call, INT_SHIFT_RIGHT_UNSIGNED, call->in[1], amount, low);
  compute(call, INT_OR, high, low, call->out);
}

void llvm_lane_saturating(LaneCall *call) {
  unsigned width = call->node->type.width;
  unsigned code = call->node->op->code;
  unsigned events = compute(call, code & ~SATURATE_SIGNED, call->in[0], call->in[1], call->out);
  if ((code & SATURATE_SIGNED) && (events & INT_SIGNED_WRAP))
    int_set_power(width, width - 1, int_bit(call->in[0], width - 1) ? 0 : -1, call->out);
  else if (!(code & SATURATE_SIGNED) && (events & INT_UNSIGNED_WRAP))
    int_set(width, code == INT_ADD ? -1 : 0, call->out);
}

void llvm_lane_three_way(LaneCall *call) {
  int order = int_compare(call->types[0]->width, call->node->op->code == CAST_SIGNED, call->in[0],
                          call->in[1]);
  int_set(call->node->type.width, (order > 0) - (order < 0), call->out);
}

void llvm_sem_freeze(Evaluator *evaluator, const Node *node, Column *out) {
  sem_concatenate(evaluator, node, out);
  for (size_t cell = 0; cell < evaluator->count * out->lanes; cell++)
    if (out->states[cell] & LANE_UNKNOWN)
      out->states[cell] = LANE_ANY;
}

void llvm_sem_reverse(Evaluator *evaluator, const Node *node, Column *out) {
  for (size_t first = 0; first < evaluator->count * out->lanes; first += out->lanes)
    for (size_t lane = 0; lane < out->lanes; lane++)
      column_copy_cell(evaluator, out, first + lane, eval_operand(evaluator, node, 0),
                       first + out->lanes - 1 - lane);
}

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
  Node step = {.op = node->op,
               .type = node->type,
               .flags = node->flags,
               .operand_count = 2,
               .operands = {0, 1}};
  // Without a start, a lone lane meets itself, so that the flags see it.
  size_t first = !has_start && in->lanes > 1;
  for (size_t lane = first; lane < in->lanes; lane++) {
    const Column *total = lane > first ? out : eval_operand(evaluator, node, 0);
    for (size_t input = 0; input < evaluator->count; input++) {
      column_copy_cell(evaluator, &pair[0], input, total, input * total->lanes);
      column_copy_cell(evaluator, &pair[1], input, in, input * in->lanes + lane);
    }
    eval_lanes(&scalar, &step, out, has_start ? lane_float_compute : lane_float_extreme);
  }
  if (!has_start && (node->op->code & EXTREME_NUMBER))
    forget_signalling(in, type_format(node->type), evaluator->count, out);
}

void llvm_sem_step(Evaluator *evaluator, const Node *node, Column *out) {
  for (size_t cell = 0; cell < evaluator->count * out->lanes; cell++)
    int_set(node->type.width, (int64_t)(cell % out->lanes), column_cell(out, cell));
}

void llvm_sem_vscale(Evaluator *evaluator, const Node *node, Column *out) {
  unsigned vscale = evaluator->environment.vscale;
  for (size_t cell = 0; cell < evaluator->count; cell++) {
    int_set(node->type.width, vscale, column_cell(out, cell));
    out->states[cell] = vscale > int_mask(node->type.width) ? LANE_POISON : 0;
  }
}

// Whether the value lies within what the pointer points to. If not, no input can be judged.
static bool fits_memory(Evaluator *evaluator, size_t bits, const Column *memory) {
  bool fits = bits <= 8 * memory->lanes;
  for (size_t input = 0; input < evaluator->count && !fits; input++)
    evaluator->traces[input].skipped = true;
  return fits;
}

// Lanes are packed, and lane 0 is in the lowest bits of the first byte. A type that does not fill
// its last byte is read back only as a store of the same type wrote it, which is not tracked.
void llvm_sem_load(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *memory = eval_operand(evaluator, node, 0);
  size_t width = node->type.width;
  if (!fits_memory(evaluator, width * out->lanes, memory))
    return;
  for (size_t cell = 0; cell < evaluator->count * out->lanes; cell++) {
    size_t at = cell / out->lanes * memory->lanes * 8 + cell % out->lanes * width;
    unsigned states = width * out->lanes % 8 ? LANE_ANY : 0;
    for (size_t bit = 0, step = width % 8 ? 1 : 8; bit < width; bit += step, at += step) {
      column_cell(out, cell)[bit / 64] |=
          (memory->bits[at / 8] >> at % 8 & int_mask((unsigned)step)) << bit % 64;
      states |= memory->states[at / 8];
    }
    out->states[cell] = eval_taint(states);
  }
}

static uint8_t stored_state(Type type, const Column *value, size_t cell) {
  unsigned state = value->states[cell];
  if ((state & LANE_NAN) && !(state & (LANE_UNKNOWN | LANE_EITHER)) &&
      !float_is_nan(type_format(type), float_load(type_format(type), column_cell(value, cell))))
    return 0;
  return state && type.width % 8 ? LANE_ANY : eval_taint(state);
}

void llvm_sem_store(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *value = eval_operand(evaluator, node, 0);
  Column *memory = &evaluator->values[node->operands[1]];
  Type type = function_operand(evaluator->function, node, 0)->type;
  size_t bits = type.width * value->lanes;
  if (!fits_memory(evaluator, bits, memory))
    return;
  memcpy(out->bits, memory->bits, evaluator->count * out->lanes * sizeof *out->bits);
  memcpy(out->states, memory->states, evaluator->count * out->lanes);
  *memory = *out;
  for (size_t input = 0; input < evaluator->count; input++) {
    uint64_t *bytes = out->bits + input * out->lanes;
    uint8_t *states = out->states + input * out->lanes;
    memset(bytes, 0, (bits + 7) / 8 * sizeof *bytes);
    memset(states, 0, bits / 8);
    for (size_t at = 0, step = type.width % 8 ? 1 : 8; at < bits; at += step) {
      size_t cell = input * value->lanes + at / type.width;
      size_t bit = at % type.width;
      bytes[at / 8] |= (column_cell(value, cell)[bit / 64] >> bit % 64 & int_mask((unsigned)step))
                       << at % 8;
      states[at / 8] |= stored_state(type, value, cell);
    }
    if (bits % 8)
      states[bits / 8] = LANE_ANY;
  }
}

unsigned llvm_classes(const LaneCall *call, size_t operand) {
  if (!lane_is_free_nan(call, operand))
    return 1U << float_classify(lane_format(call, operand), lane_float(call, operand));
  return 1U << FLOAT_QUIET_NAN |
         (call->in_states[operand] & LANE_QUIET ? 0 : 1U << FLOAT_SIGNALLING_NAN);
}

void llvm_lane_class(LaneCall *call) {
  unsigned classes = llvm_classes(call, 0);
  call->out[0] = (classes & call->in[1][0]) != 0;
  if (call->out[0] && (classes & ~call->in[1][0]))
    call->state = LANE_EITHER;
}

void llvm_lane_canonicalize(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  lane_give(call,
            call->arithmetic->float_convert(format, lane_float(call, 0), format, call->rounding));
}

void llvm_lane_to_int_saturating(LaneCall *call) {
  call->arithmetic->float_to_int(lane_format(call, 0), lane_float(call, 0), call->node->type.width,
                                 call->node->op->code == CAST_SIGNED, ROUND_TOWARD_ZERO, call->out);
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
