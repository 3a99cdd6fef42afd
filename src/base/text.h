// Byte strings: Str borrows them, Text builds them in an arena.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/arena.h"

typedef struct {
  const char *data;
  size_t size;
} Str;

// For printf's "%.*s".
#define STR_ARG(str) (int)(str).size, (str).data

static inline Str str_of(const char *string) { return (Str){string, string ? strlen(string) : 0}; }
static inline Str str_slice(Str str, size_t begin, size_t end) {
  return (Str){str.data + begin, end - begin};
}
static inline bool str_equal(Str a, Str b) {
  return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}
static inline bool str_is(Str str, const char *string) { return str_equal(str, str_of(string)); }
// strcmp, with NULL as the empty string.
static inline int string_order(const char *a, const char *b) {
  return strcmp(a ? a : "", b ? b : "");
}
static inline bool str_starts(Str str, const char *prefix) {
  size_t size = strlen(prefix);
  return size == 0 || (str.size >= size && memcmp(str.data, prefix, size) == 0);
}
bool str_ends(Str str, const char *suffix);
// Where `needle` first stands in `str`, or NULL.
const char *str_find(Str str, const char *needle);
Str str_trim(Str str);
// Cuts the next piece off `rest`, up to `separator` or the end. False once nothing is left.
bool str_next(Str *rest, char separator, Str *piece);
char *str_dup(Arena *arena, Str str);
// Decimal digits only; false on anything else, and on overflow.
bool str_to_u64(Str str, uint64_t *value);
// The position of `str` among `names`, or -1. NULL entries match nothing.
int str_index(Str str, const char *const *names, size_t count);
// Whether a comma-separated list holds `item`.
bool str_list_has(const char *list, const char *item);

// Start one as `Text text = {.arena = arena}`. Once written to, `data` ends in a NUL.
typedef struct {
  Arena *arena;
  char *data;
  size_t size;
  size_t capacity;
} Text;

void text_add_bytes(Text *text, const void *data, size_t size);
static inline void text_add(Text *text, const char *string) {
  text_add_bytes(text, string, strlen(string));
}
static inline void text_add_str(Text *text, Str str) { text_add_bytes(text, str.data, str.size); }
static inline void text_add_char(Text *text, char c) { text_add_bytes(text, &c, 1); }
// Several times faster than text_printf, for printers.
void text_add_u64(Text *text, uint64_t value);
void text_add_i64(Text *text, int64_t value);
void text_printf(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void text_vprintf(Text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
// Without terminal escape sequences, and with no control character but newlines and tabs.
const char *text_plain(Arena *arena, Str text);
// One word of a POSIX shell command, quoted where it needs to be.
void text_add_shell_word(Text *text, const char *word);
// A NULL-terminated argument vector as a shell command.
void text_add_command(Text *text, const char *const *argv);

static inline const char *text_string(const Text *text) { return text->data ? text->data : ""; }
static inline Str text_str(const Text *text) { return (Str){text_string(text), text->size}; }
