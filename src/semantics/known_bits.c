#include "semantics/known_bits.h"

KnownBits known_at(const Column *column, Type type, size_t cell) {
  if (type.width > 64)
    return (KnownBits){0, UINT64_MAX};
  uint64_t known[INT_MAX_WORDS];
  column_known_bits(column, type, cell, known);
  uint64_t bits = column->bits[cell];
  return (KnownBits){bits & known[0], (bits | ~known[0]) & int_mask(type.width)};
}

static uint64_t open_bits(KnownBits bits) { return bits.low ^ bits.high; }

static KnownBits but_for(uint64_t value, uint64_t open) {
  return (KnownBits){value & ~open, value | open};
}

static KnownBits at_most(uint64_t limit) {
  return (KnownBits){0, limit ? UINT64_MAX >> __builtin_clzll(limit) : 0};
}

// A carry can change only where the least and the greatest sum differ.
static KnownBits between(uint64_t least, uint64_t greatest, KnownBits a, KnownBits b) {
  return but_for(least, (least ^ greatest) | open_bits(a) | open_bits(b));
}

static unsigned trailing_zeros(uint64_t bits) {
  return bits ? (unsigned)__builtin_ctzll(bits) : 64;
}

// An open bit of one factor reaches no lower than its place times the other's lowest one.
static KnownBits product(KnownBits a, KnownBits b) {
  unsigned fixed = MIN(trailing_zeros(open_bits(a)) + trailing_zeros(b.high),
                       trailing_zeros(open_bits(b)) + trailing_zeros(a.high));
  KnownBits bits = but_for(a.low * b.low, ~int_mask(fixed));
  uint64_t greatest = 0;
  if (!__builtin_mul_overflow(a.high, b.high, &greatest))
    bits.high &= at_most(greatest).high;
  return bits;
}

// For an op that only moves or copies bits, and so may be applied to each mask.
static KnownBits moved(IntOp op, unsigned width, KnownBits a, uint64_t amount) {
  KnownBits bits;
  int_compute(op, width, &a.low, &amount, &bits.low);
  int_compute(op, width, &a.high, &amount, &bits.high);
  return bits;
}

static KnownBits shifted(IntOp op, unsigned width, KnownBits a, KnownBits amount) {
  KnownBits bits = {UINT64_MAX, 0};
  for (uint64_t by = 0; by <= width; by++) {
    if (by == width ? amount.high < width : !known_may_be(amount, by))
      continue;
    KnownBits one = moved(op, width, a, by);
    bits = (KnownBits){bits.low & one.low, bits.high | one.high};
  }
  return bits;
}

static KnownBits uncut(IntOp op, unsigned width, KnownBits a, KnownBits b) {
  switch (op) {
  case INT_ADD:
    return between(a.low + b.low, a.high + b.high, a, b);
  case INT_SUB:
    return between(a.low - b.high, a.high - b.low, a, b);
  case INT_NEGATE:
    return between(-a.high, -a.low, a, a);
  case INT_MUL:
    return product(a, b);
  case INT_AND:
    return (KnownBits){a.low & b.low, a.high & b.high};
  case INT_OR:
    return (KnownBits){a.low | b.low, a.high | b.high};
  case INT_XOR:
    return but_for(a.low ^ b.low, open_bits(a) | open_bits(b));
  case INT_NOT:
    return (KnownBits){~a.high, ~a.low};
  case INT_SHIFT_LEFT:
  case INT_SHIFT_RIGHT_SIGNED:
  case INT_SHIFT_RIGHT_UNSIGNED:
    return shifted(op, width, a, b);
  case INT_REVERSE_BITS:
    return moved(op, width, a, 0);
  case INT_DIV_UNSIGNED:
    return at_most(a.high / MAX(b.low, UINT64_C(1)));
  case INT_REM_UNSIGNED:
    return at_most(MIN(a.high, b.high - 1));
  case INT_MIN_UNSIGNED:
    return at_most(MIN(a.high, b.high));
  case INT_MIN_SIGNED:
  case INT_MAX_SIGNED:
  case INT_MAX_UNSIGNED:
    return (KnownBits){a.low & b.low, a.high | b.high};
  case INT_COUNT_ONES:
  case INT_LEADING_ZEROS:
  case INT_TRAILING_ZEROS:
    return at_most(width);
  default:
    return (KnownBits){0, UINT64_MAX};
  }
}

KnownBits known_compute(IntOp op, unsigned width, KnownBits a, KnownBits b) {
  KnownBits bits = uncut(op, width, a, b);
  return (KnownBits){bits.low & int_mask(width), bits.high & int_mask(width)};
}

KnownBits known_resize(unsigned from, bool is_signed, KnownBits value, unsigned to) {
  KnownBits bits;
  int_resize(from, is_signed, &value.low, to, &bits.low);
  int_resize(from, is_signed, &value.high, to, &bits.high);
  return bits;
}

unsigned known_relations(unsigned width, bool is_signed, KnownBits a, KnownBits b) {
  // Flipping the sign bit makes a signed order an unsigned one.
  uint64_t flip = is_signed && width > 0 ? UINT64_C(1) << (width - 1) : 0;
  a = but_for(a.low ^ flip, open_bits(a));
  b = but_for(b.low ^ flip, open_bits(b));
  bool may_be_equal = !(a.low & ~b.high) && !(b.low & ~a.high);
  return (may_be_equal ? RELATION_EQUAL : 0) | (a.high > b.low ? RELATION_GREATER : 0) |
         (a.low < b.high ? RELATION_LESS : 0);
}
