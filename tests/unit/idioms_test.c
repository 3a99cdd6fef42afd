// The idioms of the llvm dialect, and the language that they are written in.
#include "dialects/llvm/plain.h"
#include "dialects/llvm/sketch.h"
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
        Type type = seed % 2 || (idiom->families & FAMILY_LANES)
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
      if (!node_is_op(node) || llvm_detail(node->op)->syntax != LLVM_ATTRIBUTE ||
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

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_idiom_is_mostly_built_on_each_kind_that_it_takes),
      cmocka_unit_test(related_constants_fit_unless_the_idiom_is_perturbed),
      cmocka_unit_test(no_use_of_an_argument_goes_round_its_attribute),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
