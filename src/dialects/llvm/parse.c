// A module: definitions, declarations and attribute groups. All else is skipped.
#include "dialects/llvm/parser.h"

typedef struct {
  Parser parser;
  Chunk *chunk;
  FunctionAttributes *attributes; // of each of the chunk's functions
  size_t attribute_count;
  FunctionAttributes *groups;
  size_t group_count;
  Map group_numbers; // to an index in `groups`
  Map declared;      // names, to the hash of their signature
  bool big_endian;
} ModuleParser;

static void set_fault(Function *function, size_t offset, const char *rule, const char *message) {
  Error *fault = ARENA_NEW(function->arena, Error, 1);
  error_at(fault, offset, "%s", message);
  fault->rule = rule;
  if (!function->fault)
    function->fault = fault;
}

bool ll_reject(Parser *parser, size_t offset, const char *rule, const char *format, ...) {
  Text message = {.arena = parser->scratch};
  va_list arguments;
  va_start(arguments, format);
  text_vprintf(&message, format, arguments);
  va_end(arguments);
  set_fault(parser->function, offset, rule, text_string(&message));
  parser->stopped = true;
  return false;
}

bool ll_give_up(Parser *parser, const char *format, ...) {
  Text reason = {.arena = parser->arena};
  va_list arguments;
  va_start(arguments, format);
  text_vprintf(&reason, format, arguments);
  va_end(arguments);
  parser->function->unverified = text_string(&reason);
  parser->stopped = true;
  return false;
}

const Op *ll_op(const Parser *parser, Str name) {
  const size_t *slot = map_find(&parser->ops, name);
  return slot ? (const Op *)(uintptr_t)*slot : NULL; // NOLINT(performance-no-int-to-ptr)
}

// A byte may be written as it is or as an escape, and LLVM prints it its own way.
static Str respell(Parser *parser, Str name) {
  Str bytes = str_of(llvm_symbol_name(parser->scratch, str_dup(parser->scratch, name)));
  Text text = {.arena = parser->scratch};
  text_add_char(&text, '"'); // ll_define looks for it
  for (size_t i = 0; i < bytes.size; i++) {
    unsigned char byte = (unsigned char)bytes.data[i];
    if (byte < ' ' || byte == '"' || byte == '\\' || byte == 0x7F)
      text_printf(&text, "\\%02X", byte);
    else
      text_add_char(&text, (char)byte);
  }
  return str_slice(text_str(&text), 1, text.size);
}

bool ll_parse_name(Parser *parser, Str *name) {
  Scanner *scanner = &parser->scanner;
  if (scanner->data[scanner->at] == '"') {
    if (!scan_string(scanner, name))
      return false;
    *name = respell(parser, *name);
    return true;
  }
  size_t offset = scanner->at;
  *name = scan_word(scanner);
  return (name->size > 0 && name->data == scanner->data + offset) ||
         error_at(scanner->error, offset, "expected a name");
}

bool ll_define(Parser *parser, Str name, size_t offset, Value value) {
  uint64_t number = 0;
  if (name.size == 0) {
    name = str_of(arena_printf(parser->scratch, "%llu", (unsigned long long)parser->next_number++));
  } else if (name.data[-1] != '"' && str_to_u64(name, &number)) {
    if (number < parser->next_number)
      return ll_reject(parser, offset, "value-number", "the next free number is %%%llu",
                       (unsigned long long)parser->next_number);
    parser->next_number = number + 1;
  }
  size_t *slot = map_slot(&parser->values, name);
  if (*slot)
    return ll_reject(parser, offset, "redefinition", "'%%%.*s' is defined twice", STR_ARG(name));
  *slot = (size_t)value + 1;
  return true;
}

// Whether a top-level item begins under the cursor. Line ends say nothing of that.
static bool starts_item(Parser *parser) {
  static const char *const words[] = {"define",          "declare",      "attributes",     "module",
                                      "source_filename", "uselistorder", "uselistorder_bb"};
  Scanner ahead = parser->scanner;
  ahead.error = NULL;
  char first = scan_peek(&ahead);
  Str name;
  if (first && strchr("!@%$^", first)) {
    ahead.at++;
    if (ahead.data[ahead.at] != '"')
      scan_word(&ahead);
    else if (!scan_string(&ahead, &name))
      return false;
    return scan_accept(&ahead, "=");
  }
  name = scan_word(&ahead);
  return str_index(name, words, COUNT_OF(words)) >= 0 ||
         (str_is(name, "target") && scan_peek(&ahead) != '(');
}

