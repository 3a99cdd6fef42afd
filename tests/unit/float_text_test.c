#include <mpfr.h>
#include <stdio.h>

#include "oracles/second_opinion.h"
#include "tests/unit/samples.h"
#include "tests/unit/test.h"

static const FloatFormat *const f64 = &float_formats[FORMAT_F64];

static FloatResult parse(const char *text, const FloatFormat *format, Rounding rounding) {
  FloatResult result;
  if (!float_parse(str_of(text), format, rounding, &result))
    fail_msg("'%s' was refused", text);
  return result;
}

static const char *print(Arena *arena, const FloatFormat *format, FloatBits value) {
  Text text = {.arena = arena};
  float_print(&text, format, value);
  return text.data;
}

TEST(known_values_print_as_expected) {
  static const struct {
    FloatFormatId format;
    FloatBits bits;
    const char *text;
  } cases[] = {
      {FORMAT_F32, 0x3F800000, "1.0"},
      {FORMAT_F32, 0x80000000, "-0.0"},
      {FORMAT_F32, 0x3DCCCCCD, "0.1"},
      {FORMAT_F32, 0xB48637BD, "-2.5e-07"},
      {FORMAT_F32, 0x7F7FFFFF, "3.4028235e+38"},
      {FORMAT_F32, 0xFF800000, "-inf"},
      {FORMAT_F32, 0x7FC00000, "nan"},
      {FORMAT_F64, 1, "5.0e-324"},
      {FORMAT_F64, 0x44B52D02C7E14AF6, "1.0e+23"},
      {FORMAT_F64, 0x3FD3333333333334, "0.30000000000000004"},
      {FORMAT_F64, 0x3F1A36E2EB1C432D, "0.0001"},
      {FORMAT_F64, 0x4340000000000000, "9007199254740992.0"},
      {FORMAT_F16, 0x7BFF, "65500.0"},
      {FORMAT_F4E2M1FN, 0xB, "-1.5"},
  };
  Arena arena = {0};
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    const FloatFormat *format = &float_formats[cases[i].format];
    assert_string_equal(print(&arena, format, cases[i].bits), cases[i].text);
    assert_true(parse(cases[i].text, format, ROUND_NEAREST_EVEN).bits == cases[i].bits);
  }
  arena_free(&arena);
}

static bool reads_as(const char *text, const FloatFormat *format, FloatBits value) {
  FloatResult result = parse(text, format, ROUND_NEAREST_EVEN);
  return result.bits == value && !(result.flags & FLOAT_UNREPRESENTABLE);
}

static int significant_digits(const char *text) {
  const char *first = text + strspn(text, "-0.");
  size_t size = strcspn(first, "e");
  while (size && strchr("0.", first[size - 1]))
    size--;
  return (int)size - (memchr(first, '.', size) != NULL);
}

// Were there a shorter decimal, one of the two that enclose the printed one would read back too.
static void assert_shortest(const char *text, const FloatFormat *format, FloatBits value) {
  assert_true(reads_as(text, format, value));
  MPFR_DECL_INIT(number, 256);
  mpfr_set_str(number, text, 10, MPFR_RNDN);
  int digits = significant_digits(text);
  for (int up = 0; up < 2 && digits > 1 && mpfr_number_p(number); up++) {
    char shorter[64];
    mpfr_snprintf(shorter, sizeof shorter, "%.*R*e", digits - 2, up ? MPFR_RNDU : MPFR_RNDD,
                  number);
    if (reads_as(shorter, format, value))
      fail_msg("%s: %s is shorter than %s", format->name, shorter, text);
  }
}

TEST(exact_decimals_have_every_digit) {
  static const struct {
    FloatFormatId format;
    uint64_t bits;
    const char *text; // NULL: too many digits
  } rows[] = {{FORMAT_F16, 0x7800, "32768.0"},
              {FORMAT_F16, 0xAE66, "-0.0999755859375"},
              {FORMAT_F16, 0x0001, "5.9604644775390625e-08"},
              {FORMAT_F16, 0x8000, "-0.0"},
              {FORMAT_F32, 0x7F000000, "1.70141183460469231731687303715884105728e+38"},
              {FORMAT_F64, 1, NULL}};
  Arena own = {0};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    Text text = {.arena = &own};
    assert_int_equal(float_print_exact(&text, &float_formats[rows[i].format], rows[i].bits),
                     rows[i].text != NULL);
    assert_string_equal(text_string(&text), rows[i].text ? rows[i].text : "");
  }
  arena_free(&own);
}

TEST(printed_values_are_the_shortest_that_read_back) {
  Choice choice = choice_from_seed(1);
  Arena arena = {0};
  for (size_t id = 0; id < FORMAT_COUNT; id++) {
    const FloatFormat *format = &float_formats[id];
    bool all = format->width <= 16;
    for (unsigned i = 0; i < (all ? 1U << format->width : 2000); i++) {
      FloatBits value = all ? i : sample_float(&choice, format);
      if (!float_is_nan(format, value))
        assert_shortest(print(&arena, format, value), format, value);
    }
  }
  arena_free(&arena);
}

