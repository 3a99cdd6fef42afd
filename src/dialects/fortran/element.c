#include "dialects/fortran/element.h"

#define INTRINSIC(word, of, size) {.name = word "(" #size ")", .family = (of), .kind = (size)}
#define INTEGERS(word, of)                                                                         \
  INTRINSIC(word, of, 4), INTRINSIC(word, of, 1), INTRINSIC(word, of, 2), INTRINSIC(word, of, 8)
#define REALS(word, of)                                                                            \
  INTRINSIC(word, of, 4), INTRINSIC(word, of, 8), INTRINSIC(word, of, 10),                         \
      INTRINSIC(word, of, 16), INTRINSIC(word, of, 2), INTRINSIC(word, of, 3)
#define BOTH_DIFFER "a%i /= b%i .or. a%j /= b%j"

const FortranType fortran_types[] = {
    INTEGERS("integer", FAMILY_INTEGER),
    INTRINSIC("integer", FAMILY_INTEGER, 16),
    INTEGERS("unsigned", FAMILY_UNSIGNED),
    INTRINSIC("unsigned", FAMILY_UNSIGNED, 16),
    REALS("real", FAMILY_REAL),
    REALS("complex", FAMILY_COMPLEX),
    INTEGERS("logical", FAMILY_LOGICAL),
    INTRINSIC("character", FAMILY_CHARACTER, 1),
    INTRINSIC("character", FAMILY_CHARACTER, 2),
    INTRINSIC("character", FAMILY_CHARACTER, 4),
    {"plain", FAMILY_DERIVED, .definition = "type t\ninteger :: i\nend type", .literal = "t(1)",
     .differ = "a%i /= b%i"},
    {"padded", FAMILY_DERIVED, .definition = "type t\ninteger(1) :: i\nreal(8) :: j\nend type",
     .literal = "t(1, 2)", .differ = BOTH_DIFFER},
    {"large", FAMILY_DERIVED, .definition = "type t\ninteger :: i, j(9)\nend type",
     .literal = "t(1, 2)", .differ = "a%i /= b%i .or. any(a%j /= b%j)"},
    {"initialised", FAMILY_DERIVED, .definition = "type t\ninteger :: i = 7, j = 9\nend type",
     .literal = "t(1, 2)", .differ = BOTH_DIFFER},
    {"child", FAMILY_DERIVED,
     .definition = "type parent\ninteger :: i\nend type\n"
                   "type, extends(parent) :: t\ninteger :: j\nend type",
     .literal = "t(1, 2)", .differ = BOTH_DIFFER},
    {"sequence", FAMILY_DERIVED, .definition = "type t\nsequence\ninteger :: i, j\nend type",
     .literal = "t(1, 2)", .differ = BOTH_DIFFER, .sealed = true},
    {"interoperable", FAMILY_DERIVED, .definition = "type, bind(c) :: t\ninteger :: i, j\nend type",
     .literal = "t(1, 2)", .differ = BOTH_DIFFER, .sealed = true},
    {"text", FAMILY_DERIVED, .definition = "type t\ncharacter(3) :: s\ninteger :: i\nend type",
     .literal = "t('abc', 1)", .differ = "a%s /= b%s .or. a%i /= b%i"},
    {"finalised", FAMILY_DERIVED,
     .definition = "type t\ninteger :: i\ncontains\nfinal :: spoil\nend type",
     .procedures = "elemental subroutine spoil(a)\ntype(t), intent(inout) :: a\na%i = -999\n"
                   "end subroutine",
     .literal = "t(1)", .differ = "a%i /= b%i"},
    {"allocatable-scalar", FAMILY_ALLOCATING,
     .definition = "type t\ninteger, allocatable :: i\nend type", .literal = "t(1)",
     .differ = "a%i /= b%i"},
    {"allocatable-array", FAMILY_ALLOCATING,
     .definition = "type t\ninteger, allocatable :: i(:)\nend type", .literal = "t([1])",
     .differ = "any(a%i /= b%i)"},
    {"c_ptr", FAMILY_C_POINTER, .module = "iso_c_binding",
     .definition = "integer, target :: cell(3)",
     .literal = "c_loc(cell(1));c_loc(cell(2));c_loc(cell(3))",
     .differ = ".not. c_associated(a, b)", .sealed = true},
    {"c_funptr", FAMILY_C_POINTER, .module = "iso_c_binding",
     .procedures = "subroutine one()\nend subroutine\nsubroutine two()\nend subroutine\n"
                   "subroutine three()\nend subroutine",
     .literal = "c_funloc(one);c_funloc(two);c_funloc(three)", .differ = ".not. c_associated(a, b)",
     .sealed = true},
    {"ieee_round_type", FAMILY_IEEE, .module = "ieee_arithmetic",
     .literal = "ieee_nearest;ieee_up;ieee_down;ieee_to_zero", .sealed = true},
};

