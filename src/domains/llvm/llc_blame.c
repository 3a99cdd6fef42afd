#include "domains/llvm/llc_blame.h"

#include "domains/llvm/llc_callers.h"
#include "ir/boundary.h"

static void blame(Result *result, Blame culprit, const char *reason) {
  result->blame = culprit;
  if (result->verdict == VERDICT_DIVERGE)
    result->reason = reason;
}

static bool same_fault(const Result *a, const Result *b) {
  return result_diverges(a) && result_diverges(b) && a->kind == b->kind &&
         strcmp(a->observed, b->observed) == 0;
}

void blame_odd_one_out(Machine *machine, Trial *const *trials, size_t count) {
  Arena *arena = machine->session->arena;
  Trial **replays = ARENA_NEW(arena, Trial *, count);
  size_t replay_count = 0;
  for (size_t i = 0; i < count; i++) {
    const Result *results = trials[i]->results;
    if (!result_diverges(&results[SIDE_OWN]))
      continue;
    Trial *replay = replays[replay_count++] = arena_copy(arena, trials[i], sizeof(Trial));
    replay->only = results[SIDE_OWN].input;
  }
  trials_run(machine, replays, replay_count, EFFORT_CAMPAIGN);
  for (size_t i = 0, next = 0; i < count && !machine->lost; i++) {
    Result *results = trials[i]->results;
    if (!result_diverges(&results[SIDE_OWN]))
      continue;
    bool alike = same_fault(&results[SIDE_OWN], &replays[next++]->results[SIDE_REFERENCE]);
    if (results[SIDE_OWN].verdict == VERDICT_DISPUTED &&
        results[SIDE_REFERENCE].verdict == VERDICT_DIVERGE)
      continue;
    results[SIDE_REFERENCE] = results[SIDE_OWN];
    blame(&results[SIDE_REFERENCE], BLAME_OWN,
          alike ? "llc's code and arithfuzz's own both differ from arithfuzz's evaluator, alike"
                : "the code of arithfuzz's own lowering differs from its evaluator");
  }
}

// The type in which a routine takes or gives a value.
static Type promoted(Type type) {
  if (type_is_float(type))
    return type.width < 32 ? type_float(FORMAT_F32) : type_element(type);
  unsigned width = 32;
  while (width < type.width)
    width *= 2;
  return type_int(width);
}

// GCC's name for a type, as it stands in the names of libgcc's routines.
static const char *mode_of(Type type) {
  static const char *const floats[FORMAT_COUNT] = {[FORMAT_F16] = "hf", [FORMAT_BF16] = "bf",
                                                   [FORMAT_F32] = "sf", [FORMAT_F64] = "df",
                                                   [FORMAT_F80] = "xf", [FORMAT_F128] = "tf"};
  if (type_is_float(type))
    return floats[type.format];
  if (type.width > 128)
    return "";
  return type.width == 32 ? "si" : type.width == 64 ? "di" : "ti";
}

static const char *libm_suffix(const Target *target, Type type) {
  if (type.format == FORMAT_F128)
    return target->quad_suffix;
  return type.format == FORMAT_F32 ? "f" : type.format == FORMAT_F80 ? "l" : "";
}

typedef enum { ROUTINE_LIBM, ROUTINE_ARITHMETIC, ROUTINE_CONVERSION } RoutineKind;

typedef struct {
  const char *op, *stem;
  RoutineKind kind;
  const char *end;
} Routine;

// Any other op is a function of libm with the op's own name.
static const Routine routines[] = {
    {"fadd", "add", ROUTINE_ARITHMETIC, "3"},
    {"fsub", "sub", ROUTINE_ARITHMETIC, "3"},
    {"fmul", "mul", ROUTINE_ARITHMETIC, "3"},
    {"fdiv", "div", ROUTINE_ARITHMETIC, "3"},
    {"powi", "powi", ROUTINE_ARITHMETIC, "2"},
    {"fpext", "extend", ROUTINE_CONVERSION, "2"},
    {"fptrunc", "trunc", ROUTINE_CONVERSION, "2"},
    {"fptosi", "fix", ROUTINE_CONVERSION, ""},
    {"fptoui", "fixuns", ROUTINE_CONVERSION, ""},
    {"sitofp", "float", ROUTINE_CONVERSION, ""},
    {"uitofp", "floatun", ROUTINE_CONVERSION, ""},
    {"frem", "fmod"},
    {"fmuladd", "fma"},
    {"maxnum", "fmax"},
    {"minnum", "fmin"},
    {"maximum", "fmaximum"},
    {"minimum", "fminimum"},
};

