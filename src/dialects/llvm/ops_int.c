// The integer instructions and intrinsics, and those that take any type.
#include "dialects/llvm/llvm.h"
#include "dialects/llvm/semantics.h"
#include "generate/generate.h"

static bool verify_select(const Function *function, const Node *node, Error *error) {
  Type condition = function_operand(function, node, 0)->type;
  return type_equal(condition, type_int(1)) ||
         (type_is_plain(node->type) &&
          type_equal(condition, type_shaped_like(type_int(1), node->type))) ||
         error_rule(error, "select-condition", "the condition must be an i1, or one for each lane");
}

static bool verify_bitcast(const Function *function, const Node *node, Error *error) {
  Type from = function_operand(function, node, 0)->type;
  Type to = node->type;
  return (from.scalable == to.scalable &&
          from.width * type_lanes(from, 1) == to.width * type_lanes(to, 1)) ||
         error_rule(error, "bitcast-size", "a bitcast cannot change the size");
}

static bool verify_bswap(const Function *function, const Node *node, Error *error) {
  (void)function;
  return node->type.width % 16 == 0 ||
         error_rule(error, "bswap-width", "llvm.bswap needs an even number of bytes");
}

static bool verify_three_way(const Function *function, const Node *node, Error *error) {
  (void)function;
  return node->type.width >= 2 ||
         error_rule(error, "three-way-width", "the result needs at least two bits");
}

static bool build_guarded(Generator *generator, Node *node) {
  node->type = function_type(generator->function, generator->last);
  node->operand_count = 2;
  node->operands[0] = generator->last;
  node->operands[1] =
      generate_immediate(generator, type_int(1), choice_percent(generator->choice, 30));
  return true;
}

#define BINARY(name, op, ...)                                                                      \
  {name,       "T=TT",       LEAD_INT,                                                             \
   PRIM_INT,   .code = (op), .detail = LLVM_OP(LLVM_BINARY, "T=TT", .t = LLVM_INT),                \
   __VA_ARGS__}
#define SHIFT(name, op, ...)                                                                       \
  {name,                                                                                           \
   "T=TS",                                                                                         \
   LEAD_INT,                                                                                       \
   PRIM_INT,                                                                                       \
   .code = (op),                                                                                   \
   .weight = 5,                                                                                    \
   .detail = LLVM_OP(LLVM_BINARY, "T=TT", .t = LLVM_INT),                                          \
   __VA_ARGS__}
#define CAST(name, form, relation, ...)                                                            \
  {name,                                                                                           \
   form,                                                                                           \
   LEAD_INT,                                                                                       \
   PRIM_RESIZE,                                                                                    \
   .detail = LLVM_OP(LLVM_CAST, "T=U", LLVM_INT, .u = LLVM_INT | LLVM_SAME_SHAPE | (relation)),    \
   __VA_ARGS__}
#define CALL(name, form, ...)                                                                      \
  {"llvm." name, form, LEAD_INT, .weight = 1, .detail = LLVM_OP(LLVM_CALL, form, .t = LLVM_INT),   \
   __VA_ARGS__}
#define EXTREME(name, op)                                                                          \
  CALL(name, "T=TT", .primitive = PRIM_INT, .code = (op), .traits = OP_COMMUTATIVE,                \
       .family = "minmax")
#define GUARDED(name, op)                                                                          \
  {"llvm." name,                                                                                   \
   .leads = LEAD_INT,                                                                              \
   .expand = llvm_expand_guarded,                                                                  \
   .code = (op),                                                                                   \
   .weight = 1,                                                                                    \
   .build = build_guarded,                                                                         \
   .detail = LLVM_OP(LLVM_CALL, "T=Tb", LLVM_INT, .immediates = 2)}
#define SATURATING(name, op)                                                                       \
  CALL(name, "T=TT", .expand = llvm_expand_saturating, .code = (op), .family = "saturating")
#define THREE_WAY(name, sign)                                                                      \
  {"llvm." name,                                                                                   \
   "I=TT",                                                                                         \
   LEAD_INT,                                                                                       \
   .expand = llvm_expand_three_way,                                                                \
   .code = (sign),                                                                                 \
   .weight = 1,                                                                                    \
   .family = "three-way",                                                                          \
   .detail =                                                                                       \
       LLVM_OP(LLVM_CALL, "T=UU", LLVM_INT, LLVM_INT | LLVM_SAME_SHAPE, .rule = verify_three_way)}

