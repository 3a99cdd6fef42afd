// Numbers and dense elements. Their type follows them, so the tokens are kept until it is known.
#include "dialects/mlir/parser.h"

static bool bad_token(Parser *parser, Str token, const char *why, Type type) {
  return error_at(parser->scanner.error, (size_t)(token.data - parser->scanner.data),
                  "'%.*s' %s %s", (int)MIN(token.size, (size_t)60), token.data, why,
                  dialect_type_name(parser->arena, parser->dialect, type_element(type)));
}

static bool read_int(Parser *parser, Str token, Type type, uint64_t *bits) {
  if (type.width == 1 && (str_is(token, "true") || str_is(token, "false"))) {
    bits[0] = token.data[0] == 't';
    return true;
  }
  IntFit fit = int_parse(token, type.width, bits);
  if (fit == INT_MALFORMED)
    return bad_token(parser, token, "is not a value of", type);
  bool is_signed = type.signedness == SIGNED || type.element == ELEMENT_INDEX;
  if (fit == INT_TOO_WIDE || (fit == INT_FITS_UNSIGNED_ONLY && is_signed) ||
      (token.data[0] == '-' && (type.signedness == UNSIGNED || int_is(type.width, bits, 0))))
    return bad_token(parser, token, "is out of range for", type);
  return true;
}

// `known` becomes false for a value that the format lacks.
static bool read_float(Parser *parser, Str token, Type type, uint64_t *bits, bool *known) {
  const FloatFormat *format = type_format(type);
  if (str_starts(token, "0x")) {
    if (int_parse(token, type.width, bits) <= INT_TOO_WIDE)
      return bad_token(parser, token, "is not a bit pattern of", type);
    *known = *known && float_is_canonical(format, float_load(format, bits));
    return true;
  }
  // MLIR reads a decimal through a double, but prints the digits that its own format needs.
  const FloatFormat *first = parser->from_tool ? format : &float_formats[FORMAT_F64];
  FloatResult value;
  if (!memchr(token.data, '.', token.size) || str_starts(token, "-0x") ||
      !float_parse(token, first, ROUND_NEAREST_EVEN, &value))
    return bad_token(parser, token, "needs a decimal point to be a value of", type);
  if (first != format)
    value = float_convert(first, value.bits, format, ROUND_NEAREST_EVEN);
  *known = *known && !(value.flags & FLOAT_UNREPRESENTABLE);
  float_store(format, value.bits, bits);
  return true;
}

// Sets the attribute's constant, where it can be known and is not too large to evaluate.
static bool read_tokens(Parser *parser, const Str *tokens, size_t count, Attribute *attribute) {
  Type type = attribute->type;
  if (type.element == ELEMENT_OPAQUE)
    return true;
  bool known = count <= TYPE_MAX_LANES;
  Constant *constant = constant_new(parser->arena, type, known ? count : 1);
  for (size_t i = 0; i < count; i++) {
    uint64_t *bits = constant_lane(constant, i);
    if (!(type_is_float(type) ? read_float(parser, tokens[i], type, bits, &known)
                              : read_int(parser, tokens[i], type, bits)))
      return false;
  }
  attribute->constant = known ? constant : NULL;
  return true;
}

bool parse_number(Parser *parser, Attribute *attribute) {
  Str token = scan_number(&parser->scanner);
  if (token.size == 0)
    return scan_fail(&parser->scanner, "expected a number");
  Type *type = &attribute->type;
  attribute->kind = ATTRIBUTE_VALUE;
  *type = memchr(token.data, '.', token.size) ? type_float(FORMAT_F64) : type_int(64);
  size_t end = parser->scanner.at;
  if (!parser_accept(parser, ':'))
    parser->scanner.at = end;
  else if (!parse_type(parser, type))
    return false;
  if (!type_is_scalar(*type) || (type->element == ELEMENT_OPAQUE && !type->width))
    return bad_token(parser, token, "needs dense<..> unless its type is a scalar such as",
                     type->element == ELEMENT_OPAQUE ? type_int(32) : *type);
  return read_tokens(parser, &token, 1, attribute);
}

typedef struct {
  Str *tokens;
  size_t count;
  size_t extents[SCAN_MAX_NESTING + 1]; // of the lists at each depth, plus 1; 0 until one is seen
  size_t rank;                          // how deep the lists go
  bool ragged;
} Dense;

