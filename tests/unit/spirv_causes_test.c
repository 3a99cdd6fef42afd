// Which crashes of SPIRV-Tools share a name, and which are kept apart.
#include "domains/spirv/causes.h"
#include "spirv_sketch.h"
#include "test.h"

#define MIN32 "si32:-2147483648"
#define QUOTIENT "OpFDiv f32x2 = f32x2 f32x2:2; "

static void expect_name(StepMode mode, const char *const row[3]) {
  Arena arena = {0};
  Step step = {.pass = "simplify-instructions", .mode = mode};
  Result result = {VERDICT_DIVERGE, KIND_CRASH, .blame = BLAME_REFERENCE, .cause = row[1]};
  const char *name = spirv_shared_cause(&step, sketch(&arena, row[0]), &result);
  if (row[2] ? !name || !strstr(name, row[2]) : name != NULL)
    fail_msg("%s on '%s' is named '%s'", row[1], row[0], name ? name : "");
  arena_free(&arena);
}

TEST(a_crash_of_the_optimiser_is_named_by_its_signal_and_its_ops) {
  static const char *const rows[][3] = {
      {"OpSDiv si32 = " MIN32 " si32:-1", "signal FPE", "least 32-bit integer"},
      {"OpSMod si64 = si64 si64:-1", "signal FPE", "least 64-bit integer"},
      {"OpSDiv si32 = " MIN32 " si32:0", "signal FPE", NULL},
      {"OpUDiv ui32 = ui32:1 ui32:4294967295", "signal FPE", NULL},
      {"OpSDiv si32 = " MIN32 " si32:-1", "signal SEGV", NULL},
      {QUOTIENT "OpFDiv f32x2 = % %", "signal SEGV", "into its user"},
      {QUOTIENT "OpFMul f32x2 = % %", "signal SEGV", "into a product"},
      {QUOTIENT "OpFMul f32x2 = % %", "signal ABRT", NULL},
      {QUOTIENT "OpFNegate f32x2 = %", "signal SEGV", NULL},
      {"OpFDiv f32x2 = f32x2 f32x2", "signal SEGV", NULL},
      {"OpSNegate ui32x4v = ui32x4v:0", "signal SEGV", "folding constants"},
      {"OpISub ui32x4v = ui32x4v %0; OpIAdd ui32x4v = % %", "signal SEGV", "rewriting"},
      {"OpSNegate ui32x4v = ui32x4v:1", "signal SEGV", "no null"},
      {"OpSNegate ui32x4v = ui32x4v:0", "signal ABRT", NULL},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    expect_name(STEP_TRANSFORM, rows[i]);
}

TEST(a_crash_of_the_validator_on_valid_input_is_another_finding) {
  static const char *const rows[][3] = {
      {"OpIAdd ui32n = ui32s2 ui32n", "signal SEGV", "an operand of another kind"},
      {"OpIAdd ui32n = ui32n ui32n", "signal SEGV", NULL},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    expect_name(STEP_VERIFY, rows[i]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_crash_of_the_optimiser_is_named_by_its_signal_and_its_ops),
      cmocka_unit_test(a_crash_of_the_validator_on_valid_input_is_another_finding),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
