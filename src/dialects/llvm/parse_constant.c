// Literals: integers, floats in every spelling, and vectors of them.
#include "dialects/llvm/parser.h"

bool ll_is_literal_word(Str word) {
  static const char *const words[] = {"true",  "false", "poison", "undef",          "null",
                                      "splat", "none",  "c",      "zeroinitializer"};
  return str_index(word, words, COUNT_OF(words)) >= 0 ||
         (word.size > 3 && memcmp(word.data + 1, "0x", 2) == 0);
}

static bool misfit(Parser *parser, size_t offset, Type type) {
  Str text = {parser->scanner.data + offset, parser->scanner.at - offset};
  return ll_reject(parser, offset, "constant-type", "'%.*s' is not a value of type %s",
                   (int)MIN(text.size, (size_t)60), text.data,
                   dialect_type_name(parser->scratch, parser->dialect, type));
}

static bool hex_digits(Str digits, size_t most, FloatBits *bits) {
  *bits = 0;
  for (size_t i = 0; i < digits.size; i++) {
    unsigned digit = (unsigned)digits.data[i] - '0';
    unsigned letter = (unsigned)(digits.data[i] | 0x20) - 'a';
    if (digit > 9 && letter > 5)
      return false;
    *bits = *bits << 4 | (digit <= 9 ? digit : letter + 10);
  }
  return digits.size > 0 && digits.size <= most;
}

static bool via_double(Type type, FloatBits wide, FloatBits *bits) {
  uint64_t narrow = 0;
  bool exact = type.width <= 64 && llvm_from_double(type.format, (uint64_t)wide, &narrow);
  *bits = narrow;
  return exact;
}

static bool float_of_number(Type type, Str text, FloatBits *bits) {
  bool has_point = memchr(text.data, '.', text.size) != NULL;
  if (has_point || !str_starts(text, "0x")) {
    // From release 23 on, a decimal is rounded to its type; before, only a double's was.
    FloatResult result = {0};
    bool is_number = has_point && float_parse(text, type_format(type), ROUND_NEAREST_EVEN, &result);
    *bits = result.bits;
    return is_number && (type.format == FORMAT_F64 || !float_is_infinite(type_format(type), *bits));
  }
  char mark = llvm_formats[type.format].mark;
  if (!mark || text.size < 3 || text.data[2] != mark)
    return hex_digits(str_slice(text, 2, text.size), 16, bits) && via_double(type, *bits, bits);
  Str digits = str_slice(text, 3, text.size);
  if (!hex_digits(digits, type.width / 4U, bits))
    return false;
  // An fp128 has its low word first, and an x86_fp80 its exponent; the last part may be short.
  size_t first = type.format == FORMAT_F128 ? 16 : 4;
  if (type.width > 64 && digits.size >= first) {
    unsigned rest = 4 * (unsigned)(digits.size - first);
    FloatBits head = *bits >> rest;
    FloatBits tail = *bits & int_mask(rest);
    *bits = type.format == FORMAT_F128 ? tail << 64 | head : head << 64 | tail;
  } else if (type.width > 64) {
    *bits <<= 64;
  }
  return true;
}

// What LLVM writes after release 22: +inf, -qnan, +nan(0x1), +snan(0x1).
static bool parse_special(Parser *parser, Type type, FloatBits *bits) {
  Scanner *scanner = &parser->scanner;
  const FloatFormat *format = type_format(type);
  bool negative = scanner->data[scanner->at++] == '-';
  Str word = scan_word(scanner);
  FloatBits payload = 0;
  if (str_is(word, "nan") || str_is(word, "snan")) {
    if (!scan_accept(scanner, "(0x") || !hex_digits(scan_word(scanner), 32, &payload) ||
        !scan_accept(scanner, ")") || payload >> (format->precision - 2))
      return false;
  } else if (!str_is(word, "inf") && !str_is(word, "qnan")) {
    return false;
  }
  bool quiet = word.data[0] == 'n' || word.data[0] == 'q';
  *bits = (quiet ? float_nan(format) : float_infinity(format)) | payload |
          (negative ? float_sign_bit(format) : 0);
  return true;
}

static bool parse_float(Parser *parser, Type type, Str number, uint64_t *out) {
  Scanner *scanner = &parser->scanner;
  FloatBits bits = 0;
  bool fits = false;
  if (number.size > 0)
    fits = float_of_number(type, number, &bits);
  else if (scan_accept(scanner, "f0x"))
    fits = hex_digits(scan_word(scanner), type.width / 4U, &bits);
  else if (scan_peek(scanner) == '+' || scan_peek(scanner) == '-')
    fits = parse_special(parser, type, &bits);
  if (fits && parser->function && !float_is_canonical(type_format(type), bits))
    parser->function->unevaluated = "an x86_fp80 constant is not a canonical number";
  float_store(type_format(type), bits, out);
  return fits;
}

