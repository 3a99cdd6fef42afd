// The hints, and the arithmetic that only some programs use.
#include "dialects/llvm/llvm.h"
#include "dialects/llvm/semantics.h"
#include "generate/generate.h"

static Value expand_assume(Expansion *x) {
  Value holds = expand_unary(x, PRIM_DEFINED, type_int(1), x->in[0]);
  return expand_fault_if(x, expand_int(x, INT_NOT, holds, holds), FAULT_UB, holds);
}

static Value expand_first(Expansion *x) { return x->in[0]; }

// The end of the range on the side of `value`'s sign.
static Value limit_for(Expansion *x, Value value, bool is_signed) {
  Type type = expand_type(x, value);
  if (!is_signed)
    return expand_constant(x, type, -1);
  Value signs =
      expand_int(x, INT_SHIFT_RIGHT_SIGNED, value, expand_constant(x, type, type.width - 1));
  return expand_int(x, INT_XOR, signs, expand_power(x, type, type.width - 1U, -1));
}

// Op.code is the shift that undoes it.
static Value expand_shift(Expansion *x) {
  Type type = x->node->type;
  IntOp back = x->node->op->code;
  Value shifted = expand_int(x, INT_SHIFT_LEFT, x->in[0], x->in[1]);
  Value kept = expand_compare(x, RELATION_EQUAL, expand_int(x, back, shifted, x->in[1]), x->in[0]);
  Value result =
      expand_select(x, kept, shifted, limit_for(x, x->in[0], back == INT_SHIFT_RIGHT_SIGNED));
  Value too_far =
      expand_compare(x, RELATION_GREATER, x->in[1], expand_constant(x, type, type.width - 1));
  return expand_fault_if(x, too_far, FAULT_POISON, result);
}

enum { FIXED_SIGNED = 1, FIXED_DIVIDES = 2, FIXED_SATURATES = 4 };

static bool verify_scale(const Function *function, const Node *node, Error *error) {
  uint64_t scale = *function_operand(function, node, 2)->constant->bits;
  return scale + (node->op->code & FIXED_SIGNED) <= node->type.width ||
         error_rule(error, "fixed-scale", "the scale does not fit the type");
}

static bool build_fixed(Generator *generator, Node *node) {
  node->type = function_type(generator->function, generator->last);
  node->operand_count = 3;
  node->operands[0] = generator->last;
  node->operands[1] = generate_operand(generator, node->type);
  node->operands[2] = generate_immediate(
      generator, type_int(32), (int64_t)choice_below(generator->choice, node->type.width + 1U));
  return node->type.width <= 64;
}

// Which way it rounds is not specified, so an inexact result is either neighbour. LangRef makes an
// overflow undefined behaviour and LLVM speculates these calls, so such an input is not judged.
static Value expand_fixed(Expansion *x) {
  unsigned code = x->node->op->code;
  bool is_signed = code & FIXED_SIGNED;
  Type type = x->node->type;
  Type wide = type_shaped_like(type_int(2U * type.width + 2), type);
  Value scale = expand_power(
      x, wide, (unsigned)*function_constant(x->function, x->node->operands[2])->bits, 0);
  Value a = expand_resize(x, x->in[0], is_signed, wide);
  Value b = expand_resize(x, x->in[1], is_signed, wide);
  Value dividend = expand_int(x, INT_MUL, a, code & FIXED_DIVIDES ? scale : b);
  Value divisor = code & FIXED_DIVIDES ? b : scale;
  Type truths = type_shaped_like(type_int(1), type);
  Value upward = expand_unary(x, PRIM_FREEZE, truths, expand_state(x, truths, LANE_POISON));
  Value ends[2];
  for (int up = 0; up < 2; up++) {
    Value exact = expand_int(x, up ? INT_CEIL_DIV_SIGNED : INT_FLOOR_DIV_SIGNED, dividend, divisor);
    Value least = is_signed
                      ? expand_int(x, INT_NEGATE, expand_power(x, wide, type.width - 1U, 0), 0)
                      : expand_constant(x, wide, 0);
    Value most = expand_power(x, wide, type.width - (unsigned)is_signed, -1);
    Value clamped =
        expand_int(x, INT_MIN_SIGNED, expand_int(x, INT_MAX_SIGNED, exact, least), most);
    if (!(code & FIXED_SATURATES))
      clamped =
          expand_fault_if(x, expand_compare(x, RELATION_LESS | RELATION_GREATER, exact, clamped),
                          FAULT_SKIP, clamped);
    ends[up] = expand_resize(x, clamped, false, type);
  }
  return expand_select(x, upward, ends[1], ends[0]);
}