static Routine routine_of(const Op *op) {
  const char *dot = strrchr(op->name, '.');
  const char *name = dot ? dot + 1 : op->name;
  for (size_t i = 0; i < COUNT_OF(routines); i++)
    if (strcmp(routines[i].op, name) == 0)
      return routines[i];
  return (Routine){name, name};
}

// The node alone, on scalars. Conversions have routines for the narrow floats; other ops do not.
static Function *isolate(Arena *arena, const Function *function, Node node, Routine routine) {
  Function *alone = function_new(arena, function->dialect, "routine");
  alone->attributes = function->attributes & FUNCTION_STRICT;
  bool exact = routine.kind == ROUTINE_CONVERSION;
  for (size_t i = 0; i < node.operand_count; i++) {
    Type type = type_element(function_type(function, node.operands[i]));
    node.operands[i] = function_add_argument(
        alone, exact && type_is_float(type) && type_is_float(node.type) ? type : promoted(type));
  }
  if (routine.kind == ROUTINE_LIBM && type_is_int(node.type))
    node.type = type_int(64);
  else
    node.type = exact && type_is_float(node.type) && type_is_float(function_type(alone, 0))
                    ? type_element(node.type)
                    : promoted(node.type);
  node.flags = 0;
  function_add_result(alone, function_add(alone, &node));
  return alone;
}

static const char *routine_name(Arena *arena, const Target *target, const Function *alone,
                                Routine routine) {
  Type from = function_type(alone, 0);
  if (routine.kind == ROUTINE_LIBM)
    return type_is_float(from)
               ? arena_printf(arena, "%s%s", routine.stem, libm_suffix(target, from))
               : "";
  const char *to =
      routine.kind == ROUTINE_CONVERSION ? mode_of(function_type(alone, alone->results[0])) : "";
  return arena_printf(arena, "__%s%s%s%s", routine.stem, mode_of(from), to, routine.end);
}

// One input for each lane that the node sees.
static Inputs *lanes_as_inputs(Arena *arena, const Function *function, const Node *node,
                               const Function *alone, const Inputs *witness) {
  Outcome outcome = eval_function(arena, function, witness, &arithmetic_own);
  size_t lanes = type_lanes(node->type, witness->environment.vscale);
  Inputs *inputs = ARENA_NEW(arena, Inputs, 1);
  *inputs = (Inputs){witness->environment, lanes, ARENA_NEW(arena, Column, node->operand_count)};
  for (Value i = 0; i < node->operand_count; i++) {
    const Column *column = &outcome.values[node->operands[i]];
    Type from = type_element(function_type(function, node->operands[i]));
    Type to = function_type(alone, i);
    inputs->arguments[i] = column_new(arena, to, 1, lanes);
    for (size_t lane = 0; lane < lanes; lane++) {
      const uint64_t *value = column_cell(column, lane % column->lanes);
      uint64_t *cell = column_cell(&inputs->arguments[i], lane);
      if (type_is_int(from))
        int_resize(from.width, !strstr(node->op->name, "uitofp"), value, to.width, cell);
      else if (type_equal(from, to))
        words_copy(cell, value, column->words);
      else
        boundary_convert(from, value, to, cell);
    }
  }
  return inputs;
}

typedef struct {
  Trial trial;
  Result *accused;
  const char *name;
} Test;

typedef struct {
  Test *items;
  size_t count;
} Tests;

// An exponent is a C int. A routine is not at fault for the bits that its caller cannot pass.
static bool can_be_called(const Function *alone, Routine routine) {
  for (const Node *node = alone->nodes; node < alone->nodes + alone->count; node++)
    if (node->op == &op_argument && type_is_int(node->type) && node->type.width > 32)
      return routine.kind == ROUTINE_CONVERSION;
  return true;
}

// Whether it could be the call of a routine that takes and gives numbers.
static bool is_arithmetic(const Function *function, const Node *node) {
  bool plain = node_is_op(node) && node->operand_count > 0 && type_is_plain(node->type);
  for (size_t i = 0; i < node->operand_count; i++)
    plain = plain && type_is_plain(function_type(function, node->operands[i]));
  return plain;
}

