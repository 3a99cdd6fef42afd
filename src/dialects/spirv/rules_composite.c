// Type rules of the ops that look at a composite as a whole.
#include "dialects/spirv/rules.h"
#include "dialects/spirv/types.h"

bool rule_any_all(const Typing *typing) {
  Type vector = typing_operand(typing, 0);
  return typing_require(typing, type_equal(typing->result, type_bool()), "result-kind",
                        "the result must be a Boolean scalar") &&
         typing_require(typing, vector.element == ELEMENT_BOOL && spirv_is_vector(vector),
                        "operand-kind", "the operand must be a Boolean vector");
}

bool rule_extended(const Typing *typing) {
  Type pair = typing->result;
  Type member = spirv_part(pair);
  return typing_require(typing, pair.shape == SHAPE_STRUCT && pair.dims[0] == 2 && !pair.text,
                        "result-pair", "the result must be a struct of two members of one type") &&
         typing_require(typing, type_is_int(pair), "result-kind",
                        "the result's members must be integer scalars or vectors") &&
         typing_require(typing,
                        type_equal(typing_operand(typing, 0), member) &&
                            type_equal(typing_operand(typing, 1), member),
                        "operand-type", "an operand must have the type of the result's members");
}

static bool is_component(const Typing *typing, Type scalar, Type composite) {
  return typing_require(typing, type_equal(scalar, type_element(composite)), "component-type",
                        "the scalar must have the type of the components");
}

bool rule_times_scalar(const Typing *typing) {
  Type result = typing->result;
  bool fits = type_is_float(result);
  if (spirv_op(typing->node)->opcode == SpvOpVectorTimesScalar)
    fits = fits && (spirv_is_vector(result) || result.shape == SHAPE_COOPERATIVE_VECTOR);
  else
    fits = (fits && spirv_is_matrix(result)) || spirv_is_cooperative_matrix(result);
  return typing_require(typing, fits, "result-kind",
                        "the result must be a float composite of the kind that the op names") &&
         typing_same_as_result(typing, 0, 1) &&
         is_component(typing, typing_operand(typing, 1), result);
}

// Op.code gives the ranks of the result and the two operands, as hexadecimal digits.
bool rule_product(const Typing *typing) {
  static const Shape shapes[] = {SHAPE_SCALAR, SHAPE_VECTOR, SHAPE_MATRIX};
  unsigned ranks = typing->node->op->code;
  Type result = typing->result;
  Type a = typing_operand(typing, 0);
  Type b = typing_operand(typing, 1);
  if (!typing_require(typing, type_is_float(result) && result.shape == shapes[ranks >> 8],
                      "result-kind", "the result must be of floats, in the shape the op gives") ||
      !typing_require(typing, a.shape == shapes[ranks >> 4 & 15] && b.shape == shapes[ranks & 15],
                      "operand-kind",
                      "an operand must be the vector or matrix that the op names") ||
      !typing_require(typing, type_same_element(a, result) && type_same_element(b, result),
                      "component-type", "all components must have the same type"))
    return false;
  // The last extent of a matrix is its rows, and the first its columns.
  bool outer = spirv_op(typing->node)->opcode == SpvOpOuterProduct;
  bool inner_fits = outer || a.dims[0] == b.dims[b.rank - 1];
  bool rows_fit = !(outer || a.rank == 2) || result.dims[result.rank - 1] == a.dims[a.rank - 1];
  bool columns_fit = !(outer || b.rank == 2) || result.dims[0] == b.dims[0];
  return typing_require(typing, inner_fits, "inner-size",
                        "the first operand's columns must match the second's rows") &&
         typing_require(typing, rows_fit && columns_fit, "result-size",
                        "the result must have the first operand's rows and the second's columns");
}

