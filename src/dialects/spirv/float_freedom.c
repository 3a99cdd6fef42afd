// What a float op may give beside its IEEE result.
//
// A Shader may round either way and flush subnormals. Unless FPFastMathMode says otherwise, it may
// also assume that there is no NaN, infinity or signed zero, and rearrange a chain of arithmetic.
// No tolerance covers a rearranged chain, so one is judged only on tame values: those with so few
// bits that every order of evaluation is exact.
#include "dialects/spirv/semantics.h"

// In the flags of the copy of a node that the lanes see. No SPIR-V node has these core flags.
enum { ONLY_TAME = FLAG_REASSOC, CONTESTED = FLAG_CONTRACT };
enum { MAX_TRACED_NODES = 512 };

uint32_t spirv_freedoms(const Function *function, const Node *node) {
  const uint32_t all = SPIRV_ASSUMPTIONS | SPIRV_ALLOW_RECIP | SPIRV_REARRANGE;
  if (node->flags & SPIRV_MODE)
    return node->flags & SPIRV_FAST ? all : node->flags & all;
  if (!spirv_is_shader(function))
    return 0;
  return node->flags & SPIRV_NO_CONTRACTION ? SPIRV_ASSUMPTIONS : all;
}

// Whether arithmetic may be merged into other arithmetic that depends on it. FPFastMathMode leaves
// that to the consumer. With NoContraction on just one of the two, readings differ.
static uint32_t merging(const Function *function, const Node *producer, const Node *consumer) {
  bool takes = spirv_freedoms(function, consumer) & SPIRV_REARRANGE;
  bool gives = spirv_freedoms(function, producer) & SPIRV_REARRANGE;
  if ((producer->flags | consumer->flags) & SPIRV_NO_CONTRACTION)
    return takes || gives ? CONTESTED : 0;
  return takes ? ONLY_TAME : 0;
}

static uint32_t chain_policy(const Function *function, const Node *node) {
  if (function->count > MAX_TRACED_NODES)
    return ONLY_TAME;
  size_t self = (size_t)(node - function->nodes);
  bool related[MAX_TRACED_NODES] = {0};
  uint32_t policy = 0;
  related[self] = true;
  for (size_t i = self + 1; i < function->count; i++) {
    const Node *later = &function->nodes[i];
    for (size_t k = 0; k < later->operand_count; k++)
      related[i] |= related[later->operands[k]];
    if (related[i] && spirv_allows(later, ROUNDS))
      policy |= merging(function, node, later);
  }
  for (size_t i = self + 1; i-- > 0;) {
    const Node *earlier = &function->nodes[i];
    for (size_t k = 0; related[i] && k < earlier->operand_count; k++)
      related[earlier->operands[k]] = true;
    if (i < self && related[i] && spirv_allows(earlier, ROUNDS))
      policy |= merging(function, earlier, node);
  }
  return policy;
}

// A tame value is a multiple of 2^-fraction_bits below 2^whole_bits: half the precision in all.
static int fraction_bits(const FloatFormat *format) { return (int)format->precision / 6; }
static int whole_bits(const FloatFormat *format) {
  return (int)format->precision / 2 - fraction_bits(format);
}

static int exponent_of(const FloatFormat *format, FloatBits value) {
  return (int)((value & ~float_sign_bit(format)) >> (format->precision - 1)) - format->bias;
}

// How many bits follow the leading one of a normal number, up to its last one.
static int trailing_bits(const FloatFormat *format, FloatBits value) {
  int stored = (int)format->precision - 1;
  return stored - __builtin_ctzll((uint64_t)value | UINT64_C(1) << stored);
}

static bool is_tame(const FloatFormat *format, FloatBits value) {
  int exponent = exponent_of(format, value);
  return float_is_zero(format, value) ||
         (exponent < whole_bits(format) &&
          exponent - trailing_bits(format, value) >= -fraction_bits(format));
}

// A division may become a product with a reciprocal, which is exact only for a power of two.
static bool operands_are_tame(const LaneCall *call) {
  for (size_t i = 0; i < call->node->operand_count; i++)
    if (type_is_float(*call->types[i]) && !is_tame(lane_format(call, i), lane_float(call, i)))
      return false;
  return spirv_op(call->node)->opcode != SpvOpFDiv ||
         trailing_bits(lane_format(call, 1), lane_float(call, 1)) == 0;
}

