// The ops of a function, in custom and in generic syntax. At the first op of another dialect the
// parser gives up on the function, since only that dialect knows where the op ends.
#include "dialects/mlir/halves.h"

enum { MAX_RESULTS = 2, COUNT_BITS = 2 };

static const Op op_poison = {.name = "ub.poison"};
static const Op op_return = {.name = "func.return"};

typedef struct {
  Value value;
  size_t offset;
  Str name;
} Use;

typedef struct {
  Node node;
  Type results[MAX_RESULTS];
  size_t result_count;
  bool in_properties;
  bool has_predicate, has_value;
  Attribute value;
} Draft;

static const char *draft_name(const Draft *draft) {
  return draft->node.op == &op_constant ? "arith.constant" : draft->node.op->name;
}

static bool parse_name(Parser *parser, Str *name) {
  Scanner *scanner = &parser->scanner;
  size_t begin = parser_here(parser);
  if (!parser_accept(parser, '%'))
    return scan_fail(scanner, "expected a value, such as %%0");
  const char *marks = scanner->word_marks;
  scanner->word_marks = "$.-";
  Str word = scan_word(scanner);
  scanner->word_marks = marks;
  *name = parser_since(parser, begin);
  return (word.size > 0 && word.size + 1 == name->size) ||
         error_at(scanner->error, begin, "expected a name after '%%'");
}

static void define(Parser *parser, Str name, size_t first, size_t count) {
  size_t *slot = map_slot(&parser->values, name);
  if (*slot)
    parser_fault(parser, (size_t)(name.data - parser->scanner.data), "redefinition",
                 "%.*s is defined twice", STR_ARG(name));
  *slot = first << COUNT_BITS | count;
}

static void check_prefix(Parser *parser, Str key, const Attribute *value, void *context) {
  (void)value;
  (void)context;
  if (!memchr(key.data, '.', key.size))
    parser_fault(parser, (size_t)(key.data - parser->scanner.data), "argument-attribute",
                 "an argument's attribute needs a dialect's prefix");
}

bool parse_argument(Parser *parser) {
  Node node = {.op = &op_argument, .offset = (uint32_t)parser_here(parser)};
  Str name;
  if (!parse_name(parser, &name) || !parser_expect(parser, ':') || !parse_type(parser, &node.type))
    return false;
  define(parser, name, function_add(parser->function, &node), 1);
  return parse_dictionary(parser, check_prefix, NULL) && parse_location(parser);
}

static bool parse_use(Parser *parser, Use *use) {
  use->offset = parser_here(parser);
  uint64_t index = 0;
  if (!parse_name(parser, &use->name))
    return false;
  if (parser_accept(parser, '#') && !str_to_u64(scan_word(&parser->scanner), &index))
    return scan_fail(&parser->scanner, "expected the number of a result");
  const size_t *slot = map_find(&parser->values, use->name);
  if (!slot || index >= (*slot & int_mask(COUNT_BITS))) {
    parser_fault(parser, use->offset, "undefined-value", "%.*s is not defined before this use",
                 STR_ARG(str_trim(parser_since(parser, use->offset))));
    return parser_give_up(parser);
  }
  use->value = (Value)((*slot >> COUNT_BITS) + index);
  return true;
}

static bool parse_uses(Parser *parser, Use **uses, size_t *count) {
  if (scan_peek(&parser->scanner) != '%')
    return true;
  do {
    Use use;
    if (!parse_use(parser, &use))
      return false;
    ARENA_PUSH(parser->arena, *uses, *count, use);
  } while (parser_accept(parser, ','));
  return true;
}

