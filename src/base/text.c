#include "base/text.h"

#include <ctype.h>
#include <stdio.h>

bool str_ends(Str str, const char *suffix) {
  size_t size = strlen(suffix);
  return str.size >= size && str_is(str_slice(str, str.size - size, str.size), suffix);
}

const char *str_find(Str str, const char *needle) {
  return str.size ? memmem(str.data, str.size, needle, strlen(needle)) : NULL;
}

Str str_trim(Str str) {
  while (str.size && isspace((unsigned char)str.data[0]))
    str = str_slice(str, 1, str.size);
  while (str.size && isspace((unsigned char)str.data[str.size - 1]))
    str.size--;
  return str;
}

bool str_next(Str *rest, char separator, Str *piece) {
  if (rest->size == 0)
    return false;
  const char *end = memchr(rest->data, separator, rest->size);
  *piece = (Str){rest->data, end ? (size_t)(end - rest->data) : rest->size};
  *rest = str_slice(*rest, piece->size + (end != NULL), rest->size);
  return true;
}

char *str_dup(Arena *arena, Str str) {
  char *copy = arena_alloc_dirty(arena, str.size + 1);
  if (str.size)
    memcpy(copy, str.data, str.size);
  copy[str.size] = 0;
  return copy;
}

bool str_to_u64(Str str, uint64_t *value) {
  *value = 0;
  for (size_t i = 0; i < str.size; i++) {
    unsigned digit = (unsigned)str.data[i] - '0';
    if (digit > 9 || __builtin_mul_overflow(*value, 10, value) ||
        __builtin_add_overflow(*value, digit, value))
      return false;
  }
  return str.size > 0;
}

int str_index(Str str, const char *const *names, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (names[i] && str_is(str, names[i]))
      return (int)i;
  return -1;
}

bool str_list_has(const char *list, const char *item) {
  if (!list || !strstr(list, item))
    return false;
  Str piece;
  for (Str rest = str_of(list); str_next(&rest, ',', &piece);)
    if (str_is(str_trim(piece), item))
      return true;
  return false;
}

static void reserve(Text *text, size_t more) {
  if (text->data && text->size + more < text->capacity)
    return;
  text->capacity = MAX(MAX(2 * text->capacity, text->size + more + 1), (size_t)64);
  char *data = arena_alloc_dirty(text->arena, text->capacity);
  if (text->data)
    memcpy(data, text->data, text->size);
  text->data = data;
}

void text_add_bytes(Text *text, const void *data, size_t size) {
  reserve(text, size);
  if (size)
    memcpy(text->data + text->size, data, size);
  text->size += size;
  text->data[text->size] = 0;
}

void text_add_u64(Text *text, uint64_t value) {
  char digits[20];
  size_t start = sizeof digits;
  do {
    digits[--start] = (char)('0' + value % 10);
    value /= 10;
  } while (value);
  text_add_bytes(text, digits + start, sizeof digits - start);
}

void text_add_i64(Text *text, int64_t value) {
  if (value < 0)
    text_add_char(text, '-');
  text_add_u64(text, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

void text_vprintf(Text *text, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  reserve(text, 0);
  size_t room = text->capacity - text->size;
  size_t size = (size_t)vsnprintf(text->data + text->size, room, format, arguments);
  if (size >= room) {
    reserve(text, size);
    vsnprintf(text->data + text->size, size + 1, format, again);
  }
  text->size += size;
  va_end(again);
}

void text_printf(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_vprintf(text, format, arguments);
  va_end(arguments);
}

void text_add_shell_word(Text *text, const char *word) {
  static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                              "_-+=.,/:@%";
  if (word[0] && word[strspn(word, plain)] == 0) {
    text_add(text, word);
    return;
  }
  text_add_char(text, '\'');
  for (; *word; word++) {
    if (*word == '\'')
      text_add(text, "'\\''");
    else
      text_add_char(text, *word);
  }
  text_add_char(text, '\'');
}

void text_add_command(Text *text, const char *const *argv) {
  for (size_t i = 0; argv[i]; i++) {
    if (i)
      text_add_char(text, ' ');
    text_add_shell_word(text, argv[i]);
  }
}

// The size of the escape sequence or control character that starts `text`, as in ECMA-48; else 0.
static size_t control_size(Str text) {
  const unsigned char *c = (const unsigned char *)text.data;
  if (c[0] == 0xC2 && text.size > 1 && c[1] >= 0x80 && c[1] < 0xA0)
    return 2;
  if (c[0] != '\033' || text.size == 1)
    return (c[0] < ' ' && c[0] != '\n' && c[0] != '\t') || c[0] == 0x7F;
  size_t size = 2;
  if (c[1] == '[') {
    while (size < text.size && c[size] >= ' ' && c[size] < '@')
      size++;
    return size + (size < text.size && c[size] >= '@' && c[size] < 0x7F);
  }
  // A command for the terminal ends at a bell or a second escape, which go next.
  while (c[1] == ']' && size < text.size && c[size] >= ' ')
    size++;
  return c[1] > ' ' && c[1] < 0x7F ? size : 1;
}

const char *text_plain(Arena *arena, Str text) {
  Text plain = {.arena = arena};
  while (text.size) {
    size_t size = control_size(text);
    if (!size)
      text_add_char(&plain, text.data[0]);
    text = str_slice(text, MAX(size, (size_t)1), text.size);
  }
  return text_string(&plain);
}
