// affine.apply, min and max: a map, and then the operands that its names stand for.
#include <ctype.h>

#include "dialects/mlir/parser.h"

enum { MAX_TERMS = 256 };

typedef struct {
  Parser *parser;
  Map names; // of dimensions and symbols, to their values
  size_t terms, offset;
} AffineMap;

static Value add_number(const AffineMap *map, int64_t number) {
  return function_add_immediate(map->parser->function, type_index(),
                                constant_of(map->parser->arena, type_index(), number));
}

static bool add_term(AffineMap *map, AffineOp kind, Value *left, Value right) {
  Node term = {&affine_ops[kind], type_index(), .offset = (uint32_t)map->offset, .operand_count = 2,
               .operands = {*left, right}};
  if (++map->terms > MAX_TERMS)
    return parser_refuse(map->parser, "an affine map has more operators than the limit of 256");
  if (!arith_verify_node(map->parser->function, &term, NULL))
    return parser_refuse(map->parser, "an affine map has a number that is not modelled");
  *left = function_add(map->parser->function, &term);
  return true;
}

static bool negate(AffineMap *map, Value *value) {
  const Node *node = &map->parser->function->nodes[*value];
  if (!affine_is_number(node))
    return add_term(map, AFFINE_PRODUCT, value, add_number(map, -1));
  *value = add_number(map, (int64_t)(0 - *node->constant->bits));
  return true;
}

static bool parse_sum(AffineMap *map, Value *value);

static bool parse_factor(AffineMap *map, Value *value) {
  Parser *parser = map->parser;
  bool parsed = parser_enter(parser);
  size_t begin = parser_here(parser);
  if (parser_accept(parser, '(')) {
    parsed = parsed && parse_sum(map, value) && parser_expect(parser, ')');
  } else if (parser_accept(parser, '-')) {
    parsed = parsed && parse_factor(map, value) && negate(map, value);
  } else if (isdigit((unsigned char)scan_peek(&parser->scanner))) {
    parsed = parsed && parse_integer(parser, type_index(), value);
  } else {
    const size_t *named = map_find(&map->names, scan_word(&parser->scanner));
    *value = named ? (Value)*named : 0;
    parsed = parsed && (named || error_at(parser->scanner.error, begin,
                                          "expected a dimension, a symbol or a number"));
  }
  parser->depth--;
  return parsed;
}

static bool parse_product(AffineMap *map, Value *value) {
  for (bool parsed = parse_factor(map, value); parsed;) {
    AffineOp kind = parser_accept(map->parser, '*') ? AFFINE_PRODUCT : AFFINE_FLOORDIV;
    while (kind > AFFINE_PRODUCT && kind < AFFINE_APPLY &&
           !scan_accept_word(&map->parser->scanner, affine_operators[kind]))
      kind++;
    if (kind == AFFINE_APPLY)
      return true;
    Value right = 0;
    parsed = parse_factor(map, &right) && add_term(map, kind, value, right);
  }
  return false;
}

static bool parse_sum(AffineMap *map, Value *value) {
  for (bool parsed = parse_product(map, value); parsed;) {
    bool subtracts = parser_accept(map->parser, '-');
    if (!subtracts && !parser_accept(map->parser, '+'))
      return true;
    Value right = 0;
    parsed = parse_product(map, &right) && (!subtracts || negate(map, &right)) &&
             add_term(map, AFFINE_SUM, value, right);
  }
  return false;
}

// After the opening bracket.
static bool bind_names(AffineMap *map, Uses uses, char closer) {
  Parser *parser = map->parser;
  for (size_t i = 0; i < uses.count; i++) {
    if (i && !parser_accept(parser, ','))
      break;
    Str name = scan_word(&parser->scanner);
    if (name.size == 0)
      break;
    parser_check_use(parser, &uses.items[i], type_index());
    *map_slot(&map->names, name) = uses.items[i].value;
    if (i + 1 == uses.count && parser_accept(parser, closer))
      return true;
  }
  return (uses.count == 0 && parser_accept(parser, closer)) ||
         error_at(parser->scanner.error, map->offset,
                  "the op needs one operand for each dimension and symbol of its map");
}

