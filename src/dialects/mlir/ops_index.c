// The ops of IndexOps.td. An index has 64 bits.
#include "dialects/mlir/generate.h"
#include "semantics/expand.h"

static Value expand_size(Expansion *x) {
  return expand_constant(x, x->node->type, type_index().width);
}

static bool build_size(Generator *generator, Node *node) {
  (void)generator;
  node->type = type_index();
  return true;
}

static const Typing binary = {LAYOUT_SAME, 2, LIKE_INDEX, LIKE_INDEX, .format = " $%, $%$D"};
static const Typing comparison = {LAYOUT_COMPARE, 2, LIKE_INDEX, LIKE_BOOL,
                                  .format = " $P($%, $%)$D"};
static const Typing cast = {LAYOUT_CAST, 1, LIKE_SCALAR_INT, LIKE_SCALAR_INT, CHANGE_INDEX};
static const Typing size = {LAYOUT_SAME, 0, LIKE_INDEX, LIKE_INDEX, .format = "$D"};

#define INDEX_OP(name_, form_, code_, ...)                                                         \
  {"index." name_,  form_,       LEAD_INDEX,        PRIM_INT,   .rules = &arith_rules,             \
   .code = (code_), .weight = 3, .detail = &binary, __VA_ARGS__}
#define INDEX_CAST(name_, code_)                                                                   \
  {"index." name_,                                                                                 \
   "D=T",                                                                                          \
   LEAD_INT | LEAD_INDEX,                                                                          \
   PRIM_RESIZE,                                                                                    \
   .code = (code_),                                                                                \
   .family = "index.cast",                                                                         \
   .inverse = "index." name_,                                                                      \
   .weight = 1,                                                                                    \
   .detail = &cast}

const Op index_ops[] = {
    INDEX_OP("add", "T=TT", INT_ADD, .traits = OP_COMMUTATIVE, .inverse = "index.sub"),
    INDEX_OP("sub", "T=TT", INT_SUB, .inverse = "index.add"),
    INDEX_OP("mul", "T=TT", INT_MUL, .traits = OP_COMMUTATIVE, .inverse = "index.divs"),
    INDEX_OP("and", "T=TT", INT_AND, .traits = OP_COMMUTATIVE),
    INDEX_OP("or", "T=TT", INT_OR, .traits = OP_COMMUTATIVE),
    INDEX_OP("xor", "T=TT", INT_XOR, .traits = OP_COMMUTATIVE, .inverse = "index.xor"),
    INDEX_OP("shl", "T=TS", INT_SHIFT_LEFT, .inverse = "index.shru"),
    INDEX_OP("shru", "T=TS", INT_SHIFT_RIGHT_UNSIGNED, .inverse = "index.shl"),
    INDEX_OP("shrs", "T=TS", INT_SHIFT_RIGHT_SIGNED, .inverse = "index.shl"),
    INDEX_OP("minu", "T=TT", INT_MIN_UNSIGNED, .traits = OP_COMMUTATIVE),
    INDEX_OP("maxu", "T=TT", INT_MAX_UNSIGNED, .traits = OP_COMMUTATIVE),
    INDEX_OP("mins", "T=TT", INT_MIN_SIGNED, .traits = OP_COMMUTATIVE),
    INDEX_OP("maxs", "T=TT", INT_MAX_SIGNED, .traits = OP_COMMUTATIVE),
    INDEX_OP("divu", "T=TT", INT_DIV_UNSIGNED, .inverse = "index.mul"),
    INDEX_OP("divs", "T=TT", INT_DIV_SIGNED, .inverse = "index.mul"),
    INDEX_OP("remu", "T=TT", INT_REM_UNSIGNED, .inverse = NULL),
    INDEX_OP("rems", "T=TT", INT_REM_SIGNED, .inverse = NULL),
    INDEX_OP("ceildivu", "T=TT", INT_CEIL_DIV_UNSIGNED, .inverse = "index.mul"),
    INDEX_OP("ceildivs", "T=TT", INT_CEIL_DIV_SIGNED, .inverse = "index.mul"),
    INDEX_OP("floordivs", "T=TT", INT_FLOOR_DIV_SIGNED, .inverse = "index.mul"),
    {"index.cmp", "B=TT", LEAD_INDEX, PRIM_COMPARE, .traits = OP_INT_PREDICATE | OP_ONLY_VALID,
     .weight = 6, .detail = &comparison},
    INDEX_CAST("casts", CAST_SIGNED),
    INDEX_CAST("castu", CAST_UNSIGNED),
    {"index.sizeof", NULL, LEAD_INDEX, .expand = expand_size, .traits = OP_ONLY_VALID, .weight = 1,
     .build = build_size, .detail = &size},
};
