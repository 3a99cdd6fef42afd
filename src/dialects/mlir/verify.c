// The type rules, from the constraints, traits and descriptions in the dialects' definitions.
#include "dialects/mlir/ops.h"

typedef struct {
  const Function *function;
  const Node *node;
  Error *error;
} Subject;

static const char *name_of(const Subject *subject, Type type) {
  return dialect_type_name(subject->function->arena, subject->function->dialect, type);
}

static const char *op_name(const Subject *subject) {
  return subject->node->op == &op_constant ? "arith.constant" : subject->node->op->name;
}

static bool broken(const Subject *subject, const char *rule, const char *text, Type type) {
  return subject->error && error_rule(subject->error, rule, "'%s' %s, but got %s", op_name(subject),
                                      text, name_of(subject, type));
}

static bool clash(const Subject *subject, const char *rule, const char *text, Type a, Type b) {
  return subject->error &&
         error_rule(subject->error, rule, "'%s' %s, but got %s and %s", op_name(subject), text,
                    name_of(subject, a), name_of(subject, b));
}

static Type operand(const Subject *subject, size_t i) {
  return function_operand(subject->function, subject->node, i)->type;
}

static bool is_memref(Type type) {
  return type.shape == SHAPE_MEMREF || type.shape == SHAPE_UNRANKED_MEMREF;
}

static bool is_signless(Type type) { return type_is_int(type) && type.signedness == SIGNLESS; }

bool arith_is_like(Type type, Like like) {
  if (is_memref(type) && like != LIKE_ANY && (type.shape != SHAPE_MEMREF || like < LIKE_INDEX_CAST))
    return false;
  switch (like) {
  case LIKE_BOOL:
    return is_signless(type) && type.width == 1;
  case LIKE_INT:
  case LIKE_INDEX_CAST:
    return is_signless(type) || type.element == ELEMENT_INDEX;
  case LIKE_FIXED_INT:
    return is_signless(type);
  case LIKE_FLOAT:
    return type_is_float(type);
  case LIKE_INDEX:
    return type_equal(type, type_index());
  case LIKE_SCALAR_INT:
    return type_is_scalar(type) && type.element <= ELEMENT_INDEX;
  case LIKE_BITCAST:
    return is_signless(type) || type_is_float(type);
  default:
    return true;
  }
}

static bool check_like(const Subject *subject, bool is_result, size_t index, Type type, Like like) {
  static const char *const names[] = {
      [LIKE_BOOL] = "bool-like",
      [LIKE_INT] = "signless-integer-like",
      [LIKE_FIXED_INT] = "signless-fixed-width-integer-like",
      [LIKE_FLOAT] = "floating-point-like",
      [LIKE_INDEX] = "index",
      [LIKE_SCALAR_INT] = "an integer or index",
      [LIKE_INDEX_CAST] = "signless-integer-like, or a ranked memref of that",
      [LIKE_BITCAST] = "signless-integer-like or floating-point-like, and no index",
  };
  if (arith_is_like(type, like))
    return true;
  return subject->error &&
         error_rule(subject->error, is_result ? "result-type" : "operand-type",
                    "'%s' %s #%zu must be %s, but got %s", op_name(subject),
                    is_result ? "result" : "operand", index, names[like], name_of(subject, type));
}

bool arith_is_static(Type type) {
  for (unsigned i = 0; i < type.rank; i++)
    if (type.dims[i] == DIM_DYNAMIC)
      return false;
  return type.shape != SHAPE_UNRANKED_TENSOR && type.shape != SHAPE_UNRANKED_MEMREF;
}

// The same container, whose extents could be the same when the program runs.
static bool is_compatible(Type a, Type b) {
  if (a.shape != b.shape || a.rank != b.rank || a.scalable != b.scalable)
    return false;
  for (unsigned i = 0; i < a.rank; i++)
    if (a.dims[i] != b.dims[i] && a.dims[i] != DIM_DYNAMIC && b.dims[i] != DIM_DYNAMIC)
      return false;
  return true;
}

// The rule that two different shapes break.
static const char *shape_rule(Type a, Type b) {
  if (a.shape != b.shape)
    return "same-container";
  if (a.scalable != b.scalable)
    return "same-scalable-dimensions";
  if (!is_compatible(a, b))
    return "same-shape";
  return memcmp(a.dims, b.dims, sizeof a.dims) != 0 ? ARITH_RULE_COMPATIBLE_SHAPE : "same-encoding";
}

static bool check_same(const Subject *subject, const char *text, Type a, Type b) {
  return type_equal(a, b) ||
         clash(subject, type_same_element(a, b) ? shape_rule(a, b) : "same-type", text, a, b);
}

static bool check_shape(const Subject *subject, const char *text, Type a, Type b) {
  return type_same_shape(a, b) || clash(subject, shape_rule(a, b), text, a, b);
}

static const char same_types[] = "needs one type for all operands and results";

static bool verify_same(const Subject *subject) {
  for (size_t k = 0; k < subject->node->operand_count; k++)
    if (!check_same(subject, same_types, operand(subject, k), subject->node->type))
      return false;
  return true;
}

static bool verify_carry(const Subject *subject) {
  Type left = operand(subject, 0);
  Type type = subject->node->type;
  if (subject->node->result == 0)
    return verify_same(subject);
  return check_same(subject, same_types, left, operand(subject, 1)) &&
         (is_compatible(left, type) ||
          clash(subject, shape_rule(left, type),
                "needs the same shape and container for its sum and its overflow", left, type));
}

