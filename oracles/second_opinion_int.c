// Each op is computed on unbounded integers, once for each way to read its operands. Events follow
// from the unbounded results.
#include "oracles/second_opinion_int.h"

static size_t word_count(unsigned width) { return width ? (width - 1) / 64 + 1 : 1; }

void second_int_read(mpz_t number, unsigned width, bool is_signed, const uint64_t *words) {
  mpz_import(number, word_count(width), -1, sizeof *words, 0, 0, words);
  if (is_signed && width > 0 && mpz_tstbit(number, width - 1))
    mpz_cdiv_r_2exp(number, number, width);
}

void second_int_write(const mpz_t number, unsigned width, uint64_t *words) {
  mpz_t low;
  mpz_init(low);
  mpz_fdiv_r_2exp(low, number, width);
  memset(words, 0, word_count(width) * sizeof *words);
  mpz_export(words, NULL, -1, sizeof *words, 0, 0, low);
  mpz_clear(low);
}

bool second_int_fits(const mpz_t number, unsigned width, bool is_signed) {
  if (mpz_sgn(number) == 0)
    return true;
  if (mpz_sgn(number) < 0)
    return is_signed && width > 0 && mpz_scan0(number, width - 1) == ~(mp_bitcnt_t)0;
  return mpz_sizeinbase(number, 2) + is_signed <= width;
}

typedef void Binary(mpz_ptr, mpz_srcptr, mpz_srcptr);

static void minimum(mpz_ptr r, mpz_srcptr a, mpz_srcptr b) {
  mpz_set(r, mpz_cmp(a, b) < 0 ? a : b);
}
static void maximum(mpz_ptr r, mpz_srcptr a, mpz_srcptr b) {
  mpz_set(r, mpz_cmp(a, b) > 0 ? a : b);
}
static void left(mpz_ptr r, mpz_srcptr a, mpz_srcptr b) { mpz_mul_2exp(r, a, mpz_get_ui(b)); }
static void right(mpz_ptr r, mpz_srcptr a, mpz_srcptr b) { mpz_fdiv_q_2exp(r, a, mpz_get_ui(b)); }

enum { SIGNED = 1, WRAPS = 2, HIGH_HALF = 4, DIVIDES = 8, QUOTIENT = 16, SHIFTS = 32 };

static const struct {
  Binary *binary; // NULL for a unary op
  unsigned traits;
} rows[INT_OP_COUNT] = {
    [INT_ADD] = {mpz_add, WRAPS},
    [INT_SUB] = {mpz_sub, WRAPS},
    [INT_MUL] = {mpz_mul, WRAPS},
    [INT_MUL_HIGH_SIGNED] = {mpz_mul, HIGH_HALF | SIGNED},
    [INT_MUL_HIGH_UNSIGNED] = {mpz_mul, HIGH_HALF},
    [INT_DIV_SIGNED] = {mpz_tdiv_q, DIVIDES | QUOTIENT | SIGNED},
    [INT_DIV_UNSIGNED] = {mpz_tdiv_q, DIVIDES | QUOTIENT},
    [INT_CEIL_DIV_SIGNED] = {mpz_cdiv_q, DIVIDES | QUOTIENT | SIGNED},
    [INT_CEIL_DIV_UNSIGNED] = {mpz_cdiv_q, DIVIDES | QUOTIENT},
    [INT_FLOOR_DIV_SIGNED] = {mpz_fdiv_q, DIVIDES | QUOTIENT | SIGNED},
    [INT_REM_SIGNED] = {mpz_tdiv_r, DIVIDES | SIGNED},
    [INT_REM_UNSIGNED] = {mpz_tdiv_r, DIVIDES},
    [INT_MOD_SIGNED] = {mpz_fdiv_r, DIVIDES | SIGNED},
    [INT_AND] = {mpz_and, 0},
    [INT_OR] = {mpz_ior, 0},
    [INT_XOR] = {mpz_xor, 0},
    [INT_SHIFT_LEFT] = {left, SHIFTS | WRAPS},
    [INT_SHIFT_RIGHT_SIGNED] = {right, SHIFTS | SIGNED},
    [INT_SHIFT_RIGHT_UNSIGNED] = {right, SHIFTS},
    [INT_MIN_SIGNED] = {minimum, SIGNED},
    [INT_MIN_UNSIGNED] = {minimum, 0},
    [INT_MAX_SIGNED] = {maximum, SIGNED},
    [INT_MAX_UNSIGNED] = {maximum, 0},
    [INT_NEGATE] = {NULL, WRAPS},
    [INT_ABS] = {NULL, WRAPS | SIGNED},
};

