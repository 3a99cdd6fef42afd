// Structured control flow: what is visible where, and the blocks that it stands for.
#include "ir/dialect.h"
#include "ir/flow.h"

static bool divides(const Node *node) {
  return node->op == &op_else || node->op == &op_case || node->op == &op_while ||
         node->op == &op_end;
}

void structure_pass(const Function *function, Value value, bool *visible) {
  const Node *node = &function->nodes[value];
  visible[value] = true;
  if (!divides(node) || node->op == &op_while)
    return;
  for (Value hidden = node->operands[0]; hidden < value; hidden++)
    visible[hidden] = !node_is_op(&function->nodes[hidden]);
}

void structure_scope(const Function *function, Value place, bool *visible) {
  for (Value value = 0; value < place; value++)
    structure_pass(function, value, visible);
}

Value structure_next(const Function *function, Value value) {
  for (Value later = value + 1; later < function->count; later++)
    if (divides(&function->nodes[later]) && function->nodes[later].operands[0] == value)
      return later;
  return VALUE_NONE;
}

// What `for` is made of.
static const FaultRules skipping = {.on_flag = FAULT_SKIP};
static const Op for_test = {"for", .primitive = PRIM_COMPARE, .traits = OP_INT_PREDICATE};
static const Op for_step = {"for", .primitive = PRIM_INT, .rules = &skipping, .code = INT_ADD};
static const Op for_guard = {"for", .primitive = PRIM_FAULT_IF, .code = FAULT_SKIP};
static const Op for_demand = {"for", .primitive = PRIM_FAULT_IF, .code = FAULT_UB};

// Nodes are emitted with references for operands, since a label or a phi's operand may come later.
// A reference is a value of the input, or a number above those.
typedef struct {
  const Function *in;
  Function *out;
  Value *places; // of each reference, in `out`
  size_t references;
  Value block; // the last label
  bool ended;  // by a terminator. An op that still follows is left for the verifier to refuse
  // For an input's label, the block that its terminator ends. For a divider, the block from which
  // the arm before it leaves, or VALUE_NONE.
  Value *leaves;
  Value *starts; // for a divider, the label after it; for a loop's opener, its head
} Flattener;

static Value fresh(Flattener *f) {
  ARENA_PUSH(f->out->arena, f->places, f->references, VALUE_NONE);
  return (Value)f->references - 1;
}

static Value emit(Flattener *f, Value reference, Node node) {
  f->places[reference] = function_add(f->out, &node);
  if (node.op == &op_label)
    f->block = reference;
  f->ended = node_ends_block(&node);
  return reference;
}

static void emit_flow(Flattener *f, const Op *op, uint8_t count, Value a, Value b, Value c) {
  emit(f, fresh(f), (Node){op, type_void(), .operand_count = count, .operands = {a, b, c}});
}

static void jump(Flattener *f, Value label) { emit_flow(f, &op_jump, 1, label, 0, 0); }
static void begin(Flattener *f, Value label) { emit(f, label, (Node){&op_label, type_void()}); }

static void name_construct(Flattener *f, const Node *opener, Value merge, Value latch) {
  if (!f->in->dialect->names_constructs)
    return;
  emit_flow(f, &op_construct, latch == VALUE_NONE ? 1 : 2, merge, latch, 0);
  f->out->nodes[f->out->count - 1].flags = opener->flags;
}

static void add_entry(Node *phi, Value value, Value label) {
  phi->operands[phi->operand_count++] = value;
  phi->operands[phi->operand_count++] = label;
}

Value structure_end(const Function *function, Value value) {
  while (function->nodes[value].op != &op_end)
    value = structure_next(function, value);
  return value;
}

// Whether the part that a divider begins holds no op that would be emitted.
static bool is_empty(const Function *function, Value divider) {
  const Node *node = &function->nodes[divider + 1];
  while (!node_is_op(node) || node->op == &op_next)
    node++;
  return node->op == &op_end;
}

static void open_choice(Flattener *f, Value value) {
  const Node *node = &f->in->nodes[value];
  Value end = structure_end(f->in, value);
  Value first = fresh(f);
  Node terminator = {node->op == &op_if ? &op_branch : &op_switch, type_void(), .operand_count = 2,
                     .operands = {node->operands[0], first}};
  f->starts[end] = fresh(f);
  for (Value at = structure_next(f->in, value); at != end; at = structure_next(f->in, at)) {
    bool skipped = node->op == &op_if && is_empty(f->in, at);
    f->starts[at] = skipped ? f->starts[end] : fresh(f);
    f->leaves[end] = f->block;
    if (node->op == &op_cases)
      terminator.operands[terminator.operand_count++] = f->in->nodes[at].operands[1];
    terminator.operands[terminator.operand_count++] = f->starts[at];
  }
  name_construct(f, node, f->starts[end], VALUE_NONE);
  emit(f, fresh(f), terminator);
  begin(f, first);
}

