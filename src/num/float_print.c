// Floats as the shortest decimals that read back the same.
//
// The number and the interval that rounds to it are scaled by a power of ten, to integers with a
// few more digits than the format needs. Digits then go for as long as the interval holds one.
#include "num/float_pair.h"

enum {
  MAX_DIGITS = 48,
  MAX_EXACT_DIGITS = 40,
  LOWEST_PLAIN_DECADE = -4,
  HIGHEST_PLAIN_DECADE = 15
};

// A number's neighbourhood, in units of 2^exponent.
typedef struct {
  Word low, value, high;
  bool low_included, high_included;
  int exponent;
} Interval;

static Interval interval_of(const FloatFormat *format, Parts number) {
  int unit = MAX(number.exponent, lowest_exponent(format)) - (int)fraction_bits(format);
  Word value = number.significand >> (WORD_BITS - 1 - (number.exponent - unit));
  bool even = value % 2 == 0;
  // Below a power of two the numbers stand twice as close, and the one there is odd.
  bool closer = number.significand == WORD_TOP && number.exponent > lowest_exponent(format);
  return (Interval){
      4 * value - (closer ? 1 : 2), 4 * value, 4 * value + 2, even || closer, even, unit - 2};
}

// floor(value * 2^exponent / 10^decade), and whether that is exact.
static Word scale(Word value, int exponent, int decade, bool *exact) {
  uint64_t limbs[WORD_LIMBS];
  word_to_limbs(value, limbs);
  mpz_t view;
  mpz_t above;
  mpz_t below;
  mpz_init_set_ui(above, 1);
  mpz_init_set_ui(below, 1);
  mpz_ui_pow_ui(decade < 0 ? above : below, 5, (unsigned long)MAX(decade, -decade));
  int twos = exponent - decade;
  mpz_ptr doubled = twos > 0 ? above : below;
  mpz_mul_2exp(doubled, doubled, (unsigned long)MAX(twos, -twos));
  mpz_mul(above, above, mpz_roinit_n(view, limbs, WORD_LIMBS));
  mpz_tdiv_qr(above, below, above, below);
  *exact = mpz_sgn(below) == 0;
  Word scaled = (Word)mpz_getlimbn(above, 1) << 64 | mpz_getlimbn(above, 0);
  mpz_clears(above, below, NULL);
  return scaled;
}

// The digits as an integer; the last one stands for 10^decade.
static Word shortest(Interval interval, int *decade) {
  // A unit becomes at least 10, and less than 1,000: the slope is log10(2), nearly.
  *decade = (int)(interval.exponent * INT64_C(1292913986) >> 32) - 1;
  bool exact = false;
  Word low = scale(interval.low, interval.exponent, *decade, &exact);
  low += !(exact && interval.low_included);
  Word high = scale(interval.high, interval.exponent, *decade, &exact);
  high -= exact && !interval.high_included;
  Word value = scale(interval.value, interval.exponent, *decade, &exact);
  unsigned dropped = 0;
  for (; value >= 10 && (low + 9) / 10 <= high / 10; ++*decade) {
    exact &= dropped == 0;
    dropped = (unsigned)(value % 10);
    value /= 10;
    low = (low + 9) / 10;
    high /= 10;
  }
  value += dropped > 5 || (dropped == 5 && (!exact || value % 2));
  value = MIN(MAX(value, low), high);
  for (; value % 10 == 0; ++*decade)
    value /= 10;
  return value;
}

// Prints digits with the point `point` places from their start, padded with zeros.
static void print_point(Text *out, Str digits, int point) {
  for (int i = MIN(point - 1, 0); i < MAX((int)digits.size, point + 1); i++) {
    if (i == point)
      text_add_char(out, '.');
    text_add_char(out, (char)(i >= 0 && i < (int)digits.size ? digits.data[i] : '0'));
  }
}

// The last digit stands for 10^decade.
static void print_digits(Text *out, Str digits, int decade) {
  decade += (int)digits.size - 1;
  bool plain = decade >= LOWEST_PLAIN_DECADE && decade <= HIGHEST_PLAIN_DECADE;
  print_point(out, digits, plain ? decade + 1 : 1);
  if (!plain)
    text_printf(out, "e%+03d", decade);
}

static void print_number(Text *out, const FloatFormat *format, Parts number) {
  int decade = 0;
  char buffer[MAX_DIGITS];
  size_t start = sizeof buffer;
  for (Word rest = shortest(interval_of(format, number), &decade); rest; rest /= 10)
    buffer[--start] = (char)('0' + rest % 10);
  print_digits(out, (Str){buffer + start, sizeof buffer - start}, decade);
}

void float_print(Text *out, const FloatFormat *format, FloatBits value) {
  Parts parts = unpack(format, value);
  if (parts_are_nan(parts)) {
    text_add(out, "nan");
    return;
  }
  if (parts.negative)
    text_add_char(out, '-');
  if (parts.kind == KIND_NUMBER)
    print_number(out, format, parts);
  else
    text_add(out, parts.kind == KIND_ZERO ? "0.0" : "inf");
}

bool float_print_exact(Text *out, const FloatFormat *format, FloatBits value) {
  Parts parts = unpack(format, value);
  if (parts.kind != KIND_NUMBER) {
    float_print(out, format, value);
    return true;
  }
  uint64_t limbs[WORD_LIMBS];
  word_to_limbs(parts.significand, limbs);
  int exponent = parts.exponent - (WORD_BITS - 1);
  mpz_t view;
  mpz_t number;
  mpz_init(number);
  // 2^-n is 5^n / 10^n.
  mpz_ui_pow_ui(number, exponent < 0 ? 5 : 2, (unsigned long)MAX(exponent, -exponent));
  mpz_mul(number, number, mpz_roinit_n(view, limbs, WORD_LIMBS));
  Str digits =
      str_of(mpz_get_str(arena_alloc(out->arena, mpz_sizeinbase(number, 10) + 2), 10, number));
  mpz_clear(number);
  int decade = MIN(exponent, 0);
  for (; str_ends(digits, "0"); decade++)
    digits.size--;
  if (digits.size > MAX_EXACT_DIGITS)
    return false;
  text_add(out, parts.negative ? "-" : "");
  print_digits(out, digits, decade);
  return true;
}
