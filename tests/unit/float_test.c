// The soft float against the second opinion, and both against values from the specifications.
#include "oracles/second_opinion.h"
#include "tests/unit/samples.h"
#include "tests/unit/test.h"

#define BITS(value) (unsigned long long)((value) >> 64), (unsigned long long)(value)
#define WIDE(high, low) ((FloatBits)(high) << 64 | (low))
#define EACH_FORMAT(format)                                                                        \
  for (const FloatFormat *format = float_formats; (format) < float_formats + FORMAT_COUNT;         \
       (format)++)

static const Arithmetic *const second = &arithmetic_second_opinion;

static void expect(FloatResult own, FloatResult right, const char *what, const FloatFormat *format,
                   Rounding rounding, const FloatBits *operands) {
  if (own.bits != right.bits || own.flags != right.flags)
    fail_msg("%s, %s, %s of %llx:%llx %llx:%llx %llx:%llx gives %llx:%llx (%u), not %llx:%llx (%u)",
             what, format->name, rounding_names[rounding], BITS(operands[0]), BITS(operands[1]),
             BITS(operands[2]), BITS(own.bits), own.flags, BITS(right.bits), right.flags);
}

// Returns the flags of all the modes together.
static unsigned agree(FloatOp op, const FloatFormat *format, const FloatBits *operands) {
  static const char *const names[] = {"add", "sub", "mul", "div", "rem", "fma", "sqrt", "round"};
  unsigned flags = 0;
  for (Rounding rounding = 0; rounding < ROUND_COUNT; rounding++) {
    FloatResult own = arithmetic_own.float_compute(op, format, rounding, operands);
    expect(own, second->float_compute(op, format, rounding, operands), names[op], format, rounding,
           operands);
    flags |= own.flags;
  }
  return flags;
}

static void agree_on_compare(const FloatFormat *format, FloatBits a, FloatBits b) {
  assert_int_equal(float_compare(format, a, b), second->float_compare(format, a, b));
}

static void agree_on_conversions(const FloatFormat *from, FloatBits value, Rounding rounding) {
  EACH_FORMAT(to) {
    expect(float_convert(from, value, to, rounding),
           second->float_convert(from, value, to, rounding), from->name, to, rounding,
           (FloatBits[3]){value});
  }
  static const unsigned widths[] = {0, 1, 2, 8, 11, 24, 32, 53, 63, 64, 65, 113, 128, 129, 1024};
  for (size_t i = 0; i < 2 * COUNT_OF(widths); i++) {
    uint64_t own[16];
    uint64_t right[16];
    assert_int_equal(float_to_int(from, value, widths[i / 2], i % 2, rounding, own),
                     second->float_to_int(from, value, widths[i / 2], i % 2, rounding, right));
    assert_memory_equal(own, right, int_words(widths[i / 2]) * sizeof *own);
  }
}

static void agree_on_all_with(const FloatFormat *format, FloatBits a, Choice *choice) {
  for (FloatBits b = 0; b >> format->width == 0; b++) {
    for (FloatOp op = FLOAT_ADD; op <= FLOAT_REM; op++)
      agree(op, format, (FloatBits[3]){a, b});
    agree_on_compare(format, a, b);
    // The addends of an 8-bit format are sampled.
    for (FloatBits c = 0; format->width < 8 && c >> format->width == 0; c++)
      agree(FLOAT_FMA, format, (FloatBits[3]){a, b, c});
    agree(FLOAT_FMA, format, (FloatBits[3]){a, b, choice_bits(choice, format->width)});
  }
  agree(FLOAT_SQRT, format, (FloatBits[3]){a});
  agree(FLOAT_ROUND, format, (FloatBits[3]){a});
  for (Rounding rounding = 0; rounding < ROUND_COUNT; rounding++)
    agree_on_conversions(format, a, rounding);
}

TEST(every_op_on_every_value_up_to_8_bits) {
  Choice choice = choice_from_seed(1);
  EACH_FORMAT(format) {
    for (FloatBits a = 0; format->width <= 8 && a >> format->width == 0; a += 7 / ROUNDS_OF(7))
      agree_on_all_with(format, a, &choice);
  }
}

