// Structured control flow. A search along branches and merge instructions puts each block in one
// construct. An edge stays within its construct, or is one of the ways out that the specification
// lists.
#include "dialects/spirv/rules.h"
#include "ir/graph.h"

// The innermost construct around a block: its header, and whether it is that loop's continue
// construct.
typedef struct {
  uint32_t header;
  bool continues;
} Place;

typedef struct {
  const Node *exit;       // its terminator, or NULL
  uint32_t merge, latch;  // that it names as a header, or BLOCK_NONE
  bool is_named, is_open; // by a header; the search has not left it
  bool is_placed;
  Place place;
  size_t back_edges;
} Block;

typedef struct {
  const Function *function;
  Graph graph;
  Block *blocks;
  uint32_t at; // the block that is being looked at
  const char *fault;
  uint32_t faulty; // the block where that is
} Search;

static const char bad_exit[] = "a branch must stay in its construct, or leave it by a merge block "
                               "or a continue target";

static void fail(Search *search, const char *fault) {
  if (search->fault)
    return;
  search->fault = fault;
  search->faulty = search->at;
}

static uint32_t target(const Search *search, const Node *node, size_t k) {
  bool is_label =
      k < node->operand_count && function_operand(search->function, node, k)->op == &op_label;
  return is_label ? search->graph.block_of[node->operands[k]] : BLOCK_NONE;
}

static void note_header(Search *search, uint32_t index, const Node *construct) {
  Block *block = &search->blocks[index];
  const Node *next = construct + 1;
  search->at = index;
  while (block->exit && !node_is_op(next))
    next++;
  const Op *refused = construct->operand_count == 2 ? &op_switch : &op_jump;
  block->merge = target(search, construct, 0);
  block->latch = target(search, construct, 1);
  if (next != block->exit || next->op == refused || next->op == &op_return ||
      next->op == &op_unreachable || block->merge == BLOCK_NONE) {
    fail(search, "a merge instruction must stand before a branch of its kind");
    return;
  }
  if (block->merge == block->latch || block->merge == index)
    fail(search, "a merge block must differ from its header and its continue target");
  search->blocks[block->merge].is_named = true;
  if (block->latch != BLOCK_NONE && block->latch != index)
    search->blocks[block->latch].is_named = true;
}

// Whether the edge is a way out of the construct at `place`, or round its loop.
static bool leaves(Search *search, Place place, uint32_t to) {
  bool may_break = true; // out of a switch
  for (bool innermost = true; place.header != BLOCK_NONE; innermost = false) {
    Block *header = &search->blocks[place.header];
    bool is_switch = header->exit->op == &op_switch;
    if (header->latch != BLOCK_NONE) {
      bool goes_back = to == place.header && innermost && place.continues;
      header->back_edges += goes_back;
      return goes_back || (place.continues ? to == header->merge && innermost
                                           : to == header->merge || to == header->latch);
    }
    if (to == header->merge && (innermost || (is_switch && may_break)))
      return true;
    may_break &= !is_switch;
    place = header->place;
  }
  return false;
}

typedef struct {
  uint32_t block;
  Place place;
  bool done;
} Visit;

typedef struct {
  Arena *arena;
  Visit *items;
  size_t count;
} Stack;

static void push(Stack *stack, Visit visit) {
  ARENA_PUSH(stack->arena, stack->items, stack->count, visit);
}

static void follow_edges(Search *search, Stack *stack, uint32_t index, Place inside) {
  const Block *block = &search->blocks[index];
  uint32_t onward = BLOCK_NONE;
  bool divides = block->exit->op == &op_switch;
  bool goes_back = false;
  bool breaks = false;
  for (size_t k = 0; k < block->exit->operand_count; k++) {
    uint32_t to = target(search, block->exit, k);
    if (to == BLOCK_NONE || (k > 1 && to == target(search, block->exit, k - 1)))
      continue;
    if (leaves(search, inside, to)) {
      goes_back |= to == inside.header;
      breaks |= inside.continues && to != inside.header;
      continue;
    }
    if (search->blocks[to].is_named)
      fail(search, bad_exit);
    divides |= onward != BLOCK_NONE;
    onward = to;
    push(stack, (Visit){to, inside});
  }
  if (divides && (block->merge == BLOCK_NONE || block->latch != BLOCK_NONE))
    fail(search, "a selection must have an OpSelectionMerge");
  if (goes_back ? onward != BLOCK_NONE : breaks)
    fail(search, "a continue construct must end in its back edge");
}

static void visit_block(Search *search, Stack *stack, Visit visit) {
  Block *block = &search->blocks[visit.block];
  search->at = visit.block;
  if (block->is_placed) {
    if (block->is_open)
      fail(search, "a back edge must go from a continue construct to its loop's header");
    if (block->is_named || block->place.header != visit.place.header ||
        block->place.continues != visit.place.continues)
      fail(search, bad_exit);
    return;
  }
  block->is_placed = block->is_open = true;
  block->place = visit.place;
  push(stack, (Visit){visit.block, .done = true});
  Place inside = visit.place;
  if (block->merge != BLOCK_NONE) {
    push(stack, (Visit){block->merge, visit.place});
    inside = (Place){visit.block, block->latch == visit.block};
  }
  if (block->latch != BLOCK_NONE && block->latch != visit.block)
    push(stack, (Visit){block->latch, {visit.block, true}});
  if (block->exit)
    follow_edges(search, stack, visit.block, inside);
}

static void search_blocks(Search *search, Arena *arena) {
  Stack stack = {arena};
  push(&stack, (Visit){0, {BLOCK_NONE}});
  while (stack.count > 0 && !search->fault) {
    Visit visit = stack.items[--stack.count];
    if (visit.done)
      search->blocks[visit.block].is_open = false;
    else
      visit_block(search, &stack, visit);
  }
  for (search->at = 0; search->at < search->graph.count; search->at++) {
    const Block *block = &search->blocks[search->at];
    if (block->is_placed && block->latch != BLOCK_NONE && block->back_edges != 1)
      fail(search, "a loop must have one back edge");
  }
}

bool spirv_verify_constructs(const Function *function, Error *error) {
  Arena arena = {.small = true};
  Search search = {function, graph_of(&arena, function)};
  search.blocks = ARENA_NEW(&arena, Block, search.graph.count);
  for (size_t i = 0; i < search.graph.count; i++) {
    Value exit = search.graph.blocks[i].terminator;
    search.blocks[i] =
        (Block){exit == VALUE_NONE ? NULL : &function->nodes[exit], BLOCK_NONE, BLOCK_NONE};
  }
  for (Value value = 0; value < function->count; value++)
    if (function->nodes[value].op == &op_construct)
      note_header(&search, search.graph.block_of[value], &function->nodes[value]);
  search_blocks(&search, &arena);
  if (search.fault && error) {
    error_rule(error, "structured", "%s", search.fault);
    error->offset = function->nodes[search.graph.blocks[search.faulty].label].offset;
    error->located = true;
  }
  arena_free(&arena);
  return !search.fault;
}
