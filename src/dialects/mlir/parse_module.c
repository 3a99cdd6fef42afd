// A file: its chunks, their aliases and modules, and the functions in those.
#include <stdio.h>

#include "dialects/mlir/parser.h"

void parser_fault(Parser *parser, size_t offset, const char *rule, const char *format, ...) {
  const Error **first = parser->function ? &parser->function->fault : &parser->chunk->error;
  if (*first)
    return;
  Error *fault = ARENA_NEW(parser->arena, Error, 1);
  *fault = (Error){.rule = rule, .offset = offset, .located = true};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(fault->message, sizeof fault->message, format, arguments);
  va_end(arguments);
  *first = fault;
}

void parser_doubt(Parser *parser, const char *why) {
  const char **first =
      parser->function ? &parser->function->unverified : &parser->chunk->unverified;
  if (!*first)
    *first = why;
}

bool parser_refuse(Parser *parser, const char *why) {
  parser_doubt(parser, why);
  return parser_give_up(parser);
}

bool parser_enter(Parser *parser) {
  return ++parser->depth <= SCAN_MAX_NESTING ||
         scan_fail(&parser->scanner, "this nests deeper than the limit of %d", SCAN_MAX_NESTING);
}

// What is known of a function besides its nodes.
typedef struct {
  Str name;
  Signature signature;
  Types arguments; // of its first block
  bool has_inputs; // else the arguments were named in the header
  bool has_body, has_return, is_private;
  size_t return_offset;
  uint32_t environment; // a module's
} Header;

// Types with their attributes, after a '(' and through the ')'.
static bool parse_parameters(Parser *parser, Types *types) {
  while (!parser_accept(parser, ')')) {
    Type type;
    if ((types->count && !parser_expect(parser, ',')) || !parse_type(parser, &type) ||
        !parse_dictionary(parser, NULL, NULL) || !parse_location(parser))
      return false;
    ARENA_PUSH(parser->arena, types->items, types->count, type);
  }
  return true;
}

static bool parse_block(Parser *parser, Header *header) {
  Scanner *scanner = &parser->scanner;
  if (scan_peek(scanner) == '^') {
    if (!header->has_inputs)
      return scan_fail(scanner, "a function with named arguments cannot label its first block");
    scanner->at++;
    scan_word(scanner);
    if ((parser_accept(parser, '(') && !parser_accept(parser, ')') &&
         !parse_arguments(parser, &op_argument)) ||
        !parser_expect(parser, ':'))
      return false;
  }
  for (const Node *node = parser->function->nodes;
       node < parser->function->nodes + parser->function->count; node++)
    ARENA_PUSH(parser->arena, header->arguments.items, header->arguments.count, node->type);
  header->has_return = parse_blocks(parser, header->signature.outputs, &header->return_offset);
  return header->has_return;
}

static bool parse_body(Parser *parser, Header *header) {
  size_t begin = parser_here(parser);
  header->has_body = true;
  parser->gave_up = false;
  if (parser_expect(parser, '{') && parse_block(parser, header))
    return true;
  const Error *error = parser->scanner.error;
  parser_drop_flow(parser);
  if (!parser->gave_up && !parser->from_tool)
    return false;
  // What a tool printed wrongly for one case says nothing of the others.
  if (!parser->gave_up)
    parser_fault(parser, error->offset, "syntax", "%s", error->message);
  parser->scanner.at = begin;
  if (!scan_skip_group(&parser->scanner))
    return false;
  parser_note_symbols(parser, begin);
  return true;
}

