// arithfuzz run: a campaign, with its progress on standard error and its findings at the end.
#include <inttypes.h>
#include <stdio.h>
#include <sys/random.h>

#include "campaign/campaign.h"
#include "campaign/engine.h"
#include "campaign/summary.h"
#include "cli/input.h"
#include "cli/run_account.h"
#include "cli/run_focus.h"
#include "cli/status_line.h"
#include "cli/triage.h"
#include "findings/replay.h"

enum { NEWS_SHOWN = 8 };

typedef struct {
  const FindingsFolder *folder;
  StatusLine status;
  size_t changes; // findings that this run added, or saw regress
} Progress;

static void clear_line(const Progress *progress) { status_line_clear(&progress->status); }

static void on_change(void *context, const Record *record) {
  Progress *progress = context;
  if (record->variant && record->status != STATUS_REGRESSED)
    return;
  Arena arena = {0};
  clear_line(progress);
  fprintf(stderr, "%s %s  %s%s\n", status_names[record->status], record->id,
          render_line(&arena, record->finding.title),
          record->finding.verdict == VERDICT_DISPUTED ? " (disputed)" : "");
  arena_free(&arena);
  progress->changes++;
}

static void on_stray(void *context, const char *path) {
  clear_line(context);
  cli_warn(
      "a fuzz target failed on %s, and the tools show no divergence; run the target on that file",
      path);
}

static void on_joint(void *context, const Step *step, Kind kind, const char *path) {
  clear_line(context);
  cli_warn("'%s' diverged (%s) on a batch of cases, and on none alone; the batch is kept as %s",
           step->label, kind_names[kind], path);
}

static void on_refusal(void *context, const char *program, const char *reason) {
  clear_line(context);
  cli_warn("going on without coverage of %s: %s", program, reason);
}

static void on_tick(void *context, const json_t *summary, double seconds) {
  Progress *progress = context;
  if (!status_line_is_due(&progress->status, seconds))
    return;
  size_t seen = 0;
  for (size_t i = 0; i < progress->folder->count; i++)
    seen += progress->folder->records[i]->run_hits > 0;
  uint64_t cases = json_get_count(summary, "cases");
  char line[128];
  snprintf(line, sizeof line,
           "%" PRIu64 " cases, %.0f/s, %.1f%% unsupported  %zu findings, %zu new", cases,
           (double)cases / MAX(seconds, 1), account_percent(summary, "unsupported", "cases"), seen,
           progress->changes);
  status_line_show(&progress->status, seconds, line);
}

static bool fails_run(const Options *options, const Record *record) {
  bool is_unmarked = record->status == STATUS_NEW || record->status == STATUS_REGRESSED;
  return (options->fail_on_unmarked ? is_unmarked : record_is_news(record)) && !record->variant &&
         finding_priority(&record->finding) <= options->fail_on;
}

// Variants are no news, so they are shown only if there is room.
static void print_top(Cli *cli, const char *path, Record *const *records, size_t count) {
  Record **top = ARENA_NEW(cli->arena, Record *, count);
  size_t shown = 0;
  for (int variants = 0; variants < 2; variants++)
    for (size_t i = 0; i < count && shown < NEWS_SHOWN; i++)
      if (records[i]->variant == variants)
        top[shown++] = records[i];
  render_sort(cli->arena, top, shown);
  fputs(count ? "\n" : "", stdout);
  triage_print_table(cli->arena, top, shown);
  if (count == shown)
    return;
  Text command = {.arena = cli->arena};
  text_add_command(&command, ARGV("arithfuzz", "list", "--out", path));
  printf(".. and %zu more: %s\n", count - shown, text_string(&command));
}

