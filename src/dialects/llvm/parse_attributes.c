// Attributes and metadata. Those that promise something about a value become nodes, so that the
// evaluator holds both the user and the optimiser to them.
#include "base/hash.h"
#include "dialects/llvm/parser.h"

static const char *const harmless[] = {"dso_local",
                                       "dso_preemptable",
                                       "external",
                                       "weak",
                                       "weak_odr",
                                       "linkonce",
                                       "linkonce_odr",
                                       "extern_weak",
                                       "available_externally",
                                       "default",
                                       "hidden",
                                       "protected",
                                       "dllexport",
                                       "dllimport",
                                       "ccc",
                                       "aarch64_sve_vector_pcs",
                                       "noext",
                                       "nocapture",
                                       "captures",
                                       "nofree",
                                       "immarg"};

static const struct {
  const char *name;
  unsigned mask;
} classes[] = {{"all", 0x3FF}, {"nan", 0x3},     {"snan", 0x1},   {"qnan", 0x2},
               {"inf", 0x204}, {"ninf", 0x4},    {"pinf", 0x200}, {"norm", 0x108},
               {"nnorm", 0x8}, {"pnorm", 0x100}, {"sub", 0x90},   {"nsub", 0x10},
               {"psub", 0x80}, {"zero", 0x60},   {"nzero", 0x20}, {"pzero", 0x40}};

static bool parse_classes(Scanner *scanner, unsigned *mask) {
  if (!scan_expect(scanner, "("))
    return false;
  do {
    Str word = scan_word(scanner);
    uint64_t bits = 0;
    if (!str_to_u64(word, &bits))
      for (size_t i = 0; i < COUNT_OF(classes); i++)
        bits = str_is(word, classes[i].name) ? classes[i].mask : bits;
    if (bits == 0 || bits >> LLVM_CLASS_COUNT)
      return error_at(scanner->error, scanner->at - word.size, "expected a class of floats");
    *mask |= (unsigned)bits;
  } while (!scan_accept(scanner, ")"));
  return true;
}

static bool parse_bound(Parser *parser, Type type, const Constant **bound) {
  Constant *constant = constant_new(parser->arena, type, 1);
  *bound = constant;
  return int_parse(scan_number(&parser->scanner), type.width, constant->bits) != INT_MALFORMED ||
         scan_fail(&parser->scanner, "expected an integer");
}

static bool parse_range(Parser *parser, ValueAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  Type *type = &attributes->range_type;
  return scan_expect(scanner, "(") && ll_parse_type(parser, type) &&
         parse_bound(parser, *type, &attributes->low) && scan_expect(scanner, ",") &&
         parse_bound(parser, *type, &attributes->high) && scan_expect(scanner, ")");
}

bool ll_parse_alignment(Parser *parser, uint8_t *alignment) {
  uint64_t bytes = 0;
  if (!str_to_u64(scan_word(&parser->scanner), &bytes) || bytes >> 33 ||
      __builtin_popcountll(bytes) != 1)
    return scan_fail(&parser->scanner, "an alignment is a power of two");
  *alignment = (uint8_t)__builtin_ffsll((long long)bytes);
  return true;
}

static bool parse_other(Parser *parser, Str word, ValueAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  if (str_is(word, "align")) {
    bool bracketed = scan_accept(scanner, "(");
    return ll_parse_alignment(parser, &attributes->alignment) &&
           (!bracketed || scan_expect(scanner, ")"));
  }
  if (str_is(word, "cc"))
    word = scan_number(scanner);
  if ((str_ends(word, "cc") && !str_is(word, "ccc")) || str_to_u64(word, &attributes->convention)) {
    attributes->only_called = "only the C calling convention is modelled";
    attributes->convention = hash_str(word);
  } else if (str_is(word, "internal") || str_is(word, "private")) {
    attributes->only_called = "passes may fit a function with local linkage to its callers";
  } else if (str_index(word, harmless, COUNT_OF(harmless)) < 0) {
    attributes->unverified =
        arena_printf(parser->arena, "the attribute '%.*s' is not modelled", STR_ARG(word));
  }
  return scanner->data[scanner->at] != '(' || scan_skip_group(scanner);
}