static bool parse_custom_function(Parser *parser, Header *header) {
  Scanner *scanner = &parser->scanner;
  Types *outputs = &header->signature.outputs;
  header->is_private = scan_accept_word(scanner, "private") || scan_accept_word(scanner, "nested");
  if (!header->is_private)
    scan_accept_word(scanner, "public");
  if (!parse_symbol(parser, &header->name) || !parser_expect(parser, '('))
    return false;
  header->has_inputs = scan_peek(scanner) != '%';
  if (!(header->has_inputs ? parse_parameters(parser, &header->signature.inputs)
                           : parse_arguments(parser, &op_argument)))
    return false;
  if (scan_accept(scanner, "->")) {
    bool bracketed = parser_accept(parser, '(');
    if (!bracketed)
      *outputs = (Types){ARENA_NEW(parser->arena, Type, 1), 1};
    if (!(bracketed ? parse_parameters(parser, outputs) : parse_type(parser, outputs->items)))
      return false;
  }
  if (scan_accept_word(scanner, "attributes") && !parse_dictionary(parser, NULL, NULL))
    return false;
  return scan_peek(scanner) != '{' || strncmp(scanner->data + scanner->at, "{-#", 3) == 0 ||
         parse_body(parser, header);
}

static void read_header(Parser *parser, Str key, const Attribute *value, void *context) {
  (void)parser;
  Header *header = context;
  if (str_is(key, "sym_name"))
    header->name = value->text;
  else if (str_is(key, "sym_visibility"))
    header->is_private = !str_is(value->text, "public");
  else if (str_is(key, "function_type") && value->signature)
    header->signature = *value->signature;
  else if (str_is(key, "spirv.target_env"))
    header->environment =
        (str_find(value->text, "Kernel") ? ARITH_KERNEL : 0) |
        (str_find(value->text, "Int") || str_find(value->text, "Float") ? ARITH_ALL_WIDTHS : 0);
}

// `() <{..}> (`, and after the region `) {..} : () -> ()`.
static bool parse_generic_start(Parser *parser, Header *header) {
  return parser_expect(parser, '(') && parser_expect(parser, ')') &&
         (!parser_accept(parser, '<') ||
          (parse_dictionary(parser, read_header, header) && parser_expect(parser, '>'))) &&
         parser_expect(parser, '(');
}

static bool parse_generic_end(Parser *parser, Header *header) {
  return parser_expect(parser, ')') && parse_dictionary(parser, read_header, header) &&
         parser_expect(parser, ':') && parse_signature(parser, &(Signature){0});
}

static bool parse_generic_function(Parser *parser, Header *header) {
  header->has_inputs = true;
  if (!parse_generic_start(parser, header))
    return false;
  size_t region = parser->scanner.at;
  if (!parser_accept(parser, '{') || !parser_accept(parser, '}')) {
    parser->scanner.at = region;
    if (!parse_body(parser, header))
      return false;
  }
  return parse_generic_end(parser, header) &&
         (header->name.data || scan_fail(&parser->scanner, "'func.func' needs a 'sym_name'"));
}

static void check_signature(Parser *parser, const Header *header) {
  const Function *function = parser->function;
  const Signature *signature = &header->signature;
  bool same = header->arguments.count == signature->inputs.count;
  for (size_t i = 0; same && i < header->arguments.count; i++)
    same = type_equal(header->arguments.items[i], signature->inputs.items[i]);
  if (header->has_inputs && !same)
    parser_fault(parser, function->span.begin, "block-arguments",
                 "the first block's arguments must have the types of the function's");
  if (!header->has_return || function->unverified)
    return;
  same = function->result_count == signature->outputs.count;
  for (size_t i = 0; same && i < function->result_count; i++)
    same = type_equal(function_type(function, function->results[i]), signature->outputs.items[i]);
  if (!same)
    parser_fault(parser, header->return_offset, "return-type",
                 "'func.return' must give the result types of its function");
}

