// Types. Integers, floats, vectors of them, `ptr` and aggregates of those are modelled; the rest
// are kept as text.
#include "base/hash.h"
#include "dialects/llvm/parser.h"

enum { LLVM_MAX_INT_WIDTH = 1 << 23, MAX_TYPE_PARTS = 1 << 10 };

static const char *const opaque_words[] = {"void",  "metadata", "ppc_fp128", "x86_amx",
                                           "label", "x86_mmx",  "token",     "target"};

static bool is_int_word(Str word, uint64_t *width) {
  return word.size > 1 && word.data[0] == 'i' && str_to_u64(str_slice(word, 1, word.size), width);
}

static int format_named(Str word) {
  for (int i = 0; word.size > 0 && i < LLVM_FORMAT_COUNT; i++)
    if (word.data[0] == llvm_formats[i].name[0] && str_is(word, llvm_formats[i].name))
      return i;
  return -1;
}

bool ll_is_type_word(Str word) {
  uint64_t width = 0;
  return is_int_word(word, &width) || format_named(word) >= 0 || str_is(word, "ptr") ||
         str_index(word, opaque_words, COUNT_OF(opaque_words)) >= 0;
}

static bool make_opaque(Parser *parser, size_t begin, Type *type) {
  Str text = str_trim((Str){parser->scanner.data + begin, parser->scanner.at - begin});
  *type = (Type){.element = ELEMENT_OPAQUE, .text = str_dup(parser->arena, text)};
  return true;
}

static bool parse_named(Parser *parser, size_t begin, Type *type) {
  Scanner *scanner = &parser->scanner;
  Str word = scan_word(scanner);
  uint64_t width = 0;
  int format = format_named(word);
  if (format >= 0) {
    *type = type_float((FloatFormatId)format);
  } else if (is_int_word(word, &width)) {
    if (width == 0 || width > LLVM_MAX_INT_WIDTH)
      return error_at(scanner->error, begin, "an integer has from 1 to %d bits",
                      LLVM_MAX_INT_WIDTH);
    *type = type_int((unsigned)width);
    return width <= INT_MAX_WIDTH || make_opaque(parser, begin, type);
  } else if (str_is(word, "ptr")) {
    *type = type_memory();
    if (scan_accept_word(scanner, "addrspace"))
      return scan_skip_group(scanner) && make_opaque(parser, begin, type);
  } else if (str_is(word, "void")) {
    *type = type_void();
  } else if (ll_is_type_word(word)) {
    return (!str_is(word, "target") || scan_skip_group(scanner)) &&
           make_opaque(parser, begin, type);
  } else {
    return error_at(scanner->error, begin, "expected a type");
  }
  return true;
}

static bool parse_pointee(Parser *parser, bool in_vector, Type *type);

static bool parse_stars(Parser *parser, bool in_vector, Type *type) {
  if (!parse_pointee(parser, in_vector, type))
    return false;
  // LLVM still reads the typed pointers of old files.
  while (scan_accept(&parser->scanner, "*"))
    *type = type_memory();
  return true;
}

static bool parse_vector(Parser *parser, size_t begin, Type *type) {
  Scanner *scanner = &parser->scanner;
  bool scalable = scan_accept_word(scanner, "vscale");
  if (scalable && !scan_expect(scanner, "x"))
    return false;
  size_t offset = ll_offset(parser);
  uint64_t lanes = 0;
  Type element = {0};
  if (!str_to_u64(scan_number(scanner), &lanes) || lanes == 0 || lanes > UINT32_MAX)
    return error_at(scanner->error, offset, "expected a number of lanes, from 1 to 2^32 - 1");
  if (!scan_expect(scanner, "x") || !parse_stars(parser, true, &element) ||
      !scan_expect(scanner, ">"))
    return false;
  if (element.element >= ELEMENT_MEMORY || lanes > INT32_MAX)
    return make_opaque(parser, begin, type);
  *type = type_vector(element, (unsigned)lanes, scalable);
  return true;
}

// How many types a walk over it meets. Named types can double that at each level.
static size_t parts_of(Type type) {
  const Members *members = type.members;
  size_t parts = 1;
  for (size_t i = 0; members && i < (members->is_array ? 1 : members->count); i++)
    parts += parts_of(members->types[i]);
  return parts;
}

