#include "semantics/loose.h"

// What an op's neighbours in a chain are like.
enum {
  NEAR_PERMISSIVE = 1, // it may merge others into itself
  NEAR_UNWILLING = 2,
  NEAR_PRECISE = 4,
};

static bool rounds(const Node *node) {
  const Op *op = node->op;
  return (node->latitude & LATITUDE_ROUNDS) ||
         ((op->flags & FLAG_REASSOC) && !(op->traits & OP_QUIET_BITS) &&
          (op->primitive == PRIM_FLOAT || op->primitive == PRIM_MULADD ||
           op->primitive == PRIM_NONE));
}

static unsigned attitude(const Node *node) {
  if ((node->flags & FLAGS_LOOSE) || (node->latitude & LATITUDE_MERGES))
    return NEAR_PERMISSIVE;
  if (!rounds(node))
    return 0;
  return node->latitude & LATITUDE_PRECISE ? NEAR_PRECISE : NEAR_UNWILLING;
}

// Whether arithmetic is merged into later arithmetic is left to the later. Where only one of the
// two forbids it outright, readings differ.
static unsigned merging(unsigned producers, unsigned consumers) {
  unsigned marks = 0;
  if ((consumers & NEAR_PERMISSIVE) && (producers & ~NEAR_PRECISE))
    marks |= LATITUDE_ONLY_TAME;
  if (((consumers & NEAR_PERMISSIVE) && (producers & NEAR_PRECISE)) ||
      ((consumers & NEAR_PRECISE) && (producers & NEAR_PERMISSIVE)))
    marks |= LATITUDE_CONTESTED;
  return marks;
}

static bool remembers(const Node *node) {
  return node->op->primitive == PRIM_SET || node->op->primitive == PRIM_STORE;
}

static bool recalls(const Node *node) {
  return node->op->primitive == PRIM_GET || node->op->primitive == PRIM_LOAD;
}

static bool *find_live(const Function *code) {
  bool *live = ARENA_NEW(code->arena, bool, code->count);
  for (size_t i = 0; i < code->result_count; i++)
    live[code->results[i]] = true;
  for (size_t i = code->count; i-- > 0;) {
    const Node *node = &code->nodes[i];
    live[i] |= (node->op->traits & OP_EFFECT) || remembers(node);
    for (size_t k = 0; live[i] && k < node->operand_count; k++)
      live[node->operands[k]] = true;
  }
  return live;
}

static uint32_t granted_by(const Node *node) {
  uint32_t granted = node->flags & FLAGS_LOOSE;
  if ((node->latitude & LATITUDE_ROUNDS) && (node->latitude & LATITUDE_ONLY_TAME))
    granted |= FLAG_REASSOC;
  return node->latitude & LATITUDE_CONTESTED ? granted | FLAG_CONTRACT : granted;
}

// A freedom of an op whose result is never used changes nothing.
static uint32_t granted_to_live(const Function *code) {
  const bool *live = find_live(code);
  uint32_t granted = 0;
  for (size_t i = 0; i < code->count; i++)
    granted |= live[i] ? granted_by(&code->nodes[i]) : 0;
  return granted;
}

