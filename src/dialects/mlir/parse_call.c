// func.call, and the functions of a module as callees.
#include "dialects/mlir/parser.h"

bool parse_symbol(Parser *parser, Str *name) {
  if (!parser_accept(parser, '@'))
    return scan_fail(&parser->scanner, "expected a name, such as @f");
  *name = scan_word(&parser->scanner);
  return name->size > 0 || scan_string(&parser->scanner, name);
}

Callee *parser_callee(Parser *parser, Str name) {
  Scope *scope = parser->scope;
  size_t *slot = map_slot(&scope->names, name);
  if (!*slot) {
    Callee *callee = ARENA_NEW(parser->arena, Callee, 1);
    callee->symbol.name = str_dup(parser->arena, name);
    ARENA_PUSH(parser->arena, scope->callees, scope->callee_count, callee);
    *slot = scope->callee_count;
  }
  return scope->callees[*slot - 1];
}

void parser_note_symbols(Parser *parser, size_t begin) {
  Scanner *scanner = &parser->scanner;
  Scanner after = *scanner;
  scanner->error = NULL;
  for (const char *at;
       begin < after.at && (at = memchr(after.data + begin, '@', after.at - begin));) {
    Str name;
    begin = scanner->at = (size_t)(at - after.data);
    begin++;
    if (parse_symbol(parser, &name))
      parser_callee(parser, name)->is_called = true;
  }
  *scanner = after;
}

bool parse_call(Parser *parser, Values *results) {
  Node node = {&flow_ops[FLOW_CALL], .offset = (uint32_t)parser_here(parser)};
  Call call = {parser->function, .offset = node.offset};
  Str name;
  Uses uses = {0};
  if (!parse_symbol(parser, &name) || !parser_expect(parser, '(') || !parse_uses(parser, &uses) ||
      !parser_expect(parser, ')') || !parse_dictionary(parser, NULL, NULL) ||
      !parser_expect(parser, ':') || !parse_signature(parser, &call.signature) ||
      !parser_check_uses(parser, uses, call.signature.inputs))
    return false;
  call.callee = parser_callee(parser, name);
  call.callee->is_called = true;
  ARENA_PUSH(parser->arena, parser->scope->calls, parser->scope->call_count, call);
  node.symbol = &call.callee->symbol;
  Types outputs = call.signature.outputs;
  if (MAX(uses.count, outputs.count) >= NODE_MAX_OPERANDS)
    return parser_refuse(parser, "a call has more operands or results than the limit of 31");
  for (size_t k = 0; k < uses.count; k++)
    node.operands[node.operand_count++] = uses.items[k].value;
  for (size_t k = 0; k < outputs.count; k++) {
    node.result = (uint8_t)k;
    node.type = outputs.items[k];
    parser_add_result(parser, results, &node);
  }
  if (outputs.count == 0) {
    node.op = &flow_ops[FLOW_EVENT];
    node.type = type_void();
    function_add(parser->function, &node);
  }
  return true;
}

static bool same_types(Types a, Types b) {
  bool same = a.count == b.count;
  for (size_t i = 0; same && i < a.count; i++)
    same = type_equal(a.items[i], b.items[i]);
  return same;
}

static void check_call(Parser *parser, const Call *call) {
  const Callee *callee = call->callee;
  parser->function = call->caller;
  if (!callee->exists || !same_types(call->signature.inputs, callee->signature.inputs) ||
      !same_types(call->signature.outputs, callee->signature.outputs))
    parser_fault(parser, call->offset, "callee", "the module has no function @%s of this type",
                 callee->symbol.name);
  parser->function = NULL;
}

// Gives the calls of declared functions their replies, which must stand before them.
static void add_replies(Function *function) {
  size_t count = function->count;
  for (Value value = 0; value < count; value++) {
    Node node = function->nodes[value];
    if (!node.symbol || node.symbol->unlinked || node.symbol->obstacle || type_is_void(node.type))
      continue;
    node.op = &flow_ops[FLOW_EVENT];
    node.operands[node.operand_count++] = function_replies(function, node.type);
    function->nodes[value] = node;
  }
  if (function->count == count)
    return;
  Value *order = ARENA_NEW(function->arena, Value, function->count);
  size_t placed = 0;
  for (int is_argument = 1; is_argument >= 0; is_argument--)
    for (Value value = 0; value < function->count; value++)
      if ((function->nodes[value].op == &op_argument) == is_argument)
        order[placed++] = value;
  function_reorder(function, order, placed);
}

static void mark_events(Function *function) {
  for (Node *node = function->nodes; node < function->nodes + function->count; node++) {
    const Function *body = node->symbol ? node->symbol->body : NULL;
    if (!body || !function_reaches(body, node_is_event))
      continue;
    node->op = &flow_ops[FLOW_EVENT];
    if (body->result_count > 1)
      function->unevaluated = "a callee with several results calls a declared function";
  }
}

static void prepare(Callee *callee) {
  Function *body = callee->symbol.unlinked = callee->body;
  Types outputs = callee->signature.outputs;
  if (!body && (outputs.count > 1 || (outputs.count && !type_is_plain(*outputs.items))))
    callee->symbol.obstacle = "only one plain result of a declared function is modelled";
  if (!body || !callee->is_called)
    return;
  // Its callers are valid only beside it.
  body->span.end = body->span.begin;
  if (callee->is_private)
    body->only_called = "a pass may fit a private function to its callers";
}

void parser_link(Parser *parser) {
  const Scope *scope = parser->scope;
  for (size_t i = 0; i < scope->call_count; i++)
    check_call(parser, &scope->calls[i]);
  for (size_t i = 0; i < scope->callee_count; i++)
    prepare(scope->callees[i]);
  for (int stage = 0; stage < 3 && scope->call_count > 0; stage++) {
    for (size_t i = 0; i < scope->callee_count; i++) {
      Callee *callee = scope->callees[i];
      if (callee->body && stage == 1)
        function_link(callee->body, &callee->symbol);
      else if (callee->body)
        (stage == 0 ? add_replies : mark_events)(callee->body);
    }
  }
}
