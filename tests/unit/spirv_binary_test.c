// The SPIR-V reader on modules that are damaged, or in the other byte order.
#include "dialects/spirv/ops.h"
#include "generate/generate.h"
#include "semantics/refine.h"
#include "spirv_sketch.h"
#include "test.h"

typedef struct {
  uint32_t *words;
  size_t count;
} Words;

static Words words_of(Arena *arena, const Function *function) {
  Str bytes = dialect_print_one(arena, function);
  return (Words){arena_copy(arena, bytes.data, bytes.size), bytes.size / 4};
}

static Words sample(Arena *arena) {
  return words_of(arena, sketch(arena, "OpIAdd si16 +nsw = si16 si16:-2"));
}

static Chunk read_words(Arena *arena, Words module) {
  return sketch_read(arena, (Str){(const char *)module.words, module.count * 4});
}

static size_t place_of(Words module, unsigned opcode) {
  size_t at = 5;
  while ((module.words[at] & SpvOpCodeMask) != opcode)
    at += module.words[at] >> SpvWordCountShift;
  return at;
}

// The module, with one word changed, is refused at word `blamed`.
static void expect_fault(size_t word, uint32_t value, size_t blamed, const char *message) {
  Arena arena = {0};
  Words module = sample(&arena);
  module.words[word] = value;
  Chunk chunk = read_words(&arena, module);
  Error error = chunk.error ? *chunk.error : (Error){0};
  if (!chunk.error)
    assert_int_equal(function_verify(chunk.functions[0], &error), VALIDITY_INVALID);
  if (!strstr(error.message, message) || error.offset != blamed * 4)
    fail_msg("word %zu: %s; expected word %zu: %s", error.offset / 4, error.message, blamed,
             message);
  arena_free(&arena);
}

TEST(a_fault_is_told_with_its_word) {
  Arena arena = {0};
  Words module = sample(&arena);
  size_t add = place_of(module, SpvOpIAdd);
  size_t constant = place_of(module, SpvOpConstant);
  size_t exit = place_of(module, SpvOpReturnValue);
  expect_fault(0, 0x12345678, 0, "the magic number is 0x12345678");
  expect_fault(1, 0x20000, 1, "is no version");
  expect_fault(3, UINT32_MAX, 3, "the id bound 4294967295 is past the limit");
  expect_fault(add, SpvOpIAdd, add, "a word count of zero");
  expect_fault(add, 0xFFFF0000 | SpvOpIAdd, add, "truncated");
  expect_fault(add + 3, 1000, add + 3, "the id 1000 is out of bounds");
  expect_fault(add + 3, 0, add + 3, "the id 0 is out of bounds");
  expect_fault(add + 3, module.words[add + 1], add, "is not a value");
  expect_fault(add + 1, module.words[add + 3], add, "is not a type");
  expect_fault(add + 2, module.words[add + 3], add, "is defined twice");
  expect_fault(add, 5 << SpvWordCountShift | SpvOpSNegate, add, "the wrong number of operands");
  expect_fault(add, 5 << SpvWordCountShift | SpvOpSpecConstantOp, add,
               "cannot stand in a function");
  expect_fault(constant + 3, 0xFFFE, constant, "high bits");
  expect_fault(constant, 4 << SpvWordCountShift | SpvOpConstantTrue, constant, "the Boolean type");
  expect_fault(exit, 2 << SpvWordCountShift | SpvOpReturn, exit, "the function's return type");
  arena_free(&arena);
}

TEST(a_module_that_is_cut_short_has_no_function) {
  Arena arena = {0};
  Words module = sample(&arena);
  for (size_t size = 0; size < module.count * 4; size++) {
    Chunk chunk = sketch_read(&arena, (Str){(const char *)module.words, size});
    // Between its declarations, a module may end.
    assert_int_equal(chunk.count, 0);
    if (size % 4 || size / 4 < place_of(module, SpvOpMemoryModel) - 6 ||
        size / 4 > place_of(module, SpvOpFunction))
      assert_non_null(chunk.error && strstr(chunk.error->message, "truncated") ? chunk.error
                                                                               : NULL);
  }
  arena_free(&arena);
}

TEST(either_byte_order_gives_the_same_function) {
  Arena arena = {0};
  Words module = sample(&arena);
  const Function *native = read_words(&arena, module).functions[0];
  for (size_t i = 0; i < module.count; i++)
    module.words[i] = __builtin_bswap32(module.words[i]);
  Chunk swapped = read_words(&arena, module);
  assert_null(swapped.error);
  assert_string_equal(swapped.functions[0]->name, "f");
  assert_int_equal(function_hash(swapped.functions[0]), function_hash(native));
  arena_free(&arena);
}

// The sanitizers watch this one. What is read as valid must be safe to evaluate and to write.
TEST(damaged_modules_are_refused_or_understood) {
  Arena arena = {0};
  Features all = features_all(&arena, &spirv_dialect);
  Choice choice = choice_from_seed(1);
  size_t counts[3] = {0};
  for (int round = 0; round < 20000; round++) {
    ArenaMark mark = arena_mark(&arena);
    Words module = words_of(&arena, generate_function(&arena, &all, &choice));
    for (size_t changes = 1 + choice_below(&choice, 2); changes > 0; changes--) {
      uint32_t *word = &module.words[choice_below(&choice, module.count)];
      uint32_t options[] = {*word + 1, *word - 1, *word ^ 1U << choice_below(&choice, 32),
                            module.words[choice_below(&choice, module.count)]};
      *word = CHOICE_OF(&choice, options);
    }
    Chunk chunk = read_words(&arena, module);
    const Function *function = chunk.error || !chunk.count ? NULL : chunk.functions[0];
    Validity validity = function ? function_verify(function, NULL) : VALIDITY_INVALID;
    counts[validity]++;
    if (validity == VALIDITY_VALID && !function_obstacle(&arena, function)) {
      Inputs *sets = NULL;
      inputs_choose(&arena, function, (Effort){.inputs = 2}, &sets);
      eval_function(&arena, function, sets, &arithmetic_own);
      assert_null(sketch_round_trip(&arena, function).error);
    }
    arena_rewind(&arena, mark);
  }
  assert_true(counts[VALIDITY_VALID] > 1000 && counts[VALIDITY_INVALID] > 1000);
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_fault_is_told_with_its_word),
      cmocka_unit_test(a_module_that_is_cut_short_has_no_function),
      cmocka_unit_test(either_byte_order_gives_the_same_function),
      cmocka_unit_test(damaged_modules_are_refused_or_understood),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
