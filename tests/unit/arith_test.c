// The arith dialect without any reference: syntax, type rules, meanings and folds.
#include "dialects/mlir/arith.h"

#include "generate/generate.h"
#include "oracles/mlir_command.h"
#include "semantics/fold.h"
#include "semantics/refine.h"
#include "test.h"

static Chunk parse_as(Arena *arena, const char *text, bool from_tool) {
  Source source = source_of(arena, "test.mlir", str_of(text));
  source.from_tool = from_tool;
  Module module;
  dialect_arith.parse(arena, &dialect_arith, &source, &module);
  assert_int_equal(module.count, 1);
  return module.chunks[0];
}

static Function *parse_one(Arena *arena, const char *text) {
  Chunk chunk = parse_as(arena, text, false);
  if (chunk.error)
    fail_msg("%s in\n%s", chunk.error->message, text);
  for (size_t i = 1; i < chunk.count; i++) // any others are its callees
    assert_non_null(chunk.functions[i]->only_called);
  assert_true(chunk.count > 0);
  return chunk.functions[0];
}

static const char *in_function(Arena *arena, const char *arguments, const char *body,
                               const char *result) {
  return result ? arena_printf(arena, "func.func @f(%s) -> %s {\n%s\nreturn %%r : %s\n}", arguments,
                               result, body, result)
                : arena_printf(arena, "func.func @f(%s) {\n%s\nreturn\n}", arguments, body);
}

static const char *value_of(Arena *arena, const Function *function) {
  assert_int_equal(function_verify(function, NULL), VALIDITY_VALID);
  Inputs inputs = {.environment = {.vscale = 1}, .count = 1};
  Outcome outcome = eval_function(arena, function, &inputs, &arithmetic_own);
  if (outcome.traces->skipped || outcome.traces->dispute)
    return outcome.traces->skipped ? "skipped" : "disputed";
  return witness_describe(arena, function, &outcome, 0);
}

TEST(printed_cases_read_back_the_same) {
  Arena arena = {0};
  Features features = features_all(&arena, &dialect_arith);
  for (uint64_t seed = 0; seed < 6000; seed++) {
    ArenaMark mark = arena_mark(&arena);
    Choice choice = choice_from_seed(seed);
    bool valid = seed % 4 != 0;
    Function *function = (valid ? generate_function : generate_invalid)(&arena, &features, &choice);
    const char *text = dialect_print_one(&arena, function).data;
    Function *again = parse_one(&arena, text);
    assert_int_equal(function_verify(again, NULL), valid ? VALIDITY_VALID : VALIDITY_INVALID);
    if (valid && function_hash(function) != function_hash(again))
      fail_msg("this reads back as another function:\n%s", text);
    arena_rewind(&arena, mark);
  }
  arena_free(&arena);
}

TEST(folding_refines) {
  Arena arena = {0};
  Features features = features_all(&arena, &dialect_arith);
  size_t changed = 0;
  for (uint64_t seed = 0; seed < 4000; seed++) {
    ArenaMark mark = arena_mark(&arena);
    Choice choice = choice_from_seed(seed);
    Function *function = generate_function(&arena, &features, &choice);
    Function *folded = fold_function(&arena, function);
    assert_int_equal(function_verify(folded, NULL), VALIDITY_VALID);
    Result result = refine_function(&arena, function, folded, EFFORT_CAMPAIGN);
    if (result.verdict == VERDICT_DIVERGE)
      fail_msg("%s\nbecame\n%s", dialect_print_one(&arena, function).data,
               dialect_print_one(&arena, folded).data);
    changed += result.changed;
    arena_rewind(&arena, mark);
  }
  assert_true(changed > 1000);
  arena_free(&arena);
}

// Every prefix of a file is either read or refused at a place inside it.
TEST(cut_off_text_is_refused) {
  static const char text[] =
      "#e = \"x\"\n!t = tensor<2x1xi8, #e>\nmodule @m attributes {a.b = [1]} {\n"
      "func.func @f(%a: !t {a.b} loc(unknown)) -> (!t) {\n"
      "%k = arith.constant dense<[[1], [2]]> : !t\n"
      "%r:2 = \"arith.mului_extended\"(%a, %k) : (!t, !t) -> (!t, !t)\n"
      "%s = arith.addi %r#1, %k overflow<nsw> : !t\nreturn %s : !t\n}\n}";
  Arena arena = {0};
  assert_int_equal(function_verify(parse_one(&arena, text), NULL), VALIDITY_VALID);
  for (size_t size = (size_t)(strstr(text, "module") - text) + 1; size < strlen(text); size++) {
    Chunk chunk = parse_as(&arena, str_dup(&arena, (Str){text, size}), false);
    assert_non_null(chunk.error);
    assert_true(chunk.error->offset <= size);
  }
  arena_free(&arena);
}

