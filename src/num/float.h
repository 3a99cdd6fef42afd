// One soft float for every format. It computes with integers only, rounds once, and returns the
// value and the exception flags together.
#pragma once

#include "num/int.h"

typedef unsigned __int128 FloatBits;

typedef enum {
  FORMAT_F32,
  FORMAT_F64,
  FORMAT_F16,
  FORMAT_BF16,
  FORMAT_F80,
  FORMAT_F128,
  FORMAT_TF32,
  FORMAT_F8E5M2,
  FORMAT_F8E4M3,
  FORMAT_F8E4M3FN,
  FORMAT_F8E5M2FNUZ,
  FORMAT_F8E4M3FNUZ,
  FORMAT_F8E4M3B11FNUZ,
  FORMAT_F8E3M4,
  FORMAT_F8E8M0FNU,
  FORMAT_F6E2M3FN,
  FORMAT_F6E3M2FN,
  FORMAT_F4E2M1FN,
  FORMAT_COUNT
} FloatFormatId;

typedef enum {
  SPECIALS_IEEE,
  SPECIALS_NAN_ALL_ONES,      // no infinity
  SPECIALS_NAN_NEGATIVE_ZERO, // no infinity, no -0
  SPECIALS_NONE,
} FloatSpecials;

typedef struct {
  const char *name; // as MLIR spells it
  unsigned width;
  unsigned exponent_bits;
  unsigned precision; // with the leading bit
  int bias;
  FloatSpecials specials;
  bool explicit_leading_bit; // f80
  bool exponent_only;        // E8M0: no sign, zero or subnormals
} FloatFormat;

extern const FloatFormat float_formats[FORMAT_COUNT];

typedef enum {
  ROUND_NEAREST_EVEN,
  ROUND_DOWNWARD,
  ROUND_UPWARD,
  ROUND_TOWARD_ZERO,
  ROUND_NEAREST_AWAY,
  ROUND_COUNT
} Rounding;

// "nearest", "downward", "upward", "towardzero", "nearestaway".
extern const char *const rounding_names[ROUND_COUNT];

enum {
  FLOAT_INVALID = 1,
  FLOAT_DIVIDE_BY_ZERO = 2,
  FLOAT_OVERFLOW = 4,
  FLOAT_UNDERFLOW = 8, // inexact, and tiny after rounding
  FLOAT_INEXACT = 16,
  FLOAT_IEEE_FLAGS = 31,
  // Facts beside the flags.
  FLOAT_TINY_BEFORE = 32,      // inexact, and tiny before rounding
  FLOAT_INVALID_OPTIONAL = 64, // fma(0, inf, quiet NaN), in place of FLOAT_INVALID
  FLOAT_TIE = 128, // the exact result lay halfway between two neighbours, and did not overflow
  // The format lacks the result: an infinity, a NaN, or for E8M0 a zero or a negative number. The
  // bits mean nothing. A -0 in a format without one is +0, and is not this.
  FLOAT_UNREPRESENTABLE = 256,
};

// A NaN result is always float_nan(format).
typedef struct {
  FloatBits bits;
  unsigned flags;
} FloatResult;

typedef enum {
  FLOAT_ADD,
  FLOAT_SUB,
  FLOAT_MUL,
  FLOAT_DIV,
  FLOAT_REM, // C's fmod
  FLOAT_FMA,
  FLOAT_SQRT,
  FLOAT_ROUND, // to an integral value; reports inexact
  FLOAT_OP_COUNT
} FloatOp;

// In the order of LLVM's is.fpclass mask.
typedef enum {
  FLOAT_SIGNALLING_NAN,
  FLOAT_QUIET_NAN, // also the one NaN of a small format
  FLOAT_NEGATIVE_INFINITY,
  FLOAT_NEGATIVE_NORMAL,
  FLOAT_NEGATIVE_SUBNORMAL,
  FLOAT_NEGATIVE_ZERO,
  FLOAT_POSITIVE_ZERO,
  FLOAT_POSITIVE_SUBNORMAL,
  FLOAT_POSITIVE_NORMAL,
  FLOAT_POSITIVE_INFINITY,
} FloatClass;

// A compare's predicate is the set of the relations that make it true.
typedef enum {
  RELATION_EQUAL = 1,
  RELATION_GREATER = 2,
  RELATION_LESS = 4,
  RELATION_UNORDERED = 8
} Relation;

