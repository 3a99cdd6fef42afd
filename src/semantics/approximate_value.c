// The elementary functions by their series, in the own f64 arithmetic.
#include "semantics/approximate.h"

typedef FloatBits Real;

#define F64 (&float_formats[FORMAT_F64])
#define SIGN (UINT64_C(1) << 63)
#define PI UINT64_C(0x400921FB54442D18)
#define LN2 UINT64_C(0x3FE62E42FEFA39EF)
#define LN10 UINT64_C(0x40026BB1BBB55516)

enum { TERMS = 12, FRACTION_BITS = 52, HUGE_EXPONENT = 28, MAX_ANGLE = 1 << 12 };

static Real compute(FloatOp op, Real a, Real b) {
  return float_compute(op, F64, ROUND_NEAREST_EVEN, (FloatBits[]){a, b}).bits;
}
static Real add(Real a, Real b) { return compute(FLOAT_ADD, a, b); }
static Real sub(Real a, Real b) { return compute(FLOAT_SUB, a, b); }
static Real mul(Real a, Real b) { return compute(FLOAT_MUL, a, b); }
static Real over(Real a, Real b) { return compute(FLOAT_DIV, a, b); }
static Real root(Real a) { return compute(FLOAT_SQRT, a, 0); }
static Real nearest(Real a) { return compute(FLOAT_ROUND, a, 0); }
static Real whole(int64_t n) { return float_of(F64, n); }
static Real scaled(Real a, int64_t n) { return float_scale(F64, a, n, ROUND_NEAREST_EVEN).bits; }
static Real size(Real a) { return a & ~(Real)SIGN; }
static Real signed_as(Real a, Real model) { return size(a) | (model & SIGN); }
static bool below(Real a, Real b) { return float_compare(F64, a, b) == RELATION_LESS; }
static bool is_huge(Real a) { return below(scaled(whole(1), HUGE_EXPONENT), size(a)); }

static Real exponential(Real x) {
  if (float_is_nan(F64, x))
    return x;
  if (below(whole(1000), size(x)))
    return x & SIGN ? 0 : float_infinity(F64);
  Real doublings = nearest(over(x, LN2));
  Real rest = sub(x, mul(doublings, LN2));
  Real sum = whole(1);
  for (int n = TERMS; n > 0; n--)
    sum = add(whole(1), mul(sum, over(rest, whole(n))));
  uint64_t exponent = 0;
  float_to_int(F64, doublings, 64, true, ROUND_TOWARD_ZERO, &exponent);
  return scaled(sum, (int64_t)exponent);
}

// x + x * square / 3 + x * square^2 / 5 + ..
static Real odd_series(Real x, Real square) {
  Real sum = 0;
  for (int n = 2 * TERMS - 1; n > 0; n -= 2)
    sum = add(over(whole(1), whole(n)), mul(sum, square));
  return mul(x, sum);
}

static Real logarithm(Real x) {
  if (size(x) == 0)
    return float_infinity(F64) | SIGN;
  if (x >= float_infinity(F64))
    return x & SIGN ? float_nan(F64) : x;
  int64_t shift = x < float_smallest_normal(F64) ? FRACTION_BITS : 0;
  x = scaled(x, shift);
  // Rounded to the nearest power of two, so that the rest is near 1.
  int64_t exponent = (int64_t)((x >> (FRACTION_BITS - 1)) + 1) / 2 - F64->bias;
  Real rest = scaled(x, -exponent);
  Real ratio = over(sub(rest, whole(1)), add(rest, whole(1)));
  return add(mul(whole(exponent - shift), LN2), scaled(odd_series(ratio, mul(ratio, ratio)), 1));
}

static Real sine(Real x) {
  Real turn = scaled(PI, 1);
  Real rest = sub(x, mul(nearest(over(x, turn)), turn));
  Real square = mul(rest, rest);
  Real sum = whole(1);
  for (int64_t n = TERMS; n > 0; n--)
    sum = sub(whole(1), mul(sum, over(square, whole(2 * n * (2 * n + 1)))));
  return mul(rest, sum);
}

static Real cosine(Real x) { return sine(add(x, scaled(PI, -1))); }

static Real arc_tangent(Real x) {
  if (is_huge(x))
    return sub(signed_as(scaled(PI, -1), x), over(whole(1), x));
  for (int halvings = 0; halvings < 2; halvings++)
    x = over(x, add(whole(1), root(add(whole(1), mul(x, x)))));
  return scaled(odd_series(x, mul(x, x) ^ SIGN), 2);
}