bool rule_transpose(const Typing *typing) {
  Type result = typing->result;
  Type matrix = typing_operand(typing, 0);
  return typing_require(typing, spirv_is_matrix(result), "result-kind",
                        "the result must be a matrix") &&
         typing_require(typing, spirv_is_matrix(matrix), "operand-kind",
                        "the operand must be a matrix") &&
         is_component(typing, type_element(matrix), result) &&
         typing_require(typing,
                        matrix.dims[0] == result.dims[1] && matrix.dims[1] == result.dims[0],
                        "result-size", "the result's rows and columns must be swapped");
}

// Op.code has bit i set if operand i is read as signed.
static bool is_dot_input(const Typing *typing, size_t i) {
  Type type = typing_operand(typing, i);
  bool packed = type_is_scalar(type);
  bool is_signed = typing->node->op->code >> i & 1;
  return typing_require(typing,
                        type_is_int(type) && (packed ? type.width == 32 : spirv_is_vector(type)),
                        "operand-kind", "an input must be a 32-bit integer or an integer vector") &&
         typing_require(typing, packed || is_signed || type.signedness == UNSIGNED,
                        "unsigned-operand", "an unsigned input must have a Signedness of 0") &&
         typing_require(typing, !packed || (typing->node->flags & SPIRV_PACKED), "packed-format",
                        "scalar inputs need a Packed Vector Format");
}

bool rule_int_dot(const Typing *typing) {
  Type a = typing_operand(typing, 0);
  Type b = typing_operand(typing, 1);
  bool mixed = typing->node->op->code == 1;
  return typing_require(typing, type_is_int(typing->result) && type_is_scalar(typing->result),
                        "result-kind", "the result must be an integer scalar") &&
         is_dot_input(typing, 0) && is_dot_input(typing, 1) &&
         typing_require(typing, type_same_shape(a, b) && a.width == b.width, "inputs-size",
                        "the inputs must agree in the number and width of their components") &&
         typing_require(typing, mixed || type_equal(a, b), "operands-differ",
                        "the inputs must have the same type") &&
         typing_require(typing, type_is_scalar(a) || typing->result.width >= a.width,
                        "narrow-result", "the result must be as wide as the inputs' components") &&
         typing_same_as_result(typing, 2, typing->node->operand_count);
}

// Op.code is the Shape.
bool rule_matrix_mul_add(const Typing *typing) {
  static const int uses[] = {USE_A, USE_B, USE_ACCUMULATOR, USE_ACCUMULATOR};
  Type types[] = {typing_operand(typing, 0), typing_operand(typing, 1), typing_operand(typing, 2),
                  typing->result};
  const int32_t *a = types[0].dims;
  const int32_t *b = types[1].dims;
  for (size_t i = 0; i < COUNT_OF(types); i++) {
    const int32_t *dims = types[i].dims;
    bool sizes_fit = dims[DIM_ROWS] == a[i == 1 ? DIM_COLUMNS : DIM_ROWS] &&
                     (i == 0 || dims[DIM_COLUMNS] == b[DIM_COLUMNS]);
    if (!typing_require(typing, types[i].shape == typing->node->op->code, "operand-kind",
                        "the operands and the result must be cooperative matrices") ||
        !typing_require(typing, sizes_fit, "inner-size", "M, N and K must be consistent") ||
        !typing_require(typing, dims[DIM_SCOPE] == a[DIM_SCOPE], "matrix-scope",
                        "all matrices must have the same scope") ||
        !typing_require(typing, !dims[DIM_USE] || dims[DIM_USE] == uses[i], "matrix-use",
                        "the uses must be A, B and accumulator"))
      return false;
  }
  return true;
}

bool rule_copy(const Typing *typing) { return typing_same_as_result(typing, 0, 1); }

