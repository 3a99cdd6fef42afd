#include "semantics/inputs.h"

#include "ir/boundary.h"

enum {
  CELL_BUDGET = 1 << 21, // words of all columns of one evaluation, over all environments
  FEWEST_INPUTS = 4,
  MOST_FOR_LOOPS = 1 << 12,
  MOST_CROSSINGS = 256, // inputs on which one argument is poison
  PALETTE = 8, // a longer vector repeats this many values, since drawing each would cost too much
  HARDWARE_ROUNDINGS = ROUND_TOWARD_ZERO + 1,
};

// An op that computes with floats, and is not told of the environment, assumes the default one.
static bool assumes_default(const Function *function) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (op_is_on_floats(node->op) && type_is_float(node->type) &&
        !(node->op->traits & (OP_EXCEPTIONS | OP_QUIET_BITS)))
      return true;
  return false;
}

static bool sees_vector_length(const Node *node) {
  return (node->type.scalable && !type_is_pointer(node->type)) || (node->op->traits & OP_VSCALE);
}

size_t inputs_environments(const Function *function, Effort effort,
                           Environment environments[MAX_ENVIRONMENTS]) {
  bool scalable = effort.any_length || function_reaches(function, sees_vector_length);
  bool dynamic = (function->attributes & FUNCTION_STRICT) && !assumes_default(function);
  int promised = -1;
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    dynamic |= node->rounding == ROUNDING_DYNAMIC;
    if (promised < 0 && node->rounding >= ROUNDING_STATIC && (node->op->traits & OP_EXCEPTIONS))
      promised = node->rounding - ROUNDING_STATIC;
  }
  int first = MAX(promised, 0);
  int last = promised < 0 && dynamic ? HARDWARE_ROUNDINGS - 1 : first;
  size_t count = 0;
  // The powers of two come first, since a difference at another length is only disputed.
  for (int odd = 0; odd <= effort.all_lengths; odd++)
    for (unsigned vscale = 1; vscale <= (scalable ? MAX_VSCALE : 1); vscale++)
      for (int mode = first; mode <= last && ((vscale & (vscale - 1)) != 0) == odd; mode++)
        environments[count++] = (Environment){(Rounding)mode, vscale};
  return count;
}

typedef struct {
  Arena *arena;
  const Function *function;
  Value *arguments;
  size_t argument_count;
  Choice choice;
  Inputs *inputs;
  bool poison; // arguments may be that
  bool counts; // the function has a loop or an index
} Filler;

static const Node *argument(const Filler *filler, size_t i) {
  return &filler->function->nodes[filler->arguments[i]];
}

static void allocate(const Filler *filler, Environment environment, size_t count) {
  *filler->inputs =
      (Inputs){environment, count, ARENA_NEW(filler->arena, Column, filler->argument_count)};
  for (size_t i = 0; i < filler->argument_count; i++)
    filler->inputs->arguments[i] =
        column_new(filler->arena, argument(filler, i)->type, environment.vscale, count);
}

// All true, all false, a prefix, one lane, or each lane by chance.
static void fill_mask(Choice *choice, uint64_t *cells, size_t lanes) {
  size_t kind = choice_below(choice, 8);
  size_t point = choice_below(choice, lanes);
  // Before the point, at it, and after it.
  static const bool patterns[][3] = {{1, 1, 1}, {0, 0, 0}, {1, 1, 0}, {0, 1, 0}, {1, 0, 1}};
  if (kind < COUNT_OF(patterns)) {
    for (size_t lane = 0; lane < lanes; lane++)
      cells[lane] = patterns[kind][(lane >= point) + (lane > point)];
    return;
  }
  uint64_t random = 0;
  for (size_t lane = 0; lane < lanes; lane++, random >>= 1) {
    if (lane % 64 == 0)
      random = choice_bits(choice, 64);
    cells[lane] = random & 1;
  }
}

