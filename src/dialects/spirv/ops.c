// The table of instructions, plainer ones first.
#include "dialects/spirv/ops.h"

#include "dialects/spirv/generate.h"
#include "dialects/spirv/needs.h"
#include "dialects/spirv/rules.h"
#include "dialects/spirv/semantics.h"

const FaultRules spirv_fault_rules = {.on_flag = FAULT_UB,
                                      .on_shift = FAULT_UNDEF,
                                      .on_conversion = FAULT_UNDEF,
                                      .on_remainder_wrap = FAULT_UB,
                                      .on_lane = FAULT_UNDEF,
                                      .pins_undef = true};

// Each is followed by the number of ids, the type rule, and what the op allows.
#define NUMBERED(Name, opcode, ...)                                                                \
  .name = "Op" #Name, .rules = &spirv_fault_rules, .detail = &(const SpirvOp) {                    \
    opcode, 0, __VA_ARGS__                                                                         \
  }
#define CORE(Name, ...) NUMBERED(Name, SpvOp##Name, __VA_ARGS__)
#define GLSL(Name, ...)                                                                            \
  .name = "GLSL." #Name, .rules = &spirv_fault_rules, .detail = &(const SpirvOp) {                 \
    SpvOpExtInst, GLSLstd450##Name, __VA_ARGS__                                                    \
  }

// How an op is generated and what it means.
#define INT(shape, op) .form = (shape), .leads = LEAD_INT, .primitive = PRIM_INT, .code = (op)
#define BOOL(shape, op) .form = (shape), .leads = LEAD_BOOL, .primitive = PRIM_INT, .code = (op)
#define BITS(shape, function, how)                                                                 \
  .form = (shape), .leads = LEAD_INT, .expand = (function), .code = (how)
#define FLOAT(shape, meaning, how)                                                                 \
  .form = (shape), .leads = LEAD_FLOAT, .expand = spirv_expand_float, meaning, .code = (how)
#define BUILT(builder, kinds, meaning) .build = (builder), .leads = (kinds), meaning
// A meaning: a primitive, an expansion, or a lane function.
#define IS(name) .primitive = PRIM_##name
#define AS(name) .expand = spirv_expand_##name
#define MOVING(name) AS(name), .traits = OP_MOVES
#define BY(name) .lane = spirv_lane_##name
#define SIGNED_IF(condition) ((condition) ? READS_SIGNED : 0)
#define PRECISE .flags = (SPIRV_NO_CONTRACTION | SPIRV_FAST_MATH)

#define INT_COMPARE(Name, predicate)                                                               \
  {CORE(Name, 2, rule_int_compare, SPEC_ANYWHERE | SIGNED_IF((predicate) & PREDICATE_SIGNED)),     \
   .form = "B=UU",                                                                                 \
   .leads = LEAD_INT,                                                                              \
   .primitive = PRIM_COMPARE,                                                                      \
   .code = (predicate),                                                                            \
   .family = "int-compare",                                                                        \
   .weight = 3}
#define FLOAT_COMPARE(Name, predicate, wants)                                                      \
  {CORE(Name, 2, rule_float_compare, 0),                                                           \
   FLOAT("B=TT", IS(FLOAT_COMPARE), predicate),                                                    \
   .flags = SPIRV_FAST_MATH,                                                                       \
   .family = "float-compare",                                                                      \
   .weight = 2,                                                                                    \
   .needs = (wants)}
#define FLOAT_TEST(Name, function, classes, wants)                                                 \
  {CORE(Name, 1, rule_float_compare, 0),                                                           \
   FLOAT("B=T", function, classes),                                                                \
   .flags = SPIRV_FAST_MATH,                                                                       \
   .family = "float-test",                                                                         \
   .weight = 2,                                                                                    \
   .needs = (wants)}
