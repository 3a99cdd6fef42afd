// Making the ops that no form describes. Each starts from Generator.last, the lead; the verifier
// refuses what comes of an unsuitable one.
#include "dialects/spirv/generate.h"
#include "dialects/spirv/semantics.h"
#include "dialects/spirv/types.h"

static Type lead_type(const Generator *generator) {
  return function_type(generator->function, generator->last);
}

static void push(Node *node, Value value) { node->operands[node->operand_count++] = value; }

static size_t small_size(Generator *generator) { return 2 + choice_below(generator->choice, 3); }

// Mostly a constant from 0 to `limit`.
static Value position(Generator *generator, size_t limit) {
  Type type = spirv_uint(32);
  if (choice_percent(generator->choice, 30) && !generate_element(generator, LEAD_INT, &type))
    return VALUE_NONE;
  if (choice_percent(generator->choice, 25))
    return generate_operand(generator, type);
  int64_t value = (int64_t)choice_below(generator->choice, limit + 1);
  return generate_given(generator, type, constant_of(generator->arena, type, value));
}

bool spirv_build_reduction(Generator *generator, Node *node) {
  node->type = type_bool();
  push(node, generator->last);
  return true;
}

// Another element as wide as the type's; else `otherwise`.
static Type twin_of(Generator *generator, Type type, Type otherwise) {
  const Features *features = generator->features;
  size_t count = 0;
  for (size_t i = 0; i < features->element_count; i++) {
    Type element = features->elements[i].type;
    if (element.width == type.width && !type_same_element(element, type) &&
        choice_below(generator->choice, ++count) == 0)
      otherwise = element;
  }
  return otherwise;
}

bool spirv_build_bitcast(Generator *generator, Node *node) {
  Type from = lead_type(generator);
  size_t bits = type_lanes(from, 1) * from.width;
  push(node, generator->last);
  for (int tries = 0; tries < 4; tries++) {
    Type element;
    if (!generate_element(generator, LEAD_INT | LEAD_FLOAT, &element))
      return false;
    if (tries == 0 && choice_percent(generator->choice, 50))
      element = twin_of(generator, from, element);
    if (bits % element.width != 0 || type_same_element(element, from))
      continue;
    node->type = spirv_is_cooperative(from) ? type_shaped_like(element, from)
                                            : spirv_vector(element, bits / element.width);
    if (generator->function->dialect->verify_node(generator->function, node, NULL))
      return true;
  }
  return false;
}

bool spirv_build_packing(Generator *generator, Node *node) {
  unsigned code = node->op->code;
  Type packed = code & PACK_WORDS ? type_float(FORMAT_F64) : spirv_uint(32);
  Type part = code & PACK_WORDS ? spirv_uint(32) : type_float(FORMAT_F32);
  node->type = code & UNPACKS ? spirv_vector(part, 2) : packed;
  push(node, generator->last);
  return true;
}

bool spirv_build_whole_select(Generator *generator, Node *node) {
  node->type = lead_type(generator);
  if (type_is_scalar(node->type) || spirv_is_cooperative(node->type))
    return false;
  bool swap = choice_percent(generator->choice, 50);
  push(node, generate_operand(generator, type_bool()));
  Value other = generate_operand(generator, node->type);
  push(node, swap ? other : generator->last);
  push(node, swap ? generator->last : other);
  return true;
}

bool spirv_build_bit_field(Generator *generator, Node *node) {
  node->type = lead_type(generator);
  push(node, generator->last);
  if (spirv_op(node)->opcode == SpvOpBitFieldInsert)
    push(node, generate_operand(generator, node->type));
  size_t split = choice_below(generator->choice, node->type.width + 1U);
  push(node, position(generator, split));
  push(node, position(generator, node->type.width - split));
  return true;
}

bool spirv_build_extended(Generator *generator, Node *node) {
  Type member = lead_type(generator);
  if (!spirv_is_plain(member))
    return false;
  node->type = spirv_composite(SHAPE_STRUCT, member, 2);
  push(node, generator->last);
  push(node, generate_operand(generator, member));
  return true;
}

// A scalar, a vector or a matrix, by its rank.
static Type float_array(Type element, unsigned rank, size_t rows, size_t columns) {
  if (rank == 2)
    return spirv_composite(SHAPE_MATRIX, spirv_vector(element, rows), columns);
  return spirv_vector(element, rows * columns);
}

// The result has the rows of the left operand and the columns of the right one; Op.code has ranks.
bool spirv_build_product(Generator *generator, Node *node) {
  Type lead = lead_type(generator);
  unsigned left = node->op->code >> 4 & 15;
  unsigned right = node->op->code & 15;
  if ((!spirv_is_vector(lead) && !spirv_is_matrix(lead)) ||
      (lead.rank != left && lead.rank != right))
    return false;
  bool outer = spirv_op(node)->opcode == SpvOpOuterProduct;
  bool on_right =
      lead.rank != left || (lead.rank == right && choice_percent(generator->choice, 40));
  size_t lead_columns = (size_t)lead.dims[0];
  size_t lead_rows = (size_t)lead.dims[lead.rank - 1];
  size_t inner = on_right ? lead_rows : lead_columns;
  size_t rows = on_right ? small_size(generator) : lead_rows;
  size_t columns = on_right ? lead_columns : small_size(generator);
  inner = outer ? 1 : inner;
  rows = outer || left == 2 ? rows : 1;
  columns = outer || right == 2 ? columns : 1;
  node->type = float_array(lead, node->op->code >> 8, rows, columns);
  Value other = generate_operand(generator, on_right ? float_array(lead, left, rows, inner)
                                                     : float_array(lead, right, inner, columns));
  push(node, on_right ? other : generator->last);
  push(node, on_right ? generator->last : other);
  return true;
}

