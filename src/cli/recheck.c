// arithfuzz recheck: replays findings on one toolchain or several, and marks the fixed and the
// regressed.
#include <stdio.h>

#include "cli/input.h"
#include "cli/triage.h"
#include "findings/replay.h"

// One record's replays, one for each toolchain.
typedef struct {
  Record *record;
  Status before;
  bool was_variant;
  Replay *replays;
  size_t count;
  const Replay *deciding; // on the newest version
} Row;

// Whether the command after "--" is one to try the record on: its kind of tool and, if it has
// arguments, the record's pass among them.
static bool tool_covers(Cli *cli, const Record *record, const Driver *driver) {
  const Options *options = cli->options;
  const Domain *domain = domain_named(str_of(record->finding.domain));
  if (!driver || step_driver(domain, options->tool[0], options->as) != driver)
    return false;
  if (!options->tool[1])
    return true;
  Error error;
  const Step *step = step_make(cli->session, domain, driver, options->tool, &error);
  return !step || replay_covers(step, record);
}

// The programs to try a record on; none if the toolchains given have no tool of its kind. If none
// is given, a tool that was named by its path or by a user stays, and any other is the newest.
static Words programs_for(Cli *cli, Trust *trust, const Record *record) {
  const Options *options = cli->options;
  const Driver *driver = replay_driver(record);
  const char *own = record->finding.command[0];
  Words programs = {0};
  if (options->tool) {
    if (tool_covers(cli, record, driver))
      ARENA_PUSH(cli->arena, programs.items, programs.count, options->tool[0]);
    return programs;
  }
  bool is_spirv = driver && driver->find == toolchain_spirv;
  const Words *chains = is_spirv ? &options->spirv_tools : &options->llvm;
  if (!chains->count && options->llvm.count + options->spirv_tools.count > 0)
    return programs;
  if (!driver || (!chains->count && (!record->planned || strchr(own, '/')))) {
    ARENA_PUSH(cli->arena, programs.items, programs.count, own);
    return programs;
  }
  for (size_t i = 0; i < MAX(chains->count, (size_t)1); i++) {
    Settings settings = options->settings;
    if (chains->count)
      *(is_spirv ? &settings.spirv_tools : &settings.llvm) = chains->items[i];
    const char *program = driver->find(cli->arena, &settings, driver->name);
    if (program)
      triage_remember(trust, ARGV(program));
    // A name that is not there makes the replay say which package has the tool.
    if (!program && chains->count)
      program = strchr(chains->items[i], '/')
                    ? arena_printf(cli->arena, "%s/bin/%s", chains->items[i], driver->name)
                    : arena_printf(cli->arena, "%s-%s", driver->name, chains->items[i]);
    ARENA_PUSH(cli->arena, programs.items, programs.count, program ? program : driver->name);
  }
  return programs;
}

static Row replay_row(Cli *cli, Replayer *replayer, FindingsFolder *folder, Record *record) {
  Words programs = programs_for(cli, replayer->trust, record);
  Row row = {record,          record->status,
             record->variant, ARENA_NEW(cli->arena, Replay, programs.count),
             programs.count,  NULL};
  for (size_t i = 0; i < row.count; i++) {
    Replay *replay = &row.replays[i];
    *replay = replay_record(replayer, record, programs.items[i]);
    if (replay->origin.version &&
        (!row.deciding || strverscmp(replay->origin.version, row.deciding->origin.version) >= 0))
      row.deciding = replay;
  }
  for (size_t i = 0; i < row.count && !cli->session->broken; i++)
    replay_apply(folder, record, &row.replays[i], &row.replays[i] == row.deciding);
  return row;
}

static void print_json(Cli *cli, const Row *row) {
  json_t *versions = json_array();
  for (size_t i = 0; i < row->count; i++)
    json_array_append_new(versions, replay_to_json(&row->replays[i]));
  const Record *record = row->record;
  triage_print_json(
      cli->arena,
      json_pack("{sssosssssoso?}", "id", record->id, "title", json_text(record->finding.title),
                "status", status_names[record->status], "was", status_names[row->before],
                "versions", versions, "first_bad", json_text(record_first_bad(record))),
      false);
}

