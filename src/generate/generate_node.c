// Making one node: its types and operands by the op's form, then its flags and attributes.
#include "generate/generate.h"
#include "ir/boundary.h"
#include "ir/flow.h"

enum { MAX_DENSE_LANES = 64, MAX_CANDIDATES = 64 };

bool generate_sees(const Generator *generator, Value value) {
  const Function *function = generator->function;
  if (!generator->has_regions || !node_is_op(&function->nodes[value]))
    return true;
  for (Value at = (Value)function->count; at-- > value;) {
    const Node *node = &function->nodes[at];
    if (node->op != &op_else && node->op != &op_case && node->op != &op_end)
      continue;
    if (value >= node->operands[0])
      return false;
    at = node->operands[0] + 1;
  }
  return true;
}

static Value add_verified(Generator *generator, Node node) {
  const Dialect *dialect = generator->function->dialect;
  for (size_t k = 0; k < node.operand_count; k++)
    if (!generate_sees(generator, node.operands[k]))
      return VALUE_NONE;
  if (dialect->decorate)
    dialect->decorate(generator, &node);
  if (!dialect->verify_node(generator->function, &node, NULL))
    return VALUE_NONE;
  return function_add(generator->function, &node);
}

// Whether an element may stand for a letter of a form, given the lead.
static bool fits(char letter, unsigned leads, Type lead, Type type) {
  bool same_kind = type.element == lead.element;
  switch (letter) {
  case 'I':
    return type_is_int(type);
  case 'F':
    return type_is_float(type);
  case 'W':
    return same_kind && type.width > lead.width;
  case 'N':
    return same_kind && type.width < lead.width;
  case 'X':
    return type.width == lead.width && (type_is_int(type) || type_is_float(type)) &&
           !type_same_element(type, lead);
  case 'D':
    return type.element == (type_is_int(lead) ? ELEMENT_INDEX : ELEMENT_INT);
  case 'U':
    return same_kind && type.width == lead.width && type.format == lead.format;
  default:
    return leads >> type.element & 1;
  }
}

static bool pick_element(Generator *generator, char letter, unsigned leads, Type lead,
                         Type *element) {
  const Function *function = generator->function;
  if (function->count > 0 && choice_percent(generator->choice, 45)) {
    size_t start = choice_below(generator->choice, function->count);
    for (size_t i = 0; i < function->count; i++) {
      const Node *node = &function->nodes[(start + i) % function->count];
      *element = type_element(node->type);
      if (!(node->flags & FLAG_IMMEDIATE) && fits(letter, leads, lead, *element))
        return true;
    }
  }
  const Features *features = generator->features;
  unsigned weights[MAX_CANDIDATES];
  size_t count = MIN(features->element_count, (size_t)MAX_CANDIDATES);
  unsigned total = 0;
  for (size_t i = 0; i < count; i++)
    total += weights[i] =
        fits(letter, leads, lead, features->elements[i].type) ? features->elements[i].weight : 0;
  if (total)
    *element = features->elements[choice_weighted(generator->choice, weights, count)].type;
  return total > 0;
}

bool generate_element(Generator *generator, unsigned leads, Type *element) {
  return pick_element(generator, 'T', leads, (Type){0}, element);
}

Value generate_argument(Generator *generator, Type type) {
  return add_verified(generator, (Node){.op = &op_argument, .type = type});
}

Value generate_given(Generator *generator, Type type, const Constant *constant) {
  return add_verified(generator, (Node){.op = &op_constant, .type = type, .constant = constant});
}

Value generate_immediate(Generator *generator, Type type, int64_t value) {
  return add_verified(generator, (Node){.op = &op_constant,
                                        .type = type,
                                        .flags = FLAG_IMMEDIATE,
                                        .constant = constant_of(generator->arena, type, value)});
}

Constant *generate_values(Generator *generator, Type type) {
  Choice *choice = generator->choice;
  const Dialect *dialect = generator->function->dialect;
  size_t lanes = type_lanes(type, 1);
  if (!type_is_plain(type))
    return constant_new(generator->arena, type, 1);
  if (type.scalable || lanes > MAX_DENSE_LANES || (lanes > 1 && !choice_percent(choice, 45)))
    lanes = 1;
  Constant *constant = constant_new(generator->arena, type, lanes);
  for (size_t lane = 0; lane < constant->lanes; lane++) {
    if (choice_percent(choice, 20))
      boundary_small(choice, type, constant_lane(constant, lane));
    else
      boundary_any(choice, generator->function, type, constant_lane(constant, lane));
    if ((dialect->has_poison || dialect->has_undef) && choice_percent(choice, 1)) {
      bool undef = dialect->has_undef && (!dialect->has_poison || choice_percent(choice, 40));
      constant->states[lane] = undef ? LANE_UNDEF : LANE_POISON;
    }
  }
  return constant;
}

