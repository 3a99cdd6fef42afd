#include "dialects/sve/ops.h"
#include "dialects/llvm/semantics.h"

#include "dialects/sve/generate.h"
#include "semantics/eval.h"

static void evaluate(Evaluator *evaluator, const Node *node, Column *out);

// `llvm_` holds the fields of an LlvmOp in brackets: the intrinsic as LLVM declares it, mostly for
// any vector. `takes_` and Op.leads say on which of those types it has a meaning. The rest are
// further fields of the Op.
#define ANY LLVM_VECTOR
#define FIELDS(...) __VA_ARGS__
#define ROW(name_, does_, takes_, llvm_, ...)                                                      \
  {.name = "llvm.aarch64.sve." name_,                                                              \
   .evaluate = evaluate,                                                                           \
   .build = sve_build,                                                                             \
   .detail = &(const SveOp){{FIELDS llvm_}, (does_), (takes_)},                                    \
   __VA_ARGS__}
#define SVE(...) ROW(__VA_ARGS__, .needs = SVE_NEEDS_SVE, .traits = OP_SVE)
#define SVE_WITH(traits_, ...)                                                                     \
  ROW(__VA_ARGS__, .needs = SVE_NEEDS_SVE, .traits = OP_SVE | (traits_))

#define COMPARE(name, predicate)                                                                   \
  SVE(name, DOES_COMPARE, TAKES_PACKED, (.types = "B=BTT", .t = ANY), .code = (predicate),         \
      .leads = LEAD_INT, .family = "sve.cmp")
#define WIDE(name, predicate)                                                                      \
  SVE(name ".wide", DOES_COMPARE, TAKES_NARROW, (.types = "B=BTW", .t = ANY), .code = (predicate), \
      .leads = LEAD_INT, .family = "sve.cmp.wide", .weight = 5)
#define FLOAT_COMPARE(name, predicate)                                                             \
  SVE(name, DOES_COMPARE_FLOAT, TAKES_PACKED, (.types = "B=BTT", .t = ANY), .code = (predicate),   \
      .leads = LEAD_FLOAT, .family = "sve.fcmp", .weight = 5)
#define WHILE(name, predicate, needs_)                                                             \
  ROW(name, DOES_WHILE, TAKES_PREDICATE, (.types = "T=UU", .t = ANY, .u = LLVM_INT),               \
      .code = (predicate), .family = "sve.while", .weight = 3, .needs = SVE_NEEDS_SVE | (needs_),  \
      .traits = OP_SVE)
#define LOGIC(name, table)                                                                         \
  SVE(name ".z", DOES_LOGIC, TAKES_PREDICATE, (.types = "T=BTT", .t = ANY), .code = (table),       \
      .leads = LEAD_INT, .family = "sve.logic", .weight = 6)
#define BREAK(name, does, types_, code_)                                                           \
  SVE(name, does, TAKES_SVBOOL, (.types = (types_), .t = ANY), .code = (code_), .leads = LEAD_INT, \
      .family = "sve.brk", .weight = 6)
#define TEST(name, code_)                                                                          \
  SVE("ptest." name, DOES_TEST, TAKES_PREDICATE, (.types = "b=TT", .t = ANY), .code = (code_),     \
      .leads = LEAD_INT, .family = "sve.ptest", .weight = 14)
#define REDUCE(name, op)                                                                           \
  SVE(name, DOES_REDUCE, TAKES_PACKED, (.types = "E=BT", .t = ANY), .code = (op),                  \
      .leads = LEAD_INT, .family = "sve.reduce", .weight = 4)
#define SUM(name, cast)                                                                            \
  SVE(name, DOES_SUM, TAKES_PACKED, (.types = "x=BT", .t = ANY), .code = (cast),                   \
      .leads = LEAD_INT, .family = "sve.addv", .weight = 4)
