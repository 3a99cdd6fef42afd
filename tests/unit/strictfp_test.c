// LLVM's syntax and the strictfp dialect, without any reference.
#include "dialects/llvm/strictfp.h"

#include "semantics/fold.h"
#include "semantics/refine.h"
#include "test.h"

// "@.fadd" stands for the constrained intrinsic, and "$strict" or "$upward" for its metadata.
static const char *spelt_out(Arena *arena, const char *text) {
  static const char *const behaviours[] = {"ignore", "maytrap", "strict"};
  Text out = {.arena = arena};
  for (; *text; text++) {
    if (text[0] == '@' && text[1] == '.') {
      text_add(&out, "@llvm.experimental.constrained");
    } else if (*text == '$') {
      Str word = {text + 1, strcspn(text + 1, ",)")};
      const char *prefix = str_index(word, behaviours, COUNT_OF(behaviours)) >= 0 ? "fpexcept."
                           : word.size > 5                                        ? "round."
                                                                                  : "";
      text_printf(&out, "metadata !\"%s%.*s\"", prefix, STR_ARG(word));
      text += word.size;
    } else {
      text_add_char(&out, *text);
    }
  }
  return text_string(&out);
}

static Chunk parse(Arena *arena, const char *text) {
  Source source = source_of(arena, "test.ll", str_of(spelt_out(arena, text)));
  Module module;
  llvm_parse(arena, &strictfp_dialect, &source, &module);
  return module.chunks[0];
}

static Function *parse_one(Arena *arena, const char *text) {
  Chunk chunk = parse(arena, text);
  if (chunk.error)
    fail_msg("%s in\n%s", chunk.error->message, text);
  assert_int_equal(chunk.count, 1);
  return chunk.functions[0];
}

// A strict function of two floats, %x and %y.
static Function *of_body(Arena *arena, const char *type, const char *body, const char *result) {
  return parse_one(
      arena, arena_printf(arena, "define %s @f(float %%x, float %%y) strictfp {\n%s\nret %s %s\n}",
                          type, body, type, result));
}

static const char *value_of(Arena *arena, Function *function, Rounding rounding) {
  function_prune(function, true);
  assert_int_equal(function_verify(function, NULL), VALIDITY_VALID);
  Inputs inputs = {.environment = {rounding, 1}, .count = 1};
  Outcome outcome = eval_function(arena, function, &inputs, &arithmetic_own);
  return witness_describe(arena, function, &outcome, 0);
}

TEST(literals_have_their_values) {
  static const char *const rows[][3] = {
      {"float", "1.500000e+00", "0x3FC00000"},
      {"float", "0x3FB99999A0000000", "0x3DCCCCCD"},
      {"float", "0x7FF4000000000000", "0x7FA00000"},
      {"float", "0x36A0000000000000", "0x00000001"},
      {"float", "f0x3F800001", "0x3F800001"},
      {"float", "-inf", "0xFF800000"},
      {"float", "+snan(0x1)", "0x7F800001"},
      {"double", "-0.0", "0x8000000000000000"},
      {"double", "0.1", "0x3FB999999999999A"},
      {"half", "0xH3C01", "0x3C01"},
      {"half", "2.0", "0x4000"},
      {"bfloat", "0xR3F81", "0x3F81"},
      {"x86_fp80", "0xK4000C000000000000000", "0x4000C000000000000000"},
      {"fp128", "0xL00000000000000013FFF000000000000", "0x3FFF0000000000000000000000000001"},
      {"i8", "255", "-1"},
      {"<2 x half>", "splat (half 1.0)", "[0x3C00, 0x3C00]"},
      {"<2 x half>", "zeroinitializer", "[0x0000, 0x0000]"},
      {"<3 x i1>", "<i1 true, i1 undef, i1 poison>", "[1, undef, poison]"},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    Function *function = of_body(&arena, rows[i][0], "", rows[i][1]);
    function->attributes = 0;
    assert_string_equal(value_of(&arena, function, ROUND_NEAREST_EVEN), rows[i][2]);
  }
  arena_free(&arena);
}

#define SNAN "float f0x7FA00000"
#define QNAN "float +qnan"
#define MAX32 "float f0x7F7FFFFF"
#define DYNAMIC ", $dynamic, $strict)"
#define STRICT ", $strict)"

