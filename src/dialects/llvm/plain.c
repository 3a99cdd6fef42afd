// The llvm dialect: which ops and types it draws, and how it goes on from one idiom to the next.
#include "dialects/llvm/plain.h"

#include "dialects/llvm/sketch.h"
#include "dialects/llvm/syntax.h"

enum { PERTURBED_PERCENT = 50, IDIOM_TRIES = 4 };

static bool is_boolean(Type type) { return type_is_int(type) && type.width == 1; }

static bool suits(const PlainIdiom *idiom, unsigned families, Type type) {
  return (idiom->families & families) && (idiom->leads >> type.element & 1) &&
         (!(idiom->families & FAMILY_LANES) || !type_is_scalar(type));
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
        choice_percent(generator->choice, 60))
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

bool plain_idiom(Generator *generator, unsigned families) {
  Choice *choice = generator->choice;
  if (families != FAMILY_ALL)
    start_anew(generator, families);
  Value lead = generator->last;
  Value test = is_boolean(function_type(generator->function, lead)) ? lead : VALUE_NONE;
  Value x = test == VALUE_NONE ? lead : operand_behind(generator, test);
  for (int i = 0; i < IDIOM_TRIES && x != VALUE_NONE; i++) {
    const PlainIdiom *idiom = draw_idiom(choice, families, function_type(generator->function, x));
    if (!idiom || sketch_build(generator, idiom->sketch, x, test,
                               choice_percent(choice, PERTURBED_PERCENT)) == VALUE_NONE)
      continue;
    if (test != VALUE_NONE && !is_used(generator->function, test))
      join(generator, test);
    return true;
  }
  return false;
}

static bool any_idiom(Generator *generator) { return plain_idiom(generator, FAMILY_ALL); }

static void begin(Generator *generator) {
  static const unsigned lengths[] = {1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 12, 16};
  static const unsigned idiom_percents[] = {60, 100, 35};
  static const unsigned flag_percents[] = {0, 15, 0, 35, 70};
  Choice *choice = generator->choice;
  generator->length = CHOICE_OF(choice, lengths);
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
      {"fdiv,llvm.fabs,fptrunc,fpext,fptosi,fptoui,shufflevector", 8},
      {"udiv,sdiv,urem,srem,llvm.smin,llvm.smax,llvm.umin,llvm.umax,llvm.abs", 4},
      {"bitcast,freeze,llvm.copysign,extractelement,insertelement", 4},
      {"llvm.vector.extract,llvm.vector.reverse,llvm.powi", 1},
      {"llvm.lrint,llvm.llrint,llvm.lround,llvm.llround", 1},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    if (str_list_has(rows[i].ops, op->name))
      return rows[i].weight;
  return 2;
}

static const OpTable tables[] = {
    LLVM_TABLE(llvm_basic_ops), LLVM_TABLE(llvm_int_ops),  LLVM_TABLE(llvm_sign_ops),
    LLVM_TABLE(llvm_float_ops), LLVM_TABLE(llvm_lane_ops), LLVM_TABLE(llvm_vector_ops),
    {&llvm_range, 1},           {&llvm_nofpclass, 1},
};

static const ElementChoice elements[] = {
    {"i32", 50}, {"i8", 45}, {"i64", 35}, {"i16", 25}, {"f32", 28}, {"f64", 18},
    {"i1", 4},   {"f16", 4}, {"i4", 2},   {"i128", 3}, {"i7", 1},   {"i24", 1},
    {"i33", 1},  {"i3", 2},  {"i6", 1},   {"i12", 1},  {"i48", 1},  {"i256", 1},
};

#define VECTOR(lanes)                                                                              \
  {                                                                                                \
    .shape = SHAPE_VECTOR, .rank = 1, .dims = { lanes }                                            \
  }
static const ShapeChoice shapes[] = {
    {{.shape = SHAPE_SCALAR}, 110},
    {VECTOR(2), 22},
    {VECTOR(4), 34},
    {VECTOR(8), 18},
    {VECTOR(16), 8},
    {VECTOR(32), 2},
    {VECTOR(1), 1},
    {VECTOR(3), 4},
    {VECTOR(5), 1},
    {VECTOR(6), 1},
};

const Dialect llvm_dialect = {
    .name = "llvm",
    LLVM_DIALECT,
    .tables = tables,
    .table_count = COUNT_OF(tables),
    .simplify = llvm_simplify,
    .elements = elements,
    .element_count = COUNT_OF(elements),
    .shapes = shapes,
    .shape_count = COUNT_OF(shapes),
    .idioms = (const Idiom[]){any_idiom},
    .idiom_count = 1,
    .weigh = weigh,
    .begin = begin,
    .finish = plain_attributes,
    .decorate = llvm_decorate,
    .shape_class = llvm_shape_class,
};