static void close_arm(Flattener *f, Value value) {
  Value merge = f->starts[structure_end(f->in, value)];
  bool is_end = f->in->nodes[value].op == &op_end;
  if (!is_end || f->starts[f->in->nodes[value].operands[0]] != merge)
    f->leaves[value] = f->ended ? VALUE_NONE : f->block;
  if (!f->ended)
    jump(f, merge);
  if (is_end || f->starts[value] != merge)
    begin(f, f->starts[value]);
}

static void emit_merge(Flattener *f, Value value) {
  const Node *node = &f->in->nodes[value];
  Node phi = {&op_phi, node->type, .flags = node->flags};
  Value closers[NODE_MAX_OPERANDS] = {0};
  Value closer = node->operands[0];
  for (size_t k = node->operand_count; --k > 0; closer = f->in->nodes[closer].operands[0])
    closers[k] = closer;
  for (size_t k = 1; k < node->operand_count; k++)
    if (f->leaves[closers[k]] != VALUE_NONE)
      add_entry(&phi, node->operands[k], f->leaves[closers[k]]);
  emit(f, value, phi);
}

static Value emit_pair(Flattener *f, Node node, Value a, Value b) {
  node.operand_count = 2;
  node.operands[0] = a;
  node.operands[1] = b;
  return emit(f, fresh(f), node);
}

static void demand_step(Flattener *f, const Node *loop, const Op *fault) {
  Node test = {&for_test, f->in->dialect->boolean,
               .predicate = PREDICATE_SIGNED | RELATION_LESS | RELATION_EQUAL};
  Value zero = emit(f, fresh(f),
                    (Node){&op_constant, loop->type, constant_of(f->out->arena, loop->type, 0)});
  Value stuck = emit_pair(f, test, loop->operands[2], zero);
  // By a branch, so that a poison step is what a poison condition is.
  Value bad = fresh(f);
  Value good = fresh(f);
  emit_flow(f, &op_branch, 3, stuck, bad, good);
  begin(f, bad);
  emit_pair(f, (Node){fault, loop->type}, stuck, zero);
  jump(f, good);
  begin(f, good);
}

// A pass may take each step to be positive wherever it can see it.
static void demand_inner_steps(Flattener *f) {
  size_t depth = 0;
  for (const Node *node = f->in->nodes; node < f->in->nodes + f->in->count; node++) {
    if (node->op == &op_for && depth > 0 && !node_is_op(function_operand(f->in, node, 2)))
      demand_step(f, node, &for_guard);
    depth += node_opens_region(node);
    depth -= node->op == &op_end;
  }
}

static void test_counter(Flattener *f, Value value, Value exit) {
  const Node *node = &f->in->nodes[value];
  bool is_signed = !(node->flags & FLAG_NUW);
  Node test = {&for_test, f->in->dialect->boolean,
               .predicate = RELATION_LESS | (is_signed ? PREDICATE_SIGNED : 0)};
  Value goes_on = emit_pair(f, test, value, node->operands[1]);
  Value body = fresh(f);
  emit_flow(f, &op_branch, 3, goes_on, body, exit);
  begin(f, body);
}

static void open_loop(Flattener *f, Value value) {
  const Node *node = &f->in->nodes[value];
  Value end = structure_end(f->in, value);
  if (node->op == &op_for)
    demand_step(f, node, node->flags & FLAG_NUW ? &for_guard : &for_demand);
  Value entry = f->block;
  f->starts[value] = fresh(f);
  f->starts[end] = fresh(f);
  f->leaves[value] = fresh(f); // the latch, where it is a block of its own
  jump(f, f->starts[value]);
  begin(f, f->starts[value]);
  for (Value at = node->op == &op_for ? value : value + 1; at < end; at++) {
    const Node *carried = &f->in->nodes[at];
    if (at != value && (carried->op != &op_carried || carried->operands[0] != value))
      continue;
    Node phi = {&op_phi, carried->type, .flags = at == value ? 0 : carried->flags};
    add_entry(&phi, carried->operands[at != value], entry);
    emit(f, at, phi);
  }
  if (f->in->dialect->names_constructs) {
    Value test = fresh(f);
    name_construct(f, node, f->starts[end], f->leaves[value]);
    jump(f, test);
    begin(f, test);
  }
  if (node->op == &op_for)
    test_counter(f, value, f->starts[end]);
}

