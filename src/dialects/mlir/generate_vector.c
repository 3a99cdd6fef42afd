// Op.build for the vector dialect. Each draws what is mostly valid, and the verifier has the last
// word.
#include "dialects/mlir/vector.h"

enum { MAX_LANES = 16 };

static Type lead_type(const Generator *generator) {
  return function_type(generator->function, generator->last);
}

static void add_operand(Node *node, Value value) { node->operands[node->operand_count++] = value; }

static void add_list(Generator *generator, Node *node, const int64_t *items, size_t count) {
  add_operand(node, vector_add_list(generator->function, items, count));
}

// Starts the node from the last value, if that is a vector of at least this rank.
static bool take_vector(Generator *generator, Node *node, unsigned rank) {
  node->type = lead_type(generator);
  add_operand(node, generator->last);
  return node->type.shape == SHAPE_VECTOR && node->type.rank >= rank && node->type.width > 0 &&
         type_lanes(node->type, 1) <= MAX_LANES;
}

// The type with one more dimension in front.
static Type with_outer(Type type, int32_t extent) {
  memmove(type.dims + 1, type.dims, (TYPE_MAX_RANK - 1) * sizeof *type.dims);
  type.dims[0] = extent;
  type.shape = SHAPE_VECTOR;
  type.scalable <<= 1;
  type.rank++;
  return type;
}

static bool grow(Generator *generator, Type *type) {
  static const int32_t extents[] = {2, 2, 2, 3, 4, 4, 1};
  if (type->shape > SHAPE_VECTOR || type->rank > 2 || type->width == 0)
    return false;
  *type = with_outer(*type, CHOICE_OF(generator->choice, extents));
  return type_lanes(*type, 1) <= MAX_LANES;
}

bool vector_build_broadcast(Generator *generator, Node *node) {
  take_vector(generator, node, 0);
  bool stretches = false;
  for (size_t d = 0; d < node->type.rank; d++) {
    if (node->type.dims[d] == 1 && choice_percent(generator->choice, 70)) {
      node->type.dims[d] = 2;
      stretches = true;
    }
  }
  return (stretches && choice_percent(generator->choice, 50)) || grow(generator, &node->type);
}

static void add_position(Generator *generator, Node *node, Type whole, size_t count) {
  Choice *choice = generator->choice;
  for (size_t d = 0; d < count; d++) {
    int64_t number = (int64_t)choice_below(choice, (size_t)whole.dims[d]);
    Value index = VALUE_NONE;
    if (choice_percent(choice, 75))
      index = generate_immediate(generator, type_index(), number);
    else if (choice_percent(choice, 75))
      index = generate_earlier(generator, type_index());
    if (index == VALUE_NONE)
      index = choice_percent(choice, 30)
                  ? generate_given(generator, type_index(),
                                   constant_of(generator->arena, type_index(), number))
                  : generate_argument(generator, type_index());
    add_operand(node, index);
  }
}

static size_t draw_depth(Generator *generator, Type whole) {
  return whole.rank > 1 && choice_percent(generator->choice, 40)
             ? 1 + choice_below(generator->choice, whole.rank - 1U)
             : whole.rank;
}

// An index at hand picks from a table.
static bool look_up(Generator *generator, Node *node) {
  Value index = generator->last;
  if (!type_equal(lead_type(generator), type_index()) ||
      !generate_element(generator, LEAD_ANY, &node->type) || node->type.width == 0)
    return false;
  node->operand_count = 0;
  add_operand(node, generate_operand(generator, type_vector(node->type, 4, false)));
  add_operand(node, index);
  return true;
}

bool vector_build_extract(Generator *generator, Node *node) {
  if (!take_vector(generator, node, 0))
    return look_up(generator, node);
  size_t count = draw_depth(generator, node->type);
  add_position(generator, node, node->type, count);
  node->type = vector_inner(node->type, count);
  return true;
}

bool vector_build_insert(Generator *generator, Node *node) {
  size_t count = 1;
  if (take_vector(generator, node, 0) && choice_percent(generator->choice, 75)) {
    count = draw_depth(generator, node->type);
    add_operand(node, generator->last);
    node->operands[0] = generate_operand(generator, vector_inner(node->type, count));
  } else if (grow(generator, &node->type)) {
    add_operand(node, generate_operand(generator, node->type));
  } else {
    return false;
  }
  add_position(generator, node, node->type, count);
  return true;
}

bool vector_build_shuffle(Generator *generator, Node *node) {
  Choice *choice = generator->choice;
  if (!take_vector(generator, node, 1))
    return false;
  Type other = node->type;
  if (choice_percent(choice, 30))
    other.dims[0] = choice_between(choice, 1, 4);
  add_operand(node, generate_operand(generator, other));
  int64_t mask[4];
  size_t length = 1 + choice_below(choice, COUNT_OF(mask));
  for (size_t i = 0; i < length; i++)
    mask[i] = choice_between(choice, 0, node->type.dims[0] + other.dims[0] - 1);
  add_list(generator, node, mask, length);
  node->type = vector_shuffled(node->type, length);
  return true;
}

bool vector_build_elements(Generator *generator, Node *node) {
  Type element = node->type = lead_type(generator);
  if (!type_is_scalar(element) || !grow(generator, &node->type))
    return false;
  if (choice_percent(generator->choice, 20))
    node->type = with_outer(node->type, 2);
  size_t lanes = type_lanes(node->type, 1);
  size_t place = choice_below(generator->choice, lanes);
  for (size_t lane = 0; lane < lanes; lane++)
    add_operand(node, lane == place ? generator->last : generate_operand(generator, element));
  return true;
}

