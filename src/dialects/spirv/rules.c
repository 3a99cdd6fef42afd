// Type rules of the ops that work component by component.
#include "dialects/spirv/rules.h"

#include "dialects/spirv/semantics.h"
#include "dialects/spirv/types.h"

static const char *const kind_demands[][2] = {
    [ELEMENT_INT] = {"the result must be an integer scalar or vector",
                     "an operand must be an integer scalar or vector"},
    [ELEMENT_FLOAT] = {"the result must be a float scalar or vector",
                       "an operand must be a float scalar or vector"},
    [ELEMENT_BOOL] = {"the result must be a Boolean scalar or vector",
                      "an operand must be a Boolean scalar or vector"},
};

// A scalar or vector of the element, or a cooperative type that the op takes in their place.
static bool is_of(const Typing *typing, Type type, Element element) {
  if (type.element != element)
    return false;
  if (!spirv_is_cooperative(type))
    return spirv_is_plain(type);
  return spirv_takes(typing->node, type);
}

static bool result_is(const Typing *typing, Element element) {
  return typing_require(typing, is_of(typing, typing->result, element), "result-kind",
                        kind_demands[element][0]);
}

// Of the element, with as many components as the result.
static bool operand_is(const Typing *typing, size_t i, Element element) {
  Type type = typing_operand(typing, i);
  return typing_require(typing, is_of(typing, type, element), "operand-kind",
                        kind_demands[element][1]) &&
         typing_require(typing, type_same_shape(type, typing->result), "component-count",
                        "an operand must have as many components as the result, in its shape");
}

static bool is_as_wide(const Typing *typing, size_t i, Type other) {
  return typing_require(typing, typing_operand(typing, i).width == other.width, "component-width",
                        "the components must have the same width");
}

bool typing_same_as_result(const Typing *typing, size_t first, size_t end) {
  for (size_t i = first; i < end; i++)
    if (!typing_require(typing, type_equal(typing_operand(typing, i), typing->result),
                        "operand-type", "an operand must have the result's type"))
      return false;
  return true;
}

static bool all_are(const Typing *typing, Element element) {
  return result_is(typing, element) &&
         typing_same_as_result(typing, 0, typing->node->operand_count);
}

bool rule_float(const Typing *typing) { return all_are(typing, ELEMENT_FLOAT); }
bool rule_int_same(const Typing *typing) { return all_are(typing, ELEMENT_INT); }
bool rule_logical(const Typing *typing) { return all_are(typing, ELEMENT_BOOL); }

// Binary arithmetic on the KHR matrices and on cooperative vectors wants "a pair whose type must
// match". Everywhere else signedness may differ.
static bool pair_matches(const Typing *typing) {
  unsigned shape = typing->result.shape;
  if (typing->node->operand_count != 2 || !spirv_allows(typing->node, ON_MATRIX_KHR) ||
      (shape != SHAPE_COOPERATIVE_MATRIX && shape != SHAPE_COOPERATIVE_VECTOR))
    return true;
  return typing_require(typing, type_equal(typing_operand(typing, 0), typing_operand(typing, 1)),
                        "cooperative-pair", "cooperative operands must have the same type");
}

bool rule_int(const Typing *typing) {
  if (!result_is(typing, ELEMENT_INT))
    return false;
  for (size_t i = 0; i < typing->node->operand_count; i++)
    if (!operand_is(typing, i, ELEMENT_INT) || !is_as_wide(typing, i, typing->result))
      return false;
  return pair_matches(typing);
}

static bool has_32_bits(const Typing *typing) {
  return typing_require(typing, typing->result.width == 32, "32-bit",
                        "the components must be 32 bits wide");
}

bool rule_int_32(const Typing *typing) { return rule_int(typing) && has_32_bits(typing); }
bool rule_quantize(const Typing *typing) { return rule_float(typing) && has_32_bits(typing); }

bool rule_shift(const Typing *typing) {
  return rule_int_to_int(typing) && is_as_wide(typing, 0, typing->result) &&
         operand_is(typing, 1, ELEMENT_INT);
}

bool rule_bit_field(const Typing *typing) {
  size_t offset = typing->node->operand_count - 2U;
  if (!result_is(typing, ELEMENT_INT) || !typing_same_as_result(typing, 0, offset))
    return false;
  for (size_t i = offset; i < offset + 2; i++) {
    Type type = typing_operand(typing, i);
    if (!typing_require(typing, type_is_int(type) && type_is_scalar(type), "field-position",
                        "the offset and the count must be integer scalars"))
      return false;
  }
  return true;
}

static bool converts(const Typing *typing, Element from, Element to) {
  return result_is(typing, to) && operand_is(typing, 0, from);
}