bool spirv_build_transpose(Generator *generator, Node *node) {
  Type lead = lead_type(generator);
  node->type = float_array(lead, 2, (size_t)lead.dims[0], (size_t)lead.dims[1]);
  push(node, generator->last);
  return spirv_is_matrix(lead);
}

bool spirv_build_int_dot(Generator *generator, Node *node) {
  Type input = lead_type(generator);
  if (!generate_element(generator, LEAD_INT, &node->type))
    return false;
  if (type_is_scalar(input))
    node->flags |= SPIRV_PACKED;
  else
    node->type.width = MAX(node->type.width, input.width);
  if (node->op->code == 1)
    input.signedness = UNSIGNED;
  push(node, generator->last);
  push(node, generate_operand(generator, input));
  if (spirv_op(node)->arity == 3)
    push(node, generate_operand(generator, node->type));
  return true;
}

bool spirv_build_matrix_mul_add(Generator *generator, Node *node) {
  Type a = lead_type(generator);
  if (a.shape != node->op->code)
    return false;
  Type b = a;
  node->type = a;
  a.dims[DIM_COLUMNS] = b.dims[DIM_ROWS] = choice_percent(generator->choice, 50) ? 8 : 16;
  if (a.dims[DIM_USE]) {
    a.dims[DIM_USE] = USE_A;
    b.dims[DIM_USE] = USE_B;
  }
  push(node, generate_operand(generator, a));
  push(node, generate_operand(generator, b));
  push(node, generator->last);
  return true;
}

bool spirv_build_construct(Generator *generator, Node *node) {
  Choice *choice = generator->choice;
  Type lead = lead_type(generator);
  if (!spirv_is_plain(lead))
    return false;
  size_t lanes = type_lanes(lead, 1);
  size_t count = small_size(generator);
  Type rest = lead;
  if (choice_percent(choice, lanes == 1 ? 10 : 50)) {
    bool matrix = lanes > 1 && type_is_float(lead) && !choice_percent(choice, 15);
    node->type = spirv_composite(matrix ? SHAPE_MATRIX : SHAPE_STRUCT, lead, count);
  } else if (lanes > 1 && choice_percent(choice, 40)) {
    count = 2;
    node->type = spirv_vector(lead, 2 * lanes);
  } else {
    rest = type_element(lead);
    node->type = spirv_vector(lead, lanes + count - 1);
  }
  size_t place = choice_below(choice, count);
  for (size_t i = 0; i < count; i++)
    push(node, i == place ? generator->last : generate_operand(generator, rest));
  return true;
}

// Adds the literal indexes of some part of a composite, and returns that part's type.
static Type push_indexes(Generator *generator, Node *node, Type type) {
  do {
    size_t index = choice_below(generator->choice, spirv_part_count(type));
    push(node, generate_immediate(generator, spirv_uint(32), (int64_t)index));
    type = spirv_part(type);
  } while (!type_is_scalar(type) && choice_percent(generator->choice, 40));
  return type;
}

bool spirv_build_extract(Generator *generator, Node *node) {
  Type lead = lead_type(generator);
  if (type_is_scalar(lead))
    return false;
  push(node, generator->last);
  node->type = push_indexes(generator, node, lead);
  return true;
}

bool spirv_build_insert(Generator *generator, Node *node) {
  Type lead = lead_type(generator);
  bool is_part = type_is_scalar(lead);
  node->type = is_part ? spirv_vector(lead, small_size(generator)) : lead;
  node->operand_count = 2;
  Type part = push_indexes(generator, node, node->type);
  Value other = generate_operand(generator, is_part ? node->type : part);
  node->operands[is_part] = other;
  node->operands[!is_part] = generator->last;
  return true;
}

bool spirv_build_dynamic(Generator *generator, Node *node) {
  Type lead = lead_type(generator);
  bool inserts = spirv_op(node)->opcode == SpvOpVectorInsertDynamic;
  if (lead.rank != 1)
    return false;
  node->type = inserts ? lead : type_element(lead);
  push(node, generator->last);
  if (inserts)
    push(node, generate_operand(generator, type_element(lead)));
  push(node, position(generator, spirv_part_count(lead) - !choice_percent(generator->choice, 10)));
  return true;
}

bool spirv_build_shuffle(Generator *generator, Node *node) {
  Choice *choice = generator->choice;
  Type lead = lead_type(generator);
  if (!spirv_is_vector(lead))
    return false;
  Type other = choice_percent(choice, 35) ? spirv_vector(lead, small_size(generator)) : lead;
  node->type = choice_percent(choice, 35) ? spirv_vector(lead, small_size(generator)) : lead;
  Value second = generate_operand(generator, other);
  bool swap = choice_percent(choice, 40);
  push(node, swap ? second : generator->last);
  push(node, swap ? generator->last : second);
  Node literals = {.op = &op_constant,
                   .type = type_shaped_like(spirv_uint(32), node->type),
                   .flags = FLAG_IMMEDIATE};
  Constant *picks = constant_new(generator->arena, literals.type, type_lanes(node->type, 1));
  size_t total = type_lanes(lead, 1) + type_lanes(other, 1);
  for (size_t lane = 0; lane < picks->lanes; lane++)
    picks->bits[lane] = choice_percent(choice, 4) ? UINT32_MAX : choice_below(choice, total);
  literals.constant = picks;
  push(node, function_add(generator->function, &literals));
  return true;
}