// MPFR rounds the text to odd at 113 bits; the second opinion rounds that to the format.
static FloatResult parse_again(const char *text, const FloatFormat *format, Rounding rounding) {
  MPFR_DECL_INIT(number, 113);
  bool inexact = mpfr_strtofr(number, text, NULL, 0, MPFR_RNDZ) != 0;
  FloatBits bits = (FloatBits)(mpfr_signbit(number) != 0) << 127;
  if (!mpfr_zero_p(number)) {
    mpz_t digits;
    mpz_init(digits);
    long field = mpfr_get_z_2exp(digits, number) + 112 + 16383;
    bits += ((FloatBits)(field - 1) << 112) + ((FloatBits)mpz_getlimbn(digits, 1) << 64);
    bits |= mpz_getlimbn(digits, 0) | inexact;
    mpz_clear(digits);
  }
  return arithmetic_second_opinion.float_convert(&float_formats[FORMAT_F128], bits, format,
                                                 rounding);
}

static const char *sample_literal(Arena *arena, Choice *choice) {
  bool hex = choice_percent(choice, 25);
  Text text = {.arena = arena};
  text_add(&text, choice_percent(choice, 50) ? "-" : "");
  text_add(&text, hex ? "0x" : "");
  int count = choice_between(choice, 1, choice_percent(choice, 50) ? 4 : 45);
  int point = choice_between(choice, 0, count);
  size_t variety = choice_percent(choice, 30) ? 2 : hex ? 16 : 10;
  for (int i = 0; i < count; i++)
    text_printf(&text, "%s%c", i == point ? "." : "",
                "0512346789aBcDeF"[choice_below(choice, variety)]);
  static const int reaches[] = {2, 30, 330, 1100};
  int reach = CHOICE_OF(choice, reaches);
  text_printf(&text, "%c%+d", hex ? 'p' : 'e', choice_between(choice, -reach, reach));
  return text.data;
}

TEST(literals_round_as_in_mpfr) {
  Choice choice = choice_from_seed(2);
  Arena arena = {0};
  for (int i = 0; i < 20000; i++) {
    const char *text = sample_literal(&arena, &choice);
    Rounding rounding = (Rounding)(i % ROUND_COUNT);
    for (size_t id = 0; id < FORMAT_COUNT; id++) {
      // For f128 itself, only truncation can be checked, and not its last bit.
      bool quad = id == FORMAT_F128;
      FloatResult own = parse(text, &float_formats[id], quad ? ROUND_TOWARD_ZERO : rounding);
      FloatResult again = parse_again(text, &float_formats[id], rounding);
      if (quad ? (own.bits | (own.flags != 0)) != again.bits
               : own.bits != again.bits || own.flags != again.flags)
        fail_msg("%s as %s, %s", text, float_formats[id].name, rounding_names[rounding]);
    }
  }
  arena_free(&arena);
}

TEST(the_last_of_very_many_digits_breaks_a_tie) {
  Arena arena = {0};
  for (int last = 0; last < 2; last++) {
    const char *text = arena_printf(&arena, "9007199254740993.%01000000d", last);
    assert_true(parse(text, f64, ROUND_NEAREST_EVEN).bits == 0x4340000000000000U + (unsigned)last);
  }
  const char *one = arena_printf(&arena, "0.%01000000de1000000", 1);
  assert_true(reads_as(one, f64, float_of(f64, 1)));
  arena_free(&arena);
}

TEST(the_longest_tie_is_read_whole) {
  // Between the two largest subnormals of f128.
  const FloatFormat *quad = &float_formats[FORMAT_F128];
  MPFR_DECL_INIT(tie, 128);
  mpfr_set_str(tie, "0x1.fffffffffffffffffffffffffffdp-16383", 0, MPFR_RNDN);
  static char text[13000];
  mpfr_snprintf(text, sizeof text, "%.12500Re", tie);
  FloatResult result = parse(text, quad, ROUND_NEAREST_EVEN);
  assert_true(result.flags & FLOAT_TIE);
  assert_true(result.bits == float_smallest_normal(quad) - 2);
}

TEST(absurd_exponents_overflow_or_vanish) {
  assert_true(reads_as("1e99999999999999999999999", f64, float_infinity(f64)));
  assert_true(reads_as("0x1p99999999999999999999999", f64, float_infinity(f64)));
  assert_true(reads_as("0e99999999999999999999999", f64, 0));
  assert_true(reads_as("0x1p-99999999999999999999999", f64, 0));
  assert_true(parse("1e-99999999999999999999999", f64, ROUND_UPWARD).bits == 1);
}

TEST(malformed_literals_are_refused) {
  static const char *const texts[] = {NULL,  "",      "-",  ".",  "e5",    "1e",  "1e+", "0x",
                                      "1p3", "1.2.3", "1 ", "1f", "0x.p1", "--1", "infx"};
  FloatResult result;
  for (size_t i = 0; i < COUNT_OF(texts); i++)
    assert_false(float_parse(str_of(texts[i]), f64, ROUND_NEAREST_EVEN, &result));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(known_values_print_as_expected),
      cmocka_unit_test(exact_decimals_have_every_digit),
      cmocka_unit_test(printed_values_are_the_shortest_that_read_back),
      cmocka_unit_test(literals_round_as_in_mpfr),
      cmocka_unit_test(the_last_of_very_many_digits_breaks_a_tie),
      cmocka_unit_test(the_longest_tie_is_read_whole),
      cmocka_unit_test(absurd_exponents_overflow_or_vanish),
      cmocka_unit_test(malformed_literals_are_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