static void fill_cell(Filler *filler, size_t index, size_t input, size_t lane, bool small) {
  Choice *choice = &filler->choice;
  const Column *column = &filler->inputs->arguments[index];
  Type type = argument(filler, index)->type;
  type = type_is_aggregate(type) ? type_of_lane(type, lane) : type;
  uint64_t *out = column_cell(column, input * column->lanes + lane);
  if (small) {
    boundary_small(choice, type, out);
    return;
  }
  if (index > 0 && choice_percent(choice, 25)) {
    size_t earlier = choice_below(choice, index);
    const Column *other = &filler->inputs->arguments[earlier];
    if (other->lanes > 0 && !type_is_aggregate(argument(filler, earlier)->type)) {
      boundary_relative(choice, argument(filler, earlier)->type,
                        column_cell(other, input * other->lanes + lane % other->lanes), type, out);
      return;
    }
  }
  boundary_any(choice, filler->function, type, out);
}

// The lanes from `drawn` on repeat those before it, or are random bytes.
static void fill_rest(Choice *choice, uint64_t *cells, size_t drawn, size_t lanes, size_t words,
                      bool bytes) {
  for (size_t lane = drawn; lane < lanes;) {
    uint64_t random = choice_bits(choice, 64);
    size_t end = MIN(lane + 8, lanes);
    if (bytes)
      for (; lane < end; lane++, random >>= 8)
        cells[lane] = random & 0xFF;
    else if (words == 1)
      for (; lane < end; lane++, random >>= 8)
        cells[lane] = cells[(random & 0xFF) * drawn >> 8];
    else
      for (; lane < end; lane++, random >>= 8)
        words_copy(cells + lane * words, cells + ((random & 0xFF) * drawn >> 8) * words, words);
  }
}

// Memory as an array of a type that the function loads, with that type's boundary values.
static void fill_as_loaded(Filler *filler, uint64_t *bytes, size_t size, bool small) {
  const Function *function = filler->function;
  size_t start = choice_below(&filler->choice, function->count);
  const Node *load = NULL;
  for (size_t i = 0; i < function->count && !load; i++) {
    const Node *node = &function->nodes[(start + i) % function->count];
    load =
        node->op->primitive == PRIM_LOAD && type_is_plain(node->type) && node->type.width % 8 == 0
            ? node
            : NULL;
  }
  size_t stride = load ? load->type.width / 8U : 0;
  for (size_t at = 0; load && at + stride <= size && at < 2 * PALETTE * stride; at += stride) {
    uint64_t value[INT_MAX_WORDS];
    if (small)
      boundary_small(&filler->choice, load->type, value);
    else
      boundary_any(&filler->choice, function, load->type, value);
    for (size_t i = 0; i < stride; i++)
      bytes[at + i] = value[i / 8] >> i % 8 * 8 & 0xFF;
  }
}

static void fill_argument(Filler *filler, size_t index, size_t input, bool small) {
  Choice *choice = &filler->choice;
  const Column *column = &filler->inputs->arguments[index];
  Type type = argument(filler, index)->type;
  uint64_t *cells = column_cell(column, input * column->lanes);
  if (type.width == 1 && column->lanes > 1) {
    fill_mask(choice, cells, column->lanes);
    return;
  }
  if (type_is_aggregate(type)) {
    for (size_t lane = 0; lane < column->lanes; lane++)
      fill_cell(filler, index, input, lane, small);
    return;
  }
  size_t drawn = MIN(column->lanes, (size_t)PALETTE);
  if (drawn > 1 && choice_percent(choice, 25))
    drawn = 1 + choice_below(choice, 2);
  for (size_t lane = 0; lane < drawn; lane++)
    fill_cell(filler, index, input, lane, small);
  fill_rest(choice, cells, drawn, column->lanes, column->words,
            type.element == ELEMENT_MEMORY && drawn == PALETTE);
  if (type_is_pointer(type) && filler->counts && input % 4)
    fill_as_loaded(filler, cells, column->lanes, small);
}

static void fill_random(Filler *filler, size_t input) {
  // A count or an index must mostly be small, or nothing is left to compare. With many arguments,
  // chance alone seldom makes them so all at once.
  bool all_small =
      input % 8 == 0 || (filler->counts && filler->argument_count > 2 && input % 4 == 2);
  for (size_t i = 0; i < filler->argument_count; i++)
    fill_argument(filler, i, input,
                  all_small || (filler->counts && choice_percent(&filler->choice, 45)));
}

static bool may_be_poison(const Filler *filler, size_t i) {
  const Node *node = argument(filler, i);
  return filler->poison && !(node->flags & FLAG_NOUNDEF) && node->type.element != ELEMENT_MEMORY;
}

