// Records as JSON. docs/formats.md describes each field.
#include <ctype.h>
#include <stdio.h>

#include "findings/record.h"
#include "findings/unknown_fields.h"

#define IN(view) (1U << (view))
enum { DETAIL = IN(RECORD_FILE) | IN(RECORD_WHOLE), ALWAYS = DETAIL | IN(RECORD_KNOWN) };

// The members of Finding that are plain strings. Those in no view have files of their own.
static const struct {
  const char *key;
  size_t offset;
  unsigned views;
} strings[] = {
    {"title", offsetof(Finding, title), ALWAYS},
    {"signature", offsetof(Finding, signature), ALWAYS},
    {"domain", offsetof(Finding, domain), ALWAYS},
    {"tool", offsetof(Finding, tool), ALWAYS},
    {"tool_version", offsetof(Finding, tool_version), ALWAYS},
    {"pass", offsetof(Finding, pass), ALWAYS},
    {"target", offsetof(Finding, target), ALWAYS},
    {"types", offsetof(Finding, makeup.types), ALWAYS},
    {"ops", offsetof(Finding, makeup.ops), ALWAYS},
    {"exotic", offsetof(Finding, makeup.exotic), ALWAYS},
    {"reason", offsetof(Finding, reason), DETAIL},
    {"expected", offsetof(Finding, expected), DETAIL},
    {"observed", offsetof(Finding, observed), DETAIL},
    {"result_type", offsetof(Finding, result_type), DETAIL},
    {"run_line", offsetof(Finding, run_line), DETAIL},
    {"rewrite", offsetof(Finding, rewrite), ALWAYS},
    {"rewrite_before", offsetof(Finding, rewrite_before), DETAIL},
    {"rewrite_after", offsetof(Finding, rewrite_after), DETAIL},
    {"after", offsetof(Finding, after), DETAIL},
    {"after_syntax", offsetof(Finding, after_syntax), DETAIL},
    {"rule", offsetof(Finding, rule), DETAIL},
    {"trace", offsetof(Finding, trace), DETAIL},
    {"library_test", offsetof(Finding, library_test), DETAIL},
    {"output", offsetof(Finding, output), DETAIL},
    {"case_text", offsetof(Finding, reduced), IN(RECORD_WHOLE) | IN(RECORD_KNOWN)},
    {NULL, offsetof(Finding, extension), 0},
    {NULL, offsetof(Finding, original), 0},
    {NULL, offsetof(Finding, repro), 0},
    {NULL, offsetof(Finding, test), 0},
};

static const char **string_of(Finding *finding, size_t i) {
  return (const char **)((char *)finding + strings[i].offset);
}

static size_t count_words(const char *const *words) {
  size_t count = 0;
  while (words && words[count])
    count++;
  return count;
}

static const char **copy_words(Arena *arena, const char *const *words, size_t count) {
  const char **copy = ARENA_NEW(arena, const char *, count + 1);
  for (size_t i = 0; i < count; i++)
    copy[i] = arena_strdup(arena, words[i]);
  return copy;
}

Finding finding_copy(Arena *arena, const Finding *finding) {
  Finding copy = *finding;
  for (size_t i = 0; i < COUNT_OF(strings); i++)
    *string_of(&copy, i) = arena_strdup(arena, *string_of(&copy, i));
  copy.command = copy_words(arena, finding->command, count_words(finding->command));
  copy.variant_of = NULL;
  copy.patterns = NULL;
  copy.pattern_count = 0;
  copy.witness_types = NULL;
  if (finding->witness) {
    Witness *witness = arena_copy(arena, finding->witness, sizeof *witness);
    witness->arguments = copy_words(arena, witness->arguments, witness->count);
    witness->choices = copy_words(arena, witness->choices, witness->choice_count);
    witness->rounding = arena_strdup(arena, witness->rounding);
    copy.witness = witness;
    if (finding->witness_types)
      copy.witness_types = copy_words(arena, finding->witness_types, witness->count);
  }
  return copy;
}

