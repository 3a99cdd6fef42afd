#include "oracles/solver_wire.h"

// One description of a message serves both ways.
typedef struct {
  Text *out; // NULL when reading
  Arena *arena;
  Str rest;
} Wire;

// Writes the data and returns it, or returns a copy of the next bytes.
static void *pass(Wire *wire, const void *data, size_t size) {
  if (wire->out) {
    text_add_str(wire->out, (Str){size ? data : "", size});
    return (void *)data;
  }
  size_t taken = MIN(size, wire->rest.size);
  void *copy = memcpy(arena_alloc(wire->arena, size), wire->rest.data, taken);
  wire->rest = str_slice(wire->rest, taken, wire->rest.size);
  return copy;
}

#define PASS(wire, pointer, count) pass((wire), (pointer), (count) * sizeof *(pointer))

static const Constant *pass_constant(Wire *wire, const Constant *given) {
  Constant constant = *(const Constant *)PASS(wire, given, 1);
  constant.bits = PASS(wire, constant.bits, constant.lanes * constant.words);
  constant.states = PASS(wire, constant.states, constant.lanes);
  return arena_copy(wire->arena, &constant, sizeof constant);
}

static Node pass_node(Wire *wire, Node node) {
  typedef struct {
    bool is_argument, is_constant;
    Primitive primitive;
    unsigned code, traits;
    FaultRules rules;
  } Meaning;
  const Op *op = node.op;
  Meaning meaning = {0};
  if (wire->out)
    meaning = (Meaning){op == &op_argument, op == &op_constant, op->primitive,
                        op->code,           op->traits,         *op_rules(op)};
  const Meaning *got = PASS(wire, &meaning, 1);
  node = *(const Node *)PASS(wire, &node, 1);
  node.type.text = NULL;
  node.type.members = NULL;
  node.symbol = NULL;
  node.pointee = NULL;
  node.constant = got->is_constant ? pass_constant(wire, node.constant) : NULL;
  Op own = {"", .primitive = got->primitive, .rules = &got->rules, .code = got->code,
            .traits = got->traits};
  node.op = got->is_argument   ? &op_argument
            : got->is_constant ? &op_constant
                               : arena_copy(wire->arena, &own, sizeof own);
  return node;
}

static Program pass_program(Wire *wire, Program program) {
  const Function *given = PASS(wire, program.code, 1);
  Function *code = function_new(wire->arena, NULL, "");
  code->attributes = given->attributes;
  for (size_t i = 0; i < given->count; i++) {
    Node node = pass_node(wire, wire->out ? given->nodes[i] : (Node){0});
    function_add(code, &node);
  }
  code->results = PASS(wire, given->results, given->result_count);
  code->result_count = given->result_count;
  return (Program){.code = code,
                   .sites = PASS(wire, program.sites, program.site_count),
                   .site_count = program.site_count};
}

static SolverQuestion pass_question(Wire *wire, const SolverQuestion *given) {
  SolverQuestion question = *(const SolverQuestion *)PASS(wire, given, 1);
  for (size_t i = 0; i < question.program_count; i++)
    question.programs[i] = pass_program(wire, question.programs[i]);
  return question;
}

void wire_put_question(Text *out, const SolverQuestion *question) {
  pass_question(&(Wire){out, out->arena}, question);
}

SolverQuestion wire_take_question(Arena *arena, Str bytes) {
  return pass_question(&(Wire){NULL, arena, bytes}, NULL);
}

static const Program *output_of(const SolverQuestion *question) {
  return &question->programs[question->program_count - 1];
}

SolverAnswer wire_new_answer(Arena *arena, const SolverQuestion *question) {
  const Program *output = output_of(question);
  Value *values = NULL;
  size_t count = function_arguments(arena, output->code, &values);
  Column *arguments = ARENA_NEW(arena, Column, count);
  for (size_t i = 0; i < count; i++)
    arguments[i] = column_new(arena, function_type(output->code, values[i]), 1, 1);
  Column *choices = ARENA_NEW(arena, Column, output->site_count);
  for (size_t i = 0; i < output->site_count; i++)
    choices[i] = column_new(arena, output->sites[i].type, 1, 1);
  return (SolverAnswer){SOLVER_FOUND, .input = {{.vscale = 1}, 1, arguments}, .choices = choices};
}

static void pass_columns(Wire *wire, const Column *columns, size_t count) {
  for (const Column *column = columns; column < columns + count; column++) {
    size_t words = column->lanes * column->words;
    memmove(column->bits, PASS(wire, column->bits, words), words * sizeof *column->bits);
    memmove(column->states, PASS(wire, column->states, column->lanes), column->lanes);
  }
}

static SolverAnswer pass_answer(Wire *wire, const SolverQuestion *question, SolverAnswer answer) {
  const SolverAnswer *got = PASS(wire, &answer, 1);
  answer.status = got->status;
  answer.faithful = got->faithful;
  answer.input.environment = got->input.environment;
  if (answer.status == SOLVER_FOUND) {
    Value *values = NULL;
    const Program *output = output_of(question);
    pass_columns(wire, answer.input.arguments,
                 function_arguments(wire->arena, output->code, &values));
    pass_columns(wire, answer.choices, output->site_count);
  }
  return answer;
}

void wire_put_answer(Text *out, const SolverQuestion *question, const SolverAnswer *answer) {
  pass_answer(&(Wire){out, out->arena}, question, *answer);
}

SolverAnswer wire_take_answer(Arena *arena, const SolverQuestion *question, Str bytes) {
  return pass_answer(&(Wire){NULL, arena, bytes}, question, wire_new_answer(arena, question));
}
