// Known lists: one record a line, as `arithfuzz list --format known` writes them.
#include "base/source.h"
#include "findings/folder.h"

static void note_releases(FindingsFolder *folder, const Record *listed) {
  Arena *arena = folder->listed_releases.arena = &folder->arena;
  const char *tool = listed->finding.tool;
  for (size_t i = 0; tool && i < listed->trial_count; i++) {
    map_slot(&folder->listed_releases, str_of(tool));
    map_slot(&folder->listed_releases,
             str_of(arena_printf(arena, "%s %s", tool, listed->trials[i].version)));
  }
}

static void adopt(FindingsFolder *folder, Record *listed) {
  note_releases(folder, listed);
  if (listed->status == STATUS_NEW || listed->status == STATUS_REGRESSED)
    listed->status = STATUS_KNOWN;
  listed->listed_only = true;
  listed->sighting_count = 0;
  Record *own = folder_find(folder, &listed->finding);
  if (!own) {
    folder_add(folder, listed);
    return;
  }
  for (size_t i = 0; i < listed->shape_count && listed->scheme == own->scheme; i++)
    record_add_shape(&folder->arena, own, (LearntShape){listed->shapes[i].shape, ""});
  if (listed->cause.name && (!listed->variant || own->variant))
    record_merge_cause(own, listed);
  // Only a replay here can call it fixed, or back.
  bool later = (own->status == STATUS_NEW && !own->status_date[0]) ||
               strcmp(listed->status_date, own->status_date) > 0;
  if (later && own->status < STATUS_FIXED && listed->status != STATUS_FIXED) {
    record_mark(own, listed->status, listed->status_date);
    for (size_t i = 0; i < listed->note_count; i++)
      record_add_note(&folder->arena, own, listed->notes[i]);
    own->changed = false;
  }
}

bool folder_read_known(FindingsFolder *folder, const char *path, Error *error) {
  Source source;
  return source_read(&folder->arena, path, &source, error) &&
         folder_parse_known(folder, path, source.text, error);
}

bool folder_parse_known(FindingsFolder *folder, const char *path, Str rest, Error *error) {
  Arena *arena = &folder->arena;
  Str line;
  for (size_t number = 1; str_next(&rest, '\n', &line); number++) {
    line = str_trim(line);
    if (!line.size || line.data[0] == '#')
      continue;
    const char *name = arena_printf(arena, "%s:%zu", path, number);
    json_t *object = json_parse_stored(line, name, error);
    Record listed;
    bool ok = object && record_from_json(arena, object, name, &listed, error);
    json_decref(object);
    if (!ok)
      return false;
    if (!listed.finding.reduced)
      return error_set(error, "%s: \"case_text\" is missing", name);
    adopt(folder, &listed);
  }
  return true;
}
