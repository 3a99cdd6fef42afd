// Calls of declared functions: see Symbol.
#include "base/hash.h"
#include "semantics/primitives.h"

// The arguments, in memory that outlasts the block.
static Event event_of(const Evaluator *evaluator, const Node *node, size_t count) {
  Evaluator lasting = {evaluator->lasting, .count = evaluator->count};
  Type *types = ARENA_NEW(lasting.arena, Type, count);
  Column *arguments = ARENA_NEW(lasting.arena, Column, count);
  for (size_t k = 0; k < count; k++) {
    types[k] = function_operand(evaluator->function, node, k)->type;
    arguments[k] =
        column_new(lasting.arena, types[k], evaluator->environment.vscale, lasting.count);
    column_copy_cells(&lasting, &arguments[k], 0, eval_operand(evaluator, node, k), 0,
                      lasting.count * arguments[k].lanes);
  }
  return (Event){NULL, node->symbol, count, types, arguments};
}

// Which reply a pure function gives for these arguments; REPLIES if they are not exact.
static size_t pure_reply(const Evaluator *evaluator, const Node *node, size_t count, size_t input) {
  uint64_t hash = hash_str(str_of(node->symbol->name));
  for (size_t k = 0; k < count; k++) {
    const Column *column = eval_operand(evaluator, node, k);
    for (size_t cell = input * column->lanes; cell < (input + 1) * column->lanes; cell++) {
      if (column->states[cell])
        return REPLIES;
      hash = hash_mix(hash, *column_cell(column, cell));
    }
  }
  return hash % REPLIES;
}

void prim_call(Evaluator *evaluator, const Node *node, Column *out) {
  bool returns_value = !type_is_void(node->type);
  size_t count = node->operand_count - (size_t)returns_value;
  bool pure = node->symbol->pure;
  Event event = pure ? (Event){0} : event_of(evaluator, node, count);
  for (size_t input = 0; input < evaluator->count; input++) {
    Trace *trace = &evaluator->traces[input];
    size_t reply =
        pure ? pure_reply(evaluator, node, count, input) : trace->event_count++ % REPLIES;
    if (!pure) {
      event.previous = trace->last_event;
      event.row = input;
      trace->last_event = arena_copy(evaluator->lasting, &event, sizeof event);
    }
    if (returns_value && reply == REPLIES)
      memset(out->states + input * out->lanes, LANE_ANY, out->lanes);
    else if (returns_value)
      column_copy_cells(evaluator, out, input * out->lanes, eval_operand(evaluator, node, count),
                        (input * REPLIES + reply) * out->lanes, out->lanes);
  }
}
