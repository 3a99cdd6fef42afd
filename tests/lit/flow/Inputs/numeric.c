// Numeric code as people write it, with branches, loops and small arrays.
#include <stdbool.h>
#include <stdint.h>

uint32_t gcd(uint32_t a, uint32_t b) {
  while (b) {
    uint32_t rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

int32_t safe_divide(int32_t a, int32_t b) {
  if (b == 0 || (a == INT32_MIN && b == -1))
    return 0;
  return a / b;
}

uint32_t crc32_byte(uint32_t crc, uint8_t byte) {
  crc ^= byte;
  for (int bit = 0; bit < 8; bit++)
    crc = crc & 1 ? crc >> 1 ^ 0xEDB88320U : crc >> 1;
  return crc;
}

uint16_t crc16(const uint8_t *bytes, uint8_t count) {
  uint16_t crc = 0xFFFF;
  for (unsigned i = 0; i < count; i++) {
    crc ^= (uint16_t)(bytes[i] << 8);
    for (int bit = 0; bit < 8; bit++)
      crc = (uint16_t)(crc & 0x8000 ? crc << 1 ^ 0x1021 : crc << 1);
  }
  return crc;
}

int16_t saturating_sum(const int16_t *samples, uint8_t count) {
  int32_t sum = 0;
  for (unsigned i = 0; i < count; i++) {
    sum += samples[i];
    sum = sum > INT16_MAX ? INT16_MAX : sum < INT16_MIN ? INT16_MIN : sum;
  }
  return (int16_t)sum;
}

int32_t saturating_product(int32_t a, int32_t b) {
  int32_t product = 0;
  if (__builtin_mul_overflow(a, b, &product))
    return (a < 0) == (b < 0) ? INT32_MAX : INT32_MIN;
  return product;
}

int32_t q16_divide(int32_t a, int32_t b) {
  if (b == 0)
    return a < 0 ? INT32_MIN : INT32_MAX;
  int64_t quotient = (int64_t)a * 65536 / b;
  return quotient > INT32_MAX ? INT32_MAX : quotient < INT32_MIN ? INT32_MIN : (int32_t)quotient;
}

int32_t q16_polynomial(const int32_t *coefficients, int32_t x) {
  int64_t value = 0;
  for (int i = 3; i >= 0; i--)
    value = (int32_t)((value * x >> 16) + coefficients[i]);
  return (int32_t)value;
}

int32_t dot_product(const int8_t *a, const int8_t *b, uint8_t count) {
  int32_t sum = 0;
  for (unsigned i = 0; i < count; i++)
    sum += a[i] * b[i];
  return sum;
}

float float_dot_product(const float *a, const float *b, uint8_t count) {
  float sum = 0;
  for (unsigned i = 0; i < count; i++)
    sum += a[i] * b[i];
  return sum;
}

uint32_t integer_root(uint32_t x) {
  uint32_t root = 0;
  for (uint32_t bit = 1U << 30; bit; bit >>= 2) {
    if (x >= root + bit) {
      x -= root + bit;
      root = (root >> 1) + bit;
    } else {
      root >>= 1;
    }
  }
  return root;
}

uint32_t modular_power(uint32_t base, uint32_t exponent, uint32_t modulus) {
  if (modulus < 2)
    return 0;
  uint64_t result = 1;
  for (uint64_t square = base % modulus; exponent; exponent >>= 1) {
    if (exponent & 1)
      result = result * square % modulus;
    square = square * square % modulus;
  }
  return (uint32_t)result;
}

unsigned decimal_digits(uint64_t x) {
  unsigned digits = 1;
  for (; x >= 10; x /= 10)
    digits++;
  return digits;
}

unsigned bits_set(uint64_t x) {
  unsigned count = 0;
  for (; x; x &= x - 1)
    count++;
  return count;
}

unsigned days_in_month(unsigned month, unsigned year) {
  switch (month) {
  case 2:
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
  case 4:
  case 6:
  case 9:
  case 11:
    return 30;
  default:
    return 31;
  }
}

uint32_t scale_by_ten(uint32_t x, unsigned digits) {
  static const uint32_t powers[] = {1, 10, 100, 1000, 10000, 100000};
  return digits < 6 ? x * powers[digits] : 0;
}

void add_saturated(uint8_t *to, const uint8_t *from, uint8_t count) {
  for (unsigned i = 0; i < count; i++) {
    unsigned sum = (unsigned)to[i] + from[i];
    to[i] = (uint8_t)(sum > 255 ? 255 : sum);
  }
}

int32_t median_of_five(const int32_t *values) {
  int32_t sorted[5];
  for (int i = 0; i < 5; i++) {
    int place = i;
    for (; place > 0 && sorted[place - 1] > values[i]; place--)
      sorted[place] = sorted[place - 1];
    sorted[place] = values[i];
  }
  return sorted[2];
}

double newton_root(double x) {
  if (!(x > 0))
    return 0;
  double root = x;
  for (int i = 0; i < 6; i++)
    root = (root + x / root) / 2;
  return root;
}

bool is_prime(uint16_t n) {
  for (unsigned divisor = 2; divisor * divisor <= n; divisor++)
    if (n % divisor == 0)
      return false;
  return n > 1;
}
