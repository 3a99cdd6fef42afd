#include "dialects/spirv/interface.h"

#include <stdlib.h>

#include "ir/flow.h"

static bool is_spec_input(const Node *node) { return node->op == &op_argument && node->spelling; }

static bool is_variable(const Node *node) { return spirv_is(node, SPIRV_VARIABLE); }

static bool is_interface(const Node *node) {
  return is_variable(node) && spirv_is_interface(spirv_storage(node->type));
}

static bool stands_first(const Node *node) {
  return (node->flags & SPIRV_SPEC) || is_spec_input(node) || is_variable(node);
}

static bool has_node(const Function *function, bool (*test)(const Node *node)) {
  for (size_t i = 0; i < function->count; i++)
    if (test(&function->nodes[i]))
      return true;
  return false;
}

const uint32_t *spirv_keys(Arena *arena, const Function *function) {
  if (!has_node(function, stands_first))
    return NULL;
  uint32_t *keys = ARENA_NEW(arena, uint32_t, function->count);
  uint32_t last[2] = {0}; // of the specialisation constants, and of the variables
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    if (is_spec_input(node) || is_interface(node)) {
      last[node_is_op(node)] = MAX(last[node_is_op(node)], node->spelling);
      keys[i] = 1;
    }
    for (size_t k = 0; (node->flags & SPIRV_SPEC) && k < node->operand_count; k++)
      keys[node->operands[k]] = function_operand(function, node, k)->op == &op_argument;
  }
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    if (!keys[i])
      continue;
    keys[i] = node->spelling ? node->spelling : ++last[node_is_op(node)];
    if (is_interface(node) && node->operand_count > 0 &&
        spirv_takes_argument(spirv_storage(node->type)))
      keys[node->operands[0]] = keys[i];
  }
  return keys;
}

static bool is_specialised(const Node *node) {
  return is_spec_input(node) || (node->flags & SPIRV_SPEC);
}

bool spirv_has_spec_input(const Function *function) { return has_node(function, is_specialised); }

// The order of a function's nodes. Within a group they go by key, and then stay as they are.
typedef enum {
  GROUP_PARAMETER,
  GROUP_SPEC_INPUT,
  GROUP_CONTENTS,
  GROUP_ENTRY,
  GROUP_CONSTANT, // or a specialisation op
  GROUP_INTERFACE,
  GROUP_PRIVATE,
  GROUP_LOCAL,
  GROUP_CODE,
} Group;

typedef struct {
  Group group;
  uint64_t key; // with a variable's storage class; a parameter's is its position
  Value value;
} Rank;

static bool is_input(Rank rank) {
  return rank.group <= GROUP_CONTENTS || rank.group == GROUP_INTERFACE;
}

static bool same_input(Rank a, Rank b) { return a.group == b.group && a.key == b.key; }

static int compare_ranks(const void *left, const void *right) {
  const Rank *a = left;
  const Rank *b = right;
  if (a->group != b->group)
    return a->group < b->group ? -1 : 1;
  return a->key != b->key ? (a->key < b->key ? -1 : 1)
                          : (a->value > b->value) - (a->value < b->value);
}

static Group group_of(const Node *node, bool has_key, bool hoists) {
  if (node->op == &op_argument)
    return has_key ? GROUP_SPEC_INPUT : GROUP_PARAMETER;
  if (!spirv_is(node, SPIRV_VARIABLE))
    return hoists && (node->op == &op_constant || (node->flags & SPIRV_SPEC)) ? GROUP_CONSTANT
                                                                              : GROUP_CODE;
  if (has_key)
    return GROUP_INTERFACE;
  return spirv_is_global(node) ? GROUP_PRIVATE : GROUP_LOCAL;
}

// For each node.
static Rank *ranks_of(Arena *arena, const Function *function) {
  const uint32_t *keys = spirv_keys(arena, function);
  Rank *ranks = ARENA_NEW(arena, Rank, function->count);
  size_t parameters = 0;
  bool entered = false;
  bool hoists = function_has_blocks(function) || has_node(function, is_variable);
  for (Value value = 0; value < function->count; value++) {
    const Node *node = &function->nodes[value];
    uint32_t key = keys ? keys[value] : 0;
    Rank *rank = &ranks[value];
    *rank = (Rank){node->op == &op_label && !entered ? GROUP_ENTRY : group_of(node, key, hoists),
                   key, value};
    entered |= node->op == &op_label;
    if (rank->group == GROUP_PARAMETER)
      rank->key = parameters++;
    if (rank->group == GROUP_PRIVATE)
      rank->key = node->offset;
    if (rank->group != GROUP_INTERFACE)
      continue;
    rank->key |= (uint64_t)spirv_storage(node->type) << 32;
    if (node->operand_count > 0 && spirv_takes_argument(spirv_storage(node->type)))
      ranks[node->operands[0]] = (Rank){GROUP_CONTENTS, rank->key, node->operands[0]};
  }
  return ranks;
}

