#include "domains/llvm/llc_source.h"

#include <stdlib.h>

static Str from(Str text, const char *at) {
  return str_slice(text, at ? (size_t)(at - text.data) : text.size, text.size);
}

static Str until(Str text, const char *end) {
  const char *at = str_find(text, end);
  return at ? str_slice(text, 0, (size_t)(at - text.data)) : text;
}

static Str header_of(const Batch *batch, const Function *function) {
  if (!batch->source)
    return str_of("");
  return until(str_slice(batch->source->text, function->span.begin, function->span.end), "{");
}

static void copy_attributes(Text *out, Str list) {
  static const char *const keys[] = {"\"target-cpu\"=\"", "\"target-features\"=\"",
                                     "\"min-legal-vector-width\"=\"", "\"prefer-vector-width\"=\"",
                                     "\"use-soft-float\"=\""};
  for (size_t i = 0; i < COUNT_OF(keys); i++) {
    const char *at = str_find(list, keys[i]);
    if (at)
      text_printf(out, " %s%.*s\"", keys[i],
                  STR_ARG(until(from(list, at + strlen(keys[i])), "\"")));
  }
}

const char *llc_source_attributes(Arena *arena, const Batch *batch, const Function *function) {
  Text out = {.arena = arena};
  Str header = header_of(batch, function);
  copy_attributes(&out, header);
  for (const char *mark; (mark = str_find(header, "#")); header = from(header, mark + 1)) {
    Str text = batch->source->text;
    const char *start = arena_printf(arena, "attributes #%lu =", strtoul(mark + 1, NULL, 10));
    copy_attributes(&out, until(from(text, str_find(text, start)), "}"));
  }
  return text_string(&out);
}

const char *llc_source_convention(Arena *arena, const Batch *batch, const Function *function) {
  static const char *const alike[] = {"ccc", "fastcc", "x86_64_sysvcc"};
  Str header = header_of(batch, function);
  Str word;
  for (Str rest = until(header, "@"); str_next(&rest, ' ', &word);)
    if ((str_ends(word, "cc") || str_starts(word, "cc")) &&
        str_index(word, alike, COUNT_OF(alike)) < 0)
      return str_dup(arena, word);
  return NULL;
}
