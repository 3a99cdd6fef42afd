// The float ops. Most have a plain and a constrained spelling of one meaning, and one row gives
// both.
#include "dialects/llvm/semantics.h"
#include "dialects/llvm/syntax.h"
#include "generate/generate.h"

static bool verify_class(const Function *function, const Node *node, Error *error) {
  return *function_operand(function, node, 1)->constant->bits >> LLVM_CLASS_COUNT == 0 ||
         error_rule(error, "class-mask", "the mask has bits that stand for no class");
}

static bool build_class(Generator *generator, Node *node) {
  // NaN, infinity, zero, subnormal, normal, and the two signs; optimisers know their unions.
  static const unsigned kinds[] = {0x3, 0x204, 0x60, 0x90, 0x108, 0x3C, 0x3C0};
  Choice *choice = generator->choice;
  uint64_t mask = CHOICE_OF(choice, kinds);
  if (choice_percent(choice, 40))
    mask |= CHOICE_OF(choice, kinds);
  if (choice_percent(choice, 40))
    mask ^= choice_percent(choice, 50) ? choice_bits(choice, LLVM_CLASS_COUNT) : 0x3FF;
  node->type = type_shaped_like(type_int(1), function_type(generator->function, generator->last));
  node->operand_count = 2;
  node->operands[0] = generator->last;
  node->operands[1] = generate_immediate(generator, type_int(32), (int64_t)mask);
  return true;
}

// Targets have these only for C's long and long long.
static bool build_long(Generator *generator, Node *node) {
  bool is_long = !strstr(node->op->name, ".ll");
  node->type = type_int(is_long && choice_percent(generator->choice, 30) ? 32 : 64);
  node->operand_count = 1;
  node->operands[0] = generator->last;
  return true;
}

// Likewise the exponent is C's int. A pass must take any other.
static bool build_exponent(Generator *generator, Node *node) {
  Choice *choice = generator->choice;
  node->type = function_type(generator->function, generator->last);
  Type type = type_int(32);
  if (generator->style & LLVM_STYLE_ANY_EXPONENT)
    generate_element(generator, LEAD_INT, &type);
  if (strstr(node->op->name, "ldexp"))
    type = type_shaped_like(type, node->type);
  int reach = choice_percent(choice, 50) ? 2 * type_format(node->type)->bias + 120 : 3;
  node->operand_count = 2;
  node->operands[0] = generator->last;
  node->operands[1] = choice_percent(choice, 50)
                          ? generate_operand(generator, type)
                          : generate_given(generator, type,
                                           constant_of(generator->arena, type,
                                                       choice_between(choice, -reach, reach)));
  return true;
}

#define SIGN(name, syntax, form, meaning, ...)                                                     \
  {name,                                                                                           \
   form,                                                                                           \
   LEAD_FLOAT,                                                                                     \
   .primitive = (meaning),                                                                         \
   .flags = FLAGS_FAST,                                                                            \
   .traits = OP_QUIET_BITS,                                                                        \
   .detail = LLVM_OP(syntax, form, .t = LLVM_FLOAT),                                               \
   __VA_ARGS__}

const Op llvm_sign_ops[] = {
    SIGN("fneg", LLVM_LIST, "T=T", PRIM_NEGATE, .inverse = "fneg", .weight = 30),
    SIGN("llvm.fabs", LLVM_CALL, "T=T", PRIM_ABS, .weight = 12),
    SIGN("llvm.copysign", LLVM_CALL, "T=TT", PRIM_COPYSIGN, .weight = 6),
    {"llvm.is.fpclass", .leads = LEAD_FLOAT, .primitive = PRIM_CLASS, .traits = OP_QUIET_BITS,
     .weight = 6, .build = build_class,
     .detail = LLVM_OP(LLVM_CALL, "B=Tw", LLVM_FLOAT, .immediates = 2, .rule = verify_class)},
};

#define CONSTRAINED "llvm.experimental.constrained."

// How the plain op is written.
#define BINARY_NAME(name) name
#define CAST_NAME(name) name
#define CALL_NAME(name) "llvm." name

// Type rules, with what the generator needs of them: the LlvmOp's fields, then the Op's.
#define SAME(letters) (letters, .t = LLVM_FLOAT), (.form = (letters), .leads = LEAD_FLOAT)
#define RESIZES(letters, relation)                                                                 \
  ("T=U", LLVM_FLOAT, .u = LLVM_FLOAT | LLVM_SAME_SHAPE | (relation)),                             \
      (.form = (letters), .leads = LEAD_FLOAT)
#define FROM_INT                                                                                   \
  ("T=U", LLVM_FLOAT, .u = LLVM_INT | LLVM_SAME_SHAPE), (.form = "F=T", .leads = LEAD_INT)
