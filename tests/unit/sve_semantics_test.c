// The intrinsics on inputs whose results follow from the architecture's pseudocode, and the
// generator's promises.
#include "dialects/sve/ops.h"
#include "generate/generate.h"
#include "semantics/refine.h"
#include "tests/unit/test.h"

static Arena arena;

static Type scalar(const char *name) {
  Type type;
  assert_true(type_from_name(str_of(name), &type));
  return type;
}

static Type vector(unsigned lanes, const char *name) {
  return type_vector(scalar(name), lanes, true);
}

typedef struct {
  Type type;
  const char *value;
} Given;

// "0110" stands for a predicate's lanes, which repeat to fill it.
static const char *lanes_of(Type type, unsigned vscale, const char *value) {
  if (!sve_is_predicate(type) || strspn(value, "01") < strlen(value))
    return value;
  Text text = {.arena = &arena};
  for (size_t i = 0; i < type_lanes(type, vscale); i++)
    text_printf(&text, "%s%c", i ? ", " : "[", value[i % strlen(value)]);
  text_add_char(&text, ']');
  return text.data;
}

static void expect_call(const char *name, unsigned vscale, Given result, const Given *operands,
                        size_t count) {
  Function *function = function_new(&arena, &sve_dialect, "f");
  const char *full = arena_printf(&arena, "llvm.%s%s", strchr(name, '/') ? "" : "aarch64.sve.",
                                  name + (name[0] == '/'));
  Node node = {.op = dialect_op(&sve_dialect, str_of(full)), .type = result.type};
  assert_non_null(node.op);
  const Constant *values[3];
  size_t arguments = 0;
  for (size_t k = 0; k < count; k++) {
    Type type = operands[k].type;
    const Constant *value;
    assert_true(constant_parse(&arena, str_of(lanes_of(type, vscale, operands[k].value)), type,
                               vscale, &value, NULL));
    bool is_immediate = llvm_detail(node.op)->immediates >> k & 1;
    node.operands[node.operand_count++] = is_immediate
                                              ? function_add_constant(function, type, value)
                                              : function_add_argument(function, type);
    values[arguments] = value;
    arguments += !is_immediate;
  }
  function_add_result(function, function_add(function, &node));
  assert_int_equal(function_verify(function, NULL), VALIDITY_VALID);
  Inputs inputs = inputs_of(&arena, function, (Environment){.vscale = vscale}, values);
  Outcome outcome = eval_function(&arena, function, &inputs, &arithmetic_own);
  Text got = {.arena = &arena};
  if (outcome.traces->skipped || outcome.traces->undefined)
    text_add(&got, outcome.traces->skipped ? "skipped" : "undefined");
  else
    column_print_input(&got, result.type, outcome.results, 0, false);
  assert_string_equal(got.data, lanes_of(result.type, vscale, result.value));
}

#define EXPECT(name, vscale, result, ...)                                                          \
  expect_call((name), (vscale), (result), (Given[]){__VA_ARGS__},                                  \
              COUNT_OF(((Given[]){__VA_ARGS__})))
#define P(lanes, value) ((Given){vector((lanes), "i1"), (value)})
#define V(lanes, element, value) ((Given){vector((lanes), (element)), (value)})
#define S(element, value) ((Given){scalar(element), (value)})

TEST(compares_zero_inactive_lanes) {
  EXPECT("cmpge", 1, P(4, "0100"), P(4, "1110"), V(4, "i32", "[-1, 0, -2, 5]"), V(4, "i32", "0"));
  EXPECT("cmphs", 1, P(4, "1010"), P(4, "1110"), V(4, "i32", "[-1, 0, -2, 5]"), V(4, "i32", "1"));
  EXPECT("cmpeq", 1, P(2, "[0, poison]"), P(2, "01"), V(2, "i64", "poison"), V(2, "i64", "0"));
  EXPECT("fcmpne", 1, P(2, "10"), P(2, "1"), V(2, "f64", "[0x7FF8000000000000, -0.0]"),
         V(2, "f64", "0.0"));
  EXPECT("facgt", 1, P(2, "10"), P(2, "1"), V(2, "f64", "[-3.0, 2.0]"), V(2, "f64", "-2.0"));
}

