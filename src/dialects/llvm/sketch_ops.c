// The ops of a sketch that work lane by lane.
#include "dialects/llvm/sketcher.h"

// Unsigned, then signed.
static const char *const by_sign[][3] = {
    {"ext", "zext", "sext"},
    {"shr", "lshr", "ashr"},
    {"div", "udiv", "sdiv"},
    {"rem", "urem", "srem"},
    {"min", "umin", "smin"},
    {"max", "umax", "smax"},
    {"add.sat", "uadd.sat", "sadd.sat"},
    {"sub.sat", "usub.sat", "ssub.sat"},
    {"lt", "ult", "slt"},
    {"le", "ule", "sle"},
    {"gt", "ugt", "sgt"},
    {"ge", "uge", "sge"},
    {"itof", "uitofp", "sitofp"},
    {"ftoi", "fptoui", "fptosi"},
    {"ftoi.sat", "fptoui.sat", "fptosi.sat"},
};

// Ops that are mistaken for each other.
static const char *const kin[] = {
    "add|sub|or|xor|and|mul",
    "shl|lshr|ashr",
    "smin|smax|umin|umax",
    "zext|sext",
    "udiv|sdiv|urem|srem",
    "fshl|fshr",
    "rotl|rotr",
    "ctlz|cttz|ctpop",
    "not|neg|abs|freeze|bswap|bitreverse",
    "uadd.sat|sadd.sat|usub.sat|ssub.sat",
    "ucmp|scmp",
    "fadd|fsub|fmul|fdiv",
    "fneg|fabs|canonicalize|sqrt",
    "fma|fmuladd",
    "minnum|maxnum|minimum|maximum|minimumnum|maximumnum|copysign",
    "floor|ceil|llvm.trunc|round|roundeven|rint|nearbyint",
    "sitofp|uitofp",
    "fptosi|fptoui|fptosi.sat|fptoui.sat",
    "shuffle|reshuffle",
    "low|high",
    "add.pair|sub.pair|mul.pair",
    "load|load2",
    "exp|exp2|exp10",
    "log|log2|log10",
    "sin|cos|tan",
};

static const char *const *predicates_of(Type type) {
  return type_is_float(type) ? float_predicate_names : int_predicate_names;
}

static const char *either(Sketcher *sketcher, const char *words) {
  return str_dup(sketcher->generator->arena,
                 sketch_either(sketcher->generator->choice, str_of(words)));
}

static const char *any_predicate(Sketcher *sketcher, Type type) {
  return either(sketcher, type_is_float(type)
                              ? "olt|ogt|ole|oge|oeq|one|ult|ugt|ule|uge|ueq|une|ord|uno"
                              : "eq|ne|slt|sgt|ult|ugt|eq|ne|slt|sgt|ult|ugt|sle|sge|ule|uge");
}

static const char *any_binary(Sketcher *sketcher, Type type) {
  if (type_is_float(type))
    return either(sketcher,
                  "fadd|fsub|fmul|fdiv|fadd|fmul|minnum|maxnum|minimum|maximum|copysign|frem");
  if (type.width == 1)
    return either(sketcher, "and|or|xor");
  return either(sketcher, choice_percent(sketcher->generator->choice, 70)
                              ? "add|sub|mul|and|or|xor|shl|lshr|ashr"
                              : "smin|smax|umin|umax|udiv|sdiv|urem|srem|uadd.sat|usub.sat|sadd."
                                "sat|ssub.sat|rotl|rotr");
}

static const char *any_cast(Sketcher *sketcher, Type type) {
  return either(sketcher, type_is_float(type) ? "fpext|fptrunc|fptosi|fptoui|bits"
                                              : "zext|sext|trunc|zext|sext|trunc|sitofp|uitofp");
}

