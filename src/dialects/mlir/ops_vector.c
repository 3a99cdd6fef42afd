// The ops of VectorOps.td that compute on values. Lanes lie in row-major order.
#include "dialects/mlir/vector.h"
#include "semantics/expand.h"

static const Node *operand(const Expansion *x, size_t k) {
  return function_operand(x->function, x->node, k);
}

static size_t lanes_of(Type type) { return type_lanes(type, 1); }

// How many lanes lie between two neighbours in a dimension.
static size_t stride_of(Type type, size_t dimension) {
  return lanes_of(vector_inner(type, dimension + 1));
}

static int64_t coordinate(Type type, size_t lane, size_t dimension) {
  return (int64_t)(lane / stride_of(type, dimension) % (size_t)type.dims[dimension]);
}

// Each lane of the result is the one that `source` names, among the lanes of the first `count`
// operands; poison if it names none.
static Value gather(Expansion *x, size_t count, size_t (*source)(const Expansion *x, size_t lane)) {
  Type type = x->node->type;
  uint32_t *picks = ARENA_NEW(expand_arena(x), uint32_t, lanes_of(type));
  for (size_t lane = 0; lane < lanes_of(type); lane++)
    picks[lane] = (uint32_t)source(x, lane);
  Value all = x->in[0];
  if (count > 1) {
    size_t lanes = lanes_of(operand(x, 0)->type) + lanes_of(operand(x, 1)->type);
    all = expand_binary(x, PRIM_CONCATENATE, 0,
                        type_vector(type_element(type), (unsigned)lanes, false), all, x->in[1]);
  }
  return expand_permute(x, all, picks, type);
}

static size_t broadcast_source(const Expansion *x, size_t lane) {
  Type from = operand(x, 0)->type;
  Type to = x->node->type;
  size_t source = 0;
  for (size_t d = 0; d < from.rank; d++)
    if (from.dims[d] > 1)
      source += (size_t)coordinate(to, lane, to.rank - from.rank + d) * stride_of(from, d);
  return source;
}

static Value expand_broadcast(Expansion *x) {
  return x->node->type.scalable ? expand_unary(x, PRIM_CONCATENATE, x->node->type, x->in[0])
                                : gather(x, 1, broadcast_source);
}

// The first lane of the position that follows the vector, operand `k`; past the end if an index is
// -1. Whether another index out of bounds gives poison or undefined behaviour is not said.
static Value first_lane(Expansion *x, size_t k) {
  Type type = operand(x, k)->type;
  Value lane = expand_constant(x, type_index(), 0);
  for (size_t d = 0; k + 1 + d < x->node->operand_count; d++) {
    Value index = x->in[k + 1 + d];
    if (affine_is_number(operand(x, k + 1 + d)) && vector_list_item(operand(x, k + 1 + d), 0) < 0)
      return index;
    if (!affine_is_number(operand(x, k + 1 + d))) {
      Value extent = expand_constant(x, type_index(), type.dims[d]);
      index =
          expand_fault_if(x, expand_compare(x, RELATION_GREATER | RELATION_EQUAL, index, extent),
                          FAULT_SKIP, index);
    }
    Value stride = expand_constant(x, type_index(), (int64_t)stride_of(type, d));
    lane = expand_int(x, INT_ADD, lane, expand_int(x, INT_MUL, index, stride));
  }
  return lane;
}

static Value expand_extract(Expansion *x) {
  return expand_binary(x, PRIM_EXTRACT, 0, x->node->type, x->in[0], first_lane(x, 0));
}

static Value expand_insert(Expansion *x) {
  return expand_node(x, PRIM_INSERT, 0,
                     (Node){.type = x->node->type,
                            .operand_count = 3,
                            .operands = {x->in[1], x->in[0], first_lane(x, 1)}});
}

static size_t shuffle_source(const Expansion *x, size_t lane) {
  size_t row = stride_of(x->node->type, 0);
  int64_t pick = vector_list_item(operand(x, 2), lane / row);
  return pick < 0 ? UINT32_MAX : (size_t)pick * row + lane % row;
}

static Value expand_shuffle(Expansion *x) { return gather(x, 2, shuffle_source); }

static size_t transpose_source(const Expansion *x, size_t lane) {
  size_t source = 0;
  for (size_t d = 0; d < x->node->type.rank; d++)
    source += (size_t)coordinate(x->node->type, lane, d) *
              stride_of(operand(x, 0)->type, (size_t)vector_list_item(operand(x, 1), d));
  return source;
}

static Value expand_transpose(Expansion *x) { return gather(x, 1, transpose_source); }

static size_t slice_source(const Expansion *x, size_t lane) {
  const Node *offsets = operand(x, 1);
  size_t source = 0;
  for (size_t d = 0; d < x->node->type.rank; d++)
    source += (size_t)(coordinate(x->node->type, lane, d) +
                       (d < vector_list_size(offsets) ? vector_list_item(offsets, d) : 0)) *
              stride_of(operand(x, 0)->type, d);
  return source;
}

static Value expand_extract_slice(Expansion *x) { return gather(x, 1, slice_source); }

