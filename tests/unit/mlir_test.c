// The MLIR dialects around arith, and the mapping of types to a lowering, without any reference.
#include <math.h>

#include "dialects/llvm/llvm.h"
#include "dialects/mlir/arith.h"
#include "generate/generate.h"
#include "ir/flow.h"
#include "semantics/approximate.h"
#include "semantics/refine.h"
#include "test.h"
#include "triage/reduce.h"

static Chunk parse_in(Arena *arena, const Dialect *dialect, const char *text) {
  Source source = source_of(arena, "test", str_of(text));
  Module module;
  dialect->parse(arena, dialect, &source, &module);
  if (module.chunks->error)
    fail_msg("%s in\n%s", module.chunks->error->message, text);
  return module.chunks[0];
}

static Function *parse(Arena *arena, const char *text) {
  return parse_in(arena, &dialect_arith, text).functions[0];
}

// With some constants at hand, and %r as the result.
static Function *with_body(Arena *arena, const char *body, const char *type) {
  return parse(arena, arena_printf(arena,
                                   "func.func @f() -> %s {\n"
                                   "%%c0 = index.constant 0\n%%c1 = index.constant 1\n"
                                   "%%c2 = index.constant 2\n%%m7 = index.constant -7\n"
                                   "%%v = arith.constant dense<[1, 2, 3, 4]> : vector<4xi8>\n"
                                   "%%m = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : "
                                   "vector<2x3xi8>\n%s\nreturn %%r : %s\n}",
                                   type, body, type));
}

static const char *value_of(Arena *arena, const Function *function) {
  Error error = {0};
  if (function_verify(function, &error) != VALIDITY_VALID)
    fail_msg("%s", error.message);
  Outcome outcome =
      eval_function(arena, function, &(Inputs){{.vscale = 1}, .count = 1}, &arithmetic_own);
  return outcome.traces->skipped && !outcome.traces->undefined
             ? "skipped"
             : witness_describe(arena, function, &outcome, 0);
}

#define F32(name, value) "%" name " = arith.constant " value " : f32\n"
#define I8(name, value) "%" name " = arith.constant " value " : i8\n"
#define COUNT_TRIPS(head, type)                                                                    \
  "%r = scf.for " head " iter_args(%n = %c0) -> (index)" type " {\n"                               \
  "%more = index.add %n, %c1\nscf.yield %more : index\n}"