#define TO_INT                                                                                     \
  ("T=U", LLVM_INT, .u = LLVM_FLOAT | LLVM_SAME_SHAPE), (.form = "I=T", .leads = LEAD_FLOAT)
#define TO_LONG                                                                                    \
  ("T=U", LLVM_INT | LONG_SHAPE, .u = LLVM_FLOAT | LLVM_SAME_SHAPE),                               \
      (.build = build_long, .leads = LEAD_FLOAT)
#define SCALES                                                                                     \
  ("T=TU", LLVM_FLOAT, .u = LLVM_INT | LLVM_SAME_SHAPE),                                           \
      (.build = build_exponent, .leads = LEAD_FLOAT)
#define RAISES                                                                                     \
  (POWI_TYPES, LLVM_FLOAT, .u = LLVM_INT | LLVM_SCALAR),                                           \
      (.build = build_exponent, .leads = LEAD_FLOAT)

enum {
  ROUNDS = OP_ROUNDING,
  COMMUTES = OP_COMMUTATIVE,
  FAST = FLAGS_FAST,
  TRUNCATES = ROUND_TOWARD_ZERO,
  SATURATES = ROUND_TOWARD_ZERO | ROUNDS_SATURATED,
  MINNUM = EXTREME_NUMBER | EXTREME_CONTESTED,
  LRINT = ROUNDS_BY_NODE | ROUNDS_SIGNED | ROUNDS_UNSPECIFIED | ROUNDS_INEXACT_REQUIRED,
  LROUND = ROUND_NEAREST_AWAY | ROUNDS_SIGNED | ROUNDS_UNSPECIFIED,
  NEARBYINT = ROUNDS_BY_NODE | ROUNDS_INEXACT_FORBIDDEN,
};

// The meaning: a primitive, or a lane function.
#define IS(name) .primitive = PRIM_##name
#define BY(function) .lane = (function)

