#include "cli/filing.h"

#include "base/hash.h"
#include "cli/triage.h"
#include "findings/replay.h"

// Filing the same files again counts no more hits.
static const char *name_run(Cli *cli) {
  uint64_t hash = 0;
  for (size_t i = 0; i < cli->options->operands.count; i++)
    hash = hash_mix(hash, hash_str(str_of(cli->options->operands.items[i])));
  return arena_printf(cli->arena, "%012llx", (unsigned long long)(hash >> 16));
}

Filing *filing_open(Cli *cli) {
  const Options *options = cli->options;
  Filing *filing = ARENA_NEW(cli->arena, Filing, 1);
  filing->folder.lock = -1;
  if (options->output && !triage_open_path(options->output, FOLDER_CREATE, &filing->folder))
    return NULL;
  Error error;
  if (options->known && !folder_read_known(&filing->folder, options->known, &error)) {
    cli_fail("%s", error.message);
    folder_close(&filing->folder);
    return NULL;
  }
  if (options->output)
    triage_trust(cli); // so that `recheck` may run the tool again
  filing->ledger = (Ledger){&filing->folder, name_run(cli), record_now(cli->arena), process_now()};
  return filing;
}

void filing_prepare(Filing *filing, Step *step) {
  Known *known = NULL;
  step->known_count = ledger_known(&filing->ledger, step->domain->extension, &known);
  step->known = known;
}

const Record *filing_add(Filing *filing, const Judged *judged) {
  Origin origin = origin_of(judged->step);
  return judged->checked.finding ? ledger_store(&filing->ledger, judged->checked.finding, &origin)
                                 : NULL;
}

static void print_filed(Cli *cli, const FindingsFolder *folder) {
  Record **records = NULL;
  size_t count = 0;
  size_t added = 0;
  for (size_t i = 0, all = render_order(cli->arena, folder, &records); i < all; i++) {
    added += records[i]->run_hits && records[i]->changed;
    if (records[i]->run_hits)
      records[count++] = records[i];
  }
  fputs(count ? "\n" : "", stdout);
  triage_print_table(cli->arena, records, count);
  printf("\n%zu finding%s, %zu not seen before; see %s/index.html\n", count, count == 1 ? "" : "s",
         added, folder->path);
}

ExitCode filing_close(Cli *cli, Filing *filing, ExitCode code) {
  if (!cli->options->output) {
    folder_close(&filing->folder);
    return code;
  }
  if (!cli->options->json)
    print_filed(cli, &filing->folder);
  return triage_save(&filing->folder, code);
}
