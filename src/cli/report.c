// arithfuzz report: writes index.html and each report.md again, or prints the findings for CI.
#include <stdio.h>

#include "cli/triage.h"

static ExitCode print_report(Cli *cli, const FindingsFolder *folder, const char *format) {
  Record **records = NULL;
  size_t count = 0;
  if (!triage_select(cli, folder, &records, &count))
    return EXIT_USAGE;
  Text text = {.arena = cli->arena};
  if (strcmp(format, "junit") == 0)
    render_junit(&text, records, count);
  else if (strcmp(format, "sarif") == 0)
    render_sarif(&text, folder->path, records, count);
  else
    triage_print_json(cli->arena, render_json(folder->summary, records, count), true);
  fputs(text_string(&text), stdout);
  return EXIT_CLEAN;
}

static ExitCode write_pages(FindingsFolder *folder) {
  for (size_t i = 0; i < folder->count; i++)
    folder->records[i]->dirty = true;
  Error error;
  if (!folder_publish(folder, &error))
    return cli_fail("%s", error.message);
  printf("%s/index.html\n", folder->path);
  return EXIT_CLEAN;
}

ExitCode command_report(Cli *cli) {
  const Options *options = cli->options;
  bool prints = options->format && strcmp(options->format, "html") != 0;
  FindingsFolder folder;
  if (!triage_open(cli, 0, prints ? FOLDER_READ : FOLDER_CHANGE, &folder))
    return EXIT_USAGE;
  ExitCode code = EXIT_CLEAN;
  if (options->operands.count)
    code = cli_fail("unexpected argument '%s'; --out names the findings folder",
                    options->operands.items[0]);
  else if (!prints && filter_is_set(&options->filter))
    code = cli_fail(
        "index.html holds every finding, and has filters of its own; these go with --format");
  else
    code = prints ? print_report(cli, &folder, options->format) : write_pages(&folder);
  folder_close(&folder);
  return code;
}
