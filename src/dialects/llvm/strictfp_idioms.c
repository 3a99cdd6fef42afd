// Shapes that float optimisers and instruction selectors look for. They name constrained ops;
// llvm_decorate makes those plain where the function is.
#include "dialects/llvm/strictfp.h"
#include "generate/generate.h"

static Type last_type(const Generator *generator) {
  return function_type(generator->function, generator->last);
}

static const Op *any_arithmetic(Generator *generator) {
  static const char *const names[] = {CONSTRAINED("fadd"), CONSTRAINED("fsub"),
                                      CONSTRAINED("fmul"), CONSTRAINED("fdiv"),
                                      CONSTRAINED("fma"),  CONSTRAINED("fmuladd")};
  static const unsigned weights[] = {5, 5, 4, 3, 4, 1};
  return generate_find(generator,
                       names[choice_weighted(generator->choice, weights, COUNT_OF(names))]);
}

// The op on as many of the operands as it takes, starting from any of them.
static Value apply(Generator *generator, const Op *op, Value a, Value b, Value c) {
  if (!op || a == VALUE_NONE)
    return VALUE_NONE;
  const Value operands[] = {a, b, c};
  Node node = {.op = op,
               .type = function_type(generator->function, a),
               .operand_count = (uint8_t)(strlen(op->form) - 2)};
  size_t start = choice_below(generator->choice, node.operand_count);
  for (size_t k = 0; k < node.operand_count; k++)
    node.operands[k] = operands[(start + k) % node.operand_count];
  return generate_node(generator, node);
}

static Value unary(Generator *generator, const char *name, Type type, Value value) {
  return generate_named(generator, name, type, value, VALUE_ABSENT);
}

// A zero, or else a one or a power of two, of either sign.
static Value simple_constant(Generator *generator, Type type, unsigned nonzero_percent) {
  static const int exponents[] = {0, 0, 0, 1, -1};
  Choice *choice = generator->choice;
  bool negative = choice_percent(choice, 50);
  bool is_zero = !choice_percent(choice, nonzero_percent);
  FloatResult value = float_make(type_format(type), negative, !is_zero,
                                 CHOICE_OF(choice, exponents), ROUND_NEAREST_EVEN);
  return generate_given(generator, type, constant_of_float(generator->arena, type, value.bits));
}

static Value change_sign(Generator *generator, Value value) {
  return unary(generator, choice_percent(generator->choice, 20) ? "llvm.fabs" : "fneg",
               last_type(generator), value);
}

// A value of which an optimiser knows something: its sign, or that it is a negation.
static Value known_value(Generator *generator, Type type) {
  static const char *const names[] = {NULL, "fneg", "llvm.fabs", CONSTRAINED("sqrt"),
                                      CONSTRAINED("fsub")};
  static const unsigned weights[] = {45, 33, 10, 4, 8};
  Value x = generator->last;
  size_t which = choice_weighted(generator->choice, weights, COUNT_OF(names));
  if (which + 1 < COUNT_OF(names))
    return which ? unary(generator, names[which], type, x) : x;
  return generate_named(generator, names[which], type, simple_constant(generator, type, 0), x);
}

// x + 0, 1 * x, 0 - (-x), ..
static bool with_identity(Generator *generator) {
  Type type = last_type(generator);
  if (!type_is_float(type))
    return false;
  Value x = known_value(generator, type);
  const Op *op = any_arithmetic(generator);
  bool adds = op && strcmp(op_family(op), "constrained.fadd") == 0;
  Value constant = simple_constant(generator, type, adds ? 10 : 60);
  Value third = choice_percent(generator->choice, 50) ? simple_constant(generator, type, 20)
                                                      : generate_operand(generator, type);
  return apply(generator, op, x, constant, third) != VALUE_NONE;
}

// Signs changed before and after an op, which selectors merge into it.
static bool with_signs(Generator *generator) {
  Type type = last_type(generator);
  if (!type_is_float(type))
    return false;
  Value operands[3] = {generator->last};
  for (size_t k = 0; k < COUNT_OF(operands); k++) {
    if (k > 0)
      operands[k] = generate_operand(generator, type);
    if (k < 2 && choice_percent(generator->choice, 25))
      operands[k] = change_sign(generator, operands[k]);
  }
  Value value = apply(generator, any_arithmetic(generator), operands[0], operands[1], operands[2]);
  if (value != VALUE_NONE && choice_percent(generator->choice, 70))
    change_sign(generator, value);
  return value != VALUE_NONE;
}

// An op on a value and itself or its negation. Of a constant, that is a constant too.
static bool with_itself(Generator *generator) {
  Type type = last_type(generator);
  Value value = generator->last;
  if (!type_is_float(type))
    return false;
  Value other = value;
  const Constant *constant = function_constant(generator->function, value);
  bool negates = choice_percent(generator->choice, 50);
  if (negates && constant) {
    const FloatFormat *format = type_format(type);
    FloatBits bits = float_negate(format, float_load(format, constant->bits));
    other = generate_given(generator, type, constant_of_float(generator->arena, type, bits));
  } else if (negates) {
    other = change_sign(generator, value);
  }
  const Op *op = any_arithmetic(generator);
  Value third = simple_constant(generator, type, 45);
  return apply(generator, op, value, other, third) != VALUE_NONE;
}

