// SARIF 2.1.0, with every property that GitHub's code scanning requires.
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "findings/render.h"

// Code scanning looks for a file in the checkout, so a folder below this one gets a relative path.
static const char *from_here(Arena *arena, const char *path) {
  char here[PATH_MAX];
  char real[PATH_MAX];
  if (!getcwd(here, sizeof here) || !realpath(path, real))
    return arena_printf(arena, "%s/", path);
  const char *folder = arena_printf(arena, "%s/", real);
  const char *base = arena_printf(arena, "%s/", here[1] ? here : "");
  return str_starts(str_of(folder), base) ? folder + strlen(base) : folder;
}

static const char *case_uri(Arena *arena, const char *folder, const Record *record) {
  Text uri = {.arena = arena};
  text_add(&uri, folder[0] == '/' ? "file://" : "");
  for (const char *c = folder; *c; c++) {
    bool plain = (*c >= '-' && *c <= '9') || ((*c | 32) >= 'a' && (*c | 32) <= 'z') || *c == '_';
    text_printf(&uri, plain ? "%c" : "%%%02X", (unsigned char)*c);
  }
  text_printf(&uri, "findings/%s/case.%s", record->id, record->finding.extension);
  return uri.data;
}

// The whole case.
static json_t *region_of(const Record *record) {
  Str rest = str_of(record->finding.reduced);
  while (str_ends(rest, "\n"))
    rest.size--;
  json_int_t lines = 0;
  size_t last = 0;
  for (Str line; str_next(&rest, '\n', &line); lines++)
    last = line.size;
  return json_pack("{sisisIsI}", "startLine", 1, "startColumn", 1, "endLine", MAX(lines, 1),
                   "endColumn", (json_int_t)last + 1);
}

static json_t *result_of(Arena *arena, const char *folder, const Record *record) {
  const Finding *finding = &record->finding;
  Text report = {.arena = arena};
  render_report(&report, record);
  json_t *location = json_pack("{s{s{ss}so}}", "physicalLocation", "artifactLocation", "uri",
                               case_uri(arena, folder, record), "region", region_of(record));
  json_t *fingerprints =
      json_pack("{ssss}", "primaryLocationLineHash", record->id, "arithfuzzId/v1", record->id);
  json_t *result = json_pack(
      "{sssiss s{soso} s[o] so s{ssss}}", "ruleId", kind_names[finding->kind], "ruleIndex",
      (int)finding->kind - 1, "level", record_is_open(record) ? "error" : "note", "message", "text",
      json_text(finding->title), "markdown", json_text(report.data), "locations", location,
      "partialFingerprints", fingerprints, "properties", "status", status_names[record->status],
      "verdict", verdict_names[finding->verdict]);
  if (record->status == STATUS_KNOWN || record->status == STATUS_IGNORED)
    json_object_set_new(
        result, "suppressions",
        json_pack("[{ssso*}]", "kind", "external", "justification", json_text(record->note)));
  return result;
}

static json_t *rule_of(Kind kind) {
  static const char help[] =
      "The file is a reduced case on which a compiler tool breaks this rule. "
      "Beside it, repro.sh shows the fault, and report.md describes it.";
  return json_pack("{ssss s{ss} s{ss} s{ss}}", "id", kind_names[kind], "name", kind_names[kind],
                   "shortDescription", "text", kind_rules[kind], "fullDescription", "text",
                   kind_rules[kind], "help", "text", help);
}

void render_sarif(Text *out, const char *path, Record *const *records, size_t count) {
  json_t *rules = json_array();
  for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++)
    json_array_append_new(rules, rule_of(kind));
  const char *folder = from_here(out->arena, path);
  json_t *results = json_array();
  for (size_t i = 0; i < count; i++)
    if (records[i]->status != STATUS_FIXED)
      json_array_append_new(results, result_of(out->arena, folder, records[i]));
  json_t *log =
      json_pack("{sssss[{s{s{ssso}}so}]}", "$schema",
                "https://json.schemastore.org/sarif-2.1.0.json", "version", "2.1.0", "runs", "tool",
                "driver", "name", "arithfuzz", "rules", rules, "results", results);
  json_print(out, log, true);
  json_decref(log);
}