// Whether nothing is promised of an op that takes or gives this value.
static bool is_unspecified(const LaneCall *call, Type type, const uint64_t *bits) {
  if (!type_is_float(type))
    return false;
  switch (float_classify(type_format(type), bits[0])) {
  case FLOAT_SIGNALLING_NAN:
  case FLOAT_QUIET_NAN:
    return call->node->flags & SPIRV_NOT_NAN;
  case FLOAT_NEGATIVE_INFINITY:
  case FLOAT_POSITIVE_INFINITY:
    return call->node->flags & SPIRV_NOT_INF;
  case FLOAT_NEGATIVE_SUBNORMAL:
  case FLOAT_POSITIVE_SUBNORMAL:
    return spirv_is_shader(call->evaluator->function);
  default:
    return false;
  }
}

static bool operands_are_specified(LaneCall *call) {
  const Node *node = call->node;
  for (size_t i = 0; i < node->operand_count; i++) {
    if (is_unspecified(call, *call->types[i], call->in[i]))
      return false;
    // The sign of a zero shows in these two, and not only as the sign of another zero.
    bool shows_sign = spirv_op(node)->opcode == SpvOpSignBitSet ||
                      (spirv_op(node)->opcode == SpvOpFDiv && i == 1);
    if (shows_sign && (node->flags & SPIRV_NSZ) &&
        float_is_zero(lane_format(call, i), lane_float(call, i)))
      return false;
  }
  if (!(node->flags & (ONLY_TAME | CONTESTED)) || operands_are_tame(call))
    return true;
  if (!(node->flags & ONLY_TAME))
    call->dispute = "NoContraction is on only some instructions of the chain";
  return !(node->flags & ONLY_TAME);
}

// The result is the nearest neighbour; this adds the one on the other side.
static void add_other_neighbour(LaneCall *call) {
  uint64_t nearest = call->out[0];
  Rounding usual = call->rounding;
  for (call->rounding = ROUND_DOWNWARD; call->rounding <= ROUND_UPWARD; call->rounding++) {
    call->node->op->lane(call);
    if (call->out[0] != nearest) {
      call->other[0] = call->out[0];
      call->state |= LANE_EITHER;
    }
  }
  call->rounding = usual;
  call->out[0] = nearest;
}

// False if the result may be anything.
static bool widen_result(LaneCall *call) {
  const Node *node = call->node;
  bool shader = spirv_is_shader(call->evaluator->function);
  if (call->raised & FLOAT_INEXACT) {
    if ((node->flags & ONLY_TAME) || (shader && (call->raised & FLOAT_UNDERFLOW)))
      return false;
    if (!node->rounding && (shader || (node->flags & SPIRV_ALLOW_RECIP)))
      add_other_neighbour(call);
  }
  const FloatFormat *format = type_format(node->type);
  bool either = call->state & LANE_EITHER;
  if (is_unspecified(call, node->type, call->out) ||
      (either && is_unspecified(call, node->type, call->other)))
    return false;
  bool zero = float_is_zero(format, call->out[0]);
  if (!(node->flags & SPIRV_NSZ))
    return true;
  if (either)
    return zero == float_is_zero(format, call->other[0]);
  if (zero)
    lane_give_also(call, (FloatResult){float_negate(format, call->out[0]), 0});
  return true;
}

static void lane_with_freedom(LaneCall *call) {
  if (!operands_are_specified(call)) {
    call->state = LANE_ANY;
    return;
  }
  call->node->op->lane(call);
  if (type_is_float(call->node->type) && !(call->state & LANE_UNKNOWN) && !widen_result(call))
    call->state = LANE_ANY;
}

void spirv_eval_float(Evaluator *evaluator, const Node *node, Column *out) {
  Node seen = *node;
  seen.flags = spirv_freedoms(evaluator->function, node) | (node->flags & FLAG_SATURATE);
  if (spirv_allows(node, COMPOUND))
    seen.flags |= ONLY_TAME;
  else if (spirv_allows(node, ROUNDS))
    seen.flags |= chain_policy(evaluator->function, node);
  if (type_is_int(node->type) && !node->rounding)
    seen.rounding = ROUNDING_STATIC + ROUND_TOWARD_ZERO;
  eval_lanes(evaluator, &seen, out, lane_with_freedom);
}

// A cell's value, if it is tame and known but for the sign of a zero.
static bool read_tame(const FloatFormat *format, const Column *column, size_t cell,
                      FloatBits *value) {
  *value = column->bits[cell];
  if (column->states[cell] == LANE_EITHER)
    return float_is_zero(format, *value) && float_is_zero(format, column->other[cell]);
  return !column->states[cell] && is_tame(format, *value);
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
  // Below this bound, every partial sum is exact.
  return exponent_of(format, magnitudes) < 2 * whole_bits(format);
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
