// The intrinsics that move and reduce lanes, after the Arm Architecture Reference Manual.
#include "dialects/sve/ops.h"
#include "semantics/eval.h"

enum { MAX_FLOAT_LANES = 8 * MAX_VSCALE };

static void give_lane(const SveCall *call, size_t to, const SveLanes *from, size_t lane) {
  call->out.bits[to] = from->bits[lane];
  call->out.states[to] = from->states[lane];
}

// `set` may be a scalar.
static void merge(const SveCall *call, const SveLanes *mask, const SveLanes *set,
                  const SveLanes *clear) {
  for (size_t i = 0; i < mask->count; i++) {
    if (mask->states[i])
      call->out.states[i] = eval_taint(mask->states[i]);
    else if (mask->bits[i])
      give_lane(call, i, set, set->count > 1 ? i : 0);
    else
      give_lane(call, i, clear, i);
  }
}

void sve_select(const SveCall *call) { merge(call, &call->in[0], &call->in[1], &call->in[2]); }

void sve_splat_merging(const SveCall *call) {
  merge(call, &call->in[1], &call->in[2], &call->in[0]);
}

void sve_splat(const SveCall *call) {
  for (size_t i = 0; i < call->out.count; i++)
    give_lane(call, i, &call->in[0], 0);
}

// The instruction behind it is a table look-up of 64-bit halves, whose doubled index wraps.
void sve_splat_granule(const SveCall *call) {
  size_t lanes = (size_t)call->out.type->dims[0];
  uint64_t granule = call->in[1].bits[0] & (UINT64_MAX >> 1);
  for (size_t i = 0; i < call->out.count; i++) {
    if (call->in[1].states[0])
      call->out.states[i] = eval_taint(call->in[1].states[0]);
    else if (granule < call->out.count / lanes)
      give_lane(call, i, &call->in[0], granule * lanes + i % lanes);
  }
}

void sve_index(const SveCall *call) {
  uint64_t mask = int_mask(call->out.type->width);
  for (size_t i = 0; i < call->out.count; i++) {
    call->out.bits[i] = (call->in[0].bits[0] + i * call->in[1].bits[0]) & mask;
    call->out.states[i] = eval_taint(call->in[0].states[0] | call->in[1].states[0]);
  }
}

// Where a lane comes from, counted through both operands.
static size_t permuted(unsigned code, size_t lane, size_t count) {
  size_t second = code % 2;
  switch (code - second) {
  case PERMUTE_ZIP:
    return lane % 2 * count + second * count / 2 + lane / 2;
  case PERMUTE_UNZIP:
    return 2 * lane + second;
  case PERMUTE_TRANSPOSE:
    return lane % 2 * count + lane / 2 * 2 + second;
  case PERMUTE_UNPACK:
    return second * count / 2 + lane;
  default:
    return count - 1 - lane;
  }
}

void sve_permute(const SveCall *call) {
  size_t count = call->in[0].count;
  for (size_t i = 0; i < call->out.count; i++) {
    size_t from = permuted(call->code, i, count);
    give_lane(call, i, &call->in[from >= count], from >= count ? from - count : from);
  }
}

// `fallback` is for an empty mask, and may be NULL.
static void give_last(const SveCall *call, const SveLanes *a, const SveLanes *fallback) {
  const SveLanes *mask = &call->in[0];
  size_t end = sve_active_end(mask);
  uint8_t taint = sve_taint_active(mask, mask);
  if (taint)
    call->out.states[0] = taint;
  else if (end == 0 && fallback)
    give_lane(call, 0, fallback, 0);
  else
    give_lane(call, 0, a, (end + call->code + a->count - 1) % a->count);
}

void sve_last(const SveCall *call) { give_last(call, &call->in[1], NULL); }

void sve_last_or(const SveCall *call) { give_last(call, &call->in[2], &call->in[1]); }

static uint64_t identity(IntOp op, unsigned width) {
  switch (op) {
  case INT_AND:
  case INT_MIN_UNSIGNED:
    return int_mask(width);
  case INT_MIN_SIGNED:
    return int_mask(width - 1);
  case INT_MAX_SIGNED:
    return int_mask(width - 1) + 1;
  default:
    return 0;
  }
}

