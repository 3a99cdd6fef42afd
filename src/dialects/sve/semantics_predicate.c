// The intrinsics that make, combine and test predicates, after the Arm Architecture Reference
// Manual. Nothing says how they treat poison: here an inactive lane passes none on, and a result
// that depends on many lanes is poison as a whole if one of them is.
#include "dialects/sve/ops.h"
#include "semantics/eval.h"

static uint8_t taint_all(const SveLanes *lanes) {
  unsigned states = 0;
  for (size_t i = 0; i < lanes->count; i++)
    states |= lanes->states[i];
  return eval_taint(states);
}

// A NaN of unknown payload is as good as any other to an op that computes with it.
static unsigned number_state(const SveLanes *lanes, size_t i) {
  return lanes->states[i] & ~(unsigned)LANE_NANS;
}

uint8_t sve_taint_active(const SveLanes *mask, const SveLanes *lanes) {
  unsigned states = 0;
  for (size_t i = 0; i < mask->count; i++)
    states |= mask->states[i] | (mask->bits[i] | (mask->states[i] != 0)) * number_state(lanes, i);
  return eval_taint(states);
}

size_t sve_active_end(const SveLanes *mask) {
  size_t end = mask->count;
  while (end > 0 && !mask->bits[end - 1])
    end--;
  return end;
}

static size_t next_active(const SveLanes *mask, size_t from) {
  while (from < mask->count && !mask->bits[from])
    from++;
  return from;
}

static bool last_active(const SveLanes *mask, const SveLanes *lanes) {
  size_t end = sve_active_end(mask);
  return end > 0 && lanes->bits[end - 1];
}

static void taint_result(const SveCall *call, unsigned states) {
  if (states)
    memset(call->out.states, eval_taint(states), call->out.count);
}

// Gives one lane of an op whose first operand is a mask that zeroes the inactive lanes.
static inline void give_masked(const SveCall *call, size_t lane, bool value, unsigned states) {
  const SveLanes *mask = &call->in[0];
  call->out.bits[lane] = mask->bits[lane] & value;
  if ((mask->states[lane] | states) && (mask->bits[lane] || mask->states[lane]))
    call->out.states[lane] = eval_taint(mask->states[lane] | states);
}

void sve_compare(const SveCall *call) {
  const SveLanes *a = &call->in[1];
  const SveLanes *b = &call->in[2];
  bool is_signed = sve_is_signed(call->code);
  unsigned shift = (unsigned)__builtin_ctzl(a->count / b->count);
  for (size_t i = 0; i < a->count; i++) {
    unsigned relation = sve_relation(is_signed, sve_extend(is_signed, a->type->width, a->bits[i]),
                                     sve_extend(is_signed, b->type->width, b->bits[i >> shift]));
    give_masked(call, i, call->code & relation, a->states[i] | b->states[i >> shift]);
  }
}

void sve_compare_float(const SveCall *call) {
  const SveLanes *a = &call->in[1];
  const SveLanes *b = &call->in[2];
  const FloatFormat *format = type_format(*a->type);
  FloatBits kept = call->code & COMPARE_ABSOLUTE ? ~float_sign_bit(format) : ~(FloatBits)0;
  for (size_t i = 0; i < a->count; i++) {
    Relation relation =
        call->evaluator->arithmetic->float_compare(format, a->bits[i] & kept, b->bits[i] & kept);
    give_masked(call, i, call->code & relation, number_state(a, i) | number_state(b, i));
  }
}

size_t sve_pattern_lanes(uint64_t pattern, size_t lanes) {
  if (pattern == PATTERN_POW2)
    return (size_t)1 << (63 - __builtin_clzll(lanes));
  if (pattern <= PATTERN_VL256) {
    size_t wanted = pattern <= PATTERN_VL8 ? pattern : (size_t)8 << (pattern - PATTERN_VL8);
    return wanted <= lanes ? wanted : 0;
  }
  if (pattern == PATTERN_MUL4 || pattern == PATTERN_MUL3)
    return lanes - lanes % (pattern == PATTERN_MUL4 ? 4 : 3);
  return pattern == PATTERN_ALL ? lanes : 0;
}

void sve_ptrue(const SveCall *call) {
  for (size_t i = sve_pattern_lanes(call->in[0].bits[0], call->out.count); i-- > 0;)
    call->out.bits[i] = 1;
}

void sve_count_lanes(const SveCall *call) {
  size_t lanes = (size_t)call->code * call->evaluator->environment.vscale;
  call->out.bits[0] = sve_pattern_lanes(call->in[0].bits[0], lanes);
}

// The counter wraps, so `<=` the largest number never fails.
void sve_while(const SveCall *call) {
  unsigned width = call->in[0].type->width;
  bool is_signed = call->code & PREDICATE_SIGNED;
  bool upward = call->code & RELATION_LESS;
  uint64_t limit = sve_extend(is_signed, width, call->in[1].bits[0]);
  for (size_t i = 0; i < call->out.count; i++) {
    uint64_t counter = (call->in[0].bits[0] + (upward ? i : -i)) & int_mask(width);
    if (!(call->code & sve_relation(is_signed, sve_extend(is_signed, width, counter), limit)))
      break;
    call->out.bits[upward ? i : call->out.count - 1 - i] = 1;
  }
  taint_result(call, call->in[0].states[0] | call->in[1].states[0]);
}

