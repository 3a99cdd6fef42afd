// The ops of a function, in custom and in generic syntax. At the first unknown op the
// parser gives up on the function, since only its dialect knows where the op ends.
#include "dialects/mlir/parser.h"

enum { MAX_RESULTS = 2 };

static const Op op_poison = {.name = "ub.poison"};
static const Op op_func_return = {.name = "func.return"};

typedef struct {
  Node node;
  Type results[MAX_RESULTS];
  size_t result_count;
  bool in_properties;
  bool has_predicate, has_value;
  Attribute value;
  Uses uses;
} Draft;

static const char *draft_name(const Draft *draft) {
  return draft->node.op == &op_constant ? "arith.constant" : draft->node.op->name;
}

static void set_predicate(Node *node, Str name) {
  node->predicate = (uint8_t)str_index(name, op_predicate_names(node->op), PREDICATE_COUNT);
}

// The number of an enumeration's case, or -1 and a fault.
static int read_case(Parser *parser, const Draft *draft, Str key, const Attribute *value,
                     unsigned width, size_t count) {
  if (value->kind == ATTRIBUTE_VALUE && type_equal(value->type, type_int(width)) &&
      value->constant && value->constant->bits[0] < count)
    return (int)value->constant->bits[0];
  parser_fault(parser, draft->node.offset, "attribute-value",
               "'%s' needs an i%u from 0 to %zu for its attribute '%.*s'", draft_name(draft), width,
               count - 1, STR_ARG(key));
  return -1;
}

static bool read_flags(Parser *parser, Draft *draft, Str key, const Attribute *value) {
  static const struct {
    const char *key;
    uint32_t flags;
    AttributeKind kind;
  } known[] = {{"overflowFlags", FLAGS_WRAP, ATTRIBUTE_OVERFLOW},
               {"fastmath", FLAGS_FAST, ATTRIBUTE_FASTMATH},
               {"isExact", FLAG_EXACT, ATTRIBUTE_UNIT},
               {"nonNeg", FLAG_NNEG, ATTRIBUTE_UNIT}};
  for (size_t i = 0; i < COUNT_OF(known); i++) {
    if (draft->node.op->flags != known[i].flags || !str_is(key, known[i].key))
      continue;
    if (value->kind != known[i].kind)
      parser_fault(parser, draft->node.offset, "attribute-value",
                   "'%s' has the wrong kind of value for its attribute '%s'", draft_name(draft),
                   known[i].key);
    else
      draft->node.flags = value->kind == ATTRIBUTE_UNIT ? known[i].flags : value->flags;
    return true;
  }
  return false;
}

static void read_attribute(Parser *parser, Str key, const Attribute *value, void *context) {
  Draft *draft = context;
  const Op *op = draft->node.op;
  size_t count = 0;
  const char *const *predicates = arith_predicates(op, &count);
  if (predicates && str_is(key, "predicate")) {
    int number = read_case(parser, draft, key, value, 64, count);
    set_predicate(&draft->node, str_of(predicates[MAX(number, 0)]));
    draft->has_predicate = true;
  } else if ((op->traits & OP_ROUNDING) && str_is(key, "roundingmode")) {
    int number = read_case(parser, draft, key, value, 32, ROUND_COUNT);
    draft->node.rounding = (uint8_t)(ROUNDING_STATIC + MAX(number, 0));
  } else if ((op == &op_constant || op == &op_poison) && str_is(key, "value")) {
    draft->value = *value;
    draft->has_value = true;
  } else if (!read_flags(parser, draft, key, value) && draft->in_properties) {
    parser_doubt(parser, arena_printf(parser->arena, "unknown property '%.*s' of '%s'",
                                      STR_ARG(key), draft_name(draft)));
  }
}