// clang-format off
// name, plain syntax, family, weight, traits, flags, meaning, code, inverse, type rule
#define ARITHMETIC(ROW) \
  ROW("fadd", BINARY, "fadd", 25, ROUNDS | COMMUTES, FAST, IS(FLOAT), FLOAT_ADD, CONSTRAINED "fsub", SAME("T=TT")) \
  ROW("fsub", BINARY, "fadd", 25, ROUNDS, FAST, IS(FLOAT), FLOAT_SUB, CONSTRAINED "fadd", SAME("T=TT")) \
  ROW("fmul", BINARY, "fmul", 25, ROUNDS | COMMUTES, FAST, IS(FLOAT), FLOAT_MUL, CONSTRAINED "fdiv", SAME("T=TT")) \
  ROW("fdiv", BINARY, "fdiv", 15, ROUNDS, FAST, IS(FLOAT), FLOAT_DIV, CONSTRAINED "fmul", SAME("T=TT")) \
  ROW("frem", BINARY, "frem", 4, ROUNDS, FAST, IS(FLOAT), FLOAT_REM, NULL, SAME("T=TT")) \
  ROW("fptrunc", CAST, "fptrunc", 20, ROUNDS, FAST, IS(CONVERT), 0, CONSTRAINED "fpext", RESIZES("N=T", LLVM_WIDER)) \
  ROW("fpext", CAST, "fpext", 15, 0, FAST, IS(CONVERT), 0, CONSTRAINED "fptrunc", RESIZES("W=T", LLVM_NARROWER)) \
  ROW("sitofp", CAST, "sitofp", 200, ROUNDS, 0, IS(INT_TO_FLOAT), CAST_SIGNED, CONSTRAINED "fptosi", FROM_INT) \
  ROW("uitofp", CAST, "uitofp", 250, ROUNDS, FLAG_NNEG, IS(INT_TO_FLOAT), CAST_UNSIGNED, CONSTRAINED "fptoui", FROM_INT) \
  ROW("fptosi", CAST, "fptosi", 15, 0, 0, IS(FLOAT_TO_INT), TRUNCATES | ROUNDS_SIGNED, CONSTRAINED "sitofp", TO_INT) \
  ROW("fptoui", CAST, "fptoui", 15, 0, 0, IS(FLOAT_TO_INT), TRUNCATES, CONSTRAINED "uitofp", TO_INT) \
  ROW("fma", CALL, "fma", 20, ROUNDS, FAST, IS(FLOAT), FLOAT_FMA, NULL, SAME("T=TTT")) \
  ROW("fmuladd", CALL, "fma", 8, ROUNDS, FAST, IS(MULADD), 0, NULL, SAME("T=TTT")) \
  ROW("sqrt", CALL, "sqrt", 8, ROUNDS, FAST, IS(FLOAT), FLOAT_SQRT, NULL, SAME("T=T")) \
  ROW("ceil", CALL, "round", 3, 0, FAST, IS(ROUND), ROUND_UPWARD, NULL, SAME("T=T")) \
  ROW("floor", CALL, "round", 3, 0, FAST, IS(ROUND), ROUND_DOWNWARD, NULL, SAME("T=T")) \
  ROW("trunc", CALL, "round", 3, 0, FAST, IS(ROUND), ROUND_TOWARD_ZERO, NULL, SAME("T=T")) \
  ROW("round", CALL, "round", 3, 0, FAST, IS(ROUND), ROUND_NEAREST_AWAY, NULL, SAME("T=T")) \
  ROW("roundeven", CALL, "round", 3, 0, FAST, IS(ROUND), ROUND_NEAREST_EVEN, NULL, SAME("T=T")) \
  ROW("rint", CALL, "rint", 4, ROUNDS, FAST, IS(ROUND), ROUNDS_BY_NODE, NULL, SAME("T=T")) \
  ROW("nearbyint", CALL, "rint", 4, ROUNDS, FAST, IS(ROUND), NEARBYINT, NULL, SAME("T=T")) \
  ROW("minnum", CALL, "minnum", 3, COMMUTES, FAST, IS(EXTREME), MINNUM, NULL, SAME("T=TT")) \
  ROW("maxnum", CALL, "minnum", 3, COMMUTES, FAST, IS(EXTREME), MINNUM | EXTREME_MAXIMUM, NULL, SAME("T=TT")) \
  ROW("minimum", CALL, "minimum", 2, COMMUTES, FAST, IS(EXTREME), EXTREME_PROPAGATE, NULL, SAME("T=TT")) \
  ROW("maximum", CALL, "minimum", 2, COMMUTES, FAST, IS(EXTREME), EXTREME_PROPAGATE | EXTREME_MAXIMUM, NULL, SAME("T=TT")) \
  ROW("lrint", CALL, "lrint", 4, ROUNDS, 0, IS(FLOAT_TO_INT), LRINT, NULL, TO_LONG) \
  ROW("llrint", CALL, "lrint", 3, ROUNDS, 0, IS(FLOAT_TO_INT), LRINT, NULL, TO_LONG) \
  ROW("lround", CALL, "lrint", 4, 0, 0, IS(FLOAT_TO_INT), LROUND, NULL, TO_LONG) \
  ROW("llround", CALL, "lrint", 3, 0, 0, IS(FLOAT_TO_INT), LROUND, NULL, TO_LONG) \
  ROW("ldexp", CALL, "ldexp", 6, ROUNDS, FAST, BY(llvm_lane_ldexp), 0, NULL, SCALES) \
  ROW("powi", CALL, "powi", 1, ROUNDS, FAST, BY(llvm_lane_powi), 0, NULL, RAISES)

#define MATH(ROW, name, meaning, code, letters) \
  ROW(name, CALL, "libm", 1, ROUNDS, FAST, meaning, code, NULL, SAME(letters))
#define LIBRARY(ROW) \
  MATH(ROW, "sin", BY(llvm_lane_math), MATH_SIN, "T=T") \
  MATH(ROW, "cos", BY(llvm_lane_math), MATH_COS, "T=T") \
  MATH(ROW, "tan", BY(llvm_lane_math), MATH_SIN, "T=T") \
  MATH(ROW, "asin", BY(llvm_lane_math), MATH_ASIN, "T=T") \
  MATH(ROW, "acos", BY(llvm_lane_math), MATH_ACOS, "T=T") \
  MATH(ROW, "atan", BY(llvm_lane_math), MATH_ATAN, "T=T") \
  MATH(ROW, "sinh", BY(llvm_lane_math), MATH_SINH, "T=T") \
  MATH(ROW, "cosh", BY(llvm_lane_math), MATH_COSH, "T=T") \
  MATH(ROW, "tanh", BY(llvm_lane_math), MATH_TANH, "T=T") \
  MATH(ROW, "exp", BY(llvm_lane_math), MATH_EXP, "T=T") \
  MATH(ROW, "exp2", BY(llvm_lane_math), MATH_EXP, "T=T") \
  MATH(ROW, "log", BY(llvm_lane_math), MATH_LOG, "T=T") \
  MATH(ROW, "log2", BY(llvm_lane_math), MATH_LOG, "T=T") \
  MATH(ROW, "log10", BY(llvm_lane_math), MATH_LOG, "T=T") \
  MATH(ROW, "pow", BY(llvm_lane_pow), 0, "T=TT") \
  MATH(ROW, "atan2", BY(llvm_lane_atan2), 0, "T=TT")
// clang-format on

