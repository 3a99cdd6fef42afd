// The ops of MathOps.td. Those that IEEE 754 or integer arithmetic defines are exact; for the
// others see semantics/approximate.h.
#include "dialects/mlir/generate.h"
#include "ir/boundary.h"
#include "semantics/approximate.h"
#include "semantics/expand.h"

// Nothing is said of a negative exponent.
static void lane_int_power(LaneCall *call) {
  unsigned width = call->node->type.width;
  uint64_t product[INT_MAX_WORDS];
  int_set(width, 1, call->out);
  call->skipped = width < 2 || int_bit(call->in[1], width - 1);
  for (unsigned bit = width; !call->skipped && bit-- > 0;) {
    call->arithmetic->int_compute(INT_MUL, width, call->out, call->out, product);
    if (int_bit(call->in[1], bit))
      call->arithmetic->int_compute(INT_MUL, width, product, call->in[0], call->out);
    else
      words_copy(call->out, product, int_words(width));
  }
}

// The text does not say which minimum and maximum it takes, nor in which order.
static Value expand_clamp(Expansion *x) {
  Type truths = type_shaped_like(type_int(1), x->node->type);
  Value value = x->in[0];
  Node bound = *x->node;
  bound.operand_count = 2;
  for (size_t k = 1; k < 3; k++) {
    bound.operands[0] = value;
    bound.operands[1] = x->in[k];
    value = expand_node(x, PRIM_EXTREME, EXTREME_NUMBER | (k == 1 ? EXTREME_MAXIMUM : 0), bound);
  }
  Value crossed = expand_binary(x, PRIM_FLOAT_COMPARE, RELATION_UNORDERED | RELATION_GREATER,
                                truths, x->in[1], x->in[2]);
  Value is_nan =
      expand_binary(x, PRIM_FLOAT_COMPARE, RELATION_UNORDERED, truths, x->in[0], x->in[0]);
  return expand_fault_if(x, expand_int(x, INT_OR, crossed, is_nan), FAULT_SKIP, value);
}

static const char *rule_test(const Function *function, const Node *node) {
  Type type = function_operand(function, node, 0)->type;
  return type_same_shape(type, node->type) ? NULL : "needs a result in the shape of its operand";
}

static const char *rule_power(const Function *function, const Node *node) {
  Type exponent = function_operand(function, node, 1)->type;
  return arith_is_like(node->type, LIKE_FLOAT) && arith_is_like(exponent, LIKE_INT) &&
                 type_equal(function_operand(function, node, 0)->type, node->type) &&
                 type_same_shape(exponent, node->type)
             ? NULL
             : "needs a float, and an integer in its shape";
}

// Expansions have a rule for each small exponent.
static bool build_power(Generator *generator, Node *node) {
  Choice *choice = generator->choice;
  Type type = node->type = function_type(generator->function, generator->last);
  if (node->op->detail != &arith_float_binary && type_is_float(type))
    type = type_shaped_like(type_int(choice_percent(choice, 70) ? 32 : 64), type);
  Constant *exponent = constant_new(generator->arena, type, 1);
  boundary_small(choice, type, exponent->bits);
  node->operand_count = 2;
  node->operands[0] = generator->last;
  node->operands[1] = choice_percent(choice, 50) ? generate_given(generator, type, exponent)
                                                 : generate_operand(generator, type);
  return true;
}

static const Typing int_unary = {LAYOUT_SAME, 1, LIKE_INT, LIKE_INT};
static const Typing float_ternary = {LAYOUT_SAME, 3, LIKE_FLOAT, LIKE_FLOAT};
static const Typing clamping = {LAYOUT_SAME, 3, LIKE_FLOAT, LIKE_FLOAT,
                                .format = " $% to [$%, $%]$F : $r"};
static const Typing float_test = {LAYOUT_COMPARE,   1, LIKE_FLOAT, LIKE_BOOL, .format = " $% : $0",
                                  .rule = rule_test};
static const Typing int_exponent = {LAYOUT_OWN, 2, .format = " $%, $%$F : $r, $1",
                                    .rule = rule_power};

#define INT_OP(name, code_)                                                                        \
  {"math." name,    "T=T",       LEAD_INT | LEAD_INDEX, PRIM_INT,                                  \
   .code = (code_), .weight = 2, .detail = &int_unary}
#define FLOAT_OP(name, form_, typing, ...)                                                         \
  {"math." name, form_, LEAD_FLOAT, .flags = FLAGS_FAST, .detail = &(typing), __VA_ARGS__}
