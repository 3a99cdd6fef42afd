// The type rules of the vector dialect. Of scalable vectors they take only what is evaluated.
#include "dialects/mlir/vector.h"

#define NEED(condition, text) ((condition) ? NULL : (text))

Value vector_add_list(Function *function, const int64_t *items, size_t count) {
  Type type = type_vector(type_int(64), (unsigned)count, false);
  Constant *constant = constant_new(function->arena, type, count);
  memcpy(constant->bits, items, count * sizeof *items);
  return function_add_immediate(function, type, constant);
}

Type vector_inner(Type type, size_t count) {
  if (count >= type.rank)
    return type_element(type);
  type.rank -= (uint8_t)count;
  type.scalable >>= count;
  for (size_t d = 0; d < TYPE_MAX_RANK; d++)
    type.dims[d] = d < type.rank ? type.dims[d + count] : 0;
  return type;
}

Type vector_shuffled(Type type, size_t length) {
  type.rank = MAX(type.rank, 1);
  type.dims[0] = (int32_t)length;
  return type;
}

static Type operand(const Function *function, const Node *node, size_t k) {
  return k < node->operand_count ? function_operand(function, node, k)->type : type_void();
}

static bool is_vector(Type type) { return type.shape == SHAPE_VECTOR; }
static bool is_fixed(Type type) { return is_vector(type) && !type.scalable; }
static bool is_modelled(Type type) { return is_fixed(type) || (is_vector(type) && type.rank == 1); }
static int64_t lanes_of(Type type) { return (int64_t)type_lanes(type, 1); }

// Two fixed vectors of one element.
static bool are_kin(Type a, Type b) {
  return is_fixed(a) && is_fixed(b) && type_same_element(a, b);
}

// NULL unless the operand is a list.
static const Node *list_at(const Function *function, const Node *node, size_t k) {
  const Node *list = function_operand(function, node, k);
  return list->op == &op_constant && (list->flags & FLAG_IMMEDIATE) && list->type.rank == 1 &&
                 constant_all(list->constant, 0)
             ? list
             : NULL;
}

const char *vector_rule_broadcast(const Function *function, const Node *node) {
  Type from = operand(function, node, 0);
  Type to = node->type;
  bool fits = type_is_scalar(from) ? is_vector(to) && type_same_element(from, to)
                                   : are_kin(from, to) && from.rank <= to.rank;
  for (size_t d = 0; fits && d < from.rank; d++)
    fits = from.dims[d] == 1 || from.dims[d] == to.dims[to.rank - from.rank + d];
  return NEED(fits, "needs a source whose dimensions are 1 or the last ones of its result");
}

// Operand `k` is the vector, and the position follows it.
static const char *rule_position(const Function *function, const Node *node, size_t k, Type part) {
  Type whole = operand(function, node, k);
  size_t count = node->operand_count - k - 1;
  if (!is_modelled(whole) || count > whole.rank)
    return "needs a vector, and no more indices than that has dimensions";
  for (size_t d = 0; d < count; d++) {
    const Node *index = function_operand(function, node, k + 1 + d);
    int64_t number = affine_is_number(index) ? (int64_t)*index->constant->bits : 0;
    if (!type_equal(index->type, type_index()) || number < -1 || number >= whole.dims[d])
      return "needs indices that are within the vector, or -1";
  }
  return NEED(type_equal(part, vector_inner(whole, count)),
              "needs a part with the dimensions that follow its position");
}

const char *vector_rule_extract(const Function *function, const Node *node) {
  return rule_position(function, node, 0, node->type);
}

const char *vector_rule_insert(const Function *function, const Node *node) {
  return type_equal(operand(function, node, 1), node->type)
             ? rule_position(function, node, 1, operand(function, node, 0))
             : "needs a result of the type of its destination";
}

const char *vector_rule_shuffle(const Function *function, const Node *node) {
  Type a = operand(function, node, 0);
  Type b = operand(function, node, 1);
  const Node *mask = list_at(function, node, 2);
  if (!mask || !are_kin(a, b) || a.rank != b.rank ||
      !type_equal(vector_shuffled(a, vector_list_size(mask)), node->type) ||
      !type_equal(vector_shuffled(b, vector_list_size(mask)), node->type))
    return "needs vectors that differ in their first dimension at most";
  for (size_t i = 0; i < vector_list_size(mask); i++)
    if (vector_list_item(mask, i) < -1 ||
        vector_list_item(mask, i) >= (a.rank ? (int64_t)a.dims[0] + b.dims[0] : 2))
      return "needs a mask that is within its operands, or -1";
  return NULL;
}

const char *vector_rule_elements(const Function *function, const Node *node) {
  bool fits = is_fixed(node->type) && lanes_of(node->type) == node->operand_count;
  for (size_t k = 0; fits && k < node->operand_count; k++)
    fits = type_equal(operand(function, node, k), type_element(node->type));
  return NEED(fits, "needs one operand for each element");
}

const char *vector_rule_reshape(const Function *function, const Node *node) {
  Type from = operand(function, node, 0);
  return NEED(are_kin(from, node->type) && lanes_of(from) == lanes_of(node->type),
              "needs vectors with as many of the same element");
}

static int64_t last_extent(Type type) { return type.rank ? type.dims[type.rank - 1] : 1; }

const char *vector_rule_bitcast(const Function *function, const Node *node) {
  Type from = operand(function, node, 0);
  Type to = node->type;
  bool fits = is_modelled(from) && is_vector(to) && from.rank == to.rank &&
              from.scalable == to.scalable && from.width > 0 &&
              last_extent(from) * from.width == last_extent(to) * to.width;
  for (size_t d = 0; fits && d + 1 < from.rank; d++)
    fits = from.dims[d] == to.dims[d];
  return NEED(fits, "needs vectors that differ in their last dimension only, and not in its bits");
}

