// Branches and loops around a chain, as the structure of ir/flow.h.
#include "generate/generate.h"
#include "ir/flow.h"

enum { MAX_DEPTH = 2, MAX_CASES = 4, MAX_COUNTERS = 2 };

static Type type_of(const Generator *generator, Value value) {
  return function_type(generator->function, value);
}

static Value or_else(Value value, Value other) { return value != VALUE_NONE ? value : other; }

static Value add_flow(Generator *generator, const Op *op, Type type, Value a, Value b) {
  Node node = {op, type, .operand_count = (uint8_t)((a != VALUE_ABSENT) + (b != VALUE_ABSENT)),
               .operands = {a, b}};
  return function_add(generator->function, &node);
}

static Value add_number(Generator *generator, Type type, int64_t number) {
  return generate_given(generator, type, constant_of(generator->arena, type, number));
}

Value generate_int_op(Generator *generator, IntOp op, Value a, Value b) {
  const Features *features = generator->features;
  Value value = VALUE_NONE;
  for (size_t i = 0; i < features->op_count && value == VALUE_NONE && a != VALUE_NONE; i++) {
    const Op *row = features->ops[i].op;
    if (row->primitive == PRIM_INT && row->code == op && !(row->traits & OP_TWO_RESULTS))
      value = generate_node(
          generator, (Node){row, type_of(generator, a), .operand_count = 2, .operands = {a, b}});
  }
  return value;
}

Value generate_compare(Generator *generator, unsigned predicate, Value a, Value b) {
  const Features *features = generator->features;
  Value value = VALUE_NONE;
  for (size_t i = 0; i < features->op_count && value == VALUE_NONE && a != VALUE_NONE; i++) {
    const Op *row = features->ops[i].op;
    bool takes = row->traits & OP_INT_PREDICATE;
    Type type = type_shaped_like(features->dialect->boolean, type_of(generator, a));
    if (row->primitive == PRIM_COMPARE && (takes || row->code == predicate))
      value =
          generate_node(generator, (Node){row, type, .predicate = (uint8_t)(takes ? predicate : 0),
                                          .operand_count = 2, .operands = {a, b}});
  }
  return value;
}

static bool is_compare(const Op *op, const void *context) {
  (void)context;
  return op->primitive == PRIM_COMPARE || op->primitive == PRIM_FLOAT_COMPARE;
}

// The last value if it is a scalar of one of these kinds, and else an earlier or a new one.
static Value scalar_at_hand(Generator *generator, unsigned leads) {
  Type type = type_of(generator, generator->last);
  if (type_is_scalar(type) && (leads >> type.element & 1) && choice_percent(generator->choice, 70))
    return generator->last;
  if (!generate_element(generator, leads, &type))
    return VALUE_NONE;
  Value value =
      choice_percent(generator->choice, 60) ? generate_earlier(generator, type) : VALUE_NONE;
  return value != VALUE_NONE && !function_constant(generator->function, value)
             ? value
             : generate_argument(generator, type);
}

Value generate_condition(Generator *generator) {
  Value last = generator->last;
  Type boolean = generator->function->dialect->boolean;
  Value value = scalar_at_hand(generator, LEAD_ANY);
  if (value != VALUE_NONE && !type_equal(type_of(generator, value), boolean))
    value = generate_step_if(generator, value, is_compare, NULL);
  if (value == VALUE_NONE || !type_equal(type_of(generator, value), boolean))
    value = generate_argument(generator, boolean);
  generator->last = last;
  return value;
}

static bool keeps_type(const Op *op, const void *context) {
  (void)context;
  return op->form && (op->form[0] == 'T' || op->form[0] == 'U') && op->form[1] == '=';
}

static bool changes_type(const Op *op, const void *context) {
  return op->form && !keeps_type(op, context);
}

// One op that takes the last value to the type, if a few tries find it.
static bool convert(Generator *generator, Type type) {
  enum { TRIES = 8 };
  Value last = generator->last;
  size_t count = generator->function->count;
  for (int tries = 0; tries < TRIES; tries++) {
    if (generate_step_if(generator, last, changes_type, NULL) != VALUE_NONE &&
        type_equal(type_of(generator, generator->last), type))
      return true;
    generator->function->count = count;
    generator->last = last;
  }
  return false;
}

