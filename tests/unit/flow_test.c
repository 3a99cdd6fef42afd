// Generated functions with branches, loops and memory: their text, their neighbours, and what they
// compute on this machine.
#include "check/attempt.h"
#include "dialects/llvm/llvm.h"
#include "domains/llvm/llc.h"
#include "domains/llvm/strictfp.h"
#include "generate/generate.h"
#include "ir/flow.h"
#include "oracles/solver.h"
#include "semantics/refine.h"
#include "tests/unit/open_session.h"
#include "tests/unit/test.h"
#include "triage/reduce.h"

enum { CASES = 400, WITH_CALLS = 6, WITHOUT_CALLS = 5, WITHOUT_MEMORY = 4 };

static const OpTable tables[] = {LLVM_TABLE(llvm_basic_ops), LLVM_TABLE(llvm_int_ops),
                                 LLVM_TABLE(llvm_member_ops)};
static const Idiom idioms[WITH_CALLS] = {generate_if,           generate_cases,
                                         generate_counted_loop, generate_while_loop,
                                         llvm_memory_idiom,     llvm_use_idiom};
static const ElementChoice elements[] = {{"i32", 4}, {"i8", 4}, {"i64", 2}, {"i16", 2}, {"i1", 1}};
static const ShapeChoice shapes[] = {{{0}, 1}};

static void begin(Generator *generator) {
  generator->length = 12;
  generator->idiom_percent = 40;
  generator->argument_percent = 25;
}

typedef struct {
  OpenSession open;
  Dialect dialect;
  Features features;
} Fixture;

static int set_up(void **state) {
  static Fixture fixture;
  *state = &fixture;
  open_session(&fixture.open);
  fixture.dialect = (Dialect){.name = "flow",
                              LLVM_DIALECT,
                              .tables = tables,
                              .table_count = COUNT_OF(tables),
                              .elements = elements,
                              .element_count = COUNT_OF(elements),
                              .shapes = shapes,
                              .shape_count = 1,
                              .idioms = idioms,
                              .begin = begin,
                              .decorate = llvm_decorate};
  fixture.features = features_all(&fixture.open.arena, &fixture.dialect);
  return 0;
}

static Function *draw(Fixture *fixture, uint64_t seed, size_t idiom_count) {
  Choice choice = choice_from_seed(seed);
  fixture->dialect.idiom_count = idiom_count;
  Function *function = generate_function(&fixture->open.arena, &fixture->features, &choice);
  function->name = arena_printf(&fixture->open.arena, "f%zu", (size_t)seed);
  Error error = {0};
  if (function_verify(function, &error) != VALIDITY_VALID)
    fail_msg("%s\n%s", error.message, dialect_print_one(&fixture->open.arena, function).data);
  return function;
}

static void text_reads_back_as_the_same_function(void **state) {
  Fixture *fixture = *state;
  for (uint64_t seed = 0; seed < 5 * CASES; seed++) {
    const Function *function = draw(fixture, seed, WITH_CALLS);
    Source source =
        source_of(&fixture->open.arena, "f.ll", dialect_print_one(&fixture->open.arena, function));
    Module module = {0};
    llvm_parse(&fixture->open.arena, &fixture->dialect, &source, &module);
    if (module.chunks->count != 1 ||
        function_hash(module.chunks->functions[0]) != function_hash(function))
      fail_msg("%s", source.text.data);
  }
}

static bool is_store(const Node *node) { return node->op->primitive == PRIM_STORE; }

static void the_evaluator_agrees_with_native_code(void **state) {
  Fixture *fixture = *state;
  Arena *arena = &fixture->open.arena;
  Error error = {0};
  const char *llc = toolchain_llvm(arena, &fixture->open.settings, "llc");
  const Step *step = step_make(&fixture->open.session, &domain_strictfp, &llc_driver,
                               ARGV(llc, "-O0", "-fast-isel=false"), &error);
  assert_non_null(step);
  Case *cases = ARENA_NEW(arena, Case, CASES);
  Batch batch = {ARENA_NEW(arena, Case *, CASES), CASES, EFFORT_REDUCE};
  for (size_t i = 0; i < CASES; i++) {
    cases[i].function = draw(fixture, i, WITHOUT_CALLS);
    batch.cases[i] = &cases[i];
  }
  batch_check(&fixture->open.session, step, &batch, SIZE_MAX);
  size_t agreeing = 0;
  size_t loops = 0;
  size_t stores = 0;
  for (const Case *subject = cases; subject < cases + CASES; subject++) {
    const Result *result = &subject->result;
    if (result_diverges(result))
      fail_msg("%s, not %s\n%s", result->observed, result->expected,
               dialect_print_one(arena, subject->function).data);
    if (result->verdict != VERDICT_AGREE)
      continue;
    agreeing++;
    loops += function_has_loop(subject->function);
    stores += function_reaches(subject->function, is_store);
  }
  print_message("%zu agree: %zu with loops, %zu with stores\n", agreeing, loops, stores);
  assert_true(agreeing > CASES * 3 / 4);
  assert_true(loops > CASES / 5);
  assert_true(stores > CASES / 10);
}

