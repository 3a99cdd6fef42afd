// What SPIR-V's instructions give, which rewrites that allows, and what the own folder does.
#include "semantics/fold.h"
#include "semantics/refine.h"
#include "spirv_sketch.h"
#include "test.h"

#define UB "undefined behaviour"
#define MIN32 "si32:-2147483648"
#define ONE "0x3F800000"
#define TWO "0x40000000"
#define ZEROS "0x00000000|0x80000000"

static const char *const values[][2] = {
    // The opcode decides the signedness.
    {"OpSDiv ui8 = ui8:249 ui8:2", "253"},
    {"OpSConvert ui32 = ui8:255", "4294967295"},
    {"OpUConvert ui32 = si8:-1", "255"},
    {"OpConvertSToF f32 = ui32:4294967295", "0xBF800000"},
    {"OpULessThan bool = si8:-1 si8:0", "0"},
    {"GLSL.SMin ui8 = ui8:255 ui8:1", "255"},
    {"GLSL.UClamp si8 = si8:-1 si8:0 si8:5", "5"},
    {"OpShiftRightArithmetic ui16 = ui16:32768 ui8:15", "65535"},
    {"OpSRem si32 = si32:-7 si32:3", "-1"},
    {"OpSMod si32 = si32:-7 si32:3", "2"},
    {"OpSMod si32 = si32:6 si32:-3", "0"},
    {"OpUMod ui32 = ui32:1 ui32:0", UB},
    {"OpSDiv si32 = " MIN32 " si32:-1", UB},
    {"OpSMod si32 = " MIN32 " si32:-1", UB},
    {"OpSNegate si32 = " MIN32, "-2147483648"},
    {"OpSNegate si32 +nsw = " MIN32, UB},
    {"OpISub ui8 +nuw = ui8:0 ui8:1", UB},
    {"OpShiftLeftLogical ui32 = ui32:1 ui64:32", "undef"},
    {"OpBitReverse ui16 = ui16:1", "32768"},
    {"OpBitCount ui8 = si64:-1", "64"},
    {"OpBitFieldSExtract si32 = si32:240 ui32:4 ui32:4", "-1"},
    {"OpBitFieldUExtract si32 = si32:240 ui32:32 ui32:0", "0"},
    {"OpBitFieldInsert ui8 = ui8:255 ui8:2 ui32:2 ui32:3", "235"},
    {"OpBitFieldInsert ui8 = ui8:255 ui8:2 ui32:6 ui32:3", "undef"},
    {"GLSL.SmoothStep f32 = f32:1 f32:3 f32:2", "0x3F000000"},
    {"GLSL.SmoothStep f32 = f32:1 f32:4 f32:2", "any"},
    {"GLSL.SmoothStep f32 = f32:3 f32:1 f32:2", "undef"},
    {"GLSL.Cross f32x3 = f32x3:1,2,3 f32x3:2,3,6", "[0x40400000, " ZEROS ", 0xBF800000]"},
    {"GLSL.PackHalf2x16 ui32 = f32x2:1,2", "1073757184"},
    {"GLSL.UnpackHalf2x16 f32x2 = ui32:1073757184", "[" ONE ", " TWO "]"},
    {"GLSL.PackDouble2x32 f64 = ui32x2:1,1072693248", "0x3FF0000000000001"},
    {"GLSL.UnpackDouble2x32 ui32x2 = f64:2", "[0, 1073741824]"},
    {"GLSL.FindSMsb si32 = si32:-3", "1"},
    {"GLSL.FindILsb si32 = si32:0", "-1"},
    {"GLSL.SSign si32 = ui32:4294967290", "-1"},
    {"GLSL.SClamp si8 = si8:0 si8:2 si8:1", "undef"},
    {"OpIAddCarry ui8x2s2 = ui8x2:[255,1] ui8x2:2", "[1, 3, 1, 0]"},
    {"OpISubBorrow ui8s2 = ui8:0 ui8:1", "[255, 1]"},
    {"OpUMulExtended ui8s2 = ui8:255 ui8:255", "[1, 254]"},
    {"OpSMulExtended ui8s2 = ui8:255 ui8:2", "[254, 255]"},
    {"OpSUDot si32 = si8x2:[-1,2] ui8x2:[255,3]", "-249"},
    {"OpSDot si32 +PackedVectorFormat4x8Bit = ui32:767 ui32:771", "3"},
    {"OpUDotAccSat ui8 = ui8x2:5 ui8x2:5 ui8:250", "255"},
    {"OpUDotAccSat ui8 = ui8x2:50 ui8x2:50 ui8:0", "undef"},
    {"kernel OpSConvert ui8 +saturate = ui32:300", "127"},
    {"kernel OpSatConvertSToU ui8 = ui32:4294967295", "0"},
    {"kernel OpConvertFToU ui8 +saturate = f32:1e9", "255"},
    {"kernel OpConvertFToS ui8 +upward = f32:1.25", "2"},
    {"OpConvertFToS si8 = f32:-1.75", "-1"},
    {"OpConvertFToS si8 = f32:128", "undef"},
    {"OpBitcast ui8x2 = si16:258", "[2, 1]"},
    // A Kernel rounds to nearest. A Shader may round either way, and knows no special values.
    {"kernel OpFDiv f32 = f32:1 f32:3", "0x3EAAAAAB"},
    {"OpFDiv f32 = f32:1 f32:3", "0x3EAAAAAB|0x3EAAAAAA"},
    {"kernel OpFDiv f32 = f32:1 f32:0", "0x7F800000"},
    {"OpFDiv f32 = f32:1 f32:0", "any"},
    {"OpFDiv f32 +FPFastMathMode = f32:1 f32:0", "0x7F800000"},
    {"OpFSub f32 = f32:1 f32:1", ZEROS},
    {"OpFRem f32 = f32:-4 f32:3", "0xBF800000"},
    {"OpFMod f32 = f32:-4 f32:3", TWO},
    {"OpQuantizeToF16 f32 = f32:0x1p-20", ZEROS},
    {"OpQuantizeToF16 f32 = f32:-1e9", "0xFF800000"},
    {"kernel OpFUnordLessThan bool = f32:nan f32:0", "1"},
    {"kernel OpIsNormal bool = f32:1e-40", "0"},
    {"GLSL.Round f32 = f32:1.5", TWO "|" ONE},
    {"GLSL.Fract f32 = f32:-0.25", "0x3F400000"},
    {"GLSL.FMix f32 = f32:1 f32:3 f32:0.5", TWO},
    {"GLSL.Step f32 = f32:1 f32:1", ONE},
    {"GLSL.Ldexp f32 = f32:8 si32:-2", TWO},
    {"GLSL.NMax f32 +FPFastMathMode = f32:nan f32:2", TWO},
    {"OpDot f32 = f32x2:[1,3] f32x2:[-1,1]", TWO},
    {"OpMatrixTimesVector f32x2 = f32x2m2:[1,2,9,9] f32x2:[1,0]", "[" ONE ", " TWO "]"},
    {"OpVectorTimesMatrix f32x2 = f32x2:[1,0] f32x2m2:[1,9,2,9]", "[" ONE ", " TWO "]"},
    {"OpOuterProduct f32x2m2 = f32x2:[1,2] f32x2:1", "[" ONE ", " TWO ", " ONE ", " TWO "]"},
    {"OpTranspose f32x2m2 = f32x2m2:[1,1,2,2]", "[" ONE ", " TWO ", " ONE ", " TWO "]"},
    {"OpVectorShuffle ui8x3 = ui8x2:[1,2] ui8x2:[3,4] #[3,4294967295,0]", "[4, undef, 1]"},
    {"OpCompositeInsert ui8x2s2 = ui8:9 ui8x2s2:0 #1 #0", "[0, 0, 9, 0]"},
    {"OpVectorExtractDynamic ui8 = ui8x2:[1,2] ui8:1", "2"},
    {"OpVectorExtractDynamic ui8 = ui8x2:[1,2] ui8:2", UB},
    {"OpSelect ui8x2 = boolx2:[1,0] ui8x2:1 ui8x2:2", "[1, 2]"},
};