void sve_reinterpret(const SveCall *call) {
  const SveLanes *in = &call->in[0];
  size_t count = MIN(in->count, call->out.count);
  size_t from_step = in->count / count;
  size_t to_step = call->out.count / count;
  for (size_t i = 0; i < count; i++) {
    call->out.bits[i * to_step] = in->bits[i * from_step];
    call->out.states[i * to_step] = in->states[i * from_step];
  }
}

void sve_logic(const SveCall *call) {
  const SveLanes *a = &call->in[1];
  const SveLanes *b = &call->in[2];
  for (size_t i = 0; i < a->count; i++)
    give_masked(call, i, call->code >> (2 * a->bits[i] + b->bits[i]) & 1,
                a->states[i] | b->states[i]);
}

// Sets the active lanes up to the first of them that is set in `stop`.
static void set_until(const SveCall *call, const SveLanes *mask, const SveLanes *stop) {
  for (size_t i = next_active(mask, 0); i < mask->count; i = next_active(mask, i + 1)) {
    call->out.bits[i] = !stop->bits[i] || call->code == BREAK_AFTER;
    if (stop->bits[i])
      break;
  }
}

void sve_break(const SveCall *call) {
  set_until(call, &call->in[0], &call->in[1]);
  taint_result(call, sve_taint_active(&call->in[0], &call->in[1]));
}

void sve_break_merging(const SveCall *call) {
  const SveLanes *mask = &call->in[1];
  set_until(call, mask, &call->in[2]);
  uint8_t taint = sve_taint_active(mask, &call->in[2]);
  taint_result(call, taint);
  for (size_t i = 0; i < mask->count; i++) {
    if (mask->bits[i] && !mask->states[i])
      continue;
    call->out.bits[i] = call->in[0].bits[i];
    call->out.states[i] = taint ? eval_taint(taint | call->in[0].states[i]) : call->in[0].states[i];
  }
}

void sve_break_propagated(const SveCall *call) {
  const SveLanes *mask = &call->in[0];
  if (last_active(mask, &call->in[1]))
    set_until(call, mask, &call->in[2]);
  taint_result(call, sve_taint_active(mask, &call->in[1]) | sve_taint_active(mask, &call->in[2]));
}

void sve_break_next(const SveCall *call) {
  const SveLanes *a = &call->in[2];
  uint8_t taint = sve_taint_active(&call->in[0], &call->in[1]);
  if (last_active(&call->in[0], &call->in[1])) {
    memcpy(call->out.bits, a->bits, a->count * sizeof *a->bits);
    memcpy(call->out.states, a->states, a->count);
  }
  taint_result(call, taint ? taint | taint_all(a) : 0);
}

void sve_set_first(const SveCall *call) {
  const SveLanes *a = &call->in[1];
  memcpy(call->out.bits, a->bits, a->count * sizeof *a->bits);
  size_t first = next_active(&call->in[0], 0);
  if (first < a->count)
    call->out.bits[first] = 1;
  taint_result(call, taint_all(&call->in[0]) | taint_all(a));
}

void sve_find_next(const SveCall *call) {
  size_t next = next_active(&call->in[0], sve_active_end(&call->in[1]));
  if (next < call->out.count)
    call->out.bits[next] = 1;
  taint_result(call, taint_all(&call->in[0]) | taint_all(&call->in[1]));
}

void sve_count(const SveCall *call) {
  for (size_t i = 0; i < call->in[0].count; i++)
    call->out.bits[0] += call->in[0].bits[i] & call->in[1].bits[i];
  taint_result(call, sve_taint_active(&call->in[0], &call->in[1]));
}

void sve_test(const SveCall *call) {
  const SveLanes *mask = &call->in[0];
  const SveLanes *a = &call->in[1];
  size_t first = next_active(mask, 0);
  sve_count(call);
  if (call->code == TEST_ANY)
    call->out.bits[0] = call->out.bits[0] > 0;
  else if (call->code == TEST_FIRST)
    call->out.bits[0] = first < mask->count && a->bits[first];
  else
    call->out.bits[0] = last_active(mask, a);
}

void sve_active_lane_mask(Evaluator *evaluator, const Node *node, Column *out) {
  const Column *base = eval_operand(evaluator, node, 0);
  const Column *limit = eval_operand(evaluator, node, 1);
  unsigned width = function_operand(evaluator->function, node, 0)->type.width;
  for (size_t input = 0; input < evaluator->count; input++) {
    uint64_t gap[INT_MAX_WORDS];
    unsigned events =
        int_compute(INT_SUB, width, column_cell(limit, input), column_cell(base, input), gap);
    uint64_t active = 0;
    if (int_resize(width, false, gap, 64, &active) & INT_UNSIGNED_WRAP)
      active = UINT64_MAX;
    for (size_t lane = 0, cell = input * out->lanes; lane < out->lanes; lane++, cell++) {
      out->bits[cell] = !(events & INT_UNSIGNED_WRAP) && lane < active;
      out->states[cell] = eval_taint(base->states[input] | limit->states[input]);
    }
  }
}
