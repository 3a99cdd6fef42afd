// What must hold in every dialect, on seeded cases.
#include "check/domain.h"
#include "generate/generate.h"
#include "ir/edit.h"
#include "ir/flow.h"
#include "oracles/second_opinion.h"
#include "semantics/fold.h"
#include "tests/unit/test.h"
#include "triage/reduce.h"

typedef void (*Property)(Arena *arena, const Features *features, Choice *choice);

static void for_all_dialects(Property property, int rounds) {
  Arena arena = {0};
  for (size_t d = 0; domains[d]; d++) {
    if (!domains[d]->dialect)
      continue;
    Features all = features_all(&arena, domains[d]->dialect);
    for (int i = 0; i < rounds; i++) {
      ArenaMark mark = arena_mark(&arena);
      Choice choice = choice_from_seed((uint64_t)i);
      Features swarm = features_swarm(&arena, &all, &choice);
      property(&arena, &swarm, &choice);
      arena_rewind(&arena, mark);
    }
  }
  arena_free(&arena);
}

static void expect(bool holds, const Function *function, const char *what) {
  if (!holds)
    fail_msg("%s: %s\n%s", function->dialect->name, what,
             dialect_print_one(function->arena, function).data);
}

static void expect_validity(const Function *function, Validity validity) {
  Error error = {0};
  expect(function_verify(function, &error) == validity, function, error.message);
}

static const Function *expect_read_back(Arena *arena, const Features *features,
                                        const Function *function) {
  expect_validity(function, VALIDITY_VALID);
  Source source = source_of(arena, "case", dialect_print_one(arena, function));
  Module module = {0};
  features->dialect->parse(arena, features->dialect, &source, &module);
  const Chunk *chunk = module.chunks;
  bool has_callees = chunk->count > 1 && chunk->functions[1]->only_called;
  expect(!chunk->error && (chunk->count == 1 || has_callees), function,
         chunk->error ? chunk->error->message : "");
  expect_validity(chunk->functions[0], VALIDITY_VALID);
  expect(!refine_function(arena, function, chunk->functions[0], EFFORT_CAMPAIGN).changed, function,
         "it reads back changed");
  return chunk->functions[0];
}

static void reads_back(Arena *arena, const Features *features, Choice *choice) {
  expect_read_back(arena, features, generate_function(arena, features, choice));
}

// As a campaign breeds them: each generation is read from the text of the last.
static void offspring_read_back(Arena *arena, const Features *features, Choice *choice) {
  const Function *donor = generate_function(arena, features, choice);
  const Function *function = generate_function(arena, features, choice);
  for (int generation = 0; generation < 8; generation++)
    function = expect_read_back(arena, features,
                                generate_offspring(arena, features, function, donor, choice));
}

static void any_bytes_give_one_case(Arena *arena, const Features *features, Choice *choice) {
  char bytes[96];
  size_t size = choice_below(choice, sizeof bytes);
  for (size_t i = 0; i < size; i++)
    bytes[i] = (char)choice_bits(choice, 8);
  Choice first = choice_from_bytes((Str){bytes, size});
  Choice second = first;
  const Function *function = generate_function(arena, features, &first);
  expect_validity(function, VALIDITY_VALID);
  assert_int_equal(function_hash(function),
                   function_hash(generate_function(arena, features, &second)));
}

static void invalid_cases_are_invalid(Arena *arena, const Features *features, Choice *choice) {
  expect_validity(generate_invalid(arena, features, choice), VALIDITY_INVALID);
}

static void mutants_are_valid(Arena *arena, const Features *features, Choice *choice) {
  const Function *parent = generate_function(arena, features, choice);
  for (int tries = 0;; tries++) {
    expect(tries < 40, parent, "it has no mutant");
    const Function *mutant = generate_mutant(arena, features, parent, choice);
    if (!mutant)
      continue;
    expect_validity(mutant, VALIDITY_VALID);
    if (function_hash(mutant) != function_hash(parent))
      return;
  }
}

// A mutation can put a branch or a loop where its block has already ended.
static void no_region_follows_a_terminator(Arena *arena, const Features *features, Choice *choice) {
  const Function *function = generate_function(arena, features, choice);
  for (Value place = 0; place < function->count; place++) {
    if (!node_opens_region(&function->nodes[place]))
      continue;
    Function *edited = function_clone(arena, function);
    edit_insert(edited, place, &(Node){&op_unreachable, type_void()});
    expect(!flow_verify(edited, NULL), function, "a region is taken after a terminator");
  }
}

static void folding_refines(Arena *arena, const Features *features, Choice *choice) {
  const Function *function = generate_function(arena, features, choice);
  const Function *folded = fold_function(arena, function);
  expect_validity(folded, VALIDITY_VALID);
  Result result = refine_function(arena, function, folded, EFFORT_CAMPAIGN);
  expect(result.verdict != VERDICT_DIVERGE, function, "the own fold is wrong");
}

