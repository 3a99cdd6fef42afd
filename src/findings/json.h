// Between Jansson's values and ours.
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "base/text.h"

// The newest format of a findings folder and of a known list that this release reads and writes.
enum { STORE_FORMAT = 1 };
#define STORE_TOO_NEW "format" // the Error.rule for a file of a newer one

// A JSON string of any bytes, such as a tool's output: what is not UTF-8 becomes '?'. NULL for
// NULL.
json_t *json_text(const char *bytes);
json_t *json_texts(const char *const *strings, size_t count);
// Leaves the key out for NULL.
void json_put_text(json_t *object, const char *key, const char *bytes);
void json_put_count(json_t *object, const char *key, uint64_t count);

// A copy of a member that is a string, or else `otherwise`.
const char *json_get_text(Arena *arena, const json_t *object, const char *key,
                          const char *otherwise);
uint64_t json_get_count(const json_t *object, const char *key);
// The strings of an array, NULL-terminated. `count` may be NULL.
const char **json_get_texts(Arena *arena, const json_t *array, size_t *count);

// Appends the value and a newline, on one line or indented.
void json_print(Text *out, const json_t *value, bool indent);
// An object of a format that this release reads; else NULL, and an error that starts with `name`.
json_t *json_parse_stored(Str text, const char *name, Error *error);
json_t *json_read_stored(Arena *arena, const char *path, Error *error);
