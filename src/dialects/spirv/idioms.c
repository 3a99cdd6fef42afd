// What an optimiser for shaders looks for, beside the idioms of every dialect.
#include "dialects/spirv/generate.h"
#include "dialects/spirv/types.h"

static Node last_node(const Generator *generator) {
  return generator->function->nodes[generator->last];
}

// A set of ops is a list of ranges, up to an empty one. GLSL.std.450 is numbered after the core.
typedef struct {
  unsigned first, last;
} Range;

enum { GLSL = 1 << 16 };

#define OPS(first, last) {SpvOp##first, SpvOp##last}
#define OP(name) OPS(name, name)
#define GLSL_OPS(first, last) {GLSL + GLSLstd450##first, GLSL + GLSLstd450##last}
#define SET(...) ((const Range[]){__VA_ARGS__, {0}})

#define NEGATIONS OPS(SNegate, FNegate), OP(Not), OP(LogicalNot)
#define ARITHMETIC OPS(IAdd, FDiv)
#define REMAINDERS OPS(UMod, FMod)
#define MASKS_AND_SHIFTS OPS(ShiftRightLogical, BitwiseAnd)
#define LOGIC OPS(LogicalEqual, LogicalAnd)
#define COMPARES OPS(IEqual, FUnordGreaterThanEqual)

static bool is_listed(const Op *op, const void *set) {
  const SpirvOp *detail = op->detail;
  unsigned number = detail->extended ? GLSL + detail->extended : detail->opcode;
  for (const Range *range = set; range->last; range++)
    if (number >= range->first && number <= range->last)
      return true;
  return false;
}

static bool step(Generator *generator, const Range *set) {
  return generate_step_if(generator, generator->last, is_listed, set) != VALUE_NONE;
}

static bool step_with_constants(Generator *generator, const Range *set) {
  unsigned usual = generator->argument_percent;
  generator->argument_percent = 0;
  bool done = step(generator, set);
  generator->argument_percent = usual;
  return done;
}

// -(x op c), or (-x) op c.
static bool negate_around(Generator *generator) {
  if (choice_percent(generator->choice, 50))
    return step(generator, SET(NEGATIONS)) && step_with_constants(generator, SET(ARITHMETIC));
  return step_with_constants(generator, SET(ARITHMETIC)) && step(generator, SET(NEGATIONS));
}

// Any binary op between a value and what one step made of it: x op -x, (x + c) op x.
static bool meet_own_image(Generator *generator) {
  Value x = generator->last;
  if (!step_with_constants(generator, choice_percent(generator->choice, 40) ? SET(ARITHMETIC)
                                                                            : SET(NEGATIONS)))
    return false;
  Value image = generator->last;
  if (!step(generator, SET(ARITHMETIC, REMAINDERS, MASKS_AND_SHIFTS, LOGIC, COMPARES)))
    return false;
  Node node = last_node(generator);
  node.operands[node.operands[0] == image] = x;
  if (node.operand_count == 2 &&
      generator->function->dialect->verify_node(generator->function, &node, NULL))
    generator->function->nodes[generator->last] = node;
  return true;
}

// (x op c1) op2 c2, within arithmetic or within masks and shifts.
static bool merge_constants(Generator *generator) {
  const Range *set = choice_percent(generator->choice, 35)
                         ? SET(MASKS_AND_SHIFTS, OP(IAdd), OP(ISub))
                         : SET(ARITHMETIC);
  for (int i = 0; i < 2; i++)
    if (!step_with_constants(generator, set))
      return false;
  return true;
}

