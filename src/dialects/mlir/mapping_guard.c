// The inputs on which a function and its lowering can be compared. The guard is the function
// itself, with a test beside each value that the lowering holds in another way:
//
//   an index of 32 bits     it fits, and no op reads it in a way that depends on the width
//   a mask's bound          it fits 32 bits, as the conversion to LLVM assumes by default
//   a float in a wider one  each op gives the same in that type
//   a float of a Shader     it is a normal number or +0, and no zero's sign is left open
#include "dialects/mlir/mapping.h"

enum { NARROW_BITS = 32 };

static const Op skip_if = {"guard", .primitive = PRIM_FAULT_IF, .code = FAULT_SKIP};
static const Op resize = {"guard", .primitive = PRIM_RESIZE, .code = CAST_SIGNED};
static const Op convert = {"guard", .primitive = PRIM_CONVERT};
static const Op differs = {"guard", .primitive = PRIM_COMPARE,
                           .code = RELATION_LESS | RELATION_GREATER};
static const Op reaches = {"guard", .primitive = PRIM_COMPARE,
                           .code = RELATION_GREATER | RELATION_EQUAL};
static const Op float_differs = {"guard", .primitive = PRIM_FLOAT_COMPARE,
                                 .code = RELATION_LESS | RELATION_GREATER};
static const Op is_odd = {"guard", .primitive = PRIM_CLASS,
                          .code = ~(1U << FLOAT_NEGATIVE_NORMAL | 1U << FLOAT_POSITIVE_NORMAL |
                                    1U << FLOAT_POSITIVE_ZERO)};
static const Op is_zero = {"guard", .primitive = PRIM_CLASS,
                           .code = 1U << FLOAT_NEGATIVE_ZERO | 1U << FLOAT_POSITIVE_ZERO};

typedef struct {
  Function *function;
  const Function *after;
  Lowered lowered;
  size_t tests;
} Guard;

static Type type_of(const Guard *guard, Value value) {
  return function_type(guard->function, value);
}

static Value cast(const Guard *guard, const Op *op, Type element, Value value) {
  return mapping_add(guard->function, op, type_shaped_like(element, type_of(guard, value)), value,
                     VALUE_NONE);
}

static void skip_where(Guard *guard, const Op *test, Value a, Value b) {
  Type truths = type_shaped_like(type_int(1), type_of(guard, a));
  Value condition = mapping_add(guard->function, test, truths, a, b);
  mapping_add(guard->function, &skip_if, truths, condition, condition);
  guard->tests++;
}

static void skip_from(Guard *guard, Value value, int64_t limit) {
  skip_where(guard, &reaches, value, mapping_number(guard->function, type_of(guard, value), limit));
}

static void skip_unless_fits(Guard *guard, Value index, unsigned bits) {
  skip_where(guard, &differs, index,
             cast(guard, &resize, type_index(), cast(guard, &resize, type_int(bits), index)));
}

static bool is_index(Type type) { return type.element == ELEMENT_INDEX; }

// Sign extension keeps order, signed and unsigned, but not these.
static bool reads_high_bits(const Node *node) {
  IntOp code = node->op->code;
  if (node->op->primitive == PRIM_RESIZE)
    return node->op->code == CAST_UNSIGNED;
  return (node->flags & FLAG_NUW) || (node->op->primitive == PRIM_INT &&
                                      (code == INT_SHIFT_RIGHT_UNSIGNED ||
                                       (int_op_divides(code) && !int_op_divides_signed(code))));
}

static bool counts_bits(const Node *node) {
  return (node->op->traits & OP_TWO_RESULTS && !(node->op->traits & OP_MOVES)) ||
         node->op->primitive == PRIM_BITCAST ||
         (node->op->primitive == PRIM_INT && node->op->code >= INT_COUNT_ONES) ||
         str_is(str_of(node->op->name), "index.sizeof");
}

// Before the node.
static void guard_index_operands(Guard *guard, const Node *node) {
  bool has_index = is_index(node->type);
  for (size_t k = 0; k < node->operand_count; k++) {
    Value operand = node->operands[k];
    if (!is_index(type_of(guard, operand)))
      continue;
    has_index = true;
    if (reads_high_bits(node))
      skip_from(guard, operand, INT64_C(1) << (NARROW_BITS - 1));
    if (k == 1 && node->op->primitive == PRIM_INT && int_op_shifts(node->op->code))
      skip_from(guard, operand, NARROW_BITS);
    // At 32 bits, the least integer modulo -1 overflows, and so does a `for` near the greatest.
    if (node->op == &op_for ||
        (k == 0 && node->op->primitive == PRIM_INT && node->op->code == INT_REM_SIGNED))
      skip_unless_fits(guard, operand, NARROW_BITS - 1);
  }
  if (has_index && counts_bits(node))
    guard->function->unevaluated = "its value depends on the width of index";
}

static bool has_element(const Function *function, Type element) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (type_same_element(node->type, element) ||
        (node->symbol && node->symbol->body && has_element(node->symbol->body, element)))
      return true;
  return false;
}

static bool is_widened(const Guard *guard, Type type) {
  return type_is_float(type) && type.width < NARROW_BITS && !guard->after->dialect->has_poison &&
         !has_element(guard->after, type);
}