TEST(wide_compares_extend_the_narrow_side) {
  EXPECT("cmpeq.wide", 1, P(4, "0011"), P(4, "1"), V(4, "i32", "-1"),
         V(2, "i64", "[4294967295, -1]"));
  EXPECT("cmplo.wide", 1, P(4, "0011"), P(4, "1"), V(4, "i32", "-1"),
         V(2, "i64", "[4294967295, 4294967296]"));
}

TEST(patterns_depend_on_the_length) {
  EXPECT("ptrue", 1, P(4, "0"), S("i32", "5"));
  EXPECT("ptrue", 2, P(4, "11111000"), S("i32", "5"));
  EXPECT("ptrue", 3, P(2, "111100"), S("i32", "0"));
  EXPECT("ptrue", 2, P(4, "11111100"), S("i32", "30"));
  EXPECT("ptrue", 16, P(16, "0"), S("i32", "14"));
  EXPECT("cntb", 16, S("i64", "256"), S("i32", "13"));
  EXPECT("cnth", 3, S("i64", "16"), S("i32", "9"));
}

TEST(counts_wrap_and_fill_from_their_end) {
  EXPECT("whilelt", 1, P(4, "1100"), S("i32", "-1"), S("i32", "1"));
  EXPECT("whilelo", 1, P(4, "0"), S("i32", "-1"), S("i32", "1"));
  EXPECT("whilele", 1, P(4, "1"), S("i32", "2147483647"), S("i32", "2147483647"));
  EXPECT("whilegt", 2, P(2, "0111"), S("i64", "3"), S("i64", "0"));
  EXPECT("whilehs", 2, P(2, "1"), S("i64", "1"), S("i64", "0"));
  EXPECT("/get.active.lane.mask", 1, P(4, "1000"), S("i8", "254"), S("i8", "255"));
}

TEST(svbools_hold_a_lane_in_its_lowest_bit) {
  EXPECT("convert.to.svbool", 1, P(16, "1000000010001000"), P(4, "1011"));
  EXPECT("convert.from.svbool", 1, P(2, "01"), P(16, "0111111110000000"));
}

TEST(logic_follows_its_truth_tables) {
  static const char *const tables[][2] = {
      {"and.z", "00010000"}, {"orr.z", "01110000"},  {"eor.z", "01100000"}, {"bic.z", "00100000"},
      {"orn.z", "10110000"}, {"nand.z", "11100000"}, {"nor.z", "10000000"}};
  for (size_t i = 0; i < COUNT_OF(tables); i++)
    EXPECT(tables[i][0], 1, P(8, tables[i][1]), P(8, "11110000"), P(8, "0011"), P(8, "01"));
}

TEST(tests_and_breaks_look_at_active_lanes) {
  EXPECT("ptest.first", 1, S("i1", "1"), P(4, "0110"), P(4, "0101"));
  EXPECT("ptest.last", 1, S("i1", "0"), P(4, "0110"), P(4, "0101"));
  EXPECT("ptest.last", 1, S("i1", "0"), P(4, "0"), P(4, "1"));
  EXPECT("ptest.any", 1, S("i1", "0"), P(4, "01"), P(4, "10"));
  EXPECT("cntp", 2, S("i64", "2"), P(4, "0110"), P(4, "0101"));
  Given mask = P(16, "1011111111111110");
  Given stop = P(16, "0101000000000001");
  EXPECT("brka.z", 1, P(16, "1011000000000000"), mask, stop);
  EXPECT("brkb", 1, P(16, "1110000000000001"), P(16, "1"), mask, stop);
  EXPECT("brkpb.z", 1, P(16, "1010000000000000"), mask, P(16, "10"), stop);
  EXPECT("brkpa.z", 1, P(16, "0"), mask, P(16, "01"), stop);
  EXPECT("brkn.z", 1, stop, mask, P(16, "10"), stop);
  EXPECT("pfirst", 1, P(16, "1101000000000001"), mask, stop);
  EXPECT("pnext", 1, P(4, "0001"), P(4, "1001"), P(4, "0100"));
}

