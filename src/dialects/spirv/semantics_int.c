// The integer ops that only SPIR-V has, as primitives. No type is wider than 64 bits.
#include "dialects/spirv/semantics.h"

static Value number(Expansion *x, Value like, int64_t value) {
  return expand_constant(x, expand_type(x, like), value);
}

// The same bits, with the node's signedness.
static Value as_result(Expansion *x, Value value) {
  return expand_resize(x, value, false, x->node->type);
}

Value spirv_expand_clamp(Expansion *x) {
  bool is_signed = x->node->op->code & BOUND_SIGNED;
  Value raised = expand_int(x, is_signed ? INT_MAX_SIGNED : INT_MAX_UNSIGNED, x->in[0], x->in[1]);
  Value clamped = expand_binary(x, PRIM_INT, is_signed ? INT_MIN_SIGNED : INT_MIN_UNSIGNED,
                                x->node->type, raised, x->in[2]);
  Value crossed =
      expand_compare(x, RELATION_GREATER | (is_signed ? PREDICATE_SIGNED : 0), x->in[1], x->in[2]);
  return expand_fault_if(x, crossed, FAULT_UNDEF, clamped);
}

Value spirv_expand_sign(Expansion *x) {
  return expand_order(x, true, x->in[0], number(x, x->in[0], 0), x->node->type);
}

Value spirv_expand_bit_count(Expansion *x) {
  return as_result(x, expand_int(x, INT_COUNT_ONES, x->in[0], x->in[0]));
}

Value spirv_expand_find_lsb(Expansion *x) {
  Value value = x->in[0];
  Value is_zero = expand_compare(x, RELATION_EQUAL, value, number(x, value, 0));
  Value place = expand_int(x, INT_TRAILING_ZEROS, value, value);
  return as_result(x, expand_select(x, is_zero, number(x, value, -1), place));
}

// For a negative number, the highest bit that is 0.
Value spirv_expand_find_msb(Expansion *x) {
  Value value = x->in[0];
  Value top = expand_constant(x, x->node->type, x->node->type.width - 1);
  if (x->node->op->code == CAST_SIGNED)
    value = expand_int(x, INT_XOR, value, expand_int(x, INT_SHIFT_RIGHT_SIGNED, value, top));
  return expand_int(x, INT_SUB, top, expand_int(x, INT_LEADING_ZEROS, value, value));
}

typedef struct {
  Value offset, count; // in the node's type
  Value mask;          // `count` ones
  Value outside;       // a field that does not lie within the base makes the result undefined
} Field;

// The last two operands.
static Field read_field(Expansion *x) {
  Type type = x->node->type;
  Value offset = expand_resize(x, x->in[x->node->operand_count - 2], false, type_int(64));
  Value count = expand_resize(x, x->in[x->node->operand_count - 1], false, type_int(64));
  Value end = expand_saturating(x, INT_ADD, offset, count);
  Field field = {.outside = expand_compare(x, RELATION_GREATER, end, number(x, end, type.width))};
  field.offset = expand_unary(x, PRIM_CONCATENATE, type, as_result(x, offset));
  field.count = expand_unary(x, PRIM_CONCATENATE, type, as_result(x, count));
  Value above = expand_int(x, INT_SHIFT_LEFT, expand_constant(x, type, -1), field.count);
  field.mask = expand_int(x, INT_NOT, above, above);
  return field;
}

Value spirv_expand_field_extract(Expansion *x) {
  Field field = read_field(x);
  Value lowered = expand_int(x, INT_SHIFT_RIGHT_UNSIGNED, x->in[0], field.offset);
  Value bits = expand_int(x, INT_AND, field.mask, lowered);
  if (x->node->op->code == CAST_SIGNED) {
    Value spare = expand_int(x, INT_SUB, number(x, bits, x->node->type.width), field.count);
    bits = expand_int(x, INT_SHIFT_RIGHT_SIGNED, expand_int(x, INT_SHIFT_LEFT, bits, spare), spare);
  }
  return expand_fault_if(x, field.outside, FAULT_UNDEF, bits);
}

