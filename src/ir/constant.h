// A value for every lane of a type, and its spelling on the command line and in witnesses.
#pragma once

#include "base/error.h"
#include "ir/type.h"

// What a lane may hold besides exactly its bits. 0 is exactly those bits.
enum {
  LANE_POISON = 1 << 0,
  // Alone, surely any value: undef itself, moved but not computed with. With LANE_SOME, a value
  // that depends on an undef, so that each use may see another.
  LANE_UNDEF = 1 << 1,
  LANE_ANY = 1 << 2,   // nothing is known, not even that it is no poison: never compared
  LANE_NAN = 1 << 3,   // a computed NaN: where the bits are a NaN, they stand for any NaN
  LANE_QUIET = 1 << 4, // with LANE_NAN: any quiet NaN
  // These are never in a Constant.
  LANE_SIGN = 1 << 5,   // with LANE_NAN: any NaN of that sign
  LANE_EITHER = 1 << 6, // the bits, or Column.other
  LANE_SOME = 1 << 7,   // a value that depends on a choice, and no poison; some bits may be known

  LANE_NANS = LANE_NAN | LANE_QUIET | LANE_SIGN,
  LANE_UNKNOWN = LANE_POISON | LANE_UNDEF | LANE_ANY | LANE_SOME,
};

// Lane i of the type is lane i % lanes here, so a splat has one.
typedef struct {
  size_t lanes;
  unsigned words;
  uint64_t *bits;
  uint8_t *states;
} Constant;

static inline void words_copy(uint64_t *to, const uint64_t *from, unsigned words) {
  to[0] = from[0];
  if (words > 1)
    memcpy(to, from, words * sizeof *to);
}
static inline bool words_equal(const uint64_t *a, const uint64_t *b, unsigned words) {
  return a[0] == b[0] && (words == 1 || memcmp(a, b, words * sizeof *a) == 0);
}

// All lanes zero.
Constant *constant_new(Arena *arena, Type type, size_t lanes);
// A splat of a small integer; for a float type, of the nearest float.
Constant *constant_of(Arena *arena, Type type, int64_t value);
Constant *constant_of_float(Arena *arena, Type type, FloatBits bits);
// A splat of LANE_POISON or LANE_UNDEF.
Constant *constant_of_state(Arena *arena, Type type, unsigned state);

static inline uint64_t *constant_lane(const Constant *constant, size_t lane) {
  return constant->bits + lane % constant->lanes * constant->words;
}
static inline unsigned constant_state(const Constant *constant, size_t lane) {
  return constant->states[lane % constant->lanes];
}
// One member of an aggregate's constant.
Constant *constant_member(Arena *arena, const Constant *constant, Type type, size_t index);
// By value, however the lanes are stored.
bool constant_equal(const Constant *a, const Constant *b);
bool constant_is_splat(const Constant *constant);
// Whether every lane is exactly constant_of(type, value).
bool constant_is(const Constant *constant, Type type, int64_t value);
// Whether every lane has this state.
bool constant_all(const Constant *constant, unsigned state);

// An integer in signed decimal (unsigned where the type says so, and for one bit), a float as its
// bits in hexadecimal, or "poison", "undef", "any", "nan" or "qnan".
void constant_print_lane(Text *out, Type type, const uint64_t *bits, unsigned state);
// A scalar as above, else "[a, b, ..]".
void constant_print(Text *out, Type type, const Constant *constant);
// Takes what constant_print writes, and decimal floats, true and false. One lane is a splat.
bool constant_parse(Arena *arena, Str text, Type type, unsigned vscale, const Constant **constant,
                    Error *error);
