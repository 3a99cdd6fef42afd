// The ops of ArithOps.td, and the meanings that no other dialect shares.
#include "dialects/mlir/generate.h"

#include "semantics/expand.h"
#include "semantics/lane.h"

const FaultRules arith_rules = {.on_remainder_wrap = FAULT_SKIP};

static Value expand_two_results(Expansion *x) {
  return expand_extended(x, x->node->op->code, x->node->result, x->node->type);
}

static FloatResult convert(LaneCall *call, const FloatFormat *from, FloatBits value,
                           const FloatFormat *to, Rounding rounding) {
  FloatResult result = call->arithmetic->float_convert(from, value, to, rounding);
  call->skipped |= (result.flags & FLOAT_UNREPRESENTABLE) != 0;
  return result;
}

// The second operand as a power of two, in the format that the op computes in.
static FloatBits scale_in(LaneCall *call, const FloatFormat *format) {
  const FloatFormat *exponent = &float_formats[FORMAT_F8E8M0FNU];
  FloatResult scale =
      convert(call, lane_format(call, 1), lane_float(call, 1), exponent, ROUND_NEAREST_EVEN);
  FloatResult extended = lane_extend(call, exponent, scale.bits, format);
  if (scale.flags & FLOAT_INEXACT)
    call->dispute = "how a value rounds into f8E8M0FNU is not specified";
  return extended.bits;
}

static void lane_scaling_extend(LaneCall *call) {
  const FloatFormat *format = type_format(call->node->type);
  FloatBits operands[2];
  operands[0] = lane_extend(call, lane_format(call, 0), lane_float(call, 0), format).bits;
  operands[1] = scale_in(call, format);
  lane_give(call, call->arithmetic->float_compute(FLOAT_MUL, format, ROUND_NEAREST_EVEN, operands));
}

static void lane_scaling_truncate(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  FloatBits operands[] = {lane_float(call, 0), scale_in(call, format)};
  FloatResult scaled =
      call->arithmetic->float_compute(FLOAT_DIV, format, ROUND_NEAREST_EVEN, operands);
  call->skipped |= (scaled.flags & FLOAT_UNREPRESENTABLE) != 0;
  lane_give(call,
            convert(call, format, scaled.bits, type_format(call->node->type), call->rounding));
}

// A subnormal becomes the zero of its sign.
static void lane_flush(LaneCall *call) {
  const FloatFormat *format = lane_format(call, 0);
  FloatBits value = lane_float(call, 0);
  FloatClass class = float_classify(format, value);
  if (class == FLOAT_POSITIVE_SUBNORMAL || class == FLOAT_NEGATIVE_SUBNORMAL)
    value = class == FLOAT_POSITIVE_SUBNORMAL ? 0 : float_negate(format, 0);
  lane_give(call, (FloatResult){value, 0});
}

const Typing arith_int_binary = {LAYOUT_SAME, 2, LIKE_INT, LIKE_INT, CHANGE_ANY};
static const Typing int_carry = {LAYOUT_CARRY, 2, LIKE_INT, LIKE_INT, CHANGE_ANY};
static const Typing int_comparison = {LAYOUT_COMPARE, 2, LIKE_INT, LIKE_BOOL, CHANGE_ANY};
const Typing arith_float_unary = {LAYOUT_SAME, 1, LIKE_FLOAT, LIKE_FLOAT, CHANGE_ANY};
const Typing arith_float_binary = {LAYOUT_SAME, 2, LIKE_FLOAT, LIKE_FLOAT, CHANGE_ANY};
static const Typing float_comparison = {LAYOUT_COMPARE, 2, LIKE_FLOAT, LIKE_BOOL, CHANGE_ANY};
static const Typing selection = {LAYOUT_SELECT, 3, LIKE_ANY, LIKE_ANY, CHANGE_ANY};

#define INTS (LEAD_INT | LEAD_INDEX)
#define INT_OP(name_, form_, code_, ...)                                                           \
  {                                                                                                \
      "arith." name_,                                                                              \
      form_,                                                                                       \
      INTS,                                                                                        \
      PRIM_INT,                                                                                    \
      .rules = &arith_rules,                                                                       \
      .detail = &arith_int_binary,                                                                 \
      .code = (code_),                                                                             \
      __VA_ARGS__}