#define FLOAT_REDUCE(name, code_)                                                                  \
  SVE(name, DOES_REDUCE_FLOAT, TAKES_PACKED, (.types = "E=BT", .t = ANY), .code = (code_),         \
      .leads = LEAD_FLOAT, .family = "sve.freduce", .weight = 2)
#define PERMUTE(name, code_)                                                                       \
  SVE(name, DOES_PERMUTE, TAKES_EITHER, (.types = "T=TT", .t = ANY), .code = (code_),              \
      .family = "sve.permute", .weight = 2)
#define UNPACK(name, code_)                                                                        \
  SVE(name, DOES_PERMUTE, TAKES_PREDICATE, (.types = "H=T", .t = ANY), .code = (code_),            \
      .leads = LEAD_INT, .family = "sve.punpk", .weight = 4)
#define LAST(name, does, types_, after)                                                            \
  SVE(name, does, TAKES_PACKED, (.types = (types_), .t = ANY), .code = (after),                    \
      .family = "sve.last", .weight = 2)
#define COUNT(name, lanes)                                                                         \
  SVE_WITH(OP_VSCALE, name, DOES_COUNT_LANES, TAKES_EITHER, (.types = "x=w", .immediates = 1),     \
           .code = (lanes), .family = "sve.cnt", .weight = 1)

