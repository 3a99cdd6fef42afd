// Bringing a function with blocks into its plainest form.
#include "ir/dialect.h"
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

static bool has_back_edge(const Graph *graph, const GraphBlock *block) {
  for (size_t i = 0; i < block->predecessor_count; i++)
    if (graph->blocks[block->predecessors[i]].rank >= block->rank)
      return true;
  return false;
}

// A construct goes when its header no longer divides, or no longer loops.
static bool stays(const Function *function, const Graph *graph, Value value) {
  const Node *node = &function->nodes[value];
  if (!node_is_op(node) || !is_reached(graph, value))
    return false;
  if (node->op != &op_construct)
    return true;
  const GraphBlock *header = &graph->blocks[graph->block_of[value]];
  const Op *exit = function->nodes[header->terminator].op;
  return node->operand_count == 2
             ? has_back_edge(graph, header) && is_reached(graph, node->operands[1])
             : exit == &op_branch || exit == &op_switch;
}

// A construct needs its merge block though no path reaches that. Each such block is emptied.
static size_t add_dead_ends(Function *function, const Graph *graph, Value *order, size_t count) {
  for (size_t i = 0, live = count; i < live; i++) {
    const Node *node = &function->nodes[order[i]];
    if (node->op != &op_construct || is_reached(graph, node->operands[0]))
      continue;
    order[count++] = node->operands[0];
    order[count++] = function_add(function, &(Node){&op_unreachable, type_void()});
  }
  return count;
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
      // Not every type has a zero.
      unsigned state = function->dialect->has_poison ? LANE_POISON : 0;
      *result =
          function_add_constant(function, type, constant_of_state(function->arena, type, state));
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
  Value *order = ARENA_NEW(arena, Value, 2 * function->count + function->result_count);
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
  count = add_dead_ends(function, &graph, order, count);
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

static bool is_named_by_construct(const Function *function, Value label) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (node->op == &op_construct &&
        (node->operands[0] == label || node->operands[node->operand_count - 1] == label))
      return true;
  return false;
}

static Value construct_of(const Function *function, const GraphBlock *block) {
  for (Value value = block->label; value < block->end; value++)
    if (function->nodes[value].op == &op_construct)
      return value;
  return VALUE_NONE;
}

// A loop's header takes in its test, and its construct moves down to that.
static bool join_to_predecessor(Function *function, const Graph *graph, const GraphBlock *block) {
  if (block->predecessor_count != 1)
    return false;
  const GraphBlock *above = &graph->blocks[block->predecessors[0]];
  Value construct = construct_of(function, above);
  const Op *exit = function->nodes[block->terminator].op;
  if (function->nodes[above->terminator].op != &op_jump ||
      is_named_by_construct(function, block->label) ||
      (construct != VALUE_NONE &&
       (construct_of(function, block) != VALUE_NONE || (exit != &op_jump && exit != &op_branch))))
    return false;
  Value *order = ARENA_NEW(function->arena, Value, function->count);
  size_t count = 0;
  for (Value value = 0; value < function->count; value++) {
    for (Value moved = block->label + 1; value == above->terminator && moved < block->end;
         moved++) {
      if (moved == block->terminator && construct != VALUE_NONE)
        order[count++] = construct;
      if (node_is_op(&function->nodes[moved]))
        order[count++] = moved;
    }
    bool inside = value >= block->label && value < block->end;
    if (value != above->terminator && value != construct &&
        !(inside && node_is_op(&function->nodes[value])))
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