static bool skip_string_attribute(Scanner *scanner, Str *key, Str *value) {
  *value = str_of("");
  return scan_string(scanner, key) && (!scan_accept(scanner, "=") || scan_string(scanner, value));
}

bool ll_parse_value_attributes(Parser *parser, ValueAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  *attributes = (ValueAttributes){.offset = ll_offset(parser)};
  for (bool fine = true; fine;) {
    char first = scan_peek(scanner);
    Str word = {0};
    if (first == '"') {
      fine = skip_string_attribute(scanner, &word, &word);
      continue;
    }
    if (first < 'a' || first > 'z')
      return true;
    word = ll_peek_word(parser);
    if (ll_is_type_word(word) || ll_is_literal_word(word) || ll_is_opcode(parser, word))
      return true;
    scanner->at += word.size;
    if (str_is(word, "noundef"))
      attributes->noundef = true;
    else if (str_is(word, "signext"))
      attributes->signext = true;
    else if (str_is(word, "zeroext"))
      attributes->zeroext = true;
    else if (str_is(word, "nofpclass"))
      fine = parse_classes(scanner, &attributes->nofpclass);
    else if (str_is(word, "range"))
      fine = parse_range(parser, attributes);
    else if (!ll_parse_claim(parser, word, &attributes->claims))
      fine = parse_other(parser, word, attributes);
    attributes->nonnull |= str_is(word, "nonnull");
    if (str_is(word, "signext") || str_is(word, "zeroext") || str_is(word, "align"))
      ll_add_unchecked(parser, &attributes->claims, word);
  }
  return false;
}

static Value add_number(Function *function, uint64_t number) {
  Type type = type_int(32);
  return function_add_immediate(function, type,
                                constant_of(function->arena, type, (int64_t)number));
}

Value ll_apply(Parser *parser, const ValueAttributes *attributes, Value value, unsigned place) {
  Function *function = parser->function;
  if (attributes->unverified)
    function->unverified = attributes->unverified;
  if (attributes->unevaluated)
    function->unevaluated = attributes->unevaluated;
  if (value == VALUE_NONE)
    return value;
  Type type = function_type(function, value);
  // A pointer argument is the start of an object, so it keeps every promise.
  if (type.element == ELEMENT_OPAQUE || type_is_void(type) ||
      (type_is_pointer(type) && place == PLACE_ARGUMENT) ||
      !(attributes->noundef || attributes->nofpclass || attributes->low || type_is_pointer(type)))
    return value;
  if (type_is_aggregate(type) && (attributes->nofpclass || attributes->low)) {
    function->unverified = "a class or a range on an aggregate is not modelled";
    return value;
  }
  Node node = {
      .type = type, .spelling = place, .offset = (uint32_t)attributes->offset, .operands = {value}};
  if (attributes->alignment > 1 && type_is_pointer(type)) {
    Node aligned = node;
    aligned.op = &llvm_align;
    aligned.alignment = attributes->alignment;
    aligned.operand_count = 1;
    node.operands[0] = function_add(function, &aligned);
  }
  if (attributes->nonnull && type_is_pointer(type)) {
    node.op = &llvm_nonnull;
    node.operand_count = 1;
    node.operands[0] = function_add(function, &node);
  }
  if (attributes->nofpclass) {
    node.op = &llvm_nofpclass;
    node.operand_count = 2;
    node.operands[1] = add_number(function, attributes->nofpclass);
    node.operands[0] = function_add(function, &node);
  }
  if (attributes->low) {
    node.op = &llvm_range;
    node.operand_count = 3;
    node.operands[1] = function_add_immediate(function, attributes->range_type, attributes->low);
    node.operands[2] = function_add_immediate(function, attributes->range_type, attributes->high);
    node.operands[0] = function_add(function, &node);
  }
  // On an argument alone, FLAG_NOUNDEF says it all.
  if (attributes->noundef && (place != PLACE_ARGUMENT || node.op)) {
    node.op = &llvm_noundef;
    node.operand_count = 1;
    node.operands[0] = function_add(function, &node);
  }
  return node.operands[0];
}