const Op sve_ops[] = {
    SVE("ptrue", DOES_PTRUE, TAKES_PREDICATE, (.types = "T=w", .t = ANY, .immediates = 1),
        .family = "sve.ptrue", .weight = 2),
    SVE_WITH(OP_CONTEXT, "dup.x", DOES_SPLAT, TAKES_REGISTER, (.types = "T=E", .t = ANY),
             .family = "sve.dup"),
    COMPARE("cmpeq", IS_EQ),
    COMPARE("cmpne", IS_NE),
    COMPARE("cmpge", IS_GE),
    COMPARE("cmpgt", IS_GT),
    COMPARE("cmphi", IS_HI),
    COMPARE("cmphs", IS_HS),
    WIDE("cmpeq", IS_EQ),
    WIDE("cmpne", IS_NE),
    WIDE("cmpge", IS_GE),
    WIDE("cmpgt", IS_GT),
    WIDE("cmple", IS_LE),
    WIDE("cmplt", IS_LT),
    WIDE("cmphi", IS_HI),
    WIDE("cmphs", IS_HS),
    WIDE("cmplo", IS_LO),
    WIDE("cmpls", IS_LS),
    FLOAT_COMPARE("fcmpeq", IS_OEQ),
    FLOAT_COMPARE("fcmpne", IS_UNE),
    FLOAT_COMPARE("fcmpge", IS_OGE),
    FLOAT_COMPARE("fcmpgt", IS_OGT),
    FLOAT_COMPARE("fcmpuo", IS_UNO),
    FLOAT_COMPARE("facge", IS_OGE | COMPARE_ABSOLUTE),
    FLOAT_COMPARE("facgt", IS_OGT | COMPARE_ABSOLUTE),

    WHILE("whilelo", IS_LO, 0),
    WHILE("whilels", IS_LS, 0),
    WHILE("whilelt", IS_LT, 0),
    WHILE("whilele", IS_LE, 0),
    WHILE("whilehi", IS_HI, SVE_NEEDS_SVE2),
    WHILE("whilehs", IS_HS, SVE_NEEDS_SVE2),
    WHILE("whilegt", IS_GT, SVE_NEEDS_SVE2),
    WHILE("whilege", IS_GE, SVE_NEEDS_SVE2),
    SVE("convert.to.svbool", DOES_REINTERPRET, TAKES_PREDICATE, (.types = "P=T"), .leads = LEAD_INT,
        .family = "sve.svbool", .weight = 16),
    SVE("convert.from.svbool", DOES_REINTERPRET, TAKES_PREDICATE, (.types = "T=P"),
        .leads = LEAD_INT, .family = "sve.svbool", .weight = 16),
    LOGIC("and", LOGIC_AND),
    LOGIC("orr", LOGIC_ORR),
    LOGIC("eor", LOGIC_EOR),
    LOGIC("bic", LOGIC_BIC),
    LOGIC("orn", LOGIC_ORN),
    LOGIC("nand", LOGIC_NAND),
    LOGIC("nor", LOGIC_NOR),
    TEST("any", TEST_ANY),
    TEST("first", TEST_FIRST),
    TEST("last", TEST_LAST),
    SVE("cntp", DOES_COUNT, TAKES_PREDICATE, (.types = "x=TT", .t = ANY), .leads = LEAD_INT,
        .family = "sve.cntp"),
    BREAK("brka.z", DOES_BREAK, "T=BT", BREAK_AFTER),
    BREAK("brkb.z", DOES_BREAK, "T=BT", BREAK_BEFORE),
    BREAK("brka", DOES_BREAK_MERGING, "T=TBT", BREAK_AFTER),
    BREAK("brkb", DOES_BREAK_MERGING, "T=TBT", BREAK_BEFORE),
    BREAK("brkpa.z", DOES_BREAK_PROPAGATED, "T=BTT", BREAK_AFTER),
    BREAK("brkpb.z", DOES_BREAK_PROPAGATED, "T=BTT", BREAK_BEFORE),
    BREAK("brkn.z", DOES_BREAK_NEXT, "T=BTT", 0),
    SVE("pfirst", DOES_SET_FIRST, TAKES_SVBOOL, (.types = "T=BT", .t = ANY), .leads = LEAD_INT,
        .family = "sve.pfirst", .weight = 4),
    SVE("pnext", DOES_FIND_NEXT, TAKES_PREDICATE, (.types = "T=BT", .t = ANY), .leads = LEAD_INT,
        .family = "sve.pnext", .weight = 4),

    SVE("sel", DOES_SELECT, TAKES_EITHER, (.types = "T=BTT", .t = ANY), .family = "sve.sel"),
    SVE("dup", DOES_SPLAT_MERGING, TAKES_PACKED, (.types = "T=TBE", .t = ANY), .family = "sve.cpy",
        .weight = 5),
    SVE("index", DOES_INDEX, TAKES_PACKED, (.types = "T=EE", .t = ANY), .leads = LEAD_INT,
        .family = "sve.index", .weight = 3),
    SVE("dupq.lane", DOES_SPLAT_GRANULE, TAKES_PACKED, (.types = "T=Tx", .t = ANY),
        .family = "sve.dupq", .weight = 2),
    SVE("rev", DOES_PERMUTE, TAKES_EITHER, (.types = "T=T", .t = ANY), .code = PERMUTE_REVERSE,
        .family = "sve.permute", .upgrade = "llvm.vector.reverse", .weight = 3),
    PERMUTE("zip1", PERMUTE_ZIP),
    PERMUTE("zip2", PERMUTE_ZIP + 1),
    PERMUTE("uzp1", PERMUTE_UNZIP),
    PERMUTE("uzp2", PERMUTE_UNZIP + 1),
    PERMUTE("trn1", PERMUTE_TRANSPOSE),
    PERMUTE("trn2", PERMUTE_TRANSPOSE + 1),
    UNPACK("punpklo", PERMUTE_UNPACK),
    UNPACK("punpkhi", PERMUTE_UNPACK + 1),
    LAST("lastb", DOES_LAST, "E=BT", 0),
    LAST("lasta", DOES_LAST, "E=BT", 1),
    LAST("clastb.n", DOES_LAST_OR, "E=BET", 0),
    LAST("clasta.n", DOES_LAST_OR, "E=BET", 1),
    REDUCE("andv", INT_AND),
    REDUCE("orv", INT_OR),
    REDUCE("eorv", INT_XOR),
    REDUCE("smaxv", INT_MAX_SIGNED),
    REDUCE("sminv", INT_MIN_SIGNED),
    REDUCE("umaxv", INT_MAX_UNSIGNED),
    REDUCE("uminv", INT_MIN_UNSIGNED),
    SUM("uaddv", CAST_UNSIGNED),
    SUM("saddv", CAST_SIGNED),
    FLOAT_REDUCE("faddv", 0),
    FLOAT_REDUCE("fminv", EXTREME_PROPAGATE),
    FLOAT_REDUCE("fmaxv", EXTREME_PROPAGATE | EXTREME_MAXIMUM),
    FLOAT_REDUCE("fminnmv", EXTREME_NUMBER),
    FLOAT_REDUCE("fmaxnmv", EXTREME_NUMBER | EXTREME_MAXIMUM),
    SVE("fadda", DOES_SUM_IN_ORDER, TAKES_PACKED, (.types = "E=BET", .t = ANY), .leads = LEAD_FLOAT,
        .family = "sve.fadda", .weight = 2),
    COUNT("cntb", 16),
    COUNT("cnth", 8),
    COUNT("cntw", 4),
    COUNT("cntd", 2),

    {.name = "llvm.experimental.cttz.elts",
     .leads = LEAD_INT,
     .evaluate = llvm_sem_trailing_zero_lanes,
     .build = sve_build_trailing_zeros,
     .detail = LLVM_OP(.types = "T=Ub", .t = LLVM_INT | LLVM_SCALAR, .u = LLVM_INT | LLVM_VECTOR,
                       .immediates = 2)},
    {.name = "llvm.get.active.lane.mask",
     .evaluate = sve_active_lane_mask,
     .weight = 4,
     .build = sve_build_lane_mask,
     .detail = LLVM_OP(.types = "T=UU", .t = LLVM_I1 | LLVM_VECTOR, .u = LLVM_INT | LLVM_SCALAR)},
};