TEST(literals_have_their_values) {
  static const char *const cases[][3] = {
      {"255", "i8", "-1"},
      {"-0x80", "i8", "-128"},
      {"0.1", "f32", "0x3DCCCCCD"},
      {"1.", "bf16", "0x3F80"},
      {"0.1", "f128", "0x3FFB999999999999A000000000000000"},
      {"5.877470e-39", "f8E8M0FNU", "0x00"},
      {"dense<[[1, 2], [3, -4]]>", "vector<2 x 2 x i4>", "[1, 2, 3, -4]"},
      {"dense<\"0x0100FF01\">", "tensor<2xi9>", "[1, -1]"},
      {"dense<\"0x0700\">", "tensor<2xi16>", "[7, 7]"},
      {"dense<\"0x05\">", "vector<3xi1>", "[1, 0, 1]"},
      {"dense<\"0x010001\">", "vector<3xi1>", "[1, 0, 1]"},
      {"dense<\"0x003C00C0\">", "vector<2xf16>", "[0x3C00, 0xC000]"},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    const char *body =
        arena_printf(&arena, "%%r = arith.constant %s : %s", cases[i][0], cases[i][1]);
    Function *function = parse_one(&arena, in_function(&arena, "", body, cases[i][1]));
    assert_null(function_obstacle(&arena, function));
    assert_string_equal(value_of(&arena, function), cases[i][2]);
  }
  const char *printed = in_function(&arena, "", "%r = arith.constant 1.000000e-01 : f128", "f128");
  assert_string_equal(value_of(&arena, parse_as(&arena, printed, true).functions[0]),
                      "0x3FFB999999999999999999999999999A");
  arena_free(&arena);
}

TEST(bad_literals_are_syntax_errors) {
  static const char *const cases[][2] = {
      {"256 : i8", "out of range"},
      {"-129 : i8", "out of range"},
      {"-0 : i8", "out of range"},
      {"1 : i0", "out of range"},
      {"9223372036854775808 : index", "out of range"},
      {"1 : f32", "decimal point"},
      {"1.0 : i32", "not a value of i32"},
      {"0x1FFFF : f16", "bit pattern"},
      {"1 : vector<2xi8>", "needs dense"},
      {"dense<[1]> : vector<2xi8>", "shape"},
      {"dense<[[1], 2]> : vector<2x1xi8>", "shape"},
      {"dense<[1, [2]]> : vector<2x1xi8>", "shape"},
      {"dense<1> : tensor<?xi8>", "static shape"},
      {"dense<1> : vector<0xi8>", "positive"},
      {"dense<\"0x010203\"> : vector<2xi8>", "wrong size"},
      {"#nowhere", "not defined"},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    const char *body = arena_printf(&arena, "%%r = arith.constant %s", cases[i][0]);
    const Error *error = parse_as(&arena, in_function(&arena, "", body, NULL), false).error;
    if (!error || !strstr(error->message, cases[i][1]))
      fail_msg("%s gave: %s", body, error ? error->message : "no error");
  }
  arena_free(&arena);
}

TEST(ops_have_their_meanings) {
  static const char *const cases[][5] = {
      {"-7 : i128", "2 : i128", "floordivsi %a, %b : i128", "i128", "-4"},
      {"-7 : i8", "2 : i8", "ceildivsi %a, %b : i8", "i8", "-3"},
      {"-7 : i8", "2 : i8", "ceildivui %a, %b : i8", "i8", "125"},
      {"-7 : i8", "2 : i8", "remsi %a, %b : i8", "i8", "-1"},
      {"-7 : i8", "2 : i8", "divsi %a, %b exact : i8", "i8", "poison"},
      {"-128 : i8", "-1 : i8", "floordivsi %a, %b : i8", "i8", "undefined behaviour"},
      {"-128 : i8", "-1 : i8", "remsi %a, %b : i8", "i8", "skipped"},
      {"1 : i8", "8 : i8", "shli %a, %b : i8", "i8", "poison"},
      {"true", "false", "cmpi slt, %a, %b : i1", "i1", "1"},
      {"-1 : i8", "true", "index_castui %a : i8 to index", "index", "255"},
      {"256 : i16", "true", "trunci %a overflow<nuw> : i16 to i8", "i8", "poison"},
      {"-0.5 : f32", "true", "fptoui %a : f32 to i8", "i8", "0"},
      {"256.0 : f32", "true", "fptoui %a : f32 to i8", "i8", "poison"},
      {"7.0 : f16", "4.0 : f16", "remf %a, %b : f16", "f16", "0x4200"},
      {"0.0 : f16", "-0.0 : f16", "minimumf %a, %b : f16", "f16", "0x8000"},
      {"0x7E00 : f16", "1.0 : f16", "maxnumf %a, %b : f16", "f16", "0x3C00"},
      {"0.1 : f32", "true", "truncf %a upward : f32 to f16", "f16", "0x2E67"},
      {"0xFE : f8E8M0FNU", "true", "extf %a : f8E8M0FNU to f16", "f16", "disputed"},
      {"1.5 : f4E2M1FN", "4.0 : f8E8M0FNU", "scaling_extf %a, %b : f4E2M1FN, f8E8M0FNU to f16",
       "f16", "0x4600"},
      {"12.0 : f32", "4.0 : f32", "scaling_truncf %a, %b : f32, f32 to f16", "f16", "0x4200"},
      {"12.0 : f32", "3.0 : f32", "scaling_truncf %a, %b : f32, f32 to f16", "f16", "disputed"},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    const char *body =
        arena_printf(&arena, "%%a = arith.constant %s\n%%b = arith.constant %s\n%%r = arith.%s",
                     cases[i][0], cases[i][1], cases[i][2]);
    Function *function = parse_one(&arena, in_function(&arena, "", body, cases[i][3]));
    assert_string_equal(value_of(&arena, function), cases[i][4]);
  }
  arena_free(&arena);
}