// Skips a body through its '}', or anything else up to the next item, and notes the globals that it
// names.
static bool skip_item(Parser *parser, bool is_body) {
  Scanner *scanner = &parser->scanner;
  size_t begin = ll_offset(parser);
  size_t depth = 0;
  size_t end = begin;
  while (!scan_done(scanner) && (depth > 0 || end == begin || !(is_body || starts_item(parser)))) {
    char c = scanner->data[scanner->at];
    Str name;
    if (c == '"') {
      if (!scan_string(scanner, &name))
        return false;
    } else if (scan_word(scanner).size == 0) {
      scanner->at++;
      if ((c == '%' || c == '!') && scanner->data[scanner->at] > ' ')
        scan_word(scanner);
      else if (c == '@' && ll_parse_name(parser, &name))
        map_slot(&parser->referenced, name);
      depth += c == '{' || c == '[' || c == '(';
      depth -= depth > 0 && (c == '}' || c == ']' || c == ')');
    }
    end = scanner->at;
  }
  scanner->at = end;
  return depth == 0 || error_at(scanner->error, begin, "a bracket from here on is never closed");
}

static void add_argument(Parser *parser, Type type, const ValueAttributes *attributes, Str name,
                         size_t offset) {
  Node node = {.op = &op_argument, .type = type, .offset = (uint32_t)offset};
  node.flags = (attributes->noundef ? FLAG_NOUNDEF : 0) |
               (attributes->signext ? LLVM_FLAG_SIGNEXT : 0) |
               (attributes->zeroext ? LLVM_FLAG_ZEROEXT : 0);
  Value value = function_add(parser->function, &node);
  ll_define(parser, name, offset, ll_apply(parser, attributes, value, PLACE_ARGUMENT));
}

typedef struct {
  Str name;
  Type result;
  ValueAttributes result_attributes;
  FunctionAttributes attributes;
  Claims *claims; // of each argument of a definition
  size_t claim_count;
} Header;

static bool parse_parameters(Parser *parser, Header *header, uint64_t *signature) {
  Scanner *scanner = &parser->scanner;
  if (!scan_expect(scanner, "("))
    return false;
  for (bool more = scan_peek(scanner) != ')'; more; more = scan_accept(scanner, ",")) {
    size_t offset = ll_offset(parser);
    Type type;
    ValueAttributes attributes;
    Str name = {0};
    if (scan_accept(scanner, "...")) {
      *signature += 1;
      if (parser->function)
        parser->function->unverified = "variable arguments are not modelled";
      break;
    }
    if (!ll_parse_type(parser, &type) || !ll_parse_value_attributes(parser, &attributes) ||
        (scan_accept(scanner, "%") && !ll_parse_name(parser, &name)))
      return false;
    *signature = ll_hash_type(*signature, type);
    if (!parser->function)
      continue;
    add_argument(parser, type, &attributes, name, offset);
    ARENA_PUSH(parser->scratch, header->claims, header->claim_count, attributes.claims);
  }
  return scan_expect(scanner, ")");
}

static bool parse_attachments(Parser *parser) {
  while (scan_peek(&parser->scanner) == '!')
    if (!ll_parse_attachment(parser))
      return false;
  return true;
}

static bool parse_header(ModuleParser *module, Header *header) {
  Parser *parser = &module->parser;
  Scanner *scanner = &parser->scanner;
  if (!parse_attachments(parser) ||
      !ll_parse_value_attributes(parser, &header->result_attributes) ||
      !ll_parse_type(parser, &header->result) || !scan_expect(scanner, "@"))
    return false;
  size_t offset = scanner->at - 1;
  uint64_t signature = ll_hash_type(0, header->result);
  if (!ll_parse_name(parser, &header->name) || !parse_parameters(parser, header, &signature))
    return false;
  if (map_find(&module->declared, header->name))
    return error_at(scanner->error, offset, "'@%.*s' is defined twice", STR_ARG(header->name));
  *map_slot(&module->declared, header->name) = (size_t)signature;
  return ll_parse_function_attributes(parser, &header->attributes);
}