#define SPREAD(...) __VA_ARGS__

#define STRICT_ROW(...) STRICT_FIELDS(__VA_ARGS__)
#define STRICT_FIELDS(name_, syntax, family_, weight_, traits_, flags_, meaning, code_, inverse_,  \
                      rule, shape)                                                                 \
  {.name = CONSTRAINED name_,                                                                      \
   meaning,                                                                                        \
   .code = (code_),                                                                                \
   .flags = FLAGS_FAST & (flags_),                                                                 \
   .traits = OP_EXCEPTIONS | (traits_),                                                            \
   .family = "constrained." family_,                                                               \
   .inverse = (inverse_),                                                                          \
   .weight = (weight_),                                                                            \
   .detail = LLVM_OP(LLVM_CALL, SPREAD rule, .twin = syntax##_NAME(name_)),                        \
   SPREAD shape},
#define STRICT_COMPARE(name, signals)                                                              \
  {CONSTRAINED name,                                                                               \
   "B=TT",                                                                                         \
   LEAD_FLOAT,                                                                                     \
   .primitive = PRIM_FLOAT_COMPARE,                                                                \
   .traits = OP_EXCEPTIONS | OP_FLOAT_PREDICATE | (signals),                                       \
   .family = "constrained.fcmp",                                                                   \
   .weight = 15,                                                                                   \
   .detail = LLVM_OP(LLVM_CALL, "B=TT", LLVM_FLOAT, .twin = "fcmp")}
#define LONG_SHAPE LLVM_SCALAR
#define POWI_TYPES "T=Tw"

const Op llvm_constrained_ops[] = {STRICT_COMPARE("fcmp", 0),
                                   STRICT_COMPARE("fcmps", OP_SIGNALLING), ARITHMETIC(STRICT_ROW)};
const Op llvm_constrained_math_ops[] = {LIBRARY(STRICT_ROW)};

// The plain forms take more types.
#undef LONG_SHAPE
#undef POWI_TYPES
#define LONG_SHAPE 0
#define POWI_TYPES "T=TU"

#define PLAIN_ROW(...) PLAIN_FIELDS(__VA_ARGS__)
#define PLAIN_FIELDS(name_, syntax, family_, weight_, traits_, flags_, meaning, code_, inverse_,   \
                     rule, shape)                                                                  \
  {.name = syntax##_NAME(name_),                                                                   \
   meaning,                                                                                        \
   .code = (code_),                                                                                \
   .flags = (flags_),                                                                              \
   .traits = (traits_) & ~OP_ROUNDING,                                                             \
   .family = (family_),                                                                            \
   .inverse = (inverse_),                                                                          \
   .weight = 1,                                                                                    \
   .detail = LLVM_OP(LLVM_##syntax, SPREAD rule, .twin = CONSTRAINED name_),                       \
   SPREAD shape},
// These have no constrained form.
#define LONE_ROW(...) LONE_FIELDS(__VA_ARGS__)
#define LONE_FIELDS(name_, family_, flags_, meaning, code_, rule, shape)                           \
  {.name = "llvm." name_,                                                                          \
   meaning,                                                                                        \
   .code = (code_),                                                                                \
   .flags = (flags_),                                                                              \
   .family = (family_),                                                                            \
   .weight = 2,                                                                                    \
   .detail = LLVM_OP(LLVM_CALL, SPREAD rule),                                                      \
   SPREAD shape}

const Op llvm_float_ops[] = {
    {"fcmp", "B=TT", LEAD_FLOAT, .primitive = PRIM_FLOAT_COMPARE, .flags = FLAGS_FAST,
     .traits = OP_FLOAT_PREDICATE,
     .detail = LLVM_OP(LLVM_BINARY, "B=TT", LLVM_FLOAT, .twin = CONSTRAINED "fcmp")},
    ARITHMETIC(PLAIN_ROW) //
    LONE_ROW("minimumnum", "minimumnum", FAST, IS(EXTREME), EXTREME_NUMBER_2019, SAME("T=TT")),
    LONE_ROW("maximumnum", "minimumnum", FAST, IS(EXTREME), EXTREME_NUMBER_2019 | EXTREME_MAXIMUM,
             SAME("T=TT")),
    LONE_ROW("fptosi.sat", "fptosi.sat", 0, IS(FLOAT_TO_INT), SATURATES | ROUNDS_SIGNED, TO_INT),
    LONE_ROW("fptoui.sat", "fptoui.sat", 0, IS(FLOAT_TO_INT), SATURATES, TO_INT),
    LONE_ROW("canonicalize", "canonicalize", FAST, IS(CONVERT), 0, SAME("T=T")),
};
const Op llvm_math_ops[] = {LIBRARY(PLAIN_ROW)};
