#include "semantics/eval.h"

#include "semantics/memory.h"
#include "semantics/primitives.h"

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
  else if (to->other)
    memset(to->other + to_cell * to->words, 0, size);
}

void eval_fault(Evaluator *evaluator, Column *out, size_t cell, Fault fault) {
  if (fault == FAULT_NONE)
    return;
  Trace *trace = &evaluator->traces[cell / out->lanes];
  out->states[cell] = fault == FAULT_UNDEF ? LANE_UNDEF : LANE_POISON;
  trace->undefined |= fault == FAULT_UB && !trace->skipped;
  trace->skipped |= fault == FAULT_SKIP;
}

void eval_risk(Evaluator *evaluator, Column *out, size_t cell, Fault fault) {
  if (fault == FAULT_UB || fault == FAULT_SKIP)
    evaluator->traces[cell / out->lanes].skipped = true;
  if (fault == FAULT_NONE || !(out->states[cell] & LANE_SOME))
    return;
  out->states[cell] = fault == FAULT_UNDEF ? LANE_SOME | LANE_UNDEF : LANE_ANY;
}

void eval_know(Evaluator *evaluator, Column *out, Type type, size_t cell, const uint64_t *known) {
  if (!(out->states[cell] & LANE_SOME))
    return;
  if (int_is(type.width, known, -1))
    out->states[cell] = 0;
  else if (out->other || !int_is(type.width, known, 0))
    words_copy(column_other(evaluator, out, cell), known, out->words);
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

static const struct {
  void (*columns)(Evaluator *evaluator, const Node *node, Column *out);
  void (*lane)(LaneCall *call);
} meanings[PRIM_COUNT] = {
    [PRIM_INT] = {prim_int},
    [PRIM_COMPARE] = {prim_compare},
    [PRIM_RESIZE] = {prim_resize},
    [PRIM_OVERFLOWS] = {prim_overflows},
    [PRIM_FLOAT] = {.lane = prim_float},
    [PRIM_MULADD] = {.lane = prim_muladd},
    [PRIM_ROUND] = {.lane = prim_round},
    [PRIM_EXTREME] = {.lane = prim_extreme},
    [PRIM_FLOAT_COMPARE] = {.lane = prim_float_compare},
    [PRIM_CONVERT] = {.lane = prim_convert},
    [PRIM_INT_TO_FLOAT] = {.lane = prim_int_to_float},
    [PRIM_FLOAT_TO_INT] = {.lane = prim_float_to_int},
    [PRIM_NEGATE] = {.lane = prim_negate},
    [PRIM_ABS] = {.lane = prim_abs},
    [PRIM_COPYSIGN] = {.lane = prim_copysign},
    [PRIM_CLASS] = {.lane = prim_class},
    [PRIM_FAULT_IF] = {prim_fault_if},
    [PRIM_DEFINED] = {prim_defined},
    [PRIM_FREEZE] = {prim_settle},
    [PRIM_SETTLE] = {prim_settle},
    [PRIM_PICK] = {prim_pick},
    [PRIM_SELECT] = {prim_select},
    [PRIM_BITCAST] = {prim_bitcast},
    [PRIM_CONCATENATE] = {prim_concatenate},
    [PRIM_EXTRACT] = {prim_extract},
    [PRIM_INSERT] = {prim_insert},
    [PRIM_SHUFFLE] = {prim_shuffle},
    [PRIM_REVERSE] = {prim_reverse},
    [PRIM_STEP] = {prim_step},
    [PRIM_REDUCE] = {prim_reduce},
    [PRIM_OBJECT] = {prim_object},
    [PRIM_OFFSET] = {prim_offset},
    [PRIM_POINTER_COMPARE] = {prim_pointer_compare},
    [PRIM_ADDRESS] = {prim_address},
    [PRIM_LOAD] = {prim_load},
    [PRIM_STORE] = {prim_store},
    [PRIM_COPY] = {prim_copy},
    [PRIM_FILL] = {prim_fill},
    [PRIM_CALL] = {prim_call},
};

void eval_node(Evaluator *evaluator, const Node *node, Column *out) {
  const Op *op = node->op;
  if (op->evaluate)
    op->evaluate(evaluator, node, out);
  else if (meanings[op->primitive].columns)
    meanings[op->primitive].columns(evaluator, node, out);
  else
    eval_lanes(evaluator, node, out, op->lane ? op->lane : meanings[op->primitive].lane);
}

static void require_defined(Evaluator *evaluator, const Column *argument) {
  for (size_t cell = 0; cell < evaluator->count * argument->lanes; cell++)
    if (argument->states[cell])
      evaluator->traces[cell / argument->lanes].undefined = true;
}

static void add_to_path(const Evaluator *evaluator, Value value) {
  Path *path = evaluator->path;
  Type type = function_type(evaluator->function, value);
  Evaluator lasting = {evaluator->lasting, .count = 1};
  Column copy = column_new(lasting.arena, type, evaluator->environment.vscale, 1);
  column_copy_cells(&lasting, &copy, 0, &evaluator->values[value], 0, copy.lanes);
  size_t count = path->count;
  ARENA_PUSH(lasting.arena, path->nodes, count, value);
  ARENA_PUSH(lasting.arena, path->values, path->count, copy);
}

void eval_value(Evaluator *evaluator, Value value) {
  const Node *node = &evaluator->function->nodes[value];
  Column *out = &evaluator->values[value];
  Primitive primitive = node->op->primitive;
  if (primitive == PRIM_GROUP || primitive == PRIM_SLOT)
    return;
  if (!type_is_void(node->type))
    *out =
        column_new(evaluator->arena, node->type, evaluator->environment.vscale, evaluator->count);
  if (node->op == &op_constant)
    column_fill(out, node->constant, evaluator->count);
  else if (primitive == PRIM_GET)
    column_copy_cells(evaluator, out, 0, eval_operand(evaluator, node, 0), 0,
                      evaluator->count * out->lanes);
  else
    eval_node(evaluator, node, out);
  if (evaluator->path && type_is_plain(node->type))
    add_to_path(evaluator, value);
}

// The results, and then the memory of the arguments.
static Outcome outcome_of(const Evaluator *evaluator, size_t arguments) {
  const Function *function = evaluator->function;
  size_t most = function->result_count + arguments;
  Outcome outcome = {function->result_count, ARENA_NEW(evaluator->arena, Column, most),
                     ARENA_NEW(evaluator->arena, Type, most), evaluator->traces, evaluator->values};
  for (size_t i = 0; i < function->result_count; i++) {
    outcome.types[i] = function_type(function, function->results[i]);
    outcome.results[i] = evaluator->values[function->results[i]];
  }
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (node->op->primitive == PRIM_OBJECT && node->operand_count > 0) {
      outcome.types[outcome.result_count] = type_memory();
      outcome.results[outcome.result_count++] = evaluator->memory->objects[node->spelling].bytes;
    }
  }
  return outcome;
}

