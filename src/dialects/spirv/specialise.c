#include "dialects/spirv/specialise.h"

#include <stdlib.h>

static bool has_spec(const Function *function) {
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    if ((node->flags & SPIRV_SPEC) || (node->op == &op_argument && node->spelling))
      return true;
  }
  return false;
}

const uint32_t *spirv_spec_keys(Arena *arena, const Function *function) {
  if (!has_spec(function))
    return NULL;
  uint32_t *keys = ARENA_NEW(arena, uint32_t, function->count);
  uint32_t last = 0;
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    last = MAX(last, node->op == &op_argument ? node->spelling : 0);
    for (size_t k = 0; (node->flags & SPIRV_SPEC) && k < node->operand_count; k++)
      keys[node->operands[k]] = function_operand(function, node, k)->op == &op_argument;
  }
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    if (node->op == &op_argument && (node->spelling || keys[i]))
      keys[i] = node->spelling ? node->spelling : ++last;
  }
  return keys;
}

// An argument. Parameters come first, by position.
typedef struct {
  uint64_t rank;
  Value value;
} Input;

static int compare_inputs(const void *left, const void *right) {
  const Input *a = left;
  const Input *b = right;
  return (a->rank > b->rank) - (a->rank < b->rank);
}

static size_t sorted_inputs(Arena *arena, const Function *function, Input **inputs) {
  const uint32_t *keys = spirv_spec_keys(arena, function);
  size_t count = 0;
  size_t parameters = 0;
  *inputs = ARENA_NEW(arena, Input, function->count);
  for (Value i = 0; i < function->count; i++)
    if (function->nodes[i].op == &op_argument)
      (*inputs)[count++] = (Input){keys && keys[i] ? (uint64_t)keys[i] << 32 : parameters++, i};
  qsort(*inputs, count, sizeof(Input), compare_inputs);
  return count;
}

static Function *empty_like(Arena *arena, const Function *function) {
  Function *copy = arena_copy(arena, function, sizeof *function);
  copy->arena = arena;
  copy->nodes = NULL;
  copy->results = NULL;
  copy->count = copy->result_count = 0;
  return copy;
}

// Adds all but the arguments, whose places `moved` has already.
static Function *add_body(Function *copy, const Function *function, Value *moved) {
  for (size_t i = 0; i < function->count; i++) {
    Node node = function->nodes[i];
    for (size_t k = 0; k < node.operand_count; k++)
      node.operands[k] = moved[node.operands[k]];
    if (node.op != &op_argument)
      moved[i] = function_add(copy, &node);
  }
  for (size_t i = 0; i < function->result_count; i++)
    function_add_result(copy, moved[function->results[i]]);
  return copy;
}

Function *spirv_order_inputs(Function *function) {
  if (!has_spec(function))
    return function;
  Input *inputs = NULL;
  size_t count = sorted_inputs(function->arena, function, &inputs);
  Function *copy = empty_like(function->arena, function);
  Value *moved = ARENA_NEW(function->arena, Value, function->count);
  for (size_t i = 0; i < count; i++) {
    moved[inputs[i].value] = function_add(copy, &function->nodes[inputs[i].value]);
    if (i > 0 && inputs[i].rank == inputs[i - 1].rank)
      copy->unevaluated = "two specialisation constants share a SpecId";
  }
  return add_body(copy, function, moved);
}

const Function *spirv_align(Arena *arena, const Function *before, const Function *after) {
  if (!has_spec(before))
    return after;
  Input *wanted = NULL;
  Input *given = NULL;
  size_t wanted_count = sorted_inputs(arena, before, &wanted);
  size_t given_count = sorted_inputs(arena, after, &given);
  Function *copy = empty_like(arena, after);
  Value *places = ARENA_NEW(arena, Value, before->count);
  for (size_t i = 0; i < before->count; i++)
    if (before->nodes[i].op == &op_argument)
      places[i] = function_add(copy, &before->nodes[i]);
  Value *moved = ARENA_NEW(arena, Value, after->count);
  for (size_t i = 0, k = 0; i < given_count; i++) {
    while (k < wanted_count && wanted[k].rank < given[i].rank)
      k++;
    Type type = function_type(after, given[i].value);
    if (k < wanted_count && wanted[k].rank == given[i].rank &&
        type_equal(type, function_type(before, wanted[k].value)))
      moved[given[i].value] = places[wanted[k].value];
    else // the signatures differ, and that is reported
      moved[given[i].value] = function_add_argument(copy, type);
  }
  return add_body(copy, after, moved);
}

static bool is_own(const Node *node) { return !node_is_op(node) || !(node->flags & SPIRV_SPEC); }

void spirv_normalise(Function *function) {
  if (has_spec(function))
    function_keep(function, is_own);
}