const Op llvm_basic_ops[] = {
    BINARY("add", INT_ADD, .flags = FLAGS_WRAP, .traits = OP_COMMUTATIVE, .inverse = "sub"),
    BINARY("sub", INT_SUB, .flags = FLAGS_WRAP, .inverse = "add", .weight = 5),
    BINARY("mul", INT_MUL, .flags = FLAGS_WRAP, .traits = OP_COMMUTATIVE, .weight = 5),
    BINARY("and", INT_AND, .traits = OP_COMMUTATIVE),
    BINARY("or", INT_OR, .flags = FLAG_DISJOINT, .traits = OP_COMMUTATIVE),
    BINARY("xor", INT_XOR, .traits = OP_COMMUTATIVE, .inverse = "xor"),
    SHIFT("shl", INT_SHIFT_LEFT, .flags = FLAGS_WRAP, .inverse = "lshr"),
    SHIFT("lshr", INT_SHIFT_RIGHT_UNSIGNED, .flags = FLAG_EXACT, .inverse = "shl"),
    SHIFT("ashr", INT_SHIFT_RIGHT_SIGNED, .flags = FLAG_EXACT, .inverse = "shl"),
    {"icmp", "B=TT", LEAD_INT, PRIM_COMPARE, .flags = FLAG_SAMESIGN, .traits = OP_INT_PREDICATE,
     .detail = LLVM_OP(LLVM_BINARY, "B=TT", .t = LLVM_INT | LLVM_POINTER)},
    {"select", "T=CTT", LEAD_ANY, PRIM_SELECT, .flags = FLAGS_FAST, .weight = 20,
     .detail = LLVM_OP(LLVM_LIST, "T=?TT", LLVM_ANY, .rule = verify_select)},
    CAST("trunc", "N=T", LLVM_WIDER, .flags = FLAGS_WRAP, .inverse = "zext"),
    CAST("zext", "W=T", LLVM_NARROWER, .code = CAST_UNSIGNED, .flags = FLAG_NNEG,
         .inverse = "trunc"),
    CAST("sext", "W=T", LLVM_NARROWER, .code = CAST_SIGNED, .inverse = "trunc"),
};

const Op llvm_int_ops[] = {
    BINARY("udiv", INT_DIV_UNSIGNED, .flags = FLAG_EXACT, .weight = 1),
    BINARY("sdiv", INT_DIV_SIGNED, .flags = FLAG_EXACT, .weight = 1),
    BINARY("urem", INT_REM_UNSIGNED, .weight = 1),
    BINARY("srem", INT_REM_SIGNED, .weight = 1),
    {"freeze", "T=T", LEAD_ANY, PRIM_FREEZE, .weight = 2,
     .detail = LLVM_OP(LLVM_LIST, "T=T", .t = LLVM_ANY)},
    {"bitcast", "X=T", LEAD_ANY, PRIM_BITCAST, .inverse = "bitcast",
     .detail = LLVM_OP(LLVM_CAST, "T=U", .rule = verify_bitcast)},
    EXTREME("smin", INT_MIN_SIGNED),
    EXTREME("smax", INT_MAX_SIGNED),
    EXTREME("umin", INT_MIN_UNSIGNED),
    EXTREME("umax", INT_MAX_UNSIGNED),
    GUARDED("abs", INT_ABS),
    CALL("ctpop", "T=T", .primitive = PRIM_INT, .code = INT_COUNT_ONES),
    GUARDED("ctlz", INT_LEADING_ZEROS),
    GUARDED("cttz", INT_TRAILING_ZEROS),
    CALL("bitreverse", "T=T", .primitive = PRIM_INT, .code = INT_REVERSE_BITS),
    {"llvm.bswap", "T=T", LEAD_INT, .expand = llvm_expand_bswap, .weight = 1,
     .detail = LLVM_OP(LLVM_CALL, "T=T", LLVM_INT, .rule = verify_bswap)},
    CALL("fshl", "T=TTT", .expand = llvm_expand_funnel, .code = INT_SHIFT_LEFT, .family = "funnel"),
    CALL("fshr", "T=TTT", .expand = llvm_expand_funnel, .code = INT_SHIFT_RIGHT_UNSIGNED,
         .family = "funnel"),
    SATURATING("uadd.sat", INT_ADD),
    SATURATING("usub.sat", INT_SUB),
    SATURATING("sadd.sat", INT_ADD | OVERFLOW_SIGNED),
    SATURATING("ssub.sat", INT_SUB | OVERFLOW_SIGNED),
    THREE_WAY("ucmp", CAST_UNSIGNED),
    THREE_WAY("scmp", CAST_SIGNED),
};
