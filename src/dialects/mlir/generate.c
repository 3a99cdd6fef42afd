// What MLIR's folders, patterns and range analysis look for, and faults for its verifier.
#include "dialects/mlir/generate.h"

#include "dialects/mlir/arith.h"

static Type last_type(const Generator *generator) {
  return function_type(generator->function, generator->last);
}

static bool is_named(const Op *op, const void *list) { return features_lists_op(list, op); }

static bool has_layout(const Op *op, const void *layout) {
  return arith_typing(op)->layout == *(const Layout *)layout;
}

static Value step_named(Generator *generator, Value lead, const char *list) {
  return generate_step_if(generator, lead, is_named, list);
}

static Value step_layout(Generator *generator, Value lead, Layout layout) {
  return generate_step_if(generator, lead, has_layout, &layout);
}

static Value small(Generator *generator, Type type, int64_t value) {
  return generate_given(generator, type, constant_of(generator->arena, type, value));
}

// Any op of two operands and one type that the verifier takes.
static Value combine(Generator *generator, Value a, Value b) {
  const Features *features = generator->features;
  if (a == VALUE_NONE || b == VALUE_NONE)
    return VALUE_NONE;
  bool swap = choice_percent(generator->choice, 35);
  Node node = {.type = function_type(generator->function, a),
               .operand_count = 2,
               .operands = {swap ? b : a, swap ? a : b}};
  size_t count =
      MIN(features->op_count,
          (size_t)ARITH_OP_COUNT + (node.type.element == ELEMENT_INDEX ? INDEX_OP_COUNT : 0));
  for (int tries = 0; tries < 16; tries++) {
    const OpFeature *feature = &features->ops[choice_below(generator->choice, count)];
    node.op = feature->op;
    if (!feature->weight || node.op->build || !(node.op->leads >> node.type.element & 1) ||
        arith_typing(node.op)->layout != LAYOUT_SAME)
      continue;
    node.result = (node.op->traits & OP_TWO_RESULTS) && choice_percent(generator->choice, 60);
    Value value = generate_node(generator, node);
    if (value != VALUE_NONE)
      return value;
  }
  return VALUE_NONE;
}

static Value compare(Generator *generator, Value a, Value b) {
  if (a == VALUE_NONE)
    return VALUE_NONE;
  Type type = function_type(generator->function, a);
  return generate_named(generator, type_is_float(type) ? "arith.cmpf" : "arith.cmpi",
                        type_shaped_like(type_int(1), type), a, b);
}

static Value compare_with_constant(Generator *generator, Value value) {
  if (value == VALUE_NONE)
    return VALUE_NONE;
  return compare(generator, value,
                 generate_constant(generator, function_type(generator->function, value)));
}

// An integer whose range an analysis can know: clamped, masked, or one of two constants.
static Value bound(Generator *generator, Value value) {
  static const char *const pairs[][2] = {
      {"arith.maxsi", "arith.minsi"}, {"arith.maxui", "arith.minui"}, {"arith.andi", "arith.addi"},
      {"arith.remui", "arith.subi"},  {"arith.minui", NULL},          {"arith.andi", NULL},
      {"arith.remsi", NULL},          {"arith.maxsi", "arith.minsi"}};
  if (value == VALUE_NONE)
    return VALUE_NONE;
  Choice *choice = generator->choice;
  Type type = function_type(generator->function, value);
  const char *const *names = CHOICE_OF(choice, pairs);
  bool narrow = choice_percent(choice, 55);
  int64_t limit = choice_between(choice, 1, 12) - (choice_percent(choice, 30) ? 10 : 0);
  for (size_t i = 0; i < 2 && names[i]; i++) {
    Value constant = narrow ? small(generator, type, limit) : generate_constant(generator, type);
    value = generate_named(generator, names[i], type, value, constant);
    limit += choice_between(choice, 1, 9);
  }
  return value;
}

