// Builtin types. Those that no arith op computes with are kept as their text.
#include <ctype.h>

#include "dialects/mlir/parser.h"

enum { MLIR_MAX_WIDTH = (1 << 24) - 1 };

// Without the white space that means nothing, so that two spellings can be compared.
static const char *squeeze(Arena *arena, Str text) {
  char *out = arena_alloc(arena, text.size + 1);
  size_t size = 0;
  bool quoted = false;
  for (size_t i = 0; i < text.size; i++) {
    char c = text.data[i];
    quoted ^= c == '"' && (i == 0 || text.data[i - 1] != '\\');
    if (quoted || !isspace((unsigned char)c))
      out[size++] = c;
    else if (size > 0 && i + 1 < text.size && isalnum((unsigned char)out[size - 1]) &&
             isalnum((unsigned char)text.data[i + 1]))
      out[size++] = ' ';
  }
  return out;
}

static bool give_opaque(Parser *parser, size_t begin, Type *type) {
  *type = (Type){.element = ELEMENT_OPAQUE,
                 .text = squeeze(parser->arena, parser_since(parser, begin))};
  return true;
}

static bool give_past_limit(Parser *parser, size_t begin, const char *limit, Type *type) {
  give_opaque(parser, begin, type);
  type->width = WIDTH_PAST_LIMIT;
  parser_doubt(parser, arena_printf(parser->arena, "the type %.80s %s", type->text, limit));
  return true;
}

bool parse_alias(Parser *parser, const Attribute **alias) {
  Scanner *scanner = &parser->scanner;
  size_t begin = parser_here(parser);
  scanner->at++;
  Str word = scan_word(scanner);
  Str name = parser_since(parser, begin);
  bool has_body = scanner->at < scanner->end && scanner->data[scanner->at] == '<';
  *alias = NULL;
  if (has_body || memchr(word.data, '.', word.size)) {
    if (!str_is(name, "#ub.poison"))
      parser_doubt(parser, arena_printf(parser->arena, "unknown %s '%.*s'",
                                        *name.data == '!' ? "type" : "attribute", STR_ARG(name)));
    return !has_body || scan_skip_group(scanner);
  }
  const size_t *place = map_find(&parser->aliases, name);
  if (!place)
    return error_at(scanner->error, begin, "the alias '%.*s' is not defined", STR_ARG(name));
  *alias = &parser->aliased[*place];
  return true;
}

static Str take_digits(Scanner *scanner) {
  scan_space(scanner);
  Str digits = {scanner->data + scanner->at, 0};
  for (; scanner->at < scanner->end && isdigit((unsigned char)scanner->data[scanner->at]);
       scanner->at++)
    digits.size++;
  return digits;
}

// `2x?x[4]x`; `fits` becomes false past our limits.
static bool parse_dimensions(Parser *parser, Type *shape, bool *fits) {
  Scanner *scanner = &parser->scanner;
  bool is_vector = shape->shape == SHAPE_VECTOR;
  if (!is_vector && parser_accept(parser, '*')) {
    shape->shape = shape->shape == SHAPE_TENSOR ? SHAPE_UNRANKED_TENSOR : SHAPE_UNRANKED_MEMREF;
    return parser_expect(parser, 'x');
  }
  for (;;) {
    size_t begin = parser_here(parser);
    bool scalable = is_vector && parser_accept(parser, '[');
    bool dynamic = parser_accept(parser, '?');
    Str digits = dynamic ? str_of("0") : take_digits(scanner);
    uint64_t extent = 0;
    if (digits.size == 0 && !scalable)
      return true;
    if (!str_to_u64(digits, &extent) || extent > INT64_MAX)
      return error_at(scanner->error, begin, "expected a dimension");
    if (is_vector && extent == 0)
      return error_at(scanner->error, begin, "a vector's dimensions must be positive constants");
    if ((scalable && !parser_expect(parser, ']')) || !parser_expect(parser, 'x'))
      return false;
    *fits = *fits && shape->rank < TYPE_MAX_RANK && extent <= INT32_MAX;
    if (*fits) {
      shape->scalable |= (uint8_t)(scalable << shape->rank);
      shape->dims[shape->rank++] = dynamic ? DIM_DYNAMIC : (int32_t)extent;
    }
  }
}

// A tensor's encoding, or a memref's layout and memory space.
static bool parse_encoding(Parser *parser, Type *shape) {
  Text text = {.arena = parser->arena};
  size_t most = (shape->shape == SHAPE_TENSOR || shape->shape == SHAPE_UNRANKED_MEMREF) +
                2 * (shape->shape == SHAPE_MEMREF);
  for (size_t i = 0; i < most && parser_accept(parser, ','); i++) {
    Attribute attribute;
    if (!parse_attribute(parser, &attribute))
      return false;
    const char *quote = attribute.kind == ATTRIBUTE_STRING ? "\"" : "";
    text_printf(&text, "%s%s%.*s%s", i ? "," : "", quote, STR_ARG(attribute.text), quote);
  }
  shape->text = text.size ? squeeze(parser->arena, text_str(&text)) : NULL;
  return true;
}