void sve_reduce(const SveCall *call) {
  const SveLanes *a = &call->in[1];
  call->out.bits[0] = identity(call->code, a->type->width);
  for (size_t i = 0; i < a->count; i++) {
    uint64_t total = call->out.bits[0];
    if (call->in[0].bits[i])
      call->evaluator->arithmetic->int_compute(call->code, a->type->width, &total, &a->bits[i],
                                               call->out.bits);
  }
  call->out.states[0] = sve_taint_active(&call->in[0], a);
}

void sve_sum(const SveCall *call) {
  const SveLanes *a = &call->in[1];
  for (size_t i = 0; i < a->count; i++)
    if (call->in[0].bits[i])
      call->out.bits[0] += sve_extend(call->code == CAST_SIGNED, a->type->width, a->bits[i]);
  call->out.states[0] = sve_taint_active(&call->in[0], a);
}

static FloatBits combine(const SveCall *call, FloatBits a, FloatBits b) {
  const FloatFormat *format = type_format(*call->out.type);
  const Evaluator *evaluator = call->evaluator;
  if (call->code == 0)
    return evaluator->arithmetic
        ->float_compute(FLOAT_ADD, format, evaluator->environment.rounding, (FloatBits[]){a, b})
        .bits;
  Relation relation = evaluator->arithmetic->float_compare(format, a, b);
  if (relation == RELATION_UNORDERED) {
    bool number_wins = (call->code & EXTREME_NUMBER) && !float_is_signalling(format, a) &&
                       !float_is_signalling(format, b);
    if (!number_wins)
      return float_nan(format);
    return float_is_nan(format, a) ? b : a;
  }
  bool a_is_less = relation == RELATION_EQUAL ? a > b : relation == RELATION_LESS; // -0 < +0
  return a_is_less == (bool)(call->code & EXTREME_MAXIMUM) ? b : a;
}

static void give_computed(const SveCall *call, FloatBits bits, uint8_t taint) {
  call->out.bits[0] = (uint64_t)bits;
  bool is_nan = float_is_nan(type_format(*call->out.type), bits);
  call->out.states[0] = taint || !is_nan ? taint : LANE_NAN;
}

static FloatBits float_identity(const FloatFormat *format, unsigned code) {
  if (code & EXTREME_PROPAGATE)
    return float_infinity(format) | (code & EXTREME_MAXIMUM ? float_sign_bit(format) : 0);
  return code & EXTREME_NUMBER ? float_nan(format) : 0;
}

// A balanced tree over the lanes, which are padded to a power of two.
void sve_reduce_float(const SveCall *call) {
  const SveLanes *a = &call->in[1];
  const FloatFormat *format = type_format(*a->type);
  unsigned taint = sve_taint_active(&call->in[0], a);
  FloatBits level[MAX_FLOAT_LANES] = {0};
  size_t count = 2 * sve_pattern_lanes(PATTERN_POW2, a->count - 1);
  for (size_t i = 0; i < count; i++) {
    bool is_active = i < a->count && call->in[0].bits[i];
    level[i] = is_active ? a->bits[i] : float_identity(format, call->code);
    // A computed NaN may be a signalling one, which wins where a quiet one loses.
    if (is_active && (call->code & EXTREME_NUMBER) && (a->states[i] & LANE_NAN) &&
        float_is_nan(format, level[i]))
      taint |= LANE_ANY;
  }
  for (; count > 1; count /= 2)
    for (size_t i = 0; i < count / 2; i++)
      level[i] = combine(call, level[2 * i], level[2 * i + 1]);
  give_computed(call, level[0], eval_taint(taint));
}

void sve_sum_in_order(const SveCall *call) {
  const SveLanes *a = &call->in[2];
  FloatBits total = call->in[1].bits[0];
  for (size_t i = 0; i < a->count; i++)
    if (call->in[0].bits[i])
      total = combine(call, total, a->bits[i]);
  unsigned start = call->in[1].states[0] & ~(unsigned)LANE_NANS;
  give_computed(call, total, eval_taint(start | sve_taint_active(&call->in[0], a)));
}