TEST(instructions_give_what_the_specification_says) {
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(values); i++) {
    const Function *function = sketch(&arena, values[i][0]);
    assert_int_equal(function_verify(function, NULL), VALIDITY_VALID);
    Inputs inputs = {.environment = {.vscale = 1}, .count = 1};
    Outcome outcome = eval_function(&arena, function, &inputs, &arithmetic_own);
    const char *value = witness_describe(&arena, function, &outcome, 0);
    if (strcmp(value, values[i][1]) != 0)
      fail_msg("'%s' gives %s, not %s", values[i][0], value, values[i][1]);
  }
  arena_free(&arena);
}

#define CANCEL(first, second)                                                                      \
  "OpFAdd f32 " first "= f32 f32:1e9; OpFSub f32 " second "= % f32:1e9", "OpCopyObject f32 = f32"

TEST(decorations_decide_which_rewrites_are_legal) {
  static const struct {
    const char *before, *after;
    Verdict verdict;
  } rows[] = {
      // No input makes every order of this chain exact, so where it is free, nothing is compared.
      {CANCEL("", ""), VERDICT_UNSUPPORTED},
      {"OpFAdd f32 = f32 f32:7; OpFSub f32 = % f32:7", "OpCopyObject f32 = f32", VERDICT_AGREE},
      {"kernel " CANCEL("", ""), VERDICT_DIVERGE},
      {CANCEL("+FPFastMathMode ", "+FPFastMathMode "), VERDICT_DIVERGE},
      {CANCEL("+FPFastMathMode ", "+AllowReassoc "), VERDICT_UNSUPPORTED},
      {CANCEL("+NoContraction ", "+NoContraction "), VERDICT_DIVERGE},
      {CANCEL("+NoContraction ", ""), VERDICT_DISPUTED},
      {"OpFAdd f32 = f32 f32:1; OpFAdd f32 = % f32:2", "OpFAdd f32 = f32 f32:4", VERDICT_DIVERGE},
      {"OpFDiv f32 = f32 f32:3", "OpFMul f32 = f32 f32:0.33333334", VERDICT_AGREE},
      {"OpFDiv f32 = f32 f32:3", "OpFMul f32 = f32 f32:0.3334", VERDICT_DIVERGE},
      {"OpFDiv f32 = f32 f32:3; OpQuantizeToF16 f32 = %",
       "OpFMul f32 = f32 f32:0.33333334; OpQuantizeToF16 f32 = %", VERDICT_AGREE},
      {"OpCopyObject f32 = f32", "OpFMul f32 = f32 f32:1", VERDICT_DIVERGE},
      {"OpFMul f32 +NoContraction = f32 f32:3; OpFAdd f32 +NoContraction = % f32:1",
       "OpFMul f32 = f32 f32:3; OpFAdd f32 = % f32:1", VERDICT_DISPUTED},
      {"OpFMul f32 = f32 f32:0", "OpFSub f32 = f32 %0", VERDICT_AGREE},
      {"OpIAdd ui8 = ui8 ui8:1", "OpIAdd ui8 +nuw = ui8 ui8:1", VERDICT_DIVERGE},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    Result result =
        refine_function(&arena, sketch(&arena, rows[i].before), sketch(&arena, rows[i].after),
                        (Effort){.inputs = 4096, .choices = 4096});
    if (result.verdict != rows[i].verdict)
      fail_msg("'%s' to '%s': %s; %s for %s", rows[i].before, rows[i].after,
               verdict_names[result.verdict], result.observed, result.expected);
  }
  arena_free(&arena);
}