static bool parse_definition(ModuleParser *module, size_t begin) {
  Parser *parser = &module->parser;
  Scanner *scanner = &parser->scanner;
  Function *function = parser->function = function_new(parser->arena, parser->dialect, NULL);
  parser->values = (Map){.arena = parser->scratch};
  parser->next_number = 0;
  parser->stopped = false;
  Header header = {0};
  if (!parse_header(module, &header) || !parse_attachments(parser))
    return false;
  function->name = str_dup(parser->arena, header.name);
  function->attributes = (header.result_attributes.signext ? LLVM_RESULT_SIGNEXT : 0) |
                         (header.result_attributes.zeroext ? LLVM_RESULT_ZEROEXT : 0);
  size_t body = ll_offset(parser);
  if (!scan_expect(scanner, "{"))
    return false;
  if (parser->stopped || !ll_parse_body(parser, header.result, &header.result_attributes)) {
    scanner->at = body;
    if (!parser->stopped || !skip_item(parser, true))
      return false;
    function->result_count = 0;
    if (!ll_is_void(header.result))
      function_add_result(
          function, function_add(function, &(Node){.op = &op_unknown, .type = header.result}));
  }
  ll_hold_to_claims(function, &header.result_attributes.claims, 0);
  for (size_t i = 0; i < header.claim_count; i++)
    ll_hold_to_claims(function, &header.claims[i], i + 1);
  function->span = (Span){begin, scanner->at};
  ARENA_PUSH(parser->arena, module->chunk->functions, module->chunk->count, function);
  ARENA_PUSH(parser->scratch, module->attributes, module->attribute_count, header.attributes);
  parser->function = NULL;
  return true;
}

static bool parse_group(ModuleParser *module) {
  Parser *parser = &module->parser;
  Scanner *scanner = &parser->scanner;
  FunctionAttributes group = {0};
  if (!scan_expect(scanner, "#"))
    return false;
  *map_slot(&module->group_numbers, scan_word(scanner)) = module->group_count;
  if (!scan_expect(scanner, "=") || !scan_expect(scanner, "{") ||
      !ll_parse_function_attributes(parser, &group) || !scan_expect(scanner, "}"))
    return false;
  ARENA_PUSH(parser->scratch, module->groups, module->group_count, group);
  return true;
}

static bool parse_item(ModuleParser *module) {
  static const char *const skipped[] = {"source_filename", "target", "module", "uselistorder",
                                        "uselistorder_bb"};
  Parser *parser = &module->parser;
  Scanner *scanner = &parser->scanner;
  size_t begin = ll_offset(parser);
  char first = scan_peek(scanner);
  if (first && strchr("!@%$^", first)) {
    scanner->at += first == '@'; // a global does not mention itself
    return skip_item(parser, false);
  }
  Str word = scan_word(scanner);
  if (str_is(word, "define"))
    return parse_definition(module, begin);
  if (str_is(word, "declare"))
    return parse_header(module, &(Header){0});
  if (str_is(word, "attributes"))
    return parse_group(module);
  if (str_is(word, "target") && scan_accept_word(scanner, "datalayout"))
    module->big_endian = scan_accept(scanner, "=") && scan_accept(scanner, "\"E");
  scanner->at = begin;
  if (str_index(word, skipped, COUNT_OF(skipped)) >= 0)
    return skip_item(parser, false);
  if (begin == 0 && str_starts((Str){scanner->data, scanner->end}, "BC\xC0\xDE"))
    return error_at(scanner->error, 0, "this is LLVM bitcode: turn it into text with llvm-dis");
  return error_at(scanner->error, begin, "expected 'define', 'declare' or another top-level item");
}

// After a syntax error in the item at `begin`. A definition stays, as a function that is not
// modelled, and so does what names an attribute group.
static bool pass_over(ModuleParser *module, size_t begin, const Error *error) {
  Parser *parser = &module->parser;
  Scanner *scanner = &parser->scanner;
  const char *reason = arena_printf(parser->arena, "its text cannot be read: %s", error->message);
  parser->function = NULL;
  parser->depth = 0;
  scanner->at = begin;
  if (scan_accept_word(scanner, "attributes"))
    ARENA_PUSH(parser->scratch, module->groups, module->group_count,
               ((FunctionAttributes){.unevaluated = reason}));
  if (!scan_accept_word(scanner, "define"))
    return skip_item(parser, false);
  const char *sigil = memchr(scanner->data + scanner->at, '@', scanner->end - scanner->at);
  Str name;
  scanner->at = sigil ? (size_t)(sigil - scanner->data) + 1 : scanner->at;
  if (!sigil || !ll_parse_name(parser, &name) || !skip_item(parser, false))
    return false;
  Function *function = function_new(parser->arena, parser->dialect, str_dup(parser->arena, name));
  function->unverified = reason;
  function->span = (Span){begin, scanner->at};
  ARENA_PUSH(parser->arena, module->chunk->functions, module->chunk->count, function);
  ARENA_PUSH(parser->scratch, module->attributes, module->attribute_count, (FunctionAttributes){0});
  return true;
}