// A small range that one op carries across a limit of a narrower integer. The op's overflow flags
// hold at its own width, and the result fits the narrower one with one signedness at most.
static bool cross_narrower_limit(Generator *generator) {
  static const char *const names[] = {"arith.addi", "arith.subi", "arith.muli", "arith.shli"};
  static const unsigned widths[] = {8, 8, 16, 32};
  Choice *choice = generator->choice;
  Type type = last_type(generator);
  unsigned width = CHOICE_OF(choice, widths);
  if (width >= type.width)
    return false;
  // The middle of the range goes to the limit.
  int64_t middle_bits = choice_between(choice, 1, 3);
  int64_t middle = INT64_C(1) << middle_bits;
  int64_t limit_bits = width - choice_percent(choice, 70);
  int64_t limit = (choice_percent(choice, 20) ? -1 : 1) * (INT64_C(1) << limit_bits);
  const int64_t constants[] = {limit - middle, limit + middle, limit / middle,
                               limit_bits - middle_bits};
  Value lead = generator->last;
  Value a = generate_named(generator, choice_percent(choice, 50) ? "arith.andi" : "arith.minui",
                           type, lead, small(generator, type, 2 * middle - 1));
  size_t way = choice_below(choice, COUNT_OF(names));
  Value b = small(generator, type, constants[way]);
  bool swap = way == 1;
  generator->flag_percent = MAX(generator->flag_percent, 50U);
  return generate_named(generator, names[way], type, swap ? b : a, swap ? a : b) != VALUE_NONE;
}

bool arith_compute_in_range(Generator *generator) {
  Choice *choice = generator->choice;
  if (type_is_float(last_type(generator)))
    return false;
  if (choice_percent(choice, 10) && cross_narrower_limit(generator))
    return true;
  Value a = choice_percent(choice, 30) ? step_named(generator, generator->last, "ext,index_cast")
                                       : bound(generator, generator->last);
  if (a == VALUE_NONE)
    return false;
  Type type = last_type(generator);
  Value b = choice_percent(choice, 30) ? bound(generator, generate_argument(generator, type))
                                       : generate_constant(generator, type);
  Value value = combine(generator, a, b);
  size_t way = choice_below(choice, 4);
  if (way < 2 && value != VALUE_NONE)
    compare(generator, value,
            way ? generate_constant(generator, type)
                : small(generator, type, choice_between(choice, -1, 3)));
  else if (way == 2)
    step_named(generator, value, "ext,trunci,index_cast");
  return true;
}

bool arith_compute_on_constants(Generator *generator) {
  generator->argument_percent = 0;
  generator->length = MIN(generator->length, 2U);
  return generate_step(generator, generate_constant(generator, last_type(generator))) != VALUE_NONE;
}

// Two values widened alike, an op on them, and part of its result cut out again.
static bool compute_widened(Generator *generator) {
  Choice *choice = generator->choice;
  Type narrow = last_type(generator);
  Value a = step_named(generator, generator->last, "ext,extf");
  if (a == VALUE_NONE)
    return false;
  Node second = generator->function->nodes[a];
  Type wide = second.type;
  second.operands[0] = generate_operand(generator, narrow);
  second.flags = 0;
  Value b = generate_node(generator, second);
  if (choice_percent(choice, 20))
    return compare(generator, a, b) != VALUE_NONE;
  bool is_int = type_is_int(wide);
  Value value = is_int && choice_percent(choice, 30)
                    ? generate_named(generator, "arith.muli", wide, a, b)
                    : combine(generator, a, b);
  if (is_int && choice_percent(choice, 50)) {
    const int64_t amounts[] = {narrow.width, wide.width - narrow.width, wide.width - 1};
    Value amount = small(generator, wide, CHOICE_OF(choice, amounts));
    value = generate_named(generator, choice_percent(choice, 40) ? "arith.shrsi" : "arith.shrui",
                           wide, value, amount);
  }
  if (choice_percent(choice, 80))
    generate_named(generator, is_int ? "arith.trunci" : "arith.truncf", narrow, value,
                   VALUE_ABSENT);
  return true;
}

// The high part of an integer: a shift by the bits that a truncation then drops.
static bool take_high_part(Generator *generator) {
  Type wide = last_type(generator);
  Type narrow;
  if (!type_is_int(wide) || !generate_element(generator, LEAD_INT, &narrow) ||
      narrow.width >= wide.width)
    return false;
  Value lead = generator->last;
  const char *shift = choice_percent(generator->choice, 50) ? "arith.shrsi" : "arith.shrui";
  Value high = generate_named(generator, shift, wide, lead,
                              small(generator, wide, wide.width - narrow.width));
  return generate_named(generator, "arith.trunci", type_shaped_like(narrow, wide), high,
                        VALUE_ABSENT) != VALUE_NONE;
}