static size_t patch_source(const Expansion *x, size_t lane) {
  Type part = operand(x, 0)->type;
  Type whole = x->node->type;
  size_t source = 0;
  for (size_t d = 0; d < whole.rank; d++) {
    int64_t inside = coordinate(whole, lane, d) - vector_list_item(operand(x, 2), d);
    int own = (int)d - (whole.rank - part.rank);
    if (inside < 0 || inside >= (own < 0 ? 1 : part.dims[own]))
      return lanes_of(part) + lane;
    source += own < 0 ? 0 : (size_t)inside * stride_of(part, (size_t)own);
  }
  return source;
}

static Value expand_insert_slice(Expansion *x) { return gather(x, 2, patch_source); }

static size_t interleave_source(const Expansion *x, size_t lane) {
  return lane % 2 * lanes_of(operand(x, 0)->type) + lane / 2;
}

static Value expand_interleave(Expansion *x) { return gather(x, 2, interleave_source); }

static size_t deinterleave_source(const Expansion *x, size_t lane) {
  return 2 * lane + x->node->result;
}

static Value expand_deinterleave(Expansion *x) { return gather(x, 1, deinterleave_source); }

static Value expand_mask(Expansion *x) {
  Type type = type_shaped_like(type_index(), x->node->type);
  const Node *list = type_is_scalar(operand(x, 0)->type) ? NULL : operand(x, 0);
  Value lanes = expand_node(x, PRIM_STEP, 0, (Node){.type = type});
  Value mask = expand_constant(x, x->node->type, 1);
  for (size_t d = 0; d < MAX(type.rank, 1U); d++) {
    Value place = expand_int(x, INT_DIV_UNSIGNED, lanes,
                             expand_constant(x, type, (int64_t)stride_of(type, d)));
    if (d > 0)
      place = expand_int(x, INT_REM_UNSIGNED, place, expand_constant(x, type, type.dims[d]));
    Value bound = list ? expand_constant(x, type, vector_list_item(list, d))
                       : expand_unary(x, PRIM_CONCATENATE, type, x->in[d]);
    mask = expand_int(x, INT_AND, mask,
                      expand_compare(x, PREDICATE_SIGNED | RELATION_LESS, place, bound));
  }
  return mask;
}

static Value expand_int_reduction(Expansion *x) {
  IntOp op = x->node->op->code;
  Value total =
      expand_node(x, PRIM_REDUCE, op,
                  (Node){.type = x->node->type, .operand_count = 1, .operands = {x->in[0]}});
  return x->node->operand_count > 1 ? expand_int(x, op, total, x->in[1]) : total;
}

// No order is promised. So a sum or a product is judged where every order is exact, and a minimum
// of numbers where no NaN signals.
static Value reduce_floats(Expansion *x, Primitive primitive, unsigned code) {
  Node step = {.type = x->node->type,
               .flags = x->node->flags,
               .latitude = primitive == PRIM_FLOAT ? LATITUDE_ONLY_TAME : 0,
               .operand_count = 2};
  size_t lanes = lanes_of(operand(x, 0)->type);
  size_t count = lanes + x->node->operand_count - 1;
  Value total = VALUE_NONE;
  for (size_t i = 0; i < count; i++) {
    Value term = i < lanes ? expand_part(x, x->in[0], i, step.type) : x->in[1];
    Node test = {.type = type_int(1), .operand_count = 1, .operands = {term}};
    if (primitive == PRIM_EXTREME && (code & EXTREME_NUMBER))
      term = expand_fault_if(x, expand_node(x, PRIM_CLASS, 1 << FLOAT_SIGNALLING_NAN, test),
                             FAULT_SKIP, term);
    step.operands[0] = total;
    step.operands[1] = term;
    total = i ? expand_node(x, primitive, code, step) : term;
  }
  if (count > 1)
    return total;
  // A lone lane meets itself, so that the flags see it.
  step.operands[0] = total;
  return expand_node(x, PRIM_EXTREME, EXTREME_PROPAGATE, step);
}

static Value expand_arithmetic_reduction(Expansion *x) {
  if (!type_is_float(x->node->type))
    return expand_int_reduction(x);
  return reduce_floats(x, PRIM_FLOAT, x->node->op->code == INT_ADD ? FLOAT_ADD : FLOAT_MUL);
}

static Value expand_extreme_reduction(Expansion *x) {
  return reduce_floats(x, PRIM_EXTREME, x->node->op->code);
}

#define SYNTAX(operands_, format_, rule_, ...)                                                     \
  .detail = &(const Typing) {                                                                      \
    LAYOUT_OWN, operands_, .format = (format_), .rule = vector_rule_##rule_, __VA_ARGS__           \
  }
