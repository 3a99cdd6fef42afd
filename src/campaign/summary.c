#include "campaign/summary.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_NAMES = 1024, MAX_REASONS = 128, MAX_STEP_REASONS = 32, SAME_NIGHT_SECONDS = 12 * 3600 };

static json_t *member(json_t *object, const char *key) {
  json_t *value = json_object_get(object, key);
  if (!json_is_object(value)) {
    value = json_object();
    json_object_set_new(object, key, value);
  }
  return value;
}

static double get_real(const json_t *object, const char *key) {
  return json_number_value(json_object_get(object, key));
}

static void put_real(json_t *object, const char *key, double value) {
  json_object_set_new(object, key, json_real((double)(int64_t)(value * 1e4 + 0.5) / 1e4));
}

static void add_count(json_t *object, const char *key, uint64_t count) {
  json_put_count(object, key, json_get_count(object, key) + count);
}

static void add_totals(json_t *totals, const JobResult *job_result, double cpu_seconds) {
  add_count(totals, "cases", job_result->cases);
  add_count(totals, "sent", job_result->cases - job_result->avoided);
  add_count(totals, "value_checked", job_result->checked);
  add_count(totals, "inputs", job_result->inputs);
  add_count(totals, "unsupported", job_result->unsupported);
  add_count(totals, "avoided", job_result->avoided);
  add_count(totals, "changed", job_result->changed);
  put_real(totals, "changed_share", 0);
  put_real(totals, "cpu_seconds", get_real(totals, "cpu_seconds") + cpu_seconds);
  put_real(totals, "triage_seconds",
           get_real(totals, "triage_seconds") + job_result->triage_seconds);
}

// The entry for a name; once there are `limit` of them, a new name counts as "other".
static json_t *named_entry(json_t *table, const char *name, size_t limit) {
  json_t *text = json_text(name);
  const char *key = json_string_value(text);
  bool fits = key && (json_object_get(table, key) || json_object_size(table) < limit);
  json_t *entry = member(table, fits ? key : "other");
  json_decref(text);
  return entry;
}

static void add_counters(json_t *table, const Counters *counters, size_t limit) {
  for (size_t i = 0; i < counters->count; i++) {
    json_t *entry = named_entry(table, counters->items[i].name, limit);
    add_count(entry, "cases", counters->items[i].count);
    add_count(entry, "unsupported", counters->items[i].unsupported);
  }
}

json_t *summary_new(const Ledger *ledger, uint64_t seed, unsigned shard, unsigned shard_count) {
  json_t *summary = json_pack("{si}", "format", STORE_FORMAT);
  json_object_set_new(summary, "seed",
                      seed <= INT64_MAX ? json_integer((json_int_t)seed)
                                        : json_sprintf("%" PRIu64, seed));
  json_object_set_new(summary, "shard", json_sprintf("%u/%u", shard, shard_count));
  json_put_text(summary, "run", ledger->run);
  json_put_text(summary, "started", ledger->date);
  json_put_text(summary, "ended", "unfinished");
  member(summary, "skipped");
  put_real(summary, "seconds", 0);
  add_totals(summary, &(JobResult){0}, 0);
  return summary;
}

void summary_add(json_t *summary, const Step *step, const JobResult *job_result,
                 double cpu_seconds) {
  json_t *domain = member(member(summary, "domains"), step->domain->name);
  add_totals(summary, job_result, cpu_seconds);
  add_totals(domain, job_result, cpu_seconds);
  json_t *entry = named_entry(member(domain, "steps"), step->label, MAX_NAMES);
  json_put_text(entry, "tool_version", step->version);
  add_totals(entry, job_result, cpu_seconds);
  add_counters(member(entry, "reasons"), &job_result->notes, MAX_STEP_REASONS);
  add_counters(member(entry, "avoided_for"), &job_result->avoided_for, MAX_STEP_REASONS);
  add_counters(member(domain, "ops"), &job_result->ops, MAX_NAMES);
  add_counters(member(domain, "types"), &job_result->types, MAX_NAMES);
  add_counters(member(domain, "reasons"), &job_result->notes, MAX_REASONS);
}

void summary_skip(json_t *summary, const SkippedStep *step) {
  json_put_text(member(member(summary, "skipped"), step->domain->name), step->label, step->reason);
}

const json_t *summary_of_step(const json_t *summary, const Step *step) {
  const json_t *domain = json_object_get(json_object_get(summary, "domains"), step->domain->name);
  json_t *label = json_text(step->label);
  const json_t *entry = json_object_get(json_object_get(domain, "steps"), json_string_value(label));
  json_decref(label);
  return entry;
}