// How many inputs there are, with poison lanes or without; SIZE_MAX if more than `limit`.
static size_t count_all(const Filler *filler, unsigned vscale, bool poison, size_t limit) {
  size_t count = 1;
  for (size_t i = 0; i < filler->argument_count; i++) {
    Type type = argument(filler, i)->type;
    for (size_t lane = type_lanes(type, vscale); lane > 0; lane--) {
      if (type.width >= 32 || count > limit)
        return SIZE_MAX;
      count *= ((size_t)1 << type.width) + (poison && may_be_poison(filler, i));
    }
  }
  return count > limit ? SIZE_MAX : count;
}

// The digits of `number`, dealt out to the lanes; poison is a digit's last value. Returns whether
// a lane got that.
static bool deal(const Filler *filler, size_t input, uint32_t number, bool poison) {
  bool poisoned = false;
  for (size_t i = 0; i < filler->argument_count; i++) {
    const Column *column = &filler->inputs->arguments[i];
    uint32_t values = UINT32_C(1) << MIN(argument(filler, i)->type.width, 31);
    uint32_t base = values + (poison && may_be_poison(filler, i));
    for (size_t cell = input * column->lanes; cell < (input + 1) * column->lanes; cell++) {
      column->bits[cell] = number % base & (values - 1);
      column->states[cell] = number % base == values ? LANE_POISON : 0;
      poisoned |= column->states[cell];
      number /= base;
    }
  }
  return poisoned;
}

// All `plain` inputs without poison, and then as many with it as make `total`.
static void fill_numbered(const Filler *filler, size_t plain, size_t total) {
  size_t input = 0;
  for (; input < plain; input++)
    deal(filler, input, (uint32_t)input, false);
  for (uint32_t number = 0; input < total; number++)
    input += deal(filler, input, number, true);
}

// A compare with a constant turns on one value, which chance alone may miss.
static void plant_constants(const Filler *filler, size_t inputs) {
  const Function *function = filler->function;
  size_t input = 1;
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    if (node->op != &op_constant || !node->constant || !constant_all(node->constant, 0))
      continue;
    for (size_t i = 0; i < filler->argument_count && input < inputs; i++) {
      if (type_equal(node->type, argument(filler, i)->type)) {
        column_set_input(&filler->inputs->arguments[i], input, node->constant);
        input += 8;
      }
    }
  }
}

// Each argument in turn is poison, or one lane of it is. The others are first zero, and then as in
// the inputs that hold the function's constants and the small numbers.
static void cross_poison(Filler *filler, size_t plain, size_t count) {
  Choice *choice = &filler->choice;
  for (size_t input = plain, round = 0; input < plain + count; round++) {
    for (size_t i = 0; i < filler->argument_count && input < plain + count; i++) {
      if (!may_be_poison(filler, i))
        continue;
      size_t from =
          round % 3 ? (round / 3 * 8 + round % 3 % 2) % plain : choice_below(choice, plain);
      for (size_t k = 0; k < filler->argument_count; k++) {
        const Column *other = &filler->inputs->arguments[k];
        if (round > 0)
          memcpy(column_cell(other, input * other->lanes), column_cell(other, from * other->lanes),
                 other->lanes * other->words * sizeof *other->bits);
        if (round > 2 && may_be_poison(filler, k) && choice_percent(choice, 10))
          memset(other->states + input * other->lanes, LANE_POISON, other->lanes);
      }
      const Column *column = &filler->inputs->arguments[i];
      uint8_t *states = column->states + input++ * column->lanes;
      if (round % 2 && column->lanes > 1)
        states[choice_below(choice, column->lanes)] = LANE_POISON;
      else
        memset(states, LANE_POISON, column->lanes);
    }
  }
}

static bool has_hints(const Filler *filler) {
  bool found = false;
  for (size_t i = 0; i < filler->argument_count; i++)
    found |= argument(filler, i)->constant != NULL;
  return found;
}

static void fill_hints(Filler *filler, size_t input) {
  fill_random(filler, input);
  for (size_t i = 0; i < filler->argument_count; i++) {
    const Constant *hint = argument(filler, i)->constant;
    if (hint && (may_be_poison(filler, i) || constant_all(hint, 0)))
      column_set_input(&filler->inputs->arguments[i], input, hint);
  }
}

