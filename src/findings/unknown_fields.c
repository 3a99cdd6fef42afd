// They are kept as one flat object. Each key is the path to a field, as a JSON array: ["owner"],
// ["witness", "lane"], or ["runs", RUN, "host"] for an item of a list, named by its first member.
#include "findings/unknown_fields.h"

#include <stdlib.h>

static const char *first_key(const json_t *item) {
  return json_object_iter_key(json_object_iter((json_t *)item));
}

// Takes over `path`.
static void collect(json_t *fields, json_t *path, const json_t *stored, const json_t *known) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach((json_t *)stored, key, value) {
    if (json_object_get(known, key))
      continue;
    json_t *whole = json_copy(path);
    json_array_append_new(whole, json_string(key));
    char *name = json_dumps(whole, JSON_COMPACT);
    json_object_set(fields, name, value);
    free(name);
    json_decref(whole);
  }
  json_decref(path);
}

static void collect_items(json_t *fields, const char *list, const json_t *stored,
                          const json_t *sample) {
  size_t i = 0;
  const json_t *item = NULL;
  json_array_foreach(stored, i, item) {
    json_t *name = json_object_get(item, first_key(sample));
    if (name)
      collect(fields, json_pack("[sO]", list, name), item, sample);
  }
}

// Takes over `fields`.
static const char *as_text(Arena *arena, json_t *fields) {
  char *dump = json_object_size(fields) ? json_dumps(fields, JSON_COMPACT | JSON_SORT_KEYS) : NULL;
  const char *text = arena_strdup(arena, dump);
  free(dump);
  json_decref(fields);
  return text;
}

const char *unknown_fields_of(Arena *arena, const json_t *stored, const json_t *known) {
  json_t *fields = json_object();
  collect(fields, json_array(), stored, known);
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach((json_t *)known, key, value) {
    if (json_is_object(value))
      collect(fields, json_pack("[s]", key), json_object_get(stored, key), value);
    else if (json_is_object(json_array_get(value, 0)))
      collect_items(fields, key, json_object_get(stored, key), json_array_get(value, 0));
  }
  return as_text(arena, fields);
}

static json_t *item_named(const json_t *list, const json_t *name) {
  size_t i = 0;
  json_t *item = NULL;
  json_array_foreach(list, i, item) {
    if (first_key(item) && json_equal(json_object_get(item, first_key(item)), name))
      return item;
  }
  return NULL;
}

void unknown_fields_restore(json_t *object, const char *fields) {
  json_t *all = fields ? json_loads(fields, 0, NULL) : NULL;
  const char *name = NULL;
  json_t *value = NULL;
  json_object_foreach(all, name, value) {
    json_t *path = json_loads(name, 0, NULL);
    size_t size = json_array_size(path);
    json_t *owner = object;
    if (size > 1)
      owner = json_object_get(object, json_string_value(json_array_get(path, 0)));
    if (size > 2)
      owner = item_named(owner, json_array_get(path, 1));
    const char *key = json_string_value(json_array_get(path, size - 1));
    if (!json_object_get(owner, key))
      json_object_set(owner, key, value);
    json_decref(path);
  }
  json_decref(all);
}

static bool sorts_after(const json_t *a, const json_t *b) {
  char *left = json_dumps(a, JSON_ENCODE_ANY | JSON_SORT_KEYS);
  char *right = json_dumps(b, JSON_ENCODE_ANY | JSON_SORT_KEYS);
  bool after = left && (!right || strcmp(left, right) > 0);
  free(left);
  free(right);
  return after;
}

const char *unknown_fields_join(Arena *arena, const char *a, const char *b) {
  if (!a || !b)
    return a ? a : b;
  json_t *fields = json_loads(a, 0, NULL);
  json_t *others = json_loads(b, 0, NULL);
  const char *name = NULL;
  json_t *value = NULL;
  json_object_foreach(others, name, value) {
    if (sorts_after(value, json_object_get(fields, name)))
      json_object_set(fields, name, value);
  }
  json_decref(others);
  return as_text(arena, fields);
}