Outcome eval_program(Arena *arena, const Program *program, const Inputs *inputs,
                     const Arithmetic *arithmetic) {
  const Function *function = program->code;
  Memory memory = {inputs->count, ARENA_NEW(arena, Object, program->object_count + 1),
                   program->object_count + 1, .placed = inputs->lead || inputs->choices.as_written};
  Evaluator evaluator = {.arena = arena,
                         .function = function,
                         .arithmetic = arithmetic,
                         .environment = inputs->environment,
                         .choices = inputs->choices,
                         .count = inputs->count,
                         .values = ARENA_NEW(arena, Column, function->count),
                         .traces = ARENA_NEW(arena, Trace, inputs->count),
                         .lasting = arena,
                         .memory = &memory,
                         .path = inputs->path};
  if (!(function->attributes & FUNCTION_STRICT))
    for (size_t input = 0; input < inputs->count; input++)
      evaluator.traces[input].allowed = FLOAT_IEEE_FLAGS;
  size_t arguments = 0;
  Value value = 0;
  for (; value < function->count && function->nodes[value].op != &op_jump; value++) {
    const Node *node = &function->nodes[value];
    if (node->op != &op_argument) {
      eval_value(&evaluator, value);
      continue;
    }
    evaluator.values[value] = inputs->arguments[arguments++];
    if (node->flags & FLAG_NOUNDEF)
      require_defined(&evaluator, &evaluator.values[value]);
  }
  if (program->has_blocks)
    eval_blocks(&evaluator, program, inputs, value + 1);
  return outcome_of(&evaluator, arguments);
}

Outcome eval_function(Arena *arena, const Function *function, const Inputs *inputs,
                      const Arithmetic *arithmetic) {
  Value *moved = function_has_structure(function) ? ARENA_NEW(arena, Value, function->count) : NULL;
  Program program =
      program_of(arena, moved ? structure_to_blocks(arena, function, moved) : function);
  Outcome outcome = eval_program(arena, &program, inputs, arithmetic);
  if (program.places) {
    Column *values = ARENA_NEW(arena, Column, function->count);
    for (Value value = 0; value < function->count; value++) {
      Value place = moved ? moved[value] : value;
      if (place != VALUE_NONE && program.places[place] != VALUE_NONE)
        values[value] = outcome.values[program.places[place]];
    }
    outcome.values = values;
  }
  return outcome;
}
