// How a chain goes on with an idiom: which one, from what value, and what else uses its parts.
#include "dialects/llvm/plain.h"
#include "dialects/llvm/sketch.h"

enum { PERTURBED_PERCENT = 50, EXTRA_USE_PERCENT = 12, IDIOM_TRIES = 4 };

static bool is_boolean(Type type) { return type_is_int(type) && type.width == 1; }

static bool suits(const PlainIdiom *idiom, unsigned families, Type type) {
  return (idiom->families & families) && (idiom->leads >> type.element & 1) &&
         !(idiom->families & (type_is_scalar(type) ? FAMILIES_VECTOR : FAMILIES_SCALAR));
}

// NULL if none suits the type. Vectors get those of lanes more often, as nothing else does.
static const PlainIdiom *draw_idiom(Choice *choice, unsigned families, Type type) {
  if (!type_is_scalar(type) && (families & FAMILY_LANES) && choice_percent(choice, 20))
    families = FAMILY_LANES;
  size_t count = 0;
  for (size_t i = 0; i < plain_idiom_count; i++)
    count += suits(&plain_idioms[i], families, type);
  size_t wanted = choice_below(choice, count);
  for (size_t i = 0; i < plain_idiom_count; i++)
    if (suits(&plain_idioms[i], families, type) && wanted-- == 0)
      return &plain_idioms[i];
  return NULL;
}

// After a compare, an idiom works on what was compared.
static Value operand_behind(Generator *generator, Value test) {
  const Function *function = generator->function;
  Type shape = function_type(function, test);
  for (Value value = test; value-- > 0;) {
    const Node *node = &function->nodes[value];
    if (node->op != &op_constant && !is_boolean(node->type) && type_same_shape(node->type, shape) &&
        (type_is_int(node->type) || type_is_float(node->type)) && !(node->op->traits & OP_EFFECT) &&
        generate_sees(generator, value) && choice_percent(generator->choice, 60))
      return value;
  }
  Type element;
  return generate_element(generator, LEAD_INT | LEAD_FLOAT, &element) && !is_boolean(element)
             ? generate_argument(generator, type_shaped_like(element, shape))
             : VALUE_NONE;
}

static bool is_used(const Function *function, Value value) {
  for (const Node *node = &function->nodes[value]; node < function->nodes + function->count; node++)
    for (size_t k = 0; k < node->operand_count; k++)
      if (node->operands[k] == value)
        return true;
  return false;
}

// Makes the chain depend on a boolean that it would leave behind.
static void join(Generator *generator, Value test) {
  bool on_booleans = is_boolean(function_type(generator->function, generator->last));
  sketch_build(generator,
               on_booleans && choice_percent(generator->choice, 60) ? "(and|or|xor x b)"
               : choice_percent(generator->choice, 50)              ? "(select b x y|c|0|-1)"
                                                                    : "(select b y|c|0|-1 x)",
               generator->last, test, false);
}

// A function's first value may be of a type that no idiom of the families takes.
static void start_anew(Generator *generator, unsigned families) {
  enum { TRIES = 12 };
  for (int i = 0; i < TRIES && function_op_count(generator->function) == 0; i++) {
    Type type = function_type(generator->function, generator->last);
    if (!is_boolean(type) && draw_idiom(generator->choice, families, type))
      return;
    generate_start(generator, LEAD_ANY);
  }
}

// The same op with other flags: a pass that takes one for the other must keep only what both have.
static Value twin_of(Generator *generator, Value value) {
  Node twin = generator->function->nodes[value];
  const OpFeature *feature = features_op(generator->features, twin.op);
  if (!feature || !feature->flags)
    return value;
  twin.flags ^= feature->flags & generator->flags & (uint32_t)choice_bits(generator->choice, 16);
  Value copy = generate_node(generator, twin);
  return copy != VALUE_NONE ? copy : value;
}

// Many rewrites ask whether a value has other users. Code that calls out cannot be run, so for a
// back end it is stored.
static void use_again(Generator *generator, size_t first) {
  Function *function = generator->function;
  Value last = generator->last;
  Value value = (Value)(first + choice_below(generator->choice, function->count - first));
  while (value < last && !node_is_op(&function->nodes[value]))
    value++;
  if (!type_is_plain(function_type(function, value)))
    return;
  if (choice_percent(generator->choice, 40))
    value = twin_of(generator, value);
  generator->last = value;
  if (generator->features->for_back_end) {
    Value object = generate_argument(generator, type_memory());
    llvm_store_at(generator, object, generate_immediate(generator, type_int(64), 0), value);
  } else {
    llvm_use_idiom(generator);
  }
  generator->last = last;
}

bool plain_idiom(Generator *generator, unsigned families) {
  Choice *choice = generator->choice;
  start_anew(generator, families);
  size_t first = generator->function->count;
  Value lead = generator->last;
  Value test = is_boolean(function_type(generator->function, lead)) ? lead : VALUE_NONE;
  Value x = test == VALUE_NONE ? lead : operand_behind(generator, test);
  for (int i = 0; i < IDIOM_TRIES && x != VALUE_NONE; i++) {
    const PlainIdiom *idiom = draw_idiom(choice, families, function_type(generator->function, x));
    if (!idiom || sketch_build(generator, idiom->sketch, x, test,
                               choice_percent(choice, PERTURBED_PERCENT)) == VALUE_NONE)
      continue;
    if (choice_percent(choice, EXTRA_USE_PERCENT))
      use_again(generator, first);
    if (test != VALUE_NONE && !is_used(generator->function, test))
      join(generator, test);
    return true;
  }
  return false;
}
