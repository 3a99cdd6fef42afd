// The llvm dialect: which ops, types and kinds of idiom it draws.
#include "dialects/llvm/plain.h"

#include "dialects/llvm/sketch.h"
#include "dialects/llvm/syntax.h"

static bool straight_idiom(Generator *generator) {
  return plain_idiom(generator, FAMILY_ALL & ~(FAMILIES_LOOP | FAMILY_LIBRARY));
}

static bool loop_idiom(Generator *generator) { return plain_idiom(generator, FAMILIES_LOOP); }

static bool assume_idiom(Generator *generator) {
  return llvm_assume(generator, generate_condition(generator));
}

// A loop costs the evaluator many times what its ops do, and few passes look into one.
static bool any_idiom(Generator *generator) {
  static const Idiom idioms[] = {straight_idiom,      generate_if,          generate_cases,
                                 assume_idiom,        llvm_memory_idiom,    loop_idiom,
                                 generate_while_loop, generate_counted_loop};
  static const unsigned weights[] = {230, 7, 3, 5, 4, 3, 1, 2};
  return idioms[choice_weighted(generator->choice, weights, COUNT_OF(weights))](generator);
}

// A phi of floats takes the flags of fast math.
static void finish(Generator *generator) {
  Function *function = generator->function;
  for (Node *node = function->nodes; node < function->nodes + function->count; node++)
    if ((node->op == &op_merge || node->op == &op_carried) && type_is_float(node->type))
      for (uint32_t rest = FLAGS_FAST & generator->flags; rest; rest &= rest - 1)
        node->flags |=
            choice_percent(generator->choice, generator->flag_percent) ? rest & -rest : 0;
  plain_attributes(generator);
}

static void decorate(Generator *generator, Node *node) {
  llvm_decorate(generator, node);
  if ((generator->style & PLAIN_LIBRARY) && !generator->features->for_back_end &&
      llvm_library_name(generator->arena, node) && choice_percent(generator->choice, 80))
    node->spelling = LLVM_SPELL_LIBRARY;
}

static void begin(Generator *generator) {
  static const unsigned lengths[] = {1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 12, 16};
  static const unsigned idiom_percents[] = {60, 100, 35};
  static const unsigned flag_percents[] = {0, 15, 0, 35, 70};
  Choice *choice = generator->choice;
  generator->length = CHOICE_OF(choice, lengths);
  generator->opening_percent = 85;
  generator->idiom_percent = CHOICE_OF(choice, idiom_percents);
  generator->flag_percent = CHOICE_OF(choice, flag_percents);
  if (generator->argument_percent == 0 && choice_percent(choice, 75))
    generator->argument_percent = 35;
  if (generator->argument_percent == 0)
    generator->length = MIN(generator->length, 2U);
  // In a long chain, flags would make every result poison.
  if (generator->length > 6)
    generator->flag_percent /= 3;
  if (choice_percent(choice, 8))
    generator->flags = UINT32_MAX;
  generator->style |= choice_percent(choice, 10) ? SKETCH_BRANCHES : 0;
  generator->style |= choice_percent(choice, 10) ? PLAIN_LIBRARY : 0;
  if (!generator->features->for_back_end && choice_percent(choice, 50))
    generator->style |= LLVM_STYLE_ANY_EXPONENT;
}

// Op.weight suits strictfp, whose plain float ops are rare and whose integers set the scene.
static unsigned weigh(const Op *op) {
  static const struct {
    const char *ops;
    unsigned weight;
  } rows[] = {
      {"llvm.vscale,llvm.vector.insert,llvm.experimental.stepvector", 0},
      {"add,sub,and,or,xor,icmp,fcmp,select,fadd,fsub,fmul", 20},
      {"mul,shl,lshr,ashr,trunc,zext,sext,fneg", 14},
      {"fdiv,llvm.fabs,fptrunc,fpext,fptosi,fptoui,sitofp,uitofp,shufflevector", 8},
      {"udiv,sdiv,urem,srem,llvm.smin,llvm.smax,llvm.umin,llvm.umax,llvm.abs", 4},
      {"bitcast,freeze,llvm.copysign,extractelement,insertelement", 4},
      {"llvm.vector.extract,llvm.vector.reverse,llvm.powi", 1},
      {"llvm.lrint,llvm.llrint,llvm.lround,llvm.llround", 1},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    if (str_list_has(rows[i].ops, op->name))
      return rows[i].weight;
  return op->weight == 1 && op->family && str_list_has("libm,fixed-point", op->family) ? 1 : 2;
}

static const OpTable tables[] = {
    LLVM_TABLE(llvm_basic_ops),  LLVM_TABLE(llvm_int_ops),
    LLVM_TABLE(llvm_sign_ops),   LLVM_TABLE(llvm_float_ops),
    LLVM_TABLE(llvm_lane_ops),   LLVM_TABLE(llvm_vector_ops),
    LLVM_TABLE(llvm_member_ops), LLVM_TABLE(llvm_extra_ops),
    LLVM_TABLE(llvm_math_ops),   {&llvm_range, 1},
    {&llvm_nofpclass, 1},
};

static const ElementChoice elements[] = {
    {"i32", 50}, {"i8", 45}, {"i64", 35}, {"i16", 25}, {"f32", 30}, {"f64", 20},
    {"i1", 4},   {"f16", 4}, {"i4", 2},   {"i128", 3}, {"i6", 7},   {"i12", 6},
    {"i24", 5},  {"i7", 3},  {"i3", 3},   {"i33", 2},  {"i48", 2},  {"i256", 2},
};

static const ShapeChoice shapes[] = {
    {{.shape = SHAPE_SCALAR}, 130},
    {LLVM_LANES(2), 22},
    {LLVM_LANES(4), 34},
    {LLVM_LANES(8), 18},
    {LLVM_LANES(16), 8},
    {LLVM_LANES(32), 2},
    {LLVM_LANES(1), 1},
    {LLVM_LANES(3), 10},
    {LLVM_LANES(5), 3},
    {LLVM_LANES(6), 2},
};

const Dialect llvm_dialect = {
    .name = "llvm",
    LLVM_DIALECT,
    DIALECT_LISTS(tables, elements, shapes),
    .simplify = llvm_simplify,
    .idioms = (const Idiom[]){any_idiom},
    .idiom_count = 1,
    .weigh = weigh,
    .begin = begin,
    .finish = finish,
    .decorate = decorate,
    .shape_class = llvm_shape_class,
};