static void fill_set(Filler *filler, Environment environment, size_t wanted) {
  size_t all = count_all(filler, environment.vscale, true, 2 * wanted);
  size_t values = count_all(filler, environment.vscale, false, wanted);
  if (all != SIZE_MAX && values != SIZE_MAX) {
    allocate(filler, environment, all);
    fill_numbered(filler, values, all);
    filler->inputs->exhaustive = !function_reaches(filler->function, node_is_replies);
    return;
  }
  size_t poisonable = 0;
  for (size_t i = 0; i < filler->argument_count; i++)
    poisonable += may_be_poison(filler, i);
  size_t crossed =
      MIN(poisonable * MAX(MIN(wanted / 16, (size_t)MOST_CROSSINGS), (size_t)1), wanted);
  size_t plain = MIN(values, wanted);
  bool hinted = has_hints(filler);
  allocate(filler, environment, plain + crossed + hinted);
  if (values != SIZE_MAX)
    fill_numbered(filler, plain, plain);
  for (size_t input = 0; values == SIZE_MAX && input < plain; input++)
    fill_random(filler, input);
  plant_constants(filler, values == SIZE_MAX ? plain : 0);
  cross_poison(filler, plain, crossed);
  if (hinted)
    fill_hints(filler, plain + crossed);
}

size_t inputs_affordable(const Function *function, unsigned vscale) {
  return CELL_BUDGET / function_words(function, vscale);
}

// Long vectors cost the most, and few faults need them for every input.
static size_t share_of(Environment environment) { return 1 + MAX_VSCALE / environment.vscale; }

static bool is_index(const Node *node) { return node->pointee != NULL; }

size_t inputs_choose(Arena *arena, const Function *function, Effort effort, Inputs **sets) {
  Environment environments[MAX_ENVIRONMENTS];
  size_t count = inputs_environments(function, effort, environments);
  Filler filler = {
      .arena = arena, .function = function, .choice = choice_from_seed(function_hash(function))};
  filler.argument_count = function_arguments(arena, function, &filler.arguments);
  *sets = ARENA_NEW(arena, Inputs, count);
  bool loops = function_has_loop(function);
  filler.counts = loops || function_reaches(function, is_index);
  effort.inputs = loops ? MIN(effort.inputs, (size_t)MOST_FOR_LOOPS) : effort.inputs;
  size_t shares = 0;
  for (size_t i = 0; i < count; i++)
    shares += share_of(environments[i]);
  bool poison = function->dialect->has_poison && !effort.no_poison;
  for (size_t i = 0; i < count; i++) {
    size_t affordable = inputs_affordable(function, environments[i].vscale) / count;
    size_t fair = (effort.inputs * share_of(environments[i]) + shares - 1) / shares;
    size_t wanted = MAX(MIN(fair, affordable), (size_t)FEWEST_INPUTS);
    filler.inputs = &(*sets)[i];
    filler.poison = poison && (effort.all_lengths || environments[i].vscale <= 2);
    fill_set(&filler, environments[i], wanted);
  }
  return count;
}

Inputs inputs_of(Arena *arena, const Function *function, Environment environment,
                 const Constant *const *values) {
  Inputs inputs;
  Filler filler = {.arena = arena, .function = function, .inputs = &inputs};
  filler.argument_count = function_arguments(arena, function, &filler.arguments);
  allocate(&filler, environment, 1);
  for (size_t i = 0; i < filler.argument_count; i++)
    column_set_input(&inputs.arguments[i], 0, values[i]);
  return inputs;
}

Inputs inputs_repeat(Arena *arena, const Function *function, const Inputs *inputs, size_t input,
                     size_t count) {
  Inputs copies;
  Filler filler = {.arena = arena, .function = function, .inputs = &copies};
  filler.argument_count = function_arguments(arena, function, &filler.arguments);
  allocate(&filler, inputs->environment, count);
  for (size_t i = 0; i < filler.argument_count; i++)
    column_fill(&copies.arguments[i], column_get_input(arena, &inputs->arguments[i], input), count);
  return copies;
}

Function *inputs_as_hints(Arena *arena, const Function *function, const Inputs *input) {
  Function *hinted = function_clone(arena, function);
  for (size_t i = 0, k = 0; i < hinted->count && input; i++)
    if (hinted->nodes[i].op == &op_argument)
      hinted->nodes[i].constant = column_get_input(arena, &input->arguments[k++], 0);
  return hinted;
}
