// The control-flow graph of a function with blocks.
#pragma once

#include "ir/flow.h"

#define BLOCK_NONE UINT32_MAX

typedef struct {
  Value label, end;       // its nodes are those from `label` up to `end`
  Value terminator;       // VALUE_NONE if it has none
  uint32_t *predecessors; // those that are reached, each once
  size_t predecessor_count;
  uint32_t rank;      // in reverse postorder; BLOCK_NONE if no path reaches it
  uint32_t dominator; // the immediate one
} GraphBlock;

typedef struct {
  GraphBlock *blocks;
  size_t count;
  uint32_t *block_of; // for each node; BLOCK_NONE before the first label
  uint32_t *order;    // the blocks that are reached, in reverse postorder
  size_t reached;
} Graph;

Graph graph_of(Arena *arena, const Function *function);
// For blocks that are reached.
bool graph_dominates(const Graph *graph, uint32_t above, uint32_t below);
bool graph_has_edge(const Graph *graph, uint32_t from, uint32_t to);
// Whether the value is computed within a loop, and is no phi. Ranks tell that, so a block that
// leaves the loop early may count as within it.
bool graph_is_in_loop(const Graph *graph, const Function *function, Value value);
// Whether such a value is used after its loop, or returned.
bool graph_outlives_loop(const Graph *graph, const Function *function, Value value);