const SveOp *sve_detail(const Op *op) { return op->traits & OP_SVE ? op->detail : NULL; }

unsigned sve_register_lanes(Type type) {
  int32_t lanes = type.scalable ? type.dims[0] : 0;
  return lanes == 2 || lanes == 4 || lanes == 8 || lanes == 16 ? (unsigned)lanes : 0;
}

bool sve_takes(SveTakes takes, Type type) {
  unsigned lanes = sve_register_lanes(type);
  unsigned width = type.width;
  bool is_predicate = lanes && sve_is_predicate(type);
  bool fits = lanes && (type_is_int(type) || type_is_float(type)) && width >= 8 &&
              !(width & (width - 1)) && lanes * width <= SVE_GRANULE;
  // Instructions on bfloat come with later extensions.
  bool is_packed =
      fits && lanes * width == SVE_GRANULE && !(type_is_float(type) && type.format == FORMAT_BF16);
  switch (takes) {
  case TAKES_PACKED:
    return is_packed;
  case TAKES_NARROW:
    return is_packed && width < 64;
  case TAKES_REGISTER:
    return fits;
  case TAKES_PREDICATE:
    return is_predicate;
  case TAKES_SVBOOL:
    return is_predicate && lanes == 16;
  default:
    return is_predicate || is_packed;
  }
}

bool sve_suits(const Op *op, Type t) {
  return sve_takes(sve_detail(op)->takes, t) && (!op->leads || (op->leads >> t.element & 1));
}

static bool has_instruction(const Function *function, const Node *node) {
  const SveOp *detail = sve_detail(node->op);
  const Type *t = llvm_overload(function, node, 'T');
  const Type *u = llvm_overload(function, node, 'U');
  if (t && !sve_suits(node->op, *t))
    return false;
  if (u && (!type_is_scalar(*u) || (u->width != 32 && u->width != 64)))
    return false;
  if (detail->does == DOES_PTRUE || detail->does == DOES_COUNT_LANES)
    return *constant_lane(function_constant(function, node->operands[0]), 0) < PATTERN_COUNT;
  return !node->type.scalable || sve_register_lanes(node->type);
}

