#include "dialects/sve/generate.h"

#include "dialects/sve/ops.h"

Value sve_generate_call(Generator *generator, const char *name, Type type, Value a, Value b) {
  if (!sve_register_lanes(type) && type.scalable)
    return VALUE_NONE;
  const char *full = arena_printf(generator->arena, "llvm.aarch64.sve.%s", name);
  return generate_named(generator, full, type, a, b);
}

Type sve_generate_predicate_type(Generator *generator) {
  static const unsigned lanes[] = {4, 16, 16, 8, 2}; // every svbool has 16
  return sve_predicate_type(CHOICE_OF(generator->choice, lanes));
}

// The vector that fills a register with as many lanes as `shape` has, which fits one.
static Type packed_type(Type shape, bool is_float) {
  unsigned width = SVE_GRANULE / sve_register_lanes(shape);
  FloatFormatId format = width == 16 ? FORMAT_F16 : width == 32 ? FORMAT_F32 : FORMAT_F64;
  return type_shaped_like(is_float && width > 8 ? type_float(format) : type_int(width), shape);
}

static Value number(Generator *generator, Type type, int64_t value) {
  return generate_given(generator, type, constant_of(generator->arena, type, value));
}

// Mostly a number at or near the ends of the ranges that instructions hold in themselves.
static const Constant *splat_constant(Generator *generator, Type type) {
  static const int ends[] = {0, 0, -16, 15, 127};
  Choice *choice = generator->choice;
  if (!choice_percent(choice, type_is_float(type) ? 40 : 60))
    return generate_values(generator, type);
  if (type_is_float(type))
    return constant_of_float(generator->arena, type,
                             choice_percent(choice, 25) ? float_sign_bit(type_format(type)) : 0);
  int value =
      choice_percent(choice, 25) ? choice_between(choice, -16, 127) : CHOICE_OF(choice, ends);
  return constant_of(generator->arena, type, value + choice_between(choice, -1, 1));
}

static Value shuffled_splat(Generator *generator, Type type, Value scalar) {
  Value poison =
      generate_given(generator, type, constant_of_state(generator->arena, type, LANE_POISON));
  Value zero = generate_immediate(generator, type_int(64), 0);
  Value mask = generate_immediate(generator, type_shaped_like(type_int(32), type), 0);
  Node node = {.op = generate_find(generator, "insertelement"),
               .type = type,
               .operand_count = 3,
               .operands = {poison, scalar, zero}};
  node.operands[0] = generate_node(generator, node);
  node.op = generate_find(generator, "shufflevector");
  node.operands[1] = poison;
  node.operands[2] = mask;
  return generate_node(generator, node);
}

Value sve_generate_splat(Generator *generator, Type type) {
  Choice *choice = generator->choice;
  Type element = type_element(type);
  bool of_scalar = choice_percent(choice, generator->argument_percent);
  bool by_intrinsic = sve_takes(TAKES_PACKED, type) && choice_percent(choice, 25);
  if (!of_scalar && !by_intrinsic)
    return generate_given(generator, type, splat_constant(generator, type));
  Value scalar = of_scalar ? generate_earlier(generator, element)
                           : generate_given(generator, element, splat_constant(generator, element));
  if (scalar == VALUE_NONE)
    scalar = generate_argument(generator, element);
  Value splat = by_intrinsic ? sve_generate_call(generator, "dup.x", type, scalar, VALUE_ABSENT)
                             : shuffled_splat(generator, type, scalar);
  return splat != VALUE_NONE ? splat : generate_constant(generator, type);
}

static bool is_compare_for(const Op *op, const void *data) {
  const SveOp *detail = sve_detail(op);
  return detail &&
         detail->does == (type_is_float(*(const Type *)data) ? DOES_COMPARE_FLOAT : DOES_COMPARE);
}

Value sve_generate_compare(Generator *generator, Value data, Type shape) {
  Choice *choice = generator->choice;
  if (data == VALUE_NONE) {
    Type type;
    if (sve_register_lanes(shape) && !choice_percent(choice, 20))
      type = packed_type(shape, choice_percent(choice, 25));
    else if (!generate_element(generator, LEAD_INT | LEAD_FLOAT, &type))
      return VALUE_NONE;
    data = generate_argument(generator, type_shaped_like(type, shape));
  }
  if (data == VALUE_NONE)
    return VALUE_NONE;
  Type type = function_type(generator->function, data);
  if (sve_takes(TAKES_PACKED, type) && choice_percent(choice, 50))
    return generate_step_if(generator, data, is_compare_for, &type);
  Value splat = sve_generate_splat(generator, type);
  bool swapped = choice_percent(choice, 25);
  return generate_named(generator, type_is_float(type) ? "fcmp" : "icmp",
                        type_shaped_like(type_int(1), type), swapped ? splat : data,
                        swapped ? data : splat);
}

