// The rules of refinement, each with a change that keeps it and one that breaks it.
#include "check/domain.h"
#include "tests/unit/test.h"

typedef struct {
  const char *type, *before, *after; // the bodies give %r from %a and %b
  Verdict verdict;
  Kind kind;
} Pair;

static const Pair pairs[] = {
    // A flag may go, and may not come.
    {"i8", "%r = arith.addi %a, %b overflow<nsw> : T", "%r = arith.addi %b, %a : T"},
    {"i8", "%r = arith.addi %a, %b : T", "%r = arith.addi %a, %b overflow<nuw> : T",
     VERDICT_DIVERGE, KIND_MORE_UNDEFINED},
    // Undefined behaviour counts in an unused op too.
    {"i32", "%u = arith.divui %a, %b : T\n%r = arith.ori %a, %a : T", "%r = arith.andi %a, %a : T"},
    {"i32", "%r = arith.ori %a, %a : T", "%u = arith.divui %a, %b : T\n%r = arith.ori %a, %a : T",
     VERDICT_DIVERGE, KIND_MORE_UNDEFINED},
    // Poison may become any value; an argument may be poison.
    {"i32", "%r = arith.subi %a, %a : T", "%r = arith.constant 0 : T"},
    {"i32", "%r = arith.constant 0 : T", "%r = arith.subi %a, %a : T", VERDICT_DIVERGE,
     KIND_MORE_UNDEFINED},
    // A computed NaN may be any NaN; a constant one keeps its bits.
    {"f32", "%z = arith.constant 0.0 : T\n%r = arith.divf %z, %z : T",
     "%r = arith.constant 0xFFC00001 : T"},
    {"f32", "%r = arith.constant 0x7FC00000 : T", "%r = arith.constant 0xFFC00001 : T",
     VERDICT_DIVERGE, KIND_WRONG_VALUE},
    // The sign of a zero counts, unless a flag or the op frees it.
    {"f64", "%z = arith.constant 0.0 : T\n%r = arith.addf %a, %z : T",
     "%z = arith.constant -0.0 : T\n%r = arith.addf %a, %z : T", VERDICT_DIVERGE, KIND_WRONG_VALUE},
    {"f64", "%z = arith.constant 0.0 : T\n%r = arith.addf %a, %z fastmath<nsz> : T",
     "%z = arith.constant -0.0 : T\n%r = arith.addf %a, %z : T"},
    {"f16", "%r = arith.maxnumf %a, %b : T", "%r = arith.maxnumf %b, %a : T"},
    // One lane in one input of many, and one value in 2^128.
    {"vector<4xi16>", "%c = arith.constant dense<[1, 2, 3, 4]> : T\n%r = arith.minsi %a, %c : T",
     "%c = arith.constant dense<[1, 2, 4, 4]> : T\n%r = arith.minsi %a, %c : T", VERDICT_DIVERGE,
     KIND_WRONG_VALUE},
    {"i128",
     "%c = arith.constant 123456789012345678901234567 : T\n%p = arith.cmpi ult, %a, %c : T\n"
     "%r = arith.select %p, %a, %b : T",
     "%c = arith.constant 123456789012345678901234567 : T\n%p = arith.cmpi ule, %a, %c : T\n"
     "%r = arith.select %p, %a, %b : T",
     VERDICT_DIVERGE, KIND_WRONG_VALUE},
    // Loose arithmetic is judged where every order of it is exact, and only there.
    {"f32", "%r = arith.addf %a, %b fastmath<reassoc> : T", "%r = arith.subf %a, %b : T",
     VERDICT_DIVERGE, KIND_WRONG_VALUE},
    {"f32", "%s = arith.addf %a, %b : T\n%r = arith.subf %s, %b fastmath<reassoc> : T",
     "%r = arith.minimumf %a, %a : T"},
    {"f32", "%s = arith.addf %a, %b fastmath<reassoc> : T\n%r = arith.subf %s, %b : T",
     "%r = arith.minimumf %b, %b : T", VERDICT_DIVERGE, KIND_WRONG_VALUE},
    {"f64", "%c = arith.constant 0.1 : T\n%r = arith.divf %a, %c fastmath<arcp> : T",
     "%c = arith.constant 10.0 : T\n%r = arith.mulf %a, %c : T", VERDICT_UNSUPPORTED},
    {"f32", "%r = arith.mulf %a, %b : T", "%r = arith.mulf %a, %b fastmath<contract> : T",
     VERDICT_DISPUTED, KIND_WRONG_VALUE},
};

static const Function *function_of(Arena *arena, const char *type, const char *body) {
  const Dialect *dialect = domain_named(str_of("arith"))->dialect;
  Text text = {.arena = arena};
  for (const char *c = arena_printf(
           arena, "func.func @f(%%a: T, %%b: T) -> T {\n%s\nreturn %%r : T\n}\n", body);
       *c; c++)
    text_add_str(&text, *c == 'T' ? str_of(type) : (Str){c, 1});
  Source source = source_of(arena, "case", text_str(&text));
  Module module = {0};
  dialect->parse(arena, dialect, &source, &module);
  assert_null(module.chunks->error);
  return module.chunks->functions[0];
}

TEST(pairs_get_their_verdicts) {
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(pairs); i++) {
    const Pair *pair = &pairs[i];
    Result result = refine_function(&arena, function_of(&arena, pair->type, pair->before),
                                    function_of(&arena, pair->type, pair->after), EFFORT_REDUCE);
    if (result.verdict != pair->verdict || result.kind != pair->kind)
      fail_msg("%s\nto\n%s\nis %s", pair->before, pair->after, verdict_names[result.verdict]);
    assert_int_equal(result.witness != NULL, pair->kind != KIND_NONE);
  }
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(pairs_get_their_verdicts)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