TEST(ops_have_their_meanings_as_read_and_as_printed) {
  static const char *const rows[][3] = {
      {"%r = index.ceildivs %m7, %c2", "index", "-3"},
      {"%r = index.floordivs %m7, %c2", "index", "-4"},
      {"%r = index.divu %c1, %c0", "index", "undefined behaviour"},
      {"%r = index.shl %c1, %m7", "index", "poison"},
      {"%r = index.cmp ult(%m7, %c1)", "i1", "0"},
      {"%r = index.sizeof", "index", "64"},
      {"%r = affine.apply affine_map<(d0)[s0] -> (-d0 * 2 - s0 + d0 mod 4)>(%m7)[%c2]", "index",
       "13"},
      {"%r = affine.min affine_map<(d0) -> (d0 ceildiv 2, 5, d0 floordiv 2)>(%m7)", "index", "-4"},
      {"%r = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%c1, %m7]", "index", "skipped"},
      {"%r = affine.apply affine_map<(d0) -> (d0 * 9223372036854775807)>(%c2)", "index", "skipped"},
      {F32("x", "-2.5") "%r = math.round %x : f32", "f32", "0xC0400000"},
      {F32("x", "-2.5") "%r = math.roundeven %x : f32", "f32", "0xC0000000"},
      {F32("x", "-0.5") "%r = math.ceil %x : f32", "f32", "0x80000000"},
      {F32("x", "-1.0") "%r = math.log %x : f32", "f32", "nan"},
      {F32("x", "0.0") "%r = math.log %x : f32", "f32", "0xFF800000"},
      {I8("x", "-3") I8("y", "3") "%r = math.ipowi %x, %y : i8", "i8", "-27"},
      {I8("x", "0") "%r = math.ctlz %x : i8", "i8", "8"},
      {"%r = vector.extract %m[%c1, 0] : i8 from vector<2x3xi8>", "i8", "4"},
      {"%r = vector.extract %m[%c2, 0] : i8 from vector<2x3xi8>", "i8", "skipped"},
      {"%r = vector.extract %m[0, -1] : i8 from vector<2x3xi8>", "i8", "poison"},
      {I8("x", "9") "%r = vector.insert %x, %v [%c2] : i8 into vector<4xi8>", "vector<4xi8>",
       "[1, 2, 9, 4]"},
      {"%r = vector.shuffle %v, %v [7, -1, 0] : vector<4xi8>, vector<4xi8>", "vector<3xi8>",
       "[4, poison, 1]"},
      {"%r = vector.transpose %m, [1, 0] : vector<2x3xi8> to vector<3x2xi8>", "vector<3x2xi8>",
       "[1, 4, 2, 5, 3, 6]"},
      {"%x = vector.shape_cast %v : vector<4xi8> to vector<4x1xi8>\n"
       "%r = vector.broadcast %x : vector<4x1xi8> to vector<4x2xi8>",
       "vector<4x2xi8>", "[1, 1, 2, 2, 3, 3, 4, 4]"},
      {"%r = vector.bitcast %v : vector<4xi8> to vector<2xi16>", "vector<2xi16>", "[513, 1027]"},
      {"%r = vector.extract_strided_slice %m {offsets = [1, 1], sizes = [1, 2], strides = [1, 1]}"
       " : vector<2x3xi8> to vector<1x2xi8>",
       "vector<1x2xi8>", "[5, 6]"},
      {"%a, %b = vector.deinterleave %v : vector<4xi8> -> vector<2xi8>\n"
       "%r = vector.insert_strided_slice %b, %m {offsets = [1, 1], strides = [1]}"
       " : vector<2xi8> into vector<2x3xi8>",
       "vector<2x3xi8>", "[1, 2, 3, 4, 2, 4]"},
      {"%e:4 = vector.to_elements %v : vector<4xi8>\n"
       "%r = vector.from_elements %e#3, %e#0 : vector<2xi8>",
       "vector<2xi8>", "[4, 1]"},
      {"%r = vector.create_mask %c1, %c2 : vector<2x3xi1>", "vector<2x3xi1>", "[1, 1, 0, 0, 0, 0]"},
      {I8("x", "2") "%r = vector.reduction <mul>, %v, %x : vector<4xi8> into i8", "i8", "48"},
      {COUNT_TRIPS("%i = %m7 to %c2 step %c2", ""), "index", "5"},
      {COUNT_TRIPS("%i = %c2 to %m7 step %c2", ""), "index", "0"},
      {COUNT_TRIPS("%i = %c0 to %c2 step %c0", ""), "index", "undefined behaviour"},
      {I8("a", "120") I8("b", "-126") I8("s", "4")
           COUNT_TRIPS("unsigned %i = %a to %b step %s", " : i8"),
       "index", "3"},
      {I8("a", "120") I8("b", "127") I8("s", "4") COUNT_TRIPS("%i = %a to %b step %s", " : i8"),
       "index", "skipped"},
      {"%a, %r = scf.while (%i = %m7) : (index) -> (index, index) {\n"
       "%go = index.cmp slt(%i, %c2)\nscf.condition(%go) %i, %i : index, index\n"
       "} do {\n^bb0(%j: index, %k: index):\n%n = index.add %k, %c2\nscf.yield %n : index\n}",
       "index", "3"},
      {"%r = scf.index_switch %m7 -> index case 1 { scf.yield %c1 : index }\n"
       "case -7 { scf.yield %c2 : index } default { scf.yield %c0 : index }",
       "index", "2"},
      {"%no = index.bool.constant false\ncf.cond_br %no, ^a(%c1 : index), ^a(%c2 : index)\n"
       "^a(%r: index):",
       "index", "2"},
      // What no release has yet.
      {F32("x", "1.0") F32("y", "1.0e-10") "%r = arith.addf %x, %y upward : f32", "f32",
       "0x3F800001"},
      {I8("x", "-1") "%r = arith.extui %x nneg : i8 to i16", "i16", "poison"},
      {"%x = arith.constant 1.5 : f16\n%r = arith.convertf %x : f16 to bf16", "bf16", "0x3FC0"},
      {F32("x", "0x80000001") "%r = arith.flush_denormals %x : f32", "f32", "0x80000000"},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    const Function *function = with_body(&arena, rows[i][0], rows[i][1]);
    for (int round = 0; round < 2; round++) {
      if (strcmp(value_of(&arena, function), rows[i][2]) != 0)
        fail_msg("%s\ngives %s", rows[i][0], value_of(&arena, function));
      function = parse(&arena, dialect_print_one(&arena, function).data);
    }
  }
  arena_free(&arena);
}

