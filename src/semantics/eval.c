#include "semantics/eval.h"

#include "semantics/lane.h"

Column column_new(Arena *arena, Type type, unsigned vscale, size_t count) {
  Column column = {.lanes = type_lanes(type, vscale), .words = int_words(type.width)};
  size_t cells = column.lanes * count;
  column.bits = arena_alloc(arena, cells * (column.words * sizeof(uint64_t) + 1));
  column.states = (uint8_t *)(column.bits + cells * column.words);
  return column;
}

uint64_t *column_other(Evaluator *evaluator, Column *column, size_t cell) {
  if (!column->other)
    column->other =
        ARENA_NEW(evaluator->arena, uint64_t, evaluator->count * column->lanes * column->words);
  return column->other + cell * column->words;
}

void column_copy_cells(Evaluator *evaluator, Column *to, size_t to_cell, const Column *from,
                       size_t from_cell, size_t count) {
  size_t size = count * to->words * sizeof *to->bits;
  memcpy(column_cell(to, to_cell), column_cell(from, from_cell), size);
  memcpy(to->states + to_cell, from->states + from_cell, count);
  if (from->other)
    memcpy(column_other(evaluator, to, to_cell), from->other + from_cell * from->words, size);
}

void column_set_input(Column *column, size_t input, const Constant *constant) {
  for (size_t lane = 0, from = 0; lane < column->lanes; lane++) {
    size_t cell = input * column->lanes + lane;
    words_copy(column_cell(column, cell), constant->bits + from * constant->words, column->words);
    column->states[cell] = constant->states[from];
    from = from + 1 == constant->lanes ? 0 : from + 1;
  }
}

Constant *column_get_input(Arena *arena, const Column *column, size_t input) {
  Constant *constant = constant_new(arena, type_int(64 * column->words), column->lanes);
  for (size_t lane = 0; lane < column->lanes; lane++) {
    size_t cell = input * column->lanes + lane;
    words_copy(constant_lane(constant, lane), column_cell(column, cell), column->words);
    constant->states[lane] = column->states[cell] & ~LANE_EITHER;
  }
  return constant;
}

void column_print_input(Text *out, Type type, const Column *column, size_t input) {
  text_add(out, type_is_scalar(type) ? "" : "[");
  for (size_t lane = 0; lane < column->lanes; lane++) {
    size_t cell = input * column->lanes + lane;
    text_add(out, lane ? ", " : "");
    constant_print_lane(out, type, column_cell(column, cell), column->states[cell]);
    if (column->states[cell] & LANE_EITHER) {
      text_add_char(out, '|');
      constant_print_lane(out, type, column->other + cell * column->words, column->states[cell]);
    }
  }
  text_add(out, type_is_scalar(type) ? "" : "]");
}

void eval_fault(Evaluator *evaluator, Column *out, size_t cell, Fault fault) {
  Trace *trace = &evaluator->traces[cell / out->lanes];
  out->states[cell] = fault == FAULT_UNDEF ? LANE_UNDEF : LANE_POISON;
  trace->undefined |= fault == FAULT_UB && !trace->skipped;
  trace->skipped |= fault == FAULT_SKIP;
}

void eval_raise(Evaluator *evaluator, const Node *node, size_t input, unsigned raised,
                unsigned optional) {
  Trace *trace = &evaluator->traces[input];
  if (node->exceptions == EXCEPTIONS_IGNORE) {
    trace->allowed = FLOAT_IEEE_FLAGS;
    return;
  }
  trace->allowed |= raised | optional;
  trace->likely |= raised;
  if (node->exceptions == EXCEPTIONS_STRICT) {
    trace->required |= raised;
    trace->possible |= raised | optional;
  }
}

static void fill(Column *column, const Constant *constant, size_t count) {
  if (count == 0)
    return;
  column_set_input(column, 0, constant);
  size_t total = count * column->lanes;
  for (size_t done = column->lanes; done < total; done *= 2) {
    size_t cells = MIN(done, total - done);
    memcpy(column_cell(column, done), column->bits, cells * column->words * sizeof(uint64_t));
    memcpy(column->states + done, column->states, cells);
  }
}

static void add_result(Outcome *outcome, const Evaluator *evaluator, Value value) {
  outcome->types[outcome->result_count] = function_type(evaluator->function, value);
  outcome->results[outcome->result_count++] = evaluator->values[value];
}

Outcome eval_function(Arena *arena, const Function *function, const Inputs *inputs,
                      const Arithmetic *arithmetic) {
  Evaluator evaluator = {.arena = arena,
                         .function = function,
                         .arithmetic = arithmetic,
                         .environment = inputs->environment,
                         .count = inputs->count,
                         .values = ARENA_NEW(arena, Column, function->count),
                         .traces = ARENA_NEW(arena, Trace, inputs->count)};
  if (!(function->attributes & FUNCTION_STRICT))
    for (size_t input = 0; input < inputs->count; input++)
      evaluator.traces[input].allowed = FLOAT_IEEE_FLAGS;
  size_t arguments = 0;
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    Column *out = &evaluator.values[i];
    if (node->op == &op_argument) {
      *out = inputs->arguments[arguments++];
      continue;
    }
    *out = column_new(arena, node->type, inputs->environment.vscale, inputs->count);
    if (node->op == &op_constant)
      fill(out, node->constant, inputs->count);
    else if (node->op->evaluate)
      node->op->evaluate(&evaluator, node, out);
    else
      eval_lanes(&evaluator, node, out, node->op->lane);
  }
  Outcome outcome = {.results = ARENA_NEW(arena, Column, function->result_count + arguments),
                     .types = ARENA_NEW(arena, Type, function->result_count + arguments),
                     .traces = evaluator.traces,
                     .values = evaluator.values};
  for (size_t i = 0; i < function->result_count; i++)
    add_result(&outcome, &evaluator, function->results[i]);
  for (Value value = 0; value < function->count; value++)
    if (function->nodes[value].op == &op_argument &&
        function_type(function, value).element == ELEMENT_MEMORY)
      add_result(&outcome, &evaluator, value);
  return outcome;
}