#define INTEGRAL(name, rounding)                                                                   \
  FLOAT_OP(name, "T=T", arith_float_unary, .primitive = PRIM_ROUND, .code = (rounding), .weight = 3)
#define TEST(name, classes)                                                                        \
  {"math." name,      "B=T",                                                                       \
   LEAD_FLOAT,        PRIM_CLASS,                                                                  \
   .code = (classes), .traits = OP_QUIET_BITS | OP_ONLY_VALID,                                     \
   .weight = 1,       .detail = &float_test}
#define NEAR(function) .evaluate = approximate_evaluate, .code = APPROXIMATE_##function
#define LIBRARY(name, function)                                                                    \
  FLOAT_OP(name, "T=T", arith_float_unary, NEAR(function), .weight = 1)

enum {
  NANS = 1 << FLOAT_SIGNALLING_NAN | 1 << FLOAT_QUIET_NAN,
  INFINITIES = 1 << FLOAT_NEGATIVE_INFINITY | 1 << FLOAT_POSITIVE_INFINITY,
  NORMALS = 1 << FLOAT_NEGATIVE_NORMAL | 1 << FLOAT_POSITIVE_NORMAL,
};

const Op math_ops[] = {
    INT_OP("absi", INT_ABS),
    INT_OP("ctpop", INT_COUNT_ONES),
    INT_OP("ctlz", INT_LEADING_ZEROS),
    INT_OP("cttz", INT_TRAILING_ZEROS),
    {"math.ipowi", NULL, LEAD_INT, .lane = lane_int_power, .weight = 1, .build = build_power,
     .detail = &arith_int_binary},

    FLOAT_OP("absf", "T=T", arith_float_unary, .primitive = PRIM_ABS, .traits = OP_QUIET_BITS,
             .weight = 3),
    FLOAT_OP("copysign", "T=TT", arith_float_binary, .primitive = PRIM_COPYSIGN,
             .traits = OP_QUIET_BITS, .weight = 3),
    INTEGRAL("trunc", ROUND_TOWARD_ZERO),
    INTEGRAL("floor", ROUND_DOWNWARD),
    INTEGRAL("ceil", ROUND_UPWARD),
    INTEGRAL("round", ROUND_NEAREST_AWAY),
    INTEGRAL("roundeven", ROUND_NEAREST_EVEN),
    FLOAT_OP("fma", "T=TTT", float_ternary, .primitive = PRIM_FLOAT, .code = FLOAT_FMA,
             .weight = 3),
    FLOAT_OP("sqrt", "T=T", arith_float_unary, .primitive = PRIM_FLOAT, .code = FLOAT_SQRT,
             .weight = 2),
    FLOAT_OP("clampf", "T=TTT", clamping, .expand = expand_clamp, .weight = 1),
    TEST("isnan", NANS),
    TEST("isinf", INFINITIES),
    TEST("isfinite", ~(unsigned)(NANS | INFINITIES)),
    TEST("isnormal", NORMALS),

    FLOAT_OP("powf", NULL, arith_float_binary, NEAR(POW), .weight = 2, .build = build_power),
    FLOAT_OP("fpowi", NULL, int_exponent, NEAR(POW), .traits = OP_ONLY_VALID, .weight = 2,
             .build = build_power),
    FLOAT_OP("atan2", "T=TT", arith_float_binary, NEAR(ATAN2), .weight = 1),
    LIBRARY("rsqrt", RSQRT),
    LIBRARY("cbrt", CBRT),
    LIBRARY("exp", EXP),
    LIBRARY("exp2", EXP2),
    LIBRARY("expm1", EXPM1),
    LIBRARY("log", LOG),
    LIBRARY("log2", LOG2),
    LIBRARY("log10", LOG10),
    LIBRARY("log1p", LOG1P),
    LIBRARY("sin", SIN),
    LIBRARY("cos", COS),
    LIBRARY("tan", TAN),
    LIBRARY("asin", ASIN),
    LIBRARY("acos", ACOS),
    LIBRARY("atan", ATAN),
    LIBRARY("sinh", SINH),
    LIBRARY("cosh", COSH),
    LIBRARY("tanh", TANH),
    LIBRARY("asinh", ASINH),
    LIBRARY("acosh", ACOSH),
    LIBRARY("atanh", ATANH),
    LIBRARY("erf", ERF),
    LIBRARY("erfc", ERFC),
};