static Value pattern(Generator *generator) {
  static const int others[] = {PATTERN_ALL, PATTERN_MUL3, PATTERN_MUL4, PATTERN_VL256 + 1};
  Choice *choice = generator->choice;
  int value = choice_percent(choice, 80) ? choice_between(choice, PATTERN_POW2, PATTERN_VL256)
                                         : CHOICE_OF(choice, others);
  return generate_immediate(generator, type_int(32), value);
}

// The other end of a count. Of a constant, it is often about as far away as some pattern is long.
static Value other_bound(Generator *generator, Value bound) {
  Choice *choice = generator->choice;
  Type type = function_type(generator->function, bound);
  const Constant *constant = function_constant(generator->function, bound);
  if (!constant || !choice_percent(choice, 60))
    return generate_operand(generator, type);
  uint64_t gap = sve_pattern_lanes(1 + choice_below(choice, PATTERN_VL256), 256);
  gap -= choice_below(choice, 2);
  gap = choice_percent(choice, 50) ? -gap : gap;
  return number(generator, type, (int64_t)(*constant->bits + gap));
}

static void set_bounds(Generator *generator, Node *node, Value bound) {
  size_t place = choice_below(generator->choice, 2);
  node->operand_count = 2;
  node->operands[place] = bound;
  node->operands[1 - place] = bound == VALUE_NONE ? bound : other_bound(generator, bound);
}

static Value new_bound(Generator *generator) {
  return generate_operand(generator, type_int(choice_percent(generator->choice, 50) ? 64 : 32));
}

static Value counted_mask(Generator *generator, Type type) {
  static const char *const names[] = {
      "llvm.aarch64.sve.whilelo", "llvm.aarch64.sve.whilels", "llvm.aarch64.sve.whilelt",
      "llvm.aarch64.sve.whilele", "llvm.aarch64.sve.whilehi", "llvm.aarch64.sve.whilehs",
      "llvm.aarch64.sve.whilegt", "llvm.aarch64.sve.whilege", "llvm.get.active.lane.mask"};
  Node node = {.op = generate_find(generator, CHOICE_OF(generator->choice, names)), .type = type};
  set_bounds(generator, &node, new_bound(generator));
  return generate_node(generator, node);
}

// As C code gets a mask: an svbool, which may have been made for another element size.
static Value converted_mask(Generator *generator, Type type) {
  Type from = sve_generate_predicate_type(generator);
  Value svbool = sve_generate_mask(generator, from);
  if (sve_register_lanes(from) != 16)
    svbool = sve_generate_call(generator, "convert.to.svbool", sve_predicate_type(16), svbool,
                               VALUE_ABSENT);
  if (sve_register_lanes(type) == 16)
    return svbool;
  return sve_generate_call(generator, "convert.from.svbool", type, svbool, VALUE_ABSENT);
}

Value sve_generate_mask(Generator *generator, Type type) {
  enum { ARGUMENT, EARLIER, CONSTANT, ALL, PATTERN, COUNT, CONVERTED, COMPARE, WAYS };
  static const unsigned weights[WAYS] = {18, 24, 12, 18, 16, 5, 7, 5};
  enum { MAX_NODES = 60 }; // masks nest
  size_t way = choice_weighted(generator->choice, weights, WAYS);
  if (generator->function->count > MAX_NODES || (way > CONSTANT && !sve_register_lanes(type)))
    way = EARLIER;
  Value value = VALUE_NONE;
  switch (way) {
  case EARLIER:
    value = generate_earlier(generator, type);
    break;
  case CONSTANT:
    value = number(generator, type, !choice_percent(generator->choice, 15));
    break;
  case ALL:
  case PATTERN:
    value =
        way == ALL ? generate_immediate(generator, type_int(32), PATTERN_ALL) : pattern(generator);
    value = sve_generate_call(generator, "ptrue", type, value, VALUE_ABSENT);
    break;
  case COUNT:
    value = counted_mask(generator, type);
    break;
  case CONVERTED:
    value = converted_mask(generator, type);
    break;
  case COMPARE:
    value = sve_generate_compare(generator, VALUE_NONE, type);
    break;
  default:
    break;
  }
  return value != VALUE_NONE ? value : generate_argument(generator, type);
}

