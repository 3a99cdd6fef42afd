#include "semantics/inputs.h"

#include "ir/boundary.h"

enum {
  CELL_BUDGET = 1 << 21, // words of all columns of one evaluation, over all environments
  FEWEST_INPUTS = 4,
  PALETTE = 8, // a longer vector repeats this many values, since drawing each would cost too much
  HARDWARE_ROUNDINGS = ROUND_TOWARD_ZERO + 1,
};

// An op that computes with floats, and is not told of the environment, assumes the default one.
static bool assumes_default(const Function *function) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (node->op->lane && type_is_float(node->type) &&
        !(node->op->traits & (OP_EXCEPTIONS | OP_QUIET_BITS)))
      return true;
  return false;
}

size_t inputs_environments(const Function *function, Effort effort,
                           Environment environments[MAX_ENVIRONMENTS]) {
  bool scalable = effort.any_length;
  bool dynamic = (function->attributes & FUNCTION_STRICT) && !assumes_default(function);
  int promised = -1;
  for (size_t i = 0; i < function->count; i++) {
    const Node *node = &function->nodes[i];
    scalable |= node->type.scalable || (node->op->traits & OP_VSCALE);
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
  uint64_t *out = column_cell(column, input * column->lanes + lane);
  if (small) {
    boundary_small(choice, type, out);
    return;
  }
  if (index > 0 && choice_percent(choice, 25)) {
    size_t earlier = choice_below(choice, index);
    const Column *other = &filler->inputs->arguments[earlier];
    if (other->lanes > 0) {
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

static void fill_argument(Filler *filler, size_t index, size_t input, bool small) {
  Choice *choice = &filler->choice;
  const Column *column = &filler->inputs->arguments[index];
  Type type = argument(filler, index)->type;
  uint64_t *cells = column_cell(column, input * column->lanes);
  if (type.width == 1 && column->lanes > 1) {
    fill_mask(choice, cells, column->lanes);
    return;
  }
  size_t drawn = MIN(column->lanes, (size_t)PALETTE);
  if (drawn > 1 && choice_percent(choice, 25))
    drawn = 1 + choice_below(choice, 2);
  for (size_t lane = 0; lane < drawn; lane++)
    fill_cell(filler, index, input, lane, small);
  fill_rest(choice, cells, drawn, column->lanes, column->words,
            type.element == ELEMENT_MEMORY && drawn == PALETTE);
}

static void fill_random(Filler *filler, size_t input) {
  bool small = input % 8 == 0;
  for (size_t i = 0; i < filler->argument_count; i++)
    fill_argument(filler, i, input, small);
}

// The bits of `number`, dealt out to the lanes.
static void fill_numbered(const Filler *filler, size_t input, uint64_t number) {
  for (size_t i = 0; i < filler->argument_count; i++) {
    const Column *column = &filler->inputs->arguments[i];
    unsigned width = argument(filler, i)->type.width;
    for (size_t lane = 0; lane < column->lanes; lane++, number >>= width)
      column->bits[input * column->lanes + lane] = number & int_mask(width);
  }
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

static bool may_be_poison(const Node *node) {
  return !(node->flags & FLAG_NOUNDEF) && node->type.element != ELEMENT_MEMORY;
}

static void fill_set(Filler *filler, Environment environment, size_t wanted, bool poison) {
  size_t bits = 0;
  size_t poisoned = 0;
  for (size_t i = 0; i < filler->argument_count; i++) {
    const Node *node = argument(filler, i);
    bits += type_lanes(node->type, environment.vscale) * node->type.width;
    poisoned += poison && may_be_poison(node);
  }
  poisoned = MIN(poisoned, wanted);
  bool exhaustive = bits < 32 && (size_t)1 << bits <= wanted;
  size_t plain = exhaustive ? (size_t)1 << bits : wanted;
  allocate(filler, environment, plain + poisoned);
  for (size_t input = 0; input < plain; input++) {
    if (exhaustive)
      fill_numbered(filler, input, input);
    else
      fill_random(filler, input);
  }
  plant_constants(filler, exhaustive ? 0 : plain);
  for (size_t i = 0, input = plain; i < filler->argument_count; i++) {
    const Node *node = argument(filler, i);
    Column *column = &filler->inputs->arguments[i];
    if (!exhaustive && node->constant && (poison || constant_all(node->constant, 0)))
      column_set_input(column, plain - 1, node->constant);
    if (input < plain + poisoned && may_be_poison(node)) {
      fill_random(filler, input);
      memset(column->states + input++ * column->lanes, LANE_POISON, column->lanes);
    }
  }
}

static size_t words_per_input(const Function *function, unsigned vscale) {
  size_t words = 1;
  for (size_t i = 0; i < function->count; i++)
    words += type_lanes(function->nodes[i].type, vscale) * int_words(function->nodes[i].type.width);
  return words;
}

// Long vectors cost the most, and few faults need them for every input.
static size_t share_of(Environment environment) { return 1 + MAX_VSCALE / environment.vscale; }

size_t inputs_choose(Arena *arena, const Function *function, Effort effort, Inputs **sets) {
  Environment environments[MAX_ENVIRONMENTS];
  size_t count = inputs_environments(function, effort, environments);
  Filler filler = {
      .arena = arena, .function = function, .choice = choice_from_seed(function_hash(function))};
  filler.argument_count = function_arguments(arena, function, &filler.arguments);
  *sets = ARENA_NEW(arena, Inputs, count);
  size_t shares = 0;
  for (size_t i = 0; i < count; i++)
    shares += share_of(environments[i]);
  bool poison = function->dialect->has_poison && !effort.no_poison;
  for (size_t i = 0; i < count; i++) {
    size_t affordable = CELL_BUDGET / count / words_per_input(function, environments[i].vscale);
    size_t fair = (effort.inputs * share_of(environments[i]) + shares - 1) / shares;
    size_t wanted = MAX(MIN(fair, affordable), (size_t)FEWEST_INPUTS);
    filler.inputs = &(*sets)[i];
    fill_set(&filler, environments[i], wanted,
             poison && (effort.all_lengths || environments[i].vscale <= 2));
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