// Flattens, or gives a flat vector two dimensions.
bool vector_build_reshape(Generator *generator, Node *node) {
  if (!take_vector(generator, node, 1))
    return false;
  unsigned lanes = (unsigned)type_lanes(node->type, 1);
  unsigned rows = node->type.rank > 1 ? 0 : 1 + (unsigned)choice_below(generator->choice, lanes);
  while (rows && lanes % rows)
    rows--;
  node->type = type_vector(type_element(node->type), lanes / MAX(rows, 1U), false);
  if (rows)
    node->type = with_outer(node->type, (int32_t)rows);
  return true;
}

bool vector_build_bitcast(Generator *generator, Node *node) {
  Type element;
  if (!take_vector(generator, node, 1) || node->type.element == ELEMENT_INDEX ||
      !generate_element(generator, LEAD_INT | LEAD_FLOAT, &element) || element.width == 0)
    return false;
  int32_t *last = &node->type.dims[node->type.rank - 1];
  *last = *last * node->type.width / element.width;
  node->type = type_shaped_like(element, node->type);
  return *last > 0 && type_lanes(node->type, 1) <= MAX_LANES;
}

bool vector_build_reduction(Generator *generator, Node *node) {
  if (!take_vector(generator, node, 1))
    return false;
  node->type = type_element(node->type);
  if (choice_percent(generator->choice, 35))
    add_operand(node, generate_operand(generator, node->type));
  return true;
}

// In the shape of the last value if that is a vector.
static Type draw_mask_type(Generator *generator) {
  Type type = type_shaped_like(type_int(1), lead_type(generator));
  if (type.shape != SHAPE_VECTOR)
    type = type_vector(type_int(1), (unsigned)choice_between(generator->choice, 2, 4), false);
  return type;
}

bool vector_build_create_mask(Generator *generator, Node *node) {
  node->type = draw_mask_type(generator);
  if (type_equal(lead_type(generator), type_index()))
    add_operand(node, generator->last);
  else if (lead_type(generator).shape != SHAPE_VECTOR)
    return false;
  while (node->operand_count < MAX(node->type.rank, 1))
    add_operand(node, generate_operand(generator, type_index()));
  return true;
}

bool vector_build_constant_mask(Generator *generator, Node *node) {
  int64_t sizes[TYPE_MAX_RANK];
  node->type = draw_mask_type(generator);
  size_t count = MAX(node->type.rank, 1U);
  for (size_t d = 0; d < count; d++)
    sizes[d] = choice_between(generator->choice, 0, MAX(node->type.dims[d], 1));
  add_list(generator, node, sizes, count);
  return lead_type(generator).shape == SHAPE_VECTOR;
}

bool vector_build_step(Generator *generator, Node *node) {
  node->type = type_shaped_like(type_index(), lead_type(generator));
  return true;
}

bool vector_build_transpose(Generator *generator, Node *node) {
  if (!take_vector(generator, node, 2))
    return false;
  Type from = node->type;
  int64_t order[TYPE_MAX_RANK] = {0};
  for (size_t d = 0; d < from.rank; d++) {
    size_t other = choice_below(generator->choice, MAX(d, (size_t)1));
    order[d] = order[other];
    order[other] = (int64_t)d;
  }
  for (size_t d = 0; d < from.rank; d++)
    node->type.dims[d] = from.dims[order[d]];
  add_list(generator, node, order, from.rank);
  return true;
}

static const int64_t unit_strides[TYPE_MAX_RANK] = {1, 1, 1, 1, 1, 1};

// Makes the type that of a slice in its first `count` dimensions.
static void draw_slice(Choice *choice, Type *type, size_t count, int64_t *offsets, int64_t *sizes) {
  for (size_t d = 0; d < count; d++) {
    int size = choice_between(choice, 1, type->dims[d]);
    offsets[d] = choice_between(choice, 0, type->dims[d] - size);
    sizes[d] = type->dims[d] = size;
  }
}

bool vector_build_extract_slice(Generator *generator, Node *node) {
  int64_t offsets[TYPE_MAX_RANK];
  int64_t sizes[TYPE_MAX_RANK];
  if (!take_vector(generator, node, 1))
    return false;
  size_t count = draw_depth(generator, node->type);
  draw_slice(generator->choice, &node->type, count, offsets, sizes);
  add_list(generator, node, offsets, count);
  add_list(generator, node, sizes, count);
  add_list(generator, node, unit_strides, count);
  return true;
}

bool vector_build_insert_slice(Generator *generator, Node *node) {
  int64_t offsets[TYPE_MAX_RANK];
  int64_t sizes[TYPE_MAX_RANK];
  if (!take_vector(generator, node, 1))
    return false;
  Type part = node->type;
  draw_slice(generator->choice, &part, part.rank, offsets, sizes);
  part = vector_inner(part, part.rank - draw_depth(generator, part));
  add_operand(node, generator->last);
  node->operands[0] = generate_operand(generator, part);
  add_list(generator, node, offsets, node->type.rank);
  add_list(generator, node, unit_strides, part.rank);
  return true;
}

bool vector_build_interleave(Generator *generator, Node *node) {
  if (!take_vector(generator, node, 1))
    return false;
  int32_t *last = &node->type.dims[node->type.rank - 1];
  if (node->op->traits & OP_TWO_RESULTS) {
    node->result = choice_percent(generator->choice, 50);
    *last /= 2;
  } else {
    add_operand(node, generate_operand(generator, node->type));
    *last *= 2;
  }
  return *last > 0;
}