TEST(rules_are_enforced) {
  static const char *const bodies[] = {
      "%r = vector.extract %v[4] : i8 from vector<4xi8>",
      "%r = vector.reduction <minimumf>, %v : vector<4xi8> into i8",
      "%r = index.casts %v : vector<4xi8> to i8",
      "%t = index.bool.constant true\nscf.if %t {\n" I8("r", "1") "}",
      "%r = scf.for %i = %c0 to %c1 step %c1 iter_args(%n = %c0) -> (index) {\n}",
      "cf.br ^a(%c0 : index)\n^a(%r: i8):",
      "cf.br ^nowhere\n^a(%r: i8):",
      "%r = call @missing() : () -> i8",
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(bodies); i++)
    if (function_verify(with_body(&arena, bodies[i], "i8"), NULL) != VALIDITY_INVALID)
      fail_msg("this is taken:\n%s", bodies[i]);
  arena_free(&arena);
}

TEST(a_function_need_not_end_in_its_return) {
  static const char *const bodies[] = {
      "cf.br ^b\n^a(%r: tensor<?xi8>):\nreturn %r : tensor<?xi8>\n^b:\ncf.br ^a(%x : tensor<?xi8>)",
      "cf.br ^a\n^a:\ncf.br ^a"};
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(bodies); i++) {
    const Function *function = parse(
        &arena, arena_printf(&arena, "func.func @f(%%x: tensor<?xi8>) -> tensor<?xi8> {\n%s\n}",
                             bodies[i]));
    assert_int_equal(function_verify(function, NULL), VALIDITY_VALID);
    assert_int_equal(function_hash(parse(&arena, dialect_print_one(&arena, function).data)),
                     function_hash(function));
  }
  arena_free(&arena);
}

TEST(a_callee_is_evaluated_and_stays_in_the_file) {
  Arena arena = {0};
  Chunk chunk = parse_in(&arena, &dialect_arith,
                         "func.func @f() -> index {\n%x = index.constant 3\n"
                         "%a, %b = call @g(%x) : (index) -> (index, index)\n"
                         "%r = index.sub %b, %a\nreturn %r : index\n}\n"
                         "func.func @g(%x: index) -> (index, index) {\n"
                         "%y = index.mul %x, %x\nreturn %x, %y : index, index\n}");
  assert_string_equal(value_of(&arena, chunk.functions[0]), "6");
  assert_true(chunk.functions[0]->span.end > chunk.functions[0]->span.begin);
  assert_int_equal(chunk.functions[1]->span.end, chunk.functions[1]->span.begin);
  arena_free(&arena);
}

static double as_double(FloatBits bits) {
  double value = 0;
  memcpy(&value, &(uint64_t){(uint64_t)bits}, sizeof value);
  return value;
}