Value generate_chain(Generator *generator, Type type) {
  Value start = generator->last;
  size_t count = generator->function->count;
  for (size_t steps = 1 + choice_below(generator->choice, 2); steps > 0; steps--)
    if (choice_percent(generator->choice, 50))
      generate_step_if(generator, generator->last, keeps_type, NULL);
    else
      generate_extend(generator);
  if (type_equal(type_of(generator, generator->last), type) || convert(generator, type))
    return generator->last;
  generator->function->count = count;
  generator->last =
      type_equal(type_of(generator, start), type) ? start : generate_operand(generator, type);
  generate_step_if(generator, generator->last, keeps_type, NULL);
  return type_equal(type_of(generator, generator->last), type) ? generator->last
                                                               : generate_operand(generator, type);
}

static bool may_open(const Generator *generator) {
  return generator->depth < MAX_DEPTH && type_is_plain(type_of(generator, generator->last));
}

static Value open_region(Generator *generator, const Op *op, Value operand) {
  generator->depth++;
  generator->has_regions = true;
  return add_flow(generator, op, type_void(), operand, VALUE_ABSENT);
}

static Value close_region(Generator *generator, Value divider) {
  generator->depth--;
  return add_flow(generator, &op_end, type_void(), divider, VALUE_ABSENT);
}

// What an arm gives: mostly a chain from `from`, else that itself or any operand.
static Value arm(Generator *generator, Value from, unsigned chain_percent) {
  Type type = type_of(generator, from);
  generator->last = from;
  if (choice_percent(generator->choice, chain_percent))
    return generate_chain(generator, type);
  return choice_percent(generator->choice, 50) ? from : generate_operand(generator, type);
}

static bool merge_arms(Generator *generator, Node merge, Value divider) {
  merge.operands[0] = close_region(generator, divider);
  generator->last = function_add(generator->function, &merge);
  return true;
}

static bool branch_on(Generator *generator, Value from, Value condition) {
  generator->last = from;
  if (condition == VALUE_NONE || !may_open(generator))
    return false;
  Node merge = {&op_merge, type_of(generator, from), .operand_count = 3};
  Value divider = open_region(generator, &op_if, condition);
  bool only_selects = choice_percent(generator->choice, 20);
  merge.operands[1] = arm(generator, from, only_selects ? 0 : 90);
  divider = add_flow(generator, &op_else, type_void(), divider, VALUE_ABSENT);
  merge.operands[2] = arm(generator, from, only_selects ? 0 : 45);
  return merge_arms(generator, merge, divider);
}

bool generate_if(Generator *generator) {
  Value from = generator->last;
  return may_open(generator) && branch_on(generator, from, generate_condition(generator));
}

bool generate_guarded(Generator *generator, Idiom effect) {
  Value from = generator->last;
  Value condition = may_open(generator) ? generate_condition(generator) : VALUE_NONE;
  if (condition == VALUE_NONE)
    return false;
  Value divider = open_region(generator, &op_if, condition);
  effect(generator);
  close_region(generator, add_flow(generator, &op_else, type_void(), divider, VALUE_ABSENT));
  generator->last = from;
  return true;
}

// Close together, as a table wants them; one bit away from those; or at the edges of the type.
static const Constant *draw_case(Generator *generator, Type type, int64_t near) {
  Choice *choice = generator->choice;
  if (choice_percent(choice, 80)) {
    bool flips = choice_percent(choice, 25);
    uint64_t number = (uint64_t)near + choice_below(choice, flips ? 2 : 6);
    number ^= flips ? UINT64_C(1) << choice_below(choice, MIN(type.width, 64)) : 0;
    return constant_of(generator->arena, type, (int64_t)number);
  }
  Constant *constant = generate_values(generator, type);
  constant->states[0] = 0;
  return constant;
}

bool generate_cases(Generator *generator) {
  return generate_cases_on(generator, LEAD_INT | LEAD_INDEX);
}

