// affine.apply, min and max. Each operator of their maps is a node too, a term, so that a map is
// evaluated and reduced as any other code is. A number in a map is a constant with FLAG_IMMEDIATE.
//
// A map computes on true integers, so an input on which a term wraps is not judged. Neither is one
// on which a divisor is not positive.
#include "dialects/mlir/generate.h"
#include "semantics/expand.h"

static const FaultRules rules = {.on_flag = FAULT_SKIP};

static Value expand_exact(Expansion *x) {
  return expand_node(x, PRIM_INT, x->node->op->code,
                     (Node){.type = x->node->type,
                            .flags = FLAG_NSW,
                            .operand_count = 2,
                            .operands = {x->in[0], x->in[1]}});
}

// The ops are pure, so not even a poison divisor is undefined behaviour.
static Value expand_division(Expansion *x) {
  Type type = x->node->type;
  if (affine_is_number(function_operand(x->function, x->node, 1)))
    return expand_int(x, x->node->op->code, x->in[0], x->in[1]);
  Value one = expand_constant(x, type, 1);
  Value divisor = expand_int(x, INT_MAX_SIGNED, expand_unary(x, PRIM_FREEZE, type, x->in[1]), one);
  return expand_fault_if(x, expand_compare(x, PREDICATE_SIGNED | RELATION_LESS, x->in[1], one),
                         FAULT_SKIP, expand_int(x, x->node->op->code, x->in[0], divisor));
}

static Value expand_extreme(Expansion *x) {
  Value value = expand_unary(x, PRIM_CONCATENATE, x->node->type, x->in[0]);
  for (size_t k = 1; k < x->node->operand_count; k++)
    value = expand_int(x, x->node->op->code, value, x->in[k]);
  return value;
}

static const char *rule_map(const Function *function, const Node *node) {
  if (node->operand_count == 0 || !type_equal(node->type, type_index()))
    return "needs a map with a result";
  for (size_t k = 0; k < node->operand_count; k++) {
    const Node *operand = function_operand(function, node, k);
    if (!type_equal(operand->type, type_index()))
      return "needs operands of the type index";
    if (!affine_is_number(operand))
      continue;
    int64_t number = (int64_t)*operand->constant->bits;
    if (number == INT64_MIN || (k == 1 && node->op->expand == expand_division && number <= 0))
      return "needs numbers that its syntax can hold, and positive divisors";
  }
  return NULL;
}

static Value draw_number(Generator *generator, bool positive) {
  static const int64_t numbers[] = {1, 2, 2, 3, 4, 4, 5, 6, 8, 12, 16, 32, 1000, INT64_C(1) << 32};
  int64_t number = CHOICE_OF(generator->choice, numbers);
  bool negates = !positive && choice_percent(generator->choice, 35);
  return generate_immediate(generator, type_index(), negates ? -number : number);
}

// Simplifiers look for a part, or a number, that comes twice.
typedef struct {
  Value lead, last_term, last_divisor;
} Parts;

static Value draw_term(Generator *generator, Parts *parts, unsigned depth) {
  static const AffineOp kinds[] = {AFFINE_SUM,      AFFINE_SUM,    AFFINE_SUM, AFFINE_PRODUCT,
                                   AFFINE_PRODUCT,  AFFINE_MOD,    AFFINE_MOD, AFFINE_FLOORDIV,
                                   AFFINE_FLOORDIV, AFFINE_CEILDIV};
  Choice *choice = generator->choice;
  if (depth == 0)
    return choice_percent(choice, 20)   ? parts->last_term
           : choice_percent(choice, 70) ? parts->lead
                                        : generate_operand(generator, type_index());
  AffineOp kind = CHOICE_OF(choice, kinds);
  Node term = {&affine_ops[kind], type_index(), .operand_count = 2};
  term.operands[0] = draw_term(generator, parts, depth - 1);
  if (choice_percent(choice, kind == AFFINE_SUM ? 60 : 6))
    term.operands[1] =
        draw_term(generator, parts, kind == AFFINE_SUM ? choice_below(choice, depth) : 0);
  else if (parts->last_divisor != VALUE_NONE && choice_percent(choice, 40))
    term.operands[1] = parts->last_divisor;
  else
    term.operands[1] = draw_number(generator, kind >= AFFINE_FLOORDIV);
  Value value = generate_node(generator, term);
  if (value == VALUE_NONE)
    return term.operands[0];
  if (kind >= AFFINE_FLOORDIV)
    parts->last_divisor = term.operands[1];
  return parts->last_term = value;
}

static bool build_map(Generator *generator, Node *node) {
  Choice *choice = generator->choice;
  Parts parts = {generator->last, generator->last, VALUE_NONE};
  node->type = type_index();
  if (!type_equal(function_type(generator->function, parts.lead), node->type))
    return false;
  node->operand_count = node->op == &affine_ops[AFFINE_APPLY] ? 1 : 2 + choice_percent(choice, 25);
  node->operands[0] = draw_term(generator, &parts, 1 + choice_below(choice, 4));
  for (size_t k = 1; k < node->operand_count; k++)
    node->operands[k] = choice_percent(choice, 40)
                            ? draw_number(generator, false)
                            : draw_term(generator, &parts, choice_below(choice, 3));
  return true;
}

static const Typing term = {LAYOUT_TERM, 2, .rule = rule_map};
static const Typing one_result = {LAYOUT_MAP, 1, .rule = rule_map};
static const Typing any_results = {LAYOUT_MAP, OPERANDS_ANY, .rule = rule_map};

#define TERM(name, meaning, code_)                                                                 \
  {"affine." name,                                                                                 \
   .expand = (meaning),                                                                            \
   .rules = &rules,                                                                                \
   .code = (code_),                                                                                \
   .traits = OP_ONLY_VALID | OP_INLINE,                                                            \
   .detail = &term}
#define MAP(name, typing, code_, traits_, weight_)                                                 \
  {"affine." name,      NULL,                                                                      \
   LEAD_INDEX,          .expand = expand_extreme,                                                  \
   .code = (code_),     .traits = OP_ONLY_VALID | (traits_),                                       \
   .weight = (weight_), .build = build_map,                                                        \
   .detail = &(typing)}

const Op affine_ops[] = {
    [AFFINE_SUM] = TERM("sum", expand_exact, INT_ADD),
    [AFFINE_PRODUCT] = TERM("product", expand_exact, INT_MUL),
    [AFFINE_FLOORDIV] = TERM("floordiv", expand_division, INT_FLOOR_DIV_SIGNED),
    [AFFINE_CEILDIV] = TERM("ceildiv", expand_division, INT_CEIL_DIV_SIGNED),
    [AFFINE_MOD] = TERM("mod", expand_division, INT_MOD_SIGNED),
    [AFFINE_APPLY] = MAP("apply", one_result, INT_MIN_SIGNED, OP_CONTEXT | OP_INLINE, 16),
    [AFFINE_MIN] = MAP("min", any_results, INT_MIN_SIGNED, 0, 4),
    [AFFINE_MAX] = MAP("max", any_results, INT_MAX_SIGNED, 0, 4),
};

const char *const affine_operators[AFFINE_APPLY] = {"+", "*", "floordiv", "ceildiv", "mod"};