TEST(every_op_on_boundaries_of_wider_formats) {
  Choice choice = choice_from_seed(2);
  for (const FloatFormat *format = float_formats; format->width > 8; format++) {
    unsigned seen = 0;
    for (int i = 0; i < ROUNDS_OF(6000); i++) {
      FloatBits operands[3];
      sample_operands(&choice, format, operands);
      for (FloatOp op = 0; op < FLOAT_OP_COUNT; op++)
        seen |= agree(op, format, operands);
      agree_on_compare(format, operands[0], operands[1]);
      agree_on_conversions(format, operands[0], (Rounding)(i % ROUND_COUNT));
    }
    unsigned wanted = FLOAT_IEEE_FLAGS | FLOAT_TINY_BEFORE | FLOAT_TIE;
    assert_int_equal(seen & wanted, wanted);
  }
}

TEST(integers_convert_to_every_format) {
  static const unsigned widths[] = {0, 1, 4, 8, 16, 32, 63, 64, 65, 128, 129, 192, 200, 4096};
  Choice choice = choice_from_seed(3);
  for (int i = 0; i < ROUNDS_OF(20000); i++) {
    unsigned width = CHOICE_OF(&choice, widths);
    uint64_t value[INT_MAX_WORDS];
    sample_int(&choice, width, value);
    Rounding rounding = (Rounding)(i % ROUND_COUNT);
    EACH_FORMAT(to) {
      expect(float_from_int(width, i % 2, value, to, rounding),
             second->float_from_int(width, i % 2, value, to, rounding), "integer", to, rounding,
             (FloatBits[3]){width, i % 2, value[0]});
    }
  }
}

static void assert_value(const FloatFormat *format, FloatBits bits, const char *text) {
  const FloatFormat *quad = &float_formats[FORMAT_F128];
  FloatResult exact;
  assert_true(float_parse(str_of(text), quad, ROUND_NEAREST_EVEN, &exact));
  expect(float_convert(format, bits, quad, ROUND_NEAREST_EVEN), exact, text, format,
         ROUND_NEAREST_EVEN, (FloatBits[3]){bits});
}

TEST(formats_have_their_specified_values) {
  static const struct {
    FloatBits one, nan; // 0 for no NaN
    const char *smallest, *smallest_normal, *largest;
    bool has_infinity;
  } rows[FORMAT_COUNT] = {
      [FORMAT_F32] = {0x3F800000, 0x7FC00000, "0x1p-149", "0x1p-126", "0x1.fffffep127", true},
      [FORMAT_F64] = {0x3FF0000000000000, 0x7FF8000000000000, "0x1p-1074", "0x1p-1022",
                      "0x1.fffffffffffffp1023", true},
      [FORMAT_F16] = {0x3C00, 0x7E00, "0x1p-24", "0x1p-14", "65504", true},
      [FORMAT_BF16] = {0x3F80, 0x7FC0, "0x1p-133", "0x1p-126", "0x1.fep127", true},
      [FORMAT_F80] = {WIDE(0x3FFF, 0x8000000000000000), WIDE(0x7FFF, 0xC000000000000000),
                      "0x1p-16445", "0x1p-16382", "0x1.fffffffffffffffep16383", true},
      [FORMAT_F128] = {WIDE(0x3FFF000000000000, 0), WIDE(0x7FFF800000000000, 0), "0x1p-16494",
                       "0x1p-16382", "0x1.ffffffffffffffffffffffffffffp16383", true},
      [FORMAT_TF32] = {0x1FC00, 0x3FE00, "0x1p-136", "0x1p-126", "0x1.ffcp127", true},
      [FORMAT_F8E5M2] = {0x3C, 0x7E, "0x1p-16", "0x1p-14", "57344", true},
      [FORMAT_F8E4M3] = {0x38, 0x7C, "0x1p-9", "0x1p-6", "240", true},
      [FORMAT_F8E4M3FN] = {0x38, 0x7F, "0x1p-9", "0x1p-6", "448", false},
      [FORMAT_F8E5M2FNUZ] = {0x40, 0x80, "0x1p-17", "0x1p-15", "57344", false},
      [FORMAT_F8E4M3FNUZ] = {0x40, 0x80, "0x1p-10", "0x1p-7", "240", false},
      [FORMAT_F8E4M3B11FNUZ] = {0x58, 0x80, "0x1p-13", "0x1p-10", "30", false},
      [FORMAT_F8E3M4] = {0x30, 0x78, "0x1p-6", "0.25", "15.5", true},
      [FORMAT_F8E8M0FNU] = {0x7F, 0xFF, "0x1p-127", "0x1p-127", "0x1p127", false},
      [FORMAT_F6E2M3FN] = {0x08, 0, "0.125", "1", "7.5", false},
      [FORMAT_F6E3M2FN] = {0x0C, 0, "0.0625", "0.25", "28", false},
      [FORMAT_F4E2M1FN] = {0x2, 0, "0.5", "1", "6", false},
  };
  for (size_t i = 0; i < FORMAT_COUNT; i++) {
    const FloatFormat *format = &float_formats[i];
    assert_true(float_of(format, 1) == rows[i].one);
    assert_true(float_nan(format) == (rows[i].nan ? rows[i].nan : float_largest(format)));
    assert_value(format, !format->exponent_only, rows[i].smallest);
    assert_value(format, float_smallest_normal(format), rows[i].smallest_normal);
    assert_value(format, float_largest(format), rows[i].largest);
    assert_value(format, float_infinity(format), rows[i].has_infinity ? "inf" : rows[i].largest);
    assert_int_equal(float_is_signalling(format, float_signalling_nan(format)),
                     rows[i].has_infinity);
  }
}

