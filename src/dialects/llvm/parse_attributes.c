// Attributes and metadata. Those that promise something about a value become nodes, so that the
// evaluator holds both the user and the optimiser to them.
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
                                       "align",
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

static bool parse_other(Parser *parser, Str word, ValueAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  if (str_ends(word, "cc") && !str_is(word, "ccc"))
    attributes->unevaluated = "only the C calling convention is modelled";
  else if (str_is(word, "internal") || str_is(word, "private"))
    attributes->unevaluated = "passes may fit a function with local linkage to its callers";
  else if (str_index(word, harmless, COUNT_OF(harmless)) < 0)
    attributes->unverified =
        arena_printf(parser->arena, "the attribute '%.*s' is not modelled", STR_ARG(word));
  if (scanner->data[scanner->at] == '(')
    return scan_skip_group(scanner);
  if (str_is(word, "align") || str_is(word, "cc"))
    scan_number(scanner);
  if (str_is(word, "align"))
    ll_add_unchecked(parser, &attributes->claims, word);
  return true;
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
    if (str_is(word, "signext") || str_is(word, "zeroext"))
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
  if (value == VALUE_NONE || !(attributes->noundef || attributes->nofpclass || attributes->low) ||
      function_type(function, value).element >= ELEMENT_MEMORY)
    return value;
  Node node = {.type = function_type(function, value),
               .spelling = place,
               .offset = (uint32_t)attributes->offset,
               .operands = {value}};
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
  return (fine && scan_accept(scanner, ")")) || scan_fail(scanner, "expected a range of vscale");
}

static bool parse_function_word(Parser *parser, Str word, FunctionAttributes *attributes) {
  Scanner *scanner = &parser->scanner;
  attributes->strict |= str_is(word, "strictfp");
  if (ll_parse_claim(parser, word, &attributes->claims))
    return true;
  if (str_is(word, "vscale_range"))
    return parse_vscale_range(scanner, attributes);
  if (str_is(word, "denormal_fpenv") || str_is(word, "naked") || str_is(word, "noreturn") ||
      str_is(word, "prologue"))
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

void ll_apply_to_function(Function *function, const FunctionAttributes *attributes) {
  function->attributes |= attributes->strict ? FUNCTION_STRICT : 0;
  if (attributes->unevaluated)
    function->unevaluated = attributes->unevaluated;
  ll_hold_to_claims(function, &attributes->claims, 0);
  if (attributes->vscale_low == 0)
    return;
  Node node = {.op = &llvm_vscale_range, .type = type_int(1), .operand_count = 2};
  node.operands[0] = add_number(function, attributes->vscale_low);
  node.operands[1] = add_number(function, attributes->vscale_high);
  function_add(function, &node);
}

bool ll_parse_attachment(Parser *parser) {
  static const char *const meaningful[] = {"fpmath", "range", "noundef", "nofpclass"};
  Scanner *scanner = &parser->scanner;
  if (!scan_accept(scanner, "!"))
    return true;
  Str kind = scan_word(scanner);
  if (parser->function && str_index(kind, meaningful, COUNT_OF(meaningful)) >= 0)
    parser->function->unevaluated =
        arena_printf(parser->arena, "!%.*s metadata is not modelled", STR_ARG(kind));
  if (!scan_expect(scanner, "!"))
    return false;
  scan_word(scanner);
  char next = scanner->data[scanner->at];
  bool is_inline = next == '(' || (next == '{' && scanner->data[scanner->at - 1] == '!');
  return !is_inline || scan_skip_group(scanner);
}