static bool depends_on_byte_order(const Function *function) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (llvm_has_syntax(node, LLVM_LOAD) || llvm_has_syntax(node, LLVM_STORE) ||
        (llvm_has_syntax(node, LLVM_CAST) && node->operand_count > 0 &&
         type_lanes(node->type, 1) != type_lanes(function_operand(function, node, 0)->type, 1)))
      return true;
  return false;
}

// What only the whole module shows.
static void finish(ModuleParser *module) {
  Parser *parser = &module->parser;
  for (size_t i = 0; i < module->chunk->count; i++) {
    Function *function = module->chunk->functions[i];
    const FunctionAttributes *attributes = &module->attributes[i];
    ll_apply_to_function(function, attributes);
    for (size_t k = 0; k < attributes->group_count; k++) {
      const size_t *group = map_find(&module->group_numbers, attributes->groups[k]);
      if (group && *group < module->group_count)
        ll_apply_to_function(function, &module->groups[*group]);
    }
    if (module->big_endian && depends_on_byte_order(function))
      function->unevaluated = "the byte order of a big-endian target is not modelled";
    if (map_find(&parser->referenced, str_of(function->name)))
      function->span.end = function->span.begin;
  }
  for (size_t i = 0; i < parser->call_count; i++) {
    const CallSite *call = &parser->calls[i];
    const size_t *declared = map_find(&module->declared, call->callee);
    if (declared && *declared != (size_t)call->signature)
      set_fault(call->function, call->offset, "call-signature",
                "this call does not have the types of its declaration");
  }
}

static void index_ops(Map *ops, const OpTable *tables, size_t count) {
  for (const OpTable *table = tables; table < tables + count; table++) {
    for (const Op *op = table->ops; op < table->ops + table->count; op++) {
      *map_slot(ops, str_of(op->name)) = (size_t)(uintptr_t)op;
      if (llvm_detail(op)->alias)
        *map_slot(ops, str_of(llvm_detail(op)->alias)) = (size_t)(uintptr_t)op;
    }
  }
}

void llvm_parse(Arena *arena, const Dialect *dialect, const Source *source, Module *module) {
  Arena scratch = {0};
  Error *error = ARENA_NEW(arena, Error, 1);
  Chunk *chunk = ARENA_NEW(arena, Chunk, 1);
  chunk->span = (Span){0, source->text.size};
  *module = (Module){chunk, 1};
  ModuleParser reader = {.parser = {.arena = arena,
                                    .scratch = &scratch,
                                    .dialect = dialect,
                                    .scanner = {.data = source->text.data,
                                                .end = source->text.size,
                                                .comment = ";",
                                                .word_marks = ".-$",
                                                .error = error,
                                                .block_comments = true},
                                    .ops = {.arena = &scratch},
                                    .referenced = {.arena = &scratch}},
                         .chunk = chunk,
                         .group_numbers = {.arena = &scratch},
                         .declared = {.arena = &scratch}};
  index_ops(&reader.parser.ops, llvm_shared_tables, COUNT_OF(llvm_shared_tables));
  index_ops(&reader.parser.ops, dialect->tables, dialect->table_count);
  const Error *first = NULL;
  bool goes_on = true;
  while (goes_on && !scan_done(&reader.parser.scanner)) {
    size_t begin = reader.parser.scanner.at;
    if (parse_item(&reader))
      continue;
    first = first ? first : arena_copy(arena, error, sizeof *error);
    goes_on = pass_over(&reader, begin, error);
  }
  if (goes_on)
    finish(&reader);
  if (first)
    *chunk = (Chunk){chunk->span, .error = first,
                     .readable = goes_on ? arena_copy(arena, chunk, sizeof *chunk) : NULL};
  arena_free(&scratch);
}
