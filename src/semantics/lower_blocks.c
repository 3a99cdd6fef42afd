// Lowering blocks and calls.
#include "ir/graph.h"
#include "semantics/lowering.h"

static const Op slot = {"slot", .primitive = PRIM_SLOT};
static const Op set = {"set", .primitive = PRIM_SET};
static const Op get = {"get", .primitive = PRIM_GET};
static const Op halt = {"halt", .primitive = PRIM_HALT, .traits = OP_TERMINATOR};
static const Op skipping[] = {{"branch", .primitive = PRIM_BRANCH, .code = FAULT_SKIP,
                               .traits = OP_FLOW | OP_EFFECT | OP_TERMINATOR},
                              {"switch", .primitive = PRIM_SWITCH, .code = FAULT_SKIP,
                               .traits = OP_FLOW | OP_EFFECT | OP_TERMINATOR}};

// A jump to the label that is added next.
static void fall_through(Lowering *lowering) {
  lowering->program->has_blocks = true;
  lowering_add(lowering, &op_jump, type_void(), 1, &(Value){(Value)lowering->code->count + 1});
}

static Value begin_block(Lowering *lowering) {
  return lowering_add(lowering, &op_label, type_void(), 0, NULL);
}

typedef struct {
  Lowering *lowering;
  const Function *function;
  Graph graph;
  Value *slots;  // for each phi, and then for each result
  Value *leaves; // for each block, its terminator in the code
} Walk;

static void write_slot(const Walk *walk, size_t index, Value value) {
  Value operands[] = {walk->lowering->scope->places[value], walk->slots[index]};
  lowering_add(walk->lowering, &set, type_void(), 2, operands);
}

static Value read_slot(const Walk *walk, size_t index, Type type) {
  return lowering_add(walk->lowering, &get, type, 1, &walk->slots[index]);
}

// A phi's fast-math flags act as those of a select do.
static Value lower_phi(const Walk *walk, Value value) {
  static const Op select = {"phi", .primitive = PRIM_SELECT};
  Lowering *lowering = walk->lowering;
  const Node *phi = &walk->function->nodes[value];
  lowering->origin = lowering->scope->call ? lowering->origin : value;
  Value read = read_slot(walk, value, phi->type);
  if (!(phi->flags & FLAGS_FAST) || !type_is_float(phi->type))
    return read;
  const Constant *one = constant_of(lowering->code->arena, type_int(1), 1);
  Value yes = lowering_emit(lowering, (Node){&op_constant, type_int(1), one});
  return lowering_emit(lowering, (Node){&select, phi->type, .flags = phi->flags, .operand_count = 3,
                                        .operands = {yes, read, read}});
}

// A slot is read only on entry to its block, so it may be written whichever way the branch goes.
static void feed_phis(const Walk *walk, Value from, Value to) {
  const GraphBlock *block = &walk->graph.blocks[walk->graph.block_of[to]];
  for (Value value = to; value < block->end; value++) {
    const Node *phi = &walk->function->nodes[value];
    for (size_t k = 1; phi->op == &op_phi && k < phi->operand_count; k += 2)
      if (phi->operands[k] == from)
        write_slot(walk, value, phi->operands[k - 1]);
  }
}

// Its labels are filled in later.
static Value lower_terminator(const Walk *walk, const GraphBlock *block) {
  const Function *function = walk->function;
  const Node *node = block->terminator == VALUE_NONE ? NULL : &function->nodes[block->terminator];
  if (!node || node->op == &op_return) {
    for (size_t i = 0; i < function->result_count; i++)
      write_slot(walk, function->count + i, node ? node->operands[i] : function->results[i]);
    return lowering_add(walk->lowering, &op_jump, type_void(), 1, &(Value){0});
  }
  for (size_t k = 0; k < node->operand_count; k++)
    if (function_operand(function, node, k)->op == &op_label)
      feed_phis(walk, block->label, node->operands[k]);
  Value value = lowering_node(walk->lowering, block->terminator);
  if (function->dialect->skips_poison_branch && (node->op == &op_branch || node->op == &op_switch))
    walk->lowering->code->nodes[value].op = &skipping[node->op == &op_switch];
  return value;
}

