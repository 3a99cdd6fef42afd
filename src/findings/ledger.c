// What a run does to the records of its folder.
#include "findings/folder.h"
#include "oracles/process.h"

static void count_hits(const Ledger *ledger, Record *record, uint64_t hits, const Origin *origin) {
  Arena *arena = &ledger->folder->arena;
  record->run_hits += hits;
  record_add_sighting(arena, record, (Sighting){ledger->run, ledger->date, record->run_hits});
  const Trial *trial = record_trial(record, origin->version);
  if (!trial || !trial->fails || strcmp(trial->build, origin->build) != 0 ||
      strcmp(trial->date, ledger->date) < 0)
    record_add_trial(arena, record,
                     (Trial){origin->version, record_now(arena), origin->build, true});
}

// But for a person's globs.
static void forget_patterns(Record *record) {
  size_t kept = 0;
  for (size_t i = 0; i < record->shape_count && record->scheme == FINDING_SCHEME; i++)
    if (record->shapes[i].shape[0] == KNOWN_GLOB)
      record->shapes[kept++] = record->shapes[i];
  record->shape_count = kept;
}

Record *ledger_store(const Ledger *ledger, const Finding *finding, const Origin *origin) {
  Arena *arena = &ledger->folder->arena;
  Record *record = folder_find(ledger->folder, finding);
  if (!record) {
    Record fresh = {.id = record_id(arena, finding->signature),
                    .status_date = "",
                    .listed_only = true,
                    .changed = true};
    record = folder_add(ledger->folder, &fresh);
    const Record *relative =
        finding->variant_of ? folder_find(ledger->folder, &(Finding){finding->variant_of}) : NULL;
    if (relative)
      cause_adopt_variant(record, relative);
  }
  // Where the stored case passes, this one has to take its place.
  record->lingers = record->status == STATUS_FIXED && record_is_ahead_of(record, origin->version);
  bool regressed = record->status == STATUS_FIXED && !record->lingers;
  bool stale = regressed || record->dormant || record->scheme != FINDING_SCHEME;
  if (stale || record->listed_only ||
      (!finding->hasty && finding_compare(finding, &record->finding) < 0)) {
    const char *rewrite = stale || finding->rewrite ? NULL : record->finding.rewrite;
    record->finding = finding_copy(arena, finding);
    record->finding.rewrite = rewrite ? rewrite : record->finding.rewrite;
    record->planned = origin->planned;
    record->case_dirty = true;
  }
  if (stale)
    forget_patterns(record);
  if (record->listed_only) {
    record->first_seen = record_now(arena);
    record->first_seen_seconds = (double)(int64_t)((process_now() - ledger->started) * 100) / 100;
  }
  if (regressed)
    record_set_status(arena, record, STATUS_REGRESSED);
  record->scheme = FINDING_SCHEME;
  record->listed_only = record->dormant = false;
  folder_index(ledger->folder, record);
  for (size_t i = 0; i < finding->pattern_count && record->shape_count < RECORD_MAX_SHAPES; i++)
    if (!record_has_shape(record, finding->patterns[i]))
      record_add_shape(arena, record, (LearntShape){finding->patterns[i], ledger->run});
  count_hits(ledger, record, 1, origin);
  return record;
}

void ledger_hit(const Ledger *ledger, const char *signature, uint64_t hits, const Origin *origin) {
  Record *record = folder_find(ledger->folder, &(Finding){.signature = signature});
  if (record)
    count_hits(ledger, record, hits, origin);
}

size_t ledger_known(const Ledger *ledger, const char *extension, Known **known) {
  FindingsFolder *folder = ledger->folder;
  size_t count = 0;
  *known = NULL;
  for (size_t i = 0; i < folder->count; i++) {
    const Record *record = folder->records[i];
    if ((record->status == STATUS_FIXED && !record->lingers) || record->dormant ||
        record->scheme != FINDING_SCHEME || strcmp(record->finding.extension, extension) != 0)
      continue;
    // A run that is repeated learns its own shapes again, and so does the very same jobs.
    for (size_t j = 0; j < record->shape_count; j++)
      if (strcmp(record->shapes[j].run, ledger->run) != 0)
        ARENA_PUSH(&folder->arena, *known, count,
                   (Known){record->finding.signature, record->shapes[j].shape});
  }
  return count;
}
