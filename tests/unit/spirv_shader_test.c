// Generated SPIR-V with control flow, variables and calls.
#include "dialects/spirv/generate.h"
#include "dialects/spirv/interface.h"
#include "semantics/fold.h"
#include "semantics/refine.h"
#include "spirv_sketch.h"
#include "test.h"
#include "triage/reduce.h"

static void for_each_shader(uint64_t count, void (*test)(Arena *, Function *, size_t *),
                            size_t *counts) {
  Arena arena = {0};
  Features all = features_all(&arena, &spirv_dialect);
  all.opening = spirv_open_shader;
  for (uint64_t seed = 0; seed < count; seed++) {
    ArenaMark mark = arena_mark(&arena);
    Choice choice = choice_from_seed(seed);
    test(&arena, generate_function(&arena, &all, &choice), counts);
    arena_rewind(&arena, mark);
  }
  arena_free(&arena);
}

static void expect_to_read_back(Arena *arena, const Function *function) {
  Chunk chunk = sketch_round_trip(arena, function);
  assert_null(chunk.error);
  assert_int_equal(chunk.count, 1);
  assert_int_equal(function_verify(chunk.functions[0], NULL), VALIDITY_VALID);
  assert_false(refine_function(arena, function, chunk.functions[0], EFFORT_CAMPAIGN).changed);
}

enum { UNROLLS, WIDE_SWITCH, RETURNS, PRIVATE, BUFFER, ENTRY_POINT, CALLS, KILLS, KINDS };

static void count_kinds(Arena *arena, Function *function, size_t *counts) {
  assert_int_equal(function_verify(function, NULL), VALIDITY_VALID);
  expect_to_read_back(arena, function);
  counts[ENTRY_POINT] += function->result_count == 0;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    unsigned storage = spirv_is_global(node) ? spirv_storage(node->type) : 0;
    counts[UNROLLS] += node->op == &op_construct && (node->flags & SPIRV_UNROLL);
    counts[WIDE_SWITCH] +=
        node->op == &op_switch && function_operand(function, node, 0)->type.width == 64;
    counts[RETURNS] += node->op == &op_return;
    counts[PRIVATE] += storage == SpvStorageClassPrivate;
    counts[BUFFER] += storage == SpvStorageClassStorageBuffer;
    counts[CALLS] += spirv_is(node, SPIRV_CALL);
    counts[KILLS] += spirv_is(node, SPIRV_KILL);
  }
}

TEST(shaders_of_every_kind_are_valid_and_read_back) {
  size_t counts[KINDS] = {0};
  for_each_shader(3000, count_kinds, counts);
  for (size_t kind = 0; kind < KINDS; kind++)
    if (counts[kind] < 10)
      fail_msg("kind %zu came only %zu times", kind, counts[kind]);
}

static void count_agreement(Arena *arena, const Function *before, const Function *after,
                            size_t *count) {
  assert_int_equal(function_verify(after, NULL), VALIDITY_VALID);
  Result result = refine_function(arena, before, after, EFFORT_CAMPAIGN);
  assert_int_not_equal(result.verdict, VERDICT_DIVERGE);
  *count += result.verdict == VERDICT_AGREE && result.changed;
}

static void simplify(Arena *arena, Function *function, size_t *counts) {
  Function *plain = function_clone(arena, function);
  blocks_simplify(plain);
  count_agreement(arena, function, plain, &counts[0]);
  count_agreement(arena, function, fold_function(arena, function), &counts[1]);
}

TEST(joining_blocks_and_folding_keep_the_structure_and_the_meaning) {
  size_t counts[2] = {0};
  for_each_shader(1200, simplify, counts);
  assert_true(counts[0] > 20 && counts[1] > 100);
}

// A move that leaves one call fewer is an inlining.
static size_t count_calls(const Function *function) {
  size_t count = 0;
  for (size_t i = 0; i < function->count; i++)
    count += spirv_is(&function->nodes[i], SPIRV_CALL);
  return count;
}

static void inline_calls(Arena *arena, Function *function, size_t *count) {
  Function **moves = NULL;
  for (size_t i = reduce_calls(arena, function, &moves); i-- > 0;)
    if (count_calls(moves[i]) < count_calls(function))
      count_agreement(arena, function, moves[i], count);
}

TEST(the_reducer_inlines_a_call_faithfully) {
  size_t count = 0;
  for_each_shader(1200, inline_calls, &count);
  assert_true(count > 100);
}

// counts[0] have blocks, and counts[1] lose one.
static void shrink(Arena *arena, Function *function, size_t *counts) {
  Function **moves = NULL;
  bool smaller = false;
  for (size_t i = reduce_flow(arena, function, &moves); i-- > 0;)
    smaller |= function_verify(moves[i], NULL) == VALIDITY_VALID &&
               function_op_count(moves[i]) < function_op_count(function);
  counts[0] += function_has_blocks(function);
  counts[1] += smaller;
}

TEST(structured_control_flow_can_always_be_reduced) {
  size_t counts[2] = {0};
  for_each_shader(600, shrink, counts);
  assert_true(counts[0] > 200);
  assert_int_equal(counts[1], counts[0]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shaders_of_every_kind_are_valid_and_read_back),
      cmocka_unit_test(joining_blocks_and_folding_keep_the_structure_and_the_meaning),
      cmocka_unit_test(the_reducer_inlines_a_call_faithfully),
      cmocka_unit_test(structured_control_flow_can_always_be_reduced),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
