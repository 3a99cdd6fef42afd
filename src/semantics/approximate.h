// The math library's functions, where no accuracy is promised: only a gross error is wrong.
//
// On the input's side such an op gives a NaN or an infinity where the function has one, and else
// the bits that all numbers near its value share. Where the output's choices are tried, it gives
// the value itself.
#pragma once

#include "semantics/lane.h"

typedef enum {
  APPROXIMATE_ACOS,
  APPROXIMATE_ACOSH,
  APPROXIMATE_ASIN,
  APPROXIMATE_ASINH,
  APPROXIMATE_ATAN,
  APPROXIMATE_ATAN2,
  APPROXIMATE_ATANH,
  APPROXIMATE_CBRT,
  APPROXIMATE_COS,
  APPROXIMATE_COSH,
  APPROXIMATE_ERF,
  APPROXIMATE_ERFC,
  APPROXIMATE_EXP,
  APPROXIMATE_EXP2,
  APPROXIMATE_EXPM1,
  APPROXIMATE_LOG,
  APPROXIMATE_LOG10,
  APPROXIMATE_LOG1P,
  APPROXIMATE_LOG2,
  APPROXIMATE_POW, // the exponent may be a signed integer
  APPROXIMATE_RSQRT,
  APPROXIMATE_SIN,
  APPROXIMATE_SINH,
  APPROXIMATE_TAN,
  APPROXIMATE_TANH,
  APPROXIMATE_COUNT
} Approximated;

// approximate_value.c. On f64, to about nine digits or 1e-12, with the special values of C's Annex
// F. False where the argument is too large for that.
bool approximate_value(Approximated function, FloatBits x, FloatBits y, FloatBits *value);

// Op.evaluate, of a row whose code is an Approximated.
void approximate_evaluate(Evaluator *evaluator, const Node *node, Column *out);
