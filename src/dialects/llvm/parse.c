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
  NodeBuffer *buffer;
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

const Op *ll_op(const Parser *parser, Str name) { return ll_pointer_in(&parser->ops, name); }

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

static bool parse_header(ModuleParser *module, Header *header) {
  if (!ll_parse_header(&module->parser, header))
    return false;
  if (map_find(&module->declared, header->name))
    return error_at(module->parser.scanner.error, header->offset, "'@%.*s' is defined twice",
                    STR_ARG(header->name));
  *map_slot(&module->declared, header->name) = (size_t)header->signature;
  return true;
}

// What is left of a body that was not read to its end: the ops before its first branch.
static void abandon(Function *function, Type result) {
  size_t count = 0;
  while (count < function->count && !node_is_flow(&function->nodes[count]))
    count++;
  function->count = count;
  function->result_count = 0;
  if (!type_is_void(result))
    function_add_result(function, function_add(function, &(Node){&op_unknown, result}));
}

static bool parse_definition(ModuleParser *module, size_t begin) {
  Parser *parser = &module->parser;
  Scanner *scanner = &parser->scanner;
  Function *function = parser->function = function_new(parser->arena, parser->dialect, NULL);
  function_borrow(function, module->buffer);
  parser->values = (Map){.arena = parser->scratch};
  parser->next_number = 0;
  parser->stopped = false;
  Header header = {0};
  if (!parse_header(module, &header) || !ll_parse_attachments(parser))
    return false;
  function->name = str_dup(parser->arena, header.name);
  function->text = (Str){scanner->data, scanner->end};
  function->layout = ll_layout_traits(parser);
  function->only_called = header.result_attributes.only_called;
  if (header.variadic)
    function->unverified = "variable arguments are not modelled";
  function->attributes = (header.result_attributes.signext ? LLVM_RESULT_SIGNEXT : 0) |
                         (header.result_attributes.zeroext ? LLVM_RESULT_ZEROEXT : 0);
  size_t body = ll_offset(parser);
  if (!scan_expect(scanner, "{"))
    return false;
  if (parser->stopped || !ll_parse_body(parser, header.result, &header.result_attributes)) {
    scanner->at = body;
    if (!parser->stopped || !ll_skip_item(parser, true))
      return false;
    abandon(function, header.result);
  }
  ll_hold_to_claims(function, &header.result_attributes.claims, 0);
  for (size_t i = 0; i < header.parameter_count; i++)
    ll_hold_to_claims(function, &header.parameters[i].claims, i + 1);
  function->span = (Span){begin, scanner->at};
  function_give_back(function, module->buffer);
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
    return ll_skip_item(parser, false);
  }
  Str word = scan_word(scanner);
  if (str_is(word, "define"))
    return parse_definition(module, begin);
  if (str_is(word, "declare"))
    return parse_header(module, &(Header){0});
  if (str_is(word, "attributes"))
    return parse_group(module);
  if (str_is(word, "target") && scan_accept_word(scanner, "datalayout"))
    return scan_expect(scanner, "=") && scan_string(scanner, &parser->layout);
  scanner->at = begin;
  if (str_index(word, skipped, COUNT_OF(skipped)) >= 0)
    return ll_skip_item(parser, false);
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
  parser->depth = parser->type_depth = 0;
  scanner->at = begin;
  if (scan_accept_word(scanner, "attributes"))
    ARENA_PUSH(parser->scratch, module->groups, module->group_count,
               ((FunctionAttributes){.unevaluated = reason}));
  if (!scan_accept_word(scanner, "define"))
    return ll_skip_item(parser, false);
  Str name;
  if (!ll_skip_to_name(parser, &name) || !ll_skip_item(parser, false))
    return false;
  Function *function = function_new(parser->arena, parser->dialect, str_dup(parser->arena, name));
  function->unverified = reason;
  function->span = (Span){begin, scanner->at};
  ARENA_PUSH(parser->arena, module->chunk->functions, module->chunk->count, function);
  ARENA_PUSH(parser->scratch, module->attributes, module->attribute_count, (FunctionAttributes){0});
  return true;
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
  ll_link(parser, module->chunk);
}

static void index_ops(Map *ops, const OpTable *tables, size_t count) {
  for (const OpTable *table = tables; table < tables + count; table++) {
    for (const Op *op = table->ops; op < table->ops + table->count; op++) {
      if (llvm_detail(op)->syntax == LLVM_ATTRIBUTE)
        continue;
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
                                    .referenced = {.arena = &scratch},
                                    .named_types = {.arena = &scratch},
                                    .symbols = {.arena = &scratch}},
                         .chunk = chunk,
                         .group_numbers = {.arena = &scratch},
                         .declared = {.arena = &scratch},
                         .buffer = arena_alloc_dirty(&scratch, sizeof(NodeBuffer))};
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
