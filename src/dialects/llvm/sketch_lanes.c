// The ops of a sketch that move lanes.
#include "dialects/llvm/sketcher.h"

enum { MAX_LANES = 64 };

typedef enum {
  MASK_BLEND,
  MASK_REVERSE,
  MASK_ROTATE,
  MASK_INTERLEAVE,
  MASK_ALTERNATE,
  MASK_SWAP_PAIRS,
  MASK_ONE_SOURCE,
  MASK_ANY,
  MASK_COUNT
} MaskKind;

static size_t source_of_lane(Choice *choice, MaskKind kind, size_t lanes, size_t lane,
                             size_t start) {
  switch (kind) {
  case MASK_BLEND:
    return lane + lanes * choice_below(choice, 2);
  case MASK_REVERSE:
    return lanes - 1 - lane;
  case MASK_ROTATE:
    return lane + start;
  case MASK_INTERLEAVE:
    return lane / 2 + lane % 2 * lanes + start % 2 * (lanes / 2);
  case MASK_ALTERNATE:
    return 2 * lane + start % 2;
  case MASK_SWAP_PAIRS:
    return lane ^ 1;
  default:
    return choice_below(choice, kind == MASK_ANY ? 2 * lanes : lanes);
  }
}

static Constant *new_mask(Generator *generator, size_t lanes) {
  return constant_new(generator->arena, type_vector(type_int(32), (unsigned)lanes, false), lanes);
}

static const Constant *draw_mask(Generator *generator, size_t lanes, size_t sources) {
  Choice *choice = generator->choice;
  MaskKind kind = (MaskKind)choice_below(choice, MASK_COUNT);
  size_t start = choice_below(choice, lanes);
  Constant *mask = new_mask(generator, lanes);
  for (size_t lane = 0; lane < lanes; lane++)
    mask->bits[lane] = source_of_lane(choice, kind, lanes, lane, start) % (sources * lanes);
  if (choice_percent(choice, 15)) {
    mask->bits[start] = 0;
    mask->states[start] = LANE_POISON;
  }
  return mask;
}

static const Constant *run_mask(Generator *generator, size_t lanes, size_t start, size_t step) {
  Constant *mask = new_mask(generator, lanes);
  for (size_t lane = 0; lane < lanes; lane++)
    mask->bits[lane] = start + lane * step;
  return mask;
}

// The lanes that are left of a reduction are halved, and the upper ones come down.
static const Constant *halving_mask(Sketcher *sketcher, size_t lanes) {
  size_t left = sketcher->lanes_left ? sketcher->lanes_left : lanes;
  sketcher->lanes_left = left - left / 2;
  Constant *mask = new_mask(sketcher->generator, lanes);
  for (size_t lane = 0; lane < lanes; lane++)
    if (lane < sketcher->lanes_left)
      mask->bits[lane] = lane + left / 2;
    else
      mask->states[lane] = LANE_POISON;
  return mask;
}

static Value poison(Generator *generator, Type type) {
  return generate_given(generator, type, constant_of_state(generator->arena, type, LANE_POISON));
}

// `second` may be VALUE_ABSENT.
static Value shuffle(Generator *generator, Value first, Value second, const Constant *mask) {
  if (first == VALUE_NONE || !mask || mask->lanes == 0 || mask->lanes > MAX_LANES)
    return VALUE_NONE;
  Type source = function_type(generator->function, first);
  Type indices = type_vector(type_int(32), (unsigned)mask->lanes, false);
  Node node = {.op = generate_find(generator, "shufflevector"),
               .type = type_shaped_like(source, indices),
               .operand_count = 3,
               .operands = {first, second == VALUE_ABSENT ? poison(generator, source) : second}};
  node.operands[2] = function_add_immediate(generator->function, indices, mask);
  return generate_node(generator, node);
}

