#include "semantics/lowering.h"

Type expand_type(const Expansion *x, Value value) {
  return function_type(x->lowering->code, value);
}

Arena *expand_arena(const Expansion *x) { return x->lowering->code->arena; }

Value expand_self(Expansion *x, Node node) {
  memcpy(node.operands, x->in, sizeof node.operands);
  return lowering_emit(x->lowering, node);
}

Value expand_node(Expansion *x, Primitive primitive, unsigned code, Node node) {
  Arena *arena = expand_arena(x);
  FaultRules rules = *op_rules(x->node->op);
  rules.on_shift = FAULT_NONE;
  Op op = {x->node->op->name, .primitive = primitive, .code = code,
           .rules = arena_copy(arena, &rules, sizeof rules),
           .traits = x->node->op->traits & OP_QUIET_BITS};
  node.op = arena_copy(arena, &op, sizeof op);
  return lowering_emit(x->lowering, node);
}

Value expand_unary(Expansion *x, Primitive primitive, Type type, Value value) {
  return expand_node(x, primitive, 0,
                     (Node){.type = type, .operand_count = 1, .operands = {value}});
}

Value expand_binary(Expansion *x, Primitive primitive, unsigned code, Type type, Value a, Value b) {
  return expand_node(x, primitive, code,
                     (Node){.type = type, .operand_count = 2, .operands = {a, b}});
}

static Value expand_ternary(Expansion *x, Primitive primitive, Type type, Value a, Value b,
                            Value c) {
  return expand_node(x, primitive, 0,
                     (Node){.type = type, .operand_count = 3, .operands = {a, b, c}});
}

static Value given(Expansion *x, Type type, const Constant *constant) {
  return lowering_emit(x->lowering, (Node){.op = &op_constant, .type = type, .constant = constant});
}

Value expand_constant(Expansion *x, Type type, int64_t value) {
  return given(x, type, constant_of(expand_arena(x), type, value));
}

Value expand_state(Expansion *x, Type type, unsigned state) {
  return given(x, type, constant_of_state(expand_arena(x), type, state));
}

Value expand_power(Expansion *x, Type type, unsigned bit, int64_t offset) {
  Constant *constant = constant_new(expand_arena(x), type, 1);
  int_set_power(type.width, bit, offset, constant->bits);
  return given(x, type, constant);
}

Value expand_bytes(Expansion *x, Type type, uint8_t byte) {
  Constant *constant = constant_new(expand_arena(x), type, 1);
  for (unsigned i = 0; i < constant->words; i++)
    constant->bits[i] = byte * UINT64_C(0x0101010101010101) & int_mask(type.width - 64 * i);
  return given(x, type, constant);
}

Value expand_int(Expansion *x, IntOp op, Value a, Value b) {
  return expand_node(x, PRIM_INT, op,
                     (Node){.type = expand_type(x, a),
                            .operand_count = op < INT_NEGATE ? 2 : 1,
                            .operands = {a, b}});
}

static Type truths_for(const Expansion *x, Value value) {
  return type_shaped_like(type_int(1), expand_type(x, value));
}

Value expand_compare(Expansion *x, unsigned predicate, Value a, Value b) {
  return expand_binary(x, PRIM_COMPARE, predicate, truths_for(x, a), a, b);
}

Value expand_overflows(Expansion *x, unsigned code, Value a, Value b) {
  return expand_binary(x, PRIM_OVERFLOWS, code, truths_for(x, a), a, b);
}

Value expand_resize(Expansion *x, Value value, bool is_signed, Type type) {
  return expand_node(x, PRIM_RESIZE, is_signed ? CAST_SIGNED : CAST_UNSIGNED,
                     (Node){.type = type_shaped_like(type, expand_type(x, value)),
                            .operand_count = 1,
                            .operands = {value}});
}

Value expand_select(Expansion *x, Value condition, Value a, Value b) {
  return expand_ternary(x, PRIM_SELECT, expand_type(x, a), condition, a, b);
}

Value expand_fault_if(Expansion *x, Value condition, Fault fault, Value value) {
  return expand_binary(x, PRIM_FAULT_IF, fault, expand_type(x, value), condition, value);
}

Value expand_part(Expansion *x, Value whole, size_t first, Type type) {
  return expand_binary(x, PRIM_EXTRACT, 0, type, whole,
                       expand_constant(x, type_int(64), (int64_t)first));
}

Value expand_set_part(Expansion *x, Value whole, size_t first, Value part) {
  return expand_ternary(x, PRIM_INSERT, expand_type(x, whole), whole, part,
                        expand_constant(x, type_int(64), (int64_t)first));
}

Value expand_permute(Expansion *x, Value value, const uint32_t *picks, Type type) {
  Type mask_type = type_shaped_like(type_int(32), type);
  Constant *mask = constant_new(expand_arena(x), mask_type, type_lanes(type, 1));
  for (size_t lane = 0; lane < mask->lanes; lane++)
    mask->bits[lane] = picks[lane];
  return expand_ternary(x, PRIM_SHUFFLE, type, value, value, given(x, mask_type, mask));
}

void expand_observe(Expansion *x, Value pointer, Type type) {
  static const Op load = {"result", .primitive = PRIM_LOAD};
  Lowering *lowering = x->lowering;
  ARENA_PUSH(expand_arena(x), lowering->observed, lowering->observed_count,
             (Node){&load, type, .alignment = 1, .operand_count = 1, .operands = {pointer}});
}

Value expand_extended(Expansion *x, IntOp op, unsigned result, Type type) {
  bool carries = op == INT_ADD || op == INT_SUB;
  if (carries && result)
    return expand_resize(x, expand_overflows(x, op, x->in[0], x->in[1]), false, type);
  return expand_binary(x, PRIM_INT, carries || result ? op : INT_MUL, type, x->in[0], x->in[1]);
}

Value expand_saturating(Expansion *x, unsigned code, Value a, Value b) {
  Type type = expand_type(x, a);
  Value wrapped = expand_int(x, code & ~OVERFLOW_SIGNED, a, b);
  Value overflows = expand_overflows(x, code, a, b);
  if (!(code & OVERFLOW_SIGNED))
    return expand_select(x, overflows, expand_constant(x, type, code == INT_ADD ? -1 : 0), wrapped);
  // The end of the range on the side of `a`.
  Value signs = expand_int(x, INT_SHIFT_RIGHT_SIGNED, a, expand_constant(x, type, type.width - 1));
  Value limit = expand_int(x, INT_XOR, signs, expand_power(x, type, type.width - 1U, -1));
  return expand_select(x, overflows, limit, wrapped);
}

Value expand_order(Expansion *x, bool is_signed, Value a, Value b, Type type) {
  unsigned sign = is_signed ? PREDICATE_SIGNED : 0;
  Value above = expand_resize(x, expand_compare(x, sign | RELATION_GREATER, a, b), false, type);
  Value below = expand_resize(x, expand_compare(x, sign | RELATION_LESS, a, b), false, type);
  return expand_int(x, INT_SUB, above, below);
}
