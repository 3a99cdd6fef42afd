// arithfuzz merge: adds the findings of several folders to one.
#include <stdio.h>

#include "campaign/summary.h"
#include "cli/triage.h"
#include "findings/kept.h"

static ExitCode merge(Cli *cli, const FindingsFolder *sources, size_t count) {
  FindingsFolder folder;
  if (!triage_open(cli, count, FOLDER_CREATE, &folder))
    return EXIT_USAGE;
  json_t *summary = json_incref(folder.summary);
  for (size_t i = 0; i < count; i++) {
    folder_merge(&folder, &sources[i]);
    json_t *sum = summary_merge(summary, sources[i].summary);
    json_decref(summary);
    summary = sum;
  }
  Error error;
  bool kept = true;
  for (size_t i = 0; i < count && kept; i++)
    kept = kept_merge(folder.path, sources[i].path, &error);
  if ((summary && !folder_set_summary(&folder, summary, &error)) ||
      !folder_publish(&folder, &error) || !kept) {
    folder_close(&folder);
    return cli_fail("%s", error.message);
  }
  Record **records = NULL;
  size_t all = render_order(cli->arena, &folder, &records);
  size_t changed = 0;
  for (size_t i = 0; i < all; i++)
    if (records[i]->changed)
      records[changed++] = records[i];
  triage_print_table(cli->arena, records, changed);
  printf("%s holds %zu finding%s; the merge added or changed the status of %zu\n", folder.path, all,
         all == 1 ? "" : "s", changed);
  folder_close(&folder);
  return EXIT_CLEAN;
}

ExitCode command_merge(Cli *cli) {
  const Words *paths = &cli->options->operands;
  FindingsFolder *sources = ARENA_NEW(cli->arena, FindingsFolder, paths->count);
  size_t count = 0;
  // All are read first, so that one bad folder changes nothing.
  while (count < paths->count &&
         triage_open_path(paths->items[count], FOLDER_READ, &sources[count]))
    count++;
  ExitCode code = count == paths->count ? merge(cli, sources, count) : EXIT_USAGE;
  while (count)
    folder_close(&sources[--count]);
  return code;
}
