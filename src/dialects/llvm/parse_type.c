// Types. Integers, floats, vectors of them and `ptr` are modelled; the rest are kept as text.
#include "base/hash.h"
#include "dialects/llvm/parser.h"

enum { LLVM_MAX_INT_WIDTH = 1 << 23 };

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

static bool parse_pointee(Parser *parser, bool in_vector, Type *type) {
  Scanner *scanner = &parser->scanner;
  char first = scan_peek(scanner);
  size_t begin = scanner->at;
  Str name;
  if (first == '%') {
    scanner->at++;
    return ll_parse_name(parser, &name) && make_opaque(parser, begin, type);
  }
  if (first != '<' && first != '{' && first != '[')
    return parse_named(parser, begin, type);
  if (in_vector)
    return scan_fail(scanner, "a vector holds integers, floats or pointers");
  scanner->at++;
  if (first == '<' && scan_peek(scanner) != '{')
    return parse_vector(parser, begin, type);
  scanner->at = begin;
  return scan_skip_group(scanner) && make_opaque(parser, begin, type);
}

bool ll_parse_type(Parser *parser, Type *type) { return parse_stars(parser, false, type); }

bool ll_require_modelled(Parser *parser, Type type) {
  return type.element != ELEMENT_OPAQUE ||
         ll_give_up(parser, "the type %s is not modelled", type.text);
}

uint64_t ll_hash_type(uint64_t hash, Type type) { return hash_mix(hash, llvm_type_key(&type)); }
