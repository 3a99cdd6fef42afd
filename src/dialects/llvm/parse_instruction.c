// A function's body: one block of instructions.
#include "dialects/llvm/parser.h"

enum { MAX_METADATA = 4 };

static const char *const branches[] = {"br",     "switch", "indirectbr", "invoke",
                                       "callbr", "resume", "phi"};
static const char *const memory[] = {"load",  "store",   "alloca",   "getelementptr",
                                     "fence", "cmpxchg", "atomicrmw"};
static const char *const others[] = {
    "call",         "tail",         "musttail", "notail",      "ret",         "unreachable",
    "extractvalue", "insertvalue",  "ptrtoint", "ptrtoaddr",   "inttoptr",    "addrspacecast",
    "va_arg",       "landingpad",   "catchpad", "cleanuppad",  "catchswitch", "catchret",
    "cleanupret",   "blockaddress", "asm",      "uselistorder"};

bool ll_is_opcode(const Parser *parser, Str word) {
  return ll_op(parser, word) || str_index(word, others, COUNT_OF(others)) >= 0 ||
         str_index(word, branches, COUNT_OF(branches)) >= 0 ||
         str_index(word, memory, COUNT_OF(memory)) >= 0;
}

static bool unknown_opcode(Parser *parser, Str word, size_t offset) {
  if (str_index(word, branches, COUNT_OF(branches)) >= 0)
    return ll_give_up(parser, "branches are not modelled: '%.*s'", STR_ARG(word));
  if (str_index(word, memory, COUNT_OF(memory)) >= 0)
    return ll_give_up(parser, "memory is not modelled: '%.*s'", STR_ARG(word));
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
  if (!slot)
    return ll_reject(parser, offset, "undefined-value", "'%%%.*s' is not defined before its use",
                     STR_ARG(name));
  *value = (Value)(*slot - 1);
  Type defined = function_type(parser->function, *value);
  return type_equal(defined, type) ||
         ll_reject(parser, offset, "operand-type", "'%%%.*s' has type %s, not %s", STR_ARG(name),
                   type_name(parser, defined), type_name(parser, type));
}

static bool parse_expression(Parser *parser, const Op *op, Type type, Value *value);

static bool parse_value(Parser *parser, Type type, Value *value) {
  if (!ll_require_modelled(parser, type))
    return false;
  char first = scan_peek(&parser->scanner);
  if (first == '%')
    return parse_local(parser, type, value);
  const Op *op = first >= 'a' && first <= 'y' ? ll_op(parser, ll_peek_word(parser)) : NULL;
  if (op)
    return parse_expression(parser, op, type, value);
  Node node = {.op = &op_constant, .type = type, .offset = (uint32_t)parser->scanner.at};
  if (!ll_parse_constant(parser, type, &node.constant))
    return false;
  *value = function_add(parser->function, &node);
  return true;
}

static bool parse_operand(Parser *parser, Type type, Node *node) {
  if (node->operand_count == NODE_MAX_OPERANDS)
    return ll_reject(parser, node->offset, "operand-count", "'%s' has too many operands",
                     node->op->name);
  const LlvmOp *detail = llvm_detail(node->op);
  if (llvm_is_memory(type) && !strchr(detail->types, 'p'))
    return ll_give_up(parser, "'%s' on a pointer is not modelled", node->op->name);
  unsigned k = node->operand_count++;
  if (!parse_value(parser, type, &node->operands[k]))
    return false;
  Node *operand = &parser->function->nodes[node->operands[k]];
  if ((detail->immediates >> k & 1) && operand->op == &op_constant)
    operand->flags |= FLAG_IMMEDIATE;
  return true;
}

static bool parse_typed_operand(Parser *parser, Node *node) {
  Type type;
  return ll_parse_type(parser, &type) && parse_operand(parser, type, node);
}