static Value choose(Generator *generator, Value condition, Value a, Value b) {
  bool swap = choice_percent(generator->choice, 50);
  if (a == VALUE_NONE)
    return VALUE_NONE;
  return generate_node(generator, (Node){.op = generate_find(generator, "arith.select"),
                                         .type = function_type(generator->function, a),
                                         .operand_count = 3,
                                         .operands = {condition, swap ? b : a, swap ? a : b}});
}

// select(a < b, a, b), perhaps with the condition negated, or used again.
static bool compare_and_choose(Generator *generator) {
  Choice *choice = generator->choice;
  Type type = last_type(generator);
  Value a = generator->last;
  Value b = generate_operand(generator, type);
  Value condition = compare(generator, a, b);
  if (condition == VALUE_NONE)
    return false;
  Type boolean = last_type(generator);
  Value used = condition;
  if (choice_percent(choice, 25))
    used = generate_named(generator, "arith.xori", boolean, used, small(generator, boolean, 1));
  if (choice_percent(choice, 30)) {
    a = small(generator, type, choice_between(choice, -1, 1));
    b = small(generator, type, 0);
  }
  Value chosen = choose(generator, used, a, b);
  if (choice_percent(choice, 25))
    choose(generator, condition, chosen, generate_operand(generator, type));
  return true;
}

static bool cast_and_compare(Generator *generator) {
  return compare_with_constant(generator, step_layout(generator, generator->last, LAYOUT_CAST)) !=
         VALUE_NONE;
}

static bool cast_twice(Generator *generator) {
  Value value = generator->last;
  const Op *op = generator->function->nodes[value].op;
  if (!op->detail || arith_typing(op)->layout != LAYOUT_CAST)
    value = step_layout(generator, value, LAYOUT_CAST);
  return step_layout(generator, value, LAYOUT_CAST) != VALUE_NONE;
}

// The ways to spell a negation or a complement, with an op after them.
static bool negate(Generator *generator) {
  static const char *const names[] = {"arith.subi", "arith.xori", "arith.muli"};
  Type type = last_type(generator);
  Value value = generator->last;
  size_t way = choice_below(generator->choice, COUNT_OF(names));
  if (type_is_float(type)) {
    value = generate_named(generator, "arith.negf", type, value, VALUE_ABSENT);
  } else {
    Value constant = small(generator, type, way ? -1 : 0);
    value =
        generate_named(generator, names[way], type, way ? value : constant, way ? constant : value);
  }
  return generate_step(generator, value) != VALUE_NONE;
}

// An op whose other operand is poison, or a number that is an identity of some op.
static bool meet_special(Generator *generator) {
  Choice *choice = generator->choice;
  Type type = last_type(generator);
  Value lead = generator->last;
  Value special =
      choice_percent(choice, 25)
          ? generate_given(generator, type, constant_of_state(generator->arena, type, LANE_POISON))
          : small(generator, type, choice_between(choice, -1, 2));
  if (choice_percent(choice, 40))
    return generate_step(generator, special) != VALUE_NONE;
  return combine(generator, lead, special) != VALUE_NONE;
}

const Idiom arith_idioms[] = {arith_compute_in_range,
                              arith_compute_in_range,
                              arith_compute_in_range,
                              compute_widened,
                              cast_and_compare,
                              cast_twice,
                              cast_twice,
                              negate,
                              compare_and_choose,
                              meet_special,
                              take_high_part};

bool arith_build_scaling(Generator *generator, Node *node) {
  static const FloatFormatId scales[] = {FORMAT_F8E8M0FNU, FORMAT_F8E8M0FNU, FORMAT_F8E8M0FNU,
                                         FORMAT_F32,       FORMAT_F16,       FORMAT_BF16};
  Type type = last_type(generator);
  Type element;
  if (!generate_element(generator, LEAD_FLOAT, &element))
    return false;
  Type scale = type_shaped_like(type_float(CHOICE_OF(generator->choice, scales)), type);
  node->type = type_shaped_like(element, type);
  node->operand_count = 2;
  node->operands[0] = generator->last;
  node->operands[1] = generate_operand(generator, scale);
  return true;
}

bool arith_build_unreleased(Generator *generator, Node *node) {
  Type element = node->type = last_type(generator);
  if (!generator->features->probed)
    return false;
  for (int tries = 0; tries < FORMAT_COUNT && node->op->primitive == PRIM_CONVERT; tries++) {
    if (!generate_element(generator, LEAD_FLOAT, &element) ||
        (element.width == node->type.width && element.format != node->type.format))
      break;
  }
  node->type = type_shaped_like(element, node->type);
  node->operand_count = 1;
  node->operands[0] = generator->last;
  return true;
}