Value generate_constant(Generator *generator, Type type) {
  Value value = type_is_pointer(type)
                    ? VALUE_NONE
                    : generate_given(generator, type, generate_values(generator, type));
  return value != VALUE_NONE ? value : generate_argument(generator, type);
}

Value generate_earlier(Generator *generator, Type type) {
  const Function *function = generator->function;
  Value found[MAX_CANDIDATES];
  size_t count = 0;
  for (size_t i = function->count; i-- > 0 && count < MAX_CANDIDATES;) {
    const Node *node = &function->nodes[i];
    if (type_equal(node->type, type) && !(node->flags & FLAG_IMMEDIATE) &&
        (!(node->op->traits & OP_EFFECT) || node->op == &op_for) &&
        generate_sees(generator, (Value)i))
      found[count++] = (Value)i;
  }
  return count ? found[choice_below(generator->choice, count)] : VALUE_NONE;
}

Value generate_operand(Generator *generator, Type type) {
  Value value = VALUE_NONE;
  if (choice_percent(generator->choice, 28))
    value = generate_earlier(generator, type);
  if (value == VALUE_NONE && choice_percent(generator->choice, generator->argument_percent))
    value = generate_argument(generator, type);
  return value != VALUE_NONE ? value : generate_constant(generator, type);
}

const Op *generate_find(const Generator *generator, const char *name) {
  const Features *features = generator->features;
  for (size_t i = 0; name && i < features->op_count; i++)
    if (strcmp(features->ops[i].op->name, name) == 0)
      return features->ops[i].op;
  return NULL;
}

void generate_attributes(Generator *generator, Node *node) {
  Choice *choice = generator->choice;
  const Op *op = node->op;
  if (op->flags & generator->flags) {
    const OpFeature *feature = features_op(generator->features, op);
    for (uint32_t rest = (feature ? feature->flags : 0) & generator->flags; rest; rest &= rest - 1)
      node->flags |= choice_percent(choice, generator->flag_percent) ? rest & -rest : 0;
  }
  const char *const *names = op_predicate_names(op);
  if (node->predicate == PREDICATE_DRAWN) {
    unsigned weights[PREDICATE_COUNT];
    for (size_t i = 0; names && i < PREDICATE_COUNT; i++)
      weights[i] = names[i] != NULL;
    node->predicate = names ? (uint8_t)choice_weighted(choice, weights, PREDICATE_COUNT) : 0;
  }
  if ((op->traits & OP_ROUNDING) && !node->rounding)
    node->rounding = generator->rounding;
  if ((op->traits & OP_EXCEPTIONS) && !node->exceptions)
    node->exceptions = generator->exceptions;
}

Value generate_node(Generator *generator, Node node) {
  if (!node.op)
    return VALUE_NONE;
  for (size_t k = 0; k < node.operand_count; k++)
    if (node.operands[k] == VALUE_NONE)
      return VALUE_NONE;
  generate_attributes(generator, &node);
  Value value = add_verified(generator, node);
  if (value != VALUE_NONE && !(node.op->traits & OP_EFFECT))
    generator->last = value;
  return value;
}

Value generate_named(Generator *generator, const char *name, Type type, Value a, Value b) {
  return generate_node(generator, (Node){.op = generate_find(generator, name),
                                         .type = type,
                                         .predicate = PREDICATE_DRAWN,
                                         .operand_count = b == VALUE_ABSENT ? 1 : 2,
                                         .operands = {a, b == VALUE_ABSENT ? 0 : b}});
}

static bool type_for(Generator *generator, char letter, Type lead, Type *type) {
  Type boolean = generator->function->dialect->boolean;
  Type element = lead;
  if (letter == 'E' ||
      (letter == 'C' && !type_is_scalar(lead) && choice_percent(generator->choice, 30))) {
    *type = letter == 'E' ? type_element(lead) : boolean;
    return true;
  }
  if (letter == 'B' || letter == 'C') {
    element = boolean;
  } else if (letter == 'U' || letter == 'S') {
    if (lead.signedness != SIGNLESS && choice_percent(generator->choice, 15) &&
        !pick_element(generator, 'U', 0, lead, &element))
      element = lead;
  } else if (letter != 'T' && !pick_element(generator, letter, 0, lead, &element)) {
    return false;
  }
  *type = type_shaped_like(element, lead);
  return true;
}