bool parse_predicate(Parser *parser, Node *node) {
  size_t begin = parser_here(parser);
  size_t count = 0;
  const char *const *names = arith_predicates(node->op, &count);
  Str word = scan_word(&parser->scanner);
  if (word.size == 0 && scan_peek(&parser->scanner) == '"' && !scan_string(&parser->scanner, &word))
    return false;
  if (str_index(word, names, count) < 0) {
    Text list = {.arena = parser->arena};
    for (size_t i = 0; i < count; i++)
      text_printf(&list, "%s%s", i ? ", " : "", names[i]);
    return error_at(parser->scanner.error, begin, "expected a predicate of '%s', one of: %s",
                    node->op->name, list.data);
  }
  set_predicate(node, word);
  return true;
}

// What may stand between the operands and the attribute dictionary.
static bool parse_modifiers(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  if (scan_peek(scanner) == ':')
    return true;
  size_t begin = scanner->at;
  Str word = scan_word(scanner);
  int rounding = str_index(word, arith_rounding_names, ROUND_COUNT);
  if (rounding >= 0 && (node->op->traits & OP_ROUNDING)) {
    node->rounding = (uint8_t)(ROUNDING_STATIC + rounding);
    begin = parser_here(parser);
    word = scan_word(scanner);
  } else if (rounding >= 0 || (str_is(word, "nneg") && node->op->flags != FLAG_NNEG)) {
    // Releases after 22 allow these on more ops.
    parser_doubt(parser, arena_printf(parser->arena, "unknown modifier '%.*s' of '%s'",
                                      STR_ARG(word), node->op->name));
    return parser_give_up(parser);
  }
  uint32_t flags = node->op->flags;
  if ((flags == FLAGS_WRAP && str_is(word, "overflow")) ||
      (flags == FLAGS_FAST && str_is(word, "fastmath")))
    return parse_flags(parser, flags, &node->flags);
  if ((flags == FLAG_EXACT && str_is(word, "exact")) ||
      (flags == FLAG_NNEG && str_is(word, "nneg")))
    node->flags = flags;
  else
    scanner->at = begin;
  return true;
}

// What follows the ':' of an op in custom syntax.
static bool parse_custom_types(Parser *parser, Draft *draft, Type operands[3]) {
  const Typing *typing = arith_typing(draft->node.op);
  Type *results = draft->results;
  if (!parse_type(parser, &operands[0]))
    return false;
  results[0] = results[1] = operands[1] = operands[2] = operands[0];
  switch (typing->layout) {
  case LAYOUT_CARRY:
    return parser_expect(parser, ',') && parse_type(parser, &results[1]);
  case LAYOUT_COMPARE:
    results[0] = type_shaped_like(type_int(1), operands[0]);
    if (operands[0].element == ELEMENT_OPAQUE && operands[0].width == WIDTH_PAST_LIMIT)
      return parser_give_up(parser);
    return true;
  case LAYOUT_SELECT:
    if (!parser_accept(parser, ','))
      operands[0] = type_int(1);
    else if (!parse_type(parser, &results[0]))
      return false;
    operands[1] = operands[2] = results[0];
    return true;
  case LAYOUT_CAST:
    return (typing->operands == 1 ||
            (parser_expect(parser, ',') && parse_type(parser, &operands[1]))) &&
           (scan_accept_word(&parser->scanner, "to") ||
            scan_fail(&parser->scanner, "expected 'to'")) &&
           parse_type(parser, &results[0]);
  default:
    return true;
  }
}

static bool parse_custom(Parser *parser, Draft *draft) {
  Node *node = &draft->node;
  const Typing *typing = arith_typing(node->op);
  Use uses[3] = {0};
  Type types[3];
  draft->has_predicate = true;
  if (typing->format || typing->layout == LAYOUT_MAP) {
    bool parsed = (typing->format ? parse_format : parse_affine)(parser, node);
    draft->results[0] = draft->results[1] = node->type;
    return parsed;
  }
  if (typing->layout == LAYOUT_COMPARE &&
      !(parse_predicate(parser, node) && parser_expect(parser, ',')))
    return false;
  for (size_t k = 0; k < typing->operands; k++)
    if ((k && !parser_expect(parser, ',')) || !parse_use(parser, &uses[k]))
      return false;
  if (!parse_modifiers(parser, node) || !parse_dictionary(parser, read_attribute, draft) ||
      !parser_expect(parser, ':') || !parse_custom_types(parser, draft, types))
    return false;
  for (size_t k = 0; k < typing->operands; k++) {
    parser_check_use(parser, &uses[k], types[k]);
    node->operands[node->operand_count++] = uses[k].value;
  }
  return true;
}