TEST(each_rule_can_be_broken) {
  static const char *const cases[][3] = {
      {"%a: si8", "arith.addi %a, %a : si8", "operand-type"},
      {"%a: memref<2xi8>", "arith.addi %a, %a : memref<2xi8>", "operand-type"},
      {"%a: i8", "arith.extsi %a : i8 to index", "result-type"},
      {"%a: f16", "arith.extf %a : f16 to bf16", "cast-width"},
      {"%a: i8", "arith.index_cast %a : i8 to i16", "cast-index"},
      {"%a: vector<2xi8>", "arith.extui %a : vector<2xi8> to tensor<2xi16>", "same-container"},
      {"%a: tensor<2xi8>", "arith.extui %a : tensor<2xi8> to tensor<3xi16>", "same-shape"},
      {"%a: tensor<2xi8>", "arith.extui %a : tensor<2xi8> to tensor<2xi16, 1>", "same-encoding"},
      {"%a: vector<[2]x2xi8>", "arith.extui %a : vector<[2]x2xi8> to vector<2x[2]xi16>",
       "same-scalable-dimensions"},
      {"%a: tensor<?xi8>", "arith.extui %a : tensor<?xi8> to tensor<2xi16>", "compatible-shape"},
      {"%a: tensor<*xi8>", "arith.extui %a : tensor<*xi8> to tensor<*xi16>", "unranked-cast"},
      {"%a: vector<2xf16>, %s: f32",
       "arith.scaling_extf %a, %s : vector<2xf16>, f32 to vector<2xf32>", "scale-shape"},
      {"%a: i8, %b: i9", "\"arith.addi\"(%a, %b) : (i8, i9) -> i8", "same-type"},
      {"%a: i8", "\"arith.addi\"(%a) : (i8) -> i8", "operand-count"},
      {"%a: i8", "\"arith.addi\"(%a, %a) : (i8, i8) -> (i8, i8)", "result-count"},
      {"%a: i8", "\"arith.cmpi\"(%a, %a) : (i8, i8) -> i1", "attribute-missing"},
      {"%a: i8", "\"arith.cmpi\"(%a, %a) <{predicate = 10}> : (i8, i8) -> i1", "attribute-value"},
      {"%a: i8", "arith.addi %a, %a {overflowFlags = 1} : i8", "attribute-value"},
      {"%a: i8", "arith.addi %a, %a : i9", "use-type"},
      {"%a: i8", "arith.addi %a, %b : i8", "undefined-value"},
      {"%a: i8", "%a = arith.addi %a, %a : i8", "redefinition"},
      {"", "arith.constant 1 : ui8", "constant-signless"},
      {"", "arith.constant dense<[1, 2]> : vector<[2]xi8>", "constant-splat"},
      {"", "\"arith.constant\"() <{value = 1 : i8}> : () -> i9", "constant-value"},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    Error error = {0};
    Function *function = parse_one(&arena, in_function(&arena, cases[i][0], cases[i][1], NULL));
    assert_int_equal(function_verify(function, &error), VALIDITY_INVALID);
    assert_string_equal(error.rule, cases[i][2]);
  }
  arena_free(&arena);
}

TEST(pipelines_come_apart) {
  Arena arena = {0};
  MlirCommand command = mlir_command_read(
      &arena, (const char *const[]){"-arith-expand=include-bf16=true", "--mlir-print-op-generic",
                                    "-p", "builtin.module(func.func(a{x=1,2 y=(3)}, b), c)", NULL});
  assert_int_equal(command.option_count, 1);
  assert_int_equal(command.pass_count, 4);
  assert_string_equal(command.passes[0].pipeline,
                      "builtin.module(arith-expand{include-bf16=true})");
  assert_string_equal(command.passes[1].name, "a");
  assert_string_equal(command.passes[1].pipeline, "builtin.module(func.func(a{x=1,2 y=(3)}))");
  assert_string_equal(command.passes[2].argument, "--pass-pipeline=builtin.module(func.func(b))");
  assert_string_equal(command.passes[3].pipeline, "builtin.module(c)");
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(printed_cases_read_back_the_same),
      cmocka_unit_test(folding_refines),
      cmocka_unit_test(cut_off_text_is_refused),
      cmocka_unit_test(literals_have_their_values),
      cmocka_unit_test(bad_literals_are_syntax_errors),
      cmocka_unit_test(ops_have_their_meanings),
      cmocka_unit_test(each_rule_can_be_broken),
      cmocka_unit_test(pipelines_come_apart),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
