// The ops that move lanes.
#include "dialects/llvm/llvm.h"
#include "dialects/llvm/semantics.h"
#include "generate/generate.h"

static bool verify_shuffle(const Function *function, const Node *node, Error *error) {
  Type source = function_operand(function, node, 0)->type;
  const Node *mask = function_operand(function, node, 2);
  if (mask->type.width != 32 || mask->type.scalable != source.scalable ||
      !type_equal(node->type, type_shaped_like(source, mask->type)))
    return error_rule(error, "shuffle-mask",
                      "the mask must have an i32 for each lane of the result");
  uint64_t limit = source.scalable ? 1 : 2 * (uint64_t)source.dims[0];
  for (size_t lane = 0; lane < mask->constant->lanes; lane++)
    if (!mask->constant->states[lane] && *constant_lane(mask->constant, lane) >= limit)
      return error_rule(error, "shuffle-index", "the mask names a lane that it cannot");
  return true;
}

static bool verify_part(Type whole, Type part, const Node *index, Error *error) {
  uint64_t start = *index->constant->bits;
  uint64_t lanes = (uint64_t)part.dims[0];
  uint64_t total = (uint64_t)whole.dims[0];
  if (!type_same_element(whole, part))
    return error_rule(error, "subvector-element", "both vectors must have the same element");
  if (part.scalable && !whole.scalable)
    return error_rule(error, "subvector-shape", "a fixed vector has no scalable part");
  if (start % lanes != 0)
    return error_rule(error, "subvector-index", "the index must be a multiple of the part's lanes");
  return part.scalable != whole.scalable || (start < total && start + lanes <= total) ||
         error_rule(error, "subvector-range", "the part runs past the end of the vector");
}

static bool verify_extract(const Function *function, const Node *node, Error *error) {
  return verify_part(function_operand(function, node, 0)->type, node->type,
                     function_operand(function, node, 1), error);
}

static bool verify_insert(const Function *function, const Node *node, Error *error) {
  return verify_part(node->type, function_operand(function, node, 1)->type,
                     function_operand(function, node, 2), error);
}

static bool verify_step(const Function *function, const Node *node, Error *error) {
  (void)function;
  return node->type.width >= 8 ||
         error_rule(error, "step-width", "a step vector needs at least 8 bits in a lane");
}

static Value lane_index(Generator *generator, Type vector) {
  if (choice_percent(generator->choice, 8))
    return generate_operand(generator, type_int(32));
  return generate_immediate(generator, type_int(64),
                            (int64_t)choice_below(generator->choice, (size_t)vector.dims[0]));
}

static bool build_extract(Generator *generator, Node *node) {
  Type vector = function_type(generator->function, generator->last);
  if (type_is_scalar(vector))
    return false;
  node->type = type_element(vector);
  node->operand_count = 2;
  node->operands[0] = generator->last;
  node->operands[1] = lane_index(generator, vector);
  return true;
}

static Type any_shape(Generator *generator, Type element) {
  const Features *features = generator->features;
  const TypeFeature *shape =
      &features->shapes[choice_below(generator->choice, features->shape_count)];
  return shape->weight ? type_shaped_like(element, shape->type) : type_element(element);
}

// The last value is the vector, or the lane.
static bool build_insert(Generator *generator, Node *node) {
  Value lead = generator->last;
  Type type = function_type(generator->function, lead);
  bool is_lane = type_is_scalar(type);
  node->type = is_lane ? any_shape(generator, type) : type;
  if (type_is_scalar(node->type))
    return false;
  node->operand_count = 3;
  node->operands[is_lane] = lead;
  node->operands[!is_lane] = generate_operand(generator, is_lane ? node->type : type_element(type));
  node->operands[2] = lane_index(generator, node->type);
  return true;
}