// x * y + z, which must not be fused.
static bool product_and_sum(Generator *generator) {
  Type type = last_type(generator);
  Value factor = generate_operand(generator, type);
  Value product = generate_named(generator, CONSTRAINED("fmul"), type, generator->last, factor);
  const Op *op = generate_find(
      generator, choice_percent(generator->choice, 50) ? CONSTRAINED("fsub") : CONSTRAINED("fadd"));
  return apply(generator, op, product, generate_operand(generator, type), VALUE_NONE) != VALUE_NONE;
}

// x < y ? x : y, and its kin.
static bool compare_and_select(Generator *generator) {
  Choice *choice = generator->choice;
  Type type = last_type(generator);
  if (!type_is_float(type))
    return false;
  Value x = generator->last;
  Value y = choice_percent(choice, 30) ? simple_constant(generator, type, 45)
                                       : generate_operand(generator, type);
  Value arm = choice_percent(choice, 25) ? change_sign(generator, x) : y;
  const char *name = choice_percent(choice, 50) ? CONSTRAINED("fcmps") : CONSTRAINED("fcmp");
  Value test = generate_named(generator, name, type_shaped_like(type_int(1), type), x, y);
  bool swaps = choice_percent(choice, 50);
  return generate_node(generator, (Node){.op = generate_find(generator, "select"),
                                         .type = type,
                                         .operand_count = 3,
                                         .operands = {test, swaps ? arm : x, swaps ? x : arm}}) !=
         VALUE_NONE;
}

static bool keeps_type(const Op *op, const void *context) {
  (void)context;
  return (op->traits & OP_EXCEPTIONS) && op->form && op->form[0] == 'T';
}

// An op in a wider type, and the way back.
static bool in_wider_type(Generator *generator) {
  Type type = last_type(generator);
  Value wide =
      generate_op(generator, generate_find(generator, CONSTRAINED("fpext")), generator->last);
  Value value = generate_step_if(generator, wide, keeps_type, NULL);
  return unary(generator, CONSTRAINED("fptrunc"), type, value) != VALUE_NONE;
}

static bool may_raise(const Op *op, const void *context) {
  (void)context;
  return op->traits & OP_EXCEPTIONS;
}

// An op whose result is used in one lane, or in some lanes, or not at all. It must still raise its
// flags, and no others.
static bool partly_used(Generator *generator) {
  static const char *const users[] = {"select", "extractelement", "shufflevector", NULL, NULL};
  Value before = generator->last;
  Value value = generate_step_if(generator, before, may_raise, NULL);
  if (value == VALUE_NONE)
    return false;
  if (generate_op(generator, generate_find(generator, CHOICE_OF(generator->choice, users)),
                  value) == VALUE_NONE)
    generator->last = before;
  return true;
}

// An integer of which some bits are known, made a float.
static bool convert_bounded(Generator *generator) {
  static const char *const bounds[] = {"and", "lshr", "ashr", "zext", "sext", "or"};
  Choice *choice = generator->choice;
  if (!type_is_int(last_type(generator)))
    return false;
  Value value =
      generate_op(generator, generate_find(generator, CHOICE_OF(choice, bounds)), generator->last);
  const char *name = choice_percent(choice, 50) ? CONSTRAINED("uitofp") : CONSTRAINED("sitofp");
  return generate_op(generator, generate_find(generator, name), value) != VALUE_NONE;
}

static bool converts(const Op *op, const void *context) {
  (void)context;
  return (op->traits & OP_EXCEPTIONS) &&
         (op->primitive == PRIM_FLOAT_TO_INT || op->primitive == PRIM_CONVERT ||
          op->primitive == PRIM_INT_TO_FLOAT);
}

static bool prepares(const Op *op, const void *context) {
  return converts(op, context) || ((op->traits & OP_EXCEPTIONS) && op->primitive == PRIM_ROUND);
}

// A rounding or a conversion, then a conversion: targets have one instruction for some pairs.
static bool convert_twice(Generator *generator) {
  Value value = generate_step_if(generator, generator->last, prepares, NULL);
  return generate_step_if(generator, value, converts, NULL) != VALUE_NONE;
}

// The sign bit, worked on as an integer.
static bool sign_as_bits(Generator *generator) {
  static const char *const names[] = {"xor", "and", "or"};
  Type type = last_type(generator);
  if (!type_is_float(type))
    return false;
  Type bits = type_shaped_like(type_int(type.width), type);
  size_t which = choice_below(generator->choice, COUNT_OF(names));
  Constant *mask = constant_new(generator->arena, bits, 1);
  int_set_power(bits.width, bits.width - 1U, which == 1 ? -1 : 0, mask->bits);
  Value value = unary(generator, "bitcast", bits, generator->last);
  value =
      generate_named(generator, names[which], bits, value, generate_given(generator, bits, mask));
  return unary(generator, "bitcast", type, value) != VALUE_NONE;
}

bool strictfp_idiom(Generator *generator) {
  static const struct {
    Idiom idiom;
    unsigned weights[2]; // for an optimiser, and for a back end
  } rows[] = {
      {with_identity, {16, 2}},  {with_itself, {5, 1}},        {with_signs, {2, 4}},
      {product_and_sum, {1, 1}}, {compare_and_select, {1, 2}}, {in_wider_type, {1, 1}},
      {partly_used, {2, 6}},     {convert_twice, {1, 2}},      {convert_bounded, {1, 1}},
      {sign_as_bits, {1, 1}},
  };
  unsigned weights[COUNT_OF(rows)];
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    weights[i] = rows[i].weights[generator->features->for_back_end];
  return rows[choice_weighted(generator->choice, weights, COUNT_OF(rows))].idiom(generator);
}