// Prints what changed, and notes that it has been told.
static ExitCode conclude(Cli *cli, FindingsFolder *folder, bool complete) {
  Record **records = NULL;
  size_t all = render_order(cli->arena, folder, &records);
  size_t counts[STATUS_COUNT] = {0};
  size_t listed = 0;
  size_t unchanged = 0;
  size_t untriaged = 0;
  size_t variants = 0;
  ExitCode code = EXIT_CLEAN;
  for (size_t i = 0; i < all; i++) {
    Record *record = records[i];
    bool news = record_is_news(record);
    if (fails_run(cli->options, record))
      code = EXIT_DIVERGED;
    if (news || record->changed) {
      bool is_variant = record->variant && record->status < STATUS_FIXED;
      ++*(is_variant ? &variants : &counts[record->status]);
      records[listed++] = record;
    } else if (record->status != STATUS_FIXED) {
      unchanged++;
      untriaged += record_is_open(record);
    }
  }
  size_t on_list = 0;
  for (size_t i = 0; i < folder->count; i++)
    on_list += folder->records[i]->listed_only && folder->records[i]->run_hits;
  print_top(cli, folder->path, records, listed);
  printf("\n%zu new, %zu regressed, %zu fixed, %zu unchanged", counts[STATUS_NEW],
         counts[STATUS_REGRESSED], counts[STATUS_FIXED], unchanged);
  if (untriaged)
    printf(" (%zu not yet marked)", untriaged);
  if (variants)
    printf(", %zu variant%s of other findings", variants, variants == 1 ? "" : "s");
  if (on_list)
    printf(", and %zu more of the known list", on_list);
  printf("; see %s/index.html\n", folder->path);
  bool told = complete && fflush(stdout) == 0 && !ferror(stdout);
  for (size_t i = 0; i < listed && told; i++)
    if (record_is_news(records[i]))
      records[i]->reported = records[i]->dirty = true;
  return code;
}

// In a session of its own: an old tool that breaks takes nothing from the run.
static void try_older_releases(Cli *cli, FindingsFolder *folder, Trust *trust) {
  Session session;
  if (!session_open(&session, cli->arena, &cli->options->settings, NULL))
    return;
  Replayer replayer = {&session, trust};
  for (size_t i = 0; i < folder->count && !session_stopped(&session); i++) {
    Record *record = folder->records[i];
    // Waiting out a hang on each release would take longer than many a run.
    if (record->changed && record_is_open(record) && record->finding.kind != KIND_HANG)
      replay_on_older_releases(&replayer, folder, record);
  }
  session_close(&session);
}

static uint64_t new_seed(void) {
  uint32_t seed = 0;
  return getrandom(&seed, sizeof seed, 0) == sizeof seed ? seed : (uint64_t)(process_now() * 1e6);
}

// The run could not start: it was interrupted, a tool broke, or the reason has been given.
static ExitCode give_up(Cli *cli) {
  if (*cli->options->settings.stop) {
    cli_warn("stopped before the first case");
    return cli->options->has_min_checked ? EXIT_UNCHECKED : EXIT_CLEAN;
  }
  return cli->session->broken ? cli_fail("%s", cli->session->error.message) : EXIT_USAGE;
}

static ExitCode hunt(Cli *cli, const DomainPlans *plans, const Campaign *campaign,
                     const Progress *progress, Trust *trust) {
  const Options *options = cli->options;
  FindingsFolder *folder = campaign->folder;
  Error error;
  size_t steps = 0;
  for (size_t i = 0; i < plans->count; i++)
    steps += plans->items[i].step_count;
  fprintf(stderr, "seed %" PRIu64 ", %zu step%s, %u worker%s%s\n", campaign->seed, steps,
          steps == 1 ? "" : "s", campaign->workers, campaign->workers == 1 ? "" : "s",
          options->time > 0 || options->cases ? "" : "; Ctrl-C stops");
  arena_trim(cli->arena, 0); // of what the probes used
  bool complete = campaign_run(campaign, &error);
  clear_line(progress);
  if (!folder->summary)
    return cli_fail("%s", error.message);
  if (complete && !options->settings.linked)
    try_older_releases(cli, folder, trust);
  account_print(cli, plans, folder->summary);
  run_focus_print(cli, folder->summary);
  fflush(stdout);
  ExitCode health = complete ? account_judge(cli, plans, folder->summary) : EXIT_USAGE;
  health = complete ? exit_worst(health, run_focus_judge(cli, folder->summary)) : health;
  ExitCode code = conclude(cli, folder, complete);
  if (!complete || !folder_publish(folder, &error))
    return cli_fail("%s", error.message);
  return exit_worst(code, health);
}