static bool parse_constant(Parser *parser, Draft *draft) {
  if (!parse_dictionary(parser, NULL, NULL))
    return false;
  if (draft->node.op == &op_poison) {
    draft->has_value = parser_accept(parser, '<');
    return (!draft->has_value ||
            (parse_attribute(parser, &draft->value) && parser_expect(parser, '>'))) &&
           parser_expect(parser, ':') && parse_type(parser, &draft->results[0]);
  }
  draft->has_value = parse_attribute(parser, &draft->value);
  draft->results[0] = draft->value.type;
  return draft->has_value;
}

static bool parse_index_constant(Parser *parser, Values *results) {
  Value value = 0;
  if (!parse_dictionary(parser, NULL, NULL) || !parse_integer(parser, type_index(), &value))
    return false;
  Node node = parser->function->nodes[--parser->function->count];
  node.flags = 0;
  node.spelling = SPELLING_INDEX;
  parser_add_result(parser, results, &node);
  return true;
}

static bool parse_index_boolean(Parser *parser, Values *results) {
  if (!parse_dictionary(parser, NULL, NULL))
    return false;
  bool truth = scan_accept_word(&parser->scanner, "true");
  parser_add_result(parser, results,
                    &(Node){&op_constant, type_int(1),
                            constant_of(parser->arena, type_int(1), truth),
                            .spelling = SPELLING_INDEX});
  return truth || scan_accept_word(&parser->scanner, "false") ||
         scan_fail(&parser->scanner, "expected true or false");
}

static bool parse_generic(Parser *parser, Draft *draft) {
  Node *node = &draft->node;
  Uses *uses = &draft->uses;
  Signature signature = {0};
  if (!parser_expect(parser, '(') || !parse_uses(parser, uses) || !parser_expect(parser, ')'))
    return false;
  draft->in_properties = parser_accept(parser, '<');
  if (draft->in_properties &&
      !(parse_dictionary(parser, read_attribute, draft) && parser_expect(parser, '>')))
    return false;
  draft->in_properties = false;
  if (!parse_dictionary(parser, read_attribute, draft) || !parser_expect(parser, ':') ||
      !parse_signature(parser, &signature) || !parser_check_uses(parser, *uses, signature.inputs))
    return false;
  if (signature.outputs.count != draft->result_count) {
    parser_fault(parser, node->offset, "result-count", "'%s' has %zu result%s, but got %zu",
                 draft_name(draft), draft->result_count, draft->result_count == 1 ? "" : "s",
                 signature.outputs.count);
    return parser_give_up(parser);
  }
  for (size_t i = 0; i < draft->result_count; i++)
    draft->results[i] = signature.outputs.items[i];
  for (size_t k = 0; k < MIN(uses->count, (size_t)NODE_MAX_OPERANDS); k++)
    node->operands[node->operand_count++] = uses->items[k].value;
  node->spelling = SPELLING_GENERIC;
  return true;
}

