// LLVM's integer intrinsics, as primitives.
#include "dialects/llvm/semantics.h"

Value llvm_expand_guarded(Expansion *x) {
  IntOp op = x->node->op->code;
  Type type = x->node->type;
  Value result = expand_int(x, op, x->in[0], x->in[0]);
  if (!function_constant(x->function, x->node->operands[1])->bits[0])
    return result;
  Value corner =
      op == INT_ABS ? expand_power(x, type, type.width - 1U, 0) : expand_constant(x, type, 0);
  return expand_fault_if(x, expand_compare(x, RELATION_EQUAL, x->in[0], corner), FAULT_POISON,
                         result);
}

// All the bits are reversed, and then those of each byte again.
Value llvm_expand_bswap(Expansion *x) {
  static const uint8_t lower_halves[] = {0x55, 0x33, 0x0F};
  Type type = x->node->type;
  Value value = expand_int(x, INT_REVERSE_BITS, x->in[0], x->in[0]);
  for (size_t i = 0; i < COUNT_OF(lower_halves); i++) {
    Value mask = expand_bytes(x, type, lower_halves[i]);
    Value amount = expand_constant(x, type, 1 << i);
    Value up = expand_int(x, INT_SHIFT_LEFT, expand_int(x, INT_AND, value, mask), amount);
    Value down = expand_int(x, INT_SHIFT_RIGHT_UNSIGNED, value, amount);
    value = expand_int(x, INT_OR, up, expand_int(x, INT_AND, down, mask));
  }
  return value;
}

Value llvm_expand_funnel(Expansion *x) {
  Type type = x->node->type;
  bool is_left = x->node->op->code == INT_SHIFT_LEFT;
  Value width = expand_constant(x, type, type.width);
  Value amount = expand_int(x, INT_REM_UNSIGNED, x->in[2], width);
  Value rest = expand_int(x, INT_SUB, width, amount);
  Value high = expand_int(x, INT_SHIFT_LEFT, x->in[0], is_left ? amount : rest);
  Value low = expand_int(x, INT_SHIFT_RIGHT_UNSIGNED, x->in[1], is_left ? rest : amount);
  return expand_int(x, INT_OR, high, low);
}

Value llvm_expand_saturating(Expansion *x) {
  return expand_saturating(x, x->node->op->code, x->in[0], x->in[1]);
}

Value llvm_expand_three_way(Expansion *x) {
  return expand_order(x, x->node->op->code == CAST_SIGNED, x->in[0], x->in[1], x->node->type);
}