// `operands` holds as many as the op takes.
FloatResult float_compute(FloatOp op, const FloatFormat *format, Rounding rounding,
                          const FloatBits *operands);
FloatResult float_convert(const FloatFormat *from, FloatBits value, const FloatFormat *to,
                          Rounding rounding);
FloatResult float_from_int(unsigned width, bool is_signed, const uint64_t *value,
                           const FloatFormat *to, Rounding rounding);
// Returns the flags. Out of range it is FLOAT_INVALID alone, and the result saturates (0 for NaN).
unsigned float_to_int(const FloatFormat *from, FloatBits value, unsigned width, bool is_signed,
                      Rounding rounding, uint64_t *result);
// value * 2^exponent.
FloatResult float_scale(const FloatFormat *format, FloatBits value, int64_t exponent,
                        Rounding rounding);
// (-1)^negative * significand * 2^exponent.
FloatResult float_make(const FloatFormat *format, bool negative, FloatBits significand,
                       int exponent, Rounding rounding);
Relation float_compare(const FloatFormat *format, FloatBits a, FloatBits b);

FloatClass float_classify(const FloatFormat *format, FloatBits value);
static inline bool float_is_nan(const FloatFormat *format, FloatBits value) {
  return float_classify(format, value) <= FLOAT_QUIET_NAN;
}
static inline bool float_is_signalling(const FloatFormat *format, FloatBits value) {
  return float_classify(format, value) == FLOAT_SIGNALLING_NAN;
}
static inline bool float_is_infinite(const FloatFormat *format, FloatBits value) {
  FloatClass class = float_classify(format, value);
  return class == FLOAT_NEGATIVE_INFINITY || class == FLOAT_POSITIVE_INFINITY;
}
static inline bool float_is_zero(const FloatFormat *format, FloatBits value) {
  FloatClass class = float_classify(format, value);
  return class == FLOAT_NEGATIVE_ZERO || class == FLOAT_POSITIVE_ZERO;
}
// The sign bit's mask; 0 for E8M0.
static inline FloatBits float_sign_bit(const FloatFormat *format) {
  return format->exponent_only ? 0 : (FloatBits)1 << (format->width - 1);
}
// Flips the sign, but for the zero and the NaN of a format with no -0, and for E8M0.
FloatBits float_negate(const FloatFormat *format, FloatBits value);
// False only for the f80 encodings whose leading bit contradicts their exponent. Arithmetic
// reads those as float_canonical does, where an x87 would refuse most of them.
bool float_is_canonical(const FloatFormat *format, FloatBits value);
// The bits cut to the width, with an f80's leading bit set right.
FloatBits float_canonical(const FloatFormat *format, FloatBits value);
// The neighbour of a number toward +infinity or -infinity; itself where there is none.
FloatBits float_next(const FloatFormat *format, FloatBits value, bool upward);

// Where a format lacks one of these, it is the largest finite number.
FloatBits float_nan(const FloatFormat *format);
FloatBits float_signalling_nan(const FloatFormat *format); // the quiet one, if there is only that
FloatBits float_infinity(const FloatFormat *format);
FloatBits float_largest(const FloatFormat *format);
FloatBits float_smallest_normal(const FloatFormat *format);
// The nearest to a small integer; the end of the range where the format lacks that.
FloatBits float_of(const FloatFormat *format, int64_t value);

// A decimal or C99 hexadecimal number, "inf" or "nan", with an optional sign; correctly rounded.
bool float_parse(Str text, const FloatFormat *format, Rounding rounding, FloatResult *result);
// The shortest decimal that reads back the same, always with a '.': "1.0", "-2.5e-07", "inf",
// "nan".
void float_print(Text *out, const FloatFormat *format, FloatBits value);
// The same with every digit: 32768.0, where that gives 32770.0. False if there are over 40.
bool float_print_exact(Text *out, const FloatFormat *format, FloatBits value);

// A float in the words of an integer of its width.
static inline FloatBits float_load(const FloatFormat *format, const uint64_t *words) {
  return format->width > 64 ? (FloatBits)words[1] << 64 | words[0] : words[0];
}
static inline void float_store(const FloatFormat *format, FloatBits value, uint64_t *words) {
  words[0] = (uint64_t)value;
  if (format->width > 64)
    words[1] = (uint64_t)(value >> 64);
}
