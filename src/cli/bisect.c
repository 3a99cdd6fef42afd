// arithfuzz bisect: the first version that has a finding. There are few, so each is tried.
#include <stdio.h>
#include <stdlib.h>

#include "cli/triage.h"
#include "findings/replay.h"

static void add_program(Cli *cli, const Driver *driver, const char *chain, Words *programs) {
  const char *program =
      driver->find(cli->arena, &(Settings){.llvm = chain, .spirv_tools = chain}, driver->name);
  if (program && str_index(str_of(program), programs->items, programs->count) < 0)
    ARENA_PUSH(cli->arena, programs->items, programs->count, program);
}

// Empty, having said why, if a toolchain that was given lacks the tool.
static Words programs_of(Cli *cli, const Driver *driver) {
  bool is_spirv = driver->find == toolchain_spirv;
  const Words *given = is_spirv ? &cli->options->spirv_tools : &cli->options->llvm;
  Words programs = {0};
  for (size_t i = 0; i < given->count; i++) {
    Words one = {0};
    add_program(cli, driver, given->items[i], &one);
    if (one.count == 0) {
      cli_fail("the toolchain '%s' has no %s", given->items[i], driver->name);
      return one;
    }
    ARENA_PUSH(cli->arena, programs.items, programs.count, one.items[0]);
  }
  if (given->count > 0)
    return programs;
  add_program(cli, driver, NULL, &programs);
  if (is_spirv)
    add_program(cli, driver, toolchain_spirv_of_setup(cli->arena), &programs);
  for (unsigned major = OLDEST_LLVM; !is_spirv && major <= NEWEST_LLVM; major++)
    add_program(cli, driver, arena_printf(cli->arena, "%u", major), &programs);
  if (programs.count == 0)
    cli_fail("no %s is installed; see 'arithfuzz doctor'", driver->name);
  return programs;
}

static const char *version_of(const Replay *replay) {
  return replay->origin.version ? replay->origin.version : "unknown";
}

static int compare_versions(const void *a, const void *b) {
  return strverscmp(version_of(a), version_of(b));
}

static void print_verdict(const char *bad, const char *good, const char *fixed) {
  if (!bad)
    puts("none of these versions has it");
  else if (good)
    printf("first bad version: %s; the last good one is %s\n", bad, good);
  else
    printf("first bad version: %s or older; no older one that was tried is good\n", bad);
  if (fixed)
    printf("fixed in %s\n", fixed);
}

// Where it came and went several times, the last time counts.
static ExitCode tell(Cli *cli, const Record *record, const Replay *replays, size_t count) {
  const char *bad = NULL;
  const char *good = NULL;
  const char *passing = NULL; // the newest so far, unless a later one fails
  const char *fixed = NULL;
  json_t *versions = json_array();
  for (const Replay *replay = replays; replay < replays + count; replay++) {
    const char *version = render_line(cli->arena, version_of(replay));
    if (replay->outcome == REPLAY_FAILS && (!bad || passing)) {
      bad = version;
      good = passing;
      passing = fixed = NULL;
    } else if (replay->outcome == REPLAY_PASSES) {
      fixed = bad && !fixed ? version : fixed;
      passing = version;
    }
    json_array_append_new(versions, replay_to_json(replay));
    if (!cli->options->json)
      printf("%-12s  %s%s%s\n", version, replay_outcome_names[replay->outcome],
             replay->outcome ? "" : ": ",
             replay->outcome ? "" : render_line(cli->arena, replay->why));
  }
  json_t *object =
      json_pack("{sssoso?so?so?}", "id", record->id, "versions", versions, "first_bad",
                json_text(bad), "last_good", json_text(good), "fixed_in", json_text(fixed));
  if (cli->options->json) {
    triage_print_json(cli->arena, object, false);
  } else {
    json_decref(object);
    print_verdict(bad, good, fixed);
  }
  return bad ? EXIT_CLEAN : EXIT_UNCHECKED;
}

static ExitCode bisect(Cli *cli, FindingsFolder *folder) {
  const Words *operands = &cli->options->operands;
  if (operands->count > 1)
    return cli_fail("unexpected argument '%s'", operands->items[1]);
  Record *record = triage_lookup(folder, operands->items[0]);
  if (!record)
    return EXIT_USAGE;
  const Driver *driver = replay_driver(record);
  if (!driver)
    return cli_fail("this arithfuzz cannot run the tool of %s", record->id);
  Words programs = programs_of(cli, driver);
  Trust trust = triage_trust(cli);
  Replayer replayer = {cli->session, &trust};
  Replay *replays = ARENA_NEW(cli->arena, Replay, programs.count);
  for (size_t i = 0; i < programs.count; i++) {
    triage_remember(&trust, ARGV(programs.items[i]));
    replays[i] = replay_record(&replayer, record, programs.items[i]);
    if (cli->session->broken)
      return cli_fail("%s", cli->session->error.message);
    replay_apply(folder, record, &replays[i], false);
  }
  qsort(replays, programs.count, sizeof *replays, compare_versions);
  return programs.count ? tell(cli, record, replays, programs.count) : EXIT_USAGE;
}

ExitCode command_bisect(Cli *cli) {
  FindingsFolder folder;
  if (!triage_open(cli, 1, FOLDER_CHANGE, &folder))
    return EXIT_USAGE;
  return triage_save(&folder, bisect(cli, &folder));
}
