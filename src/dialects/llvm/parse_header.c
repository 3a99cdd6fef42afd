// What a definition and a declaration begin with: result, name, parameters and attributes.
#include "dialects/llvm/parser.h"

static void add_argument(Parser *parser, Type type, const ValueAttributes *attributes, Str name,
                         size_t offset) {
  Function *function = parser->function;
  const Claims *claims = &attributes->claims;
  Node node = {.op = &op_argument, .type = type, .offset = (uint32_t)offset};
  node.flags = (attributes->noundef ? FLAG_NOUNDEF : 0) |
               (attributes->signext ? LLVM_FLAG_SIGNEXT : 0) |
               (attributes->zeroext ? LLVM_FLAG_ZEROEXT : 0);
  Value value = function_add(function, &node);
  for (size_t i = 0; i < claims->initialized_count && type_is_pointer(type); i += 2) {
    node = (Node){&llvm_initializes, type_void(), .operand_count = 3, .operands = {value}};
    for (size_t k = 0; k < 2; k++)
      node.operands[k + 1] = function_add_immediate(
          function, type_int(64),
          constant_of(parser->arena, type_int(64), (int64_t)claims->initialized[i + k]));
    function_add(function, &node);
  }
  ll_define(parser, name, offset, ll_apply(parser, attributes, value, PLACE_ARGUMENT));
}

static bool parse_parameters(Parser *parser, Header *header) {
  Scanner *scanner = &parser->scanner;
  if (!scan_expect(scanner, "("))
    return false;
  for (bool more = scan_peek(scanner) != ')'; more; more = scan_accept(scanner, ",")) {
    size_t offset = ll_offset(parser);
    Type type;
    ValueAttributes attributes;
    Str name = {0};
    if (scan_accept(scanner, "...")) {
      header->signature += 1;
      header->variadic = true;
      break;
    }
    if (!ll_parse_type(parser, &type) || !ll_parse_value_attributes(parser, &attributes) ||
        (scan_accept(scanner, "%") && !ll_parse_name(parser, &name)))
      return false;
    header->signature = ll_hash_type(header->signature, type);
    ARENA_PUSH(parser->scratch, header->parameters, header->parameter_count, attributes);
    if (parser->function)
      add_argument(parser, type, &attributes, name, offset);
  }
  return scan_expect(scanner, ")");
}

bool ll_parse_attachments(Parser *parser) {
  while (scan_peek(&parser->scanner) == '!')
    if (!ll_parse_attachment(parser, NULL))
      return false;
  return true;
}

bool ll_parse_header(Parser *parser, Header *header) {
  Scanner *scanner = &parser->scanner;
  if (!ll_parse_attachments(parser) ||
      !ll_parse_value_attributes(parser, &header->result_attributes) ||
      !ll_parse_type(parser, &header->result) || !scan_expect(scanner, "@"))
    return false;
  header->offset = scanner->at - 1;
  header->signature = ll_hash_type(0, header->result);
  return ll_parse_name(parser, &header->name) && parse_parameters(parser, header) &&
         ll_parse_function_attributes(parser, &header->attributes);
}
