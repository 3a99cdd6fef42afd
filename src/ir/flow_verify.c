// The rules of flow.h. Structure is checked first, and then the blocks that it stands for.
#include "ir/dialect.h"
#include "ir/graph.h"

static bool broken(Error *error, const Node *node, const char *rule, const char *message) {
  error_rule(error, rule, "%s", message);
  if (error) {
    error->offset = node->offset;
    error->located = true;
  }
  return false;
}

static bool is_condition(const Function *function, const Node *node, size_t k) {
  return k < node->operand_count &&
         type_equal(function_operand(function, node, k)->type, function->dialect->boolean);
}

static bool operand_is(const Function *function, const Node *node, size_t k, const Op *op) {
  return k < node->operand_count && function_operand(function, node, k)->op == op;
}

static bool operands_have(const Function *function, const Node *node, size_t first, size_t stride,
                          Type type) {
  for (size_t k = first; k < node->operand_count; k += stride)
    if (!type_equal(function_operand(function, node, k)->type, type))
      return false;
  return true;
}

static bool is_counter(Type type) { return type_is_scalar(type) && type.element <= ELEMENT_INDEX; }

// The op before this place, passing over those of the kind `passed`; VALUE_NONE if there is none.
static Value op_before(const Function *function, Value place, const Op *passed) {
  while (place-- > 0)
    if (node_is_op(&function->nodes[place]) && function->nodes[place].op != passed)
      return place;
  return VALUE_NONE;
}

typedef struct {
  const Function *function;
  Arena *arena;
  Value *open; // the opener or the last divider of each region that has not ended
  size_t depth;
} Nesting;

static bool sees(const Nesting *nesting, Value place, Value value) {
  bool *visible = ARENA_NEW(nesting->arena, bool, nesting->function->count);
  structure_scope(nesting->function, place, visible);
  return value < place && visible[value];
}

// One value for each arm, which that arm's end sees.
static bool merge_fits(const Nesting *nesting, Value value) {
  const Function *function = nesting->function;
  const Node *node = &function->nodes[value];
  Value closer = node->operands[0];
  for (size_t k = node->operand_count; --k > 0; closer = function->nodes[closer].operands[0]) {
    const Op *op = function->nodes[closer].op;
    if ((op != &op_end && op != &op_else && op != &op_case) ||
        (node_is_op(function_operand(function, node, k)) &&
         !sees(nesting, closer, node->operands[k])))
      return false;
  }
  const Op *opener = function->nodes[closer].op;
  return (opener == &op_if || opener == &op_cases) &&
         op_before(function, value, &op_merge) == node->operands[0] &&
         operands_have(function, node, 1, 1, node->type);
}

static bool carried_fits(const Function *function, Value value) {
  const Node *node = &function->nodes[value];
  size_t nexts = 0;
  for (const Node *later = node; later < function->nodes + function->count; later++)
    nexts += later->op == &op_next && later->operands[0] == value;
  return nexts == 1 && op_before(function, value, &op_carried) == node->operands[0] &&
         (operand_is(function, node, 0, &op_loop) || operand_is(function, node, 0, &op_for)) &&
         operands_have(function, node, 1, 1, node->type);
}

// Whether it gives the next value of the innermost region, in that region's body.
static bool next_fits(const Nesting *nesting, const Node *node) {
  const Function *function = nesting->function;
  if (nesting->depth == 0 || !operand_is(function, node, 0, &op_carried))
    return false;
  const Node *carried = function_operand(function, node, 0);
  Value top = nesting->open[nesting->depth - 1];
  const Node *divider = &function->nodes[top];
  return (divider->op == &op_for || divider->op == &op_while) &&
         carried->operands[0] == (divider->op == &op_for ? top : divider->operands[0]) &&
         operands_have(function, node, 1, 1, carried->type);
}

static bool divider_fits(Nesting *nesting, Value value) {
  const Function *function = nesting->function;
  const Node *node = &function->nodes[value];
  if (nesting->depth == 0 || node->operands[0] != nesting->open[nesting->depth - 1])
    return false;
  const Op *last = function_operand(function, node, 0)->op;
  nesting->open[nesting->depth - 1] = value;
  if (node->op == &op_end) {
    nesting->depth--;
    return last != &op_if && last != &op_loop;
  }
  if (node->op == &op_else)
    return last == &op_if;
  if (node->op == &op_while)
    return last == &op_loop && is_condition(function, node, 1);
  size_t cases = 1;
  for (Value at = node->operands[0]; function->nodes[at].op == &op_case; cases++)
    at = function->nodes[at].operands[0];
  return (last == &op_cases || last == &op_case) && 2 + 2 * cases <= NODE_MAX_OPERANDS &&
         operand_is(function, node, 1, &op_constant);
}

static bool structure_fits(Nesting *nesting, Value value) {
  const Function *function = nesting->function;
  const Node *node = &function->nodes[value];
  const Op *op = node->op;
  if (node_opens_region(node)) {
    nesting->open[nesting->depth++] = value;
    return op != &op_for || (node->operand_count == 3 && is_counter(node->type) &&
                             operands_have(function, node, 0, 1, node->type));
  }
  if (op == &op_merge)
    return merge_fits(nesting, value);
  if (op == &op_carried)
    return carried_fits(function, value);
  if (op == &op_next)
    return next_fits(nesting, node);
  if (op == &op_final)
    return operand_is(function, node, 0, &op_end) && operand_is(function, node, 1, &op_carried) &&
           function_operand(function, node, 0)->operands[0] ==
               function_operand(function, node, 1)->operands[0] &&
           operands_have(function, node, 1, 1, node->type);
  return divider_fits(nesting, value);
}

