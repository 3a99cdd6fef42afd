// scf.if, index_switch, for and while, as the structure of ir/flow.h.
#include "dialects/mlir/parser.h"

enum { MAX_CASES = NODE_MAX_OPERANDS / 2 - 1 };

static Value add_flow(Parser *parser, const Op *op, Type type, size_t count, Value a, Value b) {
  return function_add(parser->function,
                      &(Node){op, type, .offset = (uint32_t)parser_here(parser),
                              .operand_count = (uint8_t)count, .operands = {a, b}});
}

static bool expect_word(Parser *parser, const char *word) {
  return scan_accept_word(&parser->scanner, word) ||
         scan_fail(&parser->scanner, "expected '%s'", word);
}

// The ops after a region's '{' and any label, and its '}'. Its names end with it.
static bool parse_region_rest(Parser *parser, size_t names, End wanted, Types types,
                              Ending *ending) {
  bool parsed = parser_enter(parser) && parse_ops(parser, ending);
  parser->depth--;
  if (!parsed)
    return false;
  bool implied = ending->end == END_NONE && wanted == END_YIELD;
  if ((ending->end != wanted && !implied) || ending->uses.count != types.count) {
    parser_fault(parser, ending->offset, "terminator",
                 "the region must end in %s, with %zu value%s",
                 wanted == END_YIELD ? "scf.yield" : "scf.condition", types.count,
                 types.count == 1 ? "" : "s");
    return parser_give_up(parser);
  }
  parser_check_uses(parser, ending->uses, types);
  parser_forget(parser, names);
  return parser_expect(parser, '}');
}

static bool parse_arm(Parser *parser, Types types, Ending *ending) {
  return parser_expect(parser, '{') &&
         parse_region_rest(parser, parser->body.name_count, END_YIELD, types, ending);
}

// `-> T`, `-> T, U` or `-> (T, U)`, if it stands here.
static bool parse_result_types(Parser *parser, Types *types) {
  if (!scan_accept(&parser->scanner, "->"))
    return true;
  if (!parser_accept(parser, '('))
    return parse_types(parser, types);
  return parser_accept(parser, ')') || (parse_types(parser, types) && parser_expect(parser, ')'));
}

static void merge_arms(Parser *parser, Value divider, Types types, const Ending *arms, size_t count,
                       Values *results) {
  Node merge = {&op_merge, .operand_count = (uint8_t)(count + 1),
                .operands = {add_flow(parser, &op_end, type_void(), 1, divider, 0)}};
  for (size_t i = 0; i < types.count; i++) {
    merge.type = types.items[i];
    for (size_t arm = 0; arm < count; arm++)
      merge.operands[arm + 1] = arms[arm].uses.items[i].value;
    parser_add_result(parser, results, &merge);
  }
}

bool parse_if(Parser *parser, Values *results) {
  Use condition;
  Types types = {0};
  Ending arms[2] = {0};
  if (!parse_use(parser, &condition) || !parse_result_types(parser, &types))
    return false;
  parser_check_use(parser, &condition, type_int(1));
  Value divider = add_flow(parser, &op_if, type_void(), 1, condition.value, 0);
  if (!parse_arm(parser, types, &arms[0]))
    return false;
  divider = add_flow(parser, &op_else, type_void(), 1, divider, 0);
  bool has_else = scan_accept_word(&parser->scanner, "else");
  if (!has_else && types.count > 0)
    return scan_fail(&parser->scanner, "expected 'else', as the op has results");
  if (has_else && !parse_arm(parser, types, &arms[1]))
    return false;
  merge_arms(parser, divider, types, arms, 2, results);
  return parse_dictionary(parser, NULL, NULL);
}

