#include "ir/function.h"

#include "ir/dialect.h"
#include "ir/flow.h"

enum { SPARE_NODES = 6 }; // most edits add no more

Function *function_new(Arena *arena, const Dialect *dialect, const char *name) {
  Function *function = ARENA_NEW(arena, Function, 1);
  *function = (Function){.arena = arena, .dialect = dialect, .name = name};
  return function;
}

static void move_nodes(Function *function, size_t capacity) {
  Node *nodes = arena_alloc_dirty(function->arena, capacity * sizeof(Node));
  function->nodes =
      function->count ? memcpy(nodes, function->nodes, function->count * sizeof(Node)) : nodes;
  function->capacity = capacity;
}

Function *function_clone(Arena *arena, const Function *function) {
  Function *clone = arena_copy(arena, function, sizeof *function);
  clone->arena = arena;
  move_nodes(clone, function->count + SPARE_NODES);
  clone->results = NULL;
  clone->result_count = 0;
  for (size_t i = 0; i < function->result_count; i++)
    function_add_result(clone, function->results[i]);
  return clone;
}

void function_borrow(Function *function, NodeBuffer *buffer) {
  function->nodes = buffer->nodes;
  function->count = 0;
  function->capacity = COUNT_OF(buffer->nodes);
}

void function_give_back(Function *function, const NodeBuffer *buffer) {
  if (function->nodes == buffer->nodes)
    move_nodes(function, function->count);
}

Value function_add(Function *function, const Node *node) {
  if (function->count >= function->capacity)
    move_nodes(function, 2 * function->count + SPARE_NODES);
  function->nodes[function->count] = *node;
  return (Value)function->count++;
}

Value function_add_argument(Function *function, Type type) {
  return function_add(function, &(Node){.op = &op_argument, .type = type});
}

Value function_add_constant(Function *function, Type type, const Constant *constant) {
  return function_add(function, &(Node){.op = &op_constant, .type = type, .constant = constant});
}

Value function_add_immediate(Function *function, Type type, const Constant *constant) {
  return function_add(
      function,
      &(Node){.op = &op_constant, .type = type, .constant = constant, .flags = FLAG_IMMEDIATE});
}

void function_add_result(Function *function, Value value) {
  ARENA_PUSH(function->arena, function->results, function->result_count, value);
}

bool node_is_twin(const Node *first, const Node *second) {
  return first->op == second->op && first->result == 0 && second->result == 1 &&
         first->flags == second->flags && first->operand_count == second->operand_count &&
         memcmp(first->operands, second->operands, first->operand_count * sizeof(Value)) == 0;
}

size_t function_arguments(Arena *arena, const Function *function, Value **arguments) {
  size_t count = 0;
  *arguments = NULL;
  for (Value value = 0; value < function->count; value++)
    if (function->nodes[value].op == &op_argument)
      ARENA_PUSH(arena, *arguments, count, value);
  return count;
}

size_t function_op_count(const Function *function) {
  size_t count = 0;
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    count += node_is_op(node) && node->op != &op_label && !(i > 0 && node_is_twin(node - 1, node));
  }
  return count;
}

void function_reorder(Function *function, const Value *order, size_t count) {
  ArenaMark mark = arena_mark(function->arena);
  Value *moved = ARENA_NEW(function->arena, Value, function->count);
  bool in_order = true;
  for (Value i = 0; i < count; i++) {
    moved[order[i]] = i;
    in_order &= order[i] >= i;
  }
  const Node *old =
      in_order ? function->nodes
               : arena_copy(function->arena, function->nodes, function->count * sizeof(Node));
  for (size_t i = 0; i < count; i++) {
    Node *node = &function->nodes[i];
    if (node != &old[order[i]])
      *node = old[order[i]];
    for (size_t k = 0; k < node->operand_count; k++)
      node->operands[k] = moved[node->operands[k]];
  }
  function->count = count;
  for (size_t i = 0; i < function->result_count; i++)
    function->results[i] = moved[function->results[i]];
  arena_rewind(function->arena, mark);
}

// One pass from the last node to the first. True if it marked a node that it had passed, or what a
// loop carries, which needs its `next`.
static bool mark_needed(const Function *function, bool (*is_root)(const Node *node),
                        Value *needed) {
  bool again = false;
  for (size_t i = function->count; i-- > 0;) {
    const Node *node = &function->nodes[i];
    needed[i] |= (is_root && is_root(node)) || (node_is_flow(node) && node_has_effect(node)) ||
                 (node->op == &op_next && needed[node->operands[0]]);
    for (size_t k = 0; needed[i] && k < node->operand_count; k++) {
      Value operand = node->operands[k];
      again |= !needed[operand] && (operand > i || function->nodes[operand].op == &op_carried);
      needed[operand] = 1;
    }
  }
  return again;
}

void function_keep(Function *function, bool (*is_root)(const Node *node)) {
  Value *needed = ARENA_NEW(function->arena, Value, function->count);
  for (size_t i = 0; i < function->result_count; i++)
    needed[function->results[i]] = 1;
  for (bool again = true; again;)
    again = mark_needed(function, is_root, needed);
  size_t kept = 0;
  for (Value value = 0; value < function->count; value++)
    if (needed[value])
      needed[kept++] = value;
  function_reorder(function, needed, kept);
}

static bool is_effect(const Node *node) { return node_has_effect(node); }
static bool is_effect_or_argument(const Node *node) {
  return node_has_effect(node) || node->op == &op_argument;
}

void function_prune(Function *function, bool arguments) {
  function_keep(function, arguments ? is_effect : is_effect_or_argument);
}

size_t function_words(const Function *function, unsigned vscale) {
  size_t words = 1;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    bool is_address = type_is_pointer(node->type) && node->op != &op_argument;
    words += is_address ? 2 : type_lanes(node->type, vscale) * int_words(node->type.width);
    if (node->op->primitive == PRIM_OBJECT && node->pointee)
      words += type_size(*node->pointee, vscale);
    if (node->symbol)
      words += node->symbol->words;
  }
  return words;
}

static size_t next_argument(const Function *function, size_t from) {
  while (from < function->count && function->nodes[from].op != &op_argument)
    from++;
  return from;
}

bool function_same_signature(const Function *a, const Function *b) {
  if (a->result_count != b->result_count)
    return false;
  for (size_t i = 0; i < a->result_count; i++)
    if (!type_equal(function_type(a, a->results[i]), function_type(b, b->results[i])))
      return false;
  size_t i = next_argument(a, 0);
  size_t k = next_argument(b, 0);
  for (; i < a->count && k < b->count; i = next_argument(a, i + 1), k = next_argument(b, k + 1))
    if (!type_equal(a->nodes[i].type, b->nodes[k].type))
      return false;
  return i == a->count && k == b->count;
}