static bool parse_token(Parser *parser, Dense *dense, size_t depth) {
  Scanner *scanner = &parser->scanner;
  size_t begin = parser_here(parser);
  char first = scan_peek(scanner);
  Str content;
  if (first == '(' && !scan_skip_group(scanner))
    return false;
  if (first == '"' && !scan_string(scanner, &content))
    return false;
  if (scanner->at == begin && !scan_accept_word(scanner, "true") &&
      !scan_accept_word(scanner, "false") && (first == '+' || scan_number(scanner).size == 0))
    return scan_fail(scanner, "expected an element");
  dense->ragged |= depth != dense->rank;
  ARENA_PUSH(parser->arena, dense->tokens, dense->count, parser_since(parser, begin));
  return true;
}

static bool parse_elements(Parser *parser, Dense *dense, size_t depth) {
  if (!parser_accept(parser, '['))
    return parse_token(parser, dense, depth);
  if (depth == SCAN_MAX_NESTING)
    return scan_fail(&parser->scanner, "lists nest deeper than the limit of %d", SCAN_MAX_NESTING);
  dense->ragged |= dense->count > 0 && depth >= dense->rank;
  dense->rank = MAX(dense->rank, depth + 1);
  size_t extent = 0;
  for (; !parser_accept(parser, ']'); extent++)
    if ((extent && !parser_expect(parser, ',')) || !parse_elements(parser, dense, depth + 1))
      return false;
  dense->ragged |= dense->extents[depth] && dense->extents[depth] != extent + 1;
  dense->extents[depth] = extent + 1;
  return true;
}

static bool has_shape(const Dense *dense, Type type) {
  if (dense->rank == 0)
    return dense->count == 1 || type_lanes(type, 1) == 0;
  for (size_t i = 0; i < MIN(dense->rank, type.rank); i++)
    if (dense->extents[i] != (size_t)type.dims[i] + 1)
      return false;
  return dense->rank == type.rank && !dense->ragged;
}

// "0x0100..": each element in whole bytes, least significant first. Booleans may be packed.
static bool read_bytes(Parser *parser, Str token, Attribute *attribute) {
  Type type = attribute->type;
  size_t lanes = type_lanes(type, 1);
  if (!str_starts(token, "\"0x") || token.size % 2 ||
      strspn(token.data + 3, "0123456789abcdefABCDEF") != token.size - 4)
    return bad_token(parser, token, "is not hexadecimal data for", type);
  size_t bytes = (token.size - 4) / 2;
  size_t each = (type.width + 7U) / 8;
  bool packed = type.width == 1 && lanes > 1 && bytes == lanes / 8 + (lanes % 8 != 0);
  if (!packed && bytes != each && (each == 0 || bytes % each || bytes / each != lanes))
    return bad_token(parser, token, "has the wrong size for its elements of", type);
  if (!packed && bytes == each)
    lanes = 1;
  if (lanes > TYPE_MAX_LANES)
    return true;
  Constant *constant = constant_new(parser->arena, type, lanes);
  bool known = true;
  for (size_t lane = 0; lane < lanes; lane++) {
    uint64_t *bits = constant_lane(constant, lane);
    for (size_t i = 0; i < each; i++) {
      const char *pair = token.data + 3 + 2 * (packed ? lane / 8 : lane * each + i);
      uint64_t byte = 0;
      int_parse((Str){(char[]){'0', 'x', pair[0], pair[1]}, 4}, 8, &byte);
      bits[i / 8] |= (packed ? byte >> lane % 8 : byte) << i % 8 * 8;
    }
    bits[constant->words - 1] &= int_mask(type.width - 64 * (constant->words - 1));
    if (type_is_float(type))
      known = known && float_is_canonical(type_format(type), float_load(type_format(type), bits));
  }
  attribute->constant = known ? constant : NULL;
  return true;
}

bool parse_dense(Parser *parser, Attribute *attribute) {
  Scanner *scanner = &parser->scanner;
  size_t begin = scanner->at;
  Dense dense = {0};
  attribute->kind = ATTRIBUTE_VALUE;
  if (!parser_expect(parser, '<') ||
      (scan_peek(scanner) != '>' && !parse_elements(parser, &dense, 0)) ||
      !parser_expect(parser, '>') || !parser_expect(parser, ':') ||
      !parse_type(parser, &attribute->type))
    return false;
  Type type = attribute->type;
  if (type.element == ELEMENT_OPAQUE && type.width == WIDTH_PAST_LIMIT)
    return true;
  if (type_is_scalar(type) || !arith_is_static(type))
    return error_at(scanner->error, begin, "dense elements need a type with a static shape");
  if (!has_shape(&dense, type))
    return error_at(scanner->error, begin, "these elements do not have the shape of %s",
                    dialect_type_name(parser->arena, parser->dialect, type));
  if (dense.rank == 0 && dense.count == 1 && dense.tokens[0].data[0] == '"' &&
      type.element != ELEMENT_OPAQUE)
    return read_bytes(parser, dense.tokens[0], attribute);
  return read_tokens(parser, dense.tokens, dense.count, attribute);
}
