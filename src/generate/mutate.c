// Neighbours of a user's function: the tests of a patch lie next to its bugs.
#include "generate/generate.h"
#include "ir/edit.h"

enum { TRIES = 12 };

static Node *any_node(Generator *generator) {
  return &generator->function->nodes[choice_below(generator->choice, generator->function->count)];
}

// An argument becomes a constant, or a constant an argument or another constant.
static void change_leaf(Generator *generator) {
  Node *node = any_node(generator);
  if (node_is_op(node) || !edit_applies(node))
    return;
  bool argument = node->op == &op_constant && choice_percent(generator->choice, 25);
  *node = (Node){.op = argument ? &op_argument : &op_constant,
                 .type = node->type,
                 .constant = argument ? NULL : generate_values(generator, node->type)};
}

static void change_type(Generator *generator) {
  const Node *node = any_node(generator);
  const Features *features = generator->features;
  Choice *choice = generator->choice;
  Type from = node->type;
  if (features->shape_count > 0 && choice_percent(choice, 30)) {
    const TypeFeature *shape = &features->shapes[choice_below(choice, features->shape_count)];
    if (shape->weight)
      edit_reshape(generator->function, from, shape->type, 0);
    return;
  }
  const TypeFeature *element = &features->elements[choice_below(choice, features->element_count)];
  if (element->weight && type_is_float(element->type) == type_is_float(from))
    edit_retype(generator->function, from, element->type, choice_percent(choice, 50));
}

// Other flags and attributes, and perhaps another op of the same form.
static void change_op(Generator *generator) {
  Node *node = any_node(generator);
  const Features *features = generator->features;
  if (!node->op->form || (node->op->traits & OP_TWO_RESULTS))
    return;
  size_t start = choice_below(generator->choice, features->op_count);
  for (size_t i = 0; i < features->op_count && start % 2; i++) {
    const Op *op = features->ops[(start + i) % features->op_count].op;
    if (op_can_replace(op, node->op)) {
      node->op = op;
      break;
    }
  }
  node->flags = 0;
  node->predicate = PREDICATE_DRAWN;
  generate_attributes(generator, node);
}

// One more op on a result, which takes its place.
static void add_op(Generator *generator) {
  Function *function = generator->function;
  if (function->result_count == 0)
    return;
  size_t index = choice_below(generator->choice, function->result_count);
  generator->last = function->results[index];
  if (!choice_percent(generator->choice, 50) || !generate_idiom(generator))
    generate_step(generator, generator->last);
  function->results[index] = generator->last;
}

// New ops take the function's own modes, since one function never mixes static roundings.
static void adopt_modes(Generator *generator) {
  for (size_t i = 0; i < generator->function->count; i++) {
    const Node *node = &generator->function->nodes[i];
    if (node->rounding)
      generator->rounding = node->rounding;
  }
}

Function *generate_mutant(Arena *arena, const Features *features, const Function *function,
                          Choice *choice) {
  static void (*const mutations[])(Generator *) = {change_leaf, change_leaf, change_type, change_op,
                                                   add_op};
  Generator generator = generate_begin(arena, features, choice);
  Function *mutant = function_clone(arena, function);
  uint64_t hash = function_hash(mutant);
  size_t wanted = 1 + choice_below(choice, 3);
  for (int tries = 0; tries < TRIES && wanted > 0 && function->count > 0; tries++) {
    generator.function = function_clone(arena, mutant);
    adopt_modes(&generator);
    CHOICE_OF(choice, mutations)(&generator);
    if (function->dialect->normalise)
      function->dialect->normalise(generator.function);
    if (function_verify(generator.function, NULL) == VALIDITY_VALID &&
        function_hash(generator.function) != hash) {
      mutant = generator.function;
      hash = function_hash(mutant);
      wanted--;
    }
  }
  return mutant;
}
