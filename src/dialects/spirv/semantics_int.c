// The integer ops that only SPIR-V has. No type is wider than 64 bits.
#include "dialects/spirv/semantics.h"

typedef __int128 Wide;

static Wide widen(uint64_t bits, unsigned width, bool is_signed) {
  return is_signed ? (Wide)int_signed(bits, width) : (Wide)bits;
}

static Wide operand(const LaneCall *call, size_t i, bool is_signed) {
  return widen(call->in[i][0], call->types[i]->width, is_signed);
}

static void give(LaneCall *call, Wide value) {
  call->out[0] = (uint64_t)value & int_mask(call->node->type.width);
}

static Wide saturate(Wide value, unsigned width, bool is_signed) {
  Wide high = int_mask(width - is_signed);
  Wide low = is_signed ? -high - 1 : 0;
  return MIN(MAX(value, low), high);
}

void spirv_lane_int_clamp(LaneCall *call) {
  bool is_signed = call->node->op->code & BOUND_SIGNED;
  Wide value = operand(call, 0, is_signed);
  Wide low = operand(call, 1, is_signed);
  Wide high = operand(call, 2, is_signed);
  give(call, MIN(MAX(value, low), high));
  if (low > high)
    lane_fault(call, FAULT_UNDEF);
}

void spirv_lane_int_sign(LaneCall *call) {
  Wide value = operand(call, 0, true);
  give(call, (value > 0) - (value < 0));
}

void spirv_lane_bit_count(LaneCall *call) { give(call, __builtin_popcountll(call->in[0][0])); }

void spirv_lane_find_lsb(LaneCall *call) {
  give(call, call->in[0][0] ? __builtin_ctzll(call->in[0][0]) : -1);
}

// For a negative number, the highest bit that is 0.
void spirv_lane_find_msb(LaneCall *call) {
  Wide value = operand(call, 0, call->node->op->code == CAST_SIGNED);
  uint64_t bits = (uint64_t)(value < 0 ? ~value : value);
  give(call, bits ? 63 - __builtin_clzll(bits) : -1);
}

// The last two operands. A field that does not lie within the base makes the result undefined.
static bool read_field(LaneCall *call, unsigned *offset, unsigned *count) {
  Wide first = operand(call, call->node->operand_count - 2U, false);
  Wide length = operand(call, call->node->operand_count - 1U, false);
  if (first + length > call->node->type.width) {
    lane_fault(call, FAULT_UNDEF);
    return false;
  }
  *offset = (unsigned)first;
  *count = (unsigned)length;
  return true;
}

void spirv_lane_field_extract(LaneCall *call) {
  unsigned offset = 0;
  unsigned count = 0;
  if (!read_field(call, &offset, &count))
    return;
  uint64_t field = count ? call->in[0][0] >> offset & int_mask(count) : 0;
  give(call, widen(field, count, call->node->op->code == CAST_SIGNED));
}

void spirv_lane_field_insert(LaneCall *call) {
  unsigned offset = 0;
  unsigned count = 0;
  if (!read_field(call, &offset, &count))
    return;
  uint64_t base = call->in[0][0];
  uint64_t mask = int_mask(count);
  give(call, count ? (base & ~(mask << offset)) | (call->in[1][0] & mask) << offset : base);
}

void spirv_lane_saturate(LaneCall *call) {
  bool from_signed = call->node->op->code == CAST_SIGNED;
  give(call, saturate(operand(call, 0, from_signed), call->node->type.width, !from_signed));
}

void spirv_eval_extended(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *a = eval_operand(evaluator, node, 0);
  const Column *b = eval_operand(evaluator, node, 1);
  const Arithmetic *arithmetic = evaluator->arithmetic;
  IntOp op = node->op->code;
  bool carries = op == INT_ADD || op == INT_SUB;
  unsigned width = node->type.width;
  for (size_t cell = 0; cell < evaluator->count * a->lanes; cell++) {
    size_t low = cell + cell / a->lanes * a->lanes;
    size_t high = low + a->lanes;
    unsigned events = arithmetic->int_compute(carries ? op : INT_MUL, width, &a->bits[cell],
                                              &b->bits[cell], &out->bits[low]);
    if (carries)
      out->bits[high] = (events & INT_UNSIGNED_WRAP) != 0;
    else
      arithmetic->int_compute(op, width, &a->bits[cell], &b->bits[cell], &out->bits[high]);
    out->states[low] = out->states[high] = eval_taint(a->states[cell] | b->states[cell]);
  }
}

// Component k of a dot product's input, where a scalar packs four bytes.
static Wide dot_component(const Evaluator *evaluator, const Node *node, size_t i, size_t input,
                          size_t k, unsigned *states) {
  const Column *column = eval_operand(evaluator, node, i);
  bool is_signed = node->op->code >> i & 1;
  size_t cell = column->lanes == 1 ? input : input * column->lanes + k;
  *states |= column->states[cell];
  if (column->lanes == 1)
    return widen(column->bits[cell] >> 8 * k & 0xFF, 8, is_signed);
  return widen(column->bits[cell], function_operand(evaluator->function, node, i)->type.width,
               is_signed);
}

void spirv_eval_int_dot(Evaluator *evaluator, const Node *node, Column *out) {
  size_t lanes = eval_operand(evaluator, node, 0)->lanes;
  unsigned width = node->type.width;
  bool is_signed = node->op->code != 0;
  for (size_t input = 0; input < evaluator->count; input++) {
    unsigned states = 0;
    uint64_t sum = 0;
    Wide extremes[2] = {0}; // the greatest and the least partial sum, in any order
    bool overflows = false;
    for (size_t k = 0; k < (lanes == 1 ? 4 : lanes); k++) {
      Wide a = dot_component(evaluator, node, 0, input, k, &states);
      Wide b = dot_component(evaluator, node, 1, input, k, &states);
      Wide product = 0;
      overflows |= __builtin_mul_overflow(a, b, &product);
      sum += (uint64_t)product;
      Wide *extreme = &extremes[product < 0];
      overflows |= __builtin_add_overflow(*extreme, product, extreme) ||
                   saturate(*extreme, width, is_signed) != *extreme;
    }
    if (node->operand_count == 3) { // only the accumulation saturates; other overflow is undefined
      const Column *accumulator = eval_operand(evaluator, node, 2);
      Wide total = widen(sum & int_mask(width), width, is_signed) +
                   widen(accumulator->bits[input], width, is_signed);
      sum = (uint64_t)saturate(total, width, is_signed);
      states |= accumulator->states[input] | (overflows ? LANE_ANY : 0);
    }
    out->bits[input] = sum & int_mask(width);
    out->states[input] = eval_taint(states);
  }
}