static bool verify_compare(const Subject *subject) {
  Type left = operand(subject, 0);
  return check_same(subject, "needs the same type for both operands", left, operand(subject, 1)) &&
         check_shape(subject, "needs a result in the shape of its operands", left,
                     subject->node->type);
}

static bool verify_select(const Subject *subject) {
  static const char text[] = "needs one type for both values and the result";
  Type condition = operand(subject, 0);
  Type type = subject->node->type;
  return check_same(subject, text, operand(subject, 1), type) &&
         check_same(subject, text, operand(subject, 2), type) &&
         (type_is_scalar(condition) ||
          check_shape(subject, "needs a condition that is i1 or has the shape of the result",
                      condition, type));
}

static bool verify_change(const Subject *subject, Type from, Type to) {
  switch (arith_typing(subject->node->op)->change) {
  case CHANGE_WIDEN:
    return to.width > from.width ||
           clash(subject, "cast-width", "can only cast to a wider element", from, to);
  case CHANGE_NARROW:
    return to.width < from.width ||
           clash(subject, "cast-width", "can only cast to a narrower element", from, to);
  case CHANGE_KEEP_WIDTH:
    return to.width == from.width ||
           clash(subject, "cast-width", "can only cast to an element of the same width", from, to);
  case CHANGE_FORMAT:
    return (to.width == from.width && to.format != from.format) ||
           clash(subject, "cast-width", "can only cast to another format of the same width", from,
                 to);
  case CHANGE_INDEX:
    return to.element != from.element ||
           clash(subject, "cast-index", "can only cast between index and an integer", from, to);
  default:
    return true;
  }
}

static bool verify_cast(const Subject *subject) {
  Type from = operand(subject, 0);
  Type to = subject->node->type;
  // Nothing is said of a memref's layout or memory space.
  bool same_memref = is_memref(from) && is_compatible(from, to) &&
                     memcmp(from.dims, to.dims, sizeof from.dims) == 0;
  if ((!same_memref &&
       !check_shape(subject, "needs the same shape and encoding for its input and its result", from,
                    to)) ||
      !verify_change(subject, from, to))
    return false;
  if (from.shape == SHAPE_UNRANKED_TENSOR)
    return broken(subject, ARITH_RULE_UNRANKED_CAST,
                  "needs tensors whose dimensions are known to be the same", from);
  return subject->node->operand_count == 1 || type_same_shape(from, operand(subject, 1)) ||
         clash(subject, ARITH_RULE_SCALE_SHAPE, "needs a scale in the shape of its input", from,
               operand(subject, 1));
}

static bool verify_constant(const Subject *subject) {
  const Constant *constant = subject->node->constant;
  Type type = subject->node->type;
  if (constant && constant_all(constant, LANE_POISON))
    return true;
  if (constant && !constant_all(constant, 0))
    return broken(subject, "constant-poison", "cannot be poison in part", type);
  if (type_is_scalar(type))
    return type.signedness == SIGNLESS ||
           broken(subject, "constant-signless", "needs an integer type that is signless", type);
  if (!arith_is_static(type))
    return broken(subject, "constant-static", "needs a static shape", type);
  return !type.scalable || !constant || constant_is_splat(constant) ||
         broken(subject, "constant-splat", "needs a splat for a scalable vector", type);
}

static bool verify_by_rule(const Subject *subject) {
  const char *lacks = arith_typing(subject->node->op)->rule(subject->function, subject->node);
  return !lacks || error_rule(subject->error, "op-rule", "'%.*s' %s",
                              STR_ARG(arith_op_name(subject->node->op)), lacks);
}

static bool is_past_limit(Type type) {
  return type.element == ELEMENT_OPAQUE && type.width == WIDTH_PAST_LIMIT;
}

static bool verify_operands(const Subject *subject) {
  const Node *node = subject->node;
  const Typing *typing = arith_typing(node->op);
  for (size_t k = 0; k < node->operand_count; k++) {
    Like like = typing->layout == LAYOUT_SELECT && k == 0 ? LIKE_BOOL : typing->in;
    if (!check_like(subject, false, k, operand(subject, k), like))
      return false;
  }
  Like like = typing->layout == LAYOUT_CARRY && node->result ? LIKE_BOOL : typing->out;
  return check_like(subject, true, node->result, node->type, like);
}

bool arith_verify_node(const Function *function, const Node *node, Error *error) {
  static bool (*const by_layout[])(const Subject *subject) = {
      [LAYOUT_SAME] = verify_same,       [LAYOUT_CARRY] = verify_carry,
      [LAYOUT_COMPARE] = verify_compare, [LAYOUT_SELECT] = verify_select,
      [LAYOUT_CAST] = verify_cast,
  };
  Subject subject = {function, node, error};
  if (node->op == &op_argument || node_is_flow(node) || is_past_limit(node->type))
    return true;
  if (node->op == &op_constant)
    return verify_constant(&subject);
  const Typing *typing = arith_typing(node->op);
  if (node->operand_count != typing->operands && typing->operands != OPERANDS_ANY)
    return error_rule(error, "operand-count", "'%s' takes %u operand%s, but got %u", node->op->name,
                      typing->operands, typing->operands == 1 ? "" : "s", node->operand_count);
  if (node->flags & ~node->op->flags)
    return error_rule(error, "flags", "'%s' has a flag that it does not take", node->op->name);
  for (size_t k = 0; k < node->operand_count; k++)
    if (is_past_limit(operand(&subject, k)))
      return true;
  return verify_operands(&subject) &&
         (typing->rule ? verify_by_rule : by_layout[typing->layout])(&subject);
}