// The default stands last in the text, and first in the structure.
bool parse_index_switch(Parser *parser, Values *results) {
  Scanner *scanner = &parser->scanner;
  Use tested;
  Types types = {0};
  if (!parse_use(parser, &tested) || !parse_dictionary(parser, NULL, NULL) ||
      !parse_result_types(parser, &types))
    return false;
  parser_check_use(parser, &tested, type_index());
  Value numbers[MAX_CASES];
  size_t places[MAX_CASES];
  size_t count = 0;
  for (; scan_accept_word(scanner, "case"); count++) {
    if (count == MAX_CASES)
      return parser_refuse(parser, "a switch has more cases than the limit of 15");
    if (!parse_integer(parser, type_index(), &numbers[count]))
      return false;
    places[count] = parser_here(parser);
    if (!scan_skip_group(scanner))
      return false;
  }
  Ending arms[MAX_CASES + 1] = {0};
  Value divider = add_flow(parser, &op_cases, type_void(), 1, tested.value, 0);
  if (!expect_word(parser, "default") || !parse_arm(parser, types, &arms[0]))
    return false;
  size_t end = scanner->at;
  for (size_t i = 0; i < count; i++) {
    scanner->at = places[i];
    divider = add_flow(parser, &op_case, type_void(), 2, divider, numbers[i]);
    if (!parse_arm(parser, types, &arms[i + 1]))
      return false;
  }
  scanner->at = end;
  merge_arms(parser, divider, types, arms, count + 1, results);
  return true;
}

// `%a = %x, %b = %y)`: what a loop carries.
typedef struct {
  Str *names;
  Uses firsts;
} Carried;

static bool parse_carried(Parser *parser, Carried *carried) {
  size_t count = 0;
  while (!parser_accept(parser, ')')) {
    Str name;
    Use first;
    if ((count && !parser_expect(parser, ',')) || !parse_name(parser, '%', &name) ||
        !parser_expect(parser, '=') || !parse_use(parser, &first))
      return false;
    ARENA_PUSH(parser->arena, carried->names, count, name);
    ARENA_PUSH(parser->arena, carried->firsts.items, carried->firsts.count, first);
  }
  return true;
}

// They follow the loop's opener.
static bool add_carried(Parser *parser, Value loop, const Carried *carried, Types types) {
  if (!parser_check_uses(parser, carried->firsts, types))
    return false;
  for (size_t i = 0; i < types.count; i++) {
    Value value =
        add_flow(parser, &op_carried, types.items[i], 2, loop, carried->firsts.items[i].value);
    parser_define(parser, carried->names[i], &value, 1);
  }
  return true;
}

static Value close_loop(Parser *parser, Value loop, Value divider, const Ending *ending) {
  for (Value i = 0; i < ending->uses.count; i++)
    add_flow(parser, &op_next, type_void(), 2, loop + 1 + i, ending->uses.items[i].value);
  return add_flow(parser, &op_end, type_void(), 1, divider, 0);
}

bool parse_for(Parser *parser, Values *results) {
  Scanner *scanner = &parser->scanner;
  bool is_signed = !scan_accept_word(scanner, "unsigned");
  Node node = {&op_for, type_index(), .flags = is_signed ? 0 : FLAG_NUW,
               .offset = (uint32_t)parser_here(parser), .operand_count = 3};
  Str counter;
  Use range[3];
  Carried carried = {0};
  Types types = {0};
  if (!parse_name(parser, '%', &counter) || !parser_expect(parser, '=') ||
      !parse_use(parser, &range[0]) || !expect_word(parser, "to") ||
      !parse_use(parser, &range[1]) || !expect_word(parser, "step") ||
      !parse_use(parser, &range[2]) ||
      (scan_accept_word(scanner, "iter_args") &&
       !(parser_expect(parser, '(') && parse_carried(parser, &carried) &&
         parse_result_types(parser, &types))) ||
      (parser_accept(parser, ':') && !parse_type(parser, &node.type)))
    return false;
  for (size_t k = 0; k < COUNT_OF(range); k++) {
    parser_check_use(parser, &range[k], node.type);
    node.operands[k] = range[k].value;
  }
  size_t names = parser->body.name_count;
  Value loop = function_add(parser->function, &node);
  Ending ending;
  parser_define(parser, counter, &loop, 1);
  if (!add_carried(parser, loop, &carried, types) || !parser_expect(parser, '{') ||
      !parse_region_rest(parser, names, END_YIELD, types, &ending))
    return false;
  Value end = close_loop(parser, loop, loop, &ending);
  for (Value i = 0; i < types.count; i++)
    parser_add_result(
        parser, results,
        &(Node){&op_final, types.items[i], .operand_count = 2, .operands = {end, loop + 1 + i}});
  return parse_dictionary(parser, NULL, NULL);
}

