// Names of values: where they are defined, and their uses.
#include "dialects/mlir/parser.h"

bool parse_name(Parser *parser, char sigil, Str *name) {
  Scanner *scanner = &parser->scanner;
  size_t begin = parser_here(parser);
  if (!parser_accept(parser, sigil))
    return scan_fail(scanner, "expected %s",
                     sigil == '%' ? "a value, such as %0" : "a block, such as ^bb1");
  const char *marks = scanner->word_marks;
  scanner->word_marks = "$.-";
  Str word = scan_word(scanner);
  scanner->word_marks = marks;
  *name = parser_since(parser, begin);
  return (word.size > 0 && word.size + 1 == name->size) ||
         error_at(scanner->error, begin, "expected a name after '%c'", sigil);
}

void parser_define(Parser *parser, Str name, const Value *values, size_t count) {
  Body *body = &parser->body;
  size_t *slot = map_slot(&body->values, name);
  if (*slot)
    parser_fault(parser, (size_t)(name.data - parser->scanner.data), "redefinition",
                 "%.*s is defined twice", STR_ARG(name));
  Value *kept = count > 1 ? arena_copy(parser->arena, values, count * sizeof *values) : NULL;
  ARENA_PUSH(parser->arena, body->names, body->name_count, (Name){name, *values, kept, count});
  *slot = body->name_count;
}

void parser_forget(Parser *parser, size_t name_count) {
  Body *body = &parser->body;
  while (body->name_count > name_count)
    *map_slot(&body->values, body->names[--body->name_count].text) = 0;
}

static void check_prefix(Parser *parser, Str key, const Attribute *value, void *context) {
  (void)value;
  (void)context;
  if (!memchr(key.data, '.', key.size))
    parser_fault(parser, (size_t)(key.data - parser->scanner.data), "argument-attribute",
                 "an argument's attribute needs a dialect's prefix");
}

bool parse_arguments(Parser *parser, const Op *op) {
  do {
    Node node = {.op = op, .offset = (uint32_t)parser_here(parser)};
    Str name;
    if (!parse_name(parser, '%', &name) || !parser_expect(parser, ':') ||
        !parse_type(parser, &node.type))
      return false;
    parser_define(parser, name, &(Value){function_add(parser->function, &node)}, 1);
    if (!parse_dictionary(parser, check_prefix, NULL) || !parse_location(parser))
      return false;
  } while (parser_accept(parser, ','));
  return parser_expect(parser, ')');
}

bool parse_use(Parser *parser, Use *use) {
  use->offset = parser_here(parser);
  uint64_t index = 0;
  if (!parse_name(parser, '%', &use->name))
    return false;
  if (parser_accept(parser, '#') && !str_to_u64(scan_word(&parser->scanner), &index))
    return scan_fail(&parser->scanner, "expected the number of a result");
  const size_t *slot = map_find(&parser->body.values, use->name);
  const Name *name = slot && *slot ? &parser->body.names[*slot - 1] : NULL;
  if (!name && parser->body.labels.count > 0)
    return parser_refuse(parser, "a value is used before its definition in the text");
  if (!name || index >= name->count) {
    parser_fault(parser, use->offset, "undefined-value", "%.*s is not defined before this use",
                 STR_ARG(str_trim(parser_since(parser, use->offset))));
    return parser_give_up(parser);
  }
  use->value = index ? name->values[index] : name->first;
  return true;
}

bool parse_uses(Parser *parser, Uses *uses) {
  if (scan_peek(&parser->scanner) != '%')
    return true;
  do {
    Use use;
    if (!parse_use(parser, &use))
      return false;
    ARENA_PUSH(parser->arena, uses->items, uses->count, use);
  } while (parser_accept(parser, ','));
  return true;
}

bool parse_typed_uses(Parser *parser, Uses *uses) {
  Types types = {0};
  return parse_uses(parser, uses) &&
         (uses->count == 0 || (parser_expect(parser, ':') && parse_types(parser, &types))) &&
         parser_check_uses(parser, *uses, types);
}

void parser_check_use(Parser *parser, const Use *use, Type written) {
  Type type = function_type(parser->function, use->value);
  if (type_equal(type, written))
    return;
  const char *defined = dialect_type_name(parser->arena, parser->dialect, type);
  const char *used = dialect_type_name(parser->arena, parser->dialect, written);
  // One attribute has many spellings, and we compare only the text.
  Type bare = type;
  bare.text = written.text;
  if (type.text && written.text && type_equal(bare, written))
    parser_doubt(parser,
                 arena_printf(parser->arena, "cannot tell whether %s is %s", defined, used));
  else
    parser_fault(parser, use->offset, "use-type", "%.*s has the type %s, but is used as %s",
                 STR_ARG(use->name), defined, used);
}

bool parser_check_uses(Parser *parser, Uses uses, Types types) {
  if (types.count != uses.count)
    return scan_fail(&parser->scanner, "expected %zu operand types before this, but got %zu",
                     uses.count, types.count);
  for (size_t i = 0; i < uses.count; i++)
    parser_check_use(parser, &uses.items[i], types.items[i]);
  return true;
}

bool parser_add_operand(Parser *parser, Node *node, Value value) {
  if (node->operand_count == NODE_MAX_OPERANDS)
    return parser_refuse(parser, "an op has more operands than the limit of 32");
  node->operands[node->operand_count++] = value;
  return true;
}

bool parse_integer(Parser *parser, Type type, Value *value) {
  size_t begin = parser_here(parser);
  Constant *constant = constant_new(parser->arena, type, 1);
  if (int_parse(scan_number(&parser->scanner), type.width, constant->bits) <= INT_TOO_WIDE)
    return error_at(parser->scanner.error, begin, "expected an integer of %u bits", type.width);
  *value = function_add_immediate(parser->function, type, constant);
  return true;
}
