// Passing over top-level items, and finding one by its name: it may stand after its users.
#include "dialects/llvm/parser.h"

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

bool ll_skip_item(Parser *parser, bool is_body) {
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

bool ll_skip_to_name(Parser *parser, Str *name) {
  Scanner *scanner = &parser->scanner;
  const char *sigil = memchr(scanner->data + scanner->at, '@', scanner->end - scanner->at);
  scanner->at = sigil ? (size_t)(sigil - scanner->data) + 1 : scanner->at;
  return sigil && ll_parse_name(parser, name);
}

static bool index_item(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  Index *index = &parser->index;
  size_t begin = ll_offset(parser);
  char first = scan_peek(scanner);
  Map *items = first == '@' ? &index->globals : first == '%' ? &index->types : &index->metadata;
  Str name;
  if (scan_accept_word(scanner, "define") || scan_accept_word(scanner, "declare")) {
    if (!ll_skip_to_name(parser, &name))
      return false;
    *map_slot(&index->functions, name) = begin;
  } else if (strchr("@%!", first) || scan_accept_word(scanner, "attributes")) {
    items = scan_peek(scanner) == '#' ? &index->groups : items;
    scanner->at += scanner->at < scanner->end;
    if (ll_parse_name(parser, &name) && scan_accept(scanner, "="))
      *map_slot(items, name) = scanner->at;
  }
  return ll_skip_item(parser, false);
}

// An item that cannot be read ends the index. Its error is reported when the parser gets there.
static void make_index(Parser *parser) {
  Scanner saved = parser->scanner;
  Map empty = {.arena = parser->scratch};
  parser->index = (Index){true, empty, empty, empty, empty, empty};
  parser->scanner.at = 0;
  parser->scanner.error = NULL;
  for (bool fine = true; fine && !scan_done(&parser->scanner);)
    fine = index_item(parser);
  parser->scanner = saved;
}

bool ll_seek(Parser *parser, const Map *items, Str name) {
  if (!parser->index.made)
    make_index(parser);
  const size_t *offset = map_find(items, name);
  if (offset)
    parser->scanner.at = *offset;
  return offset != NULL;
}