static void finish_constant(Parser *parser, Draft *draft) {
  Node *node = &draft->node;
  const Attribute *value = &draft->value;
  if (node->operand_count > 0)
    parser_fault(parser, node->offset, "operand-count", "'%s' takes no operands",
                 draft_name(draft));
  node->operand_count = 0;
  node->spelling = SPELLING_CUSTOM;
  if (node->op == &op_poison) {
    if (draft->has_value && !str_is(value->text, "#ub.poison"))
      parser_doubt(parser, "unknown kind of poison");
    node->constant = constant_of_state(parser->arena, draft->results[0], LANE_POISON);
    node->op = &op_constant;
  } else if (value->kind == ATTRIBUTE_VALUE && type_equal(value->type, draft->results[0])) {
    node->constant = value->constant;
  } else if (!parser->function->unverified) {
    parser_fault(parser, node->offset, "constant-value",
                 "'arith.constant' needs a value of the same type as its result: an integer, a "
                 "float or elements");
  }
}

static void add_draft(Parser *parser, Draft *draft, Values *results) {
  Node *node = &draft->node;
  if (node->op == &op_constant || node->op == &op_poison)
    finish_constant(parser, draft);
  else if (op_predicate_names(node->op) && !draft->has_predicate)
    parser_fault(parser, node->offset, "attribute-missing", "'%s' needs the attribute 'predicate'",
                 node->op->name);
  for (size_t i = 0; i < draft->result_count; i++) {
    node->type = draft->results[i];
    node->result = (uint8_t)i;
    parser_add_result(parser, results, node);
  }
}

// `%a, %b =` or `%r:2 =`.
typedef struct {
  Name *names;
  size_t groups, total;
} Bindings;

static bool parse_bindings(Parser *parser, Bindings *bindings) {
  if (scan_peek(&parser->scanner) != '%')
    return true;
  do {
    Str name;
    uint64_t count = 1;
    if (!parse_name(parser, '%', &name))
      return false;
    if (parser_accept(parser, ':') &&
        (!str_to_u64(scan_word(&parser->scanner), &count) || count == 0 || count > UINT32_MAX))
      return scan_fail(&parser->scanner, "expected a number of results");
    ARENA_PUSH(parser->arena, bindings->names, bindings->groups, (Name){name, .count = count});
    bindings->total += count;
  } while (parser_accept(parser, ','));
  return parser_expect(parser, '=');
}

static const Op *find_op(const Parser *parser, Str name, bool generic) {
  if (str_is(name, "arith.constant"))
    return &op_constant;
  const size_t *place = map_find(&parser->ops, name);
  if (place)
    return &parser->dialect->tables[*place >> 16].ops[*place & UINT16_MAX];
  if (str_is(name, op_func_return.name) || (!generic && str_is(name, "return")))
    return &op_func_return;
  return str_is(name, op_poison.name) ? &op_poison : NULL;
}

// The ops that are not one row.
static const struct {
  const char *name;
  bool (*op)(Parser *parser, Values *results);
  bool (*terminator)(Parser *parser, Ending *ending);
} others[] = {
    {"scf.yield", .terminator = parse_yield},
    {"scf.if", parse_if},
    {"scf.for", parse_for},
    {"scf.while", parse_while},
    {"scf.condition", .terminator = parse_condition},
    {"scf.index_switch", parse_index_switch},
    {"cf.br", .terminator = parse_jump},
    {"cf.cond_br", .terminator = parse_branch},
    {"cf.switch", .terminator = parse_switch},
    {"ub.unreachable", .terminator = parse_unreachable},
    {"call", parse_call},
    {"func.call", parse_call},
    {"index.constant", parse_index_constant},
    {"index.bool.constant", parse_index_boolean},
    {"affine.delinearize_index", parse_delinearize},
    {"vector.to_elements", parse_to_elements},
};

static bool refuse_generic(Parser *parser, Str name) {
  return parser_refuse(
      parser,
      arena_printf(parser->arena, "the generic syntax of '%.*s' is not read", STR_ARG(name)));
}