static bool parse_map(AffineMap *map, Uses dimensions, Uses symbols, Node *node) {
  Parser *parser = map->parser;
  Scanner *scanner = &parser->scanner;
  if (!scan_expect(scanner, "affine_map") || !parser_expect(parser, '<') ||
      !parser_expect(parser, '(') || !bind_names(map, dimensions, ')') ||
      ((parser_accept(parser, '[') || symbols.count > 0) && !bind_names(map, symbols, ']')) ||
      !scan_expect(scanner, "->") || !parser_expect(parser, '('))
    return false;
  do {
    Value result = 0;
    if (!parse_sum(map, &result) || !parser_add_operand(parser, node, result))
      return false;
  } while (parser_accept(parser, ','));
  return parser_expect(parser, ')');
}

bool parse_affine(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  Attribute attribute;
  Uses dimensions = {0};
  Uses symbols = {0};
  if (!parse_attribute(parser, &attribute) || !parser_expect(parser, '(') ||
      !parse_uses(parser, &dimensions) || !parser_expect(parser, ')') ||
      (parser_accept(parser, '[') &&
       !(parse_uses(parser, &symbols) && parser_expect(parser, ']'))) ||
      !parse_dictionary(parser, NULL, NULL))
    return false;
  AffineMap map = {parser, {.arena = parser->arena}, .offset = node->offset};
  size_t end = scanner->at;
  scanner->at = (size_t)(attribute.text.data - scanner->data);
  node->type = type_index();
  if (!parse_map(&map, dimensions, symbols, node))
    return false;
  scanner->at = end;
  return arith_verify_node(parser->function, node, NULL) ||
         parser_refuse(parser, "an affine map has a result that is not modelled");
}

static Value add_index_op(Parser *parser, const char *name, Value a, Value b) {
  return function_add(parser->function,
                      &(Node){dialect_op(parser->dialect, str_of(name)), type_index(),
                              .operand_count = 2, .operands = {a, b}});
}

// As divisions, by zero where an element of the basis is not positive. An outer bound is passed
// over, which is safe only in a tool's output.
bool parse_delinearize(Parser *parser, Values *results) {
  Use linear;
  Values basis = {0};
  Types types = {0};
  if (!parser->from_tool)
    return parser_refuse(parser, "unknown op 'affine.delinearize_index'");
  if (!parse_use(parser, &linear) || !scan_expect(&parser->scanner, "into") ||
      !parser_expect(parser, '('))
    return false;
  while (!parser_accept(parser, ')')) {
    Use size = {0};
    if ((basis.count && !parser_expect(parser, ',')) ||
        !(scan_peek(&parser->scanner) == '%' ? parse_use(parser, &size)
                                             : parse_integer(parser, type_index(), &size.value)))
      return false;
    ARENA_PUSH(parser->arena, basis.items, basis.count, size.value);
  }
  if (!parse_dictionary(parser, NULL, NULL) || !parser_expect(parser, ':') ||
      !parse_types(parser, &types))
    return false;
  if (types.count > basis.count + 1)
    return scan_fail(&parser->scanner, "expected a longer basis before this");
  *results = (Values){ARENA_NEW(parser->arena, Value, types.count), types.count};
  Value zero = add_number(&(AffineMap){parser}, 0);
  Value rest = linear.value;
  for (size_t i = types.count - 1, k = basis.count; i > 0 && k > 0; i--, k--) {
    Value size = add_index_op(parser, "index.maxs", basis.items[k - 1], zero);
    Value above = add_index_op(parser, "index.floordivs", rest, size);
    results->items[i] =
        add_index_op(parser, "index.sub", rest, add_index_op(parser, "index.mul", above, size));
    rest = above;
  }
  results->items[0] = rest;
  return true;
}
