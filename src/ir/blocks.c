// Bringing a function with blocks into its plainest form.
#include "ir/edit.h"
#include "ir/graph.h"

static void end_with_return(Function *function) {
  const Node *last = function->nodes + function->count - 1;
  while (!node_is_op(last))
    last--;
  if (node_ends_block(last))
    return;
  Node node = {&op_return, type_void(), .operand_count = (uint8_t)function->result_count};
  for (size_t k = 0; k < node.operand_count; k++)
    node.operands[k] = function->results[k];
  function_add(function, &node);
}

static void drop_stale_entries(Node *phi, const Graph *graph, uint32_t block) {
  uint8_t kept = 0;
  for (size_t k = 0; k + 1 < phi->operand_count; k += 2) {
    Value label = phi->operands[k + 1];
    bool keep = graph_has_edge(graph, graph->block_of[label], block);
    for (size_t earlier = 1; earlier < kept; earlier += 2)
      keep &= phi->operands[earlier] != label;
    if (keep) {
      phi->operands[kept++] = phi->operands[k];
      phi->operands[kept++] = label;
    }
  }
  phi->operand_count = kept;
}

static bool is_reached(const Graph *graph, Value value) {
  return graph->blocks[graph->block_of[value]].rank != BLOCK_NONE;
}

// A construct goes when one of the blocks that it names does.
static bool stays(const Function *function, const Graph *graph, Value value) {
  const Node *node = &function->nodes[value];
  for (size_t k = 0; node->op == &op_construct && k < node->operand_count; k++)
    if (!is_reached(graph, node->operands[k]))
      return false;
  return node_is_op(node) && is_reached(graph, value);
}

static bool uses_later_value(const Function *function, Value value) {
  const Node *node = &function->nodes[value];
  for (size_t k = 0; k < node->operand_count && node->op != &op_phi; k++) {
    const Node *operand = function_operand(function, node, k);
    if (node->operands[k] > value && node_is_op(operand) && operand->op != &op_label)
      return true;
  }
  return false;
}

// The last return becomes Function.results, and a lone block loses its label.
static size_t trim_ends(Function *function, const Graph *graph, Value *order, size_t first,
                        size_t count) {
  Node last = function->nodes[order[count - 1]];
  for (size_t i = 0; i < function->result_count; i++) {
    Value *result = &function->results[i];
    if (last.op == &op_return && i < last.operand_count) {
      *result = last.operands[i];
    } else if (node_is_op(&function->nodes[*result])) {
      Type type = function_type(function, *result);
      *result = function_add_constant(function, type, constant_new(function->arena, type, 1));
      memmove(order + 1, order, count++ * sizeof *order);
      order[0] = *result;
      first++;
    }
  }
  if (last.op != &op_return)
    return count;
  count--;
  if (graph->reached == 1)
    memmove(order + first, order + first + 1, (--count - first) * sizeof *order);
  return count;
}

void blocks_tidy(Function *function) {
  if (!function_has_blocks(function))
    return;
  end_with_return(function);
  Arena *arena = function->arena;
  Graph graph = graph_of(arena, function);
  Value *order = ARENA_NEW(arena, Value, function->count + function->result_count);
  size_t count = 0;
  bool sorts = false;
  for (Value value = 0; value < function->count; value++) {
    Node *node = &function->nodes[value];
    if (!node_is_op(node))
      order[count++] = value;
    else if (node->op == &op_phi)
      drop_stale_entries(node, &graph, graph.block_of[value]);
    else
      sorts |= is_reached(&graph, value) && uses_later_value(function, value);
  }
  size_t given = count;
  for (size_t i = 0; i < (sorts ? graph.reached : graph.count); i++) {
    const GraphBlock *block = &graph.blocks[sorts ? graph.order[i] : i];
    for (Value value = block->label; value < block->end; value++)
      if (stays(function, &graph, value))
        order[count++] = value;
  }
  function_reorder(function, order, trim_ends(function, &graph, order, given, count));
}

static bool replace_trivial_phi(Function *function, Value value) {
  const Node *phi = &function->nodes[value];
  Value only = VALUE_NONE;
  for (size_t k = 0; k < phi->operand_count; k += 2) {
    if (phi->operands[k] == value || phi->operands[k] == only)
      continue;
    if (only != VALUE_NONE)
      return false;
    only = phi->operands[k];
  }
  if (only == VALUE_NONE)
    return false;
  edit_replace_uses(function, value, only);
  edit_remove(function, value, value + 1);
  return true;
}

static bool is_named_by_construct(const Function *function, const Graph *graph, uint32_t above,
                                  Value label) {
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    if (node->op == &op_construct &&
        (graph->block_of[value] == above || node->operands[0] == label ||
         node->operands[node->operand_count - 1] == label))
      return true;
  }
  return false;
}

static bool join_to_predecessor(Function *function, const Graph *graph, const GraphBlock *block) {
  if (block->predecessor_count != 1)
    return false;
  const GraphBlock *above = &graph->blocks[block->predecessors[0]];
  if (function->nodes[above->terminator].op != &op_jump ||
      is_named_by_construct(function, graph, block->predecessors[0], block->label))
    return false;
  Value *order = ARENA_NEW(function->arena, Value, function->count);
  size_t count = 0;
  for (Value value = 0; value < function->count; value++) {
    for (Value moved = block->label + 1; value == above->terminator && moved < block->end; moved++)
      if (node_is_op(&function->nodes[moved]))
        order[count++] = moved;
    bool inside = value >= block->label && value < block->end;
    if (value != above->terminator && !(inside && node_is_op(&function->nodes[value])))
      order[count++] = value;
  }
  edit_replace_uses(function, block->label, above->label);
  function_reorder(function, order, count);
  return true;
}

static bool simplify_once(Function *function) {
  for (Value value = 0; value < function->count; value++)
    if (function->nodes[value].op == &op_phi && replace_trivial_phi(function, value))
      return true;
  end_with_return(function);
  Graph graph = graph_of(function->arena, function);
  for (size_t i = 1; i < graph.count; i++)
    if (join_to_predecessor(function, &graph, &graph.blocks[i]))
      return true;
  return false;
}

void blocks_simplify(Function *function) {
  blocks_tidy(function);
  for (bool changed = true; changed && function_has_blocks(function);) {
    changed = simplify_once(function);
    blocks_tidy(function);
  }
}

void blocks_hoist(Function *function, Value first) {
  if (!function_has_blocks(function))
    return;
  Value *order = ARENA_NEW(function->arena, Value, function->count);
  Value entry = 0;
  while (function->nodes[entry].op != &op_label)
    entry++;
  Value moved = (Value)function->count - first;
  for (Value i = 0; i < function->count; i++)
    order[i] = i <= entry ? i : i <= entry + moved ? first + i - entry - 1 : i - moved;
  function_reorder(function, order, function->count);
}
