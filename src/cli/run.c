// arithfuzz run: a campaign, with its progress on standard error and its findings at the end.
#include <inttypes.h>
#include <sched.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/random.h>
#include <unistd.h>

#include "campaign/campaign.h"
#include "campaign/engine.h"
#include "campaign/summary.h"
#include "cli/domain_plans.h"
#include "cli/triage.h"
#include "findings/replay.h"

typedef struct {
  const FindingsFolder *folder;
  bool live;      // standard error is a terminal, so the status line is drawn over itself
  double due;     // when the next one is
  size_t changes; // findings that this run added, or saw regress
} Progress;

static void clear_line(const Progress *progress) {
  if (progress->live)
    fputs("\r\033[K", stderr);
}

static void on_change(void *context, const Record *record) {
  Progress *progress = context;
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

static double percent(const json_t *totals, const char *part, const char *whole) {
  double all = json_number_value(json_object_get(totals, whole));
  return all > 0 ? 100 * json_number_value(json_object_get(totals, part)) / all : 0;
}

static void on_tick(void *context, const json_t *summary, double seconds) {
  Progress *progress = context;
  if (seconds < progress->due)
    return;
  // A log gets a line every ten seconds at first, and every five minutes in the end.
  progress->due = seconds + (progress->live ? 0.25 : MIN(MAX(seconds / 6, 10), 300));
  size_t seen = 0;
  for (size_t i = 0; i < progress->folder->count; i++)
    seen += progress->folder->records[i]->run_hits > 0;
  uint64_t cases = json_get_count(summary, "cases");
  unsigned whole = (unsigned)seconds;
  char line[160];
  snprintf(line, sizeof line,
           "%u:%02u:%02u  %" PRIu64 " cases, %.0f/s, %.1f%% unsupported  %zu findings, %zu new",
           whole / 3600, whole / 60 % 60, whole % 60, cases, (double)cases / MAX(seconds, 1),
           percent(summary, "unsupported", "cases"), seen, progress->changes);
  struct winsize window = {0};
  bool narrow = progress->live && ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col;
  clear_line(progress);
  fprintf(stderr, "%.*s%s", narrow ? window.ws_col - 1 : (int)sizeof line, line,
          progress->live ? "" : "\n");
}

static void print_domains(json_t *summary) {
  printf("%-8s  %10s  %12s  %7s  %11s  %8s  %6s\n", "DOMAIN", "CASES", "INPUTS", "CHANGED",
         "UNSUPPORTED", "CPU", "TRIAGE");
  const char *name = NULL;
  json_t *totals = NULL;
  json_object_foreach(json_object_get(summary, "domains"), name, totals) {
    printf("%-8s  %10" PRIu64 "  %12" PRIu64 "  %6.1f%%  %10.1f%%  %7.1fs  %5.0f%%\n", name,
           json_get_count(totals, "cases"), json_get_count(totals, "inputs"),
           100 * json_number_value(json_object_get(totals, "changed_share")),
           percent(totals, "unsupported", "cases"),
           json_number_value(json_object_get(totals, "cpu_seconds")),
           percent(totals, "triage_seconds", "cpu_seconds"));
  }
}

// Prints what changed, and notes that it has been told.
static ExitCode conclude(Cli *cli, FindingsFolder *folder, bool complete) {
  Record **records = NULL;
  size_t all = render_order(cli->arena, folder, &records);
  size_t counts[STATUS_COUNT] = {0};
  size_t listed = 0;
  size_t unchanged = 0;
  size_t untriaged = 0;
  ExitCode code = EXIT_CLEAN;
  for (size_t i = 0; i < all; i++) {
    Record *record = records[i];
    bool news = record_is_news(record);
    if (news && record_is_open(record))
      code = EXIT_DIVERGED;
    if (news || record->changed) {
      counts[record->status]++;
      records[listed++] = record;
    } else if (record->status != STATUS_FIXED) {
      unchanged++;
      untriaged += record_is_open(record);
    }
  }
  size_t on_list = 0;
  for (size_t i = 0; i < folder->count; i++)
    on_list += folder->records[i]->listed_only && folder->records[i]->run_hits;
  print_domains(folder->summary);
  fputs(listed ? "\n" : "", stdout);
  triage_print_table(cli->arena, records, listed);
  printf("\n%zu new, %zu regressed, %zu fixed, %zu unchanged", counts[STATUS_NEW],
         counts[STATUS_REGRESSED], counts[STATUS_FIXED], unchanged);
  if (untriaged)
    printf(" (%zu not yet marked)", untriaged);
  if (on_list)
    printf(", and %zu more of the known list", on_list);
  printf("; see %s/index.html\n", folder->path);
  bool told = complete && fflush(stdout) == 0 && !ferror(stdout);
  for (size_t i = 0; i < listed && told; i++)
    if (record_is_news(records[i]))
      records[i]->reported = records[i]->dirty = true;
  return code;
}

static unsigned count_cores(void) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores)
                                                         : (unsigned)sysconf(_SC_NPROCESSORS_ONLN);
}