static ExitCode run(Cli *cli, FindingsFolder *folder, const DomainPlans *plans,
                    const Patch *patch) {
  const Options *options = cli->options;
  Error error;
  if (options->known && !folder_read_known(folder, options->known, &error))
    return cli_fail("%s", error.message);
  account_warn_of_tools(cli, plans, folder);
  Trust trust = triage_trust(cli);
  Replayer replayer = {cli->session, &trust};
  for (size_t i = 0; i < plans->count; i++) {
    for (size_t k = 0; k < plans->items[i].step_count; k++)
      triage_remember(&trust, plans->items[i].steps[k]->argv);
    replay_for_steps(&replayer, folder, plans->items[i].steps, plans->items[i].step_count);
  }
  for (size_t i = 0; i < replayer.refusal_count; i++)
    cli_warn("%s", replayer.refusals[i]);
  if (cli->session->broken)
    return give_up(cli);
  Progress progress = {folder, status_line_new(0)};
  Campaign campaign = {.folder = folder,
                       .settings = &options->settings,
                       .plans = plans->items,
                       .plan_count = plans->count,
                       .skipped = plans->skipped,
                       .skipped_count = plans->skipped_count,
                       .seed = options->has_seed ? options->seed : new_seed(),
                       .shard = options->shard,
                       .shard_count = MAX(options->shard_count, 1U),
                       .cases = options->cases,
                       .time = options->time,
                       .workers = options->jobs,
                       .engine = options->engine,
                       .on_change = on_change,
                       .on_stray = on_stray,
                       .on_joint = on_joint,
                       .on_tick = on_tick,
                       .context = &progress};
  if (!options->no_coverage && !options->engine && !options->settings.linked)
    campaign.steering = steering_new(&(SteeringOptions){
        folder->path, plans->items, plans->count, .on_refusal = on_refusal, .context = &progress});
  ExitCode code = run_focus_aim(cli, patch, campaign.steering)
                      ? hunt(cli, plans, &campaign, &progress, &trust)
                      : give_up(cli);
  if (campaign.steering)
    steering_free(campaign.steering);
  return code;
}

// Without --domain, an engine runs the targets that are built.
static ExitCode prepare_engine(Cli *cli) {
  Options *options = cli->options;
  if (options->tool || options->ops || options->types || options->corpus ||
      filter_is_set(&options->filter))
    return cli_fail("--engine runs the built-in plans on linked references, and takes no tool, "
                    "--ops, --types, --corpus or filter");
  Text built = {.arena = cli->arena};
  for (size_t i = 0; domains[i]; i++)
    if (engine_target(cli->arena, options->engine, domains[i]))
      text_printf(&built, "%s%s", built.size ? "," : "", domains[i]->name);
    else if (options->domain && str_list_has(options->domain, domains[i]->name) &&
             !domains[i]->dialect)
      return cli_fail("the %s domain has no fuzz target", domains[i]->name);
    else if (options->domain && str_list_has(options->domain, domains[i]->name))
      return cli_fail("%s_fuzzer is not built; `make %s` builds it", domains[i]->name,
                      engine_goal(options->engine));
  if (!built.size)
    return cli_fail("no fuzz target is built; `make %s` builds them", engine_goal(options->engine));
  options->domain = options->domain ? options->domain : built.data;
  return EXIT_CLEAN;
}

// So that the page does not pass the run before for the latest.
static void note_failed_start(Cli *cli, FindingsFolder *folder) {
  json_t *summary = json_deep_copy(folder->summary);
  json_t *failure = json_pack("{ss}", "date", record_now(cli->arena));
  json_put_text(failure, "error", cli->session->broken ? cli->session->error.message : NULL);
  json_object_set_new(summary, "failed_start", failure);
  if (folder_set_summary(folder, summary, NULL))
    folder_publish(folder, NULL);
}

static ExitCode fail_to_plan(Cli *cli) {
  ExitCode code = give_up(cli);
  const char *path = cli->options->output ? cli->options->output : FOLDER_DEFAULT;
  FindingsFolder folder;
  if (code != EXIT_USAGE || !folder_open(&folder, path, FOLDER_CHANGE, NULL))
    return code;
  if (folder.summary)
    note_failed_start(cli, &folder);
  folder_close(&folder);
  return code;
}

ExitCode command_run(Cli *cli) {
  if (cli->options->engine && prepare_engine(cli) != EXIT_CLEAN)
    return EXIT_USAGE;
  DomainPlans plans = {0};
  Patch patch;
  if (!run_focus_read(cli, &patch))
    return EXIT_USAGE;
  if (!domain_plans_make(cli, &plans) || !run_focus_add_tests(cli, &patch, &plans))
    return fail_to_plan(cli);
  FindingsFolder folder;
  if (!triage_open(cli, 0, FOLDER_CREATE, &folder))
    return EXIT_USAGE;
  json_t *earlier = json_incref(folder.summary);
  ExitCode code = run(cli, &folder, &plans, &patch);
  if (code == EXIT_USAGE && earlier && folder.summary == earlier)
    note_failed_start(cli, &folder);
  json_decref(earlier);
  folder_close(&folder);
  return code;
}