json_t *witness_to_json(const Witness *witness) {
  json_t *value = json_pack("{so}", "arguments", json_texts(witness->arguments, witness->count));
  json_put_text(value, "rounding", witness->rounding);
  if (witness->vl)
    json_put_count(value, "vl", witness->vl);
  if (witness->choice_count)
    json_object_set_new(value, "choices", json_texts(witness->choices, witness->choice_count));
  return value;
}

static void put_witness(json_t *object, const Finding *finding) {
  const Witness *witness = finding->witness;
  if (!witness)
    return;
  json_object_set_new(object, "witness", witness_to_json(witness));
  if (finding->witness_types)
    json_object_set_new(object, "witness_types",
                        json_texts(finding->witness_types, witness->count));
}

static json_t *put_array(json_t *object, const char *key) {
  json_t *array = json_array();
  json_object_set_new(object, key, array);
  return array;
}

// A list keeps their dates, so that it never outranks a later mark.
static void put_marks(json_t *object, const Record *record) {
  json_put_text(object, "status_date", record->status_date);
  json_put_text(object, "fixed_in", record_fixed_in(record));
  json_t *earlier = record->note_count > 1 ? put_array(object, "earlier_notes") : NULL;
  for (const Note *note = record->notes; note < record->notes + record->note_count; note++) {
    if (note + 1 < record->notes + record->note_count)
      json_array_append_new(earlier,
                            json_pack("{soss}", "note", json_text(note->text), "date", note->date));
    else
      json_put_text(object, "note_date", note->date);
  }
}

static void put_decisions(json_t *object, const Decisions *made) {
  if (made->fixed || made->regressed)
    json_object_set_new(object, "decisions",
                        json_pack("{ssss*ss*ss*}", "mark", status_names[made->mark], "marked",
                                  made->marked, "fixed", made->fixed, "regressed",
                                  made->regressed));
}

static void put_history(json_t *object, const Record *record) {
  json_put_count(object, "hits", record_hits(record));
  json_object_set_new(object, "first_seen_seconds", json_real(record->first_seen_seconds));
  json_put_text(object, "first_seen", record->first_seen);
  json_put_text(object, "last_seen", record_last_seen(record));
  put_decisions(object, &record->decisions);
  json_object_set_new(object, "reported", json_boolean(record->reported));
  json_t *runs = put_array(object, "runs");
  for (size_t i = 0; i < record->sighting_count; i++) {
    const Sighting *seen = &record->sightings[i];
    json_array_append_new(runs, json_pack("{sssssI}", "run", seen->run, "date", seen->date, "hits",
                                          (json_int_t)seen->hits));
  }
  json_t *versions = put_array(object, "versions");
  for (size_t i = 0; i < record->trial_count; i++) {
    const Trial *trial = &record->trials[i];
    json_array_append_new(versions,
                          json_pack("{sosbssss}", "version", json_text(trial->version), "fails",
                                    trial->fails, "date", trial->date, "build", trial->build));
  }
}