TEST(calls_have_their_values_and_flags) {
  static const struct {
    const char *type, *call, *expected;
    Rounding rounding;
  } rows[] = {
      {"float", "fadd(float 1.0, float f0x33800000" DYNAMIC, "0x3F800000 flags=inexact"},
      {"float", "fadd(float 1.0, float f0x33800000" DYNAMIC, "0x3F800001 flags=inexact",
       ROUND_UPWARD},
      {"float", "fadd(float 1.0, float f0x33800000, $tonearestaway, $strict)",
       "0x3F800001 flags=inexact"},
      {"float", "fadd(" SNAN ", float 1.0" DYNAMIC, "qnan flags=invalid"},
      {"float", "fsub(float 3.0, float 3.0" DYNAMIC, "0x80000000 flags=none", ROUND_DOWNWARD},
      {"float", "fmul(" MAX32 ", float 2.0" DYNAMIC, "0x7F7FFFFF flags=overflow,inexact",
       ROUND_TOWARD_ZERO},
      {"float", "fmul(float f0x00000001, float 0.5" DYNAMIC, "0x00000000 flags=underflow,inexact"},
      // Tiny before rounding only, where x86 and AArch64 differ.
      {"float", "fmul(float f0x007FFFFF, float f0x3F800001" DYNAMIC,
       "0x00800000 flags=inexact optional=underflow"},
      {"float", "fdiv(float -1.0, float 0.0" DYNAMIC, "0xFF800000 flags=divzero"},
      {"float", "fdiv(float 1.0, float 0.0, $dynamic, $maytrap)",
       "0x7F800000 flags=none optional=divzero"},
      {"float", "frem(float -7.0, float 2.0" DYNAMIC, "0xBF800000 flags=none"},
      {"float", "fma(float 0.0, float +inf, " QNAN DYNAMIC, "qnan flags=none optional=invalid"},
      {"float", "fmuladd(float f0x3F800001, float f0x3F800001, float f0xBF800002" DYNAMIC,
       "0x28800000|0x00000000 flags=none optional=inexact"},
      {"float", "sqrt(float -0.0" DYNAMIC, "0x80000000 flags=none"},
      {"float", "sqrt(float -1.0" DYNAMIC, "qnan flags=invalid"},
      {"half", "fptrunc(double 0x3FF0020000000001" DYNAMIC, "0x3C01 flags=inexact"},
      {"double", "fpext(" SNAN STRICT, "qnan flags=invalid"},
      {"float", "uitofp(i64 -1" DYNAMIC, "0x5F7FFFFF flags=inexact", ROUND_DOWNWARD},
      {"half", "sitofp(i32 65520" DYNAMIC, "0x7C00 flags=overflow,inexact"},
      {"i8", "fptoui(float -0.5" STRICT, "0 flags=none optional=inexact"},
      {"i32", "fptosi(float 2147483648.0" STRICT, "poison flags=invalid optional=inexact"},
      {"i1", "fcmp(" QNAN ", float 0.0, $une" STRICT, "1 flags=none"},
      {"i1", "fcmp(" SNAN ", float 0.0, $oeq" STRICT, "0 flags=invalid"},
      {"i1", "fcmps(" QNAN ", float 0.0, $oeq" STRICT, "0 flags=invalid"},
      {"float", "nearbyint(float 2.5" DYNAMIC, "0x40000000 flags=none"},
      {"float", "rint(float 2.5" DYNAMIC, "0x40400000 flags=none optional=inexact", ROUND_UPWARD},
      {"float", "ceil(float -0.5" STRICT, "0x80000000 flags=none optional=inexact"},
      {"float", "floor(float -0.5" STRICT, "0xBF800000 flags=none optional=inexact"},
      {"float", "trunc(float -1.5" STRICT, "0xBF800000 flags=none optional=inexact"},
      {"float", "round(float 2.5" STRICT, "0x40400000 flags=none optional=inexact"},
      {"float", "roundeven(float 2.5" STRICT, "0x40000000 flags=none optional=inexact",
       ROUND_UPWARD},
      {"i64", "lrint(float -2.5" DYNAMIC, "-3 flags=inexact", ROUND_DOWNWARD},
      {"i64", "llrint(" QNAN DYNAMIC, "any flags=invalid optional=inexact"},
      {"i32", "lround(float -2.5" STRICT, "-3 flags=none optional=inexact"},
      {"i64", "llround(float 0.5" STRICT, "1 flags=none optional=inexact"},
      {"float", "minnum(" QNAN ", float 1.0" STRICT, "0x3F800000 flags=none"},
      {"float", "maxnum(float -0.0, float 0.0" STRICT, "0x00000000|0x80000000 flags=none"},
      {"float", "minimum(float 0.0, float -0.0" STRICT, "0x80000000 flags=none"},
      {"float", "maximum(" QNAN ", float 1.0" STRICT, "qnan flags=none"},
      {"float", "ldexp(float 1.5, i32 -149" DYNAMIC, "0x00000002 flags=underflow,inexact"},
      {"float", "log(float -0.0" DYNAMIC, "0xFF800000 flags=divzero optional=underflow,inexact"},
      {"float", "sin(float +inf" DYNAMIC, "qnan flags=invalid optional=underflow,inexact"},
      {"float", "exp(float 2.0" DYNAMIC, "any flags=none optional=overflow,underflow,inexact"},
      {"float", "pow(float -0.0, float -3.0" DYNAMIC,
       "0xFF800000 flags=divzero optional=underflow,inexact"},
      {"<2 x half>", "fdiv(<2 x half> <half 1.0, half 0.0>, <2 x half> zeroinitializer" DYNAMIC,
       "[0x7C00, qnan] flags=invalid,divzero"},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    const char *body = arena_printf(&arena, "%%r = call %s @.%s", rows[i].type, rows[i].call);
    assert_string_equal(
        value_of(&arena, of_body(&arena, rows[i].type, body, "%r"), rows[i].rounding),
        rows[i].expected);
  }
  arena_free(&arena);
}