bool rule_int_compare(const Typing *typing) {
  return converts(typing, ELEMENT_INT, ELEMENT_BOOL) && operand_is(typing, 1, ELEMENT_INT) &&
         is_as_wide(typing, 1, typing_operand(typing, 0));
}

// With one operand, a test such as OpIsNan.
bool rule_float_compare(const Typing *typing) {
  Type last = typing_operand(typing, typing->node->operand_count - 1U);
  return converts(typing, ELEMENT_FLOAT, ELEMENT_BOOL) &&
         typing_require(typing, type_equal(typing_operand(typing, 0), last), "operands-differ",
                        "the operands must have the same type");
}

bool rule_int_to_int(const Typing *typing) { return converts(typing, ELEMENT_INT, ELEMENT_INT); }
bool rule_int_to_float(const Typing *typing) {
  return converts(typing, ELEMENT_INT, ELEMENT_FLOAT);
}
bool rule_float_to_int(const Typing *typing) {
  return converts(typing, ELEMENT_FLOAT, ELEMENT_INT);
}

bool rule_resize(const Typing *typing) {
  Element element = spirv_op(typing->node)->opcode == SpvOpFConvert ? ELEMENT_FLOAT : ELEMENT_INT;
  return converts(typing, element, element) &&
         typing_require(typing, typing_operand(typing, 0).width != typing->result.width,
                        "same-width", "the operand's width must differ from the result's");
}

bool rule_ldexp(const Typing *typing) {
  return result_is(typing, ELEMENT_FLOAT) && typing_same_as_result(typing, 0, 1) &&
         operand_is(typing, 1, ELEMENT_INT);
}

bool rule_cross(const Typing *typing) {
  return rule_float(typing) &&
         typing_require(typing, spirv_is_vector(typing->result) && typing->result.dims[0] == 3,
                        "result-size", "the result must have three components");
}

bool rule_packing(const Typing *typing) {
  unsigned code = typing->node->op->code;
  bool words = code & PACK_WORDS;
  Type packed = code & UNPACKS ? typing_operand(typing, 0) : typing->result;
  Type parts = code & UNPACKS ? typing->result : typing_operand(typing, 0);
  return typing_require(typing,
                        type_is_scalar(packed) && packed.width == (words ? 64 : 32) &&
                            packed.element == (words ? ELEMENT_FLOAT : ELEMENT_INT),
                        "packed-type", "the packed value must be the scalar that the op names") &&
         typing_require(typing,
                        spirv_is_vector(parts) && parts.dims[0] == 2 && parts.width == 32 &&
                            parts.element == (words ? ELEMENT_INT : ELEMENT_FLOAT),
                        "unpacked-type", "the unpacked value must have two 32-bit components");
}

bool rule_relaxed(const Typing *typing) {
  return typing_require(typing, type_is_plain(typing->result), "result-kind",
                        "the result must be numerical") &&
         has_32_bits(typing) && typing_same_as_result(typing, 0, 1);
}

static bool is_numerical(const Typing *typing, Type type) {
  return is_of(typing, type, ELEMENT_INT) || is_of(typing, type, ELEMENT_FLOAT);
}

bool rule_bitcast(const Typing *typing) {
  Type from = typing_operand(typing, 0);
  Type to = typing->result;
  bool cooperative = spirv_is_cooperative(from) || spirv_is_cooperative(to);
  return typing_require(typing, is_numerical(typing, to), "result-kind",
                        "the result must be a numerical scalar or vector, or a pointer") &&
         typing_require(typing, is_numerical(typing, from), "operand-kind",
                        "the operand must be a numerical scalar or vector, or a pointer") &&
         typing_require(
             typing, to.shape != SHAPE_COOPERATIVE_MATRIX || (type_is_int(from) && type_is_int(to)),
             "cooperative-type", "a cooperative matrix must be of integers") &&
         typing_require(typing, !cooperative || type_same_shape(from, to), "component-count",
                        "a cooperative operand must have the result's shape") &&
         typing_require(typing, type_lanes(from, 1) * from.width == type_lanes(to, 1) * to.width,
                        "total-width", "the operand must have as many bits as the result") &&
         typing_require(typing, !type_equal(from, to), "bitcast-same-type",
                        "the operand's type must differ from the result's");
}

bool rule_select(const Typing *typing) {
  Type condition = typing_operand(typing, 0);
  return typing_require(typing, is_of(typing, condition, ELEMENT_BOOL), "condition",
                        "the condition must be a Boolean scalar or vector") &&
         (type_is_scalar(condition) || operand_is(typing, 0, ELEMENT_BOOL)) &&
         typing_same_as_result(typing, 1, 3);
}
