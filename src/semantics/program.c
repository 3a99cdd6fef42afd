#include "semantics/loose.h"
#include "semantics/lowering.h"

Value lowering_emit(Lowering *lowering, Node node) {
  return lowering->finder ? sites_emit(lowering, node) : function_add(lowering->code, &node);
}

static Value expand(Lowering *lowering, const Function *source, const Node *node,
                    const Value *operands) {
  Expansion x = {lowering, source, node};
  bool settles = lowering->finder && !(node->op->traits & OP_MOVES);
  for (size_t k = 0; k < node->operand_count; k++)
    x.in[k] = settles ? sites_settle(lowering, operands[k]) : operands[k];
  return node->op->expand(&x);
}

static Program lower(Arena *arena, const Function *source, bool with_choices) {
  Function *code = function_new(arena, source->dialect, source->name);
  code->attributes = source->attributes;
  Value *places = ARENA_NEW(arena, Value, source->count);
  Program program = {source, code, places};
  Lowering lowering = {code, .finder = with_choices ? sites_begin(arena, &program) : NULL};
  for (; lowering.origin < source->count; lowering.origin++) {
    const Node *old = &source->nodes[lowering.origin];
    Node node = *old;
    for (size_t k = 0; k < node.operand_count; k++)
      node.operands[k] = places[node.operands[k]];
    places[lowering.origin] = old->op->expand ? expand(&lowering, source, old, node.operands)
                                              : lowering_emit(&lowering, node);
  }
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
