// Each rule of the SPIR-V validator: a function that keeps it, and one that breaks it.
#include "base/map.h"
#include "generate/generate.h"
#include "spirv_sketch.h"
#include "test.h"

#define A "f32k:3,16,8,1"
#define B "f32k:3,8,16,2"
#define MUL_ADD "OpCooperativeMatrixMulAddKHR f32k = "
#define SPEC "+OpSpecConstantOp"
#define PACKED "+PackedVectorFormat4x8Bit"

static const struct {
  const char *rule, *kept, *broken;
} rows[] = {
    {"result-kind", "OpIAdd ui32 = ui32 si32", "OpIAdd f32 = ui32 ui32"},
    {"result-kind", "OpFAdd f16x3 = f16x3 f16x3", "OpFAdd ui32 = ui32 ui32"},
    {"result-kind", "OpIEqual boolx2 = ui8x2 si8x2", "OpIEqual ui32 = ui32 ui32"},
    {"result-kind", "OpAny bool = boolx2", "OpAny boolx2 = boolx2"},
    {"result-kind", "OpDot f32 = f32x2 f32x2", "OpDot f32x2 = f32x2 f32x2"},
    {"result-kind", "OpSMulExtended si8s2 = si8 si8", "OpSMulExtended f32s2 = f32 f32"},
    {"result-kind", "OpMatrixTimesScalar ui32k = ui32k ui32",
     "OpMatrixTimesScalar f32x2 = f32x2 f32"},
    {"result-kind", "OpBitcast f32 = ui32", "OpBitcast bool = ui32"},
    {"operand-kind", "OpSNegate si32 = ui32", "OpSNegate si32 = f32"},
    {"operand-kind", "OpIAdd ui32n = ui32n ui32n", "OpIAdd ui32n = ui32n f32n"},
    {"operand-kind", "OpShiftLeftLogical ui32 = ui32 si8", "OpShiftLeftLogical ui32 = ui32 f32"},
    {"operand-kind", "OpConvertSToF f32 = ui8", "OpConvertSToF f32 = f16"},
    {"operand-kind", "OpConvertFToS si8 = f64", "OpConvertFToS si8 = si32"},
    {"operand-kind", "GLSL.Ldexp f32 = f32 si16", "GLSL.Ldexp f32 = f32 f32"},
    {"operand-kind", "OpSDot si32 = si8x4 si8x4", "OpSDot si32 = f32x4 f32x4"},
    {"operand-kind", "OpTranspose f32x2m3 = f32x3m2", "OpTranspose f32x2m2 = f32x4"},
    {"packed-type", "GLSL.PackHalf2x16 ui32 = f32x2", "GLSL.PackHalf2x16 f32 = f32x2"},
    {"unpacked-type", "GLSL.UnpackDouble2x32 ui32x2 = f64", "GLSL.UnpackDouble2x32 ui32x3 = f64"},
    {"result-size", "GLSL.Cross f32x3 = f32x3 f32x3", "GLSL.Cross f32x2 = f32x2 f32x2"},
    {"operand-type", "OpFmaKHR f32 = f32 f32 f32", "OpFmaKHR f32 = f32 f32 f64"},
    {"operand-type", "OpUDiv ui32 = ui32 ui32", "OpUDiv ui32 = ui32 si32"},
    {"operand-type", "OpFAdd f32k = f32k f32k", "OpFAdd f32k = f32k f16k"},
    {"operand-type", "OpLogicalAnd bool = bool bool", "OpLogicalAnd bool = bool boolx2"},
    {"operand-type", "OpIAddCarry ui8x2s2 = ui8x2 ui8x2", "OpIAddCarry ui8x2s2 = ui8x2 ui8"},
    {"operand-type", "OpSDotAccSat si32 = si8x4 si8x4 si32",
     "OpSDotAccSat si32 = si8x4 si8x4 ui32"},
    {"operand-type", "kernel OpFMul f32 " SPEC " = f32:1 f32:2",
     "kernel OpFMul f32 " SPEC " = f32:1 f64:2"},
    {"operands-differ", "OpFOrdEqual bool = f16 f16", "OpFOrdEqual bool = f16 f32"},
    {"operands-differ", "OpSUDot si32 = si8x4 ui8x4", "OpSDot si32 = si8x4 ui8x4"},
    {"component-count", "OpIMul ui32x2 = ui32x2 si32x2", "OpIMul ui32x2 = ui32x2 ui32x3"},
    {"component-count", "OpSelect f32x2 = bool f32x2 f32x2", "OpSelect f32x2 = boolx3 f32x2 f32x2"},
    {"component-width", "OpSMod si16 = ui16 si16", "OpSMod si16 = si16 si32"},
    {"component-width", "OpULessThan bool = ui8 si8", "OpULessThan bool = ui8 ui16"},
    {"component-type", "OpVectorTimesScalar f32x4v = f32x4v f32",
     "OpVectorTimesScalar f32x2 = f32x2 f64"},
    {"component-type", "OpOuterProduct f32x2m3 = f32x2 f32x3",
     "OpOuterProduct f32x2m3 = f32x2 f16x3"},
    {"unsigned-result", "OpUMod ui32 = ui32 ui32", "OpUMod si32 = si32 si32"},
    {"unsigned-result", "OpUConvert ui8 = si32", "OpUConvert si8 = ui32"},
    {"unsigned-result", "OpISubBorrow ui32s2 = ui32 ui32", "OpISubBorrow si32s2 = si32 si32"},
    {"unsigned-operand", "OpUDot ui32 = ui8x4 ui8x4", "OpUDot ui32 = si8x4 si8x4"},
    {"32-bit", "OpQuantizeToF16 f32 = f32", "OpQuantizeToF16 f64 = f64"},
    {"32-bit", "GLSL.FindUMsb si32 = ui32", "GLSL.FindUMsb ui64 = ui64"},
    {"same-width", "OpSConvert si8 = si32", "OpSConvert si32 = ui32"},
    {"total-width", "OpBitcast ui8x4 = f32", "OpBitcast ui8x2 = f32"},
    {"bitcast-same-type", "OpBitcast si32 = ui32", "OpBitcast ui32 = ui32"},
    {"field-position", "OpBitFieldUExtract ui32x2 = ui32x2 ui8 si64",
     "OpBitFieldUExtract ui32x2 = ui32x2 ui32x2 ui32"},
    {"condition", "OpSelect f32 = bool f32 f32", "OpSelect f32 = ui32 f32 f32"},
    {"result-pair", "OpUMulExtended ui32s2 = ui32 ui32", "OpUMulExtended ui32s3 = ui32 ui32"},
    {"inner-size", "OpMatrixTimesVector f32x2 = f32x2m3 f32x3",
     "OpMatrixTimesVector f32x2 = f32x2m3 f32x2"},
    {"inner-size", "OpVectorTimesMatrix f32x3 = f32x2 f32x2m3",
     "OpVectorTimesMatrix f32x3 = f32x3 f32x2m3"},
    {"inner-size", MUL_ADD A " " B " f32k", MUL_ADD A " f32k:3,16,16,2 f32k"},
    {"result-size", "OpMatrixTimesMatrix f32x2m4 = f32x2m3 f32x3m4",
     "OpMatrixTimesMatrix f32x4m2 = f32x2m3 f32x3m4"},
    {"result-size", "OpVectorShuffle f32x2 = f32x2 f32x3 #[0,4]",
     "OpVectorShuffle f32x3 = f32x2 f32x3 #[0,4]"},
    {"matrix-scope", MUL_ADD A " " B " f16k", MUL_ADD A " " B " f32k:2,16,16,3"},
    {"matrix-use", MUL_ADD A " " B " f32k", MUL_ADD A " " B " f32k:3,16,16,1"},
    {"inputs-size", "OpSUDot si32 = si16x2 ui16x2", "OpSUDot si32 = si16x2 ui8x2"},
    {"narrow-result", "OpUDot ui16 = ui16x2 ui16x2", "OpUDot ui8 = ui16x2 ui16x2"},
    {"packed-format", "OpSDot si8 " PACKED " = ui32 ui32", "OpSDot si8 = ui32 ui32"},
    {"cooperative-pair", "OpISub si32x4v = ui32x4v ui32x4v", "OpISub si32x4v = si32x4v ui32x4v"},
    {"cooperative-type", "OpFMul f32k = f32k f32k", "OpFMul f32n = f32n f32n"},
    {"cooperative-type", "OpBitcast si32k = ui32k", "OpBitcast f32k = ui32k"},
    {"cooperative-component", "OpCopyObject ui8k = ui8k", "OpCopyObject boolk = boolk"},
    {"constituent-type", "OpCompositeConstruct f32x3 = f32x2 f32",
     "OpCompositeConstruct f32x2 = f32 f16"},
    {"constituent-count", "OpCompositeConstruct f32x2m2 = f32x2 f32x2",
     "OpCompositeConstruct f32x2 = f32x2"},
    {"index-range", "OpCompositeExtract f32 = f32x2m3 #2 #1",
     "OpCompositeExtract f32 = f32x2m3 #1 #2"},
    {"index-range", "OpVectorShuffle f32x2 = f32x2 f32x2 #[3,4294967295]",
     "OpVectorShuffle f32x2 = f32x2 f32x2 #[3,4]"},
    {"index-type", "OpVectorExtractDynamic f32 = f32x2 si8",
     "OpVectorExtractDynamic f32 = f32x2 f32"},
    {"part-type", "OpCompositeInsert ui32x2 = ui32 ui32x2 #0",
     "OpCompositeInsert ui32x2 = si32 ui32x2 #0"},
    {"vector-size", "kernel OpNot ui8x16 = ui8x16", "OpNot ui8x16 = ui8x16"},
    {"matrix-columns", "OpCopyObject f64x4m4 = f64x4m4", "OpCopyObject ui32x2m2 = ui32x2m2"},
    {"kernel-signedness", "kernel OpSDiv ui32 = ui32 ui32", "kernel OpSDiv si32 = si32 si32"},
    {"capability", "kernel OpIsFinite bool = f32", "OpIsFinite bool = f32"},
    {"capability", "OpQuantizeToF16 f32 = f32", "kernel OpQuantizeToF16 f32 = f32"},
    {"wrap-decoration", "OpIMul ui32 +nsw +nuw = ui32 ui32", "OpSDiv ui32 +nsw = ui32 ui32"},
    {"unsigned-wrap-on-negate", "OpSNegate ui32 +nsw = ui32", "OpSNegate ui32 +nuw = ui32"},
    {"saturate-decoration", "kernel OpSConvert ui8 +saturate = ui32",
     "kernel OpIAdd ui8 +saturate = ui8 ui8"},
    {"rounding-decoration", "kernel OpFConvert f16 +upward = f32", "OpFConvert f16 +upward = f32"},
    {"contraction-and-mode", "OpFAdd f32 +NoContraction = f32 f32",
     "OpFAdd f32 +NoContraction +NSZ = f32 f32"},
    {"transform-mode", "OpFAdd f32 +AllowTransform +AllowReassoc +AllowContract = f32 f32",
     "OpFAdd f32 +AllowTransform +AllowReassoc = f32 f32"},
    {"spec-opcode", "kernel OpFAdd f32 " SPEC " = f32:1 f32", "OpFAdd f32 " SPEC " = f32:1 f32"},
    {"spec-operand", "OpNot ui32 " SPEC " = ui32; OpNot ui32 " SPEC " = %",
     "OpNot ui32 = ui32; OpNot ui32 " SPEC " = %"},
};