#define EXTENDED_OP(name_, form_, code_, typing, ...)                                              \
  {"arith." name_,                                                                                 \
   form_,                                                                                          \
   INTS,                                                                                           \
   .expand = expand_two_results,                                                                   \
   .code = (code_),                                                                                \
   .traits = OP_TWO_RESULTS | OP_COMMUTATIVE,                                                      \
   .weight = 5,                                                                                    \
   .detail = &(typing),                                                                            \
   __VA_ARGS__}
#define FLOAT_OP(name_, primitive_, code_, ...)                                                    \
  {"arith." name_,                                                                                 \
   "T=TT",                                                                                         \
   LEAD_FLOAT,                                                                                     \
   .primitive = (primitive_),                                                                      \
   .code = (code_),                                                                                \
   FLAGS_FAST,                                                                                     \
   .detail = &arith_float_binary,                                                                  \
   __VA_ARGS__}
#define CAST_OP(name_, form_, leads_, in, out, change, ...)                                        \
  {"arith." name_, form_, leads_,                                                                  \
   .detail =                                                                                       \
       &(const Typing){LAYOUT_CAST, sizeof(form_) - 3, LIKE_##in, LIKE_##out, CHANGE_##change},    \
   __VA_ARGS__}
#define COMMUTES .traits = OP_COMMUTATIVE

const Op arith_ops[] = {
    INT_OP("addi", "T=TT", INT_ADD, FLAGS_WRAP, COMMUTES, "add", "arith.subi", 18),
    INT_OP("subi", "T=TT", INT_SUB, FLAGS_WRAP, .family = "add", "arith.addi", 16),
    INT_OP("andi", "T=TT", INT_AND, COMMUTES),
    INT_OP("ori", "T=TT", INT_OR, COMMUTES),
    INT_OP("xori", "T=TT", INT_XOR, COMMUTES, .inverse = "arith.xori"),
    INT_OP("muli", "T=TT", INT_MUL, FLAGS_WRAP, COMMUTES, .inverse = "arith.divsi", 14),
    INT_OP("shli", "T=TS", INT_SHIFT_LEFT, FLAGS_WRAP, .inverse = "arith.shrui"),
    INT_OP("shrui", "T=TS", INT_SHIFT_RIGHT_UNSIGNED, FLAG_EXACT, .inverse = "arith.shli"),
    INT_OP("shrsi", "T=TS", INT_SHIFT_RIGHT_SIGNED, FLAG_EXACT, .inverse = "arith.shli"),
    INT_OP("minui", "T=TT", INT_MIN_UNSIGNED, COMMUTES, "minmaxui", "arith.maxui", 6),
    INT_OP("maxui", "T=TT", INT_MAX_UNSIGNED, COMMUTES, "minmaxui", "arith.minui", 6),
    INT_OP("minsi", "T=TT", INT_MIN_SIGNED, COMMUTES, "minmaxsi", "arith.maxsi", 6),
    INT_OP("maxsi", "T=TT", INT_MAX_SIGNED, COMMUTES, "minmaxsi", "arith.minsi", 6),
    INT_OP("divui", "T=TT", INT_DIV_UNSIGNED, FLAG_EXACT, .inverse = "arith.muli", 7),
    INT_OP("divsi", "T=TT", INT_DIV_SIGNED, FLAG_EXACT, .inverse = "arith.muli", 7),
    INT_OP("remui", "T=TT", INT_REM_UNSIGNED, .weight = 7),
    INT_OP("remsi", "T=TT", INT_REM_SIGNED, .weight = 7),
    INT_OP("ceildivui", "T=TT", INT_CEIL_DIV_UNSIGNED, .inverse = "arith.muli", 7),
    INT_OP("ceildivsi", "T=TT", INT_CEIL_DIV_SIGNED, .inverse = "arith.muli", 7),
    INT_OP("floordivsi", "T=TT", INT_FLOOR_DIV_SIGNED, .inverse = "arith.muli", 7),
    EXTENDED_OP("addui_extended", "TB=TT", INT_ADD, int_carry, .family = NULL),
    EXTENDED_OP("mului_extended", "TT=TT", INT_MUL_HIGH_UNSIGNED, arith_int_binary,
                .family = "mul_extended"),
    EXTENDED_OP("mulsi_extended", "TT=TT", INT_MUL_HIGH_SIGNED, arith_int_binary,
                .family = "mul_extended"),
    {"arith.cmpi", "B=TT", INTS, PRIM_COMPARE, .traits = OP_INT_PREDICATE, .weight = 22,
     .detail = &int_comparison},
    {"arith.select", "T=CTT", LEAD_ANY, PRIM_SELECT, .weight = 12, .detail = &selection},

    CAST_OP("extui", "W=T", LEAD_INT, FIXED_INT, FIXED_INT, WIDEN, .primitive = PRIM_RESIZE,
            .code = CAST_UNSIGNED, .flags = FLAG_NNEG, .family = "ext", "arith.trunci", 12),
    CAST_OP("extsi", "W=T", LEAD_INT, FIXED_INT, FIXED_INT, WIDEN, .primitive = PRIM_RESIZE,
            .code = CAST_SIGNED, .family = "ext", "arith.trunci", 12),
    CAST_OP("trunci", "N=T", LEAD_INT, FIXED_INT, FIXED_INT, NARROW, .primitive = PRIM_RESIZE,
            .flags = FLAGS_WRAP, .inverse = "arith.extsi", 16),
    CAST_OP("index_cast", "D=T", INTS, INDEX_CAST, INDEX_CAST, INDEX, .primitive = PRIM_RESIZE,
            .code = CAST_SIGNED, .family = "index_cast", "arith.index_cast", 7),
    CAST_OP("index_castui", "D=T", INTS, INDEX_CAST, INDEX_CAST, INDEX, .primitive = PRIM_RESIZE,
            .code = CAST_UNSIGNED, .family = "index_cast", "arith.index_castui", 7),
    CAST_OP("bitcast", "X=T", LEAD_INT | LEAD_FLOAT, BITCAST, BITCAST, KEEP_WIDTH,
            .primitive = PRIM_BITCAST, .inverse = "arith.bitcast", 7),

    {"arith.negf", "T=T", LEAD_FLOAT, .primitive = PRIM_NEGATE, .flags = FLAGS_FAST,
     .traits = OP_QUIET_BITS, .inverse = "arith.negf", .detail = &arith_float_unary},
    FLOAT_OP("addf", PRIM_FLOAT, FLOAT_ADD, .traits = OP_COMMUTATIVE | OP_ROUNDING,
             .inverse = "arith.subf"),
    FLOAT_OP("subf", PRIM_FLOAT, FLOAT_SUB, .traits = OP_ROUNDING, .inverse = "arith.addf"),
    FLOAT_OP("mulf", PRIM_FLOAT, FLOAT_MUL, .traits = OP_COMMUTATIVE | OP_ROUNDING,
             .inverse = "arith.divf"),
    FLOAT_OP("divf", PRIM_FLOAT, FLOAT_DIV, .traits = OP_ROUNDING, .inverse = "arith.mulf"),
    FLOAT_OP("remf", PRIM_FLOAT, FLOAT_REM, .weight = 6),
    FLOAT_OP("minimumf", PRIM_EXTREME, EXTREME_PROPAGATE, COMMUTES, "minmaximumf", "arith.maximumf",
             6),
    FLOAT_OP("maximumf", PRIM_EXTREME, EXTREME_PROPAGATE | EXTREME_MAXIMUM, COMMUTES, "minmaximumf",
             "arith.minimumf", 6),
    FLOAT_OP("minnumf", PRIM_EXTREME, EXTREME_NUMBER, COMMUTES, "minmaxnumf", "arith.maxnumf", 6),
    FLOAT_OP("maxnumf", PRIM_EXTREME, EXTREME_NUMBER | EXTREME_MAXIMUM, COMMUTES, "minmaxnumf",
             "arith.minnumf", 6),
    {"arith.cmpf", "B=TT", LEAD_FLOAT, .primitive = PRIM_FLOAT_COMPARE, .flags = FLAGS_FAST,
     .traits = OP_FLOAT_PREDICATE, .weight = 18, .detail = &float_comparison},

    CAST_OP("extf", "W=T", LEAD_FLOAT, FLOAT, FLOAT, WIDEN, .primitive = PRIM_CONVERT,
            .code = CONVERT_EXTENDS, .flags = FLAGS_FAST, .inverse = "arith.truncf", 14),
    CAST_OP("truncf", "N=T", LEAD_FLOAT, FLOAT, FLOAT, NARROW, .primitive = PRIM_CONVERT,
            .flags = FLAGS_FAST, .traits = OP_ROUNDING, .inverse = "arith.extf", 16),
    CAST_OP("uitofp", "F=T", LEAD_INT, FIXED_INT, FLOAT, ANY, .primitive = PRIM_INT_TO_FLOAT,
            .code = CAST_UNSIGNED, .flags = FLAG_NNEG, .family = "itofp", "arith.fptoui", 7),
    CAST_OP("sitofp", "F=T", LEAD_INT, FIXED_INT, FLOAT, ANY, .primitive = PRIM_INT_TO_FLOAT,
            .code = CAST_SIGNED, .family = "itofp", "arith.fptosi", 7),
    CAST_OP("fptoui", "I=T", LEAD_FLOAT, FLOAT, FIXED_INT, ANY, .primitive = PRIM_FLOAT_TO_INT,
            .code = ROUND_TOWARD_ZERO, .family = "fptoi", "arith.uitofp", 7),
    CAST_OP("fptosi", "I=T", LEAD_FLOAT, FLOAT, FIXED_INT, ANY, .primitive = PRIM_FLOAT_TO_INT,
            .code = ROUND_TOWARD_ZERO | ROUNDS_SIGNED, .family = "fptoi", "arith.sitofp", 7),
    CAST_OP("scaling_extf", "W=TF", LEAD_FLOAT, FLOAT, FLOAT, WIDEN, .lane = lane_scaling_extend,
            .flags = FLAGS_FAST, .weight = 3, .build = arith_build_scaling),
    CAST_OP("scaling_truncf", "N=TF", LEAD_FLOAT, FLOAT, FLOAT, NARROW,
            .lane = lane_scaling_truncate, .flags = FLAGS_FAST, .traits = OP_ROUNDING, .weight = 3,
            .build = arith_build_scaling),

    // No release has these yet, nor nneg, nor a rounding mode on arithmetic.
    CAST_OP("convertf", "F=T", LEAD_FLOAT, FLOAT, FLOAT, FORMAT, .primitive = PRIM_CONVERT,
            .flags = FLAGS_FAST, .traits = OP_ROUNDING, .weight = 5,
            .build = arith_build_unreleased),
    {"arith.flush_denormals", "T=T", LEAD_FLOAT, .lane = lane_flush, .weight = 4,
     .build = arith_build_unreleased, .detail = &arith_float_unary},
};

Str arith_op_name(const Op *op) {
  const char *dot = strchr(op->name, '.');
  return (Str){op->name, (size_t)(dot + 1 - op->name) + strcspn(dot + 1, ".")};
}

const char *const arith_rounding_names[ROUND_COUNT] = {"to_nearest_even", "downward", "upward",
                                                       "toward_zero", "to_nearest_away"};

const char *const *arith_predicates(const Op *op, size_t *count) {
  static const char *const ints[] = {"eq",  "ne",  "slt", "sle", "sgt",
                                     "sge", "ult", "ule", "ugt", "uge"};
  static const char *const floats[] = {"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
                                       "ueq",   "ugt", "uge", "ult", "ule", "une", "uno", "true"};
  if (op->traits & OP_INT_PREDICATE) {
    *count = COUNT_OF(ints);
    return ints;
  }
  *count = op->traits & OP_FLOAT_PREDICATE ? COUNT_OF(floats) : 0;
  return *count ? floats : NULL;
}

Type arith_twin_type(const Function *function, const Node *node) {
  if (arith_has_layout(node, LAYOUT_OWN))
    return node->type;
  Type operand = node->operand_count ? function_operand(function, node, 0)->type : node->type;
  bool is_carry = arith_typing(node->op)->layout == LAYOUT_CARRY && node->result == 0;
  return is_carry ? type_shaped_like(type_int(1), operand) : operand;
}