static uint32_t mark_chains(Function *code, bool through_memory) {
  uint8_t *earlier = ARENA_NEW(code->arena, uint8_t, code->count);
  uint8_t *later = ARENA_NEW(code->arena, uint8_t, code->count);
  // Through a variable or through memory, any op may meet any other.
  unsigned producers = 0;
  unsigned consumers = 0;
  for (const Node *node = code->nodes; through_memory && node < code->nodes + code->count; node++) {
    producers |= rounds(node) ? attitude(node) : 0;
    consumers |= attitude(node);
  }
  for (size_t i = 0; i < code->count; i++) {
    earlier[i] = recalls(&code->nodes[i]) ? (uint8_t)producers : 0;
    later[i] = remembers(&code->nodes[i]) ? (uint8_t)consumers : 0;
    for (size_t k = 0; k < code->nodes[i].operand_count; k++) {
      const Node *operand = function_operand(code, &code->nodes[i], k);
      earlier[i] |= earlier[code->nodes[i].operands[k]] | (rounds(operand) ? attitude(operand) : 0);
    }
  }
  uint32_t granted = 0;
  for (size_t i = code->count; i-- > 0;) {
    Node *node = &code->nodes[i];
    for (size_t k = 0; k < node->operand_count; k++)
      later[node->operands[k]] |= later[i] | attitude(node);
    uint32_t loose = node->flags & FLAGS_LOOSE;
    granted |= loose;
    if (!rounds(node) && node->op->primitive != PRIM_CONVERT)
      continue;
    if (loose || (node->latitude & LATITUDE_COMPOUND))
      node->latitude |= LATITUDE_ONLY_TAME;
    if (rounds(node))
      node->latitude |= merging(earlier[i], attitude(node)) | merging(attitude(node), later[i]);
    granted |= granted_by(node);
  }
  return granted;
}

Grants loose_mark(Function *code) {
  uint32_t granted = mark_chains(code, false);
  Grants grants = {granted ? granted_to_live(code) : 0};
  const Node *node = code->nodes;
  while (node < code->nodes + code->count && !recalls(node))
    node++;
  grants.possible = node < code->nodes + code->count ? mark_chains(code, true) : granted;
  return grants;
}

// A tame value is a multiple of 2^-fraction_bits below 2^whole_bits: half the precision in all.
static int fraction_bits(const FloatFormat *format) { return (int)format->precision / 6; }
static int whole_bits(const FloatFormat *format) {
  return (int)format->precision / 2 - fraction_bits(format);
}

static int exponent_of(const FloatFormat *format, FloatBits value) {
  unsigned stored = format->precision - 1 + format->explicit_leading_bit;
  return (int)((value & ~float_sign_bit(format)) >> stored) - format->bias;
}

// How many bits follow the leading one of a normal number, up to its last one.
static int trailing_bits(const FloatFormat *format, FloatBits value) {
  int fraction = (int)format->precision - 1;
  value |= (FloatBits)1 << fraction;
  return fraction - ((uint64_t)value ? __builtin_ctzll((uint64_t)value)
                                     : 64 + __builtin_ctzll((uint64_t)(value >> 64)));
}

bool loose_is_tame(const FloatFormat *format, FloatBits value) {
  int exponent = exponent_of(format, value);
  return float_is_zero(format, value) ||
         (exponent < whole_bits(format) &&
          exponent - trailing_bits(format, value) >= -fraction_bits(format));
}

bool loose_sum_is_exact(const FloatFormat *format, FloatBits magnitudes) {
  return exponent_of(format, magnitudes) < 2 * whole_bits(format);
}

static bool computes(const Node *node, FloatOp op) {
  return node->op->primitive == PRIM_FLOAT && node->op->code == op;
}

// A division may become a product with a reciprocal, which is exact only for a power of two.
static bool operands_are_tame(const LaneCall *call) {
  for (size_t i = 0; i < call->node->operand_count; i++)
    if (type_is_float(*call->types[i]) && !loose_is_tame(lane_format(call, i), lane_float(call, i)))
      return false;
  return !computes(call->node, FLOAT_DIV) ||
         trailing_bits(lane_format(call, 1), lane_float(call, 1)) == 0;
}

// Whether nothing is promised of an op that takes or gives this value.
static bool is_unspecified(unsigned latitude, Type type, const uint64_t *bits) {
  if (!type_is_float(type))
    return false;
  switch (float_classify(type_format(type), float_load(type_format(type), bits))) {
  case FLOAT_SIGNALLING_NAN:
  case FLOAT_QUIET_NAN:
    return latitude & LATITUDE_NAN;
  case FLOAT_NEGATIVE_INFINITY:
  case FLOAT_POSITIVE_INFINITY:
    return latitude & LATITUDE_INFINITY;
  case FLOAT_NEGATIVE_SUBNORMAL:
  case FLOAT_POSITIVE_SUBNORMAL:
    return latitude & LATITUDE_SUBNORMAL;
  default:
    return false;
  }
}

