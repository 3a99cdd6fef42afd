#include "findings/json.h"

#include "base/source.h"

json_t *json_text(const char *bytes) {
  json_t *string = bytes ? json_string(bytes) : NULL;
  if (string || !bytes)
    return string;
  Arena arena = {0};
  char *ascii = arena_strdup(&arena, bytes);
  for (char *c = ascii; *c; c++)
    if (*c & 0x80)
      *c = '?';
  string = json_string(ascii);
  arena_free(&arena);
  return string;
}

json_t *json_texts(const char *const *strings, size_t count) {
  json_t *array = json_array();
  for (size_t i = 0; i < count; i++)
    json_array_append_new(array, json_text(strings[i] ? strings[i] : ""));
  return array;
}

void json_put_text(json_t *object, const char *key, const char *bytes) {
  if (bytes)
    json_object_set_new(object, key, json_text(bytes));
}

void json_put_count(json_t *object, const char *key, uint64_t count) {
  json_object_set_new(object, key, json_integer((json_int_t)MIN(count, (uint64_t)INT64_MAX)));
}

const char *json_get_text(Arena *arena, const json_t *object, const char *key,
                          const char *otherwise) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? arena_strdup(arena, text) : otherwise;
}

uint64_t json_get_count(const json_t *object, const char *key) {
  json_int_t count = json_integer_value(json_object_get(object, key));
  return count > 0 ? (uint64_t)count : 0;
}

const char **json_get_texts(Arena *arena, const json_t *array, size_t *count) {
  size_t size = json_array_size(array);
  const char **texts = ARENA_NEW(arena, const char *, size + 1);
  for (size_t i = 0; i < size; i++) {
    const char *text = json_string_value(json_array_get(array, i));
    texts[i] = text ? arena_strdup(arena, text) : "";
  }
  if (count)
    *count = size;
  return texts;
}

static int add_piece(const char *piece, size_t size, void *out) {
  text_add_bytes(out, piece, size);
  return 0;
}

void json_print(Text *out, const json_t *value, bool indent) {
  size_t layout = indent ? JSON_INDENT(2) : JSON_COMPACT;
  json_dump_callback(value, add_piece, out, layout | JSON_REAL_PRECISION(10));
  text_add_char(out, '\n');
}

json_t *json_parse_stored(Str text, const char *name, Error *error) {
  json_error_t fault;
  json_t *object = json_loadb(text.data, text.size, 0, &fault);
  uint64_t format = json_get_count(object, "format");
  if (!object)
    error_set(error, "%s: not JSON: %s", name, fault.text);
  else if (format == 0)
    error_set(error, "%s: not an object with a whole number as its \"format\"", name);
  else if (format > STORE_FORMAT)
    error_rule(error, STORE_TOO_NEW,
               "%s has format %llu, and this arithfuzz reads up to format %d: use a newer one",
               name, (unsigned long long)format, STORE_FORMAT);
  else
    return object;
  json_decref(object);
  return NULL;
}

json_t *json_read_stored(Arena *arena, const char *path, Error *error) {
  Source source;
  return source_read(arena, path, &source, error) ? json_parse_stored(source.text, path, error)
                                                  : NULL;
}