static void unary(IntOp op, unsigned width, mpz_t result, const mpz_t a) {
  mpz_set_ui(result, 0);
  switch (op) {
  case INT_NEGATE:
    mpz_neg(result, a);
    break;
  case INT_ABS:
    mpz_abs(result, a);
    break;
  case INT_NOT:
    mpz_com(result, a);
    break;
  case INT_COUNT_ONES:
    mpz_set_ui(result, mpz_popcount(a));
    break;
  case INT_LEADING_ZEROS:
    mpz_set_ui(result, mpz_sgn(a) ? width - mpz_sizeinbase(a, 2) : width);
    break;
  case INT_TRAILING_ZEROS:
    mpz_set_ui(result, mpz_sgn(a) ? mpz_scan1(a, 0) : width);
    break;
  default:
    for (unsigned bit = 0; bit < width; bit++)
      if (mpz_tstbit(a, bit))
        mpz_setbit(result, width - 1 - bit);
  }
}

// The events of a binary op besides wrapping.
static unsigned events_of(IntOp op, unsigned width, const mpz_t a, const mpz_t b) {
  unsigned events = 0;
  if ((rows[op].traits & QUOTIENT && !mpz_divisible_p(a, b)) ||
      (rows[op].binary == right && !mpz_divisible_2exp_p(a, mpz_get_ui(b))))
    events |= INT_INEXACT;
  if (op == INT_OR && mpz_hamdist(a, b) != mpz_popcount(a) + mpz_popcount(b))
    events |= INT_OVERLAP;
  if (rows[op].traits & DIVIDES && mpz_cmp_si(b, -1) == 0 && mpz_sizeinbase(a, 2) == width &&
      mpz_sgn(a) < 0)
    events |= INT_DIVIDE_WRAP;
  return events;
}

// Leaves the unbounded result in `result`.
static unsigned evaluate(IntOp op, unsigned width, bool is_signed, const uint64_t *first,
                         const uint64_t *second, mpz_t result) {
  unsigned traits = rows[op].traits;
  unsigned events = 0;
  mpz_t a;
  mpz_t b;
  mpz_inits(a, b, NULL);
  second_int_read(a, width, is_signed, first);
  if (rows[op].binary)
    second_int_read(b, width, is_signed && !(traits & SHIFTS), second);
  mpz_set_ui(result, 0);
  if (!rows[op].binary) {
    unary(op, width, result, a);
  } else if (traits & DIVIDES && mpz_sgn(b) == 0) {
    events = INT_DIVIDE_BY_ZERO;
  } else if (traits & SHIFTS && mpz_cmp_ui(b, width) >= 0) {
    events = INT_SHIFT_RANGE;
  } else {
    rows[op].binary(result, a, b);
    events = events_of(op, width, a, b);
  }
  if (traits & HIGH_HALF)
    mpz_fdiv_q_2exp(result, result, width);
  if (traits & WRAPS && !second_int_fits(result, width, is_signed))
    events |= is_signed ? INT_SIGNED_WRAP : INT_UNSIGNED_WRAP;
  mpz_clears(a, b, NULL);
  return events;
}

unsigned second_int_compute(IntOp op, unsigned width, const uint64_t *a, const uint64_t *b,
                            uint64_t *result) {
  mpz_t number;
  mpz_init(number);
  unsigned events = evaluate(op, width, rows[op].traits & SIGNED, a, b, number);
  if (rows[op].traits & WRAPS)
    events |= evaluate(op, width, true, a, b, number);
  second_int_write(number, width, result);
  mpz_clear(number);
  return events;
}

int second_int_compare(unsigned width, bool is_signed, const uint64_t *a, const uint64_t *b) {
  mpz_t x;
  mpz_t y;
  mpz_inits(x, y, NULL);
  second_int_read(x, width, is_signed, a);
  second_int_read(y, width, is_signed, b);
  int order = mpz_cmp(x, y);
  mpz_clears(x, y, NULL);
  return (order > 0) - (order < 0);
}

unsigned second_int_resize(unsigned from, bool is_signed, const uint64_t *value, unsigned to,
                           uint64_t *result) {
  mpz_t number;
  mpz_init(number);
  second_int_read(number, from, false, value);
  unsigned events = second_int_fits(number, to, false) ? 0 : INT_UNSIGNED_WRAP;
  second_int_read(number, from, true, value);
  events |= second_int_fits(number, to, true) ? 0 : INT_SIGNED_WRAP;
  second_int_read(number, from, is_signed, value);
  second_int_write(number, to, result);
  mpz_clear(number);
  return events;
}
