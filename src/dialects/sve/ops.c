#include "dialects/sve/ops.h"

#include "dialects/sve/generate.h"
#include "semantics/semantics.h"

// `llvm_` holds the fields of an LlvmOp in brackets: the intrinsic as LLVM declares it, mostly for
// any vector. `takes_` and Op.leads say on which of those types it has a meaning. The rest are
// further fields of the Op.
#define ANY LLVM_VECTOR
#define FIELDS(...) __VA_ARGS__
#define ROW(name_, semantics_, takes_, llvm_, ...)                                                 \
  {.name = "llvm.aarch64.sve." name_,                                                              \
   .evaluate = sve_evaluate,                                                                       \
   .build = sve_build,                                                                             \
   .detail = &(const SveOp){{FIELDS llvm_}, (semantics_), (takes_)},                               \
   __VA_ARGS__}
#define SVE(...) ROW(__VA_ARGS__, .needs = SVE_NEEDS_SVE)

#define COMPARE(name, predicate)                                                                   \
  SVE(name, sve_compare, TAKES_PACKED, (.types = "B=BTT", .t = ANY), .code = (predicate),          \
      .leads = LEAD_INT, .family = "sve.cmp")
#define WIDE(name, predicate)                                                                      \
  SVE(name ".wide", sve_compare, TAKES_NARROW, (.types = "B=BTW", .t = ANY), .code = (predicate),  \
      .leads = LEAD_INT, .family = "sve.cmp.wide", .weight = 5)
#define FLOAT_COMPARE(name, predicate)                                                             \
  SVE(name, sve_compare_float, TAKES_PACKED, (.types = "B=BTT", .t = ANY), .code = (predicate),    \
      .leads = LEAD_FLOAT, .family = "sve.fcmp", .weight = 5)
#define WHILE(name, predicate, needs_)                                                             \
  ROW(name, sve_while, TAKES_PREDICATE, (.types = "T=UU", .t = ANY, .u = LLVM_INT),                \
      .code = (predicate), .family = "sve.while", .weight = 3, .needs = SVE_NEEDS_SVE | (needs_))
#define LOGIC(name, table)                                                                         \
  SVE(name ".z", sve_logic, TAKES_PREDICATE, (.types = "T=BTT", .t = ANY), .code = (table),        \
      .leads = LEAD_INT, .family = "sve.logic", .weight = 6)
#define BREAK(name, semantics, types_, code_)                                                      \
  SVE(name, semantics, TAKES_SVBOOL, (.types = (types_), .t = ANY), .code = (code_),               \
      .leads = LEAD_INT, .family = "sve.brk", .weight = 6)
#define TEST(name, code_)                                                                          \
  SVE("ptest." name, sve_test, TAKES_PREDICATE, (.types = "b=TT", .t = ANY), .code = (code_),      \
      .leads = LEAD_INT, .family = "sve.ptest", .weight = 14)
#define REDUCE(name, op)                                                                           \
  SVE(name, sve_reduce, TAKES_PACKED, (.types = "E=BT", .t = ANY), .code = (op),                   \
      .leads = LEAD_INT, .family = "sve.reduce", .weight = 4)
#define SUM(name, cast)                                                                            \
  SVE(name, sve_sum, TAKES_PACKED, (.types = "x=BT", .t = ANY), .code = (cast), .leads = LEAD_INT, \
      .family = "sve.addv", .weight = 4)
#define FLOAT_REDUCE(name, code_)                                                                  \
  SVE(name, sve_reduce_float, TAKES_PACKED, (.types = "E=BT", .t = ANY), .code = (code_),          \
      .leads = LEAD_FLOAT, .family = "sve.freduce", .weight = 2)
#define PERMUTE(name, code_)                                                                       \
  SVE(name, sve_permute, TAKES_EITHER, (.types = "T=TT", .t = ANY), .code = (code_),               \
      .family = "sve.permute", .weight = 2)
#define UNPACK(name, code_)                                                                        \
  SVE(name, sve_permute, TAKES_PREDICATE, (.types = "H=T", .t = ANY), .code = (code_),             \
      .leads = LEAD_INT, .family = "sve.punpk", .weight = 4)
#define LAST(name, semantics, types_, after)                                                       \
  SVE(name, semantics, TAKES_PACKED, (.types = (types_), .t = ANY), .code = (after),               \
      .family = "sve.last", .weight = 2)
#define COUNT(name, lanes)                                                                         \
  SVE(name, sve_count_lanes, TAKES_EITHER, (.types = "x=w", .immediates = 1), .code = (lanes),     \
      .traits = OP_VSCALE, .family = "sve.cnt", .weight = 1)