// Each candidate of the reducer is another function, so most do not refine the original.
static void the_solver_agrees_with_the_evaluator(void **state) {
  Fixture *fixture = *state;
  Arena *arena = &fixture->open.arena;
  size_t found = 0;
  size_t proved = 0;
  assert_non_null(solver_name(&fixture->open.session));
  for (uint64_t seed = 0; seed < CASES / 2; seed++) {
    const Function *before = draw(fixture, seed, seed % 2 ? WITHOUT_MEMORY : 2);
    Function **others = NULL;
    size_t count = reduce_flow(arena, before, &others);
    const Function *after = count ? others[seed % count] : NULL;
    if (!after || function_verify(after, NULL) != VALIDITY_VALID)
      continue;
    SolverAnswer answer = solver_refute(&fixture->open.session, before, after, 100000);
    if (answer.status == SOLVER_UNKNOWN || !answer.faithful)
      continue;
    Result result = answer.status == SOLVER_FOUND
                        ? refine_on_input(arena, before, after, &answer.input, answer.choices)
                        : refine_function(arena, before, after, EFFORT_REDUCE);
    if (result.doubts == 0 && result_diverges(&result) != (answer.status == SOLVER_FOUND))
      fail_msg("%s\n%s", dialect_print_one(arena, before).data,
               dialect_print_one(arena, after).data);
    found += answer.status == SOLVER_FOUND;
    proved += answer.status == SOLVER_NONE;
  }
  assert_true(found > 10);
  assert_true(proved > 10);
}

static size_t count_blocks(const Function *function) {
  size_t count = 0;
  for (size_t i = 0; i < function->count; i++)
    count += function->nodes[i].op == &op_label;
  return count;
}

static void mutants_gain_and_lose_blocks_and_read_back(void **state) {
  Fixture *fixture = *state;
  Arena *arena = &fixture->open.arena;
  size_t gains = 0;
  size_t losses = 0;
  for (uint64_t seed = 0; seed < 5 * CASES; seed++) {
    ArenaMark mark = arena_mark(arena);
    Choice choice = choice_from_seed(seed);
    const Function *parent = draw(fixture, seed, WITH_CALLS);
    const Function *mutant = generate_mutant(arena, &fixture->features, parent, &choice);
    gains += count_blocks(mutant) > count_blocks(parent);
    losses += count_blocks(mutant) < count_blocks(parent);
    Source source = source_of(arena, "f.ll", dialect_print_one(arena, mutant));
    Module module = {0};
    llvm_parse(arena, &fixture->dialect, &source, &module);
    if (module.chunks->count != 1 ||
        function_hash(module.chunks->functions[0]) != function_hash(mutant))
      fail_msg("%s\n%s", module.chunks->error ? module.chunks->error->message : "",
               source.text.data);
    arena_rewind(arena, mark);
  }
  assert_true(gains > 20);
  assert_true(losses > 20);
}

static void reduction_takes_every_branch_and_effect_away(void **state) {
  Fixture *fixture = *state;
  Arena *arena = &fixture->open.arena;
  for (uint64_t seed = 0; seed < CASES / 4; seed++) {
    Choice choice = choice_from_seed(seed);
    const Function *function =
        generate_mutant(arena, &fixture->features, draw(fixture, seed, WITH_CALLS), &choice);
    ArenaMark mark = arena_mark(arena);
    for (size_t count = 1; count > 0;) {
      Inputs *sets = NULL;
      inputs_choose(arena, function, (Effort){.inputs = 1}, &sets);
      Inputs one = inputs_repeat(arena, function, sets, 0, 1);
      Candidates candidates =
          reduce_candidates(arena, &fixture->features, function, &(Result){.input = &one}, true);
      count = candidates.count;
      function = count ? candidates.items[choice_below(&choice, count)] : function;
    }
    if (function_op_count(function) > 0)
      fail_msg("%s", dialect_print_one(arena, function).data);
    arena_rewind(arena, mark);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(text_reads_back_as_the_same_function),
      cmocka_unit_test(the_evaluator_agrees_with_native_code),
      cmocka_unit_test(the_solver_agrees_with_the_evaluator),
      cmocka_unit_test(mutants_gain_and_lose_blocks_and_read_back),
      cmocka_unit_test(reduction_takes_every_branch_and_effect_away),
  };
  return cmocka_run_group_tests(tests, set_up, close_session);
}