bool generate_cases_on(Generator *generator, unsigned leads) {
  Value from = generator->last;
  Value tested = may_open(generator) ? scalar_at_hand(generator, leads) : VALUE_NONE;
  if (tested == VALUE_NONE)
    return false;
  Type type = type_of(generator, tested);
  if (choice_percent(generator->choice, 15))
    tested = or_else(generate_constant(generator, type), tested);
  const Constant *fixed = function_constant(generator->function, tested);
  Node merge = {&op_merge, type_of(generator, from), .operand_count = 2};
  Value divider = open_region(generator, &op_cases, tested);
  merge.operands[1] = arm(generator, from, 30);
  const Constant *taken[MAX_CASES];
  int64_t near = fixed ? (int64_t)*fixed->bits : choice_percent(generator->choice, 70) ? 0 : -3;
  for (size_t wanted = 1 + choice_below(generator->choice, MAX_CASES), count = 0; wanted > 0;
       wanted--) {
    taken[count] = draw_case(generator, type, near);
    bool repeats = false;
    for (size_t i = 0; i < count; i++)
      repeats |= constant_equal(taken[i], taken[count]);
    if (repeats)
      continue;
    divider = add_flow(generator, &op_case, type_void(), divider,
                       function_add_immediate(generator->function, type, taken[count++]));
    merge.operands[merge.operand_count++] = arm(generator, from, 30);
  }
  return merge_arms(generator, merge, divider);
}

// A small number, an argument cut down to one, any value, or one near the end of the type.
static Value draw_bound(Generator *generator, Type type) {
  Choice *choice = generator->choice;
  size_t way = choice_below(choice, 10);
  if (way < 4)
    return add_number(generator, type, (int64_t)choice_below(choice, 20) - 3);
  if (way < 6) {
    Value mask = add_number(generator, type, (4 << choice_below(choice, 4)) - 1);
    return generate_int_op(generator, INT_AND, generate_argument(generator, type), mask);
  }
  return way < 9 ? generate_argument(generator, type) : generate_constant(generator, type);
}

typedef struct {
  Value first, step, carried, next;
} Counter;

static bool draw_counter(Generator *generator, Type type, bool upward, Counter *counter) {
  static const int64_t steps[] = {1, 1, 1, 1, 2, 3, 4, 7};
  Choice *choice = generator->choice;
  counter->first = upward && choice_percent(choice, 50) ? add_number(generator, type, 0)
                                                        : draw_bound(generator, type);
  counter->step = choice_percent(choice, 8)
                      ? generate_operand(generator, type)
                      : add_number(generator, type, (upward ? 1 : -1) * CHOICE_OF(choice, steps));
  return counter->first != VALUE_NONE && counter->step != VALUE_NONE;
}

// Mostly one that holds until the counter gets to its bound.
static unsigned draw_test(Choice *choice, bool upward) {
  unsigned toward = upward != choice_percent(choice, 4) ? RELATION_LESS : RELATION_GREATER;
  if (choice_percent(choice, 20))
    return RELATION_LESS | RELATION_GREATER;
  return toward | (choice_percent(choice, 25) ? RELATION_EQUAL : 0) |
         (choice_percent(choice, 50) ? PREDICATE_SIGNED : 0);
}

// The carried value goes through a chain that often takes in a counter.
static Value loop_body(Generator *generator, Value carried, Value counter) {
  static const IntOp joins[] = {INT_ADD, INT_ADD, INT_MUL, INT_XOR, INT_SUB, INT_OR};
  Type type = type_of(generator, carried);
  generator->last = carried;
  if (choice_percent(generator->choice, 25) && generate_invariant(generator))
    carried = generator->last;
  generator->last = counter;
  if (type.element <= ELEMENT_INDEX && type_is_scalar(type) &&
      choice_percent(generator->choice, 60)) {
    bool direct =
        type_equal(type_of(generator, counter), type) && choice_percent(generator->choice, 40);
    Value term = direct ? counter : generate_chain(generator, type);
    return or_else(generate_int_op(generator, CHOICE_OF(generator->choice, joins), carried, term),
                   term);
  }
  generator->last = carried;
  return generate_chain(generator, type);
}

static void advance(Generator *generator, Counter *counters, size_t count) {
  for (Counter *counter = counters; counter < counters + count; counter++)
    counter->next = or_else(generate_int_op(generator, INT_ADD, counter->carried, counter->step),
                            counter->carried);
}

// The chain goes on from the loop's result, which may take in where a counter ended.
static void leave_loop(Generator *generator, Value result, Value counter) {
  generator->last = result;
  if (type_equal(type_of(generator, result), type_of(generator, counter)) &&
      choice_percent(generator->choice, 35))
    generator->last = choice_percent(generator->choice, 40)
                          ? counter
                          : or_else(generate_int_op(generator, INT_ADD, result, counter), result);
}