static void guard_widened(Guard *guard, Value value) {
  Node wide = guard->function->nodes[value];
  Type single = type_float(FORMAT_F32);
  if (!node_is_op(&wide) || op_is_structural(wide.op) || wide.op->primitive == PRIM_BITCAST ||
      (wide.op->traits & OP_MOVES))
    return;
  wide.type = type_shaped_like(single, wide.type);
  for (size_t k = 0; k < wide.operand_count; k++)
    if (is_widened(guard, type_of(guard, wide.operands[k])))
      wide.operands[k] = cast(guard, &convert, single, wide.operands[k]);
  Value computed = function_add(guard->function, &wide);
  skip_where(guard, &float_differs, computed, cast(guard, &convert, single, value));
}

static bool leaves_zero_open(const Node *node) {
  return node->op->primitive == PRIM_EXTREME || node->op->expand ||
         (node->op->primitive == PRIM_FLOAT && node->op->code == FLOAT_REM);
}

// After the node.
static void guard_value(Guard *guard, Value value) {
  Node node = guard->function->nodes[value];
  if (guard->lowered.narrow_index && is_index(node.type))
    skip_unless_fits(guard, value, NARROW_BITS);
  if (is_widened(guard, node.type))
    guard_widened(guard, value);
  if (!guard->lowered.shader || !type_is_float(node.type))
    return;
  skip_where(guard, &is_odd, value, VALUE_NONE);
  if (leaves_zero_open(&node) && !(node.op->traits & OP_MOVES))
    skip_where(guard, &is_zero, value, VALUE_NONE);
}

static void guard_callee(Arena *arena, Guard *guard, Node call) {
  static const Op check = {"guard", .primitive = PRIM_CALL, .traits = OP_EFFECT};
  const Function *inner = mapping_guard(arena, call.symbol->body, guard->after, guard->lowered);
  if (!inner)
    return;
  Symbol *symbol = arena_copy(arena, call.symbol, sizeof *symbol);
  symbol_define(symbol, inner);
  call.op = &check;
  call.type = type_void();
  call.symbol = symbol;
  call.result = 0;
  function_add(guard->function, &call);
  guard->tests++;
  if (inner->unevaluated)
    guard->function->unevaluated = inner->unevaluated;
}

// Whether the next op is a phi, a merge or a carried value, before which no test may stand.
static bool is_in_group(const Function *function, Value value) {
  do
    value++;
  while (value < function->count && !node_is_op(&function->nodes[value]));
  const Op *op = value < function->count ? function->nodes[value].op : NULL;
  return op == &op_phi || op == &op_merge || op == &op_carried;
}

// Those of phis and terminators may stand later.
static void renumber_flow(Function *guard, const Function *before, const Value *places) {
  for (Value value = 0; value < before->count; value++) {
    const Node *old = &before->nodes[value];
    Node *node = &guard->nodes[places[value]];
    node->operand_count = old->op == &op_return ? 0 : old->operand_count;
    for (size_t k = 0; node_is_flow(old) && k < node->operand_count; k++)
      node->operands[k] = places[old->operands[k]];
  }
}

// The label follows `count` nodes from `first` on.
static void move_label_before(Function *function, Value first, Value count) {
  Value *order = ARENA_NEW(function->arena, Value, function->count);
  for (Value i = 0; i < function->count; i++)
    order[i] = i == first ? first + count : i - (i > first && i <= first + count);
  function_reorder(function, order, function->count);
}

// Arguments and constants come first, and are tested at the start of the first block.
const Function *mapping_guard(Arena *arena, const Function *before, const Function *after,
                              Lowered lowered) {
  Guard guard = {function_new(arena, before->dialect, before->name), after, lowered};
  Function *function = guard.function;
  Value *places = ARENA_NEW(arena, Value, before->count);
  for (Value value = 0; value < before->count; value++)
    if (!node_is_op(&before->nodes[value]))
      places[value] = function_add(function, &before->nodes[value]);
  Value leaves = (Value)function->count;
  for (Value value = 0; value < leaves; value++)
    guard_value(&guard, value);
  Value tests = (Value)function->count - leaves;
  for (Value value = 0, untested = 0; value < before->count; value++) {
    Node node = before->nodes[value];
    if (!node_is_op(&node))
      continue;
    for (size_t k = 0; k < node.operand_count; k++)
      node.operands[k] = places[node.operands[k]];
    if (lowered.narrow_index && (!node_is_flow(&node) || node.op == &op_for))
      guard_index_operands(&guard, &node);
    for (size_t k = 0;
         k < node.operand_count && str_is(str_of(node.op->name), "vector.create_mask"); k++)
      skip_unless_fits(&guard, node.operands[k], NARROW_BITS);
    if (node.symbol)
      guard_callee(arena, &guard, node);
    places[value] = function_add(function, &node);
    for (; untested <= value && !is_in_group(before, value); untested++)
      if (node_is_op(&before->nodes[untested]))
        guard_value(&guard, places[untested]);
  }
  renumber_flow(function, before, places);
  if (function_has_blocks(before))
    move_label_before(function, leaves, tests);
  return guard.tests > 0 || function->unevaluated ? function : NULL;
}