static bool changes_arithmetic(Str key, Str value) {
  if (str_starts(key, "denormal-fp-math"))
    return !str_is(value, "ieee") && !str_is(value, "ieee,ieee");
  return str_ends(key, "-fp-math") && str_is(value, "true");
}

static bool parse_vscale_range(Scanner *scanner, FunctionAttributes *attributes) {
  bool fine = scan_accept(scanner, "(") && str_to_u64(scan_word(scanner), &attributes->vscale_low);
  attributes->vscale_high = attributes->vscale_low;
  if (fine && scan_accept(scanner, ","))
    fine = str_to_u64(scan_word(scanner), &attributes->vscale_high);
  return (fine && attributes->vscale_low && scan_accept(scanner, ")")) ||
         scan_fail(scanner, "expected a range of vscale");
}

static bool parse_function_word(Parser *parser, Str word, FunctionAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  attributes->strict |= str_is(word, "strictfp");
  attributes->never_returns |= str_is(word, "noreturn");
  attributes->no_builtin |= str_is(word, "nobuiltin");
  if (ll_parse_claim(parser, word, &attributes->claims))
    return true;
  if (str_is(word, "vscale_range"))
    return parse_vscale_range(scanner, attributes);
  if (str_is(word, "denormal_fpenv") || str_is(word, "naked") ||
      str_is(word, "null_pointer_is_valid") || str_is(word, "prologue"))
    attributes->unevaluated =
        arena_printf(parser->arena, "the attribute '%.*s' is not modelled", STR_ARG(word));
  if (str_is(word, "personality") || str_is(word, "prefix") || str_is(word, "prologue")) {
    Type type;
    Str name;
    return ll_parse_type(parser, &type) &&
           (scan_accept(scanner, "@") ? ll_parse_name(parser, &name) : (scan_word(scanner), true));
  }
  if (scan_accept(scanner, "=") || str_is(word, "align"))
    scan_word(scanner);
  return scan_peek(scanner) != '(' || scan_skip_group(scanner);
}

static bool ends_function_attributes(Parser *parser, Str word) {
  static const char *const starts[] = {"define", "declare",         "attributes",  "target",
                                       "module", "source_filename", "uselistorder"};
  return word.size == 0 || word.data[word.size] == ':' || ll_is_opcode(parser, word) ||
         str_index(word, starts, COUNT_OF(starts)) >= 0;
}

bool ll_parse_function_attributes(Parser *parser, FunctionAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  for (;;) {
    char first = scan_peek(scanner);
    if (first == '#' && scanner->data[scanner->at + 1] != 'd') {
      scanner->at++;
      Str number = scan_word(scanner);
      ARENA_PUSH(parser->scratch, attributes->groups, attributes->group_count, number);
    } else if (first == '"') {
      Str key;
      Str value;
      if (!skip_string_attribute(scanner, &key, &value))
        return false;
      if (changes_arithmetic(key, value))
        attributes->unevaluated =
            arena_printf(parser->arena, "the attribute \"%.*s\" is not modelled", STR_ARG(key));
    } else if (first >= 'a' && first <= 'z') {
      Str word = ll_peek_word(parser);
      if (!str_is(word, "strictfp") && ends_function_attributes(parser, word))
        return true;
      scanner->at += word.size;
      if (!parse_function_word(parser, word, attributes))
        return false;
    } else {
      return true;
    }
  }
}