TEST(each_rule_can_be_broken) {
  static const char *const rows[][2] = {
      {"call float @.fadd(float %x, float %y, $sideways, $strict)", "rounding-argument"},
      {"call float @.fadd(float %x, float %y, $dynamic, $dynamic)", "exceptions-argument"},
      {"call float @.fadd(float %x, float %y, $strict)", "metadata-count"},
      {"call float @.fadd(float %x" DYNAMIC, "operand-count"},
      {"call float @.fadd(float %x, double 1.0" DYNAMIC, "operand-type"},
      {"call float @.fadd(float %x, float 0x3FB999999999999A" DYNAMIC, "constant-type"},
      {"call float @.fadd(float %x, float %z" DYNAMIC, "undefined-value"},
      {"call nsw float @.fadd(float %x, float %y" DYNAMIC, "flag"},
      {"call i32 @.fadd(i32 1, i32 2" DYNAMIC, "element-kind"},
      {"call double @.fptrunc(float %x" DYNAMIC, "narrowing"},
      {"call bfloat @.fpext(half 1.0" STRICT, "widening"},
      {"call <2 x i32> @.fptosi(float %x" STRICT, "same-shape"},
      {"call <2 x i32> @.lround(<2 x float> poison" STRICT, "shape-kind"},
      {"call i1 @.fcmp(float %x, float %y, $true" STRICT, "predicate"},
      {"call i8 @.fcmp(float %x, float %y, $oeq" STRICT, "result-type"},
      {"call i1 @llvm.is.fpclass(float %x, i32 1024)", "class-mask"},
      {"%x = fneg float %y", "redefinition"},
      {"fadd float %x, %y\ncall float @.sqrt(float %x" DYNAMIC, LLVM_RULE_MIXED},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    Error error = {0};
    assert_int_equal(function_verify(of_body(&arena, "float", rows[i][0], "%x"), &error),
                     VALIDITY_INVALID);
    assert_string_equal(error.rule, rows[i][1]);
  }
  arena_free(&arena);
}

TEST(cut_off_text_is_never_a_function) {
  static const char text[] =
      "define dso_local noundef <2 x float> @\"a b\"(<2 x float> nofpclass(nan) %0) #0 !dbg !3 {\n"
      "  %2 = tail call nsz <2 x float> @.fmul.v2f32(<2 x float> %0, <2 x float> splat (float "
      "2.0), "
      "$dynamic, $strict) #0, !dbg !4\n"
      "  ret <2 x float> %2\n}";
  Arena arena = {0};
  assert_null(parse(&arena, text).error);
  for (size_t size = 1; size < strlen(text); size++) {
    Chunk chunk = parse(&arena, str_dup(&arena, (Str){text, size}));
    assert_non_null(chunk.error);
    assert_int_equal(chunk.count, 0);
  }
  arena_free(&arena);
}

TEST(any_line_end_ends_a_comment_or_an_item) {
  static const char *const ends[] = {"\n", "\r\n", "\r"};
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(ends); i++)
    parse_one(&arena, arena_printf(&arena, "; note%s!0 = !{}%sdefine void @f() { ret void }",
                                   ends[i], ends[i]));
  arena_free(&arena);
}

#define DIVIDE(behaviour) "call float @.fdiv(float %x, float %y, $dynamic, $" behaviour ")\n"
#define ADD(behaviour) "call float @.fadd(float %x, float %y, $dynamic, $" behaviour ")\n"