static void enter_latch(Flattener *f, Value opener) {
  if (!f->in->dialect->names_constructs)
    return;
  jump(f, f->leaves[opener]);
  begin(f, f->leaves[opener]);
}

// A loop with no body tests at its bottom, which is its latch.
static void test_loop(Flattener *f, Value value) {
  const Node *node = &f->in->nodes[value];
  Value end = structure_next(f->in, value);
  bool bottom = is_empty(f->in, value);
  if (bottom)
    enter_latch(f, node->operands[0]);
  Value body = bottom ? f->starts[node->operands[0]] : fresh(f);
  f->leaves[end] = f->block;
  emit_flow(f, &op_branch, 3, node->operands[1], body, f->starts[end]);
  if (!bottom)
    begin(f, body);
}

static void close_loop(Flattener *f, Value end, Value opener) {
  const Node *node = &f->in->nodes[opener];
  if (!f->ended)
    enter_latch(f, opener);
  if (node->op == &op_for) {
    Node step = {&for_step, node->type, .flags = node->flags & FLAG_NUW ? FLAG_NUW : FLAG_NSW};
    Value next = emit_pair(f, step, opener, node->operands[2]);
    add_entry(&f->out->nodes[f->places[opener]], next, f->block);
  }
  if (!f->ended) {
    f->leaves[end] = f->block;
    jump(f, f->starts[opener]);
  }
  for (const Node *next = node; next < f->in->nodes + end; next++)
    if (next->op == &op_next && function_operand(f->in, next, 0)->operands[0] == opener)
      add_entry(&f->out->nodes[f->places[next->operands[0]]], next->operands[1], f->leaves[end]);
  begin(f, f->starts[end]);
}

static void flatten(Flattener *f, Value value) {
  const Node *node = &f->in->nodes[value];
  const Op *op = node->op;
  const Node *last = op == &op_end ? function_operand(f->in, node, 0) : node;
  if (op == &op_if || op == &op_cases)
    open_choice(f, value);
  else if (op == &op_loop || op == &op_for)
    open_loop(f, value);
  else if (op == &op_while)
    test_loop(f, value);
  else if (last->op == &op_while || last->op == &op_for)
    close_loop(f, value, last->op == &op_for ? node->operands[0] : last->operands[0]);
  else if (divides(node))
    close_arm(f, value);
  else if (op == &op_merge)
    emit_merge(f, value);
  else if (op == &op_final)
    f->places[value] = f->places[node->operands[1]];
  else if (op != &op_carried && op != &op_next)
    emit(f, value, *node);
}

static void resolve(Flattener *f) {
  for (Node *node = f->out->nodes; node < f->out->nodes + f->out->count; node++) {
    for (size_t k = 0; k < node->operand_count; k++)
      node->operands[k] = f->places[node->operands[k]];
  }
  for (size_t i = 0; i < f->out->result_count; i++)
    f->out->results[i] = f->places[f->out->results[i]];
}

const Function *structure_to_blocks(Arena *arena, const Function *function, Value *places) {
  if (!function_has_structure(function))
    return function;
  Function empty = *function;
  empty.count = 0;
  Flattener f = {function, function_clone(arena, &empty),
                 .leaves = ARENA_NEW(arena, Value, function->count),
                 .starts = ARENA_NEW(arena, Value, function->count)};
  NodeBuffer buffer;
  function_borrow(f.out, &buffer);
  while (f.references < function->count)
    fresh(&f);
  for (Value value = 0; value < function->count; value++)
    if (!node_is_op(&function->nodes[value]))
      emit(&f, value, function->nodes[value]);
  if (!function_has_blocks(function)) {
    begin(&f, fresh(&f));
    demand_inner_steps(&f);
  }
  Value label = VALUE_NONE;
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    label = node->op == &op_label ? value : label;
    if (node_ends_block(node) && label != VALUE_NONE)
      f.leaves[label] = f.block;
    if (node_is_op(node))
      flatten(&f, value);
  }
  // A phi of the input names a block that may have been split.
  for (Value value = 0; value < function->count; value++) {
    const Node *phi = &function->nodes[value];
    for (size_t k = 1; phi->op == &op_phi && k < phi->operand_count; k += 2)
      f.out->nodes[f.places[value]].operands[k] = f.leaves[phi->operands[k]];
  }
  resolve(&f);
  function_give_back(f.out, &buffer);
  if (places)
    memcpy(places, f.places, function->count * sizeof *places);
  return f.out;
}
