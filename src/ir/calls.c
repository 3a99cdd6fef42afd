// What calls add to a function: see Symbol.
#include "ir/edit.h"
#include "ir/flow.h"

static Value find_replies(const Function *function, Type type) {
  for (Value value = 0; value < function->count; value++)
    if (node_is_replies(&function->nodes[value]) &&
        type_equal(function_type(function, value), type))
      return value;
  return VALUE_NONE;
}

Value function_replies(Function *function, Type type) {
  Node node = {&op_argument,
               type_vector(type, REPLIES * (unsigned)type_lanes(type, 1), type.scalable),
               .flags = FLAG_REPLIES};
  Value value = find_replies(function, node.type);
  return value != VALUE_NONE ? value : function_add(function, &node);
}

bool function_pass_replies(Function *function, Value *call) {
  const Function *body = function->nodes[*call].symbol->body;
  for (const Node *wanted = body->nodes; wanted < body->nodes + body->count; wanted++) {
    if (!node_is_replies(wanted))
      continue;
    Value value = find_replies(function, wanted->type);
    if (value == VALUE_NONE || value > *call) {
      edit_insert(function, *call, wanted);
      if (value != VALUE_NONE) { // it stood too late, and leaves a constant that nothing uses
        edit_replace_uses(function, value + 1, *call);
        function->nodes[value + 1] =
            (Node){&op_constant, wanted->type, constant_new(function->arena, wanted->type, 1)};
      }
      value = (*call)++;
    }
    Node *node = &function->nodes[*call];
    if (node->operand_count == NODE_MAX_OPERANDS)
      return false;
    node->operands[node->operand_count++] = value;
  }
  return true;
}

bool function_reaches(const Function *function, bool (*test)(const Node *node)) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (test(node) ||
        (node->symbol && node->symbol->body && function_reaches(node->symbol->body, test)))
      return true;
  return false;
}

const Function *function_with_replies_of(Arena *arena, const Function *before,
                                         const Function *after) {
  if (!function_reaches(before, node_is_replies))
    return after;
  Function *aligned = function_clone(arena, after);
  Value *order = ARENA_NEW(arena, Value, before->count + after->count);
  bool *placed = ARENA_NEW(arena, bool, before->count + after->count);
  size_t count = 0;
  Value next = 0;
  for (const Node *node = before->nodes; node < before->nodes + before->count; node++) {
    while (next < after->count && (placed[next] || after->nodes[next].op != &op_argument ||
                                   node_is_replies(&after->nodes[next])))
      next++;
    if (node->op != &op_argument || (!node_is_replies(node) && next == after->count))
      continue;
    Value value = node_is_replies(node) ? find_replies(aligned, node->type) : next;
    order[count] = value != VALUE_NONE ? value : function_add(aligned, node);
    placed[order[count++]] = true;
  }
  for (Value value = 0; value < after->count; value++)
    if (!placed[value])
      order[count++] = value;
  function_reorder(aligned, order, count);
  return aligned;
}
