// Shapes that optimisers look for in any dialect. Each follows the last op with a related one.
#include "generate/generate.h"
#include "ir/flow.h"

static Node last_node(const Generator *generator) {
  return generator->function->nodes[generator->last];
}

static bool is_binary(const Op *op, const void *context) {
  (void)context;
  const char *letters = op->form ? strchr(op->form, '=') + 1 : "";
  return strlen(letters) == 2 && strspn(letters, "TU") == 2;
}

static bool is_kin(const Op *op, const void *other) {
  return strcmp(op_family(op), op_family(other)) == 0;
}

// Puts `value` in the place of an operand of the last op that has its type and is not `kept`.
static bool substitute(Generator *generator, Value kept, Value value) {
  Function *function = generator->function;
  Node *node = &function->nodes[generator->last];
  if (value >= generator->last || (node->op->traits & OP_TWO_RESULTS))
    return false;
  for (size_t k = 0; k < node->operand_count; k++) {
    const Node *old = function_operand(function, node, k);
    Node changed = *node;
    changed.operands[k] = value;
    if (node->operands[k] != kept && !(old->flags & FLAG_IMMEDIATE) &&
        type_equal(old->type, function_type(function, value)) &&
        function->dialect->verify_node(function, &changed, NULL)) {
      *node = changed;
      return true;
    }
  }
  return false;
}

// Runs a step whose new operands are all constants, or all arguments.
static Value step_with(Generator *generator, unsigned argument_percent, const Op *kin) {
  unsigned usual = generator->argument_percent;
  generator->argument_percent = MIN(usual, 1U) * argument_percent;
  Value value = generate_step_if(generator, generator->last, kin ? is_kin : is_binary, kin);
  generator->argument_percent = usual;
  return value;
}

// (x op c1) op c2
static bool repeat_with_constants(Generator *generator) {
  if (!is_binary(last_node(generator).op, NULL) && step_with(generator, 0, NULL) == VALUE_NONE)
    return false;
  return step_with(generator, 0, last_node(generator).op) != VALUE_NONE;
}

// The same op again, or one of its family: a chain of casts, a double negation.
static bool repeat(Generator *generator) {
  return step_with(generator, generator->argument_percent, last_node(generator).op) != VALUE_NONE;
}

// (x op y) inverse y, or a cast and the cast back.
static bool undo(Generator *generator) {
  Value lead = generator->last;
  Node node = last_node(generator);
  const Op *inverse = generate_find(generator, node.op->inverse);
  if (!inverse || node.operand_count == 0)
    return false;
  if (node.operand_count == 1 && inverse->form) {
    Type back = function_type(generator->function, node.operands[0]);
    return generate_named(generator, inverse->name, back, lead, VALUE_ABSENT) != VALUE_NONE;
  }
  if (generate_op(generator, inverse, lead) == VALUE_NONE)
    return false;
  substitute(generator, lead,
             node.operands[node.operand_count > 1 && !choice_percent(generator->choice, 30)]);
  return true;
}

// (x op y) op2 x
static bool reuse_operand(Generator *generator) {
  Value lead = generator->last;
  Node node = last_node(generator);
  if (node.operand_count == 0 || step_with(generator, 0, NULL) == VALUE_NONE)
    return false;
  substitute(generator, lead, node.operands[choice_below(generator->choice, node.operand_count)]);
  return true;
}

// (x op z) op2 (y op z), or op(x) op2 op(y); now and then both sides are the same.
static bool siblings(Generator *generator) {
  Value lead = generator->last;
  Node node = last_node(generator);
  if (node.operand_count == 0)
    return false;
  if (!choice_percent(generator->choice, 15)) {
    Value *operand = &node.operands[choice_below(generator->choice, node.operand_count)];
    if (generator->function->nodes[*operand].flags & FLAG_IMMEDIATE)
      return false;
    *operand = generate_operand(generator, function_type(generator->function, *operand));
  }
  node.flags = 0;
  Value sibling = generate_node(generator, node);
  if (sibling != VALUE_NONE && step_with(generator, 0, NULL) != VALUE_NONE)
    substitute(generator, sibling, lead);
  return sibling != VALUE_NONE;
}

bool generate_idiom(Generator *generator) {
  static const Idiom idioms[] = {repeat_with_constants, repeat,  undo, undo,
                                 reuse_operand,         siblings};
  const Node *last = &generator->function->nodes[generator->last];
  if ((!node_is_op(last) || node_is_flow(last)) &&
      generate_step(generator, generator->last) == VALUE_NONE)
    return false;
  // That step may have been a whole region.
  return last_node(generator).op->traits & OP_FLOW ||
         CHOICE_OF(generator->choice, idioms)(generator);
}