bool arith_open_for(Generator *generator) {
  return step_named(generator, generator->last, "for") != VALUE_NONE;
}

bool arith_open_while(Generator *generator) {
  return step_named(generator, generator->last, "while") != VALUE_NONE;
}

bool arith_open_region(Generator *generator) {
  return step_named(generator, generator->last, "scf.*,cf.*") != VALUE_NONE;
}

void arith_begin(Generator *generator) {
  static const uint32_t environments[] = {0, 0, ARITH_ALL_WIDTHS, ARITH_TARGET_ENV};
  if (generator->style & ARITH_STYLE_SPIRV)
    generator->function->attributes = ARITH_ONE_RESULT | CHOICE_OF(generator->choice, environments);
}

void arith_normalise(Function *function) {
  uint32_t attributes = function->attributes;
  function->attributes &= ARITH_TARGET_ENV;
  if (attributes & ARITH_ONE_RESULT)
    function->result_count = MIN(function->result_count, (size_t)1);
  if (attributes & ARITH_AS_BLOCKS) {
    *function = *structure_to_blocks(function->arena, function, NULL);
    blocks_tidy(function);
  }
}

void arith_decorate(Generator *generator, Node *node) {
  Choice *choice = generator->choice;
  bool probed = generator->features->probed;
  if (node->op == &op_constant && type_equal(node->type, type_index()) && !node->flags &&
      choice_percent(choice, 10))
    node->spelling = SPELLING_INDEX;
  // MLIR takes no dense constant of i0 for a splat, so it has none in a scalable vector.
  if (node->op == &op_constant && node->type.scalable && node->type.width == 0)
    node->constant = constant_of_state(generator->arena, node->type, LANE_POISON);
  if (!node_is_op(node))
    return;
  const OpFeature *feature = features_op(generator->features, node->op);
  if (!probed)
    node->flags &= ~FLAG_NNEG;
  if ((node->op->traits & OP_ROUNDING) && (probed || node->op->primitive != PRIM_FLOAT) &&
      choice_percent(choice, 20) && !(feature && feature->lacks_rounding))
    node->rounding = (uint8_t)(ROUNDING_STATIC + choice_below(choice, ROUND_COUNT));
  if (choice_percent(choice, 3) && !(node->op->traits & OP_ONLY_VALID) &&
      !(feature && feature->lacks_spelling))
    node->spelling = SPELLING_GENERIC;
}

static Type any_shape(Generator *generator, Type element) {
  const Features *features = generator->features;
  return type_shaped_like(
      element, features->shapes[choice_below(generator->choice, features->shape_count)].type);
}

// Every value gets one container, and then one of them gets another.
static void mix_containers(Generator *generator, Node *node) {
  Function *function = generator->function;
  Type shape = any_shape(generator, node->type);
  size_t odd = choice_below(generator->choice, node->operand_count + 1U);
  node->type = odd == node->operand_count ? any_shape(generator, shape) : shape;
  for (size_t k = 0; k < node->operand_count; k++) {
    Type type = type_shaped_like(function_operand(function, node, k)->type, shape);
    node->operands[k] =
        function_add_argument(function, k == odd ? any_shape(generator, type) : type);
  }
}

static void make_bad_constant(Generator *generator, Node *node) {
  Type type = type_int(8);
  if (choice_percent(generator->choice, 50))
    type = type_vector(type, 2, true);
  else
    type.signedness = choice_percent(generator->choice, 50) ? SIGNED : UNSIGNED;
  Constant *constant = constant_new(generator->arena, type, type_lanes(type, 1));
  constant->bits[0] = 1;
  *node = (Node){.op = &op_constant, .type = type, .constant = constant};
}

// Only faults that MLIR's parser lets through: one that it refuses would end the whole batch.
bool arith_break_rule(Generator *generator) {
  Function *function = generator->function;
  Node node = function->nodes[generator->last];
  function->count = generator->last - node.result;
  size_t way = choice_below(generator->choice, 20);
  if (way < 17)
    mix_containers(generator, &node);
  else if (way == 17)
    node.operands[node.operand_count++] = node.operands[0];
  else if (way == 18)
    node.operand_count--;
  else
    make_bad_constant(generator, &node);
  generator->last = function_add(function, &node);
  return true;
}