static Value operand_for(Generator *generator, char letter, Type lead) {
  Choice *choice = generator->choice;
  Type type;
  if (!type_for(generator, letter, lead, &type))
    return VALUE_NONE;
  Value value = VALUE_NONE;
  if (letter == 'S' && type.width > 0 && choice_percent(choice, 65)) {
    size_t amount = choice_percent(choice, 30) ? type.width - 1U : choice_below(choice, type.width);
    value = generate_given(generator, type, constant_of(generator->arena, type, (int64_t)amount));
  } else if ((letter == 'B' || letter == 'C') && choice_percent(choice, 70)) {
    value = generate_earlier(generator, type);
  }
  return value != VALUE_NONE ? value : generate_operand(generator, type);
}

// Chooses the operand that the lead becomes, and the type that T stands for.
static size_t place_lead(Generator *generator, const Op *op, const char *letters, Type *lead) {
  const char *condition = strpbrk(letters, "BC");
  Type element;
  if (condition && type_same_element(*lead, generator->function->dialect->boolean) &&
      choice_percent(generator->choice, 85) && generate_element(generator, op->leads, &element)) {
    *lead = type_shaped_like(element, *lead);
    return (size_t)(condition - letters);
  }
  size_t place = strcspn(letters, "TU");
  for (size_t i = place + 1; letters[place] && letters[i]; i++)
    if (letters[i] == letters[place] && choice_percent(generator->choice, 25))
      place = i;
  return place;
}

static Value from_form(Generator *generator, const Op *op, Value lead) {
  const char *letters = strchr(op->form, '=') + 1;
  Type type = function_type(generator->function, lead);
  size_t place = place_lead(generator, op, letters, &type);
  Node node = {.op = op, .predicate = PREDICATE_DRAWN, .operand_count = (uint8_t)strlen(letters)};
  if (!type_for(generator, op->form[0], type, &node.type))
    return VALUE_NONE;
  for (size_t k = 0; k < node.operand_count; k++)
    node.operands[k] = k == place ? lead : operand_for(generator, letters[k], type);
  Value first = generate_node(generator, node);
  if (first == VALUE_NONE || !(op->traits & OP_TWO_RESULTS))
    return first;
  Node twin = generator->function->nodes[first];
  twin.result = 1;
  if (type_for(generator, op->form[1], type, &twin.type) &&
      generator->function->dialect->verify_node(generator->function, &twin, NULL)) {
    Value second = function_add(generator->function, &twin);
    generator->last = choice_percent(generator->choice, 60) ? second : first;
  }
  return generator->last;
}

Value generate_op(Generator *generator, const Op *op, Value lead) {
  if (!op || lead == VALUE_NONE ||
      function_type(generator->function, lead).element >= ELEMENT_OPAQUE)
    return VALUE_NONE;
  size_t count = generator->function->count;
  Value last = generator->last;
  Value value = VALUE_NONE;
  generator->last = lead;
  Node node = {.op = op, .predicate = PREDICATE_DRAWN};
  if (op->build && op->build(generator, &node))
    value = node.op ? generate_node(generator, node) : generator->last;
  else if (!op->build && op->form)
    value = from_form(generator, op, lead);
  if (value == VALUE_NONE) {
    generator->function->count = count;
    generator->last = last;
  }
  return value;
}

Value generate_step_if(Generator *generator, Value lead,
                       bool (*admits)(const Op *op, const void *context), const void *context) {
  enum { TRIES = 6 };
  if (lead == VALUE_NONE)
    return VALUE_NONE;
  const Features *features = generator->features;
  unsigned kind = 1U << function_type(generator->function, lead).element;
  unsigned *weights = arena_alloc_dirty(generator->arena, features->op_count * sizeof *weights);
  unsigned total = 0;
  for (size_t i = 0; i < features->op_count; i++) {
    const Op *op = features->ops[i].op;
    bool usable = (!op->leads || (op->leads & kind)) && (!admits || admits(op, context));
    total += weights[i] = usable ? features->ops[i].weight : 0;
  }
  for (int tries = 0; tries < TRIES && total > 0; tries++) {
    size_t pick = choice_weighted(generator->choice, weights, features->op_count);
    Value value = generate_op(generator, features->ops[pick].op, lead);
    if (value != VALUE_NONE)
      return value;
    total -= weights[pick];
    weights[pick] = 0;
  }
  return VALUE_NONE;
}

Value generate_step(Generator *generator, Value lead) {
  return generate_step_if(generator, lead, NULL, NULL);
}
