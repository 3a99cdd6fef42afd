// arithfuzz mark: sets a finding's status, its note and its cause.
#include "cli/triage.h"

// A URL at the end is the note, though its slashes make it look like a folder. Returns it, or NULL.
static const char *take_url(Options *options, size_t needed) {
  Words *operands = &options->operands;
  if (operands->count <= needed || options->note ||
      !strstr(operands->items[operands->count - 1], "://"))
    return NULL;
  return options->note = operands->items[--operands->count];
}

static int status_named(const char *word) {
  return str_index(str_of(word), status_names, STATUS_COUNT);
}

static ExitCode mark(Cli *cli, FindingsFolder *folder, const char *url) {
  const Options *options = cli->options;
  const Words *operands = &options->operands;
  if (operands->count > 2)
    return cli_fail("unexpected argument '%s'; a note goes after --note", operands->items[2]);
  int status = operands->count == 2 ? status_named(operands->items[1]) : -1;
  if (status < 0 && operands->count == 2)
    return cli_fail("unknown status '%s'; there are new, known, ignored, fixed and regressed",
                    operands->items[1]);
  Record *record = triage_lookup(folder, operands->items[0]);
  if (!record)
    return EXIT_USAGE;
  if (options->variants && record->scheme != FINDING_SCHEME)
    return cli_fail("%s has the signature of an older release; `arithfuzz recheck` renews it",
                    record->id);
  const char *now = record_now(&folder->arena);
  // To call a variant new is to say that it is none.
  const char *name =
      !options->cause && record->variant && status == STATUS_NEW ? record->id : options->cause;
  if (name || options->diagnosis || (url && !record->variant))
    cause_assign(folder, record, (Cause){name, options->diagnosis, url, now});
  if (options->variants)
    record_add_shape(
        &folder->arena, record,
        (LearntShape){arena_printf(cli->arena, "%c%s", KNOWN_GLOB, options->variants), ""});
  if (status >= 0)
    record_mark(record, (Status)status, now);
  if (options->note)
    record_add_note(&folder->arena, record, (Note){options->note, now});
  Error error;
  if (!folder_publish(folder, &error))
    return cli_fail("%s", error.message);
  triage_print_table(cli->arena, &record, 1);
  return EXIT_CLEAN;
}

ExitCode command_mark(Cli *cli) {
  Options *options = cli->options;
  const Words *operands = &options->operands;
  bool has_status = !options->cause && !options->diagnosis && !options->variants;
  if (has_status && operands->count < 2)
    return cli_fail("mark needs a status or --cause after the ID");
  if (options->cause && !str_trim(str_of(options->cause)).size)
    return cli_fail("--cause needs a name");
  for (size_t i = 1; i < operands->count; i++)
    has_status = has_status || status_named(operands->items[i]) >= 0;
  const char *url = take_url(options, 1 + has_status);
  FindingsFolder folder;
  if (!triage_open(cli, 1 + has_status, FOLDER_CHANGE, &folder))
    return EXIT_USAGE;
  ExitCode code = mark(cli, &folder, url);
  folder_close(&folder);
  return code;
}