bool ll_read_groups(Parser *parser, FunctionAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  size_t resume = scanner->at;
  for (size_t i = 0, count = attributes->group_count; i < count; i++)
    if (ll_seek(parser, &parser->index.groups, attributes->groups[i]) &&
        !(scan_expect(scanner, "{") && ll_parse_function_attributes(parser, attributes)))
      return false;
  scanner->at = resume;
  return true;
}

void ll_apply_to_function(Function *function, const FunctionAttributes *attributes) {
  function->attributes |= attributes->strict ? FUNCTION_STRICT : 0;
  if (attributes->unevaluated)
    function->unevaluated = attributes->unevaluated;
  if (attributes->never_returns)
    function->unevaluated = "the attribute 'noreturn' is not modelled";
  ll_hold_to_claims(function, &attributes->claims, 0);
  if (attributes->vscale_low == 0)
    return;
  Value first = (Value)function->count;
  Node node = {.op = &llvm_vscale_range, .type = type_int(1), .operand_count = 2};
  node.operands[0] = add_number(function, attributes->vscale_low);
  node.operands[1] = add_number(function, attributes->vscale_high);
  function_add(function, &node);
  blocks_hoist(function, first);
}

// `!{i8 1, i8 5}` or `!{i32 3}`, written in place or elsewhere. False if it holds more.
static bool parse_numbers(Parser *parser, ValueAttributes *attributes, bool is_range) {
  Scanner *scanner = &parser->scanner;
  Str name = scan_word(scanner);
  if (name.size > 0 &&
      !(ll_seek(parser, &parser->index.metadata, name) && scan_accept(scanner, "!")))
    return false;
  Type type;
  const Constant *first = NULL;
  if (!scan_accept(scanner, "{") || !ll_parse_type(parser, &type) || !type_is_int(type) ||
      !parse_bound(parser, type, &first))
    return false;
  if (!is_range) {
    attributes->nofpclass |= (unsigned)*first->bits;
    return scan_accept(scanner, "}");
  }
  const Constant *second = NULL;
  if (attributes->low || !scan_accept(scanner, ",") ||
      !ll_parse_type(parser, &attributes->range_type) ||
      !type_equal(type, attributes->range_type) || !parse_bound(parser, type, &second) ||
      !scan_accept(scanner, "}"))
    return false;
  attributes->low = first;
  attributes->high = second;
  return true;
}

static bool read_promise(Parser *parser, Str kind, ValueAttributes *attributes) {
  attributes->noundef |= str_is(kind, "noundef");
  attributes->nonnull |= str_is(kind, "nonnull");
  if (!str_is(kind, "range") && !str_is(kind, "nofpclass"))
    return str_is(kind, "noundef") || str_is(kind, "nonnull");
  Scanner saved = parser->scanner;
  parser->scanner.error = NULL;
  bool read = parse_numbers(parser, attributes, str_is(kind, "range"));
  parser->scanner = saved;
  return read;
}

bool ll_parse_attachment(Parser *parser, ValueAttributes *attributes) {
  static const char *const meaningful[] = {"fpmath",          "range",          "noundef",
                                           "nofpclass",       "nonnull",        "align",
                                           "dereferenceable", "invariant.load", "invariant.group"};
  Scanner *scanner = &parser->scanner;
  if (!scan_accept(scanner, "!"))
    return true;
  Str kind = scan_word(scanner);
  if (!scan_expect(scanner, "!"))
    return false;
  if (parser->function && str_index(kind, meaningful, COUNT_OF(meaningful)) >= 0 &&
      !(attributes && read_promise(parser, kind, attributes)))
    parser->function->unevaluated =
        arena_printf(parser->arena, "!%.*s metadata is not modelled", STR_ARG(kind));
  scan_word(scanner);
  char next = scanner->data[scanner->at];
  bool is_inline = next == '(' || (next == '{' && scanner->data[scanner->at - 1] == '!');
  return !is_inline || scan_skip_group(scanner);
}
