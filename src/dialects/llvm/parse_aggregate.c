// Constant structs and arrays, and the globals that hold constants.
#include "dialects/llvm/parser.h"

enum { MAX_CONSTANT_LANES = 1 << 16 };

static bool parse_string(Parser *parser, Type type, Constant *whole) {
  size_t offset = ll_offset(parser);
  Str text;
  if (!scan_string(&parser->scanner, &text))
    return false;
  size_t lane = 0;
  for (; text.size > 0 && lane < whole->lanes; lane++)
    *constant_lane(whole, lane) = llvm_take_byte(&text);
  return (text.size == 0 && lane == whole->lanes &&
          type_equal(type_member(type, 0), type_int(8))) ||
         ll_reject(parser, offset, "constant-type", "this string does not have its array's type");
}

static bool parse_member(Parser *parser, Type type, size_t index, Constant *whole) {
  size_t offset = ll_offset(parser);
  Type written;
  const Constant *member = NULL;
  if (!ll_parse_type(parser, &written))
    return false;
  if (!type_equal(written, type_member(type, index)))
    return ll_reject(parser, offset, "constant-type", "this member has another type");
  if (!ll_parse_constant(parser, written, &member))
    return false;
  size_t first = type_member_lane(type, index);
  for (size_t lane = first, end = type_member_lane(type, index + 1); lane < end; lane++) {
    words_copy(constant_lane(whole, lane), constant_lane(member, lane - first), member->words);
    whole->states[lane] = (uint8_t)constant_state(member, lane - first);
  }
  return true;
}

bool ll_parse_members(Parser *parser, Type type, const Constant **constant) {
  Scanner *scanner = &parser->scanner;
  const Members *members = type.members;
  if (type_lanes(type, 1) > MAX_CONSTANT_LANES)
    return ll_give_up(parser, "a constant has more than the limit of %d lanes", MAX_CONSTANT_LANES);
  Constant *whole = constant_new(parser->arena, type, type_lanes(type, 1));
  *constant = whole;
  if (members->is_array && scan_accept_word(scanner, "c"))
    return parse_string(parser, type, whole);
  if ((members->packed && !scan_expect(scanner, "<")) ||
      !scan_expect(scanner, members->is_array ? "[" : "{"))
    return false;
  for (size_t i = 0; i < members->count; i++)
    if ((i > 0 && !scan_expect(scanner, ",")) || !parse_member(parser, type, i, whole))
      return false;
  return scan_expect(scanner, members->is_array ? "]" : "}") &&
         (!members->packed || scan_expect(scanner, ">"));
}

// With any other word before it, the linker or the program may give a global another value.
static bool accept_constant(Scanner *scanner) {
  static const char *const neutral[] = {"private",   "internal",     "linkonce_odr",
                                        "weak_odr",  "dso_local",    "hidden",
                                        "protected", "unnamed_addr", "local_unnamed_addr"};
  Str word = scan_word(scanner);
  while (str_index(word, neutral, COUNT_OF(neutral)) >= 0)
    word = scan_word(scanner);
  return str_is(word, "constant");
}

static bool parse_definition(Parser *parser, Str name, Symbol *global) {
  Scanner *scanner = &parser->scanner;
  if (!ll_seek(parser, &parser->index.globals, name) || !accept_constant(scanner))
    return ll_give_up(parser, "a global that is no constant is not modelled");
  global->name = str_dup(parser->arena, name);
  if (!ll_parse_type(parser, &global->type) || !ll_require_modelled(parser, global->type) ||
      !ll_parse_constant(parser, global->type, &global->value))
    return false;
  global->words = type_size(global->type, 1);
  return !scan_accept(scanner, ",") || !scan_accept_word(scanner, "align") ||
         ll_parse_alignment(parser, &global->alignment);
}

bool ll_parse_global(Parser *parser, Node *node) {
  Str name;
  if (!ll_parse_name(parser, &name))
    return false;
  node->constant = constant_new(parser->arena, node->type, 1);
  node->symbol = ll_pointer_in(&parser->symbols, name);
  if (node->symbol && node->symbol->value)
    return true;
  Symbol *global = ARENA_NEW(parser->arena, Symbol, 1);
  size_t resume = parser->scanner.at;
  if (!parse_definition(parser, name, global))
    return false;
  parser->scanner.at = resume;
  *map_slot(&parser->symbols, name) = (size_t)(uintptr_t)global;
  node->symbol = global;
  return true;
}