TEST(lanes_move) {
  Given a = V(4, "i32", "[0, 1, 2, 3]");
  Given b = V(4, "i32", "[4, 5, 6, 7]");
  EXPECT("zip2", 1, V(4, "i32", "[2, 6, 3, 7]"), a, b);
  EXPECT("uzp2", 1, V(4, "i32", "[1, 3, 5, 7]"), a, b);
  EXPECT("trn1", 1, V(4, "i32", "[0, 4, 2, 6]"), a, b);
  EXPECT("punpkhi", 1, P(2, "01"), P(4, "1001"));
  EXPECT("lasta", 1, S("i32", "4"), P(4, "0001"), b);
  EXPECT("lastb", 1, S("i32", "7"), P(4, "0"), b);
  EXPECT("clasta.n", 1, S("i32", "9"), P(4, "0"), S("i32", "9"), b);
  EXPECT("dup", 1, V(4, "i32", "[9, 1, 9, 3]"), a, P(4, "10"), S("i32", "9"));
  Given two = V(2, "i64", "[1, 2, 3, 4]");
  EXPECT("dupq.lane", 2, V(2, "i64", "[3, 4, 3, 4]"), two, S("i64", "1"));
  EXPECT("dupq.lane", 2, V(2, "i64", "[0, 0, 0, 0]"), two, S("i64", "2"));
  EXPECT("index", 1, V(4, "i32", "[1, -1, -3, -5]"), S("i32", "1"), S("i32", "-2"));
}

TEST(reductions_start_from_their_identity) {
  EXPECT("eorv", 1, S("i32", "7"), P(4, "1110"), V(4, "i32", "[1, 2, 4, poison]"));
  EXPECT("smaxv", 1, S("i8", "-128"), P(16, "0"), V(16, "i8", "1"));
  EXPECT("saddv", 2, S("i64", "-32"), P(16, "1"), V(16, "i8", "-1"));
  EXPECT("uaddv", 2, S("i64", "8160"), P(16, "1"), V(16, "i8", "-1"));
  EXPECT("faddv", 1, S("f32", "0x00000000"), P(4, "1"), V(4, "f32", "[1e30, 1.0, -1e30, 1.0]"));
  EXPECT("fadda", 1, S("f32", "0x3F800000"), P(4, "1"), S("f32", "0.0"),
         V(4, "f32", "[1e30, 1.0, -1e30, 1.0]"));
  EXPECT("fminnmv", 1, S("f32", "0x80000000"), P(4, "1110"),
         V(4, "f32", "[0.0, 0x7FC00000, -0.0, -1.0]"));
  EXPECT("/experimental.cttz.elts", 2, S("i32", "8"), P(4, "0"), S("i1", "0"));
  EXPECT("/experimental.cttz.elts", 2, S("i32", "poison"), P(4, "0"), S("i1", "1"));
  EXPECT("/experimental.cttz.elts", 16, S("i8", "undefined"), P(16, "1"), S("i1", "0"));
}

