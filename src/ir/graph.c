#include "ir/graph.h"

bool graph_has_edge(const Graph *graph, uint32_t from, uint32_t to) {
  const GraphBlock *block = &graph->blocks[to];
  for (size_t i = 0; i < block->predecessor_count; i++)
    if (block->predecessors[i] == from)
      return true;
  return false;
}

static void find_blocks(Arena *arena, const Function *function, Graph *graph) {
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    if (node->op == &op_label)
      ARENA_PUSH(arena, graph->blocks, graph->count,
                 (GraphBlock){.label = value, .terminator = VALUE_NONE, .rank = BLOCK_NONE});
    graph->block_of[value] = (uint32_t)graph->count - 1;
    if (graph->count == 0)
      continue;
    GraphBlock *block = &graph->blocks[graph->count - 1];
    block->end = value + 1;
    if (node_is_op(node))
      block->terminator = node_ends_block(node) ? value : VALUE_NONE;
  }
}

// A depth-first search that takes the last successor first, so that the first is ranked first.
static void rank_blocks(Arena *arena, const Function *function, Graph *graph) {
  uint32_t *stack = ARENA_NEW(arena, uint32_t, graph->count);
  uint8_t *taken = ARENA_NEW(arena, uint8_t, graph->count);
  uint32_t *order = ARENA_NEW(arena, uint32_t, graph->count);
  size_t first = graph->count;
  graph->blocks[0].rank = 0;
  for (size_t depth = 1; depth > 0;) {
    uint32_t from = stack[depth - 1];
    Value terminator = graph->blocks[from].terminator;
    const Node *node = terminator == VALUE_NONE ? NULL : &function->nodes[terminator];
    if (!node || taken[from] == node->operand_count) {
      order[--first] = stack[--depth];
      continue;
    }
    Value label = node->operands[node->operand_count - ++taken[from]];
    if (function->nodes[label].op != &op_label)
      continue;
    uint32_t to = graph->block_of[label];
    GraphBlock *block = &graph->blocks[to];
    if (!graph_has_edge(graph, from, to))
      ARENA_PUSH(arena, block->predecessors, block->predecessor_count, from);
    if (block->rank == BLOCK_NONE) {
      block->rank = 0;
      stack[depth++] = to;
    }
  }
  graph->order = order + first;
  graph->reached = graph->count - first;
  for (uint32_t rank = 0; rank < graph->reached; rank++) {
    graph->blocks[graph->order[rank]].rank = rank;
    graph->blocks[graph->order[rank]].dominator = rank ? BLOCK_NONE : 0;
  }
}

static uint32_t common_dominator(const Graph *graph, uint32_t a, uint32_t b) {
  while (a != b) {
    if (graph->blocks[a].rank > graph->blocks[b].rank)
      a = graph->blocks[a].dominator;
    else
      b = graph->blocks[b].dominator;
  }
  return a;
}

// The iteration of Cooper, Harvey and Kennedy.
static void find_dominators(Graph *graph) {
  for (bool changed = true; changed;) {
    changed = false;
    for (size_t rank = 1; rank < graph->reached; rank++) {
      GraphBlock *block = &graph->blocks[graph->order[rank]];
      uint32_t found = BLOCK_NONE;
      for (size_t i = 0; i < block->predecessor_count; i++) {
        uint32_t from = block->predecessors[i];
        if (graph->blocks[from].dominator != BLOCK_NONE)
          found = found == BLOCK_NONE ? from : common_dominator(graph, found, from);
      }
      changed |= found != block->dominator;
      block->dominator = found;
    }
  }
}

Graph graph_of(Arena *arena, const Function *function) {
  Graph graph = {.block_of = ARENA_NEW(arena, uint32_t, function->count)};
  find_blocks(arena, function, &graph);
  if (graph.count > 0) {
    rank_blocks(arena, function, &graph);
    find_dominators(&graph);
  }
  return graph;
}

bool graph_dominates(const Graph *graph, uint32_t above, uint32_t below) {
  return common_dominator(graph, above, below) == above;
}

// The rank of the last block of the innermost loop around the value; BLOCK_NONE if there is none.
static uint32_t loop_end(const Graph *graph, const Function *function, Value value) {
  const Node *node = &function->nodes[value];
  uint32_t end = BLOCK_NONE;
  if (graph->count == 0 || !node_is_op(node) || node_is_flow(node))
    return end;
  uint32_t rank = graph->blocks[graph->block_of[value]].rank;
  for (const GraphBlock *head = graph->blocks; head < graph->blocks + graph->count; head++) {
    for (size_t i = 0; i < head->predecessor_count; i++) {
      uint32_t latch = graph->blocks[head->predecessors[i]].rank;
      end = head->rank <= rank && rank <= latch ? MIN(end, latch) : end;
    }
  }
  return end;
}

bool graph_is_in_loop(const Graph *graph, const Function *function, Value value) {
  return loop_end(graph, function, value) != BLOCK_NONE;
}

bool graph_outlives_loop(const Graph *graph, const Function *function, Value value) {
  uint32_t end = loop_end(graph, function, value);
  if (end == BLOCK_NONE)
    return false;
  for (size_t i = 0; i < function->result_count; i++)
    if (function->results[i] == value)
      return true;
  for (Value user = value + 1; user < function->count; user++)
    for (size_t k = 0; k < function->nodes[user].operand_count; k++)
      if (function->nodes[user].operands[k] == value &&
          graph->blocks[graph->block_of[user]].rank > end)
        return true;
  return false;
}