static void add_tests(Machine *machine, Trial *trial, const ObjectFunction *code, Tests *tests) {
  Arena *arena = machine->session->arena;
  const Function *function = trial->function;
  Result *result = &trial->results[SIDE_REFERENCE];
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (!is_arithmetic(function, node))
      continue;
    Routine routine = routine_of(node->op);
    Function *alone = isolate(arena, function, *node, routine);
    const char *name = routine_name(arena, machine->target->processor.target, alone, routine);
    if (!object_calls(code, name) || !can_be_called(alone, routine))
      continue;
    Trial test = {alone, "", lanes_as_inputs(arena, function, node, alone, result->input),
                  .code = {machine_routine(machine, name)}};
    ARENA_PUSH(arena, tests->items, tests->count, (Test){test, result, name});
  }
}

bool blame_is_open(const Trial *trial) {
  const Result *result = &trial->results[SIDE_REFERENCE];
  return result->verdict == VERDICT_DIVERGE && result->blame == BLAME_REFERENCE;
}

void blame_library(Machine *machine, const Compiled *compiled, Trial *const *trials,
                   const char *const *symbols, size_t count) {
  Arena *arena = machine->session->arena;
  Tests tests = {0};
  for (size_t i = 0; i < count; i++) {
    const ObjectFunction *code = object_function(&compiled->file, symbols[i]);
    if (blame_is_open(trials[i]) && code->callee_count > 0)
      add_tests(machine, trials[i], code, &tests);
  }
  Trial **run = ARENA_NEW(arena, Trial *, tests.count);
  for (size_t i = 0; i < tests.count; i++)
    run[i] = &tests.items[i].trial;
  callers_run(machine, run, tests.count, EFFORT_CAMPAIGN);
  for (const Test *test = tests.items; test < tests.items + tests.count; test++) {
    const Result *alone = &test->trial.results[SIDE_REFERENCE];
    // Wrong flags do not explain a wrong value.
    if (result_diverges(alone) &&
        (alone->kind != KIND_WRONG_EXCEPTIONS || test->accused->kind == KIND_WRONG_EXCEPTIONS)) {
      RoutineCall call = {test->name, test->trial.function, *alone};
      test->accused->routine = arena_copy(arena, &call, sizeof call);
      blame(test->accused, BLAME_LIBRARY,
            arena_printf(arena, "the library's %s is wrong by itself: it gives %s for %s",
                         test->name, alone->observed, alone->expected));
    }
  }
}

void blame_emulator(Machine *machine, const Compiled *compiled, Trial *const *trials,
                    const char *const *symbols, size_t count) {
  Session *session = machine->session;
  Trial *replays = ARENA_NEW(session->arena, Trial, count);
  Trial **run = ARENA_NEW(session->arena, Trial *, count);
  size_t run_count = 0;
  for (size_t i = 0; i < count; i++)
    if (result_diverges(&trials[i]->results[SIDE_REFERENCE]))
      run[run_count++] = &replays[i];
  Machine usual;
  Loaded loaded;
  Processor processor = machine->target->processor;
  processor.emulator = NULL;
  if (run_count == 0 || !machine->target->processor.emulator ||
      !runner_choose(session, &processor, NULL) ||
      !machine_open(&usual, session, machine->step, &processor) ||
      machine_load(&usual, &compiled->bytes, 1, &loaded).status != ATTEMPT_DONE)
    return;
  for (size_t i = 0; i < count; i++)
    replays[i] = (Trial){trials[i]->function, trials[i]->attributes,
                         trials[i]->results[SIDE_REFERENCE].input,
                         .code = {machine_address(&loaded, symbols[i])}};
  Trial **alone = ARENA_NEW(session->arena, Trial *, run_count);
  // What llc's code gives under the user's emulator, on the same witness.
  for (size_t i = 0; i < run_count; i++) {
    alone[i] = arena_copy(session->arena, trials[run[i] - replays], sizeof(Trial));
    alone[i]->only = run[i]->only;
  }
  trials_run(machine, alone, run_count, EFFORT_CAMPAIGN);
  callers_run(&usual, run, run_count, EFFORT_CAMPAIGN);
  machine_unload(&usual, &loaded);
  for (size_t i = 0, next = 0; i < count && !usual.lost; i++) {
    const Result *again = &replays[i].results[SIDE_REFERENCE];
    Result *result = &trials[i]->results[SIDE_REFERENCE];
    if (result_diverges(result) && result_diverges(&alone[next++]->results[SIDE_REFERENCE]) &&
        again->verdict == VERDICT_AGREE)
      blame(result, BLAME_EMULATOR, "the same code is right without the emulator that was named");
  }
}