const char *const fortran_family_names[FORTRAN_FAMILY_COUNT] = {
    "integer",   "unsigned",  "real",    "complex",
    "logical",   "character", "derived", "allocatable-component",
    "c-pointer", "ieee"};

FortranTypeSet fortran_types_named(const char *list) {
  FortranTypeSet set = 0;
  for (size_t i = 0; i < FORTRAN_TYPE_COUNT; i++)
    if (str_list_has(list, fortran_types[i].name) ||
        str_list_has(list, fortran_family_names[fortran_types[i].family]))
      set |= (FortranTypeSet)1 << i;
  return set;
}

static const FloatFormat *format_of(const FortranType *type) {
  static const FloatFormatId ids[] = {[2] = FORMAT_F16, [3] = FORMAT_BF16, [4] = FORMAT_F32,
                                      [8] = FORMAT_F64, [10] = FORMAT_F80, [16] = FORMAT_F128};
  return &float_formats[ids[type->kind]];
}

// A structure's numbers fit the narrowest component.
static unsigned width_of(const FortranType *type) { return type->kind ? 8 * type->kind : 8; }

static FloatBits low_bits(FloatBits value, unsigned count) {
  return count >= 128 ? value : value & (((FloatBits)1 << count) - 1);
}

static FloatBits draw_bits(Choice *choice, unsigned count) {
  FloatBits high = choice_bits(choice, 64);
  FloatBits bits = high << 64 | choice_bits(choice, 64);
  return low_bits(choice_percent(choice, 25) ? ~(FloatBits)0 : bits, count);
}

static int draw_small(Choice *choice, FortranData data, size_t position) {
  return data == DATA_COUNTING ? (int)(position % 3) + 1 : choice_between(choice, -3, 3);
}

// The standard leaves the bits of a negative integer to the processor, so IEOR gets none.
static FloatBits draw_integer(Choice *choice, const FortranElement *element, FortranData data,
                              size_t position) {
  unsigned width = width_of(element->type);
  bool is_unsigned = element->type->family == FAMILY_UNSIGNED;
  int small = draw_small(choice, data, position);
  FloatBits magnitude = (FloatBits)(small < 0 ? -small : small);
  unsigned bits = is_unsigned                            ? width
                  : element->operation == OPERATION_JOIN ? width - 6
                                                         : width - 1;
  if (data >= DATA_LARGEST)
    magnitude = data == DATA_LARGEST ? low_bits(~(FloatBits)0, bits) : draw_bits(choice, bits);
  bool negative = small < 0 && !is_unsigned && element->operation != OPERATION_MIX;
  return low_bits(negative ? -magnitude : magnitude, width);
}

static FloatBits draw_real(Choice *choice, const FloatFormat *format, FortranData data,
                           size_t position) {
  int small = draw_small(choice, data, position);
  if (data != DATA_EXTREME)
    return float_of(format, small);
  FloatBits significand = draw_bits(choice, format->precision);
  significand |= (FloatBits)1 << (format->precision - 1);
  int exponent = choice_between(choice, 0, 8) - (int)format->precision;
  return float_make(format, small < 0, significand, exponent, ROUND_NEAREST_EVEN).bits;
}

static FloatBits draw_character(Choice *choice, unsigned kind, FortranData data, size_t position) {
  if (data == DATA_EXTREME && kind > 1)
    return 0x100 + choice_below(choice, 0xD000);
  return 'a' + (data == DATA_COUNTING ? position % 26 : choice_below(choice, 26));
}

static size_t count_values(const FortranType *type) {
  size_t count = 1;
  for (const char *c = type->literal; *c; c++)
    count += *c == ';';
  return count;
}