json_t *record_to_json(const Record *record, RecordView view) {
  Finding finding = record->finding;
  json_t *object = json_pack("{sissss}", "format", STORE_FORMAT, "id", record->id, "status",
                             status_names[record->status]);
  json_put_text(object, "note", record->note);
  json_put_text(object, "cause", record->cause.name);
  json_put_text(object, "diagnosis", record->cause.diagnosis);
  json_put_text(object, "url", record->cause.url);
  json_put_text(object, "cause_date", record->cause.date);
  if (record->variant)
    json_object_set_new(object, "variant", json_true());
  json_put_count(object, "priority", finding_priority(&finding));
  json_put_text(object, "kind", kind_names[finding.kind]);
  json_put_text(object, "verdict", verdict_names[finding.verdict]);
  json_put_text(object, "blame", blame_names[finding.blame]);
  for (size_t i = 0; i < COUNT_OF(strings); i++)
    if (strings[i].views & IN(view))
      json_put_text(object, strings[i].key, *string_of(&finding, i));
  json_object_set_new(object, "command", json_texts(finding.command, count_words(finding.command)));
  json_object_set_new(object, "planned", json_boolean(record->planned));
  json_object_set_new(object, "case", json_sprintf("case.%s", finding.extension));
  put_marks(object, record);
  if (view != RECORD_KNOWN) {
    put_witness(object, &finding);
    put_history(object, record);
  }
  json_put_count(object, "scheme", record->scheme);
  json_t *shapes = put_array(object, "shapes");
  for (size_t i = 0; i < record->shape_count; i++) {
    const LearntShape *shape = &record->shapes[i];
    json_array_append_new(shapes, json_pack("{soss*}", "shape", json_text(shape->shape), "run",
                                            view == RECORD_KNOWN ? NULL : shape->run));
  }
  unknown_fields_restore(object, record->unknown_fields);
  return object;
}

static void get_witness(Arena *arena, const json_t *object, Finding *finding) {
  const json_t *value = json_object_get(object, "witness");
  if (!json_is_object(value))
    return;
  Witness *witness = ARENA_NEW(arena, Witness, 1);
  witness->arguments = json_get_texts(arena, json_object_get(value, "arguments"), &witness->count);
  witness->choices =
      json_get_texts(arena, json_object_get(value, "choices"), &witness->choice_count);
  witness->rounding = json_get_text(arena, value, "rounding", NULL);
  witness->vl = (unsigned)json_get_count(value, "vl");
  finding->witness = witness;
  const json_t *types = json_object_get(object, "witness_types");
  if (types && json_array_size(types) == witness->count)
    finding->witness_types = json_get_texts(arena, types, NULL);
}

static void get_history(Arena *arena, const json_t *object, Record *record) {
  record->first_seen_seconds = json_number_value(json_object_get(object, "first_seen_seconds"));
  record->first_seen = json_get_text(arena, object, "first_seen", "");
  record->reported = !json_is_false(json_object_get(object, "reported"));
  size_t i = 0;
  const json_t *item = NULL;
  json_array_foreach(json_object_get(object, "runs"), i, item) {
    record_add_sighting(arena, record,
                        (Sighting){json_get_text(arena, item, "run", ""),
                                   json_get_text(arena, item, "date", ""),
                                   json_get_count(item, "hits")});
  }
  if (!record->sighting_count && json_get_count(object, "hits"))
    record_add_sighting(arena, record, (Sighting){"", "", json_get_count(object, "hits")});
  json_array_foreach(json_object_get(object, "versions"), i, item) {
    record_add_trial(arena, record,
                     (Trial){json_get_text(arena, item, "version", ""),
                             json_get_text(arena, item, "date", ""),
                             json_get_text(arena, item, "build", ""),
                             json_is_true(json_object_get(item, "fails"))});
  }
  if (!record->trial_count && record->finding.tool_version)
    record_add_trial(arena, record, (Trial){record->finding.tool_version, "", "", true});
  json_array_foreach(json_object_get(object, "shapes"), i, item) {
    record_add_shape(arena, record,
                     (LearntShape){json_get_text(arena, item, "shape", ""),
                                   json_get_text(arena, item, "run", "")});
  }
}

// IDs and extensions become parts of paths.
static bool is_plain_word(const char *word) {
  const char *c = word;
  while (isalnum((unsigned char)*c))
    c++;
  return c > word && !*c;
}

// The position of a member's value among `names`, or -1; `otherwise` if it is absent.
static int get_choice(const json_t *object, const char *key, const char *const *names, size_t count,
                      int otherwise) {
  const json_t *value = json_object_get(object, key);
  return value ? str_index(str_of(json_string_value(value)), names, count) : otherwise;
}