// An op whose constant makes it trivial, or cheaper: 0, 1, -1 or a power of two.
static bool trivial_constant(Generator *generator) {
  Choice *choice = generator->choice;
  Function *function = generator->function;
  size_t before = function->count;
  if (!step_with_constants(generator,
                           SET(OPS(IAdd, Dot), MASKS_AND_SHIFTS, LOGIC, GLSL_OPS(FMix, FMix))))
    return false;
  Node *operand = &function->nodes[generator->last - 1];
  if (generator->last - 1 < before || operand->op != &op_constant)
    return true;
  int64_t value = choice_between(choice, -1, 2);
  if (value == 2)
    value = (int64_t)(UINT64_C(1) << choice_below(choice, operand->type.width));
  operand->constant = constant_of(generator->arena, operand->type, value);
  if (spirv_is_vector(operand->type) && choice_percent(choice, 30)) { // a unit vector
    Constant *unit = constant_new(generator->arena, operand->type, type_lanes(operand->type, 1));
    unit->bits[choice_below(choice, unit->lanes)] = operand->constant->bits[0];
    operand->constant = unit;
  }
  return true;
}

// A compare of what was just bounded or chosen, then perhaps its negation or a select on it.
static bool bound_then_compare(Generator *generator) {
  if (!step_with_constants(generator, SET(GLSL_OPS(FMin, SClamp), GLSL_OPS(NMin, NClamp),
                                          GLSL_OPS(FAbs, SAbs), OP(Select))) ||
      !step_with_constants(generator, SET(COMPARES)))
    return false;
  if (choice_percent(generator->choice, 40))
    step(generator, SET(OPS(LogicalNot, Select)));
  return true;
}

// An op on a choice between constants, which can be done on each of them instead.
static bool select_then_step(Generator *generator) {
  return step_with_constants(generator, SET(OP(Select))) &&
         step_with_constants(generator, SET(ARITHMETIC, REMAINDERS, MASKS_AND_SHIFTS, LOGIC,
                                            COMPARES, NEGATIONS, OPS(ConvertFToU, Bitcast)));
}

// A few ops that build, change and take apart a composite.
static bool move_parts(Generator *generator) {
  bool done =
      step(generator, SET(OPS(VectorInsertDynamic, CompositeConstruct), OP(CompositeInsert),
                          OP(Transpose), OPS(IAddCarry, SMulExtended), GLSL_OPS(FMix, FMix)));
  for (size_t more = choice_below(generator->choice, 3); more > 0; more--)
    step(generator, SET(OP(CompositeInsert), OP(VectorShuffle)));
  return step(generator, SET(OP(CompositeExtract), OP(VectorShuffle))) || done;
}

// Extracts parts of a composite, mostly in order, and builds one of them.
static bool rebuild(Generator *generator) {
  Value whole = generator->last;
  Type type = last_node(generator).type;
  size_t count = spirv_part_count(type);
  if (count < 2 || count > 4)
    return false;
  Node node = {.op = generate_find(generator, "OpCompositeConstruct"), .type = type};
  if (spirv_is_vector(type) && choice_percent(generator->choice, 25))
    node.type = spirv_vector(type, 2 + choice_below(generator->choice, 3));
  for (size_t k = 0; k < spirv_part_count(node.type); k++) {
    size_t index = k % count;
    if (choice_percent(generator->choice, 15))
      index = choice_below(generator->choice, count);
    node.operands[node.operand_count++] =
        generate_named(generator, "OpCompositeExtract", spirv_part(type), whole,
                       generate_immediate(generator, spirv_uint(32), (int64_t)index));
  }
  return generate_node(generator, node) != VALUE_NONE;
}

// Matrices take so few ops that a plain step seldom finds one.
static bool linear_algebra(Generator *generator) {
  return step(generator, SET(OPS(VectorTimesScalar, Dot), OP(Transpose)));
}

static bool convert_twice(Generator *generator) {
  for (int i = 0; i < 2; i++)
    if (!step(generator, SET(OPS(ConvertFToU, Bitcast))))
      return false;
  return true;
}

const Idiom spirv_idioms[SPIRV_IDIOM_COUNT] = {
    negate_around,    negate_around, meet_own_image,   merge_constants,  merge_constants,
    trivial_constant, move_parts,    rebuild,          trivial_constant, bound_then_compare,
    linear_algebra,   convert_twice, select_then_step,
};
