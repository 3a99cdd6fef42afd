// Two's-complement integers of any width from 0 to INT_MAX_WIDTH.
//
// A value is int_words(width) 64-bit words, least significant first, with zeros above the width.
// Results may not overlap operands.
#pragma once

#include "base/text.h"

enum { INT_MAX_WIDTH = 4096, INT_MAX_WORDS = INT_MAX_WIDTH / 64 };

typedef enum {
  INT_ADD,
  INT_SUB,
  INT_MUL,
  INT_MUL_HIGH_SIGNED,
  INT_MUL_HIGH_UNSIGNED,
  INT_DIV_SIGNED,
  INT_DIV_UNSIGNED,
  INT_CEIL_DIV_SIGNED,
  INT_CEIL_DIV_UNSIGNED,
  INT_FLOOR_DIV_SIGNED,
  INT_REM_SIGNED, // the sign of the dividend
  INT_REM_UNSIGNED,
  INT_MOD_SIGNED, // the sign of the divisor
  INT_AND,
  INT_OR,
  INT_XOR,
  INT_SHIFT_LEFT,
  INT_SHIFT_RIGHT_SIGNED,
  INT_SHIFT_RIGHT_UNSIGNED,
  INT_MIN_SIGNED,
  INT_MIN_UNSIGNED,
  INT_MAX_SIGNED,
  INT_MAX_UNSIGNED,
  // These ignore their second operand. Counts are the width for 0, and are cut to the width.
  INT_NEGATE,
  INT_ABS,
  INT_NOT,
  INT_COUNT_ONES,
  INT_LEADING_ZEROS,
  INT_TRAILING_ZEROS,
  INT_REVERSE_BITS,
  INT_OP_COUNT
} IntOp;

static inline bool int_op_shifts(IntOp op) {
  return op >= INT_SHIFT_LEFT && op <= INT_SHIFT_RIGHT_UNSIGNED;
}
// Remainders too.
static inline bool int_op_divides(IntOp op) { return op >= INT_DIV_SIGNED && op <= INT_MOD_SIGNED; }
static inline bool int_op_divides_signed(IntOp op) {
  return int_op_divides(op) && op != INT_DIV_UNSIGNED && op != INT_CEIL_DIV_UNSIGNED &&
         op != INT_REM_UNSIGNED;
}

// What happened in an operation. Each dialect decides what it means.
enum {
  INT_SIGNED_WRAP = 1,    // add, sub, mul, shift left, negate, abs, truncation
  INT_UNSIGNED_WRAP = 2,  // add, sub, mul, shift left, negate, truncation
  INT_INEXACT = 4,        // a quotient was rounded, or a right shift lost a one
  INT_DIVIDE_BY_ZERO = 8, // the result is 0
  INT_DIVIDE_WRAP = 16,   // MIN / -1 in any signed division or remainder; the result wraps
  INT_SHIFT_RANGE = 32,   // by the width or more; the result is 0
  INT_OVERLAP = 64,       // or: the operands share a one
};

static inline unsigned int_words(unsigned width) { return width <= 64 ? 1 : (width + 63) / 64; }
// For widths up to 64.
static inline uint64_t int_mask(unsigned width) {
  return width >= 64 ? UINT64_MAX : (UINT64_C(1) << width) - 1;
}
static inline int64_t int_signed(uint64_t value, unsigned width) {
  return width == 0 ? 0 : (int64_t)(value << (64 - width)) >> (64 - width);
}
static inline bool int_bit(const uint64_t *value, unsigned bit) {
  return value[bit / 64] >> bit % 64 & 1;
}

// Returns the INT_ events.
unsigned int_compute(IntOp op, unsigned width, const uint64_t *a, const uint64_t *b,
                     uint64_t *result);
// The same over `count` values of at most 64 bits, in one tight loop for each op.
void int_compute_many(IntOp op, unsigned width, size_t count, const uint64_t *a, const uint64_t *b,
                      uint64_t *results, uint8_t *events);
// Below, at or above 0.
int int_compare(unsigned width, bool is_signed, const uint64_t *a, const uint64_t *b);
// Extends by `is_signed`, or truncates and returns the wrap events.
unsigned int_resize(unsigned from, bool is_signed, const uint64_t *value, unsigned to,
                    uint64_t *result);

// Sign-extends or truncates `value`.
void int_set(unsigned width, int64_t value, uint64_t *result);
// 2^bit + offset, wrapped; `bit` may be the width.
void int_set_power(unsigned width, unsigned bit, int64_t offset, uint64_t *result);
// Whether the value is what int_set makes of `small`.
bool int_is(unsigned width, const uint64_t *value, int64_t small);

typedef enum {
  INT_MALFORMED,
  INT_TOO_WIDE,         // the result holds the low bits
  INT_FITS_SIGNED_ONLY, // a negative number
  INT_FITS_UNSIGNED_ONLY,
  INT_FITS_BOTH
} IntFit;

// An optional sign, then decimal or 0x digits.
IntFit int_parse(Str text, unsigned width, uint64_t *result);
void int_print(Text *out, unsigned width, bool is_signed, const uint64_t *value);
// Upper-case digits, as many as the width needs, with no prefix.
void int_print_hex(Text *out, unsigned width, const uint64_t *value);
