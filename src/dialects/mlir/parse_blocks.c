// A function's blocks, and the cf ops that join them. A block's arguments become phis.
#include "dialects/mlir/parser.h"

// `^name(%a, %b : T, U)`, as the next operand of a terminator that is added next.
static bool parse_edge(Parser *parser, Node *terminator) {
  Body *body = &parser->body;
  Edge edge = {
      .offset = parser_here(parser), .from = body->block, .operand = terminator->operand_count};
  if (!parse_name(parser, '^', &edge.target) ||
      (parser_accept(parser, '(') &&
       !(parse_typed_uses(parser, &edge.uses) && parser_expect(parser, ')'))))
    return false;
  edge.terminator = VALUE_NONE;
  ARENA_PUSH(parser->arena, body->edges, body->edge_count, edge);
  return parser_add_operand(parser, terminator, 0);
}

static bool add_terminator(Parser *parser, Node *node, Ending *ending) {
  Body *body = &parser->body;
  node->type = type_void();
  node->offset = (uint32_t)ending->offset;
  Value value = function_add(parser->function, node);
  for (size_t i = body->edge_count; i > 0 && body->edges[i - 1].terminator == VALUE_NONE; i--)
    body->edges[i - 1].terminator = value;
  ending->end = END_BRANCH;
  return parse_dictionary(parser, NULL, NULL);
}

bool parse_jump(Parser *parser, Ending *ending) {
  Node node = {&op_jump};
  return parse_edge(parser, &node) && add_terminator(parser, &node, ending);
}

bool parse_branch(Parser *parser, Ending *ending) {
  Use condition;
  if (!parse_use(parser, &condition) ||
      (scan_accept_word(&parser->scanner, "weights") && !scan_skip_group(&parser->scanner)))
    return false;
  Node node = {&op_branch, .operand_count = 1, .operands = {condition.value}};
  return parser_expect(parser, ',') && parse_edge(parser, &node) && parser_expect(parser, ',') &&
         parse_edge(parser, &node) && add_terminator(parser, &node, ending);
}

bool parse_switch(Parser *parser, Ending *ending) {
  Use tested;
  Type type;
  if (!parse_use(parser, &tested) || !parser_expect(parser, ':') || !parse_type(parser, &type))
    return false;
  parser_check_use(parser, &tested, type);
  if (!type_is_int(type) || !type_is_scalar(type) || type.width == 0 || type.width > 64)
    return parser_refuse(parser, "only a switch on 1 to 64 bits is modelled");
  Node node = {&op_switch, .operand_count = 1, .operands = {tested.value}};
  if (!parser_expect(parser, ',') || !parser_expect(parser, '[') ||
      !scan_expect(&parser->scanner, "default") || !parser_expect(parser, ':') ||
      !parse_edge(parser, &node))
    return false;
  while (parser_accept(parser, ',')) {
    Value number = 0;
    if (!parse_integer(parser, type, &number) || !parser_add_operand(parser, &node, number) ||
        !parser_expect(parser, ':') || !parse_edge(parser, &node))
      return false;
    for (size_t k = 2; k + 2 < node.operand_count; k += 2)
      if (constant_equal(function_constant(parser->function, node.operands[k]),
                         function_constant(parser->function, number)))
        return parser_refuse(parser, "a switch has a case twice");
  }
  return parser_expect(parser, ']') && add_terminator(parser, &node, ending);
}

bool parse_unreachable(Parser *parser, Ending *ending) {
  return add_terminator(parser, &(Node){&op_unreachable}, ending);
}

static Value add_label(Parser *parser) {
  return function_add(parser->function, &(Node){&op_label, type_void()});
}

static bool parse_label(Parser *parser) {
  size_t offset = parser_here(parser);
  Str name;
  if (!parse_name(parser, '^', &name))
    return false;
  size_t *label = map_slot(&parser->body.labels, name);
  if (*label)
    return error_at(parser->scanner.error, offset, "%.*s is defined twice", STR_ARG(name));
  *label = parser->body.block = add_label(parser);
  return (!parser_accept(parser, '(') || parser_accept(parser, ')') ||
          parse_arguments(parser, &op_phi)) &&
         parser_expect(parser, ':');
}