FortranValue fortran_draw_value(Choice *choice, const FortranElement *element, FortranData data,
                                size_t position) {
  const FortranType *type = element->type;
  FortranValue value = {0};
  FloatBits *parts = value.parts;
  switch (type->family) {
  case FAMILY_INTEGER:
  case FAMILY_UNSIGNED:
    parts[0] = draw_integer(choice, element, data, position);
    break;
  case FAMILY_REAL:
  case FAMILY_COMPLEX:
    for (size_t i = 0; i < (type->family == FAMILY_COMPLEX ? 2U : 1U); i++)
      parts[i] = draw_real(choice, format_of(type), data, position + i);
    break;
  case FAMILY_LOGICAL:
    parts[0] = data == DATA_COUNTING ? position % 2 : choice_below(choice, 2);
    break;
  case FAMILY_CHARACTER:
    for (size_t i = 0; i < element->length; i++)
      parts[i] = draw_character(choice, type->kind, data, position * element->length + i);
    break;
  case FAMILY_DERIVED:
  case FAMILY_ALLOCATING:
    for (size_t i = 0; i < 2; i++)
      parts[i] = draw_integer(choice, element, data, position + i);
    break;
  default:
    parts[0] = (data == DATA_COUNTING ? position : choice_bits(choice, 8)) % count_values(type);
  }
  return value;
}

static FloatBits compute_integer(const Arithmetic *arithmetic, IntOp op, const FortranType *type,
                                 FloatBits a, FloatBits b) {
  uint64_t result[2] = {0};
  arithmetic->int_compute(op, width_of(type), (uint64_t[]){(uint64_t)a, (uint64_t)(a >> 64)},
                          (uint64_t[]){(uint64_t)b, (uint64_t)(b >> 64)}, result);
  return (FloatBits)result[1] << 64 | result[0];
}

static FloatBits add_reals(const Arithmetic *arithmetic, const FortranType *type, FloatBits a,
                           FloatBits b) {
  return arithmetic
      ->float_compute(FLOAT_ADD, format_of(type), ROUND_NEAREST_EVEN, (FloatBits[]){a, b})
      .bits;
}

static bool collates_before(FortranValue a, FortranValue b) {
  size_t i = 0;
  while (i + 1 < FORTRAN_PARTS && a.parts[i] == b.parts[i])
    i++;
  return a.parts[i] < b.parts[i];
}

// The first part of one, and the rest of the other.
static FortranValue splice(FortranValue head, FortranValue tail) {
  tail.parts[0] = head.parts[0];
  return tail;
}

static const char *const spellings[FORTRAN_FAMILY_COUNT][OPERATION_FIRST] = {
    [FAMILY_INTEGER] = {"a + b", "max(a, b)", "ieor(a, b)"},
    [FAMILY_UNSIGNED] = {"a + b", "max(a, b)", "a * b"},
    [FAMILY_REAL] = {"a + b", "max(a, b)", "min(a, b)"},
    [FAMILY_COMPLEX] = {"a + b", "cmplx(real(a), aimag(b), kind(a))",
                        "cmplx(real(b), aimag(a), kind(a))"},
    [FAMILY_LOGICAL] = {"a .or. b", "a .and. b", "a .neqv. b"},
    [FAMILY_CHARACTER] = {"a(:1) // b(2:)", "max(a, b)", "min(a, b)"},
};

FortranValue fortran_apply(const Arithmetic *arithmetic, const FortranElement *element,
                           FortranValue a, FortranValue b) {
  static const IntOp integer_ops[FORTRAN_FAMILY_COUNT][OPERATION_FIRST] = {
      [FAMILY_INTEGER] = {INT_ADD, INT_MAX_SIGNED, INT_XOR},
      [FAMILY_UNSIGNED] = {INT_ADD, INT_MAX_UNSIGNED, INT_MUL},
      [FAMILY_LOGICAL] = {INT_OR, INT_AND, INT_XOR},
      [FAMILY_DERIVED] = {INT_ADD},
      [FAMILY_ALLOCATING] = {INT_ADD}};
  const FortranType *type = element->type;
  FortranOperation operation = element->operation;
  bool select = operation == OPERATION_SELECT;
  if (operation >= OPERATION_FIRST)
    return operation == OPERATION_FIRST ? a : b;
  if (type->family == FAMILY_CHARACTER)
    return operation == OPERATION_JOIN ? splice(a, b) : collates_before(a, b) == select ? b : a;
  if (type->family != FAMILY_REAL && type->family != FAMILY_COMPLEX) {
    b.parts[0] = compute_integer(arithmetic, integer_ops[type->family][operation], type, a.parts[0],
                                 b.parts[0]);
    return b;
  }
  if (operation == OPERATION_JOIN)
    return (FortranValue){{add_reals(arithmetic, type, a.parts[0], b.parts[0]),
                           add_reals(arithmetic, type, a.parts[1], b.parts[1])}};
  if (type->family == FAMILY_COMPLEX)
    return select ? splice(a, b) : splice(b, a);
  bool less = arithmetic->float_compare(format_of(type), a.parts[0], b.parts[0]) == RELATION_LESS;
  return less == select ? b : a;
}

