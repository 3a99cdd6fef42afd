// What a function's signature promises of its arguments and its result.
#include "dialects/llvm/plain.h"
#include "dialects/llvm/syntax.h"

enum { FUNCTION_PERCENT = 22, LIBRARY_PERCENT = 70, VALUE_PERCENT = 50 };

static Value add_immediate(Function *function, Type type, int64_t value) {
  return function_add_immediate(function, type, constant_of(function->arena, type, value));
}

// Wide, so that most inputs are inside.
static bool add_range(Generator *generator, Function *function, Node *node) {
  Choice *choice = generator->choice;
  Type element = type_element(node->type);
  Constant *low = constant_of(generator->arena, element, choice_between(choice, -1, 1));
  Constant *high = constant_new(generator->arena, element, 1);
  unsigned top = element.width - (unsigned)choice_below(choice, MIN(element.width, 3U));
  int_set_power(element.width, top, choice_between(choice, -1, 1), high->bits);
  if (choice_percent(choice, 50)) {
    Constant **end = choice_percent(choice, 50) ? &low : &high;
    *end = generate_values(generator, element);
  }
  if (constant_equal(low, high) || low->states[0] || high->states[0])
    return false;
  node->op = &llvm_range;
  node->operands[node->operand_count++] = function_add_immediate(function, element, low);
  node->operands[node->operand_count++] = function_add_immediate(function, element, high);
  return true;
}

static bool add_classes(Generator *generator, Function *function, Node *node) {
  enum { NANS = 0x3, INFINITIES = 0x204, ZEROS = 0x60, NEGATIVE = 0x3C, SUBNORMALS = 0x90 };
  static const int64_t usual[] = {NANS,     INFINITIES, NANS | INFINITIES, ZEROS,
                                  NEGATIVE, SUBNORMALS, NANS | NEGATIVE};
  Choice *choice = generator->choice;
  int64_t mask = choice_percent(choice, 40)
                     ? 1 + (int64_t)choice_below(choice, (1 << LLVM_CLASS_COUNT) - 2)
                     : CHOICE_OF(choice, usual);
  node->op = &llvm_nofpclass;
  node->operands[node->operand_count++] = add_immediate(function, type_int(32), mask);
  return true;
}

// The value that stands for `value` from here on.
static Value bound(Generator *generator, Function *function, Value value, uint32_t place) {
  Node node = {.type = function_type(function, value),
               .spelling = place,
               .operand_count = 1,
               .operands = {value}};
  bool added = type_is_float(node.type) ? add_classes(generator, function, &node)
                                        : type_is_int(node.type) && node.type.width > 1 &&
                                              add_range(generator, function, &node);
  return added ? function_add(function, &node) : value;
}

static Value promise(Generator *generator, Function *function, Value argument) {
  Choice *choice = generator->choice;
  Node *node = &function->nodes[argument];
  bool is_narrow = type_is_scalar(node->type) && type_is_int(node->type) && node->type.width <= 32;
  if (generator->features->for_back_end && is_narrow && choice_percent(choice, 70)) {
    node->flags |= choice_percent(choice, 50) ? LLVM_FLAG_SIGNEXT : LLVM_FLAG_ZEROEXT;
    return argument;
  }
  if (choice_percent(choice, 40)) {
    node->flags |= FLAG_NOUNDEF;
    return argument;
  }
  return bound(generator, function, argument, PLACE_ARGUMENT);
}

// An attribute is a node through which every use of the argument must go, so the nodes are laid
// anew, with the arguments first.
void plain_attributes(Generator *generator) {
  Choice *choice = generator->choice;
  Function *function = generator->function;
  // What may be done to a call of libm depends on whether its arguments could set errno.
  if (!choice_percent(choice,
                      generator->style & PLAIN_LIBRARY ? LIBRARY_PERCENT : FUNCTION_PERCENT))
    return;
  size_t count = function->count;
  const Node *old = arena_copy(generator->arena, function->nodes, count * sizeof(Node));
  Value *moved = ARENA_NEW(generator->arena, Value, count);
  bool gives_float = type_is_float(old[generator->last].type);
  function->count = 0;
  for (size_t i = 0; i < count; i++) {
    if (old[i].op != &op_argument)
      continue;
    moved[i] = function_add(function, &old[i]);
    if (choice_percent(choice, VALUE_PERCENT))
      moved[i] = promise(generator, function, moved[i]);
  }
  for (size_t i = 0; i < count; i++) {
    Node node = old[i];
    for (size_t k = 0; k < node.operand_count; k++)
      node.operands[k] = moved[node.operands[k]];
    if (node.op != &op_argument)
      moved[i] = function_add(function, &node);
  }
  generator->last = moved[generator->last];
  if (gives_float && choice_percent(choice, VALUE_PERCENT))
    generator->last = bound(generator, function, generator->last, PLACE_RESULT);
}
