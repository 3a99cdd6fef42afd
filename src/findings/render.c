// What the reports share, and the formats for CI.
#include "findings/render.h"

#include <stdlib.h>

#include "check/value_text.h"

static int urgency(const Record *record) {
  static const int ranks[STATUS_COUNT] = {
      [STATUS_NEW] = 1, [STATUS_KNOWN] = 2, [STATUS_FIXED] = 3, [STATUS_IGNORED] = 4};
  return 2 * ranks[record->status] + record->variant;
}

// A record, with the first of its cause, which decides where that stands.
typedef struct {
  Record *record;
  const Record *first;
} Placed;

static int compare_records(const Record *a, const Record *b) {
  int order = (int)finding_priority(&a->finding) - (int)finding_priority(&b->finding);
  order = order ? order : urgency(a) - urgency(b);
  order = order ? order : (int)a->finding.kind - (int)b->finding.kind;
  order = order ? order : (record_hits(a) < record_hits(b)) - (record_hits(a) > record_hits(b));
  order = order ? order : strcmp(a->finding.domain, b->finding.domain);
  order = order ? order : strcmp(a->finding.title, b->finding.title);
  return order ? order : strcmp(a->id, b->id);
}

static int compare_places(const void *left, const void *right) {
  const Placed *a = left;
  const Placed *b = right;
  return a->first != b->first ? compare_records(a->first, b->first)
                              : compare_records(a->record, b->record);
}

void render_sort(Arena *arena, Record **records, size_t count) {
  Map firsts = {.arena = arena}; // to one more than an index
  Placed *places = ARENA_NEW(arena, Placed, count);
  for (size_t i = 0; i < count; i++) {
    size_t *first = map_slot(&firsts, str_of(record_cause(records[i])));
    *first = *first && compare_records(records[*first - 1], records[i]) < 0 ? *first : i + 1;
  }
  for (size_t i = 0; i < count; i++)
    places[i] =
        (Placed){records[i], records[*map_slot(&firsts, str_of(record_cause(records[i]))) - 1]};
  qsort(places, count, sizeof *places, compare_places);
  for (size_t i = 0; i < count; i++)
    records[i] = places[i].record;
}

size_t render_order(Arena *arena, const FindingsFolder *folder, Record ***records) {
  size_t count = 0;
  *records = ARENA_NEW(arena, Record *, folder->count);
  for (size_t i = 0; i < folder->count; i++)
    if (!folder->records[i]->listed_only)
      (*records)[count++] = folder->records[i];
  render_sort(arena, *records, count);
  return count;
}

const char *render_value(Arena *arena, const char *value, const char *type) {
  Type element;
  return type && type_from_name(str_of(type), &element) ? value_text(arena, value, element, true)
                                                        : value;
}

const char *render_line(Arena *arena, const char *text) {
  char *line = arena_strdup(arena, text_plain(arena, str_of(text)));
  for (char *c = line; *c; c++)
    if (*c == '\n' || *c == '\t')
      *c = ' ';
  return line;
}

json_t *render_json(const json_t *summary, Record *const *records, size_t count) {
  json_t *findings = json_array();
  for (size_t i = 0; i < count; i++)
    json_array_append_new(findings, record_to_json(records[i], RECORD_WHOLE));
  return json_pack("{siso?so}", "format", STORE_FORMAT, "summary", json_deep_copy(summary),
                   "findings", findings);
}

// XML cannot hold most control characters, even as references.
static void add_xml(Text *out, const char *text) {
  for (const char *c = text ? text : ""; *c; c++) {
    if (strchr("<>&\"", *c))
      text_printf(out, "&#%d;", *c);
    else
      text_add_char(out, (unsigned char)*c < ' ' && *c != '\n' && *c != '\t' ? '?' : *c);
  }
}

static const char *report_text(Arena *arena, const Record *record) {
  Text report = {.arena = arena};
  render_report(&report, record);
  json_t *valid = json_text(report.data);
  const char *text = arena_strdup(arena, json_string_value(valid));
  json_decref(valid);
  return text;
}

static void add_test_case(Text *out, const Record *record) {
  text_add(out, "    <testcase classname=\"arithfuzz.");
  add_xml(out, record->finding.domain);
  text_printf(out, "\" name=\"%s ", record->id);
  add_xml(out, record->finding.title);
  text_add(out, "\">");
  if (record_is_open(record)) {
    text_printf(out, "<failure type=\"%s\" message=\"%s\">", kind_names[record->finding.kind],
                status_names[record->status]);
    add_xml(out, report_text(out->arena, record));
    text_add(out, "</failure>");
  } else if (record->status != STATUS_FIXED) {
    bool disputed = record->finding.verdict == VERDICT_DISPUTED;
    text_printf(out, "<skipped message=\"%s%s", disputed ? "disputed" : record_standing(record),
                record->note ? ": " : "");
    add_xml(out, record->note);
    text_add(out, "\"/>");
  }
  text_add(out, "</testcase>\n");
}

void render_junit(Text *out, Record *const *records, size_t count) {
  size_t failures = 0;
  size_t fixed = 0;
  for (size_t i = 0; i < count; i++) {
    failures += record_is_open(records[i]);
    fixed += records[i]->status == STATUS_FIXED;
  }
  // One test always passes: CI servers take a suite with none for an error.
  text_printf(out,
              "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
              "  <testsuite name=\"arithfuzz\" tests=\"%zu\" failures=\"%zu\" errors=\"0\" "
              "skipped=\"%zu\">\n",
              MAX(count, (size_t)1), failures, count - failures - fixed);
  if (!count)
    text_add(out, "    <testcase classname=\"arithfuzz\" name=\"no findings\"/>\n");
  for (size_t i = 0; i < count; i++)
    add_test_case(out, records[i]);
  text_add(out, "  </testsuite>\n</testsuites>\n");
}
