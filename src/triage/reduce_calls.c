// The reducer's moves on calls of defined functions: inlining one, making its callee smaller, and
// keeping the callee alone.
#include "ir/edit.h"
#include "ir/flow.h"
#include "triage/reduce.h"

static bool returns_only_at_end(const Function *body) {
  const Node *last = NULL;
  for (const Node *node = body->nodes; node < body->nodes + body->count; node++) {
    if (node->op == &op_return || node_is_replies(node))
      return false;
    last = node_is_op(node) ? node : last;
  }
  return !last || !node_ends_block(last);
}

// The label of the block that holds the value, which is added if there are no blocks.
static Value block_of(Function *function, Value *value) {
  if (!function_has_blocks(function)) {
    edit_insert(function, 0, &(Node){&op_label, type_void()});
    ++*value;
  }
  Value label = *value;
  while (function->nodes[label].op != &op_label)
    label--;
  return label;
}

// Adds the callee's nodes at the end, and returns where each went. Its first block is `label`.
static const Value *append_body(Function *function, Value call, Value label) {
  const Node given = function->nodes[call];
  const Function *body = given.symbol->body;
  Value *places = ARENA_NEW(function->arena, Value, body->count);
  Value first = (Value)function->count;
  size_t arguments = 0;
  for (Value value = 0; value < body->count; value++) {
    const Node *node = &body->nodes[value];
    bool is_entry = node->op == &op_label && label != VALUE_NONE;
    places[value] = node->op == &op_argument ? given.operands[arguments++]
                    : is_entry               ? label
                                             : function_add(function, node);
    label = is_entry ? VALUE_NONE : label;
  }
  for (Node *node = function->nodes + first; node < function->nodes + function->count; node++)
    for (size_t k = 0; k < node->operand_count; k++)
      node->operands[k] = places[node->operands[k]];
  return places;
}

static void inline_call(Copies *copies, Value call) {
  Function *function = function_clone(copies->arena, copies->function);
  const Function *body = function->nodes[call].symbol->body;
  Value label = function_has_blocks(body) ? block_of(function, &call) : VALUE_NONE;
  Value own = (Value)function->count;
  const Value *places = append_body(function, call, label);
  if (body->result_count > 0)
    edit_replace_uses(function, call, places[body->results[0]]);
  // What follows the call is now in the callee's last block.
  Value last = label;
  for (Value value = own; value < function->count; value++)
    last = function->nodes[value].op == &op_label ? value : last;
  for (Node *phi = function->nodes; phi < function->nodes + own; phi++)
    for (size_t k = 1; phi->op == &op_phi && k < phi->operand_count; k += 2)
      phi->operands[k] = phi->operands[k] == label ? last : phi->operands[k];
  Value *order = ARENA_NEW(copies->arena, Value, function->count);
  Value added = (Value)function->count - own;
  for (Value i = 0; i + 1 < function->count; i++)
    order[i] = i < call ? i : i < call + added ? own + i - call : i - added + 1;
  function_reorder(function, order, function->count - 1);
  if (function->dialect->normalise)
    function->dialect->normalise(function);
  copies_add(copies, function);
}

// Every call of `old` calls the smaller body.
static void replace_callee(Copies *copies, const Symbol *old, Function *body) {
  function_prune(body, false);
  if (copies->count >= MAX_MOVES || function_verify(body, NULL) != VALIDITY_VALID)
    return;
  Symbol *symbol = arena_copy(copies->arena, old, sizeof *old);
  symbol->body = body;
  symbol->hash = function_hash(body);
  Function *function = function_clone(copies->arena, copies->function);
  for (Node *node = function->nodes; node < function->nodes + function->count; node++)
    node->symbol = node->symbol == old ? symbol : node->symbol;
  copies_add(copies, function);
}

static void drop_op(Copies *copies, const Symbol *callee, Value value, Value replacement) {
  Function *body = function_clone(copies->arena, callee->body);
  if (replacement != VALUE_NONE)
    edit_replace_uses(body, value, replacement);
  edit_remove(body, value, value + 1);
  replace_callee(copies, callee, body);
}

static void shrink_callee(Copies *copies, const Symbol *callee) {
  const Function *body = callee->body;
  Function **plainer = NULL;
  size_t count = reduce_flow(copies->arena, body, &plainer);
  for (size_t i = 0; i < count; i++)
    replace_callee(copies, callee, plainer[i]);
  for (Value value = (Value)body->count; value-- > 0;) {
    const Node *node = &body->nodes[value];
    if (!node_is_op(node) || node_is_flow(node))
      continue;
    if (type_is_void(node->type))
      drop_op(copies, callee, value, VALUE_NONE);
    for (size_t k = 0; k < node->operand_count; k++)
      if (type_equal(function_operand(body, node, k)->type, node->type))
        drop_op(copies, callee, value, node->operands[k]);
  }
}

size_t reduce_calls(Arena *arena, const Function *function, Function ***functions) {
  Copies copies = {arena, function};
  const Symbol *shrunk = NULL;
  for (Value value = 0; value < function->count && copies.count < MAX_MOVES; value++) {
    const Symbol *callee = function->nodes[value].symbol;
    if (function->nodes[value].op->primitive != PRIM_CALL || !callee->body ||
        callee->body->result_count > 1 || function_has_structure(callee->body))
      continue;
    if (returns_only_at_end(callee->body))
      inline_call(&copies, value);
    if (callee != shrunk)
      shrink_callee(&copies, shrunk = callee);
  }
  *functions = copies.items;
  return copies.count;
}

static bool is_pointer_argument(const Node *node) {
  return node->op == &op_argument && node->type.element == ELEMENT_MEMORY;
}

// A callee that is printed alone is public, whatever its linkage was. But what its pointers point
// to may be known only to its callers.
size_t reduce_callees(Arena *arena, const Function *function, Function ***functions) {
  Copies copies = {arena, function};
  for (Value value = 0; value < function->count && copies.count < MAX_MOVES; value++) {
    const Node *node = &function->nodes[value];
    if (node->op->primitive != PRIM_CALL || !node->symbol->body ||
        function_reaches(node->symbol->body, is_pointer_argument))
      continue;
    Function *callee = function_clone(arena, node->symbol->body);
    callee->name = function->name;
    callee->only_called = NULL;
    copies_add(&copies, callee);
  }
  *functions = copies.items;
  return copies.count;
}

size_t reduce_op_count(const Function *function) {
  size_t count = function_op_count(function);
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (node->op->primitive == PRIM_CALL && node->symbol->body)
      count += reduce_op_count(node->symbol->body);
  return count;
}
