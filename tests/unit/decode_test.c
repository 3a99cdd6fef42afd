// From a fuzzing engine's input to a case.
#include "check/supply.h"
#include "tests/unit/test.h"

enum { ROUNDS = ROUNDS_OF(400), SECTIONS = 5 };

static void draw(Choice *choice, char *bytes, size_t size) {
  for (size_t i = 0; i < size; i++)
    bytes[i] = (char)choice_bits(choice, 8);
}

static size_t shared_ops(const Function *a, const Function *b) {
  size_t shared = 0;
  bool taken[256] = {0};
  for (size_t i = 0; i < a->count; i++) {
    size_t k = 0;
    while (k < b->count && (taken[k] || b->nodes[k].op != a->nodes[i].op))
      k++;
    taken[k] = true;
    shared += k < b->count && node_is_op(&a->nodes[i]);
  }
  return shared;
}

static void test_every_row_is_reached_and_only_verifiers_get_invalid_cases(void **state) {
  (void)state;
  Arena arena = {0};
  for (const Domain *const *domain = domains; *domain; domain++) {
    if (!(*domain)->dialect)
      continue;
    uint64_t rows = 0;
    size_t invalid = 0;
    Choice choice = choice_from_seed(1);
    PlanRows plan = plan_file_built_in(&arena, *domain);
    ArenaMark mark = arena_mark(&arena);
    for (int first = 0; first < 1024; first++) {
      char bytes[SECTIONS * CHOICE_SECTION_SIZE];
      draw(&choice, bytes, sizeof bytes);
      bytes[0] = (char)first;
      Decoded decoded =
          supply_decode_with(&arena, plan, (Str){bytes, 1 + choice_below(&choice, sizeof bytes)});
      bool valid = function_verify(decoded.function, NULL) == VALIDITY_VALID;
      assert_true(valid || decoded.row->verifies);
      invalid += !valid;
      rows |= UINT64_C(1) << decoded.row->index;
      arena_rewind(&arena, mark);
    }
    assert_int_equal(__builtin_popcountll(rows), plan.count);
    assert_true(invalid > 0);
  }
  arena_free(&arena);
}

// The byte is among the first of its section, which are all drawn.
static void test_a_changed_byte_keeps_most_ops(void **state) {
  (void)state;
  Arena arena = {0};
  for (const Domain *const *domain = domains; *domain; domain++) {
    if (!(*domain)->dialect)
      continue;
    size_t ops = 0;
    size_t kept = 0;
    Choice choice = choice_from_seed(2);
    for (int round = 0; round < ROUNDS; round++) {
      char bytes[SECTIONS * CHOICE_SECTION_SIZE];
      draw(&choice, bytes, sizeof bytes);
      const Function *before = supply_decode(&arena, *domain, (Str){bytes, sizeof bytes}).function;
      size_t section = choice_below(&choice, 3);
      size_t place = choice_below(&choice, 8);
      draw(&choice, bytes + section * CHOICE_SECTION_SIZE + place, 1);
      ops += function_op_count(before);
      kept +=
          shared_ops(before, supply_decode(&arena, *domain, (Str){bytes, sizeof bytes}).function);
      arena_rewind(&arena, (ArenaMark){0});
    }
    print_message("%s keeps %zu of %zu ops\n", (*domain)->name, kept, ops);
    assert_true(kept * 3 > ops * 2);
  }
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(test_every_row_is_reached_and_only_verifiers_get_invalid_cases),
      cmocka_unit_test(test_a_changed_byte_keeps_most_ops),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