bool rule_construct(const Typing *typing) {
  const Node *node = typing->node;
  Type result = typing->result;
  bool flat = spirv_is_vector(result) || result.shape == SHAPE_COOPERATIVE_VECTOR;
  bool joins = flat && !(node->flags & SPIRV_SPEC);
  if (!typing_require(typing, !type_is_scalar(result), "result-kind",
                      "the result must be a composite"))
    return false;
  size_t parts = 0;
  for (size_t i = 0; i < node->operand_count; i++) {
    Type type = typing_operand(typing, i);
    bool spread = joins && spirv_is_vector(type);
    Type place = spirv_member(result, MIN(i, spirv_part_count(result) - 1));
    parts += spread ? (size_t)type.dims[0] : 1;
    if (!typing_require(typing, type_equal(spread ? type_element(type) : type, place),
                        "constituent-type", "a constituent must have the type of its place"))
      return false;
  }
  return typing_require(
      typing,
      parts == spirv_part_count(result) && (node->operand_count > 1 || !spirv_is_vector(result)),
      "constituent-count", "the constituents must fill the result, and a vector needs two");
}

// Follows the literal indexes from operand `first` on into a composite, to a part of type `part`.
static bool selects(const Typing *typing, size_t first, Type type, Type part) {
  const Node *node = typing->node;
  if (!typing_require(typing, node->operand_count > first, "index-range", "an index is missing"))
    return false;
  for (size_t i = first; i < node->operand_count; i++) {
    uint64_t index = function_operand(typing->function, node, i)->constant->bits[0];
    // How many components of a cooperative matrix an invocation holds is not known.
    if (!typing_require(typing, index < spirv_part_count(type) || spirv_is_cooperative_matrix(type),
                        "index-range", "an index must be within its composite"))
      return false;
    type = spirv_member(type, index);
  }
  return typing_require(typing, type_equal(type, part), "part-type",
                        "the part must have the type that the indexes select");
}

bool rule_extract(const Typing *typing) {
  return selects(typing, 1, typing_operand(typing, 0), typing->result);
}

bool rule_insert(const Typing *typing) {
  return typing_same_as_result(typing, 1, 2) &&
         selects(typing, 2, typing->result, typing_operand(typing, 0));
}

// OpVectorExtractDynamic and OpVectorInsertDynamic.
bool rule_dynamic(const Typing *typing) {
  bool inserts = typing->node->operand_count == 3;
  Type vector = typing_operand(typing, 0);
  Type index = typing_operand(typing, inserts ? 2 : 1);
  return typing_require(typing, spirv_is_vector(vector) || vector.shape == SHAPE_COOPERATIVE_VECTOR,
                        "operand-kind", "the first operand must be a vector") &&
         typing_same_as_result(typing, 0, inserts) &&
         is_component(typing, inserts ? typing_operand(typing, 1) : typing->result, vector) &&
         typing_require(typing, type_is_int(index) && type_is_scalar(index), "index-type",
                        "the index must be an integer scalar");
}

// The literals are one immediate, with a lane for each.
bool rule_shuffle(const Typing *typing) {
  Type result = typing->result;
  Type a = typing_operand(typing, 0);
  Type b = typing_operand(typing, 1);
  if (!typing_require(typing, spirv_is_vector(result), "result-kind",
                      "the result must be a vector") ||
      !typing_require(typing, spirv_is_vector(a) && spirv_is_vector(b), "operand-kind",
                      "the operands must be vectors") ||
      !typing_require(typing, type_same_element(a, result) && type_same_element(b, result),
                      "component-type", "all components must have the same type") ||
      !typing_require(typing,
                      typing->node->operand_count == 3 &&
                          type_same_shape(typing_operand(typing, 2), result),
                      "result-size", "there must be a literal for each component of the result"))
    return false;
  const Constant *picks = function_operand(typing->function, typing->node, 2)->constant;
  for (size_t lane = 0; lane < picks->lanes; lane++) {
    uint64_t pick = picks->bits[lane];
    if (!typing_require(typing, pick == UINT32_MAX || pick < type_lanes(a, 1) + type_lanes(b, 1),
                        "index-range", "a literal must name a component, or be 0xFFFFFFFF"))
      return false;
  }
  return true;
}