static bool operands_are_specified(LaneCall *call, unsigned latitude) {
  size_t last = call->node->operand_count - 1U;
  for (size_t i = 0; i <= last; i++)
    if (is_unspecified(latitude, *call->types[i], call->in[i]))
      return false;
  if ((latitude & LATITUDE_SHOWS_SIGN) && (latitude & LATITUDE_ZERO) &&
      float_is_zero(lane_format(call, last), lane_float(call, last)))
    return false;
  if (!(latitude & (LATITUDE_ONLY_TAME | LATITUDE_CONTESTED)) || operands_are_tame(call))
    return true;
  call->rearranged = true;
  if (!(latitude & LATITUDE_ONLY_TAME))
    call->dispute = "NoContraction is on only some instructions of the chain";
  return !(latitude & LATITUDE_ONLY_TAME);
}

// The result is the nearest neighbour; this adds the one on the other side.
static void add_other_neighbour(LaneCall *call, void (*meaning)(LaneCall *call)) {
  unsigned words = int_words(call->node->type.width);
  uint64_t nearest[2];
  words_copy(nearest, call->out, words);
  Rounding usual = call->rounding;
  for (call->rounding = ROUND_DOWNWARD; call->rounding <= ROUND_UPWARD; call->rounding++) {
    meaning(call);
    if (!words_equal(call->out, nearest, words)) {
      words_copy(call->other, call->out, words);
      call->state |= LANE_EITHER;
    }
  }
  call->rounding = usual;
  words_copy(call->out, nearest, words);
}

// False if the result may be anything.
static bool widen_result(LaneCall *call, unsigned latitude, void (*meaning)(LaneCall *call)) {
  Type type = call->node->type;
  if (call->raised & FLOAT_INEXACT) {
    if ((latitude & LATITUDE_ONLY_TAME) ||
        ((latitude & LATITUDE_SUBNORMAL) && (call->raised & FLOAT_UNDERFLOW)))
      return false;
    if (latitude & LATITUDE_ROUNDING)
      add_other_neighbour(call, meaning);
  }
  const FloatFormat *format = type_format(type);
  bool either = call->state & LANE_EITHER;
  if (is_unspecified(latitude, type, call->out) ||
      (either && is_unspecified(latitude, type, call->other)))
    return false;
  FloatBits value = float_load(format, call->out);
  bool zero = float_is_zero(format, value);
  if (!(latitude & LATITUDE_ZERO))
    return true;
  if (either)
    return zero == float_is_zero(format, float_load(format, call->other));
  if (zero)
    lane_give_also(call, (FloatResult){float_negate(format, value), 0});
  return true;
}

// What FLAGS_LOOSE add for an op that is judged on tame values. Algebra knows nothing of signed
// zeros, infinities and NaNs.
static unsigned latitude_by_flags(const Node *node) {
  if (!(node->latitude & LATITUDE_ONLY_TAME) || (node->latitude & LATITUDE_ROUNDS))
    return 0;
  return LATITUDE_NAN | LATITUDE_INFINITY | LATITUDE_ZERO;
}

void loose_run(LaneCall *call, void (*meaning)(LaneCall *call)) {
  const Node *node = call->node;
  bool as_written = call->evaluator->choices.as_written;
  unsigned latitude = as_written ? node->latitude & ~(unsigned)LATITUDE_ONLY_TAME
                                 : node->latitude | latitude_by_flags(node);
  bool approximated =
      !as_written && (node->flags & FLAG_AFN) && (node->op->lane || computes(node, FLOAT_SQRT));
  if (operands_are_specified(call, latitude) && !approximated) {
    meaning(call);
    if (!type_is_float(node->type) || (call->state & LANE_UNKNOWN) ||
        widen_result(call, latitude, meaning))
      return;
  }
  call->state = LANE_ANY;
  call->raised = 0;
  call->optional = FLOAT_IEEE_FLAGS;
}