const char *vector_rule_fma(const Function *function, const Node *node) {
  bool fits = is_vector(node->type) && type_is_float(node->type);
  for (size_t k = 0; k < node->operand_count; k++)
    fits &= type_equal(operand(function, node, k), node->type);
  return NEED(fits, "needs one vector of floats for all operands and its result");
}

const char *vector_rule_reduction(const Function *function, const Node *node) {
  Type from = operand(function, node, 0);
  Type element = type_element(from);
  return NEED((type_is_float(from) ? is_fixed(from) : is_vector(from)) && from.rank <= 1 &&
                  (node->op->leads >> from.element & 1) && type_equal(node->type, element) &&
                  (node->operand_count == 1 ||
                   (node->operand_count == 2 && type_equal(operand(function, node, 1), element))),
              "needs one dimension, and an element that suits its kind and is its result");
}

static bool is_mask(Type type) { return is_modelled(type) && type_same_element(type, type_int(1)); }

const char *vector_rule_create_mask(const Function *function, const Node *node) {
  bool fits = is_mask(node->type) && node->operand_count == MAX(node->type.rank, 1);
  for (size_t k = 0; k < node->operand_count; k++)
    fits &= type_equal(operand(function, node, k), type_index());
  return NEED(fits, "needs an index for each dimension of a vector of i1");
}

const char *vector_rule_constant_mask(const Function *function, const Node *node) {
  const Node *sizes = list_at(function, node, 0);
  Type type = node->type;
  bool fits =
      sizes && is_mask(type) && is_fixed(type) && vector_list_size(sizes) == MAX(type.rank, 1U);
  for (size_t d = 0; fits && d < vector_list_size(sizes); d++) {
    int64_t size = vector_list_item(sizes, d);
    fits = size >= 0 && size <= MAX(type.dims[d], 1) && !size == !vector_list_item(sizes, 0);
  }
  return NEED(fits, "needs a size within each dimension of a vector of i1, and all or none 0");
}

const char *vector_rule_step(const Function *function, const Node *node) {
  (void)function;
  return NEED(is_vector(node->type) && node->type.rank == 1 && node->type.element == ELEMENT_INDEX,
              "gives one dimension of index");
}

const char *vector_rule_transpose(const Function *function, const Node *node) {
  Type from = operand(function, node, 0);
  const Node *order = list_at(function, node, 1);
  bool fits = order && are_kin(from, node->type) && from.rank == node->type.rank &&
              vector_list_size(order) == from.rank;
  unsigned seen = 0;
  for (size_t d = 0; fits && d < from.rank; d++) {
    int64_t source = vector_list_item(order, d);
    fits = source >= 0 && source < from.rank && !(seen >> source & 1) &&
           node->type.dims[d] == from.dims[source];
    seen |= fits ? 1U << source : 0;
  }
  return NEED(fits, "needs a permutation of its operand's dimensions");
}

static bool are_unit_strides(const Node *strides, size_t count) {
  return strides && vector_list_size(strides) == count &&
         constant_is(strides->constant, strides->type, 1);
}

const char *vector_rule_extract_slice(const Function *function, const Node *node) {
  Type whole = operand(function, node, 0);
  const Node *offsets = list_at(function, node, 1);
  const Node *sizes = list_at(function, node, 2);
  size_t count = offsets ? vector_list_size(offsets) : 0;
  bool fits = offsets && sizes && are_kin(whole, node->type) && count <= whole.rank &&
              vector_list_size(sizes) == count &&
              are_unit_strides(list_at(function, node, 3), count);
  for (size_t d = 0; fits && d < count; d++) {
    int64_t size = vector_list_item(sizes, d);
    int64_t offset = vector_list_item(offsets, d);
    fits = size > 0 && offset >= 0 && offset <= whole.dims[d] - size;
    whole.dims[d] = (int32_t)size;
  }
  return NEED(fits && type_equal(whole, node->type), "needs a slice within its operand");
}

const char *vector_rule_insert_slice(const Function *function, const Node *node) {
  Type part = operand(function, node, 0);
  Type whole = node->type;
  const Node *offsets = list_at(function, node, 2);
  bool fits = offsets && are_kin(part, whole) && type_equal(operand(function, node, 1), whole) &&
              part.rank <= whole.rank && vector_list_size(offsets) == whole.rank &&
              are_unit_strides(list_at(function, node, 3), part.rank);
  for (int d = 0; fits && d < whole.rank; d++) {
    int own = d - (whole.rank - part.rank);
    int64_t offset = vector_list_item(offsets, (size_t)d);
    fits = offset >= 0 && offset <= whole.dims[d] - (own < 0 ? 1 : part.dims[own]);
  }
  return NEED(fits, "needs a slice within its destination");
}

// And vector.deinterleave, which has one operand.
const char *vector_rule_interleave(const Function *function, const Node *node) {
  bool joins = node->operand_count == 2;
  Type half = joins ? operand(function, node, 0) : node->type;
  Type whole = joins ? node->type : operand(function, node, 0);
  bool fits = are_kin(half, whole) && last_extent(whole) == 2 * last_extent(half) &&
              whole.rank == MAX(half.rank, joins) &&
              (!joins || type_equal(operand(function, node, 1), half));
  for (size_t d = 0; fits && d + 1 < whole.rank; d++)
    fits = half.dims[d] == whole.dims[d];
  return NEED(fits, "needs vectors of which one has twice the last dimension of the other");
}