const char *sketch_op_name(Sketcher *sketcher, Str word, Type type) {
  static const char *const drawn[] = {"f", "g", "p", "q", "cast"};
  static const char *const relations[] = {"eq", "ne", "lt", "le", "gt", "ge"};
  int which = str_index(word, drawn, COUNT_OF(drawn));
  if (which >= 0 && !sketcher->ops[which])
    sketcher->ops[which] = (which < 2   ? any_binary
                            : which < 4 ? any_predicate
                                        : any_cast)(sketcher, type);
  if (which >= 0)
    return sketcher->ops[which];
  Arena *arena = sketcher->generator->arena;
  if (type_is_float(type) && str_index(word, relations, COUNT_OF(relations)) >= 0)
    return arena_printf(arena, "%c%.*s",
                        choice_percent(sketcher->generator->choice, 35) ? 'u' : 'o', STR_ARG(word));
  for (size_t i = 0; i < COUNT_OF(by_sign); i++)
    if (str_is(word, by_sign[i][0]))
      return by_sign[i][1 + sketcher->is_signed];
  return str_dup(arena, word);
}

const char *sketch_kin(Sketcher *sketcher, const char *name, Type type) {
  if (str_index(str_of(name), predicates_of(type), PREDICATE_COUNT) >= 0)
    return any_predicate(sketcher, type);
  for (size_t i = 0; i < COUNT_OF(kin); i++) {
    Str word;
    for (Str rest = str_of(kin[i]); str_next(&rest, '|', &word);)
      if (str_is(word, name))
        return either(sketcher, kin[i]);
  }
  return name;
}

static const Op *find_op(const Generator *generator, const char *name) {
  const Features *features = generator->features;
  for (size_t i = 0; i < features->op_count; i++) {
    const char *own = features->ops[i].op->name;
    if (strcmp(own, name) == 0 ||
        (str_starts(str_of(own), "llvm.") && strcmp(own + strlen("llvm."), name) == 0 &&
         strcmp(name, "trunc") != 0))
      return features->ops[i].op;
  }
  return NULL;
}

// The element that a cast gives; it has no width if there is none.
static Type cast_target(const Sketcher *sketcher, const Op *op, Type from) {
  Type own = sketcher->type;
  bool is_kin = from.element == own.element;
  if (op->form[0] == 'W')
    return is_kin && from.width < own.width ? own
           : is_kin                         ? sketcher->wide
           : type_is_int(from)              ? type_int(MAX(2U * from.width, 32U))
                                            : type_float(FORMAT_F64);
  if (op->form[0] == 'N')
    return is_kin && from.width > own.width ? own
           : is_kin                         ? sketcher->narrow
           : type_is_int(from)              ? type_int(from.width / 2U)
                                            : type_float(FORMAT_F32);
  if (op->form[0] != 'X')
    return (op->form[0] == 'F') == type_is_float(own) ? own : sketcher->other;
  if (type_is_float(from))
    return type_int(from.width);
  return from.width == 16 ? type_float(FORMAT_F16)
                          : type_float(from.width == 32 ? FORMAT_F32 : FORMAT_F64);
}

static bool keeps_type(const Op *op, const void *context) {
  (void)context;
  return op->form && op->form[0] == 'T';
}

static uint32_t lossless_flags(const Sketcher *sketcher, const Op *op) {
  const OpFeature *feature = features_op(sketcher->generator->features, op);
  return feature->flags &
         ((sketcher->is_signed ? FLAG_NSW : FLAG_NUW) | FLAG_EXACT | FLAG_DISJOINT | FLAG_NNEG);
}

// Either order of a commutative op's operands, but a constant mostly comes last.
static void shuffle_operands(Generator *generator, Node *node) {
  bool compares = op_predicate_names(node->op);
  if (node->operand_count != 2 || !(compares || (node->op->traits & OP_COMMUTATIVE)) ||
      !choice_percent(generator->choice,
                      function_constant(generator->function, node->operands[1]) ? 4 : 35))
    return;
  Value first = node->operands[0];
  node->operands[0] = node->operands[1];
  node->operands[1] = first;
  node->predicate = compares ? (uint8_t)predicate_mirror(node->predicate) : 0;
}

static Value apply_unary(Sketcher *sketcher, const char *name, bool lossless, Value value);