static bool parse_function(Parser *parser, size_t begin, bool generic) {
  Function *function = parser->function = function_new(parser->arena, parser->dialect, NULL);
  Chunk *chunk = parser->chunk;
  Header header = {0};
  parser->body = (Body){.values = {.arena = parser->arena}, .labels = {.arena = parser->arena}};
  function_borrow(function, parser->buffer);
  function->attributes = parser->scope->environment;
  if (!(generic ? parse_generic_function(parser, &header)
                : parse_custom_function(parser, &header)) ||
      !parse_location(parser))
    return false;
  function->span = (Span){begin, parser->scanner.at};
  if (header.has_body)
    check_signature(parser, &header);
  function_give_back(function, parser->buffer);
  parser->function = NULL;
  Callee *callee = parser_callee(parser, header.name);
  if (callee->exists)
    return error_at(parser->scanner.error, begin, "@%.*s is defined twice", STR_ARG(header.name));
  callee->exists = true;
  callee->is_private = header.is_private;
  callee->body = header.has_body ? function : NULL;
  callee->signature = (Signature){header.has_body ? header.arguments : header.signature.inputs,
                                  header.signature.outputs};
  if (!header.has_body) {
    parser_doubt(parser, function->unverified);
    return header.is_private ||
           error_at(parser->scanner.error, begin, "a function without a body must be private");
  }
  // Functions of different modules may share a name, and cases may not.
  size_t seen = ++*map_slot(&parser->names, header.name);
  function->name = seen == 1 ? str_dup(parser->arena, header.name)
                             : arena_printf(parser->arena, "%.*s$%zu", STR_ARG(header.name), seen);
  ARENA_PUSH(parser->arena, chunk->functions, chunk->count, function);
  return true;
}

static bool parse_items(Parser *parser, bool nested, uint32_t environment);

static bool parse_module(Parser *parser, bool generic) {
  Header header = {.environment = parser->scope->environment};
  if (generic && !parse_generic_start(parser, &header))
    return false;
  if (!generic && ((scan_peek(&parser->scanner) == '@' && !parse_symbol(parser, &header.name)) ||
                   (scan_accept_word(&parser->scanner, "attributes") &&
                    !parse_dictionary(parser, read_header, &header))))
    return false;
  bool parsed = parser_enter(parser) && parser_expect(parser, '{') &&
                (!parser_accept(parser, '^') ||
                 (scan_word(&parser->scanner).size && parser_expect(parser, ':'))) &&
                parse_items(parser, true, header.environment);
  parser->depth--;
  return parsed && (!generic || parse_generic_end(parser, &header)) && parse_location(parser);
}

static bool parse_alias_definition(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  size_t begin = scanner->at++;
  scan_word(scanner);
  Str name = parser_since(parser, begin);
  Attribute attribute = {0};
  if (!parser_expect(parser, '=') || !(*name.data == '!' ? parse_type(parser, &attribute.type)
                                                         : parse_attribute(parser, &attribute)))
    return false;
  if (map_find(&parser->aliases, name))
    return error_at(scanner->error, begin, "the alias '%.*s' is defined twice", STR_ARG(name));
  *map_slot(&parser->aliases, name) = parser->aliased_count;
  ARENA_PUSH(parser->arena, parser->aliased, parser->aliased_count, attribute);
  return true;
}

// To the end of the line, or of the last bracket that opens on it.
static bool skip_line(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  for (;;) {
    size_t end = scanner->at;
    char c = scan_peek(scanner);
    Str ignored;
    if (scan_done(scanner) || c == '}' || memchr(scanner->data + end, '\n', scanner->at - end))
      return true;
    if (c == '(' || c == '[' || c == '{') {
      if (!scan_skip_group(scanner))
        return false;
    } else if (c != '"') {
      scanner->at++;
    } else if (!scan_string(scanner, &ignored)) {
      return false;
    }
  }
}

static bool skip_metadata(Scanner *scanner) {
  const char *end = str_find((Str){scanner->data + scanner->at, scanner->end - scanner->at}, "#-}");
  if (!end)
    return scan_fail(scanner, "expected '#-}' after this");
  scanner->at = (size_t)(end - scanner->data) + strlen("#-}");
  return true;
}