const Op sve_ops[] = {
    SVE("ptrue", sve_ptrue, TAKES_PREDICATE, (.types = "T=w", .t = ANY, .immediates = 1),
        .family = "sve.ptrue", .weight = 2),
    SVE("dup.x", sve_splat, TAKES_REGISTER, (.types = "T=E", .t = ANY), .family = "sve.dup",
        .traits = OP_CONTEXT),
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
    SVE("convert.to.svbool", sve_reinterpret, TAKES_PREDICATE, (.types = "P=T"), .leads = LEAD_INT,
        .family = "sve.svbool", .weight = 16),
    SVE("convert.from.svbool", sve_reinterpret, TAKES_PREDICATE, (.types = "T=P"),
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
    SVE("cntp", sve_count, TAKES_PREDICATE, (.types = "x=TT", .t = ANY), .leads = LEAD_INT,
        .family = "sve.cntp"),
    BREAK("brka.z", sve_break, "T=BT", BREAK_AFTER),
    BREAK("brkb.z", sve_break, "T=BT", BREAK_BEFORE),
    BREAK("brka", sve_break_merging, "T=TBT", BREAK_AFTER),
    BREAK("brkb", sve_break_merging, "T=TBT", BREAK_BEFORE),
    BREAK("brkpa.z", sve_break_propagated, "T=BTT", BREAK_AFTER),
    BREAK("brkpb.z", sve_break_propagated, "T=BTT", BREAK_BEFORE),
    BREAK("brkn.z", sve_break_next, "T=BTT", 0),
    SVE("pfirst", sve_set_first, TAKES_SVBOOL, (.types = "T=BT", .t = ANY), .leads = LEAD_INT,
        .family = "sve.pfirst", .weight = 4),
    SVE("pnext", sve_find_next, TAKES_PREDICATE, (.types = "T=BT", .t = ANY), .leads = LEAD_INT,
        .family = "sve.pnext", .weight = 4),

    SVE("sel", sve_select, TAKES_EITHER, (.types = "T=BTT", .t = ANY), .family = "sve.sel"),
    SVE("dup", sve_splat_merging, TAKES_PACKED, (.types = "T=TBE", .t = ANY), .family = "sve.cpy",
        .weight = 5),
    SVE("index", sve_index, TAKES_PACKED, (.types = "T=EE", .t = ANY), .leads = LEAD_INT,
        .family = "sve.index", .weight = 3),
    SVE("dupq.lane", sve_splat_granule, TAKES_PACKED, (.types = "T=Tx", .t = ANY),
        .family = "sve.dupq", .weight = 2),
    SVE("rev", sve_permute, TAKES_EITHER, (.types = "T=T", .t = ANY), .code = PERMUTE_REVERSE,
        .family = "sve.permute", .upgrade = "llvm.vector.reverse", .weight = 3),
    PERMUTE("zip1", PERMUTE_ZIP),
    PERMUTE("zip2", PERMUTE_ZIP + 1),
    PERMUTE("uzp1", PERMUTE_UNZIP),
    PERMUTE("uzp2", PERMUTE_UNZIP + 1),
    PERMUTE("trn1", PERMUTE_TRANSPOSE),
    PERMUTE("trn2", PERMUTE_TRANSPOSE + 1),
    UNPACK("punpklo", PERMUTE_UNPACK),
    UNPACK("punpkhi", PERMUTE_UNPACK + 1),
    LAST("lastb", sve_last, "E=BT", 0),
    LAST("lasta", sve_last, "E=BT", 1),
    LAST("clastb.n", sve_last_or, "E=BET", 0),
    LAST("clasta.n", sve_last_or, "E=BET", 1),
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
    SVE("fadda", sve_sum_in_order, TAKES_PACKED, (.types = "E=BET", .t = ANY), .leads = LEAD_FLOAT,
        .family = "sve.fadda", .weight = 2),
    COUNT("cntb", 16),
    COUNT("cnth", 8),
    COUNT("cntw", 4),
    COUNT("cntd", 2),

    {.name = "llvm.experimental.cttz.elts",
     .leads = LEAD_INT,
     .evaluate = sve_trailing_zero_lanes,
     .build = sve_build_trailing_zeros,
     .detail = LLVM_OP(.types = "T=Ub", .t = LLVM_INT | LLVM_SCALAR, .u = LLVM_INT | LLVM_VECTOR,
                       .immediates = 2)},
    {.name = "llvm.get.active.lane.mask",
     .evaluate = sve_active_lane_mask,
     .weight = 4,
     .build = sve_build_lane_mask,
     .detail = LLVM_OP(.types = "T=UU", .t = LLVM_I1 | LLVM_VECTOR, .u = LLVM_INT | LLVM_SCALAR)},
};

const SveOp *sve_detail(const Op *op) { return op->evaluate == sve_evaluate ? op->detail : NULL; }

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
  if (detail->semantics == sve_ptrue || detail->semantics == sve_count_lanes)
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

void sve_evaluate(Evaluator *evaluator, const Node *node, Column *out) {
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
    sve_detail(node->op)->semantics(&call);
    for (size_t k = 0; type_is_scalar(node->type) && k < node->operand_count; k++)
      if (is_all_poison(&call.in[k]) && !is_all_poison(&call.out))
        evaluator->traces[input].dispute =
            "nothing says that a scalar survives an operand that is all poison";
  }
}
