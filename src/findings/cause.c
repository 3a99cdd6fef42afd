// Which findings have one cause. A run proposes that, by making a finding a variant; a person
// decides it. When in doubt they are split: a duplicate costs a reader a minute.
#include "findings/folder.h"

const char *record_cause(const Record *record) {
  return record->cause.name ? record->cause.name : record->id;
}

const char *record_standing(const Record *record) {
  bool is_plain = record->status == STATUS_NEW || record->status == STATUS_KNOWN;
  return record->variant && is_plain ? "variant" : status_names[record->status];
}

// The later decision counts. Where there is none, a finding is a variant only if both copies are.
void record_merge_cause(Record *record, const Record *other) {
  const Cause *own = &record->cause;
  const Cause *theirs = &other->cause;
  int order = string_order(theirs->date, own->date);
  order = order ? order : record->variant - other->variant;
  order = order ? order : string_order(theirs->name, own->name);
  order = order ? order : string_order(theirs->diagnosis, own->diagnosis);
  order = order ? order : string_order(theirs->url, own->url);
  if (order > 0) {
    record->cause = *theirs;
    record->variant = other->variant;
    record->dirty = true;
  }
}

static bool leads(const Record *record, const char *cause) {
  return !record->variant && strcmp(record_cause(record), cause) == 0;
}

static const Record *leader_of(const FindingsFolder *folder, const char *cause) {
  for (size_t i = 0; i < folder->count; i++)
    if (leads(folder->records[i], cause))
      return folder->records[i];
  return NULL;
}

void cause_adopt_variant(Record *record, const Record *relative) {
  if (relative == record || relative->status == STATUS_FIXED)
    return;
  record->cause = (Cause){record_cause(relative), relative->cause.diagnosis, relative->cause.url};
  record->variant = true;
  record->status = relative->status == STATUS_REGRESSED ? STATUS_NEW : relative->status;
}

// Its status was only that of its cause, unless a person has marked it since.
static void make_news(Arena *arena, Record *record) {
  if (record->status == STATUS_NEW || !record->status_date[0] || record->listed_only)
    record_set_status(arena, record, STATUS_NEW);
  record->changed = true;
  record->listed_only = false;
}

void cause_assign(FindingsFolder *folder, Record *record, Cause cause) {
  const char *old = record_cause(record);
  bool was_leader = !record->variant;
  cause.name = cause.name ? cause.name : old;
  for (size_t i = 0; i < folder->count; i++)
    if (folder->records[i] != record && strcmp(folder->records[i]->id, cause.name) == 0)
      cause.name = record_cause(folder->records[i]);
  const Record *member = leader_of(folder, cause.name);
  bool stays = strcmp(cause.name, old) == 0;
  bool is_split = !member && !stays && record->variant;
  record->cause.name = cause.name;
  record->variant = false;
  bool is_renamed = was_leader && !leader_of(folder, old);
  Cause rest = member ? member->cause : stays || is_renamed ? record->cause : (Cause){0};
  cause.diagnosis = cause.diagnosis ? cause.diagnosis : rest.diagnosis;
  cause.url = cause.url ? cause.url : rest.url;
  if (is_split)
    make_news(&folder->arena, record);
  for (size_t i = 0; i < folder->count; i++) {
    Record *other = folder->records[i];
    const char *name = record_cause(other);
    if (strcmp(name, cause.name) == 0 || (is_renamed && strcmp(name, old) == 0)) {
      other->cause = cause;
      other->dirty = true;
    }
  }
}

// Whether a finding was gone from the very build of this trial, or marked fixed before it.
static bool is_gone_in(const Record *record, const Trial *failure) {
  const Trial *own = record_trial(record, failure->version);
  if (own && !own->fails)
    return strcmp(own->build, failure->build) == 0 || !own->build[0];
  return record->status == STATUS_FIXED && !record_is_ahead_of(record, failure->version) &&
         strcmp(failure->date, record->status_date) >= 0;
}

static bool outlives_cause(const FindingsFolder *folder, const Record *variant,
                           const Trial *trial) {
  size_t leaders = 0;
  for (size_t i = 0; i < folder->count; i++) {
    const Record *record = folder->records[i];
    if (!leads(record, variant->cause.name))
      continue;
    // On an older release the cause has not been fixed: it has not come yet.
    if (!is_gone_in(record, trial) || record_is_ahead_of(record, trial->version))
      return false;
    leaders++;
  }
  return leaders > 0;
}

void cause_release_variants(FindingsFolder *folder) {
  for (size_t i = 0; i < folder->count; i++) {
    Record *record = folder->records[i];
    if (record->status == STATUS_FIXED || record->status == STATUS_IGNORED)
      continue;
    for (size_t k = 0; record->variant && k < record->trial_count; k++) {
      if (!record->trials[k].fails || !outlives_cause(folder, record, &record->trials[k]))
        continue;
      record->cause = (Cause){.date = record_now(&folder->arena)};
      record->variant = false;
      make_news(&folder->arena, record);
    }
  }
}