#define INT_TO_FLOAT(Name, cast, back)                                                             \
  {CORE(Name, 1, rule_int_to_float, ON_COOPERATIVE | SPEC_IN_KERNEL | SIGNED_IF(cast)),            \
   .form = "F=T",                                                                                  \
   .leads = LEAD_INT,                                                                              \
   .expand = spirv_expand_float,                                                                   \
   .primitive = PRIM_INT_TO_FLOAT,                                                                 \
   .code = (cast),                                                                                 \
   .traits = OP_ROUNDING,                                                                          \
   .family = "int-to-float",                                                                       \
   .inverse = (back),                                                                              \
   .weight = 7}
#define FLOAT_TO_INT(Name, allows, how, back)                                                      \
  {CORE(Name, 1, rule_float_to_int, ON_COOPERATIVE | SPEC_IN_KERNEL | (allows)),                   \
   FLOAT("I=T", IS(FLOAT_TO_INT), ROUNDS_BY_NODE | (how)),                                         \
   .flags = FLAG_SATURATE,                                                                         \
   .traits = OP_ROUNDING,                                                                          \
   .family = "float-to-int",                                                                       \
   .inverse = (back),                                                                              \
   .weight = 7}
#define RESIZE(Name, allows, cast)                                                                 \
  {CORE(Name, 1, rule_resize, ON_COOPERATIVE | SPEC_ANYWHERE | CONVERTS | (allows)),               \
   .form = "I=T",                                                                                  \
   .leads = LEAD_INT,                                                                              \
   .primitive = PRIM_RESIZE,                                                                       \
   .code = (cast),                                                                                 \
   .flags = FLAG_SATURATE,                                                                         \
   .family = "int-convert",                                                                        \
   .inverse = "Op" #Name,                                                                          \
   .weight = 14}
#define EXTENDED(Name, allows, op)                                                                 \
  {CORE(Name, 2, rule_extended, allows), BUILT(spirv_build_extended, LEAD_INT, AS(extended)),      \
   .code = (op), .weight = 3}
#define PRODUCT(Name, ranks)                                                                       \
  {CORE(Name, 2, rule_product, ROUNDS | COMPOUND),                                                 \
   BUILT(spirv_build_product, LEAD_FLOAT, AS(float)), .evaluate = spirv_eval_product,              \
   .code = (ranks), PRECISE}
#define INT_DOT(Name, arity, allows, signs)                                                        \
  {CORE(Name, arity, rule_int_dot, allows),                                                        \
   BUILT(spirv_build_int_dot, LEAD_INT, AS(int_dot)),                                              \
   .code = (signs),                                                                                \
   .family = "int-dot",                                                                            \
   .weight = 2,                                                                                    \
   .needs = NEEDS_DOT}
#define BIT_FIELD(Name, arity, function, cast)                                                     \
  {CORE(Name, arity, rule_bit_field, BIT_INSTRUCTION),                                             \
   .build = spirv_build_bit_field,                                                                 \
   .leads = LEAD_INT,                                                                              \
   .expand = (function),                                                                           \
   .code = (cast),                                                                                 \
   .family = "bit-field",                                                                          \
   .weight = 3}
#define INT_EXTREME(Name, allows, op)                                                              \
  {GLSL(Name, 2, rule_int, ON_VECTOR_NV | (allows)), INT("U=UU", op), .family = "int-min-max",     \
   .weight = 4}
#define INT_CLAMP(Name, how)                                                                       \
  {GLSL(Name, 3, rule_int, ON_VECTOR_NV | SIGNED_IF(how)), BITS("U=UUU", spirv_expand_clamp, how), \
   .family = "int-min-max", .weight = 4}
#define FLOAT_BOUND(Name, arity, shape, how)                                                       \
  {GLSL(Name, arity, rule_float, ON_VECTOR_NV), FLOAT(shape, BY(float_bound), how),                \
   .flags = SPIRV_FAST_MATH, .family = "float-min-max", .weight = 4}
#define INTEGRAL(Name, function, rounding)                                                         \
  {GLSL(Name, 1, rule_float, 0), FLOAT("T=T", function, (rounding) | ROUNDS_INEXACT_FORBIDDEN),    \
   .flags = SPIRV_FAST_MATH, .family = "float-round", .weight = 2}