static uint64_t new_seed(void) {
  uint32_t seed = 0;
  return getrandom(&seed, sizeof seed, 0) == sizeof seed ? seed : (uint64_t)(process_now() * 1e6);
}

// The run could not start: it was interrupted, a tool broke, or the reason has been given.
static ExitCode give_up(Cli *cli) {
  if (*cli->options->settings.stop) {
    cli_warn("stopped before the first case");
    return EXIT_CLEAN;
  }
  return cli->session->broken ? cli_fail("%s", cli->session->error.message) : EXIT_USAGE;
}

static ExitCode run(Cli *cli, FindingsFolder *folder, const DomainPlans *plans) {
  const Options *options = cli->options;
  Error error;
  if (options->known && !folder_read_known(folder, options->known, &error))
    return cli_fail("%s", error.message);
  Trust trust = triage_trust(cli);
  Replayer replayer = {cli->session, &trust};
  size_t steps = 0;
  for (size_t i = 0; i < plans->count; i++) {
    for (size_t k = 0; k < plans->items[i].step_count; k++)
      triage_remember(&trust, plans->items[i].steps[k]->argv);
    replay_for_steps(&replayer, folder, plans->items[i].steps, plans->items[i].step_count);
    steps += plans->items[i].step_count;
  }
  for (size_t i = 0; i < replayer.refusal_count; i++)
    cli_warn("%s", replayer.refusals[i]);
  if (cli->session->broken)
    return give_up(cli);
  bool live = isatty(STDERR_FILENO);
  Progress progress = {.folder = folder, .live = live, .due = live ? 0 : 10};
  Campaign campaign = {.folder = folder,
                       .settings = &options->settings,
                       .plans = plans->items,
                       .plan_count = plans->count,
                       .seed = options->has_seed ? options->seed : new_seed(),
                       .shard = options->shard,
                       .shard_count = MAX(options->shard_count, 1U),
                       .cases = options->cases,
                       .time = options->time,
                       .workers = options->jobs ? options->jobs : count_cores(),
                       .engine = options->engine,
                       .on_change = on_change,
                       .on_stray = on_stray,
                       .on_tick = on_tick,
                       .context = &progress};
  fprintf(stderr, "seed %" PRIu64 ", %zu step%s, %u worker%s%s\n", campaign.seed, steps,
          steps == 1 ? "" : "s", campaign.workers, campaign.workers == 1 ? "" : "s",
          options->time > 0 || options->cases ? "" : "; Ctrl-C stops");
  arena_trim(cli->arena, 0); // of what the probes used
  bool complete = campaign_run(&campaign, &error);
  clear_line(&progress);
  ExitCode code = folder->summary ? conclude(cli, folder, complete) : EXIT_CLEAN;
  if (!complete || !folder_flush(folder, &error))
    return cli_fail("%s", error.message);
  if (!json_get_count(folder->summary, "cases"))
    cli_warn("the run ended before any batch of cases did, so nothing was checked");
  return code;
}

// Without --domain, an engine runs the targets that are built.
static ExitCode prepare_engine(Cli *cli) {
  Options *options = cli->options;
  if (options->tool || options->ops || options->types || options->corpus)
    return cli_fail("--engine runs the built-in plans on linked references, and takes no tool, "
                    "--ops, --types or --corpus");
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

ExitCode command_run(Cli *cli) {
  if (cli->options->engine && prepare_engine(cli) != EXIT_CLEAN)
    return EXIT_USAGE;
  DomainPlans plans = {0};
  if (!domain_plans_make(cli, &plans))
    return give_up(cli);
  FindingsFolder folder;
  if (!triage_open(cli, 0, FOLDER_CREATE, &folder))
    return EXIT_USAGE;
  ExitCode code = run(cli, &folder, &plans);
  folder_close(&folder);
  return code;
}