// What the condition hands on is a value of the head, each once; where it is not, a copy is.
static void hand_on(Parser *parser, Value loop, Uses uses, Values *handed) {
  for (size_t i = 0; i < uses.count; i++) {
    Value value = uses.items[i].value;
    bool copies = value < loop || !node_is_op(&parser->function->nodes[value]);
    for (size_t k = 0; k < i; k++)
      copies |= handed->items[k] == value;
    if (copies)
      value = add_flow(parser, &flow_ops[FLOW_FORWARD], function_type(parser->function, value), 1,
                       value, 0);
    ARENA_PUSH(parser->arena, handed->items, handed->count, value);
  }
}

// `^bb0(%a: T, ..):`, which names what the condition hands on.
static bool parse_body_label(Parser *parser, Values handed) {
  Use use = {.offset = parser_here(parser)};
  if (handed.count == 0 && scan_peek(&parser->scanner) != '^')
    return true;
  if (!parse_name(parser, '^', &use.name))
    return false;
  for (size_t i = 0; i < handed.count; i++) {
    Type type;
    use.value = handed.items[i];
    if (!parser_expect(parser, i ? ',' : '(') || !parse_name(parser, '%', &use.name) ||
        !parser_expect(parser, ':') || !parse_type(parser, &type) || !parse_location(parser))
      return false;
    parser_check_use(parser, &use, type);
    parser_define(parser, use.name, &use.value, 1);
  }
  return (handed.count == 0 || parser_expect(parser, ')')) && parser_expect(parser, ':');
}

bool parse_while(Parser *parser, Values *results) {
  Carried carried = {0};
  Signature signature = {0};
  if ((parser_accept(parser, '(') && !parse_carried(parser, &carried)) ||
      !parser_expect(parser, ':') || !parse_signature(parser, &signature))
    return false;
  size_t names = parser->body.name_count;
  Value loop = add_flow(parser, &op_loop, type_void(), 0, 0, 0);
  Ending ending;
  if (!add_carried(parser, loop, &carried, signature.inputs) || !parser_expect(parser, '{') ||
      !parse_region_rest(parser, names, END_CONDITION, signature.outputs, &ending))
    return false;
  hand_on(parser, loop, ending.uses, results);
  Value divider = add_flow(parser, &op_while, type_void(), 2, loop, ending.condition);
  if (!expect_word(parser, "do") || !parser_expect(parser, '{') ||
      !parse_body_label(parser, *results) ||
      !parse_region_rest(parser, names, END_YIELD, signature.inputs, &ending))
    return false;
  close_loop(parser, loop, divider, &ending);
  return !scan_accept_word(&parser->scanner, "attributes") || parse_dictionary(parser, NULL, NULL);
}

bool parse_yield(Parser *parser, Ending *ending) {
  ending->end = END_YIELD;
  return parse_dictionary(parser, NULL, NULL) && parse_typed_uses(parser, &ending->uses);
}

bool parse_condition(Parser *parser, Ending *ending) {
  Use condition;
  if (!parser_expect(parser, '(') || !parse_use(parser, &condition) ||
      !parser_expect(parser, ')') || !parse_yield(parser, ending))
    return false;
  parser_check_use(parser, &condition, type_int(1));
  ending->end = END_CONDITION;
  ending->condition = condition.value;
  return true;
}