TEST(float_reductions_keep_order_and_leave_choices_open) {
  EXPECT("/vector.reduce.fadd", 1, S("f32", "0x3F800000"), S("f32", "1.0"),
         V(4, "f32", "[1e30, 1.0, -1e30, 1.0]"));
  EXPECT("/vector.reduce.fmul", 2, S("f32", "0xC1400000"), S("f32", "-1.0"),
         V(2, "f32", "[1.0, 2.0, 3.0, 2.0]"));
  EXPECT("/vector.reduce.fminimum", 1, S("f32", "0x80000000"), V(2, "f32", "[0.0, -0.0]"));
  EXPECT("/vector.reduce.fmax", 1, S("f32", "0x3F800000"), V(2, "f32", "[0x7FC00000, 1.0]"));
  EXPECT("/vector.reduce.fmax", 1, S("f32", "0x00000000|0x80000000"), V(2, "f32", "[0.0, -0.0]"));
  EXPECT("/vector.reduce.fmax", 1, S("f32", "any"), V(2, "f32", "[0x7F800001, 1.0]"));
}

TEST(a_call_without_an_instruction_is_not_judged) {
  EXPECT("cmpeq", 1, P(2, "skipped"), P(2, "1"), V(2, "i32", "0"), V(2, "i32", "0"));
  EXPECT("cmpeq.wide", 1, P(2, "skipped"), P(2, "1"), V(2, "i64", "0"), V(2, "i64", "0"));
}

TEST(every_op_has_a_sample) {
  Features features = features_all(&arena, &sve_dialect);
  for (size_t i = 0; i < features.op_count; i++)
    if (!generate_sample(&arena, &features, features.ops[i].op, 0))
      fail_msg("no sample of %s", features.ops[i].op->name);
}

TEST(generated_functions_have_a_meaning_and_read_back) {
  Choice choice = choice_from_seed(3);
  Features all = features_all(&arena, &sve_dialect);
  for (int i = 0; i < 3000; i++) {
    ArenaMark mark = arena_mark(&arena);
    Features features = features_swarm(&arena, &all, &choice);
    Function *function = generate_function(&arena, &features, &choice);
    Source source = source_of(&arena, "case", dialect_print_one(&arena, function));
    Module module;
    sve_dialect.parse(&arena, &sve_dialect, &source, &module);
    if (sve_obstacle(&arena, function) || module.chunks->count != 1 ||
        function_verify(module.chunks->functions[0], NULL) != VALIDITY_VALID ||
        refine_function(&arena, function, module.chunks->functions[0], (Effort){.inputs = 10})
                .verdict == VERDICT_DIVERGE)
      fail_msg("%s", source.text.data);
    arena_rewind(&arena, mark);
  }
}

TEST(a_null_pointer_is_not_spelt_as_a_splat) {
  Type pointer = type_memory();
  pointer.scalable = 1;
  for (uint32_t spelling = LLVM_SPELL_SPLAT; spelling <= LLVM_SPELL_SHUFFLE; spelling++) {
    Function *function = function_new(&arena, &sve_dialect, "f");
    Node null = {&op_constant, pointer, constant_of(&arena, pointer, 0), .spelling = spelling};
    function_add_result(function, function_add(function, &null));
    assert_non_null(str_find(dialect_print_one(&arena, function), "ret ptr null"));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(compares_zero_inactive_lanes),
      cmocka_unit_test(wide_compares_extend_the_narrow_side),
      cmocka_unit_test(patterns_depend_on_the_length),
      cmocka_unit_test(counts_wrap_and_fill_from_their_end),
      cmocka_unit_test(svbools_hold_a_lane_in_its_lowest_bit),
      cmocka_unit_test(logic_follows_its_truth_tables),
      cmocka_unit_test(tests_and_breaks_look_at_active_lanes),
      cmocka_unit_test(lanes_move),
      cmocka_unit_test(reductions_start_from_their_identity),
      cmocka_unit_test(float_reductions_keep_order_and_leave_choices_open),
      cmocka_unit_test(a_call_without_an_instruction_is_not_judged),
      cmocka_unit_test(every_op_has_a_sample),
      cmocka_unit_test(a_null_pointer_is_not_spelt_as_a_splat),
      cmocka_unit_test(generated_functions_have_a_meaning_and_read_back),
  };
  int failed = cmocka_run_group_tests_name("sve semantics", tests, NULL, NULL);
  arena_free(&arena);
  return failed;
}
