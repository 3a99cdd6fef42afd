// arithfuzz show: one finding's history, and then its report.
#include <inttypes.h>
#include <stdio.h>

#include "cli/triage.h"

static void print_record(Arena *arena, const FindingsFolder *folder, const Record *record) {
  Text out = {.arena = arena};
  text_printf(&out, "id          %s\nstatus      %s", record->id, status_names[record->status]);
  if (record->status_date[0])
    text_printf(&out, " since %.10s", record->status_date);
  if (record->note)
    text_printf(&out, ": %s", render_line(arena, record->note));
  for (size_t i = 0; i + 1 < record->note_count; i++)
    text_printf(&out, "\nolder note  %s", render_line(arena, record->notes[i].text));
  if (record->cause.name)
    text_printf(&out, "\n%s  %s", record->variant ? "variant of" : "cause     ",
                render_line(arena, record->cause.name));
  text_printf(&out, "\nhits        %" PRIu64, record_hits(record));
  if (record->first_seen[0])
    text_printf(&out, ", from %.10s to %.10s", record->first_seen, record_last_seen(record));
  text_printf(&out, "\nsignature   %s\n", render_line(arena, record->finding.signature));
  text_printf(&out, "files       %s/findings/%s\n\n", folder->path, record->id);
  render_report(&out, record);
  fputs(text_plain(arena, text_str(&out)), stdout);
}

static ExitCode show(Cli *cli, const FindingsFolder *folder) {
  const Words *operands = &cli->options->operands;
  if (operands->count > 1)
    return cli_fail("show takes one ID, and '%s' is not a folder", operands->items[1]);
  const Record *record = triage_lookup(folder, operands->items[0]);
  if (!record)
    return EXIT_USAGE;
  if (cli->options->json)
    triage_print_json(cli->arena, record_to_json(record, RECORD_WHOLE), false);
  else
    print_record(cli->arena, folder, record);
  return EXIT_CLEAN;
}

ExitCode command_show(Cli *cli) {
  FindingsFolder folder;
  if (!triage_open(cli, 1, FOLDER_READ, &folder))
    return EXIT_USAGE;
  ExitCode code = show(cli, &folder);
  folder_close(&folder);
  return code;
}
