// Invalid cases: one valid op, and then one fault.
#include "generate/generate.h"

// Any element or shape of the dialect in the place of the type's own, however unsuitable.
static Type other_type(Generator *generator, Type type) {
  const Features *features = generator->features;
  Choice *choice = generator->choice;
  if (features->shape_count > 0 && choice_percent(choice, 50))
    return type_shaped_like(type,
                            features->shapes[choice_below(choice, features->shape_count)].type);
  return type_shaped_like(features->elements[choice_below(choice, features->element_count)].type,
                          type);
}

// Gives the new type to one operand, to the result, or to all that had the same type.
static void break_type(Generator *generator) {
  Function *function = generator->function;
  Node node = function->nodes[generator->last];
  function->count = generator->last - node.result; // the op goes, with its twin
  size_t place = choice_below(generator->choice, node.operand_count + 1U);
  bool everywhere = choice_percent(generator->choice, 30);
  Type old =
      place < node.operand_count ? function_operand(function, &node, place)->type : node.type;
  Node argument = {.op = &op_argument, .type = other_type(generator, old)};
  // A type that cannot exist is no fault of the op's.
  if (function->dialect->verify_node(function, &argument, NULL)) {
    for (size_t k = 0; k < node.operand_count; k++) {
      const Node *operand = function_operand(function, &node, k);
      if (!(operand->flags & FLAG_IMMEDIATE) &&
          (k == place || (everywhere && type_equal(operand->type, old))))
        node.operands[k] = function_add(function, &argument);
    }
    if (place == node.operand_count || (everywhere && type_equal(node.type, old)))
      node.type = argument.type;
  }
  generator->last = function_add(function, &node);
}

static bool can_be_invalid(const Op *op, const void *context) {
  (void)context;
  return !(op->traits & OP_ONLY_VALID);
}

static Function *try_invalid(Arena *arena, const Features *features, Choice *choice) {
  Generator generator = generate_begin(arena, features, choice);
  generator.argument_percent = 100;
  Value value =
      generate_step_if(&generator, generate_start(&generator, LEAD_ANY), can_be_invalid, NULL);
  if (value == VALUE_NONE || value != generator.last)
    return NULL;
  const Dialect *dialect = features->dialect;
  if (!dialect->break_rule || !choice_percent(choice, 30) || !dialect->break_rule(&generator))
    break_type(&generator);
  generate_end(&generator);
  // A change that leaves it valid tests the other side of a rule, so a few are kept.
  bool valid = function_verify(generator.function, NULL) == VALIDITY_VALID;
  return valid && !(features->near_misses && choice_percent(choice, 25)) ? NULL
                                                                         : generator.function;
}

Function *generate_invalid(Arena *arena, const Features *features, Choice *choice) {
  return generate_until(arena, features, choice, try_invalid);
}