static bool parse_other(Parser *parser, Str name, bool generic, Values *results, Ending *ending) {
  static const char *const unprefixed[] = {"call_indirect", "constant", "module"};
  for (size_t i = 0; i < COUNT_OF(others); i++) {
    if (!str_is(name, others[i].name))
      continue;
    if (generic)
      return refuse_generic(parser, name);
    return others[i].op ? others[i].op(parser, results) : others[i].terminator(parser, ending);
  }
  if (!memchr(name.data, '.', name.size) && str_index(name, unprefixed, COUNT_OF(unprefixed)) < 0)
    return error_at(parser->scanner.error, ending->offset, "expected an op, such as arith.addi");
  return parser_refuse(parser, arena_printf(parser->arena, "unknown op '%.*s'", STR_ARG(name)));
}

// Whether a type that the op takes or gives is past what its rule and its meaning cover.
static bool has_odd_type(const Function *function, const Draft *draft) {
  bool is_odd = draft->results[0].scalable || draft->results[0].element == ELEMENT_OPAQUE;
  for (size_t k = 0; k < draft->node.operand_count; k++)
    is_odd |= function_operand(function, &draft->node, k)->type.scalable != 0;
  return is_odd;
}

// The vector dialect's syntax changes from release to release, and its rules are not all ours.
static bool parse_vector(Parser *parser, Draft *draft, Str name) {
  bool parsed = parse_custom(parser, draft);
  if (parsed && (!has_odd_type(parser->function, draft) ||
                 arith_verify_node(parser->function, &draft->node, NULL)))
    return true;
  return !parser->gave_up &&
         parser_refuse(parser, arena_printf(parser->arena, "this form of '%.*s' is not modelled",
                                            STR_ARG(name)));
}

static bool parse_row(Parser *parser, Draft *draft, Str name, bool generic) {
  const Op *op = draft->node.op;
  if (generic)
    return op->traits & OP_ONLY_VALID ? refuse_generic(parser, name) : parse_generic(parser, draft);
  if (op == &op_func_return)
    return parse_dictionary(parser, NULL, NULL) && parse_typed_uses(parser, &draft->uses);
  if (!op->detail)
    return parse_constant(parser, draft);
  return str_starts(name, "vector.") ? parse_vector(parser, draft, name)
                                     : parse_custom(parser, draft);
}

static bool parse_op(Parser *parser, Ending *ending) {
  Scanner *scanner = &parser->scanner;
  Bindings *bindings = &(Bindings){0};
  Values *results = &(Values){0};
  if (!parse_bindings(parser, bindings))
    return false;
  size_t offset = ending->offset = parser_here(parser);
  bool generic = scan_peek(scanner) == '"';
  Str name = scan_word(scanner);
  if (generic && !scan_string(scanner, &name))
    return false;
  const Op *op = find_op(parser, name, generic);
  Draft draft = {.node = {.op = op, .offset = (uint32_t)offset},
                 .result_count =
                     op && op != &op_func_return ? 1 + !!(op->traits & OP_TWO_RESULTS) : 0};
  if (!(op ? parse_row(parser, &draft, name, generic)
           : parse_other(parser, name, generic, results, ending)) ||
      !parse_location(parser))
    return false;
  if (op == &op_func_return)
    *ending = (Ending){END_RETURN, offset, draft.uses};
  else if (op)
    add_draft(parser, &draft, results);
  if (bindings->total && bindings->total != results->count)
    return error_at(scanner->error, offset, "'%.*s' has %zu result%s, but %zu named", STR_ARG(name),
                    results->count, results->count == 1 ? "" : "s", bindings->total);
  for (size_t i = 0, first = 0; i < bindings->groups && first < results->count;
       first += bindings->names[i++].count)
    parser_define(parser, bindings->names[i].text, results->items + first,
                  bindings->names[i].count);
  return true;
}

bool parse_ops(Parser *parser, Ending *ending) {
  *ending = (Ending){END_NONE};
  while (ending->end == END_NONE) {
    char next = scan_peek(&parser->scanner);
    ending->offset = parser->scanner.at;
    if (next == '}' || next == '^')
      return true;
    if (!parse_op(parser, ending))
      return false;
  }
  return true;
}
