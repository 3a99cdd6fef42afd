#include "semantics/loose.h"
#include "semantics/lowering.h"

enum { MAX_COPIES = 32 };

Value lowering_emit(Lowering *lowering, Node node) {
  return lowering->finder ? sites_emit(lowering, node) : function_add(lowering->code, &node);
}

static Value expand(Lowering *lowering, const Node *node, const Value *operands) {
  Expansion x = {lowering, lowering->source, node};
  bool settles = lowering->finder && !(node->op->traits & OP_MOVES);
  for (size_t k = 0; k < node->operand_count; k++)
    x.in[k] = settles ? sites_settle(lowering, operands[k]) : operands[k];
  return node->op->expand(&x);
}

// Each use of a value that was computed from an undef may see another, so each has its own copy.
static bool wants_copy(const Lowering *lowering, Value value) {
  const Node *node = &lowering->source->nodes[value];
  return lowering->finder && lowering->used[value] && lowering->copies < MAX_COPIES &&
         node_is_op(node) && !node->op->evaluate && !op_rules(node->op)->pins_undef &&
         sites_wavers(lowering, lowering->places[value]);
}

static Value lower_node(Lowering *lowering, Value origin) {
  const Node *old = &lowering->source->nodes[origin];
  Node node = *old;
  for (size_t k = 0; k < node.operand_count; k++) {
    Value operand = old->operands[k];
    bool copies = wants_copy(lowering, operand);
    lowering->copies += copies;
    lowering->used[operand] = true;
    node.operands[k] = copies ? lower_node(lowering, operand) : lowering->places[operand];
  }
  lowering->origin = origin;
  return old->op->expand ? expand(lowering, old, node.operands) : lowering_emit(lowering, node);
}

static Program lower(Arena *arena, const Function *source, bool with_choices) {
  Function *code = function_new(arena, source->dialect, source->name);
  code->attributes = source->attributes;
  Value *places = ARENA_NEW(arena, Value, source->count);
  Program program = {source, code, places};
  Lowering lowering = {source, code, places, ARENA_NEW(arena, bool, source->count),
                       .finder = with_choices ? sites_begin(arena, &program) : NULL};
  for (Value value = 0; value < source->count; value++)
    places[value] = lower_node(&lowering, value);
  for (size_t i = 0; i < source->result_count; i++) {
    Value result = places[source->results[i]];
    function_add_result(code, with_choices ? sites_hand_out(&lowering, result) : result);
  }
  program.loose = loose_mark(code);
  return program;
}

Program program_of(Arena *arena, const Function *function) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (node->op->expand || (node->flags & FLAGS_LOOSE))
      return lower(arena, function, false);
  return (Program){function, function};
}

Program program_with_choices(Arena *arena, const Function *function) {
  return lower(arena, function, true);
}
