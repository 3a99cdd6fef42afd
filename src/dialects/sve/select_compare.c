// Compares. An unpacked one runs at the size of its element under a mask at the size of its
// container, so that the bits between the lanes are never looked at, and need no extension.
#include "dialects/sve/select.h"

typedef struct {
  Selector *selector;
  Type type; // of `a`
  unsigned predicate;
  Value mask; // VALUE_NONE: all lanes
  Value a, b;
  bool wide, absolute;
} Compare;

static void swap_operands(Compare *compare) {
  Value a = compare->a;
  compare->a = compare->b;
  compare->b = a;
  compare->predicate = predicate_mirror(compare->predicate);
}

static bool has_form(SveOpcode family, unsigned predicate) {
  return sve_forms[family + predicate].syntax != NULL;
}

// The mask, for a result that may hold anything between its lanes.
static Place active_lanes(const Compare *compare) {
  return compare->mask == VALUE_NONE ? select_all_true(compare->selector, compare->type)
                                     : select_value(compare->selector, compare->mask);
}

// The relations to a constant that `a` may stand in, by its type or its own constant.
static unsigned int_relations(const Compare *compare, uint64_t bits) {
  bool is_signed = sve_is_signed(compare->predicate);
  unsigned width = compare->type.width;
  uint64_t constant = compare->wide ? bits : sve_extend(is_signed, width, bits);
  uint64_t high = int_mask(width - is_signed);
  uint64_t low = is_signed ? ~high : 0;
  if (select_is_constant(compare->selector, compare->a, &bits))
    low = high = sve_extend(is_signed, width, bits);
  unsigned relations =
      sve_relation(is_signed, low, constant) | sve_relation(is_signed, high, constant);
  return relations == IS_NE ? IS_ORDERED : relations;
}

static unsigned float_relations(const Compare *compare, uint64_t bits) {
  const FloatFormat *format = type_format(compare->type);
  FloatBits sign = float_sign_bit(format);
  FloatBits kept = compare->absolute ? ~sign : ~(FloatBits)0;
  FloatBits constant = bits & kept;
  if (select_is_constant(compare->selector, compare->a, &bits))
    return float_compare(format, bits & kept, constant);
  if (float_is_nan(format, constant))
    return IS_UNO;
  FloatBits high = float_infinity(format);
  FloatBits low = compare->absolute ? 0 : high | sign;
  return IS_UNO | IS_EQ | float_compare(format, low, constant) |
         float_compare(format, high, constant);
}

static unsigned possible_relations(const Compare *compare) {
  bool is_float = type_is_float(compare->type);
  uint64_t bits;
  if (select_is_constant(compare->selector, compare->b, &bits))
    return is_float ? float_relations(compare, bits) : int_relations(compare, bits);
  return (compare->a == compare->b ? IS_EQ : IS_ORDERED) | (is_float ? IS_UNO : 0);
}

// Whether `b` is an integer constant that the instruction can hold.
static bool fits_immediate(const Compare *compare, int32_t *immediate) {
  bool is_signed = sve_is_signed(compare->predicate);
  uint64_t bits;
  if (type_is_float(compare->type) || !select_is_constant(compare->selector, compare->b, &bits))
    return false;
  int64_t number = (int64_t)sve_extend(is_signed, compare->wide ? 64 : compare->type.width, bits);
  bool fits = is_signed ? number >= -16 && number <= 15 : number >= 0 && number <= 127;
  *immediate = fits ? (int32_t)number : 0;
  return fits;
}

static Place compare_ints(Compare *compare) {
  Selector *selector = compare->selector;
  SveInstruction instruction = {.size = size_of_element(compare->type)};
  if (fits_immediate(compare, &instruction.immediate)) {
    instruction.opcode = SVE_CMP_IMMEDIATE + compare->predicate;
  } else {
    if (!compare->wide && !has_form(SVE_CMP, compare->predicate))
      swap_operands(compare);
    instruction.opcode = (compare->wide ? SVE_CMP_WIDE : SVE_CMP) + compare->predicate;
    instruction.registers[SLOT_M] = select_value(selector, compare->b).reg;
  }
  instruction.registers[SLOT_N] = select_value(selector, compare->a).reg;
  instruction.registers[SLOT_G] = active_lanes(compare).reg;
  return (Place){select_emit(selector, instruction), true};
}

// As a number, a set lane is 1 when unsigned and -1 when signed.
static Place compare_predicates(const Compare *compare) {
  unsigned predicate = compare->predicate;
  if (predicate & PREDICATE_SIGNED)
    predicate = predicate_mirror(predicate);
  unsigned table = (predicate & IS_EQ ? LOGIC_AND | LOGIC_NOR : 0) |
                   (predicate & IS_HI ? LOGIC_BIC : 0) |
                   (predicate & IS_LO ? LOGIC_EOR & ~LOGIC_BIC : 0);
  Place a = select_value(compare->selector, compare->a);
  Place b = select_value(compare->selector, compare->b);
  return select_logic(compare->selector, table, active_lanes(compare), a, b);
}

typedef struct {
  SveSize size;
  unsigned mask, a;
  unsigned b; // REGISTER_NONE: zero
} FloatOperands;

