// A record's status and notes, and how those of two copies are joined.
//
// A status follows from three dates: a person's last mark, the last replay that found the case
// fixed, and the last that found it back. A merge keeps the latest of each, so no order of merging
// lets a replay undo a mark that it would have respected in one folder.
#include "findings/record.h"

static const char *later(const char *a, const char *b) {
  return string_order(b, a) > 0 || !a ? b : a;
}

static bool is_numbered(const char *version) { return version[0] >= '0' && version[0] <= '9'; }

// Of the newest release that was tried, or of any if none has a number; NULL if there is none.
static const Trial *newest_trial(const Record *record) {
  size_t count = record->trial_count;
  while (count && !is_numbered(record->trials[count - 1].version))
    count--;
  count = count ? count : record->trial_count;
  return count ? &record->trials[count - 1] : NULL;
}

bool record_is_ahead_of(const Record *record, const char *version) {
  const Trial *trial = newest_trial(record);
  return trial && is_numbered(version) && is_numbered(trial->version) &&
         strverscmp(version, trial->version) < 0;
}

const char *record_fixed_in(const Record *record) {
  const Trial *trial = newest_trial(record);
  return record->status == STATUS_FIXED && trial && !trial->fails ? trial->version : NULL;
}

// When it last failed on the newest release tried, if it still does.
static const char *last_failure(const Record *record) {
  const Trial *trial = newest_trial(record);
  if (trial && !trial->fails)
    return NULL;
  return later(trial ? trial->date : NULL,
               record->trial_count <= 1 ? record_last_seen(record) : NULL);
}

typedef struct {
  Status status;
  const char *date;
} Standing;

static Standing standing_of(const Record *record) {
  const Decisions *made = &record->decisions;
  Standing standing = {made->mark, made->marked ? made->marked : ""};
  if (made->mark != STATUS_IGNORED && made->fixed && string_order(made->fixed, made->marked) >= 0)
    standing = (Standing){STATUS_FIXED, made->fixed};
  if (standing.status != STATUS_FIXED)
    return standing;
  if (made->regressed && string_order(made->regressed, standing.date) >= 0)
    return (Standing){STATUS_REGRESSED, made->regressed};
  if (string_order(last_failure(record), standing.date) > 0)
    standing.status = STATUS_REGRESSED;
  return standing;
}

static bool stands_at(const Record *record, Standing standing) {
  return record->status == standing.status && !string_order(record->status_date, standing.date);
}

// The stored status counts where the dates do not explain it: they are absent from a folder of the
// first release, and a person may edit the status.
static Decisions decisions_of(const Record *record) {
  if (stands_at(record, standing_of(record)))
    return record->decisions;
  if (record->status == STATUS_FIXED)
    return (Decisions){.fixed = record->status_date ? record->status_date : ""};
  return (Decisions){record->status, record->status_date};
}

static void change_status(Record *record, Status status, const char *date) {
  record->changed |= status != record->status;
  record->status = status;
  record->status_date = date;
  record->reported = false;
  record->dirty = true;
}

void record_mark(Record *record, Status status, const char *date) {
  record->decisions = (Decisions){status, date};
  change_status(record, status, date);
}

void record_set_status(Arena *arena, Record *record, Status status) {
  const char *now = record_now(arena);
  if (status != STATUS_FIXED && status != STATUS_REGRESSED) {
    record_mark(record, status, now);
    return;
  }
  // The trial that calls for a regression is in the history already, and explains it.
  if (status == STATUS_FIXED || standing_of(record).status != STATUS_REGRESSED)
    record->decisions = decisions_of(record);
  if (status == STATUS_FIXED)
    record->decisions = (Decisions){record->decisions.mark, record->decisions.marked, now};
  else
    record->decisions.regressed = now;
  change_status(record, status, now);
}

void record_add_note(Arena *arena, Record *record, Note note) {
  size_t at = 0;
  while (at < record->note_count && string_order(record->notes[at].text, note.text))
    at++;
  if (at == record->note_count)
    ARENA_PUSH(arena, record->notes, record->note_count, note);
  Note *notes = record->notes;
  notes[at].date = later(notes[at].date, note.date);
  for (size_t i = 1; i < record->note_count; i++) {
    for (size_t k = i; k > 0; k--) {
      int by_date = string_order(notes[k - 1].date, notes[k].date);
      if ((by_date ? by_date : string_order(notes[k - 1].text, notes[k].text)) < 0)
        break;
      Note moved = notes[k];
      notes[k] = notes[k - 1];
      notes[k - 1] = moved;
    }
  }
  record->note = notes[record->note_count - 1].text;
  record->dirty = true;
}

void record_merge_history(Arena *arena, Record *record, const Record *other) {
  Record before = *record;
  Decisions own = decisions_of(record);
  Decisions theirs = decisions_of(other);
  int newer = string_order(theirs.marked, own.marked);
  const Decisions *mark = (newer ? newer > 0 : theirs.mark > own.mark) ? &theirs : &own;
  record->decisions = (Decisions){mark->mark, mark->marked, later(own.fixed, theirs.fixed),
                                  later(own.regressed, theirs.regressed)};
  int earlier = string_order(other->first_seen, record->first_seen);
  if (earlier < 0 || (earlier == 0 && other->first_seen_seconds < record->first_seen_seconds)) {
    record->first_seen = other->first_seen;
    record->first_seen_seconds = other->first_seen_seconds;
  }
  for (size_t i = 0; i < other->sighting_count; i++)
    record_add_sighting(arena, record, other->sightings[i]);
  for (size_t i = 0; i < other->trial_count; i++)
    record_add_trial(arena, record, other->trials[i]);
  for (size_t i = 0; i < other->note_count; i++)
    record_add_note(arena, record, other->notes[i]);
  Standing standing = standing_of(record);
  change_status(record, standing.status, standing.date);
  record->reported =
      standing.status != STATUS_FIXED && ((before.reported && stands_at(&before, standing)) ||
                                          (other->reported && stands_at(other, standing)));
}