static uint32_t parse_flags(Parser *parser) {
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

static bool set_predicate(Parser *parser, Node *node, Str name) {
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
    return type_shaped_like(type_int(1), type);
  if (types[0] == 'E')
    return type_element(type);
  if (types[0] == '?') // a shuffle has the lanes of its mask
    return type_shaped_like(type, function_operand(function, node, node->operand_count - 1U)->type);
  return type;
}

// After a comma comes an operand, or else metadata or an alignment.
static bool accept_operand_comma(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  size_t offset = scanner->at;
  if (scan_accept(scanner, ",") && scan_peek(scanner) != '!' && scan_peek(scanner) != 'a')
    return true;
  scanner->at = offset;
  return false;
}

static bool parse_memory(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  if (scan_accept_word(scanner, "volatile") || scan_accept_word(scanner, "atomic"))
    return ll_give_up(parser, "volatile and atomic accesses are not modelled");
  bool is_load = llvm_has_syntax(node, LLVM_LOAD);
  node->type = type_memory();
  if (!(is_load ? ll_parse_type(parser, &node->type) && ll_require_modelled(parser, node->type)
                : parse_typed_operand(parser, node)) ||
      !scan_expect(scanner, ",") || !parse_typed_operand(parser, node))
    return false;
  const Function *function = parser->function;
  if (llvm_is_memory(is_load ? node->type : function_type(function, node->operands[0])) ||
      function_constant(function, node->operands[node->operand_count - 1]))
    return ll_give_up(parser, "a pointer that is not an argument is not modelled");
  return true;
}

static bool parse_operands(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  LlvmSyntax syntax = llvm_detail(node->op)->syntax;
  if (syntax == LLVM_LOAD || syntax == LLVM_STORE)
    return parse_memory(parser, node);
  if (op_predicate_names(node->op) && !set_predicate(parser, node, scan_word(scanner)))
    return false;
  Type type;
  if (!ll_parse_type(parser, &type) || !parse_operand(parser, type, node))
    return false;
  if (syntax == LLVM_CAST)
    return (scan_accept_word(scanner, "to") || scan_fail(scanner, "expected 'to'")) &&
           ll_parse_type(parser, &node->type) && ll_require_modelled(parser, node->type);
  if (syntax == LLVM_BINARY && parser->depth == 0) {
    if (!scan_expect(scanner, ",") || !parse_operand(parser, type, node))
      return false;
  } else {
    while (accept_operand_comma(parser))
      if (!parse_typed_operand(parser, node))
        return false;
  }
  node->type = result_type(parser->function, node);
  return true;
}

// The lane of `shufflevector (insertelement (_, LANE, 0), _, zeroinitializer)`, which is how LLVM
// 19 writes a scalable splat; else NULL.
static const Constant *splat_of(const Function *function, const Node *node) {
  if (strcmp(node->op->name, "shufflevector") != 0 || !llvm_verify_node(function, node, NULL))
    return NULL;
  const Node *insert = function_operand(function, node, 0);
  const Node *mask = function_operand(function, node, 2);
  if (strcmp(insert->op->name, "insertelement") != 0 || !llvm_verify_node(function, insert, NULL))
    return NULL;
  const Node *index = function_operand(function, insert, 2);
  return constant_is(mask->constant, mask->type, 0) && index->op == &op_constant &&
                 constant_is(index->constant, index->type, 0)
             ? function_constant(function, insert->operands[1])
             : NULL;
}

static bool is_more_than_spelling(const Node *node) {
  return node->op != &op_constant &&
         (node->spelling != LLVM_SPELL_SHUFFLE || strcmp(node->op->name, "insertelement") != 0);
}

void llvm_normalise(Function *function) {
  bool found = false;
  for (Node *node = function->nodes; node < function->nodes + function->count; node++) {
    const Constant *splat = node->type.scalable ? splat_of(function, node) : NULL;
    if (!splat)
      continue;
    found = true;
    function->nodes[node->operands[0]].spelling = LLVM_SPELL_SHUFFLE;
    *node = (Node){.op = &op_constant,
                   .type = node->type,
                   .constant = splat,
                   .spelling = LLVM_SPELL_SHUFFLE,
                   .offset = node->offset};
  }
  if (found)
    function_keep(function, is_more_than_spelling);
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
  node.flags = parse_flags(parser);
  parser->depth++;
  bool fine =
      scan_expect(scanner, "(") && parse_operands(parser, &node) && scan_expect(scanner, ")");
  parser->depth--;
  if (!fine)
    return false;
  if (!type_equal(node.type, type))
    return ll_reject(parser, node.offset, "constant-type", "this constant has type %s, not %s",
                     type_name(parser, node.type), type_name(parser, type));
  const Constant *splat = splat_of(function, &node);
  if (splat) {
    function->count = count;
    node = (Node){.op = &op_constant, .type = type, .constant = splat, .offset = node.offset};
  }
  *value = function_add(function, &node);
  return true;
}

// "f32", "v4i32", "nxv2bf16", "p0", ..
static bool is_type_suffix(Str part) {
  static const char *const starts[] = {"i", "f", "v", "p", "bf", "nxv", "ppcf"};
  size_t letters = 0;
  while (letters < part.size && part.data[letters] >= 'a')
    letters++;
  return letters < part.size &&
         str_index(str_slice(part, 0, letters), starts, COUNT_OF(starts)) >= 0;
}

// An intrinsic keeps its old name as well when it leaves `llvm.experimental`.
static const Op *find_promoted(Parser *parser, Str name) {
  static const char old[] = "llvm.experimental.vector.reduce.";
  if (!str_starts(name, old))
    return NULL;
  Str rest = str_slice(name, strlen(old), name.size);
  // Without the "v2.", these two had another meaning.
  if (str_is(rest, "fadd") || str_is(rest, "fmul"))
    return NULL;
  rest = str_starts(rest, "v2.") ? str_slice(rest, strlen("v2."), rest.size) : rest;
  return ll_op(parser,
               str_of(arena_printf(parser->scratch, "llvm.vector.reduce.%.*s", STR_ARG(rest))));
}

// LLVM's reader gives the old ctlz and cttz their second operand.
static void upgrade_operands(Parser *parser, Node *node) {
  if (node->operand_count != 1 ||
      (strcmp(node->op->name, "llvm.ctlz") != 0 && strcmp(node->op->name, "llvm.cttz") != 0))
    return;
  const Constant *no = constant_of(parser->arena, type_int(1), 0);
  node->operands[node->operand_count++] = function_add_immediate(parser->function, type_int(1), no);
}

// LLVM mends an intrinsic's suffixes as it reads them, so they are not checked.
static const Op *find_callee(Parser *parser, Str callee) {
  if (!str_starts(callee, "llvm."))
    return NULL;
  const Op *op = ll_op(parser, callee);
  for (Str name = callee; !op;) {
    const char *dot = memrchr(name.data, '.', name.size);
    size_t size = dot ? (size_t)(dot - name.data) : 0;
    if (!dot || !is_type_suffix(str_slice(name, size + 1, name.size)))
      return NULL;
    name.size = size;
    op = ll_op(parser, name);
    op = op ? op : find_promoted(parser, name);
    if (op)
      *map_slot(&parser->ops, callee) = (size_t)(uintptr_t)op;
  }
  return op;
}

static bool set_metadata(Parser *parser, Node *node, const Str *strings, size_t count) {
  const Op *op = node->op;
  bool has_predicate = op_predicate_names(op) != NULL;
  size_t expected =
      (size_t)has_predicate + !!(op->traits & OP_ROUNDING) + !!(op->traits & OP_EXCEPTIONS);
  if (count != expected)
    return ll_reject(parser, node->offset, "metadata-count", "'%s' ends in %zu metadata arguments",
                     op->name, expected);
  if (has_predicate && !set_predicate(parser, node, *strings++))
    return false;
  if (op->traits & OP_ROUNDING) {
    int rounding = str_index(*strings, llvm_rounding_names, COUNT_OF(llvm_rounding_names));
    if (rounding < 0)
      return ll_reject(parser, node->offset, "rounding-argument", "'%.*s' is not a rounding mode",
                       STR_ARG(*strings));
    node->rounding = (uint8_t)rounding;
    strings++;
  }
  if (op->traits & OP_EXCEPTIONS) {
    int exceptions = str_index(*strings, llvm_exceptions_names, COUNT_OF(llvm_exceptions_names));
    if (exceptions < 0)
      return ll_reject(parser, node->offset, "exceptions-argument",
                       "'%.*s' is not an exception behaviour", STR_ARG(*strings));
    node->exceptions = (uint8_t)exceptions;
  }
  return true;
}

static bool parse_call_operand(Parser *parser, Node *node, uint64_t *signature) {
  Type type;
  ValueAttributes attributes;
  if (!ll_parse_type(parser, &type) || !ll_parse_value_attributes(parser, &attributes) ||
      !parse_operand(parser, type, node))
    return false;
  *signature = ll_hash_type(*signature, type);
  Value *operand = &node->operands[node->operand_count - 1];
  if (!(parser->function->nodes[*operand].flags & FLAG_IMMEDIATE))
    *operand = ll_apply(parser, &attributes, *operand, PLACE_CALL);
  return true;
}

static bool parse_arguments(Parser *parser, Node *node, uint64_t *signature) {
  Scanner *scanner = &parser->scanner;
  Str strings[MAX_METADATA] = {0};
  size_t count = 0;
  if (!scan_expect(scanner, "("))
    return false;
  for (bool more = scan_peek(scanner) != ')'; more; more = scan_accept(scanner, ",")) {
    if (!scan_accept_word(scanner, "metadata")) {
      if (!parse_call_operand(parser, node, signature))
        return false;
      count = count ? MAX_METADATA : 0; // more than any op takes: metadata must come last
      continue;
    }
    if (!scan_accept(scanner, "!") || scan_peek(scanner) != '"')
      return ll_reject(parser, scanner->at, "metadata-kind", "expected a metadata string");
    if (!scan_string(scanner, &strings[count++ % MAX_METADATA]))
      return false;
    *signature = ll_hash_type(*signature, (Type){.element = ELEMENT_OPAQUE});
  }
  return scan_expect(scanner, ")") && set_metadata(parser, node, strings, count);
}

static bool parse_call(Parser *parser, Node *node, ValueAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  CallSite site = {.function = parser->function, .offset = node->offset};
  node->flags = parse_flags(parser);
  if (!ll_parse_value_attributes(parser, attributes) || !ll_parse_type(parser, &node->type) ||
      (scan_peek(scanner) == '(' && !scan_skip_group(scanner)))
    return false;
  if (!scan_accept(scanner, "@"))
    return ll_give_up(parser, "indirect calls and inline assembly are not modelled");
  if (!ll_parse_name(parser, &site.callee))
    return false;
  node->op = find_callee(parser, site.callee);
  if (!node->op)
    return ll_give_up(parser, "unknown call '@%.*s'", STR_ARG(site.callee));
  site.signature = ll_hash_type(0, node->type);
  FunctionAttributes ignored = {0};
  if (!ll_require_modelled(parser, node->type) || !parse_arguments(parser, node, &site.signature) ||
      !ll_parse_function_attributes(parser, &ignored))
    return false;
  upgrade_operands(parser, node);
  ARENA_PUSH(parser->scratch, parser->calls, parser->call_count, site);
  return scan_peek(scanner) != '[' || ll_give_up(parser, "operand bundles are not modelled");
}

static bool parse_tail(Parser *parser, Node *node) {
  Scanner *scanner = &parser->scanner;
  while (scan_accept(scanner, ",")) {
    uint64_t alignment = 0;
    if (scan_peek(scanner) == '!') {
      if (!ll_parse_attachment(parser))
        return false;
    } else if (!node->op || llvm_detail(node->op)->syntax < LLVM_LOAD ||
               !scan_accept_word(scanner, "align")) {
      return scan_fail(scanner, "expected metadata after the comma");
    } else if (!str_to_u64(scan_word(scanner), &alignment) || alignment >> 33 ||
               __builtin_popcountll(alignment) != 1) {
      return scan_fail(scanner, "an alignment is a power of two");
    } else {
      node->spelling = (uint32_t)__builtin_ffsll((long long)alignment);
    }
  }
  return true;
}

// How passes write `unreachable` in the middle of a block.
static bool accept_store_to_poison(Scanner *scanner) {
  size_t offset = scanner->at;
  if (scan_accept(scanner, "i1 true, ptr poison"))
    return true;
  scanner->at = offset;
  return false;
}

static bool parse_instruction(Parser *parser, Str name, Str word, size_t offset) {
  Scanner *scanner = &parser->scanner;
  Node node = {.offset = (uint32_t)offset};
  ValueAttributes attributes = {0};
  bool fine = true;
  if (str_is(word, "call") ||
      ((str_is(word, "tail") || str_is(word, "notail")) && scan_accept_word(scanner, "call"))) {
    fine = parse_call(parser, &node, &attributes);
  } else if (str_is(word, "store") && accept_store_to_poison(scanner)) {
    node.op = &llvm_unreachable;
    node.type = type_int(1);
  } else {
    node.op = ll_op(parser, word);
    if (!node.op || llvm_has_syntax(&node, LLVM_CALL))
      return unknown_opcode(parser, word, scanner->at - word.size);
    node.flags = parse_flags(parser);
    fine = parse_operands(parser, &node);
  }
  if (!fine || !parse_tail(parser, &node))
    return false;
  Value value = ll_apply(parser, &attributes, function_add(parser->function, &node), PLACE_CALL);
  if (llvm_detail(node.op)->syntax < LLVM_STORE)
    return ll_define(parser, name, offset, value);
  return name.size == 0 || ll_reject(parser, offset, "void-name", "a store has no value to name");
}

static bool parse_return(Parser *parser, Type result, size_t offset, Value *value) {
  Type type;
  if (!ll_parse_type(parser, &type))
    return false;
  if (ll_is_void(type) && ll_is_void(result))
    return true;
  if (!ll_is_void(type) && !parse_value(parser, type, value))
    return false;
  if (!type_equal(type, result))
    return ll_reject(parser, offset, "return-type", "the function returns %s, not %s",
                     type_name(parser, result), type_name(parser, type));
  return !llvm_is_memory(type) || ll_give_up(parser, "a pointer result is not modelled");
}

static bool accept_label(Parser *parser, Str *name) {
  Scanner *scanner = &parser->scanner;
  size_t offset = ll_offset(parser);
  if (scan_peek(scanner) != '"')
    *name = scan_word(scanner);
  else if (!scan_string(scanner, name))
    *name = (Str){0};
  if (name->size > 0 && scan_accept(scanner, ":"))
    return true;
  scanner->at = offset;
  return false;
}

static bool parse_terminator(Parser *parser, Str word, Type result,
                             const ValueAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  Function *function = parser->function;
  Value value = VALUE_NONE;
  if (str_is(word, "ret")) {
    if (!parse_return(parser, result, scanner->at - word.size, &value))
      return false;
  } else {
    function_add(function, &(Node){.op = &llvm_unreachable, .type = type_int(1)});
    if (result.element < ELEMENT_MEMORY)
      value = function_add_constant(function, result,
                                    constant_of_state(parser->arena, result, LANE_POISON));
  }
  value = ll_apply(parser, attributes, value, PLACE_RESULT);
  if (value != VALUE_NONE)
    function_add_result(function, value);
  llvm_normalise(function);
  if (!parse_tail(parser, &(Node){0}))
    return false;
  return scan_accept(scanner, "}") ||
         ll_give_up(parser, "branches are not modelled: there is a second block");
}

bool ll_parse_body(Parser *parser, Type result, const ValueAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  Str name;
  uint64_t number = parser->next_number;
  if (!accept_label(parser, &name) || str_to_u64(name, &number))
    parser->next_number = number + 1;
  for (;;) {
    size_t offset = ll_offset(parser);
    name = (Str){0};
    if (scan_accept(scanner, "#dbg_")) {
      scan_word(scanner);
      if (!scan_skip_group(scanner))
        return false;
      continue;
    }
    if (scan_accept(scanner, "%") && !(ll_parse_name(parser, &name) && scan_expect(scanner, "=")))
      return false;
    Str word = scan_word(scanner);
    if (name.size == 0 && (str_is(word, "ret") || str_is(word, "unreachable")))
      return parse_terminator(parser, word, result, attributes);
    if (!parse_instruction(parser, name, word, offset))
      return false;
  }
}
