// A function's body: its blocks, with their labels, phis and terminators.
#include "dialects/llvm/parser.h"

// The first block's label, which is a node only if the function turns out to have more.
#define ENTRY (VALUE_NONE - 1)

typedef struct {
  Parser *parser;
  Type result;
  const ValueAttributes *attributes; // of the result
} Body;

static const char *type_name(Parser *parser, Type type) {
  return type_is_void(type) ? "label" : dialect_type_name(parser->scratch, parser->dialect, type);
}

Value ll_forward(Parser *parser, Str name, Type type, size_t offset) {
  Value value =
      function_add(parser->function, &(Node){&op_unknown, type, .offset = (uint32_t)offset});
  ARENA_PUSH(parser->scratch, parser->forwards, parser->forward_count, (Forward){name, value});
  return value;
}

static bool parse_target(Parser *parser, Node *node) {
  size_t offset = ll_offset(parser);
  Str name;
  return scan_expect(&parser->scanner, "%") && ll_parse_name(parser, &name) &&
         ll_add_operand(parser, node, ll_forward(parser, name, type_void(), offset));
}

static bool parse_label_operand(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  return (node->operand_count == 0 || scan_expect(scanner, ",")) &&
         (scan_accept_word(scanner, "label") || scan_fail(scanner, "expected 'label'")) &&
         parse_target(parser, node);
}

// A switch may reach a block by several edges, and its phis then repeat an entry.
static void drop_repeated_entry(const Parser *parser, Node *phi) {
  const Forward *last = &parser->forwards[parser->forward_count - 1];
  for (size_t i = parser->forward_count - 1;
       i > 0 && parser->forwards[i - 1].placeholder >= phi->operands[1]; i--) {
    const Forward *other = &parser->forwards[i - 1];
    if (str_equal(other->name, last->name) &&
        type_is_void(function_type(parser->function, other->placeholder))) {
      phi->operand_count -= 2;
      return;
    }
  }
}

static bool parse_phi(Parser *parser, Str name, size_t offset) {
  Scanner *scanner = &parser->scanner;
  Function *function = parser->function;
  Node node = {&op_phi, .flags = ll_parse_flags(parser), .offset = (uint32_t)offset};
  if (!ll_parse_type(parser, &node.type) || !ll_require_modelled(parser, node.type))
    return false;
  for (bool more = scan_peek(scanner) == '['; more; more = ll_accept_operand_comma(parser)) {
    size_t count = function->count;
    if (!scan_expect(scanner, "[") || !ll_parse_operand(parser, node.type, &node))
      return false;
    if (function->count > count && function->nodes[function->count - 1].op->detail)
      return ll_give_up(parser, "a constant expression in a phi is not modelled");
    if (!scan_expect(scanner, ",") || !parse_target(parser, &node) || !scan_expect(scanner, "]"))
      return false;
    drop_repeated_entry(parser, &node);
  }
  return ll_parse_tail(parser, &node, NULL) &&
         ll_define(parser, name, offset, function_add(function, &node));
}

static bool parse_switch(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  if (!ll_parse_typed_operand(parser, node) || !parse_label_operand(parser, node) ||
      !scan_expect(scanner, "["))
    return false;
  while (!scan_accept(scanner, "]"))
    if (!ll_parse_typed_operand(parser, node) || !parse_label_operand(parser, node))
      return false;
  return true;
}

static bool parse_branch(Parser *parser, Node *node) {
  if (str_is(ll_peek_word(parser), "label"))
    return parse_label_operand(parser, node);
  node->op = &op_branch;
  return ll_parse_typed_operand(parser, node) && parse_label_operand(parser, node) &&
         parse_label_operand(parser, node);
}

static bool parse_return(const Body *body, Node *node) {
  Parser *parser = body->parser;
  Type type;
  Value value = VALUE_NONE;
  if (!ll_parse_type(parser, &type) ||
      (!type_is_void(type) && !ll_parse_value(parser, type, &value)))
    return false;
  if (!type_equal(type, body->result))
    return ll_reject(parser, node->offset, "return-type", "the function returns %s, not %s",
                     dialect_type_name(parser->scratch, parser->dialect, body->result),
                     dialect_type_name(parser->scratch, parser->dialect, type));
  return value == VALUE_NONE ||
         ll_add_operand(parser, node, ll_apply(parser, body->attributes, value, PLACE_RESULT));
}

static const Op *terminator_named(Str word) {
  return str_is(word, "ret")           ? &op_return
         : str_is(word, "br")          ? &op_jump
         : str_is(word, "switch")      ? &op_switch
         : str_is(word, "unreachable") ? &op_unreachable
                                       : NULL;
}

static bool parse_terminator(const Body *body, Node node) {
  Parser *parser = body->parser;
  bool fine = node.op == &op_return ? parse_return(body, &node)
              : node.op == &op_jump ? parse_branch(parser, &node)
                                    : node.op == &op_unreachable || parse_switch(parser, &node);
  if (!fine || !ll_parse_tail(parser, &node, NULL))
    return false;
  function_add(parser->function, &node);
  return true;
}