static bool opinions_differ(Arena *arena, const Function *function, const Arithmetic *other) {
  Inputs *sets = NULL;
  inputs_choose(arena, function, (Effort){.inputs = 16}, &sets);
  Outcome own = eval_function(arena, function, sets, &arithmetic_own);
  Outcome second = eval_function(arena, function, sets, other);
  for (size_t i = 0; i < sets->count; i++)
    if (strcmp(witness_describe(arena, function, &own, i),
               witness_describe(arena, function, &second, i)) != 0)
      return true;
  return false;
}

static void opinions_agree(Arena *arena, const Features *features, Choice *choice) {
  const Function *function = generate_function(arena, features, choice);
  expect(function_obstacle(arena, function) ||
             !opinions_differ(arena, function, &arithmetic_second_opinion),
         function, "GMP and MPFR differ");
}

static unsigned wrong_compute(IntOp op, unsigned width, const uint64_t *a, const uint64_t *b,
                              uint64_t *result) {
  return int_compute(op, width, b, a, result);
}

static int wrong_compare(unsigned width, bool is_signed, const uint64_t *a, const uint64_t *b) {
  return int_compare(width, !is_signed, a, b);
}

static unsigned wrong_resize(unsigned from, bool is_signed, const uint64_t *value, unsigned to,
                             uint64_t *result) {
  return int_resize(from, !is_signed, value, to, result);
}

// Else opinions_agree would compare the own integers with themselves.
TEST(narrow_integers_are_computed_by_the_arithmetic_given) {
  static const char *const bodies[] = {"arith.subi %a, %b : i8\nreturn %r : i8",
                                       "arith.cmpi slt, %a, %b : i8\nreturn %r : i1",
                                       "arith.extsi %a : i8 to i16\nreturn %r : i16"};
  Arithmetic wrong = arithmetic_own;
  wrong.int_compute = wrong_compute;
  wrong.int_compare = wrong_compare;
  wrong.int_resize = wrong_resize;
  Arena arena = {0};
  const Dialect *dialect = domain_named(str_of("arith"))->dialect;
  for (size_t i = 0; i < COUNT_OF(bodies); i++) {
    Source source =
        source_of(&arena, "case",
                  str_of(arena_printf(&arena, "func.func @f(%%a: i8, %%b: i8) -> %s {\n%%r = %s\n}",
                                      strrchr(bodies[i], ' ') + 1, bodies[i])));
    Module module = {0};
    dialect->parse(&arena, dialect, &source, &module);
    assert_true(opinions_differ(&arena, module.chunks->functions[0], &wrong));
    assert_false(opinions_differ(&arena, module.chunks->functions[0], &arithmetic_second_opinion));
  }
  arena_free(&arena);
}

// If every candidate kept the fault, the plainest would be taken each time.
static void reduction_ends_small(Arena *arena, const Features *features, Choice *choice) {
  const Function *function = generate_function(arena, features, choice);
  for (int round = 0;; round++) {
    Candidates candidates = reduce_candidates(arena, features, function, &(Result){0}, true);
    if (candidates.count == 0)
      break;
    expect(round < 100, function, "reduction goes on for ever");
    function = candidates.items[0];
    expect_validity(function, VALIDITY_VALID);
  }
  expect(function_op_count(function) <= 2, function, "reduction stops early");
}

#define PROPERTY(name, rounds)                                                                     \
  static void test_##name(void **state) {                                                          \
    (void)state;                                                                                   \
    for_all_dialects(name, ROUNDS_OF(rounds));                                                     \
  }

PROPERTY(reads_back, 3000)
PROPERTY(any_bytes_give_one_case, 1000)
PROPERTY(invalid_cases_are_invalid, 1000)
PROPERTY(mutants_are_valid, 1000)
PROPERTY(offspring_read_back, 400)
PROPERTY(no_region_follows_a_terminator, 1000)
PROPERTY(folding_refines, 3000)
PROPERTY(opinions_agree, 1500)
PROPERTY(reduction_ends_small, 100)

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_reads_back),
      cmocka_unit_test(test_any_bytes_give_one_case),
      cmocka_unit_test(test_invalid_cases_are_invalid),
      cmocka_unit_test(test_mutants_are_valid),
      cmocka_unit_test(test_offspring_read_back),
      cmocka_unit_test(test_no_region_follows_a_terminator),
      cmocka_unit_test(test_folding_refines),
      cmocka_unit_test(test_opinions_agree),
      cmocka_unit_test(narrow_integers_are_computed_by_the_arithmetic_given),
      cmocka_unit_test(test_reduction_ends_small),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
