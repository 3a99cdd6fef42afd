// The operations that the evaluator computes with, as a table, so that a witness can be computed
// again by an independent implementation (oracles/second_opinion.h).
#pragma once

#include "num/float.h"

typedef struct {
  unsigned (*int_compute)(IntOp op, unsigned width, const uint64_t *a, const uint64_t *b,
                          uint64_t *result);
  int (*int_compare)(unsigned width, bool is_signed, const uint64_t *a, const uint64_t *b);
  unsigned (*int_resize)(unsigned from, bool is_signed, const uint64_t *value, unsigned to,
                         uint64_t *result);
  FloatResult (*float_compute)(FloatOp op, const FloatFormat *format, Rounding rounding,
                               const FloatBits *operands);
  FloatResult (*float_convert)(const FloatFormat *from, FloatBits value, const FloatFormat *to,
                               Rounding rounding);
  FloatResult (*float_from_int)(unsigned width, bool is_signed, const uint64_t *value,
                                const FloatFormat *to, Rounding rounding);
  unsigned (*float_to_int)(const FloatFormat *from, FloatBits value, unsigned width, bool is_signed,
                           Rounding rounding, uint64_t *result);
  Relation (*float_compare)(const FloatFormat *format, FloatBits a, FloatBits b);
} Arithmetic;

extern const Arithmetic arithmetic_own;
