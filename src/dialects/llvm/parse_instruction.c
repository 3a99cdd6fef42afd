// Instructions and their operands.
#include "dialects/llvm/parser.h"

// Those that are no row of a table.
static const char *const others[] = {
    "call",        "tail",         "musttail",   "notail",        "ret",
    "unreachable", "br",           "switch",     "phi",           "indirectbr",
    "invoke",      "callbr",       "resume",     "fence",         "cmpxchg",
    "atomicrmw",   "ptrtoaddr",    "inttoptr",   "addrspacecast", "va_arg",
    "landingpad",  "catchpad",     "cleanuppad", "catchswitch",   "catchret",
    "cleanupret",  "blockaddress", "asm",        "uselistorder"};

bool ll_is_opcode(const Parser *parser, Str word) {
  return ll_op(parser, word) || str_index(word, others, COUNT_OF(others)) >= 0;
}

static bool unknown_opcode(Parser *parser, Str word, size_t offset) {
  if (ll_is_opcode(parser, word))
    return ll_give_up(parser, "the instruction '%.*s' is not modelled", STR_ARG(word));
  return error_at(parser->scanner.error, offset, "expected an instruction");
}

static const char *type_name(Parser *parser, Type type) {
  return dialect_type_name(parser->scratch, parser->dialect, type);
}

static bool parse_local(Parser *parser, Type type, Value *value) {
  size_t offset = parser->scanner.at++;
  Str name;
  if (!ll_parse_name(parser, &name))
    return false;
  const size_t *slot = map_find(&parser->values, name);
  bool fits = slot && *slot <= parser->function->count &&
              type_equal(function_type(parser->function, (Value)(*slot - 1)), type);
  *value = fits ? (Value)(*slot - 1) : ll_forward(parser, name, type, offset);
  return true;
}

static bool parse_expression(Parser *parser, const Op *op, Type type, Value *value);

bool ll_parse_value(Parser *parser, Type type, Value *value) {
  if (!ll_require_modelled(parser, type))
    return false;
  char first = scan_peek(&parser->scanner);
  if (first == '%')
    return parse_local(parser, type, value);
  const Op *op = first >= 'a' && first <= 'y' ? ll_op(parser, ll_peek_word(parser)) : NULL;
  if (op)
    return parse_expression(parser, op, type, value);
  Node node = {.op = &op_constant, .type = type, .offset = (uint32_t)parser->scanner.at};
  if (type_is_pointer(type) && scan_accept(&parser->scanner, "@")
          ? !ll_parse_global(parser, &node)
          : !ll_parse_constant(parser, type, &node.constant))
    return false;
  *value = function_add(parser->function, &node);
  return true;
}

bool ll_add_operand(Parser *parser, Node *node, Value value) {
  if (node->operand_count == NODE_MAX_OPERANDS)
    return ll_give_up(parser, "'%s' has more than the limit of %d operands", node->op->name,
                      NODE_MAX_OPERANDS);
  node->operands[node->operand_count++] = value;
  return true;
}

bool ll_parse_operand(Parser *parser, Type type, Node *node) {
  const LlvmOp *detail = llvm_detail(node->op);
  Value value = VALUE_NONE;
  if (!ll_parse_value(parser, type, &value) || !ll_add_operand(parser, node, value))
    return false;
  Node *operand = &parser->function->nodes[value];
  if (detail && (detail->immediates >> (node->operand_count - 1) & 1) &&
      operand->op == &op_constant)
    operand->flags |= FLAG_IMMEDIATE;
  return true;
}

bool ll_parse_typed_operand(Parser *parser, Node *node) {
  Type type;
  return ll_parse_type(parser, &type) && ll_parse_operand(parser, type, node);
}

uint32_t ll_parse_flags(Parser *parser) {
  uint32_t flags = 0;
  for (;;) {
    char first = scan_peek(&parser->scanner);
    if (first < 'a' || first > 's' || first == 'i')
      return flags;
    Str word = ll_peek_word(parser);
    uint32_t flag = str_is(word, "fast") ? FLAGS_FAST : 0;
    for (unsigned bit = 0; 1U << bit <= FLAG_REASSOC; bit++)
      if (first == flag_names[bit][0] && str_is(word, flag_names[bit]))
        flag = 1U << bit & ~FLAG_SATURATE;
    if (!flag)
      return flags;
    flags |= flag;
    parser->scanner.at += word.size;
  }
}

bool ll_set_predicate(Parser *parser, Node *node, Str name) {
  int predicate = str_index(name, op_predicate_names(node->op), PREDICATE_COUNT);
  node->predicate = (uint8_t)predicate;
  return predicate >= 0 ||
         ll_reject(parser, node->offset, "predicate", "'%.*s' is not a predicate of '%s'",
                   STR_ARG(name), node->op->name);
}

// The type of an instruction whose text does not show it.
static Type result_type(const Function *function, const Node *node) {
  const char *types = llvm_detail(node->op)->types;
  const char *lead = strchr(types + 2, 'T');
  size_t k = lead ? (size_t)(lead - types - 2) : 0;
  Type type = function_operand(function, node, k < node->operand_count ? k : 0)->type;
  if (types[0] == 'B')
    return llvm_type_for('B', type, type, type);
  if (types[0] == 'E')
    return type_element(type);
  if (types[0] == '?') // a shuffle has the lanes of its mask
    return type_shaped_like(type, function_operand(function, node, node->operand_count - 1U)->type);
  return type;
}

bool ll_accept_operand_comma(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  size_t offset = scanner->at;
  if (scan_accept(scanner, ",") && scan_peek(scanner) != '!' && scan_peek(scanner) != 'a')
    return true;
  scanner->at = offset;
  return false;
}