static const char *rule_broken(const Function *function) {
  Error error = {0};
  return function_verify(function, &error) == VALIDITY_INVALID ? error.rule : "none";
}

TEST(each_rule_is_kept_and_broken) {
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    const char *kept = rule_broken(sketch(&arena, rows[i].kept));
    const char *broken = rule_broken(sketch(&arena, rows[i].broken));
    if (strcmp(kept, "none") != 0 || strcmp(broken, rows[i].rule) != 0)
      fail_msg("'%s' breaks %s, and '%s' %s", rows[i].kept, kept, rows[i].broken, broken);
  }
  arena_free(&arena);
}

static bool reads_back_valid(Arena *arena, const Function *function) {
  Chunk chunk = sketch_round_trip(arena, function);
  return !chunk.error && function_verify(chunk.functions[0], NULL) != VALIDITY_INVALID;
}

TEST(the_binary_keeps_each_verdict) {
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    if (!reads_back_valid(&arena, sketch(&arena, rows[i].kept)) ||
        reads_back_valid(&arena, sketch(&arena, rows[i].broken)))
      fail_msg("'%s' or its broken twin reads back with another verdict", rows[i].kept);
  arena_free(&arena);
}

TEST(the_generator_breaks_each_rule) {
  Arena arena = {0};
  Arena kept = {0};
  Map seen = {.arena = &kept};
  Features all = features_all(&kept, &spirv_dialect);
  Choice choice = choice_from_seed(1);
  size_t next = 0;
  for (int round = 0; round < 4000 && next < COUNT_OF(rows); round++) {
    ArenaMark mark = arena_mark(&arena);
    Features swarm = features_swarm(&arena, &all, &choice);
    for (int i = 0; i < 50; i++)
      map_slot(&seen, str_of(rule_broken(generate_invalid(&arena, &swarm, &choice))));
    arena_rewind(&arena, mark);
    while (next < COUNT_OF(rows) && map_find(&seen, str_of(rows[next].rule)))
      next++;
  }
  if (next < COUNT_OF(rows))
    fail_msg("no case breaks %s", rows[next].rule);
  // No rule lacks its row.
  for (size_t i = 0; i < seen.capacity; i++) {
    size_t row = 0;
    while (row < COUNT_OF(rows) && !str_is(seen.entries[i].key, rows[row].rule))
      row++;
    if (seen.entries[i].key.data && row == COUNT_OF(rows))
      fail_msg("%s has no row", seen.entries[i].key.data);
  }
  arena_free(&arena);
  arena_free(&kept);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_rule_is_kept_and_broken),
      cmocka_unit_test(the_binary_keeps_each_verdict),
      cmocka_unit_test(the_generator_breaks_each_rule),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
