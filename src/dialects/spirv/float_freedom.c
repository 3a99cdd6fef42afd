// What a float op may give beside its IEEE result.
//
// A Shader may round either way and flush subnormals. Unless FPFastMathMode says otherwise, it may
// also assume that there is no NaN, infinity or signed zero, and rearrange a chain of arithmetic.
#include "dialects/spirv/semantics.h"
#include "semantics/loose.h"

uint32_t spirv_freedoms(const Function *function, const Node *node) {
  const uint32_t all = SPIRV_ASSUMPTIONS | SPIRV_ALLOW_RECIP | SPIRV_REARRANGE;
  if (node->flags & SPIRV_MODE)
    return node->flags & SPIRV_FAST ? all : node->flags & all;
  if (!spirv_is_shader(function))
    return 0;
  return node->flags & SPIRV_NO_CONTRACTION ? SPIRV_ASSUMPTIONS : all;
}

static unsigned latitude_of(const Function *function, const Node *node) {
  uint32_t freedoms = spirv_freedoms(function, node);
  bool shader = spirv_is_shader(function);
  unsigned opcode = spirv_op(node)->opcode;
  unsigned latitude = (freedoms & SPIRV_NOT_NAN ? LATITUDE_NAN : 0) |
                      (freedoms & SPIRV_NOT_INF ? LATITUDE_INFINITY : 0) |
                      (freedoms & SPIRV_NSZ ? LATITUDE_ZERO : 0) |
                      (shader ? LATITUDE_SUBNORMAL : 0);
  if (!node->rounding && (shader || (freedoms & SPIRV_ALLOW_RECIP)))
    latitude |= LATITUDE_ROUNDING;
  // The sign of a zero shows in these two, and not only as the sign of another zero.
  if ((freedoms & SPIRV_NSZ) && (opcode == SpvOpSignBitSet || opcode == SpvOpFDiv))
    latitude |= LATITUDE_SHOWS_SIGN;
  if (opcode == SpvOpFDiv && (shader || (freedoms & SPIRV_ALLOW_RECIP)))
    latitude |= LATITUDE_RECIPROCAL;
  if (!spirv_allows(node, ROUNDS))
    return latitude;
  return latitude | LATITUDE_ROUNDS | (spirv_allows(node, COMPOUND) ? LATITUDE_COMPOUND : 0) |
         (freedoms & SPIRV_REARRANGE           ? LATITUDE_MERGES
          : node->flags & SPIRV_NO_CONTRACTION ? LATITUDE_PRECISE
                                               : 0);
}

Value spirv_expand_float(Expansion *x) {
  Node node = *x->node;
  node.latitude = (uint16_t)latitude_of(x->function, x->node);
  if (type_is_int(node.type) && !node.rounding)
    node.rounding = ROUNDING_STATIC + ROUND_TOWARD_ZERO;
  return expand_self(x, node);
}

// One step of an op that takes several, with that op's latitude.
static Value float_step(Expansion *x, Primitive primitive, unsigned code, Node node) {
  node.latitude = (uint16_t)latitude_of(x->function, x->node);
  return expand_node(x, primitive, code, node);
}

static Value float_pair(Expansion *x, FloatOp op, Value a, Value b) {
  return float_step(x, PRIM_FLOAT, op,
                    (Node){.type = x->node->type, .operand_count = 2, .operands = {a, b}});
}

Value spirv_expand_cross(Expansion *x) {
  static const uint32_t turns[][3] = {{1, 2, 0}, {2, 0, 1}};
  Value products[2];
  for (size_t i = 0; i < 2; i++) {
    Value left = expand_permute(x, x->in[0], turns[i], x->node->type);
    products[i] =
        float_pair(x, FLOAT_MUL, left, expand_permute(x, x->in[1], turns[1 - i], x->node->type));
  }
  return float_pair(x, FLOAT_SUB, products[0], products[1]);
}

Value spirv_expand_packing(Expansion *x) {
  Type type = x->node->type;
  Type halves = type_vector(type_float(FORMAT_F16), 2, false);
  unsigned code = x->node->op->code;
  Node step = {.type = type, .operand_count = 1, .operands = {x->in[0]}};
  if (code == PACK_HALVES) {
    step.type = halves;
    return expand_unary(x, PRIM_BITCAST, type, float_step(x, PRIM_CONVERT, 0, step));
  }
  step.operands[0] = expand_unary(x, PRIM_BITCAST, code & PACK_WORDS ? type : halves, x->in[0]);
  // Packing an infinity or a NaN into a double gives no particular value.
  return code == (PACK_WORDS | UNPACKS) ? step.operands[0] : float_step(x, PRIM_CONVERT, 0, step);
}

// A cell's value, if it is tame and known but for the sign of a zero.
static bool read_tame(const FloatFormat *format, const Column *column, size_t cell,
                      FloatBits *value) {
  *value = column->bits[cell];
  if (column->states[cell] == LANE_EITHER)
    return float_is_zero(format, *value) && float_is_zero(format, column->other[cell]);
  return !column->states[cell] && loose_is_tame(format, *value);
}

// Cells of a column, `stride` apart.
typedef struct {
  const Column *column;
  size_t first, stride;
} Line;

static bool inner_product(const Evaluator *evaluator, const FloatFormat *format, Line a, Line b,
                          size_t length, FloatBits *sum) {
  FloatBits magnitudes = 0;
  *sum = 0;
  for (size_t k = 0; k < length; k++) {
    FloatBits terms[] = {0, 0, *sum};
    if (!read_tame(format, a.column, a.first + k * a.stride, &terms[0]) ||
        !read_tame(format, b.column, b.first + k * b.stride, &terms[1]))
      return false;
    *sum = evaluator->arithmetic->float_compute(FLOAT_FMA, format, ROUND_NEAREST_EVEN, terms).bits;
    FloatBits mask = ~float_sign_bit(format);
    FloatBits sizes[] = {terms[0] & mask, terms[1] & mask, magnitudes};
    magnitudes = float_compute(FLOAT_FMA, format, ROUND_UPWARD, sizes).bits;
  }
  return loose_sum_is_exact(format, magnitudes);
}

void spirv_eval_product(Evaluator *evaluator, const Node *node, Column *out) {
  const FloatFormat *format = type_format(node->type);
  const Column *a = eval_operand(evaluator, node, 0);
  const Column *b = eval_operand(evaluator, node, 1);
  Type left = function_operand(evaluator->function, node, 0)->type;
  size_t length = spirv_op(node)->opcode == SpvOpOuterProduct ? 1 : (size_t)left.dims[0];
  size_t rows = a->lanes / length;
  for (size_t cell = 0; cell < evaluator->count * out->lanes; cell++) {
    size_t input = cell / out->lanes;
    size_t lane = cell % out->lanes;
    Line row = {a, input * a->lanes + lane % rows, rows};
    Line column = {b, input * b->lanes + lane / rows * length, 1};
    FloatBits sum = 0;
    if (!inner_product(evaluator, format, row, column, length, &sum)) {
      out->states[cell] = LANE_ANY;
      continue;
    }
    out->bits[cell] = (uint64_t)sum;
    if (float_is_zero(format, sum)) {
      *column_other(evaluator, out, cell) = (uint64_t)float_negate(format, sum);
      out->states[cell] = LANE_EITHER;
    }
  }
}