static FloatBits as_bits(double value) {
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

static double reciprocal_root(double x) { return 1 / sqrt(x); }

static void expect_near(Approximated function, double x, double y, double right) {
  FloatBits bits = 0;
  if (!approximate_value(function, as_bits(x), as_bits(y), &bits))
    return;
  double value = as_double(bits);
  if (isfinite(right) ? !(fabs(value - right) <= 1e-9 * (1 + fabs(right)))
                      : value != right && !(isnan(value) && isnan(right)))
    fail_msg("function %d of %g and %g is %g, not %g", function, x, y, right, value);
}

TEST(series_agree_with_the_host_library) {
  static double (*const unary[APPROXIMATE_COUNT])(double) = {
      acos,  acosh, asin,  asinh, atan, NULL, atanh,
      cbrt,  cos,   cosh,  erf,   erfc, exp,  exp2,
      expm1, log,   log10, log1p, log2, NULL, reciprocal_root,
      sin,   sinh,  tan,   tanh};
  static const double points[] = {0,   5e-324, 1e-20, 0.1, 0.5,  0.99, 1,     1.5,      2,  3,
                                  4.9, 17,     88.5,  700, 4000, 1e10, 1e300, INFINITY, NAN};
  for (size_t i = 0; i < 2 * COUNT_OF(points); i++) {
    double x = i % 2 ? -points[i / 2] : points[i / 2];
    for (Approximated function = 0; function < APPROXIMATE_COUNT; function++)
      if (unary[function])
        expect_near(function, x, 0, unary[function](x));
    for (size_t k = 0; k < 2 * COUNT_OF(points); k++) {
      double y = k % 2 ? -points[k / 2] : points[k / 2];
      expect_near(APPROXIMATE_POW, x, y, pow(x, y));
      expect_near(APPROXIMATE_ATAN2, x, y, atan2(x, y));
    }
  }
}

TEST(only_a_gross_error_of_a_library_function_is_wrong) {
  Arena arena = {0};
  const Function *before = with_body(&arena, F32("x", "5.0") "%r = math.exp %x : f32", "f32");
  static const char *const folds[] = {F32("r", "148.4"), F32("r", "145.0"), F32("r", "50.0"),
                                      F32("r", "-148.4"), F32("r", "0x7FC00000")};
  for (size_t i = 0; i < COUNT_OF(folds); i++)
    assert_int_equal(
        refine_function(&arena, before, with_body(&arena, folds[i], "f32"), EFFORT_CAMPAIGN)
            .verdict,
        i < 2 ? VERDICT_AGREE : VERDICT_DIVERGE);
  arena_free(&arena);
}

TEST(a_lowering_is_compared_under_the_mapping_of_types) {
  static const char rows_swapped[] =
      "func.func @f(%m: vector<2x2xi8>, %i: index) -> (vector<2x2xi8>, index) {\n"
      "%r = vector.shuffle %m, %m [1, 0] : vector<2x2xi8>, vector<2x2xi8>\n"
      "return %r, %i : vector<2x2xi8>, index\n}";
  static const char halved[] = "func.func @f(%i: index) -> index {\n%c = index.constant 1\n"
                               "%r = index.shru %i, %c\nreturn %r : index\n}";
  static const char is_zero[] = "func.func @f(%x: i8) -> i1 {\n%z = arith.constant 0 : i8\n"
                                "%r = arith.cmpi eq, %x, %z : i8\nreturn %r : i1\n}";
#define ROWS(first, second)                                                                        \
  "define {[2 x <2 x i8>], i64} @f([2 x <2 x i8>] %m, i64 %i) {\n"                                 \
  "%a = extractvalue [2 x <2 x i8>] %m, " first "\n%b = extractvalue [2 x <2 x i8>] %m, " second   \
  "\n%p = insertvalue {[2 x <2 x i8>], i64} poison, <2 x i8> %a, 0, 0\n"                           \
  "%q = insertvalue {[2 x <2 x i8>], i64} %p, <2 x i8> %b, 0, 1\n"                                 \
  "%r = insertvalue {[2 x <2 x i8>], i64} %q, i64 %i, 1\nret {[2 x <2 x i8>], i64} %r\n}"
  static const struct {
    const char *before, *after;
    Verdict verdict;
  } rows[] = {
      {rows_swapped, ROWS("1", "0"), VERDICT_AGREE},
      {rows_swapped, ROWS("0", "1"), VERDICT_DIVERGE},
      {halved, "define i32 @f(i32 %i) {\n%r = lshr i32 %i, 1\nret i32 %r\n}", VERDICT_AGREE},
      {halved, "define i32 @f(i32 %i) {\n%r = lshr i32 %i, 2\nret i32 %r\n}", VERDICT_DIVERGE},
      {halved, "define i64 @f(i64 %i) {\n%r = ashr i64 %i, 1\nret i64 %r\n}", VERDICT_DIVERGE},
      {halved, "define float @f(i64 %i) {\nret float 0.0\n}", VERDICT_UNSUPPORTED},
      {is_zero,
       "define i1 @f(i32 %x) {\n%y = and i32 %x, 255\n%r = icmp eq i32 %y, 0\nret i1 %r\n}",
       VERDICT_AGREE},
      {is_zero, "define i1 @f(i32 %x) {\n%r = icmp eq i32 %x, 0\nret i1 %r\n}", VERDICT_DIVERGE},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    const Function *after = parse_in(&arena, &strictfp_dialect, rows[i].after).functions[0];
    Result result = refine_function(&arena, parse(&arena, rows[i].before), after, EFFORT_REDUCE);
    if (result.verdict != rows[i].verdict)
      fail_msg("%s for\n%s", verdict_names[result.verdict], rows[i].after);
  }
  arena_free(&arena);
}

TEST(each_region_can_be_reduced_away) {
  Arena arena = {0};
  Features features = features_all(&arena, &dialect_arith);
  features.opening = arith_open_region;
  size_t regions = 0;
  for (uint64_t seed = 0; seed < 150; seed++) {
    ArenaMark mark = arena_mark(&arena);
    Choice choice = choice_from_seed(seed);
    const Function *function = generate_function(&arena, &features, &choice);
    regions += function_has_structure(function);
    while (function_has_structure(function)) {
      Function **moves = NULL;
      size_t count = reduce_structure(&arena, function, &moves);
      assert_true(count >= 2);
      assert_int_equal(function_verify(moves[0], NULL), VALIDITY_VALID);
      assert_int_equal(function_verify(moves[1], NULL), VALIDITY_VALID);
      function = moves[seed % 2];
    }
    arena_rewind(&arena, mark);
  }
  assert_true(regions > 50);
  arena_free(&arena);
}

// Few ops take a memref, so the chain often goes on from some earlier value.
TEST(a_chain_never_goes_on_from_inside_a_region) {
  Arena arena = {0};
  Features features = features_all(&arena, &dialect_arith);
  Type memref = parse(&arena, "func.func @f(%m: memref<2xf64>) {\nreturn\n}")->nodes[0].type;
  for (uint64_t seed = 0; seed < 300; seed++) {
    Choice choice = choice_from_seed(seed);
    Generator generator = generate_begin(&arena, &features, &choice);
    generator.last = generate_argument(&generator, memref);
    if (!generate_for(&generator, type_int(32), true))
      continue;
    generate_extend(&generator);
    generate_end(&generator);
    Error error = {0};
    if (function_verify(generator.function, &error) != VALIDITY_VALID)
      fail_msg("seed %d: %s", (int)seed, error.message);
  }
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(ops_have_their_meanings_as_read_and_as_printed),
      cmocka_unit_test(rules_are_enforced),
      cmocka_unit_test(a_function_need_not_end_in_its_return),
      cmocka_unit_test(a_callee_is_evaluated_and_stays_in_the_file),
      cmocka_unit_test(series_agree_with_the_host_library),
      cmocka_unit_test(only_a_gross_error_of_a_library_function_is_wrong),
      cmocka_unit_test(a_lowering_is_compared_under_the_mapping_of_types),
      cmocka_unit_test(each_region_can_be_reduced_away),
      cmocka_unit_test(a_chain_never_goes_on_from_inside_a_region),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
