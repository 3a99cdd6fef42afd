#include "cli/triage.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"

static const char *take_folder(Words *operands, size_t needed) {
  if (operands->count <= needed)
    return NULL;
  size_t at = 0;
  while (at < operands->count && !strchr(operands->items[at], '/') &&
         !file_is_folder(operands->items[at]))
    at++;
  if (at == operands->count) {
    // What could be an ID is one; anything else is a folder that is not there.
    at = 0;
    const char *word = operands->items[0];
    if (!word[strspn(word, "0123456789abcdefABCDEF")])
      return NULL;
  }
  const char *path = operands->items[at];
  for (operands->count--; at < operands->count; at++)
    operands->items[at] = operands->items[at + 1];
  return path;
}

bool triage_open_path(const char *path, FolderMode mode, FindingsFolder *folder) {
  Error error;
  if (!folder_open(folder, path, mode, &error)) {
    cli_fail("%s", error.message);
    return false;
  }
  for (size_t i = 0; i < folder->damage_count; i++)
    cli_warn("passing over an entry: %s", folder->damage[i]);
  return true;
}

bool triage_open(Cli *cli, size_t needed, FolderMode mode, FindingsFolder *folder) {
  Options *options = cli->options;
  const char *path = options->output ? options->output : take_folder(&options->operands, needed);
  return triage_open_path(path ? path : FOLDER_DEFAULT, mode, folder);
}

Trust triage_trust(Cli *cli) {
  Trust trust = trust_open(cli->arena, cli->options->trust);
  if (cli->options->tool)
    triage_remember(&trust, cli->options->tool);
  return trust;
}

void triage_remember(Trust *trust, const char *const *argv) {
  Error error;
  if (!trust_add(trust, argv, &error))
    cli_warn("%s; a later replay of this command will need --trust", error.message);
}

ExitCode triage_save(FindingsFolder *folder, ExitCode code) {
  Error error;
  if (!folder_publish(folder, &error))
    code = cli_fail("%s", error.message);
  folder_close(folder);
  return code;
}

Record *triage_lookup(const FindingsFolder *folder, const char *prefix) {
  Error error;
  Record *record = folder_lookup(folder, prefix, &error);
  if (!record)
    cli_fail("%s", error.message);
  return record;
}

bool triage_check_names(Cli *cli, const char *what, const char *list, const char *const *names,
                        size_t count) {
  Str name;
  for (Str rest = str_of(list); list && str_next(&rest, ',', &name);) {
    if (str_index(name, names, count) >= 0)
      continue;
    Text all = {.arena = cli->arena};
    for (size_t i = 0; i < count; i++)
      if (names[i])
        text_printf(&all, "%s%s", all.size ? ", " : "", names[i]);
    cli_fail("unknown %s '%.*s'; there are %s", what, STR_ARG(name), text_string(&all));
    return false;
  }
  return true;
}

static bool admits(const char *list, const char *name) { return !list || str_list_has(list, name); }

static bool passes_filter(Cli *cli, const Finding *finding) {
  const CaseFilter *filter = &cli->options->filter;
  const Domain *domain = domain_named(str_of(finding->domain));
  return !filter_is_set(filter) ||
         filter_admits(cli->arena, filter, domain ? domain->dialect : NULL, finding->makeup);
}

bool triage_select(Cli *cli, const FindingsFolder *folder, Record ***records, size_t *count) {
  const Options *options = cli->options;
  const char **domain_names = NULL;
  size_t domain_count = 0;
  while (domains[domain_count])
    ARENA_PUSH(cli->arena, domain_names, domain_count, domains[domain_count]->name);
  if (!triage_check_names(cli, "domain", options->domain, domain_names, domain_count) ||
      !triage_check_names(cli, "status", options->status, status_names, STATUS_COUNT) ||
      !triage_check_names(cli, "kind", options->kind, kind_names, KIND_COUNT))
    return false;
  size_t all = render_order(cli->arena, folder, records);
  *count = 0;
  for (size_t i = 0; i < all; i++) {
    Record *record = (*records)[i];
    if (passes_filter(cli, &record->finding) && admits(options->domain, record->finding.domain) &&
        admits(options->status, status_names[record->status]) &&
        admits(options->kind, kind_names[record->finding.kind]))
      (*records)[(*count)++] = record;
  }
  render_sort(cli->arena, *records, *count);
  return true;
}

void triage_print_table(Arena *arena, Record *const *records, size_t count) {
  if (count)
    printf("%-12s  %-9s  %-8s  %-16s  %7s  %-10s  %-3s  %s\n", "ID", "STATUS", "DOMAIN", "KIND",
           "HITS", "SINCE", "PRI", "TITLE");
  for (size_t i = 0; i < count; i++) {
    const Record *record = records[i];
    const Finding *finding = &record->finding;
    bool dated = record->status == STATUS_FIXED || record->status == STATUS_REGRESSED;
    printf("%-12s  %-9s  %-8s  %-16s  %7" PRIu64 "  %-10.10s  %-3d  %s", record->id,
           record_standing(record), render_line(arena, finding->domain), kind_names[finding->kind],
           record_hits(record),
           render_line(arena, dated ? record->status_date : record->first_seen),
           finding_priority(finding), render_line(arena, finding->title));
    if (finding->verdict == VERDICT_DISPUTED)
      fputs(" (disputed)", stdout);
    if (record->cause.name)
      printf(" (cause: %s)", render_line(arena, record->cause.name));
    if (finding->blame != BLAME_REFERENCE)
      printf(" (blame: %s)", blame_names[finding->blame]);
    putchar('\n');
  }
}

void triage_print_json(Arena *arena, json_t *value, bool indent) {
  Text text = {.arena = arena};
  json_print(&text, value, indent);
  json_decref(value);
  fputs(text_string(&text), stdout);
}
