// The evaluator, GMP with MPFR, and the solver, held against each other on every op that the solver
// takes.
#include "check/domain.h"
#include "check/prove.h"
#include "generate/generate.h"
#include "oracles/second_opinion.h"
#include "oracles/solver.h"
#include "tests/unit/test.h"

#ifndef ROUNDS
#define ROUNDS ROUNDS_OF(3) // cases for each op
#endif

enum { INPUTS = 12, TRIES = 3000 };

typedef struct {
  Session *session;
  Arena *arena;
  const Function *function;
  Inputs inputs;
  Outcome outcome;
} Sample;

static void expect(const Sample *sample, bool holds, const char *what) {
  if (!holds)
    fail_msg("%s\n%s", what, dialect_print_one(sample->arena, sample->function).data);
}

static Function *empty_like(const Sample *sample) {
  return function_new(sample->arena, sample->function->dialect, "f");
}

// Adds a copy of the function with the input's values as constants.
static void add_call(const Sample *sample, size_t input, Function *to) {
  const Function *function = sample->function;
  Value first = (Value)to->count;
  for (size_t i = 0, argument = 0; i < function->count; i++) {
    Node node = function->nodes[i];
    for (size_t k = 0; k < node.operand_count; k++)
      node.operands[k] += first;
    if (node.op == &op_argument)
      node = (Node){&op_constant, node.type,
                    column_get_input(sample->arena, &sample->inputs.arguments[argument++], input)};
    if (node.rounding == ROUNDING_DYNAMIC)
      node.rounding = (uint8_t)(ROUNDING_STATIC + sample->inputs.environment.rounding);
    function_add(to, &node);
  }
  to->attributes = function->attributes & ~(uint32_t)FUNCTION_STRICT;
  for (size_t i = 0; i < function->result_count; i++)
    function_add_result(to, first + function->results[i]);
}

// Adds the input's results as constants. Returns whether they are all that it can give.
static bool add_results(const Sample *sample, size_t input, Function *to) {
  bool alone = true;
  for (size_t i = 0; i < sample->outcome.result_count; i++) {
    const Column *column = &sample->outcome.results[i];
    Constant *value = column_get_input(sample->arena, column, input);
    for (size_t lane = 0; lane < column->lanes; lane++) {
      unsigned state = column->states[input * column->lanes + lane];
      alone &= state == 0 || state == LANE_POISON || state == LANE_UNDEF;
      value->states[lane] &= LANE_POISON | LANE_UNDEF;
    }
    function_add_result(to, function_add_constant(to, sample->outcome.types[i], value));
  }
  return alone;
}

static bool is_tracked(const Sample *sample, size_t input) {
  bool tracked = !sample->outcome.traces[input].skipped;
  for (size_t i = 0; i < sample->outcome.result_count; i++) {
    const Column *column = &sample->outcome.results[i];
    for (size_t lane = 0; lane < column->lanes; lane++)
      tracked &= !(column->states[input * column->lanes + lane] & (LANE_ANY | LANE_SOME));
  }
  return tracked;
}

static SolverStatus refute(const Sample *sample, const Function *before, const Function *after) {
  return solver_refute(sample->session, before, after, PROVE_HARD).status;
}

// On constants, the solver computes. The function must allow what the evaluator gives, and give
// nothing else.
static void agree_on_constants(const Sample *sample) {
  Function *calls[] = {empty_like(sample), empty_like(sample)};
  Function *values[] = {empty_like(sample), empty_like(sample)};
  bool seen_undefined = false;
  for (size_t input = 0; input < sample->inputs.count; input++) {
    if (sample->outcome.traces[input].undefined && !seen_undefined) {
      Function *call = empty_like(sample);
      add_call(sample, input, call);
      call->result_count = 0;
      expect(sample, refute(sample, empty_like(sample), call) == SOLVER_FOUND,
             "only the evaluator sees undefined behaviour");
      seen_undefined = true;
    }
    if (sample->outcome.traces[input].undefined || !is_tracked(sample, input))
      continue;
    size_t exact = add_results(sample, input, empty_like(sample));
    for (size_t k = 0; k <= exact; k++) {
      add_call(sample, input, calls[k]);
      add_results(sample, input, values[k]);
    }
  }
  expect(sample, refute(sample, calls[0], values[0]) != SOLVER_FOUND,
         "the solver does not allow the evaluator's value");
  expect(sample, refute(sample, values[1], calls[1]) == SOLVER_NONE,
         "the solver computes another value");
}

