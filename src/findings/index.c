// Finding a folder's records, at a cost that does not grow with their number.
//
// The index maps each key that a record has or had to its place. An entry may be out of date, so
// record_matches has the last word.
#include "findings/folder.h"

// What tells a record of another scheme, whose signature says nothing.
static Str case_key(Arena *arena, const Finding *finding) {
  const char *const parts[] = {finding->tool, finding->pass, finding->target, finding->reduced};
  Text key = {.arena = arena};
  text_printf(&key, "%d %d %d", (int)finding->kind, (int)finding->verdict, (int)finding->blame);
  for (size_t i = 0; i < COUNT_OF(parts); i++)
    text_printf(&key, "\n%s", parts[i] ? parts[i] : "");
  return text_str(&key);
}

static Record *at_key(const FindingsFolder *folder, Str key) {
  const size_t *place = key.data ? map_find(&folder->index, key) : NULL;
  return place ? folder->records[*place] : NULL;
}

// Of two records with one signature, the first stays.
static void add_key(FindingsFolder *folder, Str key, const Record *record) {
  const Record *first = at_key(folder, key);
  if (key.data && !(first && record->finding.signature && record_matches(first, &record->finding)))
    *map_slot(&folder->index, key) = record->place;
}

void folder_index(FindingsFolder *folder, const Record *record) {
  folder->index.arena = &folder->arena;
  *map_slot(&folder->index, str_of(record->id)) = record->place;
  add_key(folder, str_of(record->finding.signature), record);
  if (record->scheme != FINDING_SCHEME && record->finding.reduced)
    add_key(folder, case_key(&folder->arena, &record->finding), record);
}

Record *folder_add(FindingsFolder *folder, const Record *record) {
  Record *copy = arena_copy(&folder->arena, record, sizeof *record);
  copy->place = folder->count;
  ARENA_PUSH(&folder->arena, folder->records, folder->count, copy);
  folder_index(folder, copy);
  return copy;
}

Record *folder_find(const FindingsFolder *folder, const Finding *finding) {
  Arena arena = {.small = true};
  const Str keys[] = {str_of(finding->signature), str_of(record_id(&arena, finding->signature)),
                      case_key(&arena, finding)};
  Record *found = NULL;
  for (size_t i = 0; i < COUNT_OF(keys) && !found; i++) {
    Record *record = at_key(folder, keys[i]);
    found = record && record_matches(record, finding) ? record : NULL;
  }
  arena_free(&arena);
  return found;
}

Record *folder_lookup(const FindingsFolder *folder, const char *prefix, Error *error) {
  Record *found = NULL;
  for (size_t i = 0; i < folder->count && *prefix; i++) {
    Record *record = folder->records[i];
    if (strncasecmp(record->id, prefix, strlen(prefix)) != 0)
      continue;
    if (found) {
      error_set(error, "'%s' starts more than one ID, such as %s and %s", prefix, found->id,
                record->id);
      return NULL;
    }
    found = record;
  }
  if (!found)
    error_set(error, "%s has no finding '%s'", folder->path, prefix);
  return found;
}

void folder_merge(FindingsFolder *into, const FindingsFolder *from) {
  for (size_t i = 0; i < from->count; i++) {
    const Record *other = from->records[i];
    Record *own = at_key(into, str_of(other->id));
    own = own ? own : folder_find(into, &other->finding);
    if (own) {
      record_merge(&into->arena, own, other);
      folder_index(into, own);
    } else {
      own = folder_add(into, other);
      own->case_dirty = own->changed = true;
    }
  }
}