// Masks are splats, runs of lanes, or random.
static bool build_shuffle(Generator *generator, Node *node) {
  Choice *choice = generator->choice;
  Type source = function_type(generator->function, generator->last);
  node->type = choice_percent(choice, 35) ? any_shape(generator, source) : source;
  if (type_is_scalar(source) || type_is_scalar(node->type))
    return false;
  node->operand_count = 3;
  node->operands[0] = generator->last;
  node->operands[1] = generate_operand(generator, source);
  Type type = type_shaped_like(type_int(32), node->type);
  Constant *mask = constant_new(generator->arena, type, type.scalable ? 1 : (size_t)type.dims[0]);
  size_t limit = type.scalable ? 1 : 2 * (size_t)source.dims[0];
  size_t step = choice_below(choice, 4);
  size_t start = choice_percent(choice, 50) ? choice_below(choice, limit) : 0;
  for (size_t lane = 0; lane < mask->lanes; lane++)
    mask->bits[lane] = step == 3 ? choice_below(choice, limit) : (start + lane * step) % limit;
  node->operands[2] = function_add_immediate(generator->function, type, mask);
  return true;
}

// A half or a quarter of a vector, or a fixed part of a scalable one, and where it starts.
static bool draw_part(Generator *generator, Type whole, Type *part, Value *index) {
  Choice *choice = generator->choice;
  if (type_is_scalar(whole))
    return false;
  unsigned total = (unsigned)whole.dims[0];
  bool scalable = whole.scalable && !choice_percent(choice, 40);
  unsigned lanes = total >> choice_weighted(choice, (unsigned[]){scalable ? 0 : 4, 6, 2}, 3);
  // Back ends have the most rules for fixed parts that fill a register of 64 or 128 bits.
  if (scalable != whole.scalable && whole.width >= 8 && choice_percent(choice, 60))
    lanes = (choice_percent(choice, 50) && total * whole.width >= 128 ? 128 : 64) / whole.width;
  total = MAX(total, lanes);
  if (lanes < (choice_percent(choice, 5) ? 1U : 2U))
    return false;
  // Longer registers have further fixed parts.
  size_t reach = scalable != whole.scalable && choice_percent(choice, 25) ? 2 * total : total;
  *part = type_vector(whole, lanes, scalable);
  *index = generate_immediate(generator, type_int(64),
                              (int64_t)(lanes * choice_below(choice, reach / lanes)));
  return true;
}

static bool build_extract_part(Generator *generator, Node *node) {
  node->operand_count = 2;
  node->operands[0] = generator->last;
  return draw_part(generator, function_type(generator->function, generator->last), &node->type,
                   &node->operands[1]);
}

// The last value is the whole, or the part.
static bool build_insert_part(Generator *generator, Node *node) {
  Choice *choice = generator->choice;
  Value lead = generator->last;
  Type type = function_type(generator->function, lead);
  Type part = type;
  node->type = type;
  node->operand_count = 3;
  bool is_part = !type_is_scalar(type) && type.dims[0] <= 16 && choice_percent(choice, 50);
  if (is_part) {
    unsigned parts = type.scalable || choice_percent(choice, 50) ? 2 : 1;
    node->type = type_vector(type, parts * (unsigned)type.dims[0], true);
    node->operands[2] = generate_immediate(generator, type_int(64),
                                           type.dims[0] * (int64_t)choice_below(choice, parts));
  } else if (!draw_part(generator, type, &part, &node->operands[2])) {
    return false;
  }
  node->operands[is_part] = lead;
  node->operands[!is_part] = generate_operand(generator, is_part ? node->type : part);
  return true;
}

// An op without operands cuts the chain, so it can only start one, in place of the first value.
static bool build_source(Generator *generator, Node *node) {
  node->type = function_type(generator->function, generator->last);
  if (node->op->traits & OP_VSCALE)
    node->type = type_int(choice_percent(generator->choice, 30) ? 32 : 64);
  return function_op_count(generator->function) == 0;
}

enum { INDEX = LLVM_INT | LLVM_SCALAR };

const Op llvm_lane_ops[] = {
    {"extractelement", .primitive = PRIM_EXTRACT, .build = build_extract,
     .detail = LLVM_OP(LLVM_LIST, "E=TU", LLVM_VECTOR, .u = INDEX)},
    {"insertelement", .primitive = PRIM_INSERT, .build = build_insert, .weight = 5,
     .detail = LLVM_OP(LLVM_LIST, "T=TEU", LLVM_VECTOR, .u = INDEX)},
    {"shufflevector", .primitive = PRIM_SHUFFLE, .build = build_shuffle,
     .detail = LLVM_OP(LLVM_LIST, "?=TTU", LLVM_VECTOR, LLVM_INT | LLVM_VECTOR, 4,
                       .rule = verify_shuffle)},
};