static unsigned compare_floats_in(Selector *selector, unsigned predicate, FloatOperands in) {
  if (in.b == REGISTER_NONE && has_form(SVE_FCM_ZERO, predicate))
    return select_ternary(selector, SVE_FCM_ZERO + predicate, in.size, in.mask, in.a, 0);
  if (predicate == IS_UNO)
    return select_ternary(selector, SVE_FCM + IS_UNO, in.size, in.mask, in.a,
                          in.b == REGISTER_NONE ? in.a : in.b);
  if (has_form(SVE_FCM, predicate))
    return select_ternary(selector, SVE_FCM + predicate, in.size, in.mask, in.a, in.b);
  if (has_form(SVE_FCM, predicate_mirror(predicate)))
    return select_ternary(selector, SVE_FCM + predicate_mirror(predicate), in.size, in.mask, in.b,
                          in.a);
  if (predicate == IS_ONE || predicate == (IS_UNO | IS_OEQ)) {
    unsigned first = compare_floats_in(selector, predicate == IS_ONE ? IS_OGT : IS_UNO, in);
    unsigned second = compare_floats_in(selector, predicate == IS_ONE ? IS_OLT : IS_OEQ, in);
    return select_ternary(selector, SVE_ORR, SIZE_B, in.mask, first, second);
  }
  unsigned opposite = compare_floats_in(selector, predicate ^ IS_ANYTHING, in);
  return select_ternary(selector, SVE_EOR, SIZE_B, in.mask, opposite, in.mask);
}

// A bfloat is the upper half of a float, so interleaving the even or the odd lanes with zeros
// widens them exactly.
static unsigned compare_bfloats(Selector *selector, unsigned predicate, SveOpcode half,
                                FloatOperands in) {
  unsigned zero = select_vector_of(selector, type_int(16), 0);
  in.size = SIZE_S;
  in.a = select_ternary(selector, half, SIZE_H, 0, zero, in.a);
  if (in.b != REGISTER_NONE)
    in.b = select_ternary(selector, half, SIZE_H, 0, zero, in.b);
  return compare_floats_in(selector, predicate, in);
}

// The intrinsics' predicates each have an instruction. So where logic on the mask follows the
// compare, the mask is a PTRUE, and the result is clean either way.
static Place compare_floats(const Compare *compare) {
  Selector *selector = compare->selector;
  const FloatFormat *format = type_format(compare->type);
  uint64_t bits;
  bool is_zero = !compare->absolute && select_is_constant(selector, compare->b, &bits) &&
                 float_is_zero(format, bits);
  FloatOperands in = {.size = size_of_element(compare->type)};
  in.a = select_value(selector, compare->a).reg;
  in.b = is_zero ? REGISTER_NONE : select_value(selector, compare->b).reg;
  bool is_bfloat = compare->type.format == FORMAT_BF16;
  if (is_bfloat && sve_register_lanes(compare->type) == 8) {
    in.mask = select_all_true(selector, sve_predicate_type(4)).reg;
    unsigned even = compare_bfloats(selector, compare->predicate, SVE_TRN1_Z, in);
    unsigned odd = compare_bfloats(selector, compare->predicate, SVE_TRN2_Z, in);
    return (Place){select_ternary(selector, SVE_TRN1_P, SIZE_H, 0, even, odd), true};
  }
  in.mask = active_lanes(compare).reg;
  if (is_bfloat)
    return (Place){compare_bfloats(selector, compare->predicate, SVE_TRN1_Z, in), true};
  if (!compare->absolute)
    return (Place){compare_floats_in(selector, compare->predicate, in), true};
  SveOpcode opcode = compare->predicate & IS_EQ ? SVE_FACGE : SVE_FACGT;
  bool swapped = compare->predicate & IS_OLT;
  return (Place){select_ternary(selector, opcode, in.size, in.mask, swapped ? in.b : in.a,
                                swapped ? in.a : in.b),
                 true};
}

Place select_compare(Selector *selector, const Node *node) {
  size_t first = node->operand_count - 2U;
  unsigned code = node_predicate(node);
  Compare compare = {.selector = selector,
                     .type = function_operand(selector->function, node, first)->type,
                     .predicate = code & ~(unsigned)COMPARE_ABSOLUTE,
                     .mask = first ? node->operands[0] : VALUE_NONE,
                     .a = node->operands[first],
                     .b = node->operands[first + 1],
                     .absolute = code & COMPARE_ABSOLUTE};
  compare.wide = function_type(selector->function, compare.b).width != compare.type.width;
  uint64_t bits;
  if (!compare.wide && select_is_constant(selector, compare.a, &bits))
    swap_operands(&compare);
  unsigned possible = possible_relations(&compare);
  if (!(possible & compare.predicate) ||
      (first && select_is_constant(selector, compare.mask, &bits) && !bits))
    return select_all_false(selector);
  // An intrinsic keeps its immediate form: folded, it would still be a copy of the mask.
  if (!(possible & ~compare.predicate) && !(first && fits_immediate(&compare, &(int32_t){0})))
    return active_lanes(&compare);
  if (type_is_float(compare.type))
    return compare_floats(&compare);
  return compare.type.width == 1 ? compare_predicates(&compare) : compare_ints(&compare);
}