bool generate_counted_loop(Generator *generator) {
  Choice *choice = generator->choice;
  Value from = generator->last;
  Type type = type_of(generator, from);
  Type counting = type;
  if (!may_open(generator) ||
      ((!type_is_int(type) || !type_is_scalar(type) || choice_percent(choice, 30)) &&
       !generate_element(generator, LEAD_INT | LEAD_INDEX, &counting)) ||
      counting.width < 2)
    return false;
  bool upward = choice_percent(choice, 75);
  Counter counters[MAX_COUNTERS];
  size_t count = choice_percent(choice, 25) ? 2 : 1;
  Value bound = draw_bound(generator, counting);
  for (size_t i = 0; i < count; i++)
    bound = draw_counter(generator, counting, i == 0 ? upward : choice_percent(choice, 50),
                         &counters[i])
                ? bound
                : VALUE_NONE;
  generator->last = from;
  if (bound == VALUE_NONE)
    return false;
  Value loop = open_region(generator, &op_loop, VALUE_ABSENT);
  for (size_t i = 0; i < count; i++)
    counters[i].carried = add_flow(generator, &op_carried, counting, loop, counters[i].first);
  Value carried = add_flow(generator, &op_carried, type, loop, from);
  // A loop that tests at its bottom has all its work in its head.
  bool bottom = choice_percent(choice, 50);
  Value next = bottom ? loop_body(generator, carried, counters[count - 1].carried) : VALUE_NONE;
  advance(generator, counters, bottom ? count : 0);
  Value tested = bottom && choice_percent(choice, 85) ? counters->next : counters->carried;
  Value goes_on = generate_compare(generator, draw_test(choice, upward), tested, bound);
  goes_on = or_else(goes_on, function_add_constant(generator->function,
                                                   generator->function->dialect->boolean,
                                                   constant_of(generator->arena, type_int(1), 0)));
  Value divider = add_flow(generator, &op_while, type_void(), loop, goes_on);
  next = bottom ? next : loop_body(generator, carried, counters[count - 1].carried);
  advance(generator, counters, bottom ? 0 : count);
  for (size_t i = 0; i < count; i++)
    add_flow(generator, &op_next, type_void(), counters[i].carried, counters[i].next);
  add_flow(generator, &op_next, type_void(), carried, next);
  close_region(generator, divider);
  leave_loop(generator, bottom ? next : carried,
             bottom ? counters[count - 1].next : counters[count - 1].carried);
  return true;
}

// A counter whose first value, step and bound are constants, a few trips apart.
typedef struct {
  Type type;
  uint64_t first, step, bound;
  bool upward;
} Range;

// One end lies at zero or near an edge of the type, and the step need not divide the distance. So
// the counter may cross the edge, or wrap past its bound.
static Range draw_range(Choice *choice, Type type) {
  static const unsigned trips[] = {0, 1, 2, 2, 3, 3, 4, 4, 5, 6, 9};
  static const unsigned steps[] = {1, 1, 1, 1, 1, 2, 2, 3, 4, 7};
  Range range = {type, .step = CHOICE_OF(choice, steps)};
  range.upward = choice_percent(choice, 70);
  bool leaps = choice_percent(choice, 16);
  if (leaps)
    range.step = 1 + int_mask(type.width) / (3 + choice_below(choice, 12));
  uint64_t distance = CHOICE_OF(choice, trips) * range.step;
  distance -= distance && choice_percent(choice, 50) ? choice_bits(choice, 64) % range.step : 0;
  uint64_t end = choice_percent(choice, 25) ? UINT64_C(1) << (type.width - 1) : 0;
  end += choice_percent(choice, 55) ? choice_below(choice, 9) - 4 : 0;
  distance = range.upward ? distance : -distance;
  range.first = choice_percent(choice, range.upward ? 75 : 25) ? end : end - distance;
  range.bound = range.first + distance;
  // From anywhere, a long step may leap over a bound that is less than a step from the edge.
  if (leaps && choice_percent(choice, 60))
    range.bound = end + (range.upward ? -1 : 1) * (1 + choice_bits(choice, 64) % range.step);
  return range;
}

static Value add_bits(Generator *generator, Type type, uint64_t bits) {
  return function_add_constant(generator->function, type,
                               constant_of(generator->arena, type, (int64_t)bits));
}

static Value take_step(Generator *generator, const Range *range, Value counter) {
  bool subtracts = choice_percent(generator->choice, range->upward ? 5 : 60);
  Value step =
      add_bits(generator, range->type, subtracts == range->upward ? -range->step : range->step);
  return or_else(generate_int_op(generator, subtracts ? INT_SUB : INT_ADD, counter, step), counter);
}