#define REDUCE(name, ...)                                                                          \
  {"llvm.vector.reduce." name,                                                                     \
   "E=T",                                                                                          \
   LEAD_INT,                                                                                       \
   PRIM_REDUCE,                                                                                    \
   .code = __VA_ARGS__,                                                                            \
   .weight = 3,                                                                                    \
   .detail = LLVM_OP(LLVM_CALL, "E=T", .t = LLVM_INT | LLVM_VECTOR)}

#define REDUCE_FLOAT(name, form, code_, ...)                                                       \
  {"llvm.vector.reduce." name,                                                                     \
   form,                                                                                           \
   LEAD_FLOAT,                                                                                     \
   .evaluate = llvm_sem_reduce_float,                                                              \
   .code = (code_),                                                                                \
   .flags = FLAGS_FAST,                                                                            \
   .detail = LLVM_OP(LLVM_CALL, form, .t = LLVM_FLOAT | LLVM_VECTOR),                              \
   __VA_ARGS__}
#define REDUCE_EXTREME(name, code_)                                                                \
  REDUCE_FLOAT(name, "E=T", code_, .weight = 2, .family = "reduce.fminmax")

const Op llvm_vector_ops[] = {
    REDUCE("add", INT_ADD),
    REDUCE("mul", INT_MUL, .family = "reduce.product"),
    REDUCE("and", INT_AND),
    REDUCE("or", INT_OR),
    REDUCE("xor", INT_XOR),
    REDUCE("smin", INT_MIN_SIGNED),
    REDUCE("smax", INT_MAX_SIGNED),
    REDUCE("umin", INT_MIN_UNSIGNED),
    REDUCE("umax", INT_MAX_UNSIGNED),
    REDUCE_FLOAT("fadd", "E=ET", FLOAT_ADD, .weight = 3),
    REDUCE_FLOAT("fmul", "E=ET", FLOAT_MUL, .weight = 1, .family = "reduce.product"),
    REDUCE_EXTREME("fmin", EXTREME_NUMBER),
    REDUCE_EXTREME("fmax", EXTREME_NUMBER | EXTREME_MAXIMUM),
    REDUCE_EXTREME("fminimum", EXTREME_PROPAGATE),
    REDUCE_EXTREME("fmaximum", EXTREME_PROPAGATE | EXTREME_MAXIMUM),
    {"llvm.vector.extract", .primitive = PRIM_EXTRACT, .build = build_extract_part, .weight = 16,
     .detail = LLVM_OP(LLVM_CALL, "T=Ux", LLVM_VECTOR, LLVM_VECTOR, 2, verify_extract,
                       .alias = "llvm.experimental.vector.extract")},
    {"llvm.vector.insert", .primitive = PRIM_INSERT, .build = build_insert_part,
     .detail = LLVM_OP(LLVM_CALL, "T=TUx", LLVM_VECTOR, LLVM_VECTOR, 4, verify_insert,
                       .alias = "llvm.experimental.vector.insert")},
    {"llvm.vector.reverse", "T=T", LEAD_ANY, PRIM_REVERSE, .inverse = "llvm.vector.reverse",
     .weight = 3,
     .detail = LLVM_OP(LLVM_CALL, "T=T", LLVM_VECTOR, .alias = "llvm.experimental.vector.reverse")},
    // Later releases still read the old name, and earlier ones only that.
    {"llvm.experimental.stepvector", .primitive = PRIM_STEP, .build = build_source,
     .detail = LLVM_OP(LLVM_CALL, "T=", LLVM_INT | LLVM_VECTOR, .rule = verify_step,
                       .alias = "llvm.stepvector")},
    {"llvm.vscale", .evaluate = llvm_sem_vscale, .build = build_source, .weight = 3,
     .traits = OP_VSCALE, .detail = LLVM_OP(LLVM_CALL, "T=", .t = INDEX)},
};
