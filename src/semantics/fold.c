#include "semantics/fold.h"

#include "semantics/inputs.h"

enum { MAX_DEPTH = 8 };

// The op alone with its operands, if those are all constants and the vector length cannot matter.
static Function *isolate(const Function *function, const Node *node) {
  bool scalable = node->type.scalable || (node->op->traits & OP_VSCALE);
  for (size_t k = 0; k < node->operand_count; k++) {
    if (!function_constant(function, node->operands[k]))
      return NULL;
    scalable |= function_operand(function, node, k)->type.scalable;
  }
  if (node->operand_count == 0 || (node->op->traits & OP_EFFECT) ||
      (scalable && !op_is_lanewise(node->op)))
    return NULL;
  Function *alone = function_new(function->arena, function->dialect, function->name);
  alone->attributes = function->attributes;
  Node copy = *node;
  for (size_t k = 0; k < node->operand_count; k++)
    copy.operands[k] = function_add(alone, function_operand(function, node, k));
  function_add_result(alone, function_add(alone, &copy));
  return function_obstacle(function->arena, alone) ? NULL : alone;
}

// The one value that the op gives in every environment, or NULL.
static const Constant *evaluate(const Function *alone, bool *raises) {
  Arena *arena = alone->arena;
  Environment environments[MAX_ENVIRONMENTS];
  size_t count = inputs_environments(alone, EFFORT_CAMPAIGN, environments);
  Constant *value = NULL;
  for (size_t i = 0; i < count && environments[i].vscale == 1; i++) {
    Outcome outcome =
        eval_function(arena, alone, &(Inputs){environments[i], 1, NULL}, &arithmetic_own);
    const Trace *trace = outcome.traces;
    Constant *here = column_get_input(arena, outcome.results, 0);
    for (size_t lane = 0; lane < here->lanes; lane++) {
      if (here->states[lane] & (LANE_UNDEF | LANE_ANY))
        return NULL;
      here->states[lane] &= LANE_POISON;
    }
    if (trace->undefined || trace->skipped || trace->dispute ||
        (value && !constant_equal(value, here)))
      return NULL;
    *raises |= trace->possible != 0;
    value = here;
  }
  if (value && constant_is_splat(value))
    value->lanes = 1;
  return value;
}

static Value fold_constants(Folder *folder, const Node *node) {
  Function *function = folder->function;
  Function *alone = isolate(function, node);
  bool raises = false;
  Node folded = {
      .op = &op_constant, .type = node->type, .constant = alone ? evaluate(alone, &raises) : NULL};
  if (!folded.constant || !function->dialect->verify_node(function, &folded, NULL))
    return VALUE_NONE;
  if (raises) // its users get the constant, and the op stays for its flags
    function_add(function, node);
  return function_add(function, &folded);
}

static bool is_arithmetic(const Function *function, const Node *node) {
  bool plain = !op_is_structural(node->op) && !type_is_aggregate(node->type);
  for (size_t k = 0; plain && k < node->operand_count; k++)
    plain = !type_is_pointer(function_operand(function, node, k)->type);
  return plain;
}

Value fold_emit(Folder *folder, Node node) {
  const Dialect *dialect = folder->function->dialect;
  Value value = VALUE_NONE;
  if (node_is_op(&node) && node.op != &op_unknown && is_arithmetic(folder->function, &node) &&
      folder->depth < MAX_DEPTH) {
    folder->depth++;
    value = fold_constants(folder, &node);
    if (value == VALUE_NONE && dialect->simplify)
      value = dialect->simplify(folder, &node);
    folder->depth--;
  }
  return value != VALUE_NONE ? value : function_add(folder->function, &node);
}

Value fold_constant(Folder *folder, Type type, int64_t value) {
  Function *function = folder->function;
  Node node = {
      .op = &op_constant, .type = type, .constant = constant_of(function->arena, type, value)};
  // A tensor of dynamic shape has no constants.
  return function->dialect->verify_node(function, &node, NULL) ? function_add(function, &node)
                                                               : VALUE_NONE;
}

bool fold_is(const Folder *folder, Value value, int64_t small) {
  const Constant *constant = function_constant(folder->function, value);
  return constant && constant_is(constant, function_type(folder->function, value), small);
}

Function *fold_function(Arena *arena, const Function *function) {
  Folder folder = {.function = function_new(arena, function->dialect, function->name)};
  folder.function->attributes = function->attributes;
  folder.function->unverified = function->unverified;
  folder.function->unevaluated = function->unevaluated;
  folder.function->only_called = function->only_called;
  Value *moved = ARENA_NEW(arena, Value, function->count);
  // An index stays as it is, since a constant may be invalid where the same value is only
  // undefined.
  bool *is_index = ARENA_NEW(arena, bool, function->count);
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    for (size_t k = 0; type_is_pointer(node->type) && k < node->operand_count; k++)
      is_index[node->operands[k]] = true;
  for (size_t i = 0; i < function->count; i++) {
    Node node = function->nodes[i];
    for (size_t k = 0; k < node.operand_count; k++)
      node.operands[k] = moved[node.operands[k]];
    moved[i] = is_index[i] ? function_add(folder.function, &node) : fold_emit(&folder, node);
  }
  // The operands of control flow may stand later.
  for (size_t i = 0; i < function->count; i++)
    for (size_t k = 0; node_is_flow(&function->nodes[i]) && k < function->nodes[i].operand_count;
         k++)
      folder.function->nodes[moved[i]].operands[k] = moved[function->nodes[i].operands[k]];
  for (size_t i = 0; i < function->result_count; i++)
    function_add_result(folder.function, moved[function->results[i]]);
  function_prune(folder.function, false);
  return folder.function;
}
