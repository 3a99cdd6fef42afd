// A stored finding keeps its ID when its signature is spelt anew. Its record then says what the ID
// stands for: the one beside the case, or else the one in the shipped list.
#include "cli/expect.h"

#include "base/file.h"
#include "findings/folder.h"

// A signature of another scheme says nothing, so the record's case is reduced again.
static bool is_of_record(const Cli *cli, const Step *step, const Record *record,
                         const Finding *finding) {
  const Finding *stored = &record->finding;
  if (!str_starts(str_of(record->id), cli->options->expect))
    return false;
  if (record->scheme == FINDING_SCHEME || !stored->reduced ||
      strcmp(stored->extension, step->domain->extension) != 0)
    return strcmp(stored->signature, finding->signature) == 0;
  Source source = source_of(cli->arena, arena_printf(cli->arena, "case.%s", stored->extension),
                            str_of(stored->reduced));
  Report report = {0};
  step->domain->check(cli->session, step, &source, true, &report);
  for (size_t i = 0; i < report.count; i++) {
    const Finding *again = report.items[i].finding;
    if (again && again->kind == stored->kind && !string_order(again->pass, stored->pass) &&
        strcmp(again->signature, finding->signature) == 0)
      return true;
  }
  return false;
}

static bool read_beside(Arena *arena, const char *path, Record *record) {
  int folder = (int)(file_base_name(path) - path);
  json_t *object =
      json_read_stored(arena, arena_printf(arena, "%.*sfinding.json", folder, path), NULL);
  bool ok = object && record_from_json(arena, object, "finding.json", record, NULL);
  json_decref(object);
  Str text;
  if (ok &&
      file_read(arena, arena_printf(arena, "%.*scase.%s", folder, path, record->finding.extension),
                SOURCE_MAX_SIZE, &text, NULL))
    record->finding.reduced = text.data;
  return ok;
}

bool expect_matches(const Cli *cli, const Step *step, const char *path, const Finding *finding) {
  Record beside;
  if (str_starts(str_of(record_id(cli->arena, finding->signature)), cli->options->expect) ||
      (read_beside(cli->arena, path, &beside) && is_of_record(cli, step, &beside, finding)))
    return true;
  FindingsFolder list = {.lock = -1};
  folder_read_shipped(&list, NULL);
  bool matches = false;
  for (size_t i = 0; i < list.count && !matches; i++)
    matches = is_of_record(cli, step, list.records[i], finding);
  folder_close(&list);
  return matches;
}