static Value expand_fdim(Expansion *x) {
  Type type = x->node->type;
  Value none = expand_binary(x, PRIM_FLOAT_COMPARE, RELATION_LESS | RELATION_EQUAL, type_int(1),
                             x->in[0], x->in[1]);
  Value excess = expand_binary(x, PRIM_FLOAT, FLOAT_SUB, type, x->in[0], x->in[1]);
  return expand_select(x, none, expand_constant(x, type, 0), excess);
}

static bool verify_library(const Function *function, const Node *node, Error *error) {
  (void)function;
  return ((node->type.format == FORMAT_F32 || node->type.format == FORMAT_F64) &&
          node->spelling == LLVM_SPELL_LIBRARY && !node->flags) ||
         error_rule(error, "library-call", "'%s' is a plain call on a float or a double",
                    node->op->name);
}

#define SHIFT(name, back)                                                                          \
  {"llvm." name,   "T=TS",                                                                         \
   LEAD_INT,       .expand = expand_shift,                                                         \
   .code = (back), .family = "shl.sat",                                                            \
   .weight = 1,    .detail = LLVM_OP(LLVM_CALL, "T=TT", .t = LLVM_INT)}
#define FIXED(name, how)                                                                           \
  {"llvm." name,                                                                                   \
   .leads = LEAD_INT,                                                                              \
   .expand = expand_fixed,                                                                         \
   .code = (how),                                                                                  \
   .family = "fixed-point",                                                                        \
   .weight = 1,                                                                                    \
   .build = build_fixed,                                                                           \
   .detail = LLVM_OP(LLVM_CALL, "T=TTw", LLVM_INT, .immediates = 4, .rule = verify_scale,          \
                     .widens = true)}

const Op llvm_extra_ops[] = {
    {"llvm.assume", .expand = expand_assume, .traits = OP_EFFECT | OP_MOVES,
     .detail = LLVM_OP(LLVM_CALL, .types = "v=b")},
    {"llvm.expect", .expand = expand_first, .traits = OP_MOVES | OP_CONTEXT,
     .detail = LLVM_OP(LLVM_CALL, "T=TT", .t = LLVM_INT)},
    SHIFT("ushl.sat", INT_SHIFT_RIGHT_UNSIGNED),
    SHIFT("sshl.sat", INT_SHIFT_RIGHT_SIGNED),
    FIXED("umul.fix", 0),
    FIXED("smul.fix", FIXED_SIGNED),
    FIXED("udiv.fix", FIXED_DIVIDES),
    FIXED("sdiv.fix", FIXED_DIVIDES | FIXED_SIGNED),
    FIXED("umul.fix.sat", FIXED_SATURATES),
    FIXED("smul.fix.sat", FIXED_SATURATES | FIXED_SIGNED),
    FIXED("udiv.fix.sat", FIXED_SATURATES | FIXED_DIVIDES),
    FIXED("sdiv.fix.sat", FIXED_SATURATES | FIXED_DIVIDES | FIXED_SIGNED),
    {"llvm.exp10", "T=T", LEAD_FLOAT, .lane = llvm_lane_math, .code = MATH_EXP, .flags = FLAGS_FAST,
     .family = "libm", .weight = 1, .detail = LLVM_OP(LLVM_CALL, "T=T", .t = LLVM_FLOAT)},
    {"llvm.experimental.cttz.elts", .evaluate = llvm_sem_trailing_zero_lanes,
     .detail = LLVM_OP(LLVM_CALL, "T=Ub", LLVM_INT | LLVM_SCALAR, LLVM_INT | LLVM_VECTOR,
                       .immediates = 2)},
    {"fdim", .expand = expand_fdim,
     .detail = LLVM_OP(LLVM_CALL, "T=TT", LLVM_FLOAT | LLVM_SCALAR, .rule = verify_library)},
};