static Value test_range(Generator *generator, const Range *range, Value counter) {
  unsigned predicate = draw_test(generator->choice, range->upward);
  Value bound = add_bits(generator, range->type, range->bound);
  Value goes_on = choice_percent(generator->choice, 85)
                      ? generate_compare(generator, predicate, counter, bound)
                      : generate_compare(generator, predicate_mirror(predicate), bound, counter);
  return or_else(goes_on, add_bits(generator, generator->function->dialect->boolean, 0));
}

// Some trips may take another path than the others.
static Value range_body(Generator *generator, const Range *range, Value carried, Value counter) {
  Value next = loop_body(generator, carried, counter);
  if (!choice_percent(generator->choice, 25))
    return next;
  Range part = *range;
  part.bound =
      range->first + (range->upward ? 1 : -1) * range->step * choice_below(generator->choice, 4);
  branch_on(generator, next, test_range(generator, &part, counter));
  return generator->last;
}

bool generate_fixed_loop(Generator *generator) {
  Choice *choice = generator->choice;
  Value from = generator->last;
  Type counting;
  if (!may_open(generator) || !generate_element(generator, LEAD_INT | LEAD_INDEX, &counting) ||
      counting.width < 4 || counting.width > 64)
    return false;
  Range range = draw_range(choice, counting);
  Value first = add_bits(generator, counting, range.first);
  Value loop = open_region(generator, &op_loop, VALUE_ABSENT);
  Value counter = add_flow(generator, &op_carried, counting, loop, first);
  Value carried = add_flow(generator, &op_carried, type_of(generator, from), loop, from);
  // What the head computes is seen after the loop.
  Value seen = choice_percent(choice, 25) ? loop_body(generator, carried, counter) : carried;
  Value stepped = choice_percent(choice, 12) ? take_step(generator, &range, counter) : counter;
  Value divider =
      add_flow(generator, &op_while, type_void(), loop, test_range(generator, &range, stepped));
  Value next = range_body(generator, &range, choice_percent(choice, 50) ? seen : carried, counter);
  stepped = stepped == counter ? take_step(generator, &range, counter) : stepped;
  add_flow(generator, &op_next, type_void(), counter, stepped);
  add_flow(generator, &op_next, type_void(), carried, next);
  close_region(generator, divider);
  leave_loop(generator, seen, counter);
  return true;
}

bool generate_invariant(Generator *generator) {
  static const IntOp joins[] = {INT_ADD, INT_XOR, INT_SUB};
  static const IntOp may_trap[] = {INT_DIV_SIGNED, INT_DIV_UNSIGNED, INT_REM_SIGNED,
                                   INT_REM_UNSIGNED};
  Value last = generator->last;
  Type type = type_of(generator, last);
  if (generator->depth == 0)
    return false;
  if (!type_is_int(type) || choice_percent(generator->choice, 35))
    return branch_on(generator, last,
                     generate_argument(generator, generator->function->dialect->boolean));
  Value term = generate_argument(generator, type);
  if (choice_percent(generator->choice, 35)) {
    IntOp op = CHOICE_OF(generator->choice, may_trap);
    term = generate_int_op(generator, op, term, generate_argument(generator, type));
  } else {
    term = generate_step_if(generator, term, keeps_type, NULL);
  }
  generator->last = last;
  return term != VALUE_NONE &&
         generate_int_op(generator, CHOICE_OF(generator->choice, joins), last, term) != VALUE_NONE;
}

// The operands of a `for`. Some bounds lie just around the place where the type wraps, with or
// without a sign.
static bool draw_bounds(Generator *generator, Node *loop) {
  static const int64_t steps[] = {1, 1, 1, 2, 2, 3, 4, 7};
  Choice *choice = generator->choice;
  Type type = loop->type;
  Value *operands = loop->operands;
  bool near_wrap = choice_percent(choice, 15);
  unsigned bit = type.width - choice_percent(choice, 70);
  for (int64_t k = 0; k < 2; k++) {
    Constant *edge = constant_of(generator->arena, type, 12 * k - choice_between(choice, 1, 20));
    if (near_wrap && bit < type.width)
      int_set_power(type.width, bit, 12 * k - choice_between(choice, 1, 20), edge->bits);
    operands[k] = near_wrap                              ? generate_given(generator, type, edge)
                  : k == 0 && choice_percent(choice, 50) ? add_number(generator, type, 0)
                                                         : draw_bound(generator, type);
  }
  operands[2] = add_number(generator, type, CHOICE_OF(choice, steps));
  if (choice_percent(choice, 10)) {
    Value any = generate_argument(generator, type);
    Value low = generate_int_op(generator, INT_AND, any, add_number(generator, type, 3));
    operands[2] = generate_int_op(generator, INT_OR, operands[2], low);
  }
  return operands[0] != VALUE_NONE && operands[1] != VALUE_NONE && operands[2] != VALUE_NONE;
}

