#include "semantics/loose.h"
#include "semantics/lowering.h"

enum { MAX_COPIES = 32 };

static const Op object = {"object", .primitive = PRIM_OBJECT};
static const Op pointer_compare = {"compare", .primitive = PRIM_POINTER_COMPARE,
                                   .traits = OP_INT_PREDICATE};

// A global is one object, however often it is named.
static uint32_t object_number(Lowering *lowering, const Node *node) {
  const Function *code = lowering->code;
  for (size_t i = 0; node->symbol && i < code->count; i++)
    if (code->nodes[i].symbol == node->symbol)
      return code->nodes[i].spelling;
  return ++lowering->program->object_count;
}

Value lowering_emit(Lowering *lowering, Node node) {
  if (lowering_has_members(lowering, &node))
    return lowering_members(lowering, node);
  if (type_is_pointer(node.type) && node.op != &op_argument) {
    node.type = type_address();
    if (node.op == &op_constant && node.symbol)
      node.op = &object;
    else if (node.op == &op_constant)
      node.constant = constant_of_state(lowering->code->arena, node.type, node.constant->states[0]);
  }
  if (node.op->primitive == PRIM_OBJECT)
    node.spelling = object_number(lowering, &node);
  if (node.op->primitive == PRIM_COMPARE &&
      type_is_pointer(function_operand(lowering->code, &node, 0)->type)) {
    node.predicate = (uint8_t)node_predicate(&node);
    node.op = &pointer_compare;
  }
  return lowering->finder ? sites_emit(lowering, node) : function_add(lowering->code, &node);
}

Value lowering_add(Lowering *lowering, const Op *op, Type type, size_t count,
                   const Value *operands) {
  Node node = {op, type, .operand_count = (uint8_t)count};
  for (size_t k = 0; k < count; k++)
    node.operands[k] = operands[k];
  return lowering_emit(lowering, node);
}

static Value expand(Lowering *lowering, const Node *node, const Value *operands) {
  Expansion x = {lowering, lowering->scope->function, node};
  bool settles = lowering->finder && !(node->op->traits & OP_MOVES);
  for (size_t k = 0; k < node->operand_count; k++)
    x.in[k] = settles ? sites_settle(lowering, operands[k]) : operands[k];
  return node->op->expand(&x);
}

// Each use of a value that was computed from an undef may see another, so each has its own copy.
// But an op's own choice, such as a NaN's payload, is made once for all uses.
static bool wants_copy(const Lowering *lowering, Value value) {
  const Scope *scope = lowering->scope;
  const Node *node = &scope->function->nodes[value];
  return lowering->finder && scope->used[value] && !scope->chooses[value] &&
         lowering->copies < MAX_COPIES && node_is_op(node) && !node->op->evaluate &&
         !op_is_structural(node->op) && !op_rules(node->op)->pins_undef &&
         sites_wavers(lowering, scope->places[value]);
}

// A callee's replies are those of its caller, which come last.
static Value passed_argument(const Lowering *lowering, const Node *node) {
  Scope *scope = lowering->scope;
  if (!node_is_replies(node))
    return scope->call->operands[scope->arguments++];
  size_t k = scope->call->operand_count - 1U;
  while (!type_equal(function_operand(lowering->code, scope->call, k)->type, node->type))
    k--;
  return scope->call->operands[k];
}

static Value lower_argument(Lowering *lowering, const Node *node) {
  static const Op defined = {"noundef", .primitive = PRIM_DEFINED};
  if (lowering->scope->call) {
    Value value = passed_argument(lowering, node);
    return node->flags & FLAG_NOUNDEF ? lowering_add(lowering, &defined, node->type, 1, &value)
                                      : value;
  }
  Value value = lowering_emit(lowering, *node);
  if (!type_is_pointer(node->type))
    return value;
  return lowering_emit(lowering, (Node){&object, node->type, .flags = node->flags,
                                        .operand_count = 1, .operands = {value}});
}

