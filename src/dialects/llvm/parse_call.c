// Calls: of intrinsics, of the C library's functions that are ops, and of other functions.
#include "dialects/llvm/parser.h"

enum { MAX_METADATA = 4 };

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

// The old ctlz and cttz had no second operand, and the new lifetime markers have no size.
static void upgrade_operands(Parser *parser, Node *node) {
  bool counts =
      strcmp(node->op->name, "llvm.ctlz") == 0 || strcmp(node->op->name, "llvm.cttz") == 0;
  if (node->operand_count != 1 || !(counts || str_starts(str_of(node->op->name), "llvm.lifetime.")))
    return;
  Type type = type_int(counts ? 1 : 64);
  node->operands[node->operand_count++] = node->operands[0];
  node->operands[counts] = function_add_immediate(
      parser->function, type, constant_of(parser->arena, type, counts ? 0 : -1));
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
  if (has_predicate && !ll_set_predicate(parser, node, *strings++))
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

static bool parse_call_operand(Parser *parser, Node *node, const Header *callee,
                               uint64_t *signature) {
  Type type;
  ValueAttributes attributes;
  if (!ll_parse_type(parser, &type) || !ll_parse_value_attributes(parser, &attributes) ||
      !ll_parse_operand(parser, type, node))
    return false;
  *signature = ll_hash_type(*signature, type);
  size_t k = node->operand_count - 1U;
  const ValueAttributes *declared =
      k < callee->parameter_count ? &callee->parameters[k] : &(ValueAttributes){0};
  if (attributes.claims.returned || declared->claims.returned || attributes.claims.initialized ||
      declared->claims.initialized)
    return ll_give_up(parser, "a call that must return or fill its argument is not modelled");
  if (!(parser->function->nodes[node->operands[k]].flags & FLAG_IMMEDIATE))
    node->operands[k] =
        ll_apply(parser, &attributes, ll_apply(parser, declared, node->operands[k], PLACE_OPERAND),
                 PLACE_OPERAND);
  return true;
}

static bool parse_arguments(Parser *parser, Node *node, const Header *callee, uint64_t *signature) {
  Scanner *scanner = &parser->scanner;
  Str strings[MAX_METADATA] = {0};
  size_t count = 0;
  if (!scan_expect(scanner, "("))
    return false;
  for (bool more = scan_peek(scanner) != ')'; more; more = scan_accept(scanner, ",")) {
    if (!scan_accept_word(scanner, "metadata")) {
      if (!parse_call_operand(parser, node, callee, signature))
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

// From the '(' to the end of the call's own attributes.
static bool parse_rest(Parser *parser, Node *node, Header *callee, uint64_t *signature) {
  *signature = ll_hash_type(0, node->type);
  return (type_is_void(node->type) || ll_require_modelled(parser, node->type)) &&
         parse_arguments(parser, node, callee, signature) &&
         ll_parse_function_attributes(parser, &callee->attributes) &&
         (scan_peek(&parser->scanner) != '[' ||
          ll_give_up(parser, "operand bundles are not modelled"));
}

static bool parse_intrinsic(Parser *parser, Node *node, Str name) {
  CallSite site = {parser->function, name, .offset = node->offset};
  if (!parse_rest(parser, node, &(Header){0}, &site.signature))
    return false;
  upgrade_operands(parser, node);
  ARENA_PUSH(parser->scratch, parser->calls, parser->call_count, site);
  if (llvm_detail(node->op)->widens && 2U * node->type.width + 2 > INT_MAX_WIDTH)
    return ll_give_up(parser, "'%s' is not modelled at this width", node->op->name);
  const Constant *flag =
      node->operand_count == 4 ? function_constant(parser->function, node->operands[3]) : NULL;
  return !(flag && *flag->bits && op_is_structural(node->op)) ||
         ll_give_up(parser, "volatile and atomic accesses are not modelled");
}

static bool means_nothing(Str name) {
  static const char *const names[] = {"llvm.donothing", "llvm.sideeffect",
                                      "llvm.experimental.noalias.scope.decl"};
  return str_starts(name, "llvm.dbg.") || str_index(name, names, COUNT_OF(names)) >= 0;
}

// A definition's attributes act in its body, so only its types are kept.
static bool read_header(Parser *parser, Str name, Header *header, bool *defined) {
  Function *function = parser->function;
  size_t resume = parser->scanner.at;
  if (str_is(name, "llvm.trap")) {
    *header =
        (Header){.signature = ll_hash_type(0, type_void()), .attributes = {.never_returns = true}};
    return true;
  }
  if (str_starts(name, "llvm.") || !ll_seek(parser, &parser->index.functions, name))
    return ll_give_up(parser, "unknown call '@%.*s'", STR_ARG(name));
  *defined = str_is(scan_word(&parser->scanner), "define");
  parser->function = NULL;
  bool fine = ll_parse_header(parser, header);
  parser->function = function;
  parser->scanner.at = resume;
  if (*defined)
    *header = (Header){.signature = header->signature,
                       .variadic = header->variadic,
                       .result_attributes = {.convention = header->result_attributes.convention}};
  return fine;
}

static bool become_library_op(Parser *parser, Node *node, Str name,
                              const FunctionAttributes *attributes) {
  Type type;
  node->op = llvm_library_op(name, &type);
  node->spelling = LLVM_SPELL_LIBRARY;
  return (node->op && type_equal(type, node->type) && !attributes->no_builtin &&
          !attributes->strict && llvm_verify_node(parser->function, node, NULL)) ||
         ll_give_up(parser, "the library function '@%.*s' is not modelled", STR_ARG(name));
}

// A case is printed as @f, or as @f0, @f1, .., so a callee must have another name.
static const char *callee_name(Parser *parser, Str name) {
  uint64_t number = 0;
  bool clashes = str_is(name, "f") ||
                 (str_starts(name, "f") && str_to_u64(str_slice(name, 1, name.size), &number));
  return arena_printf(parser->arena, "%s%.*s", clashes ? "callee." : "", STR_ARG(name));
}

static bool become_event(Parser *parser, Node *node, Str name,
                         const FunctionAttributes *attributes) {
  static const char *const spellings[] = {NULL, " nounwind willreturn memory(none)", " noreturn",
                                          " noreturn memory(none)"};
  Symbol *symbol = ARENA_NEW(parser->arena, Symbol, 1);
  *symbol =
      (Symbol){callee_name(parser, name), .pure = attributes->claims.quiet,
               .never_returns = attributes->never_returns,
               .spelling = spellings[attributes->claims.quiet + 2 * attributes->never_returns]};
  node->symbol = symbol;
  if (type_is_void(node->type))
    return true;
  if (!type_is_plain(node->type))
    return ll_give_up(parser,
                      "a declared function that gives a pointer or an aggregate is not modelled");
  return ll_add_operand(parser, node, function_replies(parser->function, node->type));
}

// ll_link gives it its body.
static const Symbol *defined_callee(Parser *parser, Str name) {
  Symbol *symbol = ll_pointer_in(&parser->symbols, name);
  if (symbol)
    return symbol;
  symbol = ARENA_NEW(parser->arena, Symbol, 1);
  *symbol = (Symbol){callee_name(parser, name), "a function that it calls cannot be read"};
  *map_slot(&parser->symbols, name) = (size_t)(uintptr_t)symbol;
  return symbol;
}

static bool parse_function_call(Parser *parser, Node *node, Str name, ValueAttributes *attributes,
                                ValueAttributes *declared) {
  Header callee = {0};
  bool defined = false;
  uint64_t signature = 0;
  node->op = &llvm_call;
  if (!read_header(parser, name, &callee, &defined))
    return false;
  if (callee.variadic)
    return ll_give_up(parser, "variable arguments are not modelled");
  if (!parse_rest(parser, node, &callee, &signature) || !ll_read_groups(parser, &callee.attributes))
    return false;
  if (signature != callee.signature ||
      attributes->convention != callee.result_attributes.convention)
    return ll_give_up(parser, "a call does not have the types or the convention of its callee");
  *declared = callee.result_attributes;
  if (llvm_is_library_name(name))
    return become_library_op(parser, node, name,
                             defined ? &(FunctionAttributes){.no_builtin = true}
                                     : &callee.attributes);
  if (node->flags)
    return ll_give_up(parser, "fast-math flags on a call of a function are not modelled");
  if (defined)
    node->symbol = defined_callee(parser, name);
  return defined || become_event(parser, node, name, &callee.attributes);
}

bool ll_parse_call(Parser *parser, Node *node, ValueAttributes *attributes,
                   ValueAttributes *declared) {
  Scanner *scanner = &parser->scanner;
  Str name;
  node->flags = ll_parse_flags(parser);
  if (!ll_parse_value_attributes(parser, attributes) || !ll_parse_type(parser, &node->type) ||
      (scan_peek(scanner) == '(' && !scan_skip_group(scanner)))
    return false;
  if (!scan_accept(scanner, "@"))
    return ll_give_up(parser, "indirect calls and inline assembly are not modelled");
  if (!ll_parse_name(parser, &name))
    return false;
  node->op = find_callee(parser, name);
  if (node->op)
    return parse_intrinsic(parser, node, name);
  if (means_nothing(name))
    return scan_skip_group(scanner) &&
           ll_parse_function_attributes(parser, &(FunctionAttributes){0});
  return parse_function_call(parser, node, name, attributes, declared);
}