static void get_marks(Arena *arena, const json_t *object, Record *record) {
  const char *date = record->status_date = json_get_text(arena, object, "status_date", "");
  const json_t *made = json_object_get(object, "decisions");
  int mark = get_choice(made, "mark", status_names, STATUS_COUNT, -1);
  if (mark >= 0)
    record->decisions = (Decisions){(Status)mark, json_get_text(arena, made, "marked", NULL),
                                    json_get_text(arena, made, "fixed", NULL),
                                    json_get_text(arena, made, "regressed", NULL)};
  const char *fixed_in = json_get_text(arena, object, "fixed_in", NULL);
  if (fixed_in && !json_object_get(object, "versions"))
    record_add_trial(arena, record, (Trial){fixed_in, date, "", false});
  size_t i = 0;
  const json_t *item = NULL;
  json_array_foreach(json_object_get(object, "earlier_notes"), i, item) {
    record_add_note(
        arena, record,
        (Note){json_get_text(arena, item, "note", ""), json_get_text(arena, item, "date", "")});
  }
  const char *note = json_get_text(arena, object, "note", NULL);
  if (note)
    record_add_note(arena, record, (Note){note, json_get_text(arena, object, "note_date", date)});
}

bool record_from_json(Arena *arena, const json_t *object, const char *name, Record *record,
                      Error *error) {
  *record = (Record){.id = json_get_text(arena, object, "id", "")};
  Finding *finding = &record->finding;
  for (size_t i = 0; i < COUNT_OF(strings); i++)
    if (strings[i].key)
      *string_of(finding, i) = json_get_text(arena, object, strings[i].key, NULL);
  finding->command = json_get_texts(arena, json_object_get(object, "command"), NULL);
  const char *file = json_get_text(arena, object, "case", "");
  finding->extension = str_starts(str_of(file), "case.") ? file + strlen("case.") : "";
  int kind = get_choice(object, "kind", kind_names, KIND_COUNT, -1);
  int verdict = get_choice(object, "verdict", verdict_names, VERDICT_COUNT, VERDICT_DIVERGE);
  int blame = get_choice(object, "blame", blame_names, BLAME_COUNT, BLAME_REFERENCE);
  int status = get_choice(object, "status", status_names, STATUS_COUNT, STATUS_NEW);
  const struct {
    const char *key;
    bool good;
  } needs[] = {{"id", is_plain_word(record->id)},
               {"signature", finding->signature != NULL},
               {"domain", finding->domain != NULL},
               {"title", finding->title != NULL},
               {"command", finding->command[0] != NULL},
               {"case", is_plain_word(finding->extension)},
               {"kind", kind >= 0},
               {"verdict", verdict >= 0},
               {"blame", blame >= 0},
               {"status", status >= 0}};
  for (size_t i = 0; i < COUNT_OF(needs); i++)
    if (!needs[i].good)
      return error_set(error, "%s: \"%s\" is missing or has a wrong value", name, needs[i].key);
  finding->kind = (Kind)kind;
  finding->verdict = (Verdict)verdict;
  finding->blame = (Blame)blame;
  record->status = (Status)status;
  record->cause = (Cause){
      json_get_text(arena, object, "cause", NULL), json_get_text(arena, object, "diagnosis", NULL),
      json_get_text(arena, object, "url", NULL), json_get_text(arena, object, "cause_date", NULL)};
  record->variant = record->cause.name && json_is_true(json_object_get(object, "variant"));
  record->scheme = (unsigned)json_get_count(object, "scheme");
  record->planned = json_is_true(json_object_get(object, "planned"));
  get_witness(arena, object, finding);
  get_history(arena, object, record);
  get_marks(arena, object, record);
  json_t *known = record_to_json(record, RECORD_WHOLE);
  record->unknown_fields = unknown_fields_of(arena, object, known);
  json_decref(known);
  record->dirty = false;
  return true;
}
