// The ops whose syntax is a Typing.format.
#include <ctype.h>

#include "dialects/mlir/parser.h"
#include "dialects/mlir/vector.h"

typedef struct {
  Parser *parser;
  Node *node;
  Use uses[NODE_MAX_OPERANDS];
  bool has_result;
} Reading;

static bool read_operand(Reading *reading) {
  Use use;
  if (!parse_use(reading->parser, &use) ||
      !parser_add_operand(reading->parser, reading->node, use.value))
    return false;
  reading->uses[reading->node->operand_count - 1] = use;
  return true;
}

static bool read_operands(Reading *reading, bool is_position) {
  Parser *parser = reading->parser;
  if (is_position && scan_peek(&parser->scanner) == ']')
    return true;
  do {
    Value number = 0;
    if (!(is_position && scan_peek(&parser->scanner) != '%'
              ? parse_integer(parser, type_index(), &number) &&
                    parser_add_operand(parser, reading->node, number)
              : read_operand(reading)))
      return false;
  } while (parser_accept(parser, ','));
  return true;
}

static bool read_list(Reading *reading) {
  Parser *parser = reading->parser;
  int64_t *items = NULL;
  size_t count = 0;
  do {
    uint64_t bits = 0;
    if (int_parse(scan_number(&parser->scanner), 64, &bits) <= INT_TOO_WIDE ||
        count == TYPE_MAX_LANES)
      return scan_fail(&parser->scanner, "expected a list of integers");
    ARENA_PUSH(parser->arena, items, count, (int64_t)bits);
  } while (parser_accept(parser, ','));
  return parser_add_operand(parser, reading->node, vector_add_list(parser->function, items, count));
}

static bool read_kind(Reading *reading) {
  Parser *parser = reading->parser;
  Node *node = reading->node;
  const char *name = arena_printf(parser->arena, "%.*s.", STR_ARG(arith_op_name(node->op)));
  Str kind = scan_word(&parser->scanner);
  const Op *op = dialect_op(parser->dialect,
                            str_of(arena_printf(parser->arena, "%s%.*s", name, STR_ARG(kind))));
  node->op = op ? op : node->op;
  return op || scan_fail(&parser->scanner, "expected a combining kind before this");
}

static bool read_operand_type(Reading *reading, size_t k) {
  Type type;
  if (!parse_type(reading->parser, &type))
    return false;
  parser_check_use(reading->parser, &reading->uses[k], type);
  return true;
}

static bool read_field(Reading *reading, char field) {
  Parser *parser = reading->parser;
  switch (field) {
  case '%':
    return read_operand(reading);
  case '*':
  case 'I':
    return read_operands(reading, field == 'I');
  case 'L':
    return read_list(reading);
  case 'P':
    return parse_predicate(parser, reading->node);
  case 'K':
    return read_kind(reading);
  case 'F':
    return !scan_accept_word(&parser->scanner, "fastmath") ||
           parse_flags(parser, FLAGS_FAST, &reading->node->flags);
  case 'D':
    return parse_dictionary(parser, NULL, NULL);
  case 'r':
    reading->has_result = true;
    return parse_type(parser, &reading->node->type);
  default:
    return read_operand_type(reading, (size_t)(field - '0'));
  }
}

// Returns how many characters of the format it took, or 0.
static size_t read_token(Reading *reading, const char *format) {
  Parser *parser = reading->parser;
  if (*format == ' ')
    return 1;
  if (*format == '$')
    return read_field(reading, format[1]) ? 2 : 0;
  if (*format == ':' && !parse_dictionary(parser, NULL, NULL))
    return 0;
  if (!isalpha((unsigned char)*format))
    return parser_expect(parser, *format);
  Str word = {format, strcspn(format, " ")};
  size_t begin = parser_here(parser);
  return str_equal(scan_word(&parser->scanner), word)
             ? word.size
             : error_at(parser->scanner.error, begin, "expected '%.*s'", STR_ARG(word));
}

static Type implied_type(const Function *function, const Node *node) {
  const Typing *typing = arith_typing(node->op);
  if (typing->out == LIKE_INDEX)
    return type_index();
  Type first = function_operand(function, node, 0)->type;
  if (typing->layout == LAYOUT_COMPARE)
    return type_shaped_like(type_int(1), first);
  return vector_shuffled(first, vector_list_size(function_operand(function, node, 2)));
}

bool parse_format(Parser *parser, Node *node) {
  Reading reading = {parser, node};
  for (const char *format = arith_typing(node->op)->format; *format;) {
    size_t taken = read_token(&reading, format);
    if (!taken)
      return false;
    format += taken;
  }
  if (!reading.has_result)
    node->type = implied_type(parser->function, node);
  return true;
}

bool parse_to_elements(Parser *parser, Values *results) {
  Uses uses = {0};
  if (!parse_typed_uses(parser, &uses))
    return false;
  Type type = uses.count == 1 ? function_type(parser->function, uses.items->value) : type_void();
  if (type.shape != SHAPE_VECTOR || type.scalable || type_lanes(type, 1) > TYPE_MAX_LANES)
    return parser_refuse(parser, "cannot read this form of 'vector.to_elements'");
  for (size_t lane = 0; lane < type_lanes(type, 1); lane++) {
    Node node = {dialect_op(parser->dialect, str_of("vector.extract")), type_element(type),
                 .operand_count = type.rank + 1, .operands = {uses.items->value}};
    for (size_t d = type.rank, rest = lane; d-- > 0; rest /= (size_t)type.dims[d])
      node.operands[d + 1] = function_add_immediate(
          parser->function, type_index(),
          constant_of(parser->arena, type_index(), (int64_t)(rest % (size_t)type.dims[d])));
    parser_add_result(parser, results, &node);
  }
  return true;
}