static bool parse_operands(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  LlvmSyntax syntax = llvm_detail(node->op)->syntax;
  if (syntax >= LLVM_MEMBER)
    return ll_parse_access(parser, node);
  if (op_predicate_names(node->op) && !ll_set_predicate(parser, node, scan_word(scanner)))
    return false;
  Type type;
  if (!ll_parse_type(parser, &type) || !ll_parse_operand(parser, type, node))
    return false;
  if (syntax == LLVM_CAST)
    return (scan_accept_word(scanner, "to") || scan_fail(scanner, "expected 'to'")) &&
           ll_parse_type(parser, &node->type) && ll_require_modelled(parser, node->type);
  if (syntax == LLVM_BINARY && parser->depth == 0) {
    if (!scan_expect(scanner, ",") || !ll_parse_operand(parser, type, node))
      return false;
  } else {
    while (ll_accept_operand_comma(parser))
      if (!ll_parse_typed_operand(parser, node))
        return false;
  }
  node->type = result_type(parser->function, node);
  return true;
}

static uint32_t parse_op_flags(Parser *parser, const Op *op) {
  if (llvm_detail(op)->syntax != LLVM_INDEX)
    return ll_parse_flags(parser);
  for (uint32_t flags = 0;;) {
    if (scan_accept_word(&parser->scanner, "inbounds"))
      flags |= FLAG_INBOUNDS;
    else if (scan_accept_word(&parser->scanner, "nusw"))
      flags |= FLAG_NSW;
    else if (scan_accept_word(&parser->scanner, "nuw"))
      flags |= FLAG_NUW;
    else
      return flags & FLAG_INBOUNDS ? flags & ~FLAG_NSW : flags;
  }
}

// Old files cast one kind of pointer to another, and all are one type now.
static Value add_op(Function *function, const Node *node) {
  if (type_is_pointer(node->type) && strcmp(node->op->name, "bitcast") == 0 &&
      type_is_pointer(function_operand(function, node, 0)->type))
    return node->operands[0];
  return function_add(function, node);
}

// A constant expression becomes the instruction that it spells.
static bool parse_expression(Parser *parser, const Op *op, Type type, Value *value) {
  Scanner *scanner = &parser->scanner;
  Function *function = parser->function;
  if (parser->depth == SCAN_MAX_NESTING)
    return ll_give_up(parser, "constants nest deeper than the limit of %d", SCAN_MAX_NESTING);
  if (llvm_detail(op)->syntax == LLVM_CALL)
    return scan_fail(scanner, "expected a value");
  size_t count = function->count;
  Node node = {.op = op, .offset = (uint32_t)scanner->at};
  scan_word(scanner);
  node.flags = parse_op_flags(parser, op);
  if (scan_accept_word(scanner, "inrange"))
    return ll_give_up(parser, "'inrange' is not modelled");
  parser->depth++;
  bool fine =
      scan_expect(scanner, "(") && parse_operands(parser, &node) && scan_expect(scanner, ")");
  parser->depth--;
  if (!fine)
    return false;
  if (!type_equal(node.type, type))
    return ll_reject(parser, node.offset, "constant-type", "this constant has type %s, not %s",
                     type_name(parser, node.type), type_name(parser, type));
  const Constant *splat = llvm_splat_of(function, &node);
  if (splat) {
    function->count = count;
    node = (Node){.op = &op_constant, .type = type, .constant = splat, .offset = node.offset};
  }
  *value = add_op(function, &node);
  return true;
}

bool ll_parse_tail(Parser *parser, Node *node, ValueAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  bool aligned = node->op && node->op->detail && llvm_detail(node->op)->syntax >= LLVM_ALLOCA;
  for (bool fine = true; scan_accept(scanner, ",");) {
    if (scan_peek(scanner) == '!')
      fine = ll_parse_attachment(parser, attributes);
    else if (aligned && scan_accept_word(scanner, "align"))
      fine = ll_parse_alignment(parser, &node->alignment);
    else if (aligned && scan_accept_word(scanner, "addrspace"))
      fine = ll_give_up(parser, "address spaces are not modelled");
    else
      fine = scan_fail(scanner, "expected metadata after the comma");
    if (!fine)
      return false;
  }
  return true;
}

bool ll_parse_instruction(Parser *parser, Str name, Str word, size_t offset) {
  Scanner *scanner = &parser->scanner;
  Node node = {.offset = (uint32_t)offset};
  ValueAttributes attributes = {.offset = offset};
  ValueAttributes declared = {0};
  bool fine = true;
  if (str_is(word, "call") ||
      ((str_is(word, "tail") || str_is(word, "notail")) && scan_accept_word(scanner, "call"))) {
    fine = ll_parse_call(parser, &node, &attributes, &declared);
  } else {
    node.op = ll_op(parser, word);
    if (!node.op || llvm_has_syntax(&node, LLVM_CALL))
      return unknown_opcode(parser, word, scanner->at - word.size);
    node.flags = parse_op_flags(parser, node.op);
    fine = parse_operands(parser, &node);
  }
  if (!fine || !ll_parse_tail(parser, &node, &attributes))
    return false;
  Value value = node.op ? add_op(parser->function, &node) : VALUE_NONE;
  value = ll_apply(parser, &attributes, ll_apply(parser, &declared, value, PLACE_CALL), PLACE_CALL);
  if (!type_is_void(node.type))
    return ll_define(parser, name, offset, value);
  return name.size == 0 || ll_reject(parser, offset, "void-name", "there is no value to name");
}