static bool parse_shaped(Parser *parser, size_t begin, Shape kind, Type *type) {
  Type shape = {.shape = (uint8_t)kind};
  Type element;
  bool fits = true;
  if (!parser_expect(parser, '<') || !parse_dimensions(parser, &shape, &fits) ||
      !parse_type(parser, &element) || !parse_encoding(parser, &shape) ||
      !parser_expect(parser, '>'))
    return false;
  bool ordinary = type_is_scalar(element) && element.element != ELEMENT_OPAQUE;
  bool is_complex = element.text && str_starts(str_of(element.text), "complex<");
  if (!fits)
    return give_past_limit(parser, begin, "is past the limit of 6 dimensions below 2^31", type);
  if (!ordinary && (!is_complex || shape.text || kind == SHAPE_VECTOR))
    return give_past_limit(parser, begin, "has an element that is not supported", type);
  *type = type_shaped_like(element, shape);
  return true;
}

static bool parse_named(Parser *parser, Type *type) {
  Scanner *scanner = &parser->scanner;
  size_t begin = scanner->at;
  Str word = scan_word(scanner);
  if (str_is(word, "vector"))
    return parse_shaped(parser, begin, SHAPE_VECTOR, type);
  if (str_is(word, "tensor"))
    return parse_shaped(parser, begin, SHAPE_TENSOR, type);
  if (str_is(word, "memref"))
    return parse_shaped(parser, begin, SHAPE_MEMREF, type);
  if (type_from_name(word, type) && type->element <= ELEMENT_FLOAT)
    return true;
  if (str_is(word, "none"))
    return give_opaque(parser, begin, type);
  if (str_is(word, "complex") || str_is(word, "tuple"))
    return scan_skip_group(scanner) && give_opaque(parser, begin, type);
  size_t prefix = str_starts(word, "i") + 2 * (str_starts(word, "si") || str_starts(word, "ui"));
  uint64_t width = 0;
  if (prefix && str_to_u64(str_slice(word, prefix, word.size), &width))
    return width <= MLIR_MAX_WIDTH
               ? give_past_limit(parser, begin, "is past the limit of 4096 bits", type)
               : error_at(scanner->error, begin, "an integer's width is limited to %d bits",
                          MLIR_MAX_WIDTH);
  // Releases keep adding small formats.
  if (word.size > 3 && word.data[0] == 'f' && isdigit((unsigned char)word.data[1]) &&
      word.data[2] == 'E')
    return give_past_limit(parser, begin, "is not a known float format", type);
  return error_at(scanner->error, begin, "expected a type");
}

static bool parse_any_type(Parser *parser, Type *type) {
  size_t begin = parser_here(parser);
  char first = scan_peek(&parser->scanner);
  const Attribute *alias = NULL;
  if (first == '(')
    return parse_signature(parser, &(Signature){0}) && give_opaque(parser, begin, type);
  if (first != '!')
    return parse_named(parser, type);
  if (!parse_alias(parser, &alias))
    return false;
  if (!alias)
    return give_past_limit(parser, begin, "is not known", type);
  *type = alias->type;
  if (type->element == ELEMENT_OPAQUE && type->width == WIDTH_PAST_LIMIT)
    parser_doubt(parser, arena_printf(parser->arena, "the type %.80s is not known", type->text));
  return true;
}

bool parse_type(Parser *parser, Type *type) {
  bool parsed = parser_enter(parser) && parse_any_type(parser, type);
  parser->depth--;
  return parsed;
}

bool parse_types(Parser *parser, Types *types) {
  do {
    Type type;
    if (!parse_type(parser, &type))
      return false;
    ARENA_PUSH(parser->arena, types->items, types->count, type);
  } while (parser_accept(parser, ','));
  return true;
}

static bool parse_bracketed(Parser *parser, Types *types) {
  return parser_expect(parser, '(') &&
         (parser_accept(parser, ')') || (parse_types(parser, types) && parser_expect(parser, ')')));
}

bool parse_signature(Parser *parser, Signature *signature) {
  Types *outputs = &signature->outputs;
  if (!parse_bracketed(parser, &signature->inputs) || !scan_expect(&parser->scanner, "->"))
    return false;
  if (scan_peek(&parser->scanner) == '(')
    return parse_bracketed(parser, outputs);
  *outputs = (Types){ARENA_NEW(parser->arena, Type, 1), 1};
  return parse_type(parser, outputs->items);
}