static void set_shares(json_t *totals) {
  double sent = get_real(totals, "cases") - get_real(totals, "avoided");
  put_real(totals, "changed_share", sent > 0 ? get_real(totals, "changed") / sent : 0);
  const char *const below[] = {"domains", "steps"};
  for (size_t i = 0; i < COUNT_OF(below); i++) {
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach(json_object_get(totals, below[i]), name, part) { set_shares(part); }
  }
}

void summary_update(json_t *summary, const Ledger *ledger) {
  set_shares(summary);
  put_real(summary, "seconds", process_now() - ledger->started);
  json_t *hits = json_object();
  json_t *changes = json_object();
  for (size_t i = 0; i < ledger->folder->count; i++) {
    const Record *record = ledger->folder->records[i];
    if (record->run_hits)
      json_put_count(hits, record->id, record->run_hits);
    if (record_is_news(record) || (record->changed && !record->listed_only))
      json_put_text(changes, record->id, record_standing(record));
  }
  json_object_set_new(summary, "hits", hits);
  json_object_set_new(summary, "changes", changes);
}

// Numbers add up; of anything else the last stays.
static void add_json(json_t *sum, json_t *part) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(part, key, value) {
    if (json_is_object(value))
      add_json(member(sum, key), value);
    else if (json_is_integer(value))
      add_count(sum, key, json_get_count(part, key));
    else if (json_is_real(value))
      put_real(sum, key, get_real(sum, key) + json_real_value(value));
    else
      json_object_set(sum, key, value);
  }
}

static const char *get_string(const json_t *object, const char *key) {
  const char *string = json_string_value(json_object_get(object, key));
  return string ? string : "";
}

static time_t start_of(const json_t *part) {
  struct tm parts = {0};
  strptime(get_string(part, "started"), "%Y-%m-%dT%H:%M:%S", &parts);
  return timegm(&parts);
}

static int compare_parts(const void *left, const void *right) {
  const json_t *a = *(json_t *const *)left;
  const json_t *b = *(json_t *const *)right;
  int order = strcmp(get_string(a, "started"), get_string(b, "started"));
  order = order ? order : strcmp(get_string(a, "run"), get_string(b, "run"));
  uint64_t cases[] = {json_get_count(a, "cases"), json_get_count(b, "cases")};
  return order ? order : (cases[0] > cases[1]) - (cases[0] < cases[1]);
}

// Keeps, by its run, the latest copy of each single run that a summary stands for.
static void collect_parts(json_t *by_run, json_t *summary) {
  const json_t *parts = json_object_get(summary, "parts");
  for (size_t i = 0; i < json_array_size(parts); i++)
    collect_parts(by_run, json_array_get(parts, i));
  if (parts || !json_is_object(summary))
    return;
  json_t *earlier = json_object_get(by_run, get_string(summary, "run"));
  if (!earlier || compare_parts((const void *)&earlier, (const void *)&summary) < 0)
    json_object_set(by_run, get_string(summary, "run"), summary);
}

static json_t *sum_parts(json_t **parts, size_t count) {
  qsort((void *)parts, count, sizeof *parts, compare_parts);
  const json_t *last = parts[count - 1];
  json_t *seed = json_object_get(last, "seed");
  json_t *sum = json_object();
  json_t *kept = json_array();
  double seconds = 0;
  json_t *widest = NULL; // runs reach much the same blocks, so those do not add up
  for (size_t i = 0; i < count; i++) {
    if (!json_equal(json_object_get(parts[i], "seed"), seed) &&
        start_of(last) - start_of(parts[i]) > SAME_NIGHT_SECONDS)
      continue;
    add_json(sum, parts[i]);
    json_array_append(kept, parts[i]);
    seconds = MAX(seconds, get_real(parts[i], "seconds"));
    json_t *coverage = json_object_get(parts[i], "coverage");
    if (coverage && json_get_count(coverage, "reached") >= json_get_count(widest, "reached"))
      widest = coverage;
  }
  if (widest)
    json_object_set(sum, "coverage", widest);
  json_put_count(sum, "format", STORE_FORMAT);
  json_object_set(sum, "seed", seed);
  json_object_del(sum, "shard");
  json_object_del(sum, "run");
  put_real(sum, "seconds", seconds);
  set_shares(sum);
  json_object_set_new(sum, "parts", kept);
  return sum;
}

json_t *summary_merge(json_t *a, json_t *b) {
  json_t *by_run = json_object();
  collect_parts(by_run, a);
  collect_parts(by_run, b);
  Arena arena = {0};
  json_t **parts = NULL;
  size_t count = 0;
  const char *run = NULL;
  json_t *part = NULL;
  json_object_foreach(by_run, run, part) { ARENA_PUSH(&arena, parts, count, part); }
  json_t *sum = count ? sum_parts(parts, count) : NULL;
  arena_free(&arena);
  json_decref(by_run);
  return sum;
}
