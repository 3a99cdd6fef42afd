// The reducer's moves on blocks. A loop goes when a branch loses the edge that leads round it.
#include "ir/graph.h"
#include "triage/reduce.h"

static void keep(Copies *copies, Function *function) {
  blocks_simplify(function);
  copies_add(copies, function);
}

static void replace_terminator(Copies *copies, Value value, Node terminator) {
  Function *function = function_clone(copies->arena, copies->function);
  function->nodes[value] = terminator;
  keep(copies, function);
}

// With the block's last value of each result's type.
static void return_here(Copies *copies, Value terminator) {
  const Function *function = copies->function;
  Node node = {&op_return, type_void(), .operand_count = (uint8_t)function->result_count};
  for (size_t i = 0; i < function->result_count; i++) {
    Type type = function_type(function, function->results[i]);
    Value value = terminator;
    while (function->nodes[value].op != &op_label &&
           !type_equal(function_type(function, value), type))
      value--;
    node.operands[i] = function->nodes[value].op == &op_label ? function->results[i] : value;
  }
  replace_terminator(copies, terminator, node);
}

static void drop_edges(Copies *copies, Value value) {
  const Node *node = &copies->function->nodes[value];
  for (size_t k = 1; k < node->operand_count; k++) {
    if (function_operand(copies->function, node, k)->op != &op_label)
      continue;
    replace_terminator(
        copies, value,
        (Node){&op_jump, type_void(), .operand_count = 1, .operands = {node->operands[k]}});
    if (node->op != &op_switch || k == 1 || node->operand_count == 4)
      continue;
    Node fewer = *node;
    fewer.operand_count -= 2;
    memmove(&fewer.operands[k - 1], &node->operands[k + 1],
            (fewer.operand_count - (k - 1)) * sizeof(Value));
    replace_terminator(copies, value, fewer);
  }
}

// What follows the loop gets the value that a phi would have on the second trip.
static void hand_on(Function *function, const Node *phi, Value value, const GraphBlock *latch) {
  Value next = value;
  for (size_t k = 1; k < phi->operand_count; k += 2)
    next = phi->operands[k] == latch->label ? phi->operands[k - 1] : next;
  for (Node *user = function->nodes + latch->end; user < function->nodes + function->count; user++)
    for (size_t k = 0; k < user->operand_count; k++)
      user->operands[k] = user->operands[k] == value ? next : user->operands[k];
  for (size_t i = 0; i < function->result_count; i++)
    function->results[i] = function->results[i] == value ? next : function->results[i];
}

// A loop that tests at its top runs once if its last block goes where its first would leave.
static void leave_after_one_trip(Copies *copies, const Graph *graph, const GraphBlock *latch) {
  const Function *function = copies->function;
  const GraphBlock *head =
      &graph->blocks[graph->block_of[function->nodes[latch->terminator].operands[0]]];
  if (head->rank > latch->rank || head->terminator == VALUE_NONE ||
      function->nodes[head->terminator].op != &op_branch)
    return;
  for (size_t k = 1; k < 3; k++) {
    Function *once = function_clone(copies->arena, function);
    const Value *targets = function->nodes[head->terminator].operands;
    once->nodes[latch->terminator].operands[0] = targets[k];
    once->nodes[head->terminator] =
        (Node){&op_jump, type_void(), .operand_count = 1, .operands = {targets[3 - k]}};
    for (Value phi = head->label + 1; phi < head->end; phi++)
      if (function->nodes[phi].op == &op_phi)
        hand_on(once, &function->nodes[phi], phi, latch);
    keep(copies, once);
  }
}

size_t reduce_flow(Arena *arena, const Function *function, Function ***functions) {
  Copies copies = {arena, function};
  if (!function_has_blocks(function))
    return 0;
  keep(&copies, function_clone(arena, function));
  Graph graph = graph_of(arena, function);
  for (const GraphBlock *block = graph.blocks;
       block < graph.blocks + graph.count && copies.count < MAX_MOVES; block++) {
    if (block->terminator == VALUE_NONE)
      continue;
    return_here(&copies, block->terminator);
    if (function->nodes[block->terminator].op == &op_jump)
      leave_after_one_trip(&copies, &graph, block);
    else
      drop_edges(&copies, block->terminator);
  }
  *functions = copies.items;
  return copies.count;
}
