// The idioms of the llvm dialect, and the language that they are written in.
#include "dialects/llvm/plain.h"
#include "dialects/llvm/sketch.h"
#include "dialects/llvm/syntax.h"
#include "semantics/refine.h"
#include "tests/unit/test.h"

// NULL if the sketch cannot be built on the type with this seed.
static Function *build(Arena *arena, const char *sketch, Type type, uint64_t seed, bool perturbed) {
  Features features = features_all(arena, &llvm_dialect);
  Choice choice = choice_from_seed(seed);
  Generator generator = generate_begin(arena, &features, &choice);
  generator.flag_percent = 0;
  if (sketch_build(&generator, sketch, generate_argument(&generator, type), VALUE_NONE,
                   perturbed) == VALUE_NONE)
    return NULL;
  generate_end(&generator);
  assert_int_equal(function_verify(generator.function, NULL), VALIDITY_VALID);
  return generator.function;
}

// A misspelt word or a lost bracket would leave an idiom out in silence.
TEST(every_idiom_is_mostly_built_on_each_kind_that_it_takes) {
  enum { SEEDS = 24 };
  Arena arena = {0};
  size_t faults = 0;
  for (const PlainIdiom *idiom = plain_idioms; idiom < plain_idioms + plain_idiom_count; idiom++) {
    const Type elements[] = {type_int(32), type_float(FORMAT_F32)};
    for (size_t i = 0; i < COUNT_OF(elements); i++) {
      if (!(idiom->leads >> elements[i].element & 1))
        continue;
      size_t built = 0;
      for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Type type = (seed % 2 && !(idiom->families & FAMILIES_SCALAR)) ||
                            (idiom->families & FAMILIES_VECTOR)
                        ? type_vector(elements[i], 4, false)
                        : elements[i];
        built += build(&arena, idiom->sketch, type, seed, false) != NULL;
        build(&arena, idiom->sketch, type, seed, true);
        arena_rewind(&arena, (ArenaMark){0});
      }
      if (built * 2 < SEEDS) {
        print_message("%zu of %d: %s\n", built, SEEDS, idiom->sketch);
        faults++;
      }
    }
  }
  assert_int_equal(faults, 0);
  arena_free(&arena);
}

static bool is_rotate(const Function *function) {
  const Node *join = &function->nodes[function->results[0]];
  if (strcmp(join->op->name, "or") != 0)
    return false;
  const Node *a = function_operand(function, join, 0);
  const Node *b = function_operand(function, join, 1);
  bool opposite = (a->op == llvm_op("shl") && b->op == llvm_op("lshr")) ||
                  (a->op == llvm_op("lshr") && b->op == llvm_op("shl"));
  if (!opposite || a->operands[0] != b->operands[0])
    return false;
  const Constant *left = function_constant(function, a->operands[1]);
  const Constant *right = function_constant(function, b->operands[1]);
  return left && right && *left->bits + *right->bits == join->type.width;
}

TEST(related_constants_fit_unless_the_idiom_is_perturbed) {
  enum { SEEDS = 200 };
  static const char rotate[] = "(or (shl x k) (lshr x (sub W k)))";
  Arena arena = {0};
  size_t misses = 0;
  for (uint64_t seed = 0; seed < SEEDS; seed++) {
    assert_true(is_rotate(build(&arena, rotate, type_int(24), seed, false)));
    const Function *near = build(&arena, rotate, type_int(24), seed, true);
    misses += near && !is_rotate(near);
  }
  assert_true(misses * 2 > SEEDS);
  arena_free(&arena);
}

// The printer names the argument where a node names its attribute, so the two must be one.
TEST(no_use_of_an_argument_goes_round_its_attribute) {
  Arena arena = {0};
  Features features = features_all(&arena, &llvm_dialect);
  Choice choice = choice_from_seed(1);
  size_t attributes = 0;
  for (int round = 0; round < 500; round++) {
    const Function *function = generate_function(&arena, &features, &choice);
    const Node *end = function->nodes + function->count;
    for (const Node *node = function->nodes; node < end; node++) {
      if (!llvm_has_syntax(node, LLVM_ATTRIBUTE) ||
          function_operand(function, node, 0)->op != &op_argument)
        continue;
      attributes++;
      for (const Node *user = function->nodes; user < end; user++)
        for (size_t k = 0; user != node && k < user->operand_count; k++)
          assert_int_not_equal(user->operands[k], node->operands[0]);
    }
  }
  assert_true(attributes > 0);
  arena_free(&arena);
}

static uint64_t value_on(Arena *arena, const Function *function, int64_t argument) {
  const Constant *value = constant_of(arena, type_int(32), argument);
  Inputs input = inputs_of(arena, function, (Environment){.vscale = 1}, &value);
  return *eval_function(arena, function, &input, &arithmetic_own).results->bits;
}

TEST(names_go_round_a_loop_and_keep_their_values_from_its_test) {
  Arena arena = {0};
  const Function *bottom = build(
      &arena, "(loop (a=0 t=x) t=(lshr t 1) a=(add a 1) (while (ne t 0)))", type_int(32), 1, false);
  const Function *top = build(&arena, "(loop (a=0 t=x) (while (ne t 0)) t=(lshr t 1) a=(add a 1))",
                              type_int(32), 1, false);
  assert_int_equal(value_on(&arena, bottom, 9), 4);
  assert_int_equal(value_on(&arena, top, 9), 4);
  assert_int_equal(value_on(&arena, bottom, 0), 1);
  assert_int_equal(value_on(&arena, top, 0), 0);
  assert_true(refine_can_tell(top));
  assert_false(refine_can_tell(
      build(&arena, "(loop (a=x) a=(or a 1) (while (ne a 0)))", type_int(32), 1, false)));
  arena_free(&arena);
}

TEST(a_branch_runs_one_arm_and_hides_its_values) {
  Arena arena = {0};
  const Function *guarded = build(&arena, "(if (ne x 0) (udiv 12 x) 7)", type_int(32), 1, false);
  assert_true(function_has_blocks(guarded));
  assert_int_equal(value_on(&arena, guarded, 4), 3);
  assert_int_equal(value_on(&arena, guarded, 0), 7);
  assert_null(build(&arena, "(add (if (ne x 0) t=(udiv 12 x) 7) t)", type_int(32), 1, false));
  arena_free(&arena);
}

// LLVM refuses a module that calls one function with two types.
TEST(a_call_of_libm_has_the_types_of_c) {
  Arena arena = {0};
  for (unsigned width = 8; width <= 64; width *= 2) {
    Function *function = function_new(&arena, &llvm_dialect, "f");
    Node call = {llvm_op("llvm.ldexp"), type_float(FORMAT_F32), .spelling = LLVM_SPELL_LIBRARY,
                 .operand_count = 2};
    call.operands[0] = function_add_argument(function, call.type);
    call.operands[1] = function_add_argument(function, type_int(width));
    assert_int_equal(llvm_verify_node(function, &call, NULL), width == 32);
  }
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_idiom_is_mostly_built_on_each_kind_that_it_takes),
      cmocka_unit_test(related_constants_fit_unless_the_idiom_is_perturbed),
      cmocka_unit_test(no_use_of_an_argument_goes_round_its_attribute),
      cmocka_unit_test(names_go_round_a_loop_and_keep_their_values_from_its_test),
      cmocka_unit_test(a_branch_runs_one_arm_and_hides_its_values),
      cmocka_unit_test(a_call_of_libm_has_the_types_of_c),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