// `scalar` is VALUE_ABSENT for an extraction.
static Value at_lane(Generator *generator, Value vector, Value scalar, Term lane) {
  if (vector == VALUE_NONE)
    return VALUE_NONE;
  bool extracts = scalar == VALUE_ABSENT;
  Type type = function_type(generator->function, vector);
  Value index = lane.is_number
                    ? generate_immediate(generator, type_int(64),
                                         (int64_t)(lane.numbers[0] % type_lanes(type, 1)))
                    : lane.value;
  return generate_node(
      generator,
      (Node){.op = generate_find(generator, extracts ? "extractelement" : "insertelement"),
             .type = extracts ? type_element(type) : type,
             .operand_count = extracts ? 2 : 3,
             .operands = {vector, extracts ? index : scalar, extracts ? 0 : index}});
}

// Back to T where that has the same size; else to integer lanes of another width, or to one
// integer.
static Value recast(Sketcher *sketcher, Value value) {
  static const unsigned widths[] = {8, 16, 32, 64};
  Generator *generator = sketcher->generator;
  Type from = function_type(generator->function, value);
  Type to = sketcher->type;
  size_t bits = from.width * type_lanes(from, 1);
  if (type_equal(from, to) || bits != to.width * type_lanes(to, 1)) {
    if (!sketcher->recast_width)
      sketcher->recast_width = CHOICE_OF(generator->choice, widths);
    unsigned width = sketcher->recast_width;
    bool divides = from.width > 1 && bits % width == 0 && bits > width && bits / width <= MAX_LANES;
    if (!divides && bits > 128)
      return VALUE_NONE;
    to = divides ? type_vector(type_int(width), (unsigned)bits / width, false)
                 : type_int((unsigned)bits);
  }
  return generate_named(generator, "bitcast", to, value, VALUE_ABSENT);
}

static bool reduces(const Op *op, const void *context) {
  (void)context;
  return str_starts(str_of(op->name), "llvm.vector.reduce.");
}

static Value splat(Sketcher *sketcher, Value value) {
  Generator *generator = sketcher->generator;
  Type type = function_type(generator->function, value);
  if (!type_is_scalar(type))
    return shuffle(generator, value, VALUE_ABSENT,
                   run_mask(generator, type_lanes(type, 1),
                            choice_below(generator->choice, type_lanes(type, 1)), 0));
  type = type_shaped_like(type, sketcher->type);
  Value first = at_lane(generator, poison(generator, type), value, (Term){.is_number = true});
  return shuffle(generator, first, VALUE_ABSENT, run_mask(generator, type_lanes(type, 1), 0, 0));
}

bool sketch_lanes(Sketcher *sketcher, const char *name, const Term *operands, size_t count,
                  Value *value) {
  enum { SHUFFLE, HALVE, RESHUFFLE, LOW, HIGH, CONCAT, SPLAT, EXTRACT, INSERT, RECAST, REDUCE };
  static const char *const names[] = {"shuffle", "halve",  "reshuffle", "low",
                                      "high",    "concat", "splat",     "extract",
                                      "insert",  "recast", "reduce"};
  int which = str_index(str_of(name), names, COUNT_OF(names));
  if (which < 0)
    return false;
  Generator *generator = sketcher->generator;
  Value first = sketch_value(sketcher, operands[0], sketcher->type);
  *value = VALUE_NONE;
  if (first == VALUE_NONE)
    return true;
  Type type = function_type(generator->function, first);
  size_t lanes = type_lanes(type, 1);
  Value second =
      count == 1 || which == EXTRACT
          ? VALUE_ABSENT
          : sketch_value(sketcher, operands[1], which == INSERT ? type_element(type) : type);
  if (which == SHUFFLE)
    sketcher->mask = draw_mask(generator, lanes, count);
  if (which == HALVE)
    sketcher->mask = halving_mask(sketcher, lanes);
  if (which <= RESHUFFLE)
    *value = shuffle(generator, first, second, sketcher->mask);
  else if (which <= HIGH)
    *value = shuffle(generator, first, second,
                     run_mask(generator, lanes / 2, which == HIGH ? lanes / 2 : 0, 1));
  else if (which == CONCAT)
    *value = shuffle(generator, first, second, run_mask(generator, 2 * lanes, 0, 1));
  else if (which == SPLAT)
    *value = splat(sketcher, first);
  else if (which <= INSERT)
    *value = at_lane(generator, first, second, operands[count - 1]);
  else
    *value = which == RECAST ? recast(sketcher, first)
                             : generate_step_if(generator, first, reduces, NULL);
  return true;
}