// A scalar integer as a value of T.
static Value fit(Sketcher *sketcher, Value value) {
  Type from = function_type(sketcher->generator->function, value);
  Type to = sketcher->type;
  if (!type_same_element(from, to)) {
    const char *word = type_is_float(to) ? "itof" : from.width < to.width ? "ext" : "trunc";
    value = apply_unary(sketcher, sketch_op_name(sketcher, str_of(word), from), false, value);
  }
  if (value != VALUE_NONE && type_is_scalar(from) && !type_is_scalar(to))
    sketch_lanes(sketcher, "splat", &(Term){value}, 1, &value);
  return value;
}

static Value apply_unary(Sketcher *sketcher, const char *name, bool lossless, Value value) {
  Generator *generator = sketcher->generator;
  Type type = function_type(generator->function, value);
  if (!type_is_plain(type))
    return VALUE_NONE;
  if (strcmp(name, "fit") == 0)
    return fit(sketcher, value);
  if (strcmp(name, "any") == 0)
    return generate_step_if(generator, value, keeps_type, NULL);
  if (type_is_int(type) && (strcmp(name, "not") == 0 || strcmp(name, "neg") == 0)) {
    Term fixed = sketch_atom(sketcher, str_of(name[1] == 'o' ? "-1" : "0"));
    return name[1] == 'o' ? sketch_apply(sketcher, "xor", false, (Term[]){{value}, fixed}, 2)
                          : sketch_apply(sketcher, "sub", lossless, (Term[]){fixed, {value}}, 2);
  }
  const Op *op = find_op(generator, strcmp(name, "bits") == 0  ? "bitcast"
                                    : strcmp(name, "neg") == 0 ? "fneg"
                                                               : name);
  if (!op || !op->form || !strchr("WNXFI", op->form[0]))
    return generate_op(generator, op, value);
  Type element = cast_target(sketcher, op, type);
  if (element.width == 0)
    return VALUE_NONE;
  return generate_node(generator, (Node){.op = op,
                                         .type = type_shaped_like(element, type),
                                         .flags = lossless ? lossless_flags(sketcher, op) : 0,
                                         .operand_count = 1,
                                         .operands = {value}});
}

Value sketch_apply(Sketcher *sketcher, const char *name, bool lossless, const Term *operands,
                   size_t count) {
  Generator *generator = sketcher->generator;
  if (count == 2 && str_list_has("rotl,rotr", name))
    return sketch_apply(sketcher, strcmp(name, "rotl") == 0 ? "fshl" : "fshr", false,
                        (Term[]){operands[0], operands[0], operands[1]}, 3);
  bool selects = strcmp(name, "select") == 0;
  Type type = sketcher->type;
  if (selects && !operands[0].is_number)
    type = type_shaped_like(type, function_type(generator->function, operands[0].value));
  for (size_t k = selects; k < count; k++)
    type = operands[k].is_number ? type : function_type(generator->function, operands[k].value);
  Node node = {.type = type, .operand_count = (uint8_t)count};
  for (size_t k = 0; k < count; k++)
    node.operands[k] = sketch_value(sketcher, operands[k], type);
  if (count == 1)
    return node.operands[0] == VALUE_NONE ? VALUE_NONE
                                          : apply_unary(sketcher, name, lossless, node.operands[0]);
  int predicate = str_index(str_of(name), predicates_of(type), PREDICATE_COUNT);
  node.op = find_op(generator, predicate < 0 ? name : type_is_float(type) ? "fcmp" : "icmp");
  if (!node.op || !node.op->form || strlen(node.op->form) != strlen("T=") + count ||
      node.operands[1] == VALUE_NONE)
    return VALUE_NONE;
  if (predicate >= 0) {
    node.predicate = (uint8_t)predicate;
    node.type = type_shaped_like(type_int(1), type);
  }
  node.flags = lossless ? lossless_flags(sketcher, node.op) : 0;
  shuffle_operands(generator, &node);
  return generate_node(generator, node);
}