#define PACKING(Name, how, back)                                                                   \
  {GLSL(Name, 1, rule_packing, 0),                                                                 \
   BUILT(spirv_build_packing, LEAD_INT | LEAD_FLOAT, AS(packing)),                                 \
   .code = (how),                                                                                  \
   .family = "packing",                                                                            \
   .inverse = (back),                                                                              \
   .weight = 1}

enum {
  LESS = RELATION_LESS,
  EQUAL = RELATION_EQUAL,
  GREATER = RELATION_GREATER,
  UNORDERED = RELATION_UNORDERED,
  NANS = 1 << FLOAT_SIGNALLING_NAN | 1 << FLOAT_QUIET_NAN,
  INFINITIES = 1 << FLOAT_NEGATIVE_INFINITY | 1 << FLOAT_POSITIVE_INFINITY,
  NORMALS = 1 << FLOAT_NEGATIVE_NORMAL | 1 << FLOAT_POSITIVE_NORMAL,
  BOUND_BOTH = BOUND_ABOVE | BOUND_BELOW,
  ON_NEWER = ON_MATRIX_KHR | ON_VECTOR_NV,
  INT_ARITHMETIC = ON_COOPERATIVE | SPEC_ANYWHERE,
  BITWISE = ON_VECTOR_NV | SPEC_ANYWHERE,
  FLOAT_ARITHMETIC = ON_COOPERATIVE | SPEC_IN_KERNEL | ROUNDS,
};

