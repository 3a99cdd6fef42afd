#include "ir/constant.h"

Constant *constant_new(Arena *arena, Type type, size_t lanes) {
  Constant *constant = ARENA_NEW(arena, Constant, 1);
  constant->lanes = MAX(lanes, (size_t)1);
  constant->words = int_words(type.width);
  constant->bits = ARENA_NEW(arena, uint64_t, constant->lanes * constant->words);
  constant->states = ARENA_NEW(arena, uint8_t, constant->lanes);
  return constant;
}

static void set_small(Type type, int64_t value, uint64_t *bits) {
  if (type_is_float(type))
    float_store(type_format(type), float_of(type_format(type), value), bits);
  else
    int_set(type.width, value, bits);
}

Constant *constant_of(Arena *arena, Type type, int64_t value) {
  Constant *constant = constant_new(arena, type, 1);
  set_small(type, value, constant->bits);
  return constant;
}

Constant *constant_of_float(Arena *arena, Type type, FloatBits bits) {
  Constant *constant = constant_new(arena, type, 1);
  float_store(type_format(type), bits, constant->bits);
  return constant;
}

Constant *constant_of_state(Arena *arena, Type type, unsigned state) {
  Constant *constant = constant_new(arena, type, 1);
  constant->states[0] = (uint8_t)state;
  return constant;
}

static bool lane_equal(const Constant *a, size_t lane, const uint64_t *bits, unsigned state) {
  return constant_state(a, lane) == state &&
         ((state & LANE_UNKNOWN) || words_equal(constant_lane(a, lane), bits, a->words));
}

Constant *constant_member(Arena *arena, const Constant *constant, Type type, size_t index) {
  size_t first = type_member_lane(type, index);
  size_t lanes =
      constant->lanes == 1 ? 1 : MAX(type_member_lane(type, index + 1) - first, (size_t)1);
  Constant *member = constant_new(arena, type_member(type, index), lanes);
  for (size_t lane = 0; lane < lanes; lane++) {
    words_copy(constant_lane(member, lane), constant_lane(constant, first + lane), member->words);
    member->states[lane] = (uint8_t)constant_state(constant, first + lane);
  }
  return member;
}

bool constant_equal(const Constant *a, const Constant *b) {
  if (a->words != b->words)
    return false;
  for (size_t lane = 0; lane < MAX(a->lanes, b->lanes); lane++)
    if (!lane_equal(a, lane, constant_lane(b, lane), constant_state(b, lane)))
      return false;
  return true;
}

static bool all_lanes(const Constant *constant, const uint64_t *bits, unsigned state) {
  for (size_t lane = 0; lane < constant->lanes; lane++)
    if (!lane_equal(constant, lane, bits, state))
      return false;
  return true;
}

bool constant_is_splat(const Constant *constant) {
  return constant->lanes == 1 || all_lanes(constant, constant->bits, constant->states[0]);
}

bool constant_is(const Constant *constant, Type type, int64_t value) {
  uint64_t bits[INT_MAX_WORDS];
  set_small(type, value, bits);
  return all_lanes(constant, bits, 0);
}

bool constant_all(const Constant *constant, unsigned state) {
  for (size_t lane = 0; lane < constant->lanes; lane++)
    if (constant->states[lane] != state)
      return false;
  return true;
}

void constant_print_lane(Text *out, Type type, const uint64_t *bits, unsigned state) {
  const FloatFormat *format = type_format(type);
  if (state & LANE_UNKNOWN) {
    const char *unknown = state & LANE_UNDEF ? "undef" : "any";
    text_add(out, state & LANE_POISON ? "poison" : unknown);
  } else if (!type_is_float(type)) {
    bool is_signed =
        type.width > 1 && type.signedness != UNSIGNED && type.element != ELEMENT_MEMORY;
    int_print(out, type.width, is_signed, bits);
  } else if ((state & LANE_NAN) && float_is_nan(format, float_load(format, bits))) {
    text_add(out, state & LANE_QUIET ? "qnan" : "nan");
  } else {
    text_add(out, "0x");
    int_print_hex(out, type.width, bits);
  }
}

void constant_print(Text *out, Type type, const Constant *constant) {
  text_add(out, type_is_scalar(type) ? "" : "[");
  for (size_t lane = 0; lane < constant->lanes; lane++) {
    text_add(out, lane ? ", " : "");
    constant_print_lane(out, type_of_lane(type, lane), constant_lane(constant, lane),
                        constant_state(constant, lane));
  }
  text_add(out, type_is_scalar(type) ? "" : "]");
}

static bool parse_float(Str text, const FloatFormat *format, uint64_t *bits) {
  if (str_starts(text, "0x") && !str_find(text, "p") && !str_find(text, "P"))
    return int_parse(text, format->width, bits) > INT_TOO_WIDE &&
           float_is_canonical(format, float_load(format, bits));
  FloatResult parsed;
  if (!float_parse(str_is(text, "qnan") ? str_of("nan") : text, format, ROUND_NEAREST_EVEN,
                   &parsed))
    return false;
  float_store(format, parsed.bits, bits);
  return !(parsed.flags & FLOAT_UNREPRESENTABLE);
}

static bool parse_lane(Str text, Type type, uint64_t *bits, uint8_t *state) {
  if (str_is(text, "poison") || str_is(text, "undef")) {
    *state = str_is(text, "poison") ? LANE_POISON : LANE_UNDEF;
    return true;
  }
  if (type_is_float(type))
    return parse_float(text, type_format(type), bits);
  if (type.width == 1 && (str_is(text, "true") || str_is(text, "false"))) {
    bits[0] = str_is(text, "true");
    return true;
  }
  return int_parse(text, type.width, bits) > INT_TOO_WIDE;
}

bool constant_parse(Arena *arena, Str text, Type type, unsigned vscale, const Constant **constant,
                    Error *error) {
  text = str_trim(text);
  if ((str_starts(text, "[") && str_ends(text, "]")) ||
      (str_starts(text, "<") && str_ends(text, ">")))
    text = str_slice(text, 1, text.size - 1);
  size_t given = 0;
  Str piece;
  for (Str rest = text; str_next(&rest, ',', &piece);)
    given++;
  size_t lanes = type_lanes(type, vscale);
  if (given != 1 && given != lanes)
    return error_set(error, "%zu values were given for a type of %zu lane%s", given, lanes,
                     lanes == 1 ? "" : "s");
  Constant *parsed = constant_new(arena, type, type_is_aggregate(type) ? lanes : given);
  for (size_t lane = 0; lane < parsed->lanes; lane++) {
    Type element = type_of_lane(type, lane);
    if (lane < given)
      str_next(&text, ',', &piece);
    if (!parse_lane(str_trim(piece), element, constant_lane(parsed, lane), &parsed->states[lane])) {
      Text name = {.arena = arena};
      type_print_element(&name, element);
      return error_set(error, "'%.*s' is not a value of %s", STR_ARG(str_trim(piece)), name.data);
    }
  }
  *constant = parsed;
  return true;
}