static bool is_member(Type type) { return type.element != ELEMENT_OPAQUE && !type_is_void(type); }

static bool parse_array(Parser *parser, size_t begin, Type *type) {
  Scanner *scanner = &parser->scanner;
  uint64_t count = 0;
  Type element = {0};
  if (!str_to_u64(scan_number(scanner), &count))
    return scan_fail(scanner, "expected a number of elements");
  if (!scan_expect(scanner, "x") || !ll_parse_type(parser, &element) || !scan_expect(scanner, "]"))
    return false;
  if (!is_member(element))
    return make_opaque(parser, begin, type);
  *type = ll_array_type(parser, element, count);
  return true;
}

static bool parse_struct(Parser *parser, size_t begin, bool packed, Type *type) {
  Scanner *scanner = &parser->scanner;
  Type *types = NULL;
  size_t count = 0;
  size_t parts = 0;
  bool modelled = true;
  for (bool more = scan_peek(scanner) != '}'; more; more = scan_accept(scanner, ",")) {
    Type member = {0};
    if (!ll_parse_type(parser, &member))
      return false;
    parts += parts_of(member);
    modelled &= is_member(member);
    ARENA_PUSH(parser->scratch, types, count, member);
  }
  if (!scan_expect(scanner, "}") || (packed && !scan_expect(scanner, ">")))
    return false;
  if (!modelled || count == 0 || parts > MAX_TYPE_PARTS)
    return make_opaque(parser, begin, type);
  *type = ll_struct_type(parser, types, count, packed);
  return true;
}

// A type that holds itself finds its name opaque.
static bool parse_type_name(Parser *parser, size_t begin, Type *type) {
  Scanner *scanner = &parser->scanner;
  Str name;
  if (!ll_parse_name(parser, &name))
    return false;
  Type *known = ll_pointer_in(&parser->named_types, name);
  if (!known) {
    known = ARENA_NEW(parser->scratch, Type, 1);
    *map_slot(&parser->named_types, name) = (size_t)(uintptr_t)known;
    make_opaque(parser, begin, known);
    Scanner saved = *scanner;
    scanner->error = NULL;
    if (ll_seek(parser, &parser->index.types, name) && scan_accept_word(scanner, "type") &&
        ll_parse_type(parser, type) && is_member(*type))
      *known = *type;
    *scanner = saved;
  }
  *type = *known;
  return true;
}

static bool parse_compound(Parser *parser, size_t begin, Type *type) {
  Scanner *scanner = &parser->scanner;
  char first = scanner->data[scanner->at++];
  if (first == '%')
    return parse_type_name(parser, begin, type);
  if (first == '[')
    return parse_array(parser, begin, type);
  if (first == '{' || scan_accept(scanner, "{"))
    return parse_struct(parser, begin, first == '<', type);
  return parse_vector(parser, begin, type);
}

static bool parse_pointee(Parser *parser, bool in_vector, Type *type) {
  Scanner *scanner = &parser->scanner;
  char first = scan_peek(scanner);
  size_t begin = scanner->at;
  if (first != '<' && first != '{' && first != '[' && first != '%')
    return parse_named(parser, begin, type);
  if (in_vector && first != '%')
    return scan_fail(scanner, "a vector holds integers, floats or pointers");
  if (parser->type_depth == SCAN_MAX_NESTING)
    return scan_fail(scanner, "types nest deeper than the limit of %d", SCAN_MAX_NESTING);
  parser->type_depth++;
  bool fine = parse_compound(parser, begin, type);
  parser->type_depth--;
  return fine;
}

bool ll_parse_type(Parser *parser, Type *type) { return parse_stars(parser, false, type); }

static bool holds_empty(Type type) {
  const Members *members = type.members;
  bool found = members && members->count == 0;
  for (size_t i = 0; members && i < (members->is_array ? 1 : members->count); i++)
    found |= holds_empty(members->types[i]);
  return found;
}

bool ll_require_modelled(Parser *parser, Type type) {
  return (is_member(type) && !holds_empty(type)) ||
         ll_give_up(parser, "the type %s is not modelled",
                    dialect_type_name(parser->scratch, parser->dialect, type));
}

uint64_t ll_hash_type(uint64_t hash, Type type) { return hash_mix(hash, llvm_type_key(&type)); }