// On variables, it builds a circuit. It must find an input for a result that is known to have one,
// and the evaluator must give that result there.
static bool agree_on_variables(const Sample *sample) {
  static const Op cast = {"cast", .primitive = PRIM_BITCAST};
  static const Op equal = {"equal", .primitive = PRIM_COMPARE, .code = RELATION_EQUAL};
  size_t input = sample->inputs.count / 2;
  const Column *column = &sample->outcome.results[0];
  const Trace *trace = &sample->outcome.traces[input];
  Constant *value = column_get_input(sample->arena, column, input);
  for (size_t i = 0; i < sample->function->count; i++)
    if (sample->function->nodes[i].type.width > 32)
      return false;
  if (column->lanes != 1 || column->states[input] || trace->undefined || trace->skipped)
    return false;
  Function *asks = function_clone(sample->arena, sample->function);
  Type bits = type_int(sample->outcome.types[0].width);
  Value result =
      function_add(asks, &(Node){&cast, bits, .operand_count = 1, .operands = {asks->results[0]}});
  Value wanted = function_add_constant(asks, bits, value);
  Value hit = function_add(
      asks, &(Node){&equal, type_int(1), .operand_count = 2, .operands = {result, wanted}});
  SolverAnswer answer = solver_reach(sample->session, asks, hit, true, PROVE_CHECK);
  expect(sample, answer.status != SOLVER_NONE, "the solver finds no input for a result");
  if (answer.status != SOLVER_FOUND)
    return false;
  Outcome outcome = eval_function(sample->arena, asks, &answer.input, &arithmetic_own);
  expect(sample, outcome.values[hit].bits[0] || outcome.values[hit].states[0],
         "the evaluator gives another result on the solver's input");
  return true;
}

static void agree_with_mpfr(const Sample *sample) {
  Outcome second =
      eval_function(sample->arena, sample->function, &sample->inputs, &arithmetic_second_opinion);
  for (size_t i = 0; i < sample->inputs.count; i++)
    expect(sample,
           strcmp(witness_describe(sample->arena, sample->function, &sample->outcome, i),
                  witness_describe(sample->arena, sample->function, &second, i)) == 0,
           "GMP and MPFR differ");
}

// The op alone, mostly on arguments; NULL if the solver would not take it.
static const Function *draw_alone(Arena *arena, const Features *features, const Op *op,
                                  Choice *choice) {
  Generator generator = generate_begin(arena, features, choice);
  generator.argument_percent = 90;
  generator.flag_percent = 40;
  generator.flags = ~(uint32_t)FLAGS_LOOSE;
  generator.function->attributes |= op->traits & OP_EXCEPTIONS ? FUNCTION_STRICT : 0;
  if (generate_op(&generator, op, generate_start(&generator, op->leads ? op->leads : LEAD_ANY)) ==
      VALUE_NONE)
    return NULL;
  generate_end(&generator);
  Function *function = generator.function;
  bool holds_op = false;
  for (size_t i = 0; i < function->count; i++)
    holds_op |= function->nodes[i].op == op;
  return holds_op && function->result_count > 0 &&
                 function_verify(function, NULL) == VALIDITY_VALID &&
                 !refine_obstacle(arena, function) && solver_takes(function, PROVE_CHECK)
             ? function
             : NULL;
}

// Returns how many cases it has checked.
static size_t check_op(Session *session, const Features *features, const Op *op, size_t *circuits) {
  Arena *arena = session->arena;
  size_t cases = 0;
  for (uint64_t seed = 0; seed < TRIES && cases < ROUNDS; seed++) {
    ArenaMark mark = arena_mark(arena);
    Choice choice = choice_from_seed(hash_mix(hash_str(str_of(op->name)), seed));
    Sample sample = {session, arena, draw_alone(arena, features, op, &choice)};
    if (sample.function) {
      Inputs *sets = NULL;
      size_t count = inputs_choose(arena, sample.function, (Effort){.inputs = INPUTS}, &sets);
      sample.inputs = sets[choice_below(&choice, count)];
      sample.outcome = eval_function(arena, sample.function, &sample.inputs, &arithmetic_own);
      agree_with_mpfr(&sample);
      agree_on_constants(&sample);
      *circuits += agree_on_variables(&sample);
      cases++;
    }
    arena_rewind(arena, mark);
  }
  return cases;
}

static bool was_checked(const Op *const *checked, size_t count, const Op *op) {
  while (count > 0 && checked[count - 1] != op)
    count--;
  return count > 0;
}

TEST(every_op_has_one_meaning) {
  Arena arena = {0};
  Arena lists = {0};
  Settings settings = SETTINGS_DEFAULT;
  Session session;
  assert_true(settings_open(&settings, NULL) && session_open(&session, &arena, &settings, NULL));
  assert_non_null(solver_name(&session));
  const Op **checked = NULL;
  size_t count = 0;
  size_t circuits = 0;
  for (size_t d = 0; domains[d]; d++) {
    Features all = domains[d]->dialect ? features_all(&arena, domains[d]->dialect) : (Features){0};
    all.probed = true; // so that the ops of coming releases are drawn too
    for (size_t i = 0; i < all.op_count; i++) {
      const Op *op = all.ops[i].op;
      if (was_checked(checked, count, op) || op->lane || op->evaluate || op_is_structural(op) ||
          !op_has_meaning(op))
        continue;
      if (check_op(&session, &all, op, &circuits) > 0)
        ARENA_PUSH(&lists, checked, count, op);
      else if (!features_lists_op("remf,frem,Fma,Cross",
                                  op)) // C's fmod, and what only a Shader has
        fail_msg("no case of %s reaches the solver", op->name);
    }
  }
  print_message("%zu ops, %zu circuits\n", count, circuits);
  assert_true(3 * circuits >= ROUNDS * count);
  session_close(&session);
  settings_close(&settings);
  arena_free(&lists);
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_op_has_one_meaning)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