static void print_structure(Text *out, const FortranType *type, const char *const parts[2]) {
  for (const char *c = type->literal; *c; c++)
    if (*c == '1' || *c == '2')
      text_add(out, parts[*c - '1']);
    else
      text_add_char(out, *c);
}

const char *fortran_operation(Arena *arena, const FortranElement *element) {
  if (element->operation >= OPERATION_FIRST)
    return element->operation == OPERATION_FIRST ? "a" : "b";
  if (!fortran_is_derived(element->type))
    return spellings[element->type->family][element->operation];
  Text text = {.arena = arena};
  print_structure(&text, element->type, (const char *[]){"a%i + b%i", "b%j"});
  return text_string(&text);
}

static bool is_default_kind(const FortranType *type) {
  return type->family != FAMILY_UNSIGNED &&
         type->kind == (type->family == FAMILY_CHARACTER ? 1 : 4);
}

const char *fortran_type_spec(Arena *arena, const FortranElement *element, const char *length) {
  const FortranType *type = element->type;
  if (fortran_is_derived(type))
    return type->module ? type->name : "t";
  if (type->family != FAMILY_CHARACTER)
    return is_default_kind(type) ? fortran_family_names[type->family] : type->name;
  length = length ? length : arena_printf(arena, "%u", element->length);
  return is_default_kind(type) ? arena_printf(arena, "character(%s)", length)
                               : arena_printf(arena, "character(%s, kind=%u)", length, type->kind);
}

static void print_kind(Text *out, const FortranType *type) {
  if (!is_default_kind(type))
    text_printf(out, "_%u", type->kind);
}

static void print_integer(Text *out, const FortranType *type, FloatBits bits) {
  int_print(out, width_of(type), type->family != FAMILY_UNSIGNED,
            (uint64_t[]){(uint64_t)bits, (uint64_t)(bits >> 64)});
}

static void print_real(Text *out, const FortranType *type, FloatBits bits) {
  float_print(out, format_of(type), bits);
  print_kind(out, type);
}

static void print_string(Text *out, const FortranElement *element, FortranValue value) {
  unsigned kind = element->type->kind;
  if (value.parts[0] > 'z') {
    for (size_t i = 0; i < element->length; i++)
      text_printf(out, "%schar(%u, %u)", i ? " // " : "", (unsigned)value.parts[i], kind);
    return;
  }
  if (kind != 1)
    text_printf(out, "%u_", kind);
  text_add_char(out, '\'');
  for (size_t i = 0; i < element->length; i++)
    text_add_char(out, (char)value.parts[i]);
  text_add_char(out, '\'');
}

void fortran_print_value(Text *out, const FortranElement *element, FortranValue value) {
  const FortranType *type = element->type;
  const FloatBits *parts = value.parts;
  switch (type->family) {
  case FAMILY_INTEGER:
  case FAMILY_UNSIGNED:
    print_integer(out, type, parts[0]);
    text_add(out, type->family == FAMILY_UNSIGNED ? "u" : "");
    print_kind(out, type);
    break;
  case FAMILY_REAL:
    print_real(out, type, parts[0]);
    break;
  case FAMILY_COMPLEX:
    text_add(out, "(");
    print_real(out, type, parts[0]);
    text_add(out, ", ");
    print_real(out, type, parts[1]);
    text_add(out, ")");
    break;
  case FAMILY_LOGICAL:
    text_add(out, parts[0] ? ".true." : ".false.");
    print_kind(out, type);
    break;
  case FAMILY_CHARACTER:
    print_string(out, element, value);
    break;
  case FAMILY_DERIVED:
  case FAMILY_ALLOCATING:
    print_structure(out, type,
                    (const char *[]){arena_printf(out->arena, "%d", (int8_t)parts[0]),
                                     arena_printf(out->arena, "%d", (int8_t)parts[1])});
    break;
  default: {
    Str rest = str_of(type->literal);
    Str name = rest;
    for (FloatBits i = 0; i <= parts[0]; i++)
      str_next(&rest, ';', &name);
    text_add_str(out, name);
  }
  }
}