Value spirv_expand_field_insert(Expansion *x) {
  Field field = read_field(x);
  Value place = expand_int(x, INT_SHIFT_LEFT, field.mask, field.offset);
  Value kept = expand_int(x, INT_AND, expand_int(x, INT_NOT, place, place), x->in[0]);
  Value moved = expand_int(x, INT_SHIFT_LEFT, x->in[1], field.offset);
  Value bits = expand_int(x, INT_OR, kept, expand_int(x, INT_AND, place, moved));
  return expand_fault_if(x, field.outside, FAULT_UNDEF, bits);
}

Value spirv_expand_saturate(Expansion *x) {
  Type from = expand_type(x, x->in[0]);
  bool from_signed = x->node->op->code == CAST_SIGNED;
  unsigned bits = x->node->type.width - !from_signed;
  Value value = x->in[0];
  if (from_signed)
    value = expand_int(x, INT_MAX_SIGNED, value, number(x, value, 0));
  if (bits < from.width)
    value = expand_int(x, INT_MIN_UNSIGNED, value, expand_power(x, from, bits, -1));
  return as_result(x, value);
}

Value spirv_expand_extended(Expansion *x) {
  Type member = type_shaped_like(x->node->type, expand_type(x, x->in[0]));
  Value low = expand_extended(x, x->node->op->code, 0, member);
  Value high = expand_extended(x, x->node->op->code, 1, member);
  return expand_binary(x, PRIM_CONCATENATE, 0, x->node->type, low, high);
}

// The components of a dot product's input, where a scalar packs four bytes.
static Value dot_input(Expansion *x, size_t i, Type element) {
  Value value = x->in[i];
  if (type_is_scalar(expand_type(x, value)))
    value = expand_unary(x, PRIM_BITCAST, type_vector(type_int(8), 4, false), value);
  return expand_resize(x, value, x->node->op->code >> i & 1, element);
}

static Value dot_products(Expansion *x, Type element) {
  Value a = dot_input(x, 0, element);
  return expand_int(x, INT_MUL, a, dot_input(x, 1, element));
}

static Value sum_of(Expansion *x, Value lanes) {
  return expand_node(
      x, PRIM_REDUCE, INT_ADD,
      (Node){.type = type_element(expand_type(x, lanes)), .operand_count = 1, .operands = {lanes}});
}

// Only the accumulation saturates. The result is undefined if a partial sum overflows, in any
// order: that is, if the sum of the positive or of the negative products does.
Value spirv_expand_int_dot(Expansion *x) {
  enum { SPARE_BITS = 8 }; // for a sign, and for the carries of up to 16 components
  Type type = x->node->type;
  bool is_signed = x->node->op->code != 0;
  if (x->node->operand_count == 2)
    return sum_of(x, dot_products(x, type));
  Type wide = type_int(2U * type.width + SPARE_BITS);
  Value products = dot_products(x, wide);
  Value zeros = number(x, products, 0);
  Value greatest = sum_of(x, expand_int(x, INT_MAX_SIGNED, products, zeros));
  Value least = sum_of(x, expand_int(x, INT_MIN_SIGNED, products, zeros));
  Value sum = as_result(x, expand_int(x, INT_ADD, greatest, least));
  Value total = expand_saturating(x, INT_ADD | (is_signed ? OVERFLOW_SIGNED : 0), sum, x->in[2]);
  // The complement of the least number is the greatest.
  Value extent = expand_int(x, INT_MAX_SIGNED, greatest, expand_int(x, INT_NOT, least, least));
  Value overflows = expand_compare(x, RELATION_GREATER, extent,
                                   expand_power(x, wide, type.width - is_signed, -1));
  return expand_fault_if(x, overflows, FAULT_UNDEF, total);
}