static void reorder_by(Function *function, Rank *ranks) {
  Value *order = ARENA_NEW(function->arena, Value, function->count);
  qsort(ranks, function->count, sizeof *ranks, compare_ranks);
  for (size_t i = 0; i < function->count; i++)
    order[i] = ranks[i].value;
  function_reorder(function, order, function->count);
}

void spirv_order_inputs(Function *function) {
  if (!has_node(function, stands_first))
    return;
  Rank *ranks = ranks_of(function->arena, function);
  reorder_by(function, ranks);
  for (size_t i = 1; i < function->count; i++)
    if (is_input(ranks[i]) && same_input(ranks[i], ranks[i - 1]))
      function->unevaluated = ranks[i].group == GROUP_SPEC_INPUT
                                  ? "two specialisation constants share a SpecId"
                                  : "two variables share a binding or a location";
}

const Symbol *spirv_callee(const Function *function) {
  Arena *arena = function->arena;
  Function *body = function_clone(arena, function);
  const Rank *ranks = ranks_of(arena, function);
  Value *order = ARENA_NEW(arena, Value, function->count);
  size_t count = 0;
  for (Value value = 0; value < body->count; value++) {
    Node *node = &body->nodes[value];
    if (spirv_is_global(node))
      *node = (Node){&op_argument, node->type, .pointee = node->pointee, .flags = SPIRV_IMPLICIT,
                     .offset = node->offset};
    if (ranks[value].group == GROUP_SPEC_INPUT)
      node->flags |= SPIRV_IMPLICIT;
    if (ranks[value].group != GROUP_CONTENTS)
      order[count++] = value;
  }
  function_reorder(body, order, count);
  Symbol symbol = {function->name, function_body_obstacle(arena, body), body, function_hash(body),
                   function_words(body, 1)};
  return arena_copy(arena, &symbol, sizeof symbol);
}

static bool same_variable(const Node *a, const Node *b) {
  return !spirv_is(a, SPIRV_VARIABLE) || type_equal(*a->pointee, *b->pointee);
}

// Adds one of `before`'s inputs that `after` has dropped. `places` has those that stand earlier.
static Value restore(Function *after, const Function *before, Value value, const Value *places) {
  Node node = before->nodes[value];
  if (node.operand_count > 0 && spirv_takes_argument(spirv_storage(node.type)))
    node.operands[0] = places[node.operands[0]];
  else
    node.operand_count = 0;
  return function_add(after, &node);
}

const Function *spirv_align(Arena *arena, const Function *before, const Function *after) {
  if (!has_node(before, stands_first) && !has_node(after, is_interface))
    return after;
  const Rank *wanted = ranks_of(arena, before);
  Rank *ranks = ARENA_NEW(arena, Rank, before->count + after->count);
  const Rank *given = ranks_of(arena, after);
  Value *places = ARENA_NEW(arena, Value, before->count);
  Function *aligned = function_clone(arena, after);
  // What `before` lacks comes last among its kind. The signatures then differ, and that is
  // reported.
  for (Value value = 0; value < after->count; value++)
    ranks[value] =
        (Rank){given[value].group <= GROUP_CONTENTS ? GROUP_PARAMETER : given[value].group,
               is_input(given[value]) ? UINT64_MAX : 0, value};
  for (Value value = 0; value < before->count; value++) {
    if (!is_input(wanted[value]))
      continue;
    Value found = 0;
    while (found < after->count && !same_input(given[found], wanted[value]))
      found++;
    places[value] = found < after->count ? found : restore(aligned, before, value, places);
    Node *node = &aligned->nodes[places[value]];
    ranks[places[value]] =
        (Rank){node_is_op(node) ? GROUP_INTERFACE : GROUP_PARAMETER, value, places[value]};
    if (wanted[value].group != GROUP_PARAMETER)
      node->spelling = wanted[value].group == GROUP_CONTENTS ? 0 : (uint32_t)wanted[value].key;
    if (!same_variable(node, &before->nodes[value]))
      aligned->unevaluated = "a variable of the interface has another type";
  }
  for (Value value = 0; value < after->count; value++)
    if (ranks[value].group == GROUP_INTERFACE && ranks[value].key == UINT64_MAX)
      aligned->unevaluated = "it uses another variable of the interface";
  reorder_by(aligned, ranks);
  return aligned;
}

static bool is_own(const Node *node) {
  return !node_is_op(node) || !((node->flags & SPIRV_SPEC) || spirv_is_global(node));
}

void spirv_normalise(Function *function) {
  if (function_has_structure(function))
    *function = *structure_to_blocks(function->arena, function, NULL);
  if (!has_node(function, stands_first))
    return;
  function_keep(function, is_own);
  spirv_order_inputs(function);
}
