// The three-way check blames the odd one out. The faults are planted at link time: this program's
// calls of sve_lower come here first.
#include "check/attempt.h"
#include "dialects/sve/lower.h"
#include "domains/llvm/llc.h"
#include "domains/llvm/sve.h"
#include "tests/unit/open_session.h"
#include "tests/unit/test.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming): ld's names
bool __real_sve_lower(Arena *arena, const Function *function, SveCode *code, Error *error);
bool __wrap_sve_lower(Arena *arena, const Function *function, SveCode *code, Error *error);

// In a function of this name, CMPGT with an immediate becomes CMPGE.
bool __wrap_sve_lower(Arena *arena, const Function *function, SveCode *code, Error *error) {
  bool covered = __real_sve_lower(arena, function, code, error);
  for (size_t i = 0; covered && strcmp(function->name, "misencoded") == 0 && i < code->count; i++)
    if ((code->words[i] & 0xFF20E010) == 0x25000010)
      code->words[i] &= ~0x10U;
  return covered;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming)

typedef struct {
  OpenSession open;
  const Step *step;
} Fixture;

static int set_up(void **state) {
  static Fixture fixture;
  *state = &fixture;
  open_session(&fixture.open);
  Error error = {0};
  const char *llc = toolchain_llvm(&fixture.open.arena, &fixture.open.settings, "llc");
  assert_non_null(llc);
  fixture.step = step_make(&fixture.open.session, &domain_sve, &llc_driver,
                           ARGV(llc, "-mtriple=aarch64-linux-gnu", "-mattr=+sve"), &error);
  assert_string_equal(error.message, "");
  return 0;
}

// A compare with 3. The evaluator is told `meant`, and llc `compiled`; both are three letters long.
static Result check(Fixture *fixture, const char *name, const char *meant, const char *compiled) {
  Arena *arena = &fixture->open.arena;
  Source sources[2];
  for (size_t i = 0; i < COUNT_OF(sources); i++)
    sources[i] =
        source_of(arena, "test.ll",
                  str_of(arena_printf(arena,
                                      "define <vscale x 4 x i1> @%s(<vscale x 4 x i32> %%x) {\n"
                                      "  %%r = icmp %s <vscale x 4 x i32> %%x, splat (i32 3)\n"
                                      "  ret <vscale x 4 x i1> %%r\n}\n",
                                      name, i ? compiled : meant)));
  Module module = {0};
  domain_sve.dialect->parse(arena, domain_sve.dialect, &sources[0], &module);
  assert_int_equal(module.chunks[0].count, 1);
  Case subject = {.function = module.chunks[0].functions[0]};
  Batch batch = {&(Case *){&subject}, 1, EFFORT_REDUCE, &sources[1], &module.chunks[0]};
  batch_check(&fixture->open.session, fixture->step, &batch, SIZE_MAX);
  assert_false(fixture->open.session.broken);
  return subject.result;
}

static void all_three_agree(void **state) {
  Result result = check(*state, "f", "sgt", "sgt");
  assert_int_equal(result.verdict, VERDICT_AGREE);
  assert_null(result.reason);
  assert_true(result.inputs >= EFFORT_REDUCE.inputs);
}

static void a_wrong_encoding_is_ours(void **state) {
  Result result = check(*state, "misencoded", "sgt", "sgt");
  assert_int_equal(result.kind, KIND_WRONG_VALUE);
  assert_int_equal(result.blame, BLAME_OWN);
  assert_non_null(strstr(result.reason, "own lowering"));
}

static void a_wrong_llc_is_the_reference(void **state) {
  Result result = check(*state, "f", "sgt", "sge");
  assert_int_equal(result.kind, KIND_WRONG_VALUE);
  assert_int_equal(result.blame, BLAME_REFERENCE);
}

static void two_like_codes_outvote_the_evaluator(void **state) {
  Result result = check(*state, "misencoded", "sgt", "sge");
  assert_int_equal(result.blame, BLAME_OWN);
  assert_non_null(strstr(result.reason, "both differ"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(all_three_agree),
      cmocka_unit_test(a_wrong_encoding_is_ours),
      cmocka_unit_test(a_wrong_llc_is_the_reference),
      cmocka_unit_test(two_like_codes_outvote_the_evaluator),
  };
  return cmocka_run_group_tests(tests, set_up, close_session);
}