// An integer that does not fit is cut to its type, as LLVM does.
static bool parse_int(Parser *parser, Type type, Str number, uint64_t *out) {
  if (number.size > 0)
    return !memchr(number.data, 'x', number.size) &&
           int_parse(number, type.width, out) != INT_MALFORMED;
  Str word = scan_word(&parser->scanner);
  if (str_starts(word, "u0x"))
    return int_parse(str_slice(word, 1, word.size), type.width, out) != INT_MALFORMED;
  if (str_starts(word, "s0x"))
    return ll_give_up(parser, "s0x literals are not modelled");
  out[0] = str_is(word, "true");
  return type.width == 1 && (out[0] || str_is(word, "false"));
}

// The three that every type has.
static bool accept_uniform(Scanner *scanner, uint8_t *state) {
  char first = scan_peek(scanner);
  if (first == 'p' && scan_accept_word(scanner, "poison"))
    *state = LANE_POISON;
  else if (first == 'u' && scan_accept_word(scanner, "undef"))
    *state = LANE_UNDEF;
  else
    return first == 'z' && scan_accept_word(scanner, "zeroinitializer");
  return true;
}

// What stands here is no literal of the type.
static bool refuse(Parser *parser, size_t offset, Type type) {
  Scanner *scanner = &parser->scanner;
  scanner->at = offset;
  Str word = ll_peek_word(parser);
  if (scan_peek(scanner) == '@' || ll_is_opcode(parser, word))
    return ll_give_up(parser, "constant expressions and globals are not modelled");
  if (scan_number(scanner).size > 0 || (ll_is_literal_word(word) && scan_word(scanner).size) ||
      (scan_peek(scanner) == '<' && scan_skip_group(scanner)))
    return misfit(parser, offset, type);
  return error_at(scanner->error, offset, "expected a value");
}

static bool parse_lane(Parser *parser, Type type, uint64_t *bits, uint8_t *state) {
  size_t offset = ll_offset(parser);
  if (accept_uniform(&parser->scanner, state))
    return true;
  Str number = scan_number(&parser->scanner);
  if ((type_is_float(type) ? parse_float : parse_int)(parser, type, number, bits))
    return true;
  return !parser->stopped && refuse(parser, offset, type);
}

static bool parse_typed_lane(Parser *parser, Type element, uint64_t *bits, uint8_t *state) {
  size_t offset = ll_offset(parser);
  Type type;
  if (!ll_parse_type(parser, &type))
    return false;
  if (!type_equal(type, element))
    return ll_reject(parser, offset, "constant-type", "the lanes of this vector have type %s",
                     dialect_type_name(parser->scratch, parser->dialect, element));
  return parse_lane(parser, element, bits, state);
}

static bool parse_list(Parser *parser, Type type, const Constant **constant) {
  Scanner *scanner = &parser->scanner;
  size_t offset = scanner->at - 1;
  size_t lanes = (size_t)type.dims[0];
  if (lanes > TYPE_MAX_LANES)
    return ll_give_up(parser, "a constant has more than the limit of %d lanes", TYPE_MAX_LANES);
  Constant *list = constant_new(parser->arena, type, lanes);
  *constant = list;
  size_t lane = 0;
  bool more = true;
  for (; more && lane < lanes; lane++, more = scan_accept(scanner, ","))
    if (!parse_typed_lane(parser, type_element(type), constant_lane(list, lane),
                          &list->states[lane]))
      return false;
  if (!more && !scan_expect(scanner, ">"))
    return false;
  return (!more && lane == lanes) ||
         ll_reject(parser, offset, "constant-type", "this vector must have %zu lanes", lanes);
}

bool ll_parse_constant(Parser *parser, Type type, const Constant **constant) {
  Scanner *scanner = &parser->scanner;
  if (type_is_plain(type) && !type_is_scalar(type) && !type.scalable && scan_accept(scanner, "<"))
    return parse_list(parser, type, constant);
  Constant *splat = constant_new(parser->arena, type, 1);
  *constant = splat;
  if (type_is_scalar(type))
    return parse_lane(parser, type, splat->bits, splat->states);
  if (accept_uniform(scanner, splat->states))
    return true;
  if (type_is_aggregate(type))
    return ll_parse_members(parser, type, constant);
  if (type_is_pointer(type))
    return scan_accept_word(scanner, "null") || refuse(parser, scanner->at, type);
  if (!scan_accept_word(scanner, "splat"))
    return refuse(parser, scanner->at, type);
  return scan_expect(scanner, "(") &&
         parse_typed_lane(parser, type_element(type), splat->bits, splat->states) &&
         scan_expect(scanner, ")");
}