// `foreign` says that the last item was an unknown op, which may go on in any way.
static bool parse_item(Parser *parser, bool nested, bool *foreign) {
  Scanner *scanner = &parser->scanner;
  size_t begin = parser_here(parser);
  char first = scan_peek(scanner);
  bool went_on = *foreign;
  *foreign = false;
  if (!nested && (first == '#' || first == '!'))
    return parse_alias_definition(parser);
  if (!nested && scan_accept(scanner, "{-#"))
    return skip_metadata(scanner);
  Str name = scan_word(scanner);
  if (first == '"' && !scan_string(scanner, &name))
    return false;
  if (str_is(name, "func.func"))
    return parse_function(parser, begin, first == '"');
  if (str_is(name, "module") || str_is(name, "builtin.module"))
    return parse_module(parser, first == '"');
  if (first == '}' || (!went_on && first != '%' && !memchr(name.data, '.', name.size)))
    return error_at(scanner->error, begin, "expected func.func or module");
  parser_doubt(parser, name.size ? arena_printf(parser->arena, "unknown op '%.*s'", STR_ARG(name))
                                 : "an op outside any function");
  *foreign = true;
  if (!skip_line(parser))
    return false;
  parser_note_symbols(parser, begin);
  return true;
}

static bool parse_items(Parser *parser, bool nested, uint32_t environment) {
  Scope scope = {.names = {.arena = parser->arena}, .environment = environment};
  Scope *outer = parser->scope;
  bool foreign = false;
  bool parsed = true;
  parser->scope = &scope;
  while (parsed && (nested ? !parser_accept(parser, '}') : !scan_done(&parser->scanner)))
    parsed = scan_done(&parser->scanner) ? scan_fail(&parser->scanner, "expected '}'")
                                         : parse_item(parser, nested, &foreign);
  if (parsed)
    parser_link(parser);
  parser->scope = outer;
  return parsed;
}

// Where the text looks right to a reader, or is no text, says what stands there.
static void name_stray_byte(Error *error, const char *text) {
  if (strncmp(text, "ML\xEFR", 4) == 0)
    error_at(error, 0, "this is MLIR bytecode: have mlir-opt print it as text");
  else if (error->located && (unsigned char)text[error->offset] >= 0x80)
    error_at(error, error->offset,
             "a character that is not ASCII may stand only in a string or a comment");
}

static void parse_chunk(const Parser *shared, Span span, Module *module) {
  Arena *arena = shared->arena;
  Chunk chunk = {.span = span};
  Error error = {0};
  Parser parser = *shared;
  parser.chunk = &chunk;
  parser.aliases = parser.names = (Map){.arena = arena};
  parser.scanner.at = span.begin;
  parser.scanner.end = span.end;
  parser.scanner.error = &error;
  if (!parse_items(&parser, false, 0)) {
    name_stray_byte(&error, parser.scanner.data);
    // The first fault in the text is the one to report.
    Error earlier = {0};
    if (parser.function && function_verify(parser.function, &earlier) == VALIDITY_INVALID)
      error = earlier;
    chunk.error = arena_copy(arena, &error, sizeof error);
    chunk.over_limit = strstr(error.message, "than the limit of") != NULL;
    chunk.count = 0;
  }
  ARENA_PUSH(arena, module->chunks, module->count, chunk);
}

void arith_parse(Arena *arena, const Dialect *dialect, const Source *source, Module *module) {
  static const char marker[] = "// -----";
  Str text = source->text;
  NodeBuffer buffer;
  Parser parser = {.scanner = {.data = text.data, .comment = "//", .word_marks = "$."},
                   .arena = arena,
                   .dialect = dialect,
                   .from_tool = source->from_tool,
                   .ops = {.arena = arena},
                   .buffer = &buffer};
  for (size_t t = 0; t < dialect->table_count; t++) {
    for (size_t i = 0; i < dialect->tables[t].count; i++) {
      const Op *op = &dialect->tables[t].ops[i];
      if (arith_typing(op)->layout < LAYOUT_TERM)
        *map_slot(&parser.ops, arith_op_name(op)) = t << 16 | i;
    }
  }
  *module = (Module){0};
  size_t begin = 0;
  for (const char *at = text.data;
       (at = str_find(str_slice(text, (size_t)(at - text.data), text.size), marker));) {
    size_t end = (size_t)(at - text.data);
    at += strlen(marker);
    at += strspn(at, " \t\r");
    if (*at && *at != '\n')
      continue;
    parse_chunk(&parser, (Span){begin, end}, module);
    begin = (size_t)(at - text.data);
  }
  parse_chunk(&parser, (Span){begin, text.size}, module);
}