TEST(facts_beside_the_flags) {
  enum { TIE = FLOAT_INEXACT | FLOAT_TIE, PAST = FLOAT_INEXACT | FLOAT_OVERFLOW };
  static const struct {
    FloatFormatId format;
    FloatOp op;
    FloatBits operands[3];
    FloatResult result;
  } cases[] = {
      {FORMAT_F32, FLOAT_ADD, {0x3F800000, 0x33800000}, {0x3F800000, TIE}},
      {FORMAT_F32, FLOAT_ADD, {0x7F7FFFFF, 0x73000000}, {0x7F800000, PAST}},
      {FORMAT_F32,
       FLOAT_MUL,
       {0x007FFFFF, 0x3F800001},
       {0x00800000, FLOAT_INEXACT | FLOAT_TINY_BEFORE}},
      {FORMAT_F16, FLOAT_FMA, {0, 0x7C00, 0x7E01}, {0x7E00, FLOAT_INVALID_OPTIONAL}},
      {FORMAT_F16, FLOAT_FMA, {0, 0x7C00, 0x3C00}, {0x7E00, FLOAT_INVALID}},
      {FORMAT_F8E4M3FN, FLOAT_ADD, {0x7E, 0x58}, {0x7E, TIE}},
      {FORMAT_F8E4M3FN, FLOAT_ADD, {0x7E, 0x59}, {0x7F, PAST | FLOAT_UNREPRESENTABLE}},
      {FORMAT_F8E4M3FNUZ, FLOAT_MUL, {0xC0, 0}, {0, 0}},
      {FORMAT_F8E8M0FNU, FLOAT_ADD, {0x7F, 0x80}, {0x81, TIE}},
      {FORMAT_F8E8M0FNU, FLOAT_SUB, {0x7F, 0x7F}, {0xFF, FLOAT_UNREPRESENTABLE}},
      {FORMAT_F4E2M1FN, FLOAT_DIV, {0, 0}, {7, FLOAT_INVALID | FLOAT_UNREPRESENTABLE}},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    const FloatFormat *format = &float_formats[cases[i].format];
    expect(float_compute(cases[i].op, format, ROUND_NEAREST_EVEN, cases[i].operands),
           cases[i].result, "a known case", format, ROUND_NEAREST_EVEN, cases[i].operands);
    agree(cases[i].op, format, cases[i].operands);
  }
}