static Real angle(Real y, Real x) {
  Real slope = size(y) == 0 ? 0 : size(y) == size(x) ? whole(1) : size(over(y, x));
  Real acute = arc_tangent(slope);
  return signed_as(x & SIGN ? sub(PI, acute) : acute, y);
}

// The logarithm of x + sqrt(x^2 + offset).
static Real area(Real x, int offset) {
  if (is_huge(x))
    return add(logarithm(x), LN2);
  return logarithm(add(x, root(add(mul(x, x), whole(offset)))));
}

// (e^|x| + sign * e^-|x|) / 2
static Real hyperbolic(Real x, Real sign) {
  Real half = exponential(sub(size(x), LN2));
  return add(half, over(scaled(whole(1), -2), half) | sign);
}

static Real error_function(Real x) {
  if (below(whole(5), size(x)))
    return signed_as(whole(1), x);
  Real square = mul(x, x);
  Real sum = whole(1);
  for (int64_t n = INT64_C(6) * TERMS; n > 0; n--)
    sum = add(whole(1), mul(sum, over(scaled(square, 1), whole(2 * n + 1))));
  return mul(over(scaled(x, 1), root(PI)), mul(sum, exponential(square | SIGN)));
}

static Real power(Real x, Real y) {
  bool is_whole = nearest(y) == y;
  bool is_odd = is_whole && nearest(scaled(y, -1)) != scaled(y, -1);
  if (size(y) == 0 || x == whole(1) || (x == whole(-1) && float_is_infinite(F64, y)))
    return whole(1);
  if (below(x, 0) && !float_is_infinite(F64, x) && !is_whole)
    return float_nan(F64);
  return signed_as(exponential(mul(y, logarithm(size(x)))), is_odd ? x : 0);
}

static Real value_of(Approximated function, Real x, Real y) {
  Real one = whole(1);
  switch (function) {
  case APPROXIMATE_ACOS:
    return angle(root(sub(one, mul(x, x))), x);
  case APPROXIMATE_ACOSH:
    return below(x, one) ? float_nan(F64) : area(x, -1);
  case APPROXIMATE_ASIN:
    return angle(x, root(sub(one, mul(x, x))));
  case APPROXIMATE_ASINH:
    return signed_as(area(size(x), 1), x);
  case APPROXIMATE_ATAN:
    return arc_tangent(x);
  case APPROXIMATE_ATAN2:
    return angle(x, y);
  case APPROXIMATE_ATANH:
    return scaled(sub(logarithm(add(one, x)), logarithm(sub(one, x))), -1);
  case APPROXIMATE_CBRT:
    return signed_as(exponential(over(logarithm(size(x)), whole(3))), x);
  case APPROXIMATE_COS:
    return cosine(x);
  case APPROXIMATE_COSH:
    return hyperbolic(x, 0);
  case APPROXIMATE_ERF:
    return error_function(x);
  case APPROXIMATE_ERFC:
    return sub(one, error_function(x));
  case APPROXIMATE_EXP:
    return exponential(x);
  case APPROXIMATE_EXP2:
    return exponential(mul(x, LN2));
  case APPROXIMATE_EXPM1:
    return sub(exponential(x), one);
  case APPROXIMATE_LOG:
    return logarithm(x);
  case APPROXIMATE_LOG10:
    return over(logarithm(x), LN10);
  case APPROXIMATE_LOG1P:
    return logarithm(add(one, x));
  case APPROXIMATE_LOG2:
    return over(logarithm(x), LN2);
  case APPROXIMATE_POW:
    return power(x, y);
  case APPROXIMATE_RSQRT:
    return over(one, root(x));
  case APPROXIMATE_SIN:
    return sine(x);
  case APPROXIMATE_SINH:
    return signed_as(hyperbolic(x, SIGN), x);
  case APPROXIMATE_TAN:
    return over(sine(x), cosine(x));
  default:
    return signed_as(sub(one, over(whole(2), add(exponential(scaled(size(x), 1)), one))), x);
  }
}

bool approximate_value(Approximated function, FloatBits x, FloatBits y, FloatBits *value) {
  bool periodic =
      function == APPROXIMATE_SIN || function == APPROXIMATE_COS || function == APPROXIMATE_TAN;
  if (periodic && !float_is_infinite(F64, x) && below(whole(MAX_ANGLE), size(x)))
    return false;
  bool has_nan = float_is_nan(F64, x) || float_is_nan(F64, y);
  *value = has_nan && function != APPROXIMATE_POW ? float_nan(F64) : value_of(function, x, y);
  // So near a pole, the error of the cosine shows.
  return function != APPROXIMATE_TAN || !below(whole(MAX_ANGLE), size(*value));
}