// A T for the op with the lanes of a predicate.
static Type type_under(Generator *generator, const Op *op, Type predicate) {
  const SveOp *detail = sve_detail(op);
  if (detail->takes == TAKES_PREDICATE || detail->takes == TAKES_SVBOOL ||
      (detail->takes == TAKES_EITHER && choice_percent(generator->choice, 30)))
    return predicate;
  return packed_type(predicate,
                     op->leads ? op->leads == LEAD_FLOAT : choice_percent(generator->choice, 25));
}

// Whether the operand that `letter` describes can have the type `lead`, and with which T.
static bool solve(Generator *generator, const Op *op, char letter, Type lead, Type *t) {
  bool is_scalar = type_is_scalar(lead);
  if (letter == 'T')
    *t = lead;
  else if (letter == 'B' && sve_takes(TAKES_PREDICATE, lead))
    *t = type_under(generator, op, lead);
  else if (letter == 'E' && is_scalar && lead.width >= 8 && lead.width <= 64)
    *t = type_vector(lead, SVE_GRANULE / lead.width, true);
  else if ((letter == 'P' && sve_takes(TAKES_SVBOOL, lead)) ||
           (letter == 'U' && is_scalar && (lead.width == 32 || lead.width == 64)))
    *t = sve_generate_predicate_type(generator);
  else
    return false;
  return sve_suits(op, *t);
}

// An op's first vector is mostly an argument, and a further one mostly a splat.
static Value operand_for(Generator *generator, char letter, Type t, bool has_data) {
  if (letter == 'w')
    return pattern(generator);
  if (letter == 'x' && choice_percent(generator->choice, 75))
    return number(generator, type_int(64), choice_between(generator->choice, 0, 4));
  Type type = llvm_type_for(letter, t, t, t);
  if (sve_is_predicate(type))
    return sve_generate_mask(generator, type);
  if (type.scalable && choice_percent(generator->choice, has_data ? 70 : 15))
    return sve_generate_splat(generator, type);
  if (type.scalable && choice_percent(generator->choice, 70))
    return generate_argument(generator, type);
  return generate_operand(generator, type);
}

bool sve_build(Generator *generator, Node *node) {
  const SveOp *detail = sve_detail(node->op);
  const char *letters = detail->llvm.types + 2;
  size_t count = strlen(letters);
  Value lead = generator->last;
  Type lead_type = function_type(generator->function, lead);
  Type t;
  size_t place = count;
  for (size_t i = 0, start = choice_below(generator->choice, count); i < count; i++) {
    if (solve(generator, node->op, letters[(start + i) % count], lead_type, &t)) {
      place = (start + i) % count;
      break;
    }
  }
  // An op that cannot take the lead would cut the chain, so it can only start one.
  if (place == count) {
    t = type_under(generator, node->op, sve_generate_predicate_type(generator));
    if (function_op_count(generator->function) > 0 || !sve_suits(node->op, t))
      return false;
  }
  node->type = llvm_type_for(detail->llvm.types[0], t, t, t);
  node->operand_count = (uint8_t)count;
  if (letters[0] == 'U') {
    set_bounds(generator, node, place < count ? lead : new_bound(generator));
    return true;
  }
  bool has_data = place < count && letters[place] == 'T';
  for (size_t k = 0; k < count; k++) {
    node->operands[k] = k == place ? lead : operand_for(generator, letters[k], t, has_data);
    has_data |= letters[k] == 'T';
  }
  return !node->type.scalable || sve_register_lanes(node->type);
}

bool sve_build_trailing_zeros(Generator *generator, Node *node) {
  static const unsigned weights[] = {1, 1, 16, 14}; // of i8 to i64
  node->type = type_int(8U << choice_weighted(generator->choice, weights, COUNT_OF(weights)));
  node->operand_count = 2;
  node->operands[0] = generator->last;
  node->operands[1] =
      generate_immediate(generator, type_int(1), choice_percent(generator->choice, 35));
  return true;
}

bool sve_build_lane_mask(Generator *generator, Node *node) {
  Type lead = function_type(generator->function, generator->last);
  bool takes_lead = type_is_scalar(lead) && type_is_int(lead) && lead.width > 1;
  if (!takes_lead && function_op_count(generator->function) > 0)
    return false;
  node->type = takes_lead || type_is_scalar(lead) ? sve_generate_predicate_type(generator)
                                                  : type_shaped_like(type_int(1), lead);
  set_bounds(generator, node, takes_lead ? generator->last : new_bound(generator));
  return true;
}