#define MOVE(name, builder, weight_, ...)                                                          \
  {"vector." name, .traits = OP_MOVES | OP_ONLY_VALID, .weight = (weight_),                        \
   .build = vector_build_##builder, __VA_ARGS__}
#define MAKE(name, builder, ...)                                                                   \
  {"vector." name, .traits = OP_ONLY_VALID, .weight = 1, .build = vector_build_##builder,          \
   __VA_ARGS__}
// The part of its name after the second dot is its combining kind.
#define REDUCTION(kind, leads_, meaning, code_)                                                    \
  {"vector.reduction." kind,                                                                       \
   NULL,                                                                                           \
   leads_,                                                                                         \
   .expand = expand_##meaning##_reduction,                                                         \
   .code = (code_),                                                                                \
   .flags = (leads_) & LEAD_FLOAT ? FLAGS_FAST : 0,                                                \
   .traits = OP_ONLY_VALID,                                                                        \
   .family = "reduction",                                                                          \
   .weight = 1,                                                                                    \
   .build = vector_build_reduction,                                                                \
   .detail = &reduction}
#define INTS (LEAD_INT | LEAD_INDEX)

static const Typing reduction = {LAYOUT_OWN, OPERANDS_ANY, .format = " <$K>, $*$F : $0 into $r",
                                 .rule = vector_rule_reduction};

const Op vector_ops[] = {
    MOVE("extract", extract, 6, .expand = expand_extract,
         SYNTAX(OPERANDS_ANY, " $%[$I] : $r from $0", extract)),
    MOVE("insert", insert, 4, .expand = expand_insert,
         SYNTAX(OPERANDS_ANY, " $%, $% [$I] : $0 into $r", insert)),
    MOVE("broadcast", broadcast, 3, .expand = expand_broadcast,
         SYNTAX(1, " $% : $0 to $r", broadcast)),
    MOVE("from_elements", elements, 2, .primitive = PRIM_CONCATENATE,
         SYNTAX(OPERANDS_ANY, " $* : $r", elements)),
    MOVE("shuffle", shuffle, 4, .expand = expand_shuffle,
         SYNTAX(3, " $%, $% [$L] : $0, $1", shuffle)),
    MOVE("shape_cast", reshape, 3, .primitive = PRIM_CONCATENATE,
         SYNTAX(1, " $% : $0 to $r", reshape)),
    MOVE("bitcast", bitcast, 3, .primitive = PRIM_BITCAST, SYNTAX(1, " $% : $0 to $r", bitcast)),
    MOVE("transpose", transpose, 2, .expand = expand_transpose,
         SYNTAX(2, " $%, [$L] : $0 to $r", transpose)),
    MOVE("extract_strided_slice", extract_slice, 2, .expand = expand_extract_slice,
         SYNTAX(4, " $% {offsets = [$L], sizes = [$L], strides = [$L]} : $0 to $r", extract_slice)),
    MOVE("insert_strided_slice", insert_slice, 2, .expand = expand_insert_slice,
         SYNTAX(4, " $%, $% {offsets = [$L], strides = [$L]} : $0 into $r", insert_slice)),
    MOVE("interleave", interleave, 1, .expand = expand_interleave,
         SYNTAX(2, " $%, $% : $0 -> $r", interleave)),
    {"vector.deinterleave", .expand = expand_deinterleave,
     .traits = OP_MOVES | OP_ONLY_VALID | OP_TWO_RESULTS, .weight = 1,
     .build = vector_build_interleave, SYNTAX(1, " $% : $0 -> $r", interleave)},
    MAKE("create_mask", create_mask, .expand = expand_mask,
         SYNTAX(OPERANDS_ANY, " $* : $r", create_mask)),
    MAKE("constant_mask", constant_mask, .expand = expand_mask,
         SYNTAX(1, " [$L] : $r", constant_mask)),
    MAKE("step", step, .primitive = PRIM_STEP, SYNTAX(0, " : $r", step)),
    {"vector.fma", "T=TTT", LEAD_FLOAT, PRIM_FLOAT, .code = FLOAT_FMA, .traits = OP_ONLY_VALID,
     .weight = 3, SYNTAX(3, " $%, $%, $% : $r", fma)},

    REDUCTION("add", INTS | LEAD_FLOAT, arithmetic, INT_ADD),
    REDUCTION("mul", INTS | LEAD_FLOAT, arithmetic, INT_MUL),
    REDUCTION("and", INTS, int, INT_AND),
    REDUCTION("or", INTS, int, INT_OR),
    REDUCTION("xor", INTS, int, INT_XOR),
    REDUCTION("minui", INTS, int, INT_MIN_UNSIGNED),
    REDUCTION("maxui", INTS, int, INT_MAX_UNSIGNED),
    REDUCTION("minsi", INTS, int, INT_MIN_SIGNED),
    REDUCTION("maxsi", INTS, int, INT_MAX_SIGNED),
    REDUCTION("minimumf", LEAD_FLOAT, extreme, EXTREME_PROPAGATE),
    REDUCTION("maximumf", LEAD_FLOAT, extreme, EXTREME_PROPAGATE | EXTREME_MAXIMUM),
    REDUCTION("minnumf", LEAD_FLOAT, extreme, EXTREME_NUMBER),
    REDUCTION("maxnumf", LEAD_FLOAT, extreme, EXTREME_NUMBER | EXTREME_MAXIMUM),
};