TEST(a_specialisation_constant_is_an_input_that_a_pass_may_drop) {
  Arena arena = {0};
  const Function *dropped = sketch(&arena, "OpCopyObject ui32 = ui32:0");
  const Function *zero = sketch(&arena, "OpIMul ui32 +OpSpecConstantOp = ui32 ui32:0");
  const Function *same = sketch(&arena, "OpIMul ui32 +OpSpecConstantOp = ui32 ui32:1");
  assert_int_equal(refine_function(&arena, zero, dropped, EFFORT_CAMPAIGN).verdict, VERDICT_AGREE);
  assert_int_equal(refine_function(&arena, same, dropped, EFFORT_CAMPAIGN).verdict,
                   VERDICT_DIVERGE);
  arena_free(&arena);
}

TEST(the_folder_leaves_only_what_it_must) {
  static const struct {
    const char *function;
    size_t left;
  } rows[] = {
      {"OpSMod si32 = si32:6 si32:-3; OpConvertSToF f32 = %", 0},
      {"OpIAdd ui32 = ui32 ui32:0", 0},
      {"OpIAdd ui32 = si32 ui32:0", 1},
      {"OpFAdd f32 = f32 f32:0", 0},
      {"kernel OpFAdd f32 = f32 f32:0", 1},
      {"OpCompositeInsert f32x2 = f32 f32x2 #1; OpCompositeExtract f32 = % #1", 0},
      {"OpUDiv ui32 = ui32:1 ui32:0", 1},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    if (function_op_count(fold_function(&arena, sketch(&arena, rows[i].function))) != rows[i].left)
      fail_msg("'%s' does not fold to %zu ops", rows[i].function, rows[i].left);
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(instructions_give_what_the_specification_says),
      cmocka_unit_test(decorations_decide_which_rewrites_are_legal),
      cmocka_unit_test(a_specialisation_constant_is_an_input_that_a_pass_may_drop),
      cmocka_unit_test(the_folder_leaves_only_what_it_must),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