// clang-format off
const Op spirv_ops[] = {
    {CORE(IAdd, 2, rule_int, INT_ARITHMETIC), INT("U=UU", INT_ADD), .flags = FLAGS_WRAP,
     .traits = OP_COMMUTATIVE, .family = "int-add", .inverse = "OpISub", .weight = 20},
    {CORE(ISub, 2, rule_int, INT_ARITHMETIC), INT("U=UU", INT_SUB), .flags = FLAGS_WRAP,
     .family = "int-add", .inverse = "OpIAdd", .weight = 20},
    {CORE(IMul, 2, rule_int, ON_NEWER | SPEC_ANYWHERE), INT("U=UU", INT_MUL), .flags = FLAGS_WRAP,
     .traits = OP_COMMUTATIVE, .inverse = "OpSDiv", .weight = 20},
    {CORE(SNegate, 1, rule_int, INT_ARITHMETIC), INT("U=U", INT_NEGATE), .flags = FLAG_NSW,
     .inverse = "OpSNegate", .weight = 20},
    {CORE(SDiv, 2, rule_int, INT_ARITHMETIC | READS_SIGNED), INT("U=UU", INT_DIV_SIGNED),
     .inverse = "OpIMul", .weight = 16},
    {CORE(UDiv, 2, rule_int_same, INT_ARITHMETIC | UNSIGNED_RESULT), INT("T=TT", INT_DIV_UNSIGNED),
     .inverse = "OpIMul", .weight = 16},
    {CORE(SRem, 2, rule_int, SPEC_ANYWHERE | READS_SIGNED), INT("U=UU", INT_REM_SIGNED)},
    {CORE(SMod, 2, rule_int, SPEC_ANYWHERE | READS_SIGNED), INT("U=UU", INT_MOD_SIGNED)},
    {CORE(UMod, 2, rule_int_same, SPEC_ANYWHERE | UNSIGNED_RESULT), INT("T=TT", INT_REM_UNSIGNED)},

    {CORE(BitwiseAnd, 2, rule_int, BITWISE), INT("U=UU", INT_AND), .traits = OP_COMMUTATIVE,
     .family = "bitwise", .weight = 14},
    {CORE(BitwiseOr, 2, rule_int, BITWISE), INT("U=UU", INT_OR), .traits = OP_COMMUTATIVE,
     .family = "bitwise"},
    {CORE(BitwiseXor, 2, rule_int, BITWISE), INT("U=UU", INT_XOR), .traits = OP_COMMUTATIVE,
     .family = "bitwise", .inverse = "OpBitwiseXor"},
    {CORE(Not, 1, rule_int, BITWISE), INT("U=U", INT_NOT), .family = "bitwise", .inverse = "OpNot"},
    {CORE(ShiftLeftLogical, 2, rule_shift, BITWISE), INT("U=TS", INT_SHIFT_LEFT),
     .flags = FLAGS_WRAP, .family = "shift", .inverse = "OpShiftRightLogical"},
    {CORE(ShiftRightLogical, 2, rule_shift, BITWISE), INT("U=TS", INT_SHIFT_RIGHT_UNSIGNED),
     .family = "shift", .inverse = "OpShiftLeftLogical"},
    {CORE(ShiftRightArithmetic, 2, rule_shift, BITWISE | READS_SIGNED),
     INT("U=TS", INT_SHIFT_RIGHT_SIGNED), .family = "shift", .inverse = "OpShiftLeftLogical"},
    {CORE(BitReverse, 1, rule_int_same, BIT_INSTRUCTION), INT("T=T", INT_REVERSE_BITS),
     .inverse = "OpBitReverse", .weight = 5},
    {CORE(BitCount, 1, rule_int_to_int, 0), BITS("I=T", spirv_expand_bit_count, 0), .weight = 4},
    BIT_FIELD(BitFieldUExtract, 3, spirv_expand_field_extract, CAST_UNSIGNED),
    BIT_FIELD(BitFieldSExtract, 3, spirv_expand_field_extract, CAST_SIGNED),
    BIT_FIELD(BitFieldInsert, 4, spirv_expand_field_insert, 0),

    {CORE(FAdd, 2, rule_float, FLOAT_ARITHMETIC), FLOAT("T=TT", IS(FLOAT), FLOAT_ADD),
     PRECISE, .traits = OP_COMMUTATIVE, .family = "float-add", .inverse = "OpFSub", .weight = 24},
    {CORE(FSub, 2, rule_float, FLOAT_ARITHMETIC), FLOAT("T=TT", IS(FLOAT), FLOAT_SUB),
     PRECISE, .family = "float-add", .inverse = "OpFAdd", .weight = 24},
    {CORE(FMul, 2, rule_float, FLOAT_ARITHMETIC & ~ON_MATRIX_NV),
     FLOAT("T=TT", IS(FLOAT), FLOAT_MUL), PRECISE, .traits = OP_COMMUTATIVE,
     .family = "float-mul", .inverse = "OpFDiv", .weight = 24},
    {CORE(FDiv, 2, rule_float, FLOAT_ARITHMETIC), FLOAT("T=TT", IS(FLOAT), FLOAT_DIV),
     PRECISE, .family = "float-mul", .inverse = "OpFMul", .weight = 24},
    {CORE(FNegate, 1, rule_float, FLOAT_ARITHMETIC & ~ROUNDS), FLOAT("T=T", IS(NEGATE), 0),
     PRECISE, .inverse = "OpFNegate", .weight = 20},
    {CORE(FRem, 2, rule_float, SPEC_IN_KERNEL | ROUNDS | COMPOUND),
     FLOAT("T=TT", BY(float_remainder), false), PRECISE, .weight = 5},
    {CORE(FMod, 2, rule_float, SPEC_IN_KERNEL | ROUNDS | COMPOUND),
     FLOAT("T=TT", BY(float_remainder), true), PRECISE, .weight = 5},
    {NUMBERED(FmaKHR, OPCODE_FMA_KHR, 3, rule_float, ROUNDS),
     FLOAT("T=TTT", IS(FLOAT), FLOAT_FMA), PRECISE, .weight = 3, .needs = NEEDS_FMA},

    RESIZE(SConvert, READS_SIGNED, CAST_SIGNED),
    RESIZE(UConvert, UNSIGNED_RESULT, CAST_UNSIGNED),
    INT_TO_FLOAT(ConvertSToF, CAST_SIGNED, "OpConvertFToS"),
    INT_TO_FLOAT(ConvertUToF, CAST_UNSIGNED, "OpConvertFToU"),
    FLOAT_TO_INT(ConvertFToS, 0, ROUNDS_SIGNED, "OpConvertSToF"),
    FLOAT_TO_INT(ConvertFToU, UNSIGNED_RESULT, 0, "OpConvertUToF"),
    {CORE(FConvert, 1, rule_resize, ON_COOPERATIVE | SPEC_ANYWHERE | CONVERTS),
     FLOAT("F=T", IS(CONVERT), 0), .traits = OP_ROUNDING, .inverse = "OpFConvert",
     .weight = 14},
    {CORE(QuantizeToF16, 1, rule_quantize, SPEC_IN_SHADER), .form = "T=T", .leads = LEAD_FLOAT,
     .lane = spirv_lane_quantize, .needs = NEEDS_SHADER},
    {CORE(SatConvertSToU, 1, rule_int_to_int, 0), BITS("I=T", spirv_expand_saturate, CAST_SIGNED),
     .family = "saturating-convert", .weight = 4, .needs = NEEDS_KERNEL},
    {CORE(SatConvertUToS, 1, rule_int_to_int, 0), BITS("I=T", spirv_expand_saturate, CAST_UNSIGNED),
     .family = "saturating-convert", .weight = 4, .needs = NEEDS_KERNEL},
    {CORE(Bitcast, 1, rule_bitcast, ON_NEWER | SPEC_IN_KERNEL | MOVES),
     BUILT(spirv_build_bitcast, LEAD_INT | LEAD_FLOAT, IS(BITCAST)), .weight = 16},

    INT_COMPARE(IEqual, EQUAL),
    INT_COMPARE(INotEqual, LESS | GREATER),
    INT_COMPARE(ULessThan, LESS),
    INT_COMPARE(ULessThanEqual, LESS | EQUAL),
    INT_COMPARE(UGreaterThan, GREATER),
    INT_COMPARE(UGreaterThanEqual, GREATER | EQUAL),
    INT_COMPARE(SLessThan, PREDICATE_SIGNED | LESS),
    INT_COMPARE(SLessThanEqual, PREDICATE_SIGNED | LESS | EQUAL),
    INT_COMPARE(SGreaterThan, PREDICATE_SIGNED | GREATER),
    INT_COMPARE(SGreaterThanEqual, PREDICATE_SIGNED | GREATER | EQUAL),
    FLOAT_COMPARE(FOrdEqual, EQUAL, 0),
    FLOAT_COMPARE(FOrdNotEqual, LESS | GREATER, 0),
    FLOAT_COMPARE(FOrdLessThan, LESS, 0),
    FLOAT_COMPARE(FOrdLessThanEqual, LESS | EQUAL, 0),
    FLOAT_COMPARE(FOrdGreaterThan, GREATER, 0),
    FLOAT_COMPARE(FOrdGreaterThanEqual, GREATER | EQUAL, 0),
    FLOAT_COMPARE(FUnordEqual, UNORDERED | EQUAL, 0),
    FLOAT_COMPARE(FUnordNotEqual, UNORDERED | LESS | GREATER, 0),
    FLOAT_COMPARE(FUnordLessThan, UNORDERED | LESS, 0),
    FLOAT_COMPARE(FUnordLessThanEqual, UNORDERED | LESS | EQUAL, 0),
    FLOAT_COMPARE(FUnordGreaterThan, UNORDERED | GREATER, 0),
    FLOAT_COMPARE(FUnordGreaterThanEqual, UNORDERED | GREATER | EQUAL, 0),
    FLOAT_COMPARE(Ordered, LESS | EQUAL | GREATER, NEEDS_KERNEL),
    FLOAT_COMPARE(Unordered, UNORDERED, NEEDS_KERNEL),
    FLOAT_COMPARE(LessOrGreater, LESS | GREATER, NEEDS_KERNEL | NEEDS_BEFORE_1_6),
    FLOAT_TEST(IsNan, IS(CLASS), NANS, 0),
    FLOAT_TEST(IsInf, IS(CLASS), INFINITIES, 0),
    FLOAT_TEST(IsFinite, IS(CLASS), ~(unsigned)(NANS | INFINITIES), NEEDS_KERNEL),
    FLOAT_TEST(IsNormal, IS(CLASS), NORMALS, NEEDS_KERNEL),
    FLOAT_TEST(SignBitSet, BY(sign_bit), 0, NEEDS_KERNEL),

    {CORE(LogicalAnd, 2, rule_logical, SPEC_ANYWHERE), BOOL("T=TT", INT_AND),
     .traits = OP_COMMUTATIVE, .family = "logical"},
    {CORE(LogicalOr, 2, rule_logical, SPEC_ANYWHERE), BOOL("T=TT", INT_OR),
     .traits = OP_COMMUTATIVE, .family = "logical"},
    {CORE(LogicalNot, 1, rule_logical, SPEC_ANYWHERE), BOOL("T=T", INT_NOT), .family = "logical",
     .inverse = "OpLogicalNot", .weight = 20},
    {CORE(LogicalNotEqual, 2, rule_logical, SPEC_ANYWHERE), BOOL("T=TT", INT_XOR),
     .traits = OP_COMMUTATIVE, .family = "logical"},
    {CORE(LogicalEqual, 2, rule_logical, SPEC_ANYWHERE), .form = "T=TT", .leads = LEAD_BOOL,
     .primitive = PRIM_COMPARE, .code = EQUAL, .traits = OP_COMMUTATIVE, .family = "logical"},
    {CORE(Any, 1, rule_any_all, 0), BUILT(spirv_build_reduction, LEAD_BOOL, IS(REDUCE)),
     .code = INT_OR, .family = "any-all"},
    {CORE(All, 1, rule_any_all, 0), BUILT(spirv_build_reduction, LEAD_BOOL, IS(REDUCE)),
     .code = INT_AND, .family = "any-all"},
    {CORE(Select, 3, rule_select, SPEC_ANYWHERE | MOVES), .form = "T=BTT", .leads = LEAD_ANY,
     .primitive = PRIM_SELECT, .weight = 14},
    // The same instruction, with one condition for a whole composite.
    {.name = "OpSelect.whole", .family = "OpSelect", .weight = 4, .needs = NEEDS_1_4,
     .rules = &spirv_fault_rules,
     .detail = &(const SpirvOp){SpvOpSelect, 0, 3, rule_select, SPEC_ANYWHERE | MOVES},
     BUILT(spirv_build_whole_select, LEAD_ANY, IS(SELECT))},

    {CORE(CopyObject, 1, rule_copy, MOVES), .form = "T=T", .leads = LEAD_ANY,
     .primitive = PRIM_CONCATENATE, .weight = 2},
    {CORE(CompositeExtract, 1, rule_extract, SPEC_ANYWHERE | MOVES),
     BUILT(spirv_build_extract, LEAD_ANY, MOVING(extract)), .weight = 14},
    {CORE(CompositeInsert, 2, rule_insert, SPEC_ANYWHERE | MOVES),
     BUILT(spirv_build_insert, LEAD_ANY, MOVING(insert)), .weight = 7},
    {CORE(CompositeConstruct, 0, rule_construct, SPEC_ANYWHERE | MOVES),
     BUILT(spirv_build_construct, LEAD_ANY, MOVING(construct)), IS(CONCATENATE), .weight = 7},
    {CORE(VectorShuffle, 2, rule_shuffle, SPEC_ANYWHERE | MOVES),
     BUILT(spirv_build_shuffle, LEAD_ANY, IS(SHUFFLE))},
    {CORE(VectorExtractDynamic, 2, rule_dynamic, MOVES),
     BUILT(spirv_build_dynamic, LEAD_ANY, MOVING(dynamic)), IS(EXTRACT), .weight = 3},
    {CORE(VectorInsertDynamic, 3, rule_dynamic, MOVES),
     BUILT(spirv_build_dynamic, LEAD_ANY, MOVING(dynamic)), IS(INSERT), .weight = 3},

    {CORE(VectorTimesScalar, 2, rule_times_scalar, ON_VECTOR_NV | ROUNDS),
     FLOAT("T=TE", IS(FLOAT), FLOAT_MUL), PRECISE},
    {CORE(MatrixTimesScalar, 2, rule_times_scalar, ON_MATRIX_KHR | ON_MATRIX_NV | ROUNDS),
     FLOAT("T=TE", IS(FLOAT), FLOAT_MUL), PRECISE, .needs = NEEDS_MATRIX},
    PRODUCT(Dot, 0x011),
    PRODUCT(MatrixTimesVector, 0x121),
    PRODUCT(VectorTimesMatrix, 0x112),
    PRODUCT(MatrixTimesMatrix, 0x222),
    PRODUCT(OuterProduct, 0x211),
    {CORE(Transpose, 1, rule_transpose, 0),
     BUILT(spirv_build_transpose, LEAD_FLOAT, MOVING(transpose))},
    EXTENDED(IAddCarry, UNSIGNED_RESULT, INT_ADD),
    EXTENDED(ISubBorrow, UNSIGNED_RESULT, INT_SUB),
    EXTENDED(UMulExtended, UNSIGNED_RESULT, INT_MUL_HIGH_UNSIGNED),
    EXTENDED(SMulExtended, 0, INT_MUL_HIGH_SIGNED),
    INT_DOT(SDot, 2, 0, 3),
    INT_DOT(UDot, 2, UNSIGNED_RESULT, 0),
    INT_DOT(SUDot, 2, 0, 1),
    INT_DOT(SDotAccSat, 3, 0, 3),
    INT_DOT(UDotAccSat, 3, UNSIGNED_RESULT, 0),
    INT_DOT(SUDotAccSat, 3, 0, 1),

    INT_EXTREME(SMin, READS_SIGNED, INT_MIN_SIGNED),
    INT_EXTREME(SMax, READS_SIGNED, INT_MAX_SIGNED),
    INT_EXTREME(UMin, 0, INT_MIN_UNSIGNED),
    INT_EXTREME(UMax, 0, INT_MAX_UNSIGNED),
    INT_CLAMP(SClamp, BOUND_SIGNED),
    INT_CLAMP(UClamp, 0),
    {GLSL(SAbs, 1, rule_int, 0), INT("U=U", INT_ABS), .flags = FLAG_NSW, .weight = 3},
    {GLSL(SSign, 1, rule_int, 0), BITS("U=U", spirv_expand_sign, 0), .weight = 2},
    {GLSL(FindILsb, 1, rule_int, 0), BITS("U=U", spirv_expand_find_lsb, 0), .family = "find-bit",
     .weight = 2},
    {GLSL(FindUMsb, 1, rule_int_32, 0), BITS("U=U", spirv_expand_find_msb, CAST_UNSIGNED),
     .family = "find-bit", .weight = 2},
    {GLSL(FindSMsb, 1, rule_int_32, 0), BITS("U=U", spirv_expand_find_msb, CAST_SIGNED),
     .family = "find-bit", .weight = 2},
    FLOAT_BOUND(FMin, 2, "T=TT", BOUND_ABOVE),
    FLOAT_BOUND(FMax, 2, "T=TT", BOUND_BELOW),
    FLOAT_BOUND(FClamp, 3, "T=TTT", BOUND_BOTH),
    FLOAT_BOUND(NMin, 2, "T=TT", BOUND_ABOVE | BOUND_SKIPS_NAN),
    FLOAT_BOUND(NMax, 2, "T=TT", BOUND_BELOW | BOUND_SKIPS_NAN),
    FLOAT_BOUND(NClamp, 3, "T=TTT", BOUND_BOTH | BOUND_SKIPS_NAN),
    INTEGRAL(Trunc, IS(ROUND), ROUND_TOWARD_ZERO),
    INTEGRAL(Floor, IS(ROUND), ROUND_DOWNWARD),
    INTEGRAL(Ceil, IS(ROUND), ROUND_UPWARD),
    INTEGRAL(RoundEven, IS(ROUND), ROUND_NEAREST_EVEN),
    INTEGRAL(Round, BY(round), 0),
    {GLSL(FAbs, 1, rule_float, 0), FLOAT("T=T", IS(ABS), 0), .flags = SPIRV_FAST_MATH,
     .weight = 5},
    {GLSL(FSign, 1, rule_float, 0), FLOAT("T=T", BY(float_sign), 0), .weight = 2},
    {GLSL(Fract, 1, rule_float, ROUNDS), FLOAT("T=T", BY(fract), 0), .weight = 2},
    {GLSL(Step, 2, rule_float, ON_VECTOR_NV), FLOAT("T=TT", BY(step), 0), .weight = 2},
    {GLSL(Ldexp, 2, rule_ldexp, ROUNDS), FLOAT("T=TI", BY(ldexp), 0), .weight = 2},
    {GLSL(FMix, 3, rule_float, ROUNDS | COMPOUND), FLOAT("T=TTT", BY(mix), 0), PRECISE,
     .weight = 6},
    {GLSL(Fma, 3, rule_float, ON_VECTOR_NV | ROUNDS | COMPOUND),
     FLOAT("T=TTT", IS(FLOAT), FLOAT_FMA), PRECISE, .weight = 4},
    {GLSL(SmoothStep, 3, rule_float, ROUNDS | COMPOUND), FLOAT("T=TTT", BY(smooth_step), 0),
     .weight = 1},
    {GLSL(Cross, 2, rule_cross, ROUNDS | COMPOUND), .form = "T=TT", .leads = LEAD_FLOAT, AS(cross),
     .weight = 2},
    PACKING(PackHalf2x16, PACK_HALVES, "GLSL.UnpackHalf2x16"),
    PACKING(UnpackHalf2x16, PACK_HALVES | UNPACKS, "GLSL.PackHalf2x16"),
    PACKING(PackDouble2x32, PACK_WORDS, "GLSL.UnpackDouble2x32"),
    PACKING(UnpackDouble2x32, PACK_WORDS | UNPACKS, "GLSL.PackDouble2x32"),

    {NUMBERED(CooperativeMatrixMulAddKHR, OPCODE_MATRIX_MUL_ADD_KHR, 3, rule_matrix_mul_add,
              ON_MATRIX_KHR),
     .build = spirv_build_matrix_mul_add, .leads = LEAD_INT | LEAD_FLOAT,
     .code = SHAPE_COOPERATIVE_MATRIX, .needs = NEEDS_MATRIX_KHR},
    {CORE(CooperativeMatrixMulAddNV, 3, rule_matrix_mul_add, ON_MATRIX_NV),
     .build = spirv_build_matrix_mul_add, .leads = LEAD_INT | LEAD_FLOAT,
     .code = SHAPE_COOPERATIVE_MATRIX_NV, .needs = NEEDS_MATRIX_NV},
};
// clang-format on

const OpTable spirv_tables[2] = {{spirv_ops, COUNT_OF(spirv_ops)},
                                 {spirv_shader_ops, SPIRV_SHADER_OP_COUNT}};

// The mask has its first five bits at the bottom and the other three at bit 16; the flags have them
// side by side.
enum { LOW_BITS = 0x1F, HIGH_BITS = 7, HIGH_SHIFT = 16 };

uint32_t spirv_mode_mask(uint32_t flags) {
  return (flags / SPIRV_NOT_NAN & LOW_BITS) | (flags / SPIRV_ALLOW_CONTRACT & HIGH_BITS)
                                                  << HIGH_SHIFT;
}

uint32_t spirv_mode_flags(uint32_t mask) {
  return SPIRV_FAST_MATH | (mask & LOW_BITS) * SPIRV_NOT_NAN |
         (mask >> HIGH_SHIFT & HIGH_BITS) * SPIRV_ALLOW_CONTRACT;
}

const Rounding spirv_roundings[4] = {ROUND_NEAREST_EVEN, ROUND_TOWARD_ZERO, ROUND_UPWARD,
                                     ROUND_DOWNWARD};
