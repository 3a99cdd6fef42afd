#include "findings/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "base/hash.h"
#include "findings/unknown_fields.h"

enum { ID_DIGITS = 12 };

const char *const status_names[STATUS_COUNT] = {"new", "known", "ignored", "fixed", "regressed"};

static void print_id(char id[ID_DIGITS + 1], const char *signature) {
  snprintf(id, ID_DIGITS + 1, "%0*" PRIx64, ID_DIGITS,
           hash_str(str_of(signature)) >> (64 - 4 * ID_DIGITS));
}

const char *record_id(Arena *arena, const char *signature) {
  char id[ID_DIGITS + 1];
  print_id(id, signature);
  return arena_strdup(arena, id);
}

const char *record_now(Arena *arena) {
  struct timespec now;
  struct tm parts;
  char date[32];
  clock_gettime(CLOCK_REALTIME, &now);
  strftime(date, sizeof date, "%FT%T", gmtime_r(&now.tv_sec, &parts));
  return arena_printf(arena, "%s.%03ldZ", date, now.tv_nsec / 1000000);
}

bool record_matches(const Record *record, const Finding *finding) {
  const Finding *own = &record->finding;
  char id[ID_DIGITS + 1];
  print_id(id, finding->signature);
  if (!string_order(own->signature, finding->signature) || !string_order(record->id, id))
    return true;
  return own->kind == finding->kind && own->verdict == finding->verdict &&
         own->blame == finding->blame && !string_order(own->tool, finding->tool) &&
         !string_order(own->pass, finding->pass) && !string_order(own->target, finding->target) &&
         record->scheme != FINDING_SCHEME && !string_order(own->reduced, finding->reduced);
}

static int version_order(const char *a, const char *b) {
  return strverscmp(a ? a : "", b ? b : "");
}

int finding_compare(const Finding *a, const Finding *b) {
  int newer = version_order(b->tool_version, a->tool_version);
  if (newer)
    return newer;
  if (finding_priority(a) != finding_priority(b))
    return finding_priority(a) < finding_priority(b) ? -1 : 1;
  if (!a->rewrite_before != !b->rewrite_before)
    return a->rewrite_before ? -1 : 1;
  const char *const texts[][2] = {{a->reduced, b->reduced},   {a->run_line, b->run_line},
                                  {a->original, b->original}, {a->repro, b->repro},
                                  {a->output, b->output},     {a->signature, b->signature}};
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    Str left = str_of(texts[i][0]);
    Str right = str_of(texts[i][1]);
    if (left.size != right.size)
      return left.size < right.size ? -1 : 1;
    if (!str_equal(left, right))
      return string_order(left.data, right.data);
  }
  return 0;
}

uint64_t record_hits(const Record *record) {
  uint64_t hits = 0;
  for (size_t i = 0; i < record->sighting_count; i++)
    hits += record->sightings[i].hits;
  return hits;
}

const char *record_last_seen(const Record *record) {
  const char *last = record->first_seen;
  for (size_t i = 0; i < record->sighting_count; i++)
    if (string_order(record->sightings[i].date, last) > 0)
      last = record->sightings[i].date;
  return last;
}

bool record_is_open(const Record *record) {
  return (record->status == STATUS_NEW || record->status == STATUS_REGRESSED) && !record->variant &&
         record->finding.verdict == VERDICT_DIVERGE;
}

bool record_has_shape(const Record *record, const char *shape) {
  for (size_t i = 0; i < record->shape_count; i++)
    if (!string_order(record->shapes[i].shape, shape))
      return true;
  return false;
}

const Trial *record_trial(const Record *record, const char *version) {
  for (size_t i = 0; i < record->trial_count; i++)
    if (!string_order(record->trials[i].version, version))
      return &record->trials[i];
  return NULL;
}

const char *record_first_bad(const Record *record) {
  const char *first = NULL;
  for (size_t i = 0; i < record->trial_count; i++)
    if (record->trials[i].fails && (i == 0 || !record->trials[i - 1].fails))
      first = record->trials[i].version;
  return first;
}

// Finds the item with this key in a sorted array of structs that start with their key, or else
// inserts one that is zero but for its key. `*fresh` says which.
static void *sorted_item(Arena *arena, void **items, size_t *count, size_t size, const char *key,
                         bool *fresh) {
  size_t at = 0;
  int place = -1;
  while (at < *count && (place = strverscmp(*(const char **)((char *)*items + at * size), key)) < 0)
    at++;
  *fresh = place != 0;
  if (*fresh) {
    *items = arena_grow(arena, *items, *count, size);
    char *item = (char *)*items + at * size;
    memmove(item + size, item, ((*count)++ - at) * size);
    memset(item, 0, size);
    *(const char **)item = arena_strdup(arena, key);
  }
  return (char *)*items + at * size;
}

#define SORTED_ITEM(items, count, key)                                                             \
  sorted_item(arena, (void **)&(items), &(count), sizeof *(items), (key), &fresh)

void record_add_shape(Arena *arena, Record *record, LearntShape shape) {
  bool fresh = false;
  LearntShape *own = SORTED_ITEM(record->shapes, record->shape_count, shape.shape);
  if (fresh || string_order(shape.run, own->run) < 0) {
    own->run = arena_strdup(arena, shape.run);
    record->dirty = true;
  }
}

void record_add_sighting(Arena *arena, Record *record, Sighting sighting) {
  bool fresh = false;
  Sighting *own = SORTED_ITEM(record->sightings, record->sighting_count, sighting.run);
  if (fresh || string_order(sighting.date, own->date) > 0) {
    own->date = arena_strdup(arena, sighting.date);
    record->dirty = true;
  }
  record->dirty |= sighting.hits > own->hits;
  own->hits = MAX(own->hits, sighting.hits);
}

void record_add_trial(Arena *arena, Record *record, Trial trial) {
  bool fresh = false;
  Trial *own = SORTED_ITEM(record->trials, record->trial_count, trial.version);
  int later = string_order(trial.date, own->date);
  later = later ? later : trial.fails - own->fails;
  later = later ? later : string_order(trial.build, own->build);
  if (!fresh && later <= 0)
    return;
  own->date = arena_strdup(arena, trial.date);
  own->build = arena_strdup(arena, trial.build);
  own->fails = trial.fails;
  record->dirty = true;
}

void record_merge(Arena *arena, Record *record, const Record *other) {
  if (other->scheme > record->scheme)
    record->shape_count = 0;
  if (other->scheme != record->scheme ? other->scheme > record->scheme
                                      : finding_compare(&other->finding, &record->finding) < 0) {
    record->finding = other->finding;
    record->scheme = other->scheme;
    record->case_dirty = true;
  }
  record->planned |= other->planned;
  record_merge_cause(record, other);
  for (size_t i = 0; i < other->shape_count && other->scheme == record->scheme; i++)
    record_add_shape(arena, record, other->shapes[i]);
  record->unknown_fields =
      unknown_fields_join(arena, record->unknown_fields, other->unknown_fields);
  record_merge_history(arena, record, other);
}