static void check_use(Parser *parser, const Use *use, Type written) {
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

static bool check_uses(Parser *parser, const Use *uses, size_t count, Types types) {
  if (types.count != count)
    return scan_fail(&parser->scanner, "expected %zu operand types before this, but got %zu", count,
                     types.count);
  for (size_t i = 0; i < count; i++)
    check_use(parser, &uses[i], types.items[i]);
  return true;
}

static void set_predicate(Draft *draft, Str name) {
  draft->node.predicate =
      (uint8_t)str_index(name, op_predicate_names(draft->node.op), PREDICATE_COUNT);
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
               {"isExact", FLAG_EXACT, ATTRIBUTE_UNIT}};
  for (size_t i = 0; i < COUNT_OF(known); i++) {
    if (draft->node.op->flags != known[i].flags || !str_is(key, known[i].key))
      continue;
    if (value->kind != known[i].kind)
      parser_fault(parser, draft->node.offset, "attribute-value",
                   "'%s' has the wrong kind of value for its attribute '%s'", draft_name(draft),
                   known[i].key);
    else
      draft->node.flags = value->kind == ATTRIBUTE_UNIT ? FLAG_EXACT : value->flags;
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
    set_predicate(draft, str_of(predicates[MAX(number, 0)]));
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

static bool parse_predicate(Parser *parser, Draft *draft) {
  size_t begin = parser_here(parser);
  size_t count = 0;
  const char *const *names = arith_predicates(draft->node.op, &count);
  Str word = scan_word(&parser->scanner);
  if (word.size == 0 && scan_peek(&parser->scanner) == '"' && !scan_string(&parser->scanner, &word))
    return false;
  if (str_index(word, names, count) < 0) {
    Text list = {.arena = parser->arena};
    for (size_t i = 0; i < count; i++)
      text_printf(&list, "%s%s", i ? ", " : "", names[i]);
    return error_at(parser->scanner.error, begin, "expected a predicate of '%s', one of: %s",
                    draft_name(draft), list.data);
  }
  set_predicate(draft, word);
  draft->has_predicate = true;
  return parser_expect(parser, ',');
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
  } else if (rounding >= 0 || str_is(word, "nneg")) {
    // Releases after 22 allow these on more ops.
    parser_doubt(parser, arena_printf(parser->arena, "unknown modifier '%.*s' of '%s'",
                                      STR_ARG(word), node->op->name));
    return parser_give_up(parser);
  }
  uint32_t flags = node->op->flags;
  if ((flags == FLAGS_WRAP && str_is(word, "overflow")) ||
      (flags == FLAGS_FAST && str_is(word, "fastmath")))
    return parse_flags(parser, flags, &node->flags);
  if (flags == FLAG_EXACT && str_is(word, "exact"))
    node->flags = FLAG_EXACT;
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
  if (typing->layout == LAYOUT_COMPARE && !parse_predicate(parser, draft))
    return false;
  for (size_t k = 0; k < typing->operands; k++)
    if ((k && !parser_expect(parser, ',')) || !parse_use(parser, &uses[k]))
      return false;
  if (!parse_modifiers(parser, node) || !parse_dictionary(parser, read_attribute, draft) ||
      !parser_expect(parser, ':') || !parse_custom_types(parser, draft, types))
    return false;
  for (size_t k = 0; k < typing->operands; k++) {
    check_use(parser, &uses[k], types[k]);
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

static void add_results(Parser *parser, const Use *uses, size_t count) {
  for (size_t i = 0; i < count; i++)
    function_add_result(parser->function, uses[i].value);
}

static bool parse_return(Parser *parser) {
  Use *uses = NULL;
  size_t count = 0;
  Types types = {0};
  if (!parse_dictionary(parser, NULL, NULL) || !parse_uses(parser, &uses, &count) ||
      (count && !(parser_expect(parser, ':') && parse_types(parser, &types))))
    return false;
  add_results(parser, uses, count);
  return check_uses(parser, uses, count, types);
}

static bool parse_generic(Parser *parser, Draft *draft) {
  Node *node = &draft->node;
  Use *uses = NULL;
  size_t count = 0;
  Signature signature = {0};
  if (!parser_expect(parser, '(') || !parse_uses(parser, &uses, &count) ||
      !parser_expect(parser, ')'))
    return false;
  draft->in_properties = parser_accept(parser, '<');
  if (draft->in_properties &&
      !(parse_dictionary(parser, read_attribute, draft) && parser_expect(parser, '>')))
    return false;
  draft->in_properties = false;
  if (!parse_dictionary(parser, read_attribute, draft) || !parser_expect(parser, ':') ||
      !parse_signature(parser, &signature) || !check_uses(parser, uses, count, signature.inputs))
    return false;
  if (signature.outputs.count != draft->result_count) {
    parser_fault(parser, node->offset, "result-count", "'%s' has %zu result%s, but got %zu",
                 draft_name(draft), draft->result_count, draft->result_count == 1 ? "" : "s",
                 signature.outputs.count);
    return parser_give_up(parser);
  }
  for (size_t i = 0; i < draft->result_count; i++)
    draft->results[i] = signature.outputs.items[i];
  if (node->op == &op_return)
    add_results(parser, uses, count);
  for (size_t k = 0; k < MIN(count, (size_t)NODE_MAX_OPERANDS); k++)
    node->operands[node->operand_count++] = uses[k].value;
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

static void add_draft(Parser *parser, Draft *draft) {
  Node *node = &draft->node;
  if (node->op == &op_constant || node->op == &op_poison)
    finish_constant(parser, draft);
  else if (op_predicate_names(node->op) && !draft->has_predicate)
    parser_fault(parser, node->offset, "attribute-missing", "'%s' needs the attribute 'predicate'",
                 node->op->name);
  for (size_t i = 0; i < draft->result_count; i++) {
    node->type = draft->results[i];
    node->result = (uint8_t)i;
    function_add(parser->function, node);
  }
}

// `%a, %b =` or `%r:2 =`. Only as many names are kept as an arith op can have.
typedef struct {
  Str names[MAX_RESULTS];
  size_t counts[MAX_RESULTS];
  size_t groups, total;
} Bindings;

static bool parse_bindings(Parser *parser, Bindings *bindings) {
  if (scan_peek(&parser->scanner) != '%')
    return true;
  do {
    Str name;
    uint64_t count = 1;
    if (!parse_name(parser, &name))
      return false;
    if (parser_accept(parser, ':') &&
        (!str_to_u64(scan_word(&parser->scanner), &count) || count == 0 || count > UINT32_MAX))
      return scan_fail(&parser->scanner, "expected a number of results");
    if (bindings->groups < MAX_RESULTS) {
      bindings->names[bindings->groups] = name;
      bindings->counts[bindings->groups++] = count;
    }
    bindings->total += count;
  } while (parser_accept(parser, ','));
  return parser_expect(parser, '=');
}

static const Op *find_op(const Parser *parser, Str name, bool generic) {
  if (str_is(name, "arith.constant"))
    return &op_constant;
  if (str_is(name, op_return.name) || (!generic && str_is(name, "return")))
    return &op_return;
  const size_t *place = map_find(&parser->ops, name);
  if (place)
    return &arith_ops[*place];
  if (parser->from_tool && !generic && halves_op(name))
    return halves_op(name);
  return str_is(name, op_poison.name) ? &op_poison : NULL;
}

static bool refuse_op(Parser *parser, size_t offset, Str name) {
  static const char *const unprefixed[] = {"call", "call_indirect", "constant", "module"};
  if (!memchr(name.data, '.', name.size) && str_index(name, unprefixed, COUNT_OF(unprefixed)) < 0)
    return error_at(parser->scanner.error, offset, "expected an op, such as arith.addi");
  parser_doubt(parser, arena_printf(parser->arena, "unknown op '%.*s'", STR_ARG(name)));
  return parser_give_up(parser);
}

static bool parse_halves(Parser *parser, Draft *draft) {
  Node *node = &draft->node;
  Use *uses = NULL;
  size_t count = 0;
  bool parsed = parse_uses(parser, &uses, &count) && count > 0 && count <= 2;
  for (size_t k = 0; parsed && k < count; k++)
    node->operands[node->operand_count++] = uses[k].value;
  if (!parsed || !halves_parse_rest(parser, node))
    return refuse_op(parser, node->offset, str_of(node->op->name));
  draft->results[0] = node->type;
  return true;
}

static bool parse_op(Parser *parser, Draft *draft) {
  Scanner *scanner = &parser->scanner;
  Bindings bindings = {0};
  if (!parse_bindings(parser, &bindings))
    return false;
  size_t offset = parser_here(parser);
  bool generic = scan_peek(scanner) == '"';
  Str name = scan_word(scanner);
  if (generic && !scan_string(scanner, &name))
    return false;
  const Op *op = find_op(parser, name, generic);
  if (!op)
    return refuse_op(parser, offset, name);
  *draft = (Draft){.node = {.op = op, .offset = (uint32_t)offset},
                   .result_count = (op != &op_return) + !!(op->traits & OP_TWO_RESULTS)};
  bool parsed = false;
  if (generic)
    parsed = parse_generic(parser, draft);
  else if (op == &op_return)
    parsed = parse_return(parser);
  else if (op->detail && arith_typing(op)->layout == LAYOUT_HALVES)
    parsed = parse_halves(parser, draft);
  else
    parsed = op->detail ? parse_custom(parser, draft) : parse_constant(parser, draft);
  if (!parsed || !parse_location(parser))
    return false;
  if (bindings.total && bindings.total != draft->result_count)
    return error_at(scanner->error, offset, "'%.*s' has %zu result%s, but %zu named", STR_ARG(name),
                    draft->result_count, draft->result_count == 1 ? "" : "s", bindings.total);
  for (size_t i = 0; i < bindings.groups; i++)
    define(parser, bindings.names[i], parser->function->count + i, bindings.counts[i]);
  add_draft(parser, draft);
  return true;
}

bool parse_ops(Parser *parser, size_t *return_offset) {
  Draft draft = {0};
  while (draft.node.op != &op_return) {
    char next = scan_peek(&parser->scanner);
    if (next == '}' || next == '^') {
      if (function_verify(parser->function, NULL) != VALIDITY_INVALID)
        parser_fault(parser, parser->scanner.at, "terminator", "the block must end in a return");
      return parser_give_up(parser);
    }
    if (!parse_op(parser, &draft))
      return false;
  }
  *return_offset = draft.node.offset;
  return true;
}