// Empty if the block has only a number.
static Str accept_label(Parser *parser) {
  Scanner saved = parser->scanner;
  Str name = {0};
  parser->scanner.error = NULL;
  bool found = ll_parse_name(parser, &name) && scan_accept(&parser->scanner, ":");
  saved.at = found ? parser->scanner.at : saved.at;
  parser->scanner = saved;
  return found ? name : (Str){0};
}

static bool parse_block(const Body *body, bool is_first) {
  Parser *parser = body->parser;
  Scanner *scanner = &parser->scanner;
  size_t offset = ll_offset(parser);
  Value label = is_first ? ENTRY
                         : function_add(parser->function, &(Node){&op_label, type_void(),
                                                                  .offset = (uint32_t)offset});
  for (bool fine = ll_define(parser, accept_label(parser), offset, label); fine;) {
    offset = ll_offset(parser);
    Str name = {0};
    if (scan_accept(scanner, "#dbg_")) {
      scan_word(scanner);
      fine = scan_skip_group(scanner);
      continue;
    }
    if (scan_accept(scanner, "%") && !(ll_parse_name(parser, &name) && scan_expect(scanner, "=")))
      return false;
    Str word = scan_word(scanner);
    const Op *terminator = name.size == 0 ? terminator_named(word) : NULL;
    if (terminator)
      return parse_terminator(body, (Node){terminator, type_void(), .offset = (uint32_t)offset});
    fine = str_is(word, "phi") ? parse_phi(parser, name, offset)
                               : ll_parse_instruction(parser, name, word, offset);
  }
  return false;
}

// `entry` is VALUE_NONE in a lone block, where no name may be used before it is defined.
static bool resolve(Parser *parser, const Forward *forward, Value entry, Value *value) {
  const Node *placeholder = &parser->function->nodes[forward->placeholder];
  const size_t *slot = map_find(&parser->values, forward->name);
  *value = !slot ? VALUE_NONE : *slot - 1 == ENTRY ? entry : (Value)(*slot - 1);
  if (*value == VALUE_NONE || (entry == VALUE_NONE && *value > forward->placeholder))
    return ll_reject(parser, placeholder->offset, "undefined-value",
                     "'%%%.*s' is not defined before its use", STR_ARG(forward->name));
  Type defined = function_type(parser->function, *value);
  if (!type_equal(defined, placeholder->type))
    return ll_reject(parser, placeholder->offset, "operand-type", "'%%%.*s' has type %s, not %s",
                     STR_ARG(forward->name), type_name(parser, defined),
                     type_name(parser, placeholder->type));
  return parser->function->nodes[*value].op != &op_unknown ||
         ll_give_up(parser, "a cast of a pointer that is defined later is not modelled");
}

// Puts the first label in front, and each name in the place of its placeholders.
static bool join_blocks(Parser *parser, Type result) {
  Function *function = parser->function;
  if (!type_is_void(result)) {
    if (!ll_require_modelled(parser, result))
      return false;
    function_add_result(
        function, function_add_constant(function, result, constant_new(parser->arena, result, 1)));
  }
  Value entry = function_add(
      function, &(Node){&op_label, type_void(), .offset = (uint32_t)parser->scanner.at});
  Value *meant = ARENA_NEW(parser->scratch, Value, function->count);
  for (const Forward *forward = parser->forwards;
       forward < parser->forwards + parser->forward_count; forward++)
    if (!resolve(parser, forward, entry, &meant[forward->placeholder]))
      return false;
  Value *order = ARENA_NEW(parser->scratch, Value, function->count);
  size_t count = 0;
  order[count++] = entry;
  for (Value value = 0; value < entry; value++) {
    Node *node = &function->nodes[value];
    for (size_t k = 0; k < node->operand_count; k++)
      if (function_operand(function, node, k)->op == &op_unknown)
        node->operands[k] = meant[node->operands[k]];
    if (node->op != &op_unknown)
      order[count++] = value;
  }
  function_reorder(function, order, count);
  blocks_tidy(function);
  return true;
}

// Its return becomes Function.results.
static bool end_lone_block(Parser *parser) {
  Function *function = parser->function;
  Node last = function->nodes[--function->count];
  Value unused = VALUE_NONE;
  if (last.operand_count)
    function_add_result(function, last.operands[0]);
  return parser->forward_count == 0 || resolve(parser, parser->forwards, VALUE_NONE, &unused);
}

bool ll_parse_body(Parser *parser, Type result, const ValueAttributes *attributes) {
  Function *function = parser->function;
  Body body = {parser, result, attributes};
  size_t blocks = 0;
  parser->forwards = NULL;
  parser->forward_count = 0;
  ll_apply(parser, attributes, VALUE_NONE, PLACE_RESULT);
  do {
    if (!parse_block(&body, blocks++ == 0))
      return false;
  } while (!scan_accept(&parser->scanner, "}"));
  bool lone = blocks == 1 && function->nodes[function->count - 1].op == &op_return;
  if (!(lone ? end_lone_block(parser) : join_blocks(parser, result)))
    return false;
  llvm_normalise(function);
  return true;
}