static void lower_block(const Walk *walk, uint32_t index) {
  const GraphBlock *block = &walk->graph.blocks[index];
  Value *places = walk->lowering->scope->places;
  places[block->label] = begin_block(walk->lowering);
  for (Value value = block->label + 1; value < block->end; value++) {
    const Node *node = &walk->function->nodes[value];
    if (node->op == &op_phi)
      places[value] = lower_phi(walk, value);
    else if (node_is_op(node) && !node_is_flow(node))
      places[value] = lowering_node(walk->lowering, value);
  }
  walk->leaves[index] = lower_terminator(walk, block);
}

static void fill_in_labels(const Walk *walk, uint32_t index, Value exit) {
  Value terminator = walk->graph.blocks[index].terminator;
  const Node *old =
      terminator == VALUE_NONE ? &(Node){&op_return} : &walk->function->nodes[terminator];
  Node *node = &walk->lowering->code->nodes[walk->leaves[index]];
  if (terminator != VALUE_NONE)
    walk->lowering->scope->places[terminator] = walk->leaves[index];
  for (size_t k = 0; k < node->operand_count; k++)
    if (old->op == &op_return)
      node->operands[k] = exit;
    else if (function_operand(walk->function, old, k)->op == &op_label)
      node->operands[k] = walk->lowering->scope->places[old->operands[k]];
}

void lowering_blocks(Lowering *lowering, Value *results) {
  Arena *arena = lowering->code->arena;
  const Function *function = lowering->scope->function;
  Walk walk = {lowering, function, graph_of(arena, function),
               ARENA_NEW(arena, Value, function->count + function->result_count),
               ARENA_NEW(arena, Value, function->count)};
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    if (node->op == &op_constant)
      lowering->scope->places[value] = lowering_node(lowering, value);
    else if (node->op == &op_phi)
      walk.slots[value] = lowering_add(lowering, &slot, node->type, 0, NULL);
  }
  for (size_t i = 0; i < function->result_count; i++)
    walk.slots[function->count + i] =
        lowering_add(lowering, &slot, function_type(function, function->results[i]), 0, NULL);
  fall_through(lowering);
  for (size_t rank = 0; rank < walk.graph.reached; rank++)
    lower_block(&walk, walk.graph.order[rank]);
  Value exit = begin_block(lowering);
  for (size_t rank = 0; rank < walk.graph.reached; rank++)
    fill_in_labels(&walk, walk.graph.order[rank], exit);
  for (size_t i = 0; i < function->result_count; i++)
    results[i] =
        read_slot(&walk, function->count + i, function_type(function, function->results[i]));
}

static Value inline_call(Lowering *lowering, const Node *call) {
  const Function *body = structure_to_blocks(lowering->code->arena, call->symbol->body, NULL);
  Value *results = ARENA_NEW(lowering->code->arena, Value, body->result_count + 1);
  lowering_body(lowering, &(Scope){body, call}, results);
  return results[call->result];
}

Value lowering_call(Lowering *lowering, Node call) {
  if (call.symbol->body)
    return inline_call(lowering, &call);
  Value *leaves = NULL;
  size_t count = 0;
  for (size_t k = 0; k < call.operand_count; k++)
    lowering_leaves(lowering, call.operands[k], &leaves, &count);
  // What does not fit is left out of the event. The replies stay last.
  call.operand_count = (uint8_t)MIN(count, (size_t)NODE_MAX_OPERANDS);
  for (size_t k = 0; k < call.operand_count; k++)
    call.operands[k] = leaves[count - call.operand_count + k];
  Value value = lowering_emit(lowering, call);
  if (call.symbol->never_returns) {
    fall_through(lowering);
    begin_block(lowering);
    lowering_add(lowering, &halt, type_void(), 0, NULL);
    begin_block(lowering);
  }
  return value;
}