// `node` is `old` with its operands in the code.
static Value lower_op(Lowering *lowering, const Node *old, Node node) {
  if (old->op == &op_argument)
    return lower_argument(lowering, old);
  if (old->op->expand)
    return expand(lowering, old, node.operands);
  if (old->op->primitive == PRIM_CALL)
    return lowering_call(lowering, node);
  if (old->op->primitive == PRIM_MEMBER || old->op->primitive == PRIM_SET_MEMBER)
    return lowering_access(lowering, &node);
  return lowering_emit(lowering, node);
}

Value lowering_node(Lowering *lowering, Value value) {
  Scope *scope = lowering->scope;
  const Node *old = &scope->function->nodes[value];
  Node node = *old;
  for (size_t k = 0; k < node.operand_count; k++) {
    Value operand = old->operands[k];
    bool copies = wants_copy(lowering, operand);
    lowering->copies += copies;
    scope->used[operand] = true;
    node.operands[k] = copies ? lowering_node(lowering, operand) : scope->places[operand];
  }
  lowering->origin = scope->call ? lowering->origin : value;
  const Program *program = lowering->program;
  size_t site = program->site_count;
  Value lowered = lower_op(lowering, old, node);
  for (; site < program->site_count; site++)
    scope->chooses[value] |=
        lowering->code->nodes[program->sites[site].value].op->primitive != PRIM_SETTLE;
  return lowered;
}

void lowering_body(Lowering *lowering, Scope *scope, Value *results) {
  Scope *outer = lowering->scope;
  const Function *function = scope->function;
  scope->places = ARENA_NEW(lowering->code->arena, Value, function->count);
  for (Value value = 0; value < function->count; value++)
    scope->places[value] = VALUE_NONE;
  scope->used = ARENA_NEW(lowering->code->arena, bool, function->count);
  scope->chooses = ARENA_NEW(lowering->code->arena, bool, function->count);
  lowering->scope = scope;
  for (Value value = 0; value < function->count; value++)
    if (function->nodes[value].op == &op_argument)
      scope->places[value] = lowering_node(lowering, value);
  if (function_has_blocks(function)) {
    lowering_blocks(lowering, results);
  } else {
    for (Value value = 0; value < function->count; value++)
      if (function->nodes[value].op != &op_argument)
        scope->places[value] = lowering_node(lowering, value);
    for (size_t i = 0; i < function->result_count; i++)
      results[i] = scope->places[function->results[i]];
  }
  lowering->scope = outer;
}

static Program lower(Arena *arena, const Function *function, bool with_choices) {
  const Function *source = structure_to_blocks(arena, function, NULL);
  Function *code = function_new(arena, source->dialect, source->name);
  code->attributes = source->attributes;
  Program program = {source, code};
  Lowering lowering = {&program, code,
                       .finder = with_choices ? sites_begin(arena, &program) : NULL};
  Scope scope = {source};
  Value *results = ARENA_NEW(arena, Value, source->result_count);
  lowering_body(&lowering, &scope, results);
  program.places = scope.places;
  for (size_t i = 0; i < source->result_count; i++)
    lowering_leaves(&lowering, results[i], &code->results, &code->result_count);
  for (size_t i = 0; i < lowering.observed_count; i++)
    function_add_result(code, lowering_emit(&lowering, lowering.observed[i]));
  for (size_t i = 0; with_choices && i < code->result_count; i++)
    code->results[i] = sites_hand_out(&lowering, code->results[i]);
  program.loose = loose_mark(code);
  return program;
}

Program program_of(Arena *arena, const Function *function) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (node->op->expand || (node->flags & FLAGS_LOOSE) || !type_is_plain(node->type) ||
        op_is_structural(node->op))
      return lower(arena, function, false);
  return (Program){function, function};
}

Program program_with_choices(Arena *arena, const Function *function) {
  return lower(arena, function, true);
}