// Each of these loops holds nothing but the next. Gives what the first one ends with.
static Value add_nest(Generator *generator, const Node *loops, size_t count, Value from) {
  Type type = type_of(generator, from);
  Value loop = function_add(generator->function, loops);
  generator->depth++;
  generator->has_regions = true;
  Value carried = add_flow(generator, &op_carried, type, loop, from);
  Value next = count > 1 ? add_nest(generator, loops + 1, count - 1, carried)
                         : loop_body(generator, carried, loop);
  add_flow(generator, &op_next, type_void(), carried, next);
  return add_flow(generator, &op_final, type, close_region(generator, loop), carried);
}

bool generate_for(Generator *generator, Type counting, bool is_signed) {
  Value from = generator->last;
  if (!may_open(generator) || counting.width < 4)
    return false;
  Node loops[MAX_DEPTH];
  size_t count = generator->depth == 0 && choice_percent(generator->choice, 25) ? MAX_DEPTH : 1;
  for (size_t i = 0; i < count; i++) {
    loops[i] = (Node){&op_for, counting, .flags = is_signed ? 0 : FLAG_NUW, .operand_count = 3};
    if (!draw_bounds(generator, &loops[i]))
      return false;
  }
  generator->last = add_nest(generator, loops, count, from);
  return true;
}

// The value loses a bit on each trip, until none is left.
static Value consume(Generator *generator, Value value) {
  static const IntOp shifts[] = {INT_SHIFT_RIGHT_UNSIGNED, INT_SHIFT_RIGHT_UNSIGNED, INT_SHIFT_LEFT,
                                 INT_SHIFT_RIGHT_SIGNED};
  Type type = type_of(generator, value);
  Choice *choice = generator->choice;
  if (choice_percent(choice, 25))
    return generate_int_op(
        generator, INT_AND, value,
        generate_int_op(generator, INT_ADD, value, add_number(generator, type, -1)));
  Value amount = add_number(generator, type, choice_percent(choice, 75) ? 1 : 2);
  return generate_int_op(generator, CHOICE_OF(choice, shifts), value, amount);
}

bool generate_while_loop(Generator *generator) {
  Choice *choice = generator->choice;
  Value from = generator->last;
  Type type = type_of(generator, from);
  if (!may_open(generator) || !type_is_int(type) || !type_is_scalar(type) || type.width < 3)
    return false;
  Value first = choice_percent(choice, 60) ? add_number(generator, type, 0)
                                           : generate_operand(generator, type);
  Value loop = open_region(generator, &op_loop, VALUE_ABSENT);
  Value rest = add_flow(generator, &op_carried, type, loop, from);
  Value total = add_flow(generator, &op_carried, type, loop, or_else(first, from));
  bool bottom = choice_percent(choice, 50);
  Value nexts[2] = {rest, total};
  Value divider = VALUE_NONE;
  for (int in_body = 0; in_body < 2; in_body++) {
    if (in_body != bottom) {
      nexts[1] =
          choice_percent(choice, 50)
              ? loop_body(generator, total, rest)
              : or_else(generate_int_op(generator, INT_ADD, total, add_number(generator, type, 1)),
                        total);
      nexts[0] = or_else(consume(generator, rest), rest);
    }
    if (in_body)
      continue;
    unsigned predicate = RELATION_GREATER | (choice_percent(choice, 70)   ? RELATION_LESS
                                             : choice_percent(choice, 50) ? PREDICATE_SIGNED
                                                                          : 0);
    Value goes_on = generate_compare(generator, predicate, nexts[0],
                                     add_number(generator, type, choice_percent(choice, 15)));
    divider = add_flow(
        generator, &op_while, type_void(), loop,
        or_else(goes_on, generate_argument(generator, generator->function->dialect->boolean)));
  }
  add_flow(generator, &op_next, type_void(), rest, nexts[0]);
  add_flow(generator, &op_next, type_void(), total, nexts[1]);
  close_region(generator, divider);
  generator->last = bottom ? nexts[1] : total;
  return true;
}