static bool verify_structure(Arena *arena, const Function *function, Error *error) {
  Nesting nesting = {function, arena, ARENA_NEW(arena, Value, function->count)};
  bool *visible = ARENA_NEW(arena, bool, function->count);
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    bool is_structure = node->op->primitive == PRIM_STRUCTURE && node->op != &op_construct;
    if (is_structure ? !structure_fits(&nesting, value) : nesting.depth && node->op == &op_label)
      return broken(error, node, "structure", "the op does not fit the region that it is in");
    size_t checked = node->op == &op_merge || node->op == &op_final ? 1 : node->operand_count;
    for (size_t k = 0; k < checked && node->op != &op_phi; k++)
      if (!visible[node->operands[k]] && !operand_is(function, node, k, &op_label))
        return broken(error, node, "dominance", "a value is used outside of its region");
    structure_pass(function, value, visible);
  }
  for (size_t i = 0; i < function->result_count; i++)
    if (!visible[function->results[i]])
      return error_rule(error, "dominance", "a value is returned outside of its region");
  return nesting.depth == 0 || error_rule(error, "structure", "a region does not end");
}

static bool switch_fits(const Function *function, const Node *node) {
  if (node->operand_count < 2 || node->operand_count % 2)
    return false;
  Type type = function_operand(function, node, 0)->type;
  for (size_t k = 0; k < node->operand_count; k += 2) {
    const Constant *value = function_constant(function, node->operands[k]);
    if (!operand_is(function, node, k + 1, &op_label) || (k && (!value || value->states[0])))
      return false;
    for (size_t earlier = 2; earlier < k; earlier += 2)
      if (constant_equal(value, function_constant(function, node->operands[earlier])))
        return false;
  }
  return is_counter(type) && operands_have(function, node, 2, 2, type);
}

static bool terminator_fits(const Function *function, const Node *node) {
  if (node->op == &op_jump)
    return operand_is(function, node, 0, &op_label);
  if (node->op == &op_branch)
    return is_condition(function, node, 0) && operand_is(function, node, 1, &op_label) &&
           operand_is(function, node, 2, &op_label);
  if (node->op == &op_switch)
    return switch_fits(function, node);
  if (node->op != &op_return)
    return true;
  bool fits = node->operand_count == function->result_count;
  for (size_t k = 0; fits && k < node->operand_count; k++)
    fits = type_equal(function_operand(function, node, k)->type,
                      function_type(function, function->results[k]));
  return fits;
}

// Whether a value is there at the end of a block that is reached.
static bool reaches(const Function *function, const Graph *graph, Value value, uint32_t block) {
  const Node *node = &function->nodes[value];
  if (!node_is_op(node) || node->op == &op_label)
    return true;
  uint32_t home = graph->block_of[value];
  return graph->blocks[home].rank != BLOCK_NONE && graph_dominates(graph, home, block);
}

static bool phi_fits(const Function *function, const Graph *graph, Value value) {
  const Node *node = &function->nodes[value];
  uint32_t block = graph->block_of[value];
  size_t entries = 0;
  for (size_t k = 0; k < node->operand_count; k += 2) {
    if (!operand_is(function, node, k + 1, &op_label))
      return false;
    uint32_t from = graph->block_of[node->operands[k + 1]];
    if (graph->blocks[from].rank == BLOCK_NONE)
      continue;
    entries++;
    if (!graph_has_edge(graph, from, block) || !reaches(function, graph, node->operands[k], from))
      return false;
  }
  return entries > 0 && entries == graph->blocks[block].predecessor_count &&
         op_before(function, value, &op_phi) == graph->blocks[block].label &&
         operands_have(function, node, 0, 2, node->type);
}

static bool verify_blocks(Arena *arena, const Function *function, Error *error) {
  Graph graph = graph_of(arena, function);
  if (graph.blocks[0].predecessor_count)
    return error_rule(error, "entry-block", "the first block must have no predecessor");
  bool ended = true;
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    if (!node_is_op(node))
      continue;
    if (ended != (node->op == &op_label) || !terminator_fits(function, node))
      return broken(error, node, "terminator", "a block must end in one well-formed terminator");
    ended = node_ends_block(node);
    uint32_t block = graph.block_of[value];
    if (graph.blocks[block].rank == BLOCK_NONE)
      continue;
    if (node->op == &op_phi && !phi_fits(function, &graph, value))
      return broken(error, node, "phi", "a phi comes first, with a value from each predecessor");
    for (size_t k = 0; k < node->operand_count && node->op != &op_phi; k++)
      if (!reaches(function, &graph, node->operands[k], block) ||
          (node->operands[k] >= value && !operand_is(function, node, k, &op_label)))
        return broken(error, node, "dominance", "a value does not dominate its use");
  }
  uint32_t last = (uint32_t)graph.count - 1;
  for (size_t i = 0; !ended && graph.blocks[last].rank != BLOCK_NONE && i < function->result_count;
       i++)
    if (!reaches(function, &graph, function->results[i], last))
      return error_rule(error, "dominance", "a value does not dominate its return");
  return true;
}

bool flow_verify(const Function *function, Error *error) {
  const Node *first = function->nodes;
  while (first < function->nodes + function->count && !node_is_flow(first))
    first++;
  if (first == function->nodes + function->count)
    return true;
  Arena arena = {.small = true};
  bool valid = verify_structure(&arena, function, error);
  const Function *blocks = valid ? structure_to_blocks(&arena, function, NULL) : NULL;
  if (blocks)
    valid = function_has_blocks(blocks)
                ? verify_blocks(&arena, blocks, error)
                : broken(error, first, "terminator", "control flow must begin with a label");
  arena_free(&arena);
  return valid;
}