const char *sve_obstacle(Arena *arena, const Function *function) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (sve_detail(node->op) && !has_instruction(function, node))
      return arena_printf(arena, "%s on a type that SVE has no instruction for", node->op->name);
  return NULL;
}

static SveLanes lanes_of(const Column *column, size_t input, const Type *type) {
  size_t first = input * column->lanes;
  return (SveLanes){column->lanes, column->bits + first, column->states + first, type};
}

static bool is_all_poison(const SveLanes *lanes) {
  size_t lane = 0;
  while (lane < lanes->count && (lanes->states[lane] & LANE_POISON))
    lane++;
  return lane == lanes->count;
}

static SveSemantics *const meanings[] = {
    [DOES_COMPARE] = sve_compare,
    [DOES_COMPARE_FLOAT] = sve_compare_float,
    [DOES_PTRUE] = sve_ptrue,
    [DOES_COUNT_LANES] = sve_count_lanes,
    [DOES_WHILE] = sve_while,
    [DOES_REINTERPRET] = sve_reinterpret,
    [DOES_LOGIC] = sve_logic,
    [DOES_BREAK] = sve_break,
    [DOES_BREAK_MERGING] = sve_break_merging,
    [DOES_BREAK_PROPAGATED] = sve_break_propagated,
    [DOES_BREAK_NEXT] = sve_break_next,
    [DOES_SET_FIRST] = sve_set_first,
    [DOES_FIND_NEXT] = sve_find_next,
    [DOES_TEST] = sve_test,
    [DOES_COUNT] = sve_count,
    [DOES_SPLAT] = sve_splat,
    [DOES_SPLAT_MERGING] = sve_splat_merging,
    [DOES_SPLAT_GRANULE] = sve_splat_granule,
    [DOES_INDEX] = sve_index,
    [DOES_SELECT] = sve_select,
    [DOES_PERMUTE] = sve_permute,
    [DOES_LAST] = sve_last,
    [DOES_LAST_OR] = sve_last_or,
    [DOES_REDUCE] = sve_reduce,
    [DOES_SUM] = sve_sum,
    [DOES_REDUCE_FLOAT] = sve_reduce_float,
    [DOES_SUM_IN_ORDER] = sve_sum_in_order,
};

static void evaluate(Evaluator *evaluator, const Node *node, Column *out) {
  const Function *function = evaluator->function;
  bool has_meaning = has_instruction(function, node);
  SveCall call = {.evaluator = evaluator, .code = node->op->code};
  for (size_t input = 0; input < evaluator->count; input++) {
    if (!has_meaning) {
      evaluator->traces[input].skipped = true;
      continue;
    }
    for (size_t k = 0; k < node->operand_count; k++)
      call.in[k] = lanes_of(eval_operand(evaluator, node, k), input,
                            &function_operand(function, node, k)->type);
    call.out = lanes_of(out, input, &node->type);
    meanings[sve_detail(node->op)->does](&call);
    for (size_t k = 0; type_is_scalar(node->type) && k < node->operand_count; k++)
      if (is_all_poison(&call.in[k]) && !is_all_poison(&call.out))
        evaluator->traces[input].dispute =
            "nothing says that a scalar survives an operand that is all poison";
    if (sve_detail(node->op)->does == DOES_SPLAT_GRANULE && is_all_poison(&call.in[0]) &&
        !is_all_poison(&call.out))
      evaluator->traces[input].dispute =
          "nothing says that a granule past the end of a poison vector is zero";
  }
  // The meanings move a lane's state and bits, but not its second value.
  for (size_t cell = 0; cell < evaluator->count * out->lanes; cell++)
    if (out->states[cell] & LANE_EITHER)
      out->states[cell] = LANE_ANY;
}
