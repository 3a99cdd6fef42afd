// Attributes. Those that no arith op reads are only passed over.
#include "dialects/mlir/parser.h"

bool parse_flags(Parser *parser, uint32_t allowed, uint32_t *flags) {
  if (!parser_expect(parser, '<'))
    return false;
  do {
    size_t begin = parser_here(parser);
    Str word = scan_word(&parser->scanner);
    int bit = str_index(word, flag_names, COUNT_OF(flag_names));
    if (bit >= 0 && (allowed >> bit & 1))
      *flags |= 1U << bit;
    else if (allowed == FLAGS_FAST && str_is(word, "fast"))
      *flags |= FLAGS_FAST;
    else if (!str_is(word, "none"))
      return error_at(parser->scanner.error, begin, "expected one of: none, %s",
                      allowed == FLAGS_FAST ? "reassoc, nnan, ninf, nsz, arcp, contract, afn, fast"
                                            : "nsw, nuw");
  } while (parser_accept(parser, ','));
  return parser_expect(parser, '>');
}

static bool parse_optional_type(Parser *parser, Attribute *attribute) {
  size_t end = parser->scanner.at;
  if (parser_accept(parser, ':'))
    return parse_type(parser, &attribute->type);
  parser->scanner.at = end;
  return true;
}

static bool parse_hashed(Parser *parser, Attribute *attribute) {
  if (scan_accept_word(&parser->scanner, "#arith.overflow")) {
    attribute->kind = ATTRIBUTE_OVERFLOW;
    return parse_flags(parser, FLAGS_WRAP, &attribute->flags);
  }
  if (scan_accept_word(&parser->scanner, "#arith.fastmath")) {
    attribute->kind = ATTRIBUTE_FASTMATH;
    return parse_flags(parser, FLAGS_FAST, &attribute->flags);
  }
  const Attribute *alias = NULL;
  if (!parse_alias(parser, &alias))
    return false;
  if (alias)
    *attribute = *alias;
  return alias || parse_optional_type(parser, attribute);
}

static bool parse_symbol_path(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  Str name;
  do {
    if (!parser_expect(parser, '@') ||
        (scan_word(scanner).size == 0 && !scan_string(scanner, &name)))
      return false;
  } while (scan_accept(scanner, "::"));
  return true;
}

static bool parse_worded(Parser *parser, Attribute *attribute) {
  static const char *const bracketed[] = {"affine_map", "affine_set", "array", "strided", "loc"};
  Scanner *scanner = &parser->scanner;
  size_t begin = scanner->at;
  Str word = scan_word(scanner);
  if (str_is(word, "dense"))
    return parse_dense(parser, attribute);
  if (str_is(word, "true") || str_is(word, "false")) {
    attribute->kind = ATTRIBUTE_VALUE;
    attribute->type = type_int(1);
    attribute->constant = constant_of(parser->arena, attribute->type, word.data[0] == 't');
    return true;
  }
  if (str_is(word, "dense_resource") || str_is(word, "sparse")) {
    attribute->kind = ATTRIBUTE_VALUE;
    return scan_skip_group(scanner) && parser_expect(parser, ':') &&
           parse_type(parser, &attribute->type);
  }
  if (str_is(word, "distinct") && !scan_skip_group(scanner))
    return false;
  if (str_is(word, "distinct") || str_index(word, bracketed, COUNT_OF(bracketed)) >= 0)
    return scan_skip_group(scanner);
  attribute->kind = str_is(word, "unit") ? ATTRIBUTE_UNIT : ATTRIBUTE_TYPE;
  if (attribute->kind == ATTRIBUTE_UNIT)
    return true;
  scanner->at = begin;
  return parse_type(parser, &attribute->type) ||
         (scanner->error->offset == begin &&
          error_at(scanner->error, begin, "expected an attribute value"));
}

static bool parse_any_attribute(Parser *parser, Attribute *attribute) {
  char first = scan_peek(&parser->scanner);
  if (first == '-' || (first >= '0' && first <= '9'))
    return parse_number(parser, attribute);
  switch (first) {
  case '"':
    attribute->kind = ATTRIBUTE_STRING;
    return scan_string(&parser->scanner, &attribute->text) &&
           parse_optional_type(parser, attribute);
  case '#':
    return parse_hashed(parser, attribute);
  case '@':
    return parse_symbol_path(parser);
  case '[':
  case '{':
    return scan_skip_group(&parser->scanner);
  case '(': {
    Signature *signature = ARENA_NEW(parser->arena, Signature, 1);
    attribute->signature = signature;
    return parse_signature(parser, signature);
  }
  default:
    return parse_worded(parser, attribute);
  }
}

bool parse_attribute(Parser *parser, Attribute *attribute) {
  size_t begin = parser_here(parser);
  *attribute = (Attribute){0};
  bool parsed = parser_enter(parser) && parse_any_attribute(parser, attribute);
  parser->depth--;
  if (!attribute->text.data)
    attribute->text = parser_since(parser, begin);
  return parsed;
}

bool parse_dictionary(Parser *parser, Entry entry, void *context) {
  Scanner *scanner = &parser->scanner;
  if (!parser_accept(parser, '{') || parser_accept(parser, '}'))
    return true;
  Map keys = {.arena = parser->arena};
  do {
    size_t begin = parser_here(parser);
    Str key = scan_word(scanner);
    Attribute value = {.kind = ATTRIBUTE_UNIT};
    if (key.size == 0 && !scan_string(scanner, &key))
      return error_at(scanner->error, begin, "expected the name of an attribute");
    if ((*map_slot(&keys, key))++)
      return error_at(scanner->error, begin, "the attribute '%.*s' is given twice", STR_ARG(key));
    if (parser_accept(parser, '=') && !parse_attribute(parser, &value))
      return false;
    if (entry)
      entry(parser, key, &value, context);
  } while (parser_accept(parser, ','));
  return parser_expect(parser, '}');
}

bool parse_location(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  size_t end = scanner->at;
  if (scan_peek(scanner) == 'l' && scan_accept_word(scanner, "loc"))
    return scan_skip_group(scanner);
  scanner->at = end;
  return true;
}