TEST(exceptions_are_kept_as_their_behaviour_says) {
  static const struct {
    const char *before, *after;
    Verdict verdict;
  } rows[] = {
      {DIVIDE("strict"), "", VERDICT_DIVERGE},
      {DIVIDE("maytrap"), "", VERDICT_AGREE},
      {DIVIDE("strict"), DIVIDE("maytrap"), VERDICT_DIVERGE},
      {DIVIDE("strict") DIVIDE("strict"), DIVIDE("strict"), VERDICT_AGREE},
      {ADD("maytrap"), DIVIDE("maytrap"), VERDICT_DIVERGE},
      {ADD("ignore"), DIVIDE("strict"), VERDICT_AGREE},
      {ADD("ignore") DIVIDE("strict"), ADD("strict"), VERDICT_DIVERGE},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    Result result = refine_function(&arena, of_body(&arena, "float", rows[i].before, "%x"),
                                    of_body(&arena, "float", rows[i].after, "%x"), EFFORT_REDUCE);
    assert_int_equal(result.verdict, rows[i].verdict);
    assert_int_equal(result.kind, rows[i].verdict ? KIND_WRONG_EXCEPTIONS : KIND_NONE);
  }
  arena_free(&arena);
}

// Whether `fold` gives `simple`, and whether the evaluator finds that legal, must be the same.
static size_t check_identity(Arena *arena, const char *call, const char *simple) {
  const char *body = arena_printf(arena, "%%n = fneg float %%x\n%%r = %s", call);
  Function *before = of_body(arena, "float", body, "%r");
  Function *after = of_body(arena, "float", "", simple);
  Result result = refine_function(arena, before, after, (Effort){.inputs = 2048});
  bool folded = function_hash(fold_function(arena, before)) == function_hash(after);
  if (folded != (result.verdict != VERDICT_DIVERGE))
    fail_msg("%s is %sfolded to %s", call, folded ? "wrongly " : "not ", simple);
  return folded;
}

TEST(identities_fold_exactly_where_they_are_legal) {
  static const char *const identities[][2] = {
      {"fadd(float %x, float 0.0", "%x"},  {"fadd(float -0.0, float %x", "%x"},
      {"fsub(float %x, float 0.0", "%x"},  {"fsub(float %x, float -0.0", "%x"},
      {"fsub(float 0.0, float %n", "%x"},  {"fsub(float -0.0, float %n", "%x"},
      {"fmul(float 1.0, float %x", "%x"},  {"fdiv(float %x, float 1.0", "%x"},
      {"fmul(float %x, float 0.0", "0.0"}, {"fdiv(float 0.0, float %x", "0.0"},
      {"fdiv(float %x, float %x", "1.0"},  {"fdiv(float %n, float %x", "-1.0"},
  };
  static const char *const flags[] = {"", "nsz", "nnan", "nnan nsz"};
  static const char *const roundings[] = {"dynamic", "tonearest", "downward", "upward",
                                          "towardzero"};
  static const char *const behaviours[] = {"ignore", "maytrap"};
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(identities); i++) {
    size_t folds = 0;
    for (size_t f = 0; f < COUNT_OF(flags); f++)
      for (size_t r = 0; r < COUNT_OF(roundings); r++)
        for (size_t b = 0; b < COUNT_OF(behaviours); b++)
          folds += check_identity(&arena,
                                  arena_printf(&arena, "call %s float @.%s, $%s, $%s)", flags[f],
                                               identities[i][0], roundings[r], behaviours[b]),
                                  identities[i][1]);
    assert_in_range(folds, 1, COUNT_OF(flags) * COUNT_OF(roundings) * COUNT_OF(behaviours) - 1);
    arena_free(&arena);
  }
}

TEST(constants_fold_where_mode_and_flags_allow) {
  static const struct {
    const char *call;
    bool constant; // the result is one
    size_t calls;  // that stay
  } rows[] = {
      {"fadd(float 1.0, float 2.0" DYNAMIC, true, 0},
      {"fsub(float 2.0, float 2.0" DYNAMIC, false, 1},
      {"fdiv(float 1.0, float 3.0, $dynamic, $ignore)", false, 1},
      {"fdiv(float 1.0, float 3.0, $upward, $maytrap)", true, 0},
      {"fdiv(float 1.0, float 3.0, $upward, $strict)", true, 1},
      {"sqrt(float 4.0" DYNAMIC, true, 0},
      {"sqrt(float 2.0" DYNAMIC, false, 1},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    const char *body = arena_printf(&arena, "%%r = call float @.%s", rows[i].call);
    Function *folded = fold_function(&arena, of_body(&arena, "float", body, "%r"));
    assert_int_equal(function_constant(folded, folded->results[0]) != NULL, rows[i].constant);
    assert_int_equal(function_op_count(folded), rows[i].calls);
  }
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(literals_have_their_values),
      cmocka_unit_test(calls_have_their_values_and_flags),
      cmocka_unit_test(each_rule_can_be_broken),
      cmocka_unit_test(cut_off_text_is_never_a_function),
      cmocka_unit_test(any_line_end_ends_a_comment_or_an_item),
      cmocka_unit_test(exceptions_are_kept_as_their_behaviour_says),
      cmocka_unit_test(identities_fold_exactly_where_they_are_legal),
      cmocka_unit_test(constants_fold_where_mode_and_flags_allow),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
