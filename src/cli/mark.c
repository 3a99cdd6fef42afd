// arithfuzz mark: sets a finding's status and its note.
#include "cli/triage.h"

// A URL after the status is the note, though its slashes make it look like a folder.
static void take_url(Options *options) {
  Words *operands = &options->operands;
  if (operands->count > 2 && !options->note && strstr(operands->items[operands->count - 1], "://"))
    options->note = operands->items[--operands->count];
}

static ExitCode mark(Cli *cli, FindingsFolder *folder) {
  const Options *options = cli->options;
  const Words *operands = &options->operands;
  if (operands->count > 2)
    return cli_fail("unexpected argument '%s'; a note goes after --note", operands->items[2]);
  int status = str_index(str_of(operands->items[1]), status_names, STATUS_COUNT);
  if (status < 0)
    return cli_fail("unknown status '%s'; there are new, known, ignored, fixed and regressed",
                    operands->items[1]);
  Record *record = triage_lookup(folder, operands->items[0]);
  if (!record)
    return EXIT_USAGE;
  const char *now = record_now(&folder->arena);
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
  take_url(cli->options);
  FindingsFolder folder;
  if (!triage_open(cli, 2, FOLDER_CHANGE, &folder))
    return EXIT_USAGE;
  ExitCode code = mark(cli, &folder);
  folder_close(&folder);
  return code;
}
