// The strictfp dialect. Most of its functions are constrained; the rest hold the plain ops of the
// same meaning, which share the optimiser's and the back ends' code with them.
#include "dialects/llvm/strictfp.h"

#include "generate/generate.h"

// Generator.style.
enum { STYLE_MIXED_EXCEPTIONS = 1, STYLE_SOME_DYNAMIC = 2 };

// An optimiser leaves most strict calls alone; a back end's flags show only under them.
static uint8_t draw_exceptions(const Generator *generator) {
  static const unsigned weights[2][3] = {{30, 20, 50}, {75, 10, 15}};
  size_t drawn = choice_weighted(generator->choice, weights[generator->features->for_back_end],
                                 COUNT_OF(weights[0]));
  return (uint8_t)(EXCEPTIONS_STRICT - drawn);
}

// A back end lowers each op on each type in a way of its own, and folds little.
static void suit_back_end(Generator *generator) {
  Choice *choice = generator->choice;
  if (choice_percent(choice, 45))
    generator->length = 1;
  if (choice_percent(choice, 70))
    generator->argument_percent = 80;
  if (choice_percent(choice, 60))
    generator->flag_percent = 0;
}

// An optimiser knows identities of one or two constrained calls, and little else about them.
static void suit_optimiser(Generator *generator) {
  if (choice_percent(generator->choice, 50)) {
    generator->idiom_percent = 100;
    generator->length = 1 + (unsigned)choice_below(generator->choice, 2);
  }
}

static void begin(Generator *generator) {
  // Dynamic, then by Rounding. No target here has ties-away, so only `opt` can be checked on it.
  static const unsigned roundings[] = {55, 15, 14, 8, 7, 1};
  Choice *choice = generator->choice;
  generator->function->attributes = choice_percent(choice, 12) ? 0 : FUNCTION_STRICT;
  generator->rounding =
      (uint8_t)(ROUNDING_DYNAMIC + choice_weighted(choice, roundings, COUNT_OF(roundings)));
  generator->exceptions = draw_exceptions(generator);
  generator->style = choice_percent(choice, 15) ? STYLE_MIXED_EXCEPTIONS : 0;
  generator->style |= choice_percent(choice, 10) ? STYLE_SOME_DYNAMIC : 0;
  // Flags add up over a function, so in a long one each call's are hidden by the others'.
  generator->length = MIN(generator->length, 5U);
  (generator->features->for_back_end ? suit_back_end : suit_optimiser)(generator);
}

static void decorate(Generator *generator, Node *node) {
  llvm_decorate(generator, node);
  if ((node->op->traits & OP_EXCEPTIONS) && (generator->style & STYLE_MIXED_EXCEPTIONS))
    node->exceptions = draw_exceptions(generator);
  if ((node->op->traits & OP_ROUNDING) && (generator->style & STYLE_SOME_DYNAMIC) &&
      choice_percent(generator->choice, 50))
    node->rounding = ROUNDING_DYNAMIC;
}

// The faults that a change of type cannot make.
static bool break_rule(Generator *generator) {
  static const uint32_t flags[] = {FLAG_NSW, FLAG_EXACT, FLAG_NNAN, FLAG_NSZ, FLAG_NNEG};
  static const uint8_t predicates[] = {0, 15, 16}; // false, true, and none at all
  Choice *choice = generator->choice;
  Function *function = generator->function;
  Node *node = &function->nodes[generator->last];
  unsigned immediates = llvm_detail(node->op)->immediates;
  if (immediates) {
    Node broken = *node;
    Value *operand = &broken.operands[__builtin_ctz(immediates)];
    Type type = function_type(function, *operand);
    function->count = generator->last;
    *operand = choice_percent(choice, 50)
                   ? generate_immediate(generator, type, 1 << LLVM_CLASS_COUNT)
                   : generate_argument(generator, type);
    generator->last = function_add(function, &broken);
  } else if (!(node->op->traits & OP_EXCEPTIONS) || choice_percent(choice, 15)) {
    node->flags |= CHOICE_OF(choice, flags);
  } else if (op_predicate_names(node->op) && choice_percent(choice, 50)) {
    node->predicate = CHOICE_OF(choice, predicates);
  } else if (choice_percent(choice, 5)) {
    function->attributes &= ~(uint32_t)FUNCTION_STRICT;
  } else {
    node->spelling = (uint32_t)choice_between(choice, MALFORMED_ROUNDING, MALFORMED_COUNT - 1);
    if (node->spelling == MALFORMED_ROUNDING && !(node->op->traits & OP_ROUNDING))
      node->spelling = MALFORMED_ONE_MORE;
  }
  return true;
}

static const OpTable tables[] = {
    LLVM_TABLE(llvm_constrained_ops), LLVM_TABLE(llvm_sign_ops),
    LLVM_TABLE(llvm_basic_ops),       LLVM_TABLE(llvm_lane_ops),
    LLVM_TABLE(llvm_float_ops),       LLVM_TABLE(llvm_int_ops),
    LLVM_TABLE(llvm_math_ops),        LLVM_TABLE(llvm_constrained_math_ops),
};

static const ElementChoice elements[] = {
    {"f32", 40}, {"f64", 35}, {"i32", 12}, {"i64", 12}, {"i16", 4},  {"i8", 3},  {"i1", 1},
    {"f16", 16}, {"f80", 5},  {"f128", 5}, {"bf16", 3}, {"i128", 2}, {"i33", 1},
};

static const ShapeChoice shapes[] = {
    {{.shape = SHAPE_SCALAR}, 45}, {LLVM_LANES(2), 18}, {LLVM_LANES(4), 18}, {LLVM_LANES(8), 9},
    {LLVM_LANES(16), 3},           {LLVM_LANES(1), 3},  {LLVM_LANES(3), 4},
};

const Dialect strictfp_dialect = {
    .name = "strictfp",
    LLVM_DIALECT,
    DIALECT_LISTS(tables, elements, shapes),
    .simplify = llvm_simplify,
    .idioms = (const Idiom[]){strictfp_idiom},
    .idiom_count = 1,
    .begin = begin,
    .decorate = decorate,
    .break_rule = break_rule,
    .shape_class = llvm_shape_class,
};
