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
    eval_node(&scalar, &step, out);
  }
  if (has_start && op.code == FLOAT_MUL && node->latitude && !evaluator->choices.as_written)
    forget_zeros(type_format(node->type), evaluator->count, out);
  if (!has_start && (node->op->code & EXTREME_NUMBER))
    forget_signalling(in, type_format(node->type), evaluator->count, out);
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

void llvm_lane_ldexp(LaneCall *call) {
  enum { BITS = 32 };
  unsigned width = call->types[1]->width;
  uint64_t exponent = 0;
  if (int_resize(width, true, call->in[1], BITS, &exponent) & INT_SIGNED_WRAP)
    int_set_power(BITS, BITS - 1, int_bit(call->in[1], width - 1) ? 0 : -1, &exponent);
  lane_give(call, float_scale(lane_format(call, 0), lane_float(call, 0), int_signed(exponent, BITS),
                              call->rounding));
}