static const char *cell(const Row *row, const char *version) {
  const char *text = "-";
  for (size_t i = 0; i < row->count; i++)
    if (str_is(str_of(row->replays[i].origin.version), version))
      text = replay_outcome_names[row->replays[i].outcome];
  return text;
}

static void print_table(Cli *cli, const Row *rows, size_t count) {
  Words versions = {0};
  for (size_t i = 0; i < count; i++)
    for (size_t j = 0; j < rows[i].count; j++) {
      const char *version = rows[i].replays[j].origin.version;
      if (version && str_index(str_of(version), versions.items, versions.count) < 0)
        ARENA_PUSH(cli->arena, versions.items, versions.count, version);
    }
  printf("%-12s  ", "ID");
  for (size_t j = 0; j < versions.count; j++)
    printf("%-9s  ", render_line(cli->arena, versions.items[j]));
  printf("%-18s  TITLE\n", "STATUS");
  for (const Row *row = rows; row < rows + count; row++) {
    printf("%-12s  ", row->record->id);
    for (size_t j = 0; j < versions.count; j++)
      printf("%-*s  ", (int)MAX(strlen(versions.items[j]), (size_t)9),
             cell(row, versions.items[j]));
    const char *status = status_names[row->record->status];
    if (row->was_variant && !row->record->variant)
      status = arena_printf(cli->arena, "variant -> %s", status);
    else if (row->before != row->record->status)
      status = arena_printf(cli->arena, "%s -> %s", status_names[row->before], status);
    printf("%-18s  %s\n", status, render_line(cli->arena, row->record->finding.title));
  }
}

// Says what could not be checked, each reason once.
static ExitCode judge_row(const Row *row, Map *said) {
  ExitCode code = EXIT_CLEAN;
  for (size_t i = 0; i < row->count; i++) {
    const Replay *replay = &row->replays[i];
    if (replay->outcome == REPLAY_UNKNOWN && !(*map_slot(said, str_of(replay->why)))++)
      cli_warn("%s: %s", row->record->id, replay->why);
    if (replay->tool_missing)
      code = EXIT_USAGE;
  }
  if (!row->deciding || row->deciding->outcome == REPLAY_UNKNOWN)
    return exit_worst(code, EXIT_UNCHECKED);
  bool is_news =
      (row->before != row->record->status || row->was_variant) && record_is_open(row->record);
  return exit_worst(code, is_news ? EXIT_DIVERGED : EXIT_CLEAN);
}

static ExitCode recheck(Cli *cli, FindingsFolder *folder) {
  const Options *options = cli->options;
  Record **records = NULL;
  size_t count = 0;
  if (!options->operands.count && !triage_select(cli, folder, &records, &count))
    return EXIT_USAGE;
  for (size_t i = 0; i < options->operands.count; i++) {
    ARENA_PUSH(cli->arena, records, count, triage_lookup(folder, options->operands.items[i]));
    if (!records[i])
      return EXIT_USAGE;
  }
  Trust trust = triage_trust(cli);
  Replayer replayer = {cli->session, &trust};
  Map said = {.arena = cli->arena};
  Row *rows = ARENA_NEW(cli->arena, Row, count);
  size_t done = 0;
  ExitCode code = EXIT_CLEAN;
  for (size_t i = 0; i < count; i++) {
    rows[done] = replay_row(cli, &replayer, folder, records[i]);
    if (cli->session->broken)
      break;
    done += rows[done].count > 0;
  }
  cause_release_variants(folder);
  for (size_t i = 0; i < done; i++)
    code = exit_worst(code, judge_row(&rows[i], &said));
  for (size_t i = 0; i < done && options->json; i++)
    print_json(cli, &rows[i]);
  if (done && !options->json)
    print_table(cli, rows, done);
  if (cli->session->broken)
    return cli_fail("%s", cli->session->error.message);
  if (done < count)
    cli_warn("%zu of %zu findings are not of the tools given, and were left alone", count - done,
             count);
  return code;
}

ExitCode command_recheck(Cli *cli) {
  FindingsFolder folder;
  if (!triage_open(cli, 0, FOLDER_CHANGE, &folder))
    return EXIT_USAGE;
  return triage_save(&folder, recheck(cli, &folder));
}