// A phi has one value for each predecessor, so a second edge between two blocks gets a block of its
// own.
static bool join_edge(Parser *parser, size_t index, Value entry) {
  Function *function = parser->function;
  const Edge *edges = parser->body.edges;
  Edge edge = edges[index];
  const size_t *named = map_find(&parser->body.labels, edge.target);
  Value target = named ? (Value)*named : 0;
  size_t phis = 0;
  while (named && function->nodes[target + 1 + phis].op == &op_phi)
    phis++;
  if (!named || phis != edge.uses.count) {
    parser_fault(parser, edge.offset, "successor", "%.*s is no later block with %zu argument%s",
                 STR_ARG(edge.target), edge.uses.count, edge.uses.count == 1 ? "" : "s");
    return parser_give_up(parser);
  }
  bool repeats = false;
  for (size_t i = index; phis > 0 && i > 0 && edges[i - 1].terminator == edge.terminator; i--)
    repeats |= str_equal(edges[i - 1].target, edge.target);
  Value from = edge.from == VALUE_NONE ? entry : edge.from;
  if (repeats) {
    from = add_label(parser);
    function_add(function,
                 &(Node){&op_jump, type_void(), .operand_count = 1, .operands = {target}});
  }
  function->nodes[edge.terminator].operands[edge.operand] = repeats ? from : target;
  for (size_t i = 0; i < phis; i++) {
    Node *phi = &function->nodes[target + 1 + i];
    if (!parser_add_operand(parser, phi, edge.uses.items[i].value) ||
        !parser_add_operand(parser, phi, from))
      return false;
  }
  return true;
}

// The first block gets its label last, so that a function of one block has none.
static bool join_blocks(Parser *parser) {
  Function *function = parser->function;
  Value entry = add_label(parser);
  for (size_t i = 0; i < parser->body.edge_count; i++)
    if (!join_edge(parser, i, entry))
      return false;
  Value *order = ARENA_NEW(parser->arena, Value, function->count);
  for (Value i = 0; i < function->count; i++)
    order[i] = i == 0 ? entry : i - (i <= entry);
  function_reorder(function, order, function->count);
  Error error = {0};
  if (!flow_verify(function, &error)) {
    parser_fault(parser, error.offset, error.rule, "%s", error.message);
    return parser_give_up(parser);
  }
  blocks_tidy(function);
  return true;
}

static bool end_block(Parser *parser, const Ending *ending, size_t *return_offset) {
  if (ending->end == END_BRANCH)
    return true;
  if (ending->end != END_RETURN) {
    parser_drop_flow(parser);
    if (function_verify(parser->function, NULL) != VALIDITY_INVALID)
      parser_fault(parser, ending->offset, "terminator", "the block must end in a return");
    return parser_give_up(parser);
  }
  Node node = {&op_return, type_void(), .offset = (uint32_t)ending->offset};
  bool is_only = parser->body.block == VALUE_NONE && scan_peek(&parser->scanner) != '^';
  for (size_t i = 0; i < ending->uses.count; i++) {
    if (!*return_offset)
      function_add_result(parser->function, ending->uses.items[i].value);
    if (!is_only && !parser_add_operand(parser, &node, ending->uses.items[i].value))
      return false;
  }
  *return_offset = *return_offset ? *return_offset : ending->offset;
  if (!is_only)
    function_add(parser->function, &node);
  return true;
}

bool parse_blocks(Parser *parser, Types outputs, size_t *return_offset) {
  Ending ending;
  parser->body.block = VALUE_NONE;
  for (;;) {
    if (!parse_ops(parser, &ending) || !end_block(parser, &ending, return_offset))
      return false;
    if (scan_peek(&parser->scanner) != '^')
      break;
    if (!parse_label(parser))
      return false;
  }
  if (!parser_accept(parser, '}'))
    return scan_fail(&parser->scanner, "expected '}' after the %s",
                     ending.end == END_RETURN ? "return" : "branch");
  // Where it never returns, its results only give their types.
  for (size_t i = 0; !*return_offset && i < outputs.count; i++) {
    const Constant *poison = constant_of_state(parser->arena, outputs.items[i], LANE_POISON);
    function_add_result(parser->function,
                        function_add_constant(parser->function, outputs.items[i], poison));
  }
  return (*return_offset && parser->body.block == VALUE_NONE) || join_blocks(parser);
}

void parser_drop_flow(Parser *parser) {
  Function *function = parser->function;
  for (Value value = 0; value < function->count; value++) {
    if (node_is_flow(&function->nodes[value])) {
      function->count = value;
      function->result_count = 0;
    }
  }
}