static FloatClass class_by_comparing(const FloatFormat *format, FloatBits value) {
  if (second->float_compare(format, value, value) == RELATION_UNORDERED)
    return second->float_convert(format, value, format, ROUND_UPWARD).flags ? FLOAT_SIGNALLING_NAN
                                                                            : FLOAT_QUIET_NAN;
  FloatBits size = value & ~float_sign_bit(format);
  bool negative = size != value;
  if (second->float_compare(format, size, float_largest(format)) == RELATION_GREATER)
    return negative ? FLOAT_NEGATIVE_INFINITY : FLOAT_POSITIVE_INFINITY;
  if (second->float_compare(format, size, float_smallest_normal(format)) != RELATION_LESS)
    return negative ? FLOAT_NEGATIVE_NORMAL : FLOAT_POSITIVE_NORMAL;
  if (size != 0)
    return negative ? FLOAT_NEGATIVE_SUBNORMAL : FLOAT_POSITIVE_SUBNORMAL;
  return negative ? FLOAT_NEGATIVE_ZERO : FLOAT_POSITIVE_ZERO;
}

TEST(classes_follow_from_order) {
  Choice choice = choice_from_seed(4);
  EACH_FORMAT(format) {
    for (int i = 0; i < 3000; i++) {
      FloatBits value = sample_float(&choice, format);
      assert_int_equal(float_classify(format, value), class_by_comparing(format, value));
    }
  }
}

TEST(neighbours_leave_no_number_between) {
  EACH_FORMAT(format) {
    for (unsigned i = 0; format->width <= 8 && i >> (format->width + 1) == 0; i++) {
      FloatBits value = i / 2;
      Relation beyond = i % 2 ? RELATION_GREATER : RELATION_LESS;
      FloatBits nearest = value;
      for (FloatBits other = 0; other >> format->width == 0; other++)
        if (float_compare(format, other, value) == beyond &&
            (nearest == value || float_compare(format, nearest, other) == beyond))
          nearest = other;
      FloatBits next = float_next(format, value, i % 2);
      assert_true(next == nearest || float_compare(format, next, nearest) == RELATION_EQUAL);
    }
  }
}

TEST(f80_spells_its_leading_bit) {
  const FloatFormat *format = &float_formats[FORMAT_F80];
  FloatBits normal = WIDE(1, 0x8000000000000000);
  assert_true(float_next(format, normal, false) == 0x7FFFFFFFFFFFFFFF);
  assert_true(float_next(format, 0x7FFFFFFFFFFFFFFF, true) == normal);
  assert_true(float_is_canonical(format, normal));
  assert_false(float_is_canonical(format, WIDE(1, 0)));
  assert_false(float_is_canonical(format, WIDE(0, 0x8000000000000000)));
  assert_true(float_canonical(format, WIDE(0xF0001, 0)) == normal);
}

TEST(negation_scaling_and_small_integers) {
  const FloatFormat *half = &float_formats[FORMAT_F16];
  const FloatFormat *unsigned_zero = &float_formats[FORMAT_F8E4M3FNUZ];
  assert_true(float_negate(half, 0) == 0x8000);
  assert_true(float_negate(unsigned_zero, 0) == 0);
  assert_true(float_negate(unsigned_zero, 0x80) == 0x80);
  assert_true(float_negate(unsigned_zero, 0x40) == 0xC0);
  assert_true(float_scale(half, 1, 24, ROUND_NEAREST_EVEN).bits == 0x3C00);
  assert_true(float_scale(half, 1, INT64_MAX, ROUND_NEAREST_EVEN).bits == 0x7C00);
  assert_true(float_scale(half, 0x7BFF, INT64_MIN, ROUND_UPWARD).bits == 1);
  assert_true(float_make(half, true, 3, -1, ROUND_NEAREST_EVEN).bits == 0xBE00);
  assert_true(float_of(&float_formats[FORMAT_F4E2M1FN], -100) == 0xF);
  assert_true(float_of(&float_formats[FORMAT_F8E8M0FNU], 0) == 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_op_on_every_value_up_to_8_bits),
      cmocka_unit_test(every_op_on_boundaries_of_wider_formats),
      cmocka_unit_test(integers_convert_to_every_format),
      cmocka_unit_test(formats_have_their_specified_values),
      cmocka_unit_test(facts_beside_the_flags),
      cmocka_unit_test(classes_follow_from_order),
      cmocka_unit_test(neighbours_leave_no_number_between),
      cmocka_unit_test(f80_spells_its_leading_bit),
      cmocka_unit_test(negation_scaling_and_small_integers),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
