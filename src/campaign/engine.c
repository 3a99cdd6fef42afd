#include "campaign/engine.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "campaign/inbox.h"
#include "check/supply.h"

enum {
  INPUT_SECONDS = 25, // as at OSS-Fuzz; it includes reducing a divergence
  TURN_SECONDS = 120, // where there are more domains than workers
  GRACE_SECONDS = 3,
  MAX_IDLE_STARTS = 3,
};

// One domain's part.
typedef struct {
  const DomainPlan *domain_plan;
  const char *folder, *target;
  InboxCounts *counts;
  size_t cases;
  unsigned idle_starts; // in a row, that ended by themselves with no case
} Site;

typedef struct {
  Site *site;
  pid_t pid; // 0 unless it runs
  double started;
  size_t cases_before;
} Worker;

struct Engines {
  Session *session;
  const Campaign *campaign;
  bool is_afl;
  Site *sites;
  Worker *workers;
  size_t next_site;
  uint64_t starts;
};

const char *engine_goal(const char *engine) { return strcmp(engine, "afl") ? "fuzz" : "afl"; }

const char *engine_target(Arena *arena, const char *engine, const Domain *domain) {
  return toolchain_helper(
      arena, arena_printf(arena, "../%s/%s_fuzzer", engine_goal(engine), domain->name));
}

static const char *inside(Arena *arena, const Site *site, const char *name) {
  return arena_printf(arena, "%s/%s", site->folder, name);
}

// A new corpus starts from the seeds beside the target. AFL++ needs one input at least.
static bool sow(Arena *arena, const Site *site, Error *error) {
  const char *corpus = inside(arena, site, "corpus");
  const char **names = NULL;
  size_t count = 0;
  if (!file_make_folder(corpus, error) || !file_list(arena, corpus, &names, &count, error))
    return false;
  if (count > 0)
    return true;
  const char *seeds = arena_printf(arena, "%.*s_seeds",
                                   (int)(strlen(site->target) - strlen("_fuzzer")), site->target);
  if (file_is_folder(seeds) && !file_list(arena, seeds, &names, &count, error))
    return false;
  for (size_t i = 0; i < count; i++) {
    Str bytes;
    if (!file_read(arena, arena_printf(arena, "%s/%s", seeds, names[i]), SOURCE_MAX_SIZE, &bytes,
                   error) ||
        !file_write(arena_printf(arena, "%s/%s", corpus, names[i]), bytes, 0666, error))
      return false;
  }
  return file_write(arena_printf(arena, "%s/plainest", corpus), (Str){"", 1}, 0666, error);
}

static bool open_site(Arena *arena, const Campaign *campaign, Site *site, Error *error) {
  const Domain *domain = site->domain_plan->domain;
  site->folder = arena_printf(arena, "%s/engine/%s", campaign->folder->path, domain->name);
  site->target = engine_target(arena, campaign->engine, domain);
  if (!site->target)
    return error_set(error, "%s_fuzzer is gone", domain->name);
  const char *inbox = inside(arena, site, "inbox");
  if (!file_make_folder(inbox, error) || !file_make_folder(inside(arena, site, "inputs"), error) ||
      !sow(arena, site, error) || !(site->counts = inbox_open(arena, inbox, domain, error)))
    return false;
  for (size_t row = plan_file_built_in(arena, domain).count; row-- > 0;)
    inbox_take(&site->counts[row], &(JobResult){0});
  return true;
}

Engines *engines_open(Session *session, const Campaign *campaign, const DomainPlan *plans) {
  Arena *arena = session->arena;
  Engines *engines = ARENA_NEW(arena, Engines, 1);
  *engines = (Engines){session, campaign, strcmp(campaign->engine, "afl") == 0,
                       ARENA_NEW(arena, Site, campaign->plan_count),
                       ARENA_NEW(arena, Worker, campaign->workers)};
  if (engines->is_afl && !toolchain_which(arena, "afl-fuzz"))
    session_break(session, "afl-fuzz was not found; Debian's package afl++ has it");
  for (size_t i = 0; i < campaign->plan_count && !session->broken; i++) {
    Error error;
    engines->sites[i].domain_plan = &plans[i];
    if (!open_site(arena, campaign, &engines->sites[i], &error))
      session_break(session, "%s", error.message);
  }
  return engines;
}

static const char *write_known(const Engines *engines) {
  const FindingsFolder *folder = engines->campaign->folder;
  Arena *arena = engines->session->arena;
  Text list = {.arena = arena};
  for (size_t i = 0; i < folder->count; i++) {
    if (folder->records[i]->dormant)
      continue;
    json_t *line = record_to_json(folder->records[i], RECORD_KNOWN);
    json_print(&list, line, false);
    json_decref(line);
  }
  const char *path = arena_printf(arena, "%s/engine/known.jsonl", folder->path);
  Error error;
  if (!file_replace(path, text_str(&list), 0666, &error))
    session_break(engines->session, "%s", error.message);
  return path;
}

static const char *const *command_of(Engines *engines, const Site *site, size_t index) {
  Arena *arena = engines->session->arena;
  // Neither engine takes a seed of 0, or one of more than 31 bits.
  uint64_t seed =
      hash_mix(hash_mix(engines->campaign->seed, engines->campaign->shard), engines->starts++) %
          INT32_MAX +
      1;
  const char *corpus = inside(arena, site, "corpus");
  const char *const *afl =
      ARGV("afl-fuzz", "-i", corpus, "-o", inside(arena, site, "afl"), "-S",
           arena_printf(arena, "worker-%zu", index), "-s", arena_printf(arena, "%" PRIu64, seed),
           "-t", arena_printf(arena, "%d000", INPUT_SECONDS), "-G",
           arena_printf(arena, "%d", CHOICE_MAX_BYTES), "--", site->target);
  const char *const *libfuzzer =
      ARGV(site->target, arena_printf(arena, "-seed=%" PRIu64, seed),
           arena_printf(arena, "-timeout=%d", INPUT_SECONDS), "-detect_leaks=0",
           arena_printf(arena, "-artifact_prefix=%s/inbox/", site->folder),
           "-report_slow_units=600", corpus);
  return argv_join(arena, engines->is_afl ? afl : libfuzzer, NULL);
}

static const char *const *variables_of(const Engines *engines, const Site *site) {
  Arena *arena = engines->session->arena;
  const char *const *own = ARGV(arena_printf(arena, KNOWN_VARIABLE "=%s", write_known(engines)),
                                arena_printf(arena, INBOX_VARIABLE "=%s/inbox", site->folder));
  // AFL++ is to resume, to write a log, and to leave the machine's settings alone. Trimming would
  // only shift the sections of an input.
  const char *const *afl =
      ARGV("AFL_AUTORESUME=1", "AFL_NO_UI=1", "AFL_NO_AFFINITY=1", "AFL_SKIP_CPUFREQ=1",
           "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1", "AFL_DISABLE_TRIM=1", "AFL_FAST_CAL=1",
           "ASAN_OPTIONS=abort_on_error=1:symbolize=0",
           arena_printf(arena, "AFL_CUSTOM_MUTATOR_LIBRARY=%.*smutator.so",
                        (int)(file_base_name(site->target) - site->target), site->target));
  return argv_join(arena, own, engines->is_afl ? afl : NULL);
}

static const char *log_of(const Engines *engines, const Worker *worker) {
  return arena_printf(engines->session->arena, "%s/worker-%zu.log", worker->site->folder,
                      (size_t)(worker - engines->workers));
}

static void start(Engines *engines, Worker *worker, Site *site) {
  Session *session = engines->session;
  *worker = (Worker){site, .started = process_now(), .cases_before = site->cases};
  Command command = {.argv = command_of(engines, site, (size_t)(worker - engines->workers)),
                     .variables = variables_of(engines, site)};
  const char *path = log_of(engines, worker);
  int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
  int log = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  Error error;
  if (nothing < 0 || log < 0) {
    error_system(&error, "cannot write %s", path);
    session_break(session, "%s", error.message);
  }
  pid_t pid = process_start(session, &command, (int[]){nothing, log, log});
  worker->pid = MAX(pid, 0);
  close(nothing);
  close(log);
}

static bool has_ended(const Worker *worker) {
  siginfo_t info = {0};
  return waitid(P_PID, (id_t)worker->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

// AFL++ has to end its fork server itself, and to give back its shared memory.
static void stop(Engines *engines, Worker *first, size_t count) {
  for (Worker *worker = first; worker < first + count; worker++)
    if (worker->pid)
      kill(worker->pid, SIGINT);
  double deadline = process_now() + GRACE_SECONDS;
  for (Worker *worker = first; worker < first + count; worker++) {
    while (worker->pid && !has_ended(worker) && process_now() < deadline)
      usleep(5000);
    if (worker->pid)
      process_end(engines->session, worker->pid);
    worker->pid = 0;
  }
}

static void restart(Engines *engines, Worker *worker) {
  Site *site = worker->site;
  stop(engines, worker, 1);
  site->idle_starts = site->cases > worker->cases_before ? 0 : site->idle_starts + 1;
  if (site->idle_starts >= MAX_IDLE_STARTS)
    session_break(engines->session, "the engine does not run the %s target; see %s",
                  site->domain_plan->domain->name, log_of(engines, worker));
  else
    start(engines, worker, site);
}

void engines_tend(Engines *engines) {
  const Campaign *campaign = engines->campaign;
  size_t turns = (campaign->plan_count + campaign->workers - 1) / campaign->workers;
  double turn =
      campaign->time > 0 ? MIN(campaign->time / (double)turns, TURN_SECONDS) : TURN_SECONDS;
  for (size_t i = 0; i < campaign->workers && !engines->session->broken; i++) {
    Worker *worker = &engines->workers[i];
    if (!worker->site || (turns > 1 && process_now() - worker->started >= turn)) {
      stop(engines, worker, 1);
      start(engines, worker, &engines->sites[engines->next_site++ % campaign->plan_count]);
    } else if (has_ended(worker)) {
      restart(engines, worker);
    }
  }
}

void engines_stop(Engines *engines) { stop(engines, engines->workers, engines->campaign->workers); }

void engines_close(Engines *engines) {
  for (size_t i = 0; i < engines->campaign->plan_count; i++)
    if (engines->sites[i].counts)
      inbox_close(engines->sites[i].counts, engines->sites[i].domain_plan->domain);
}

double engines_take_counts(Engines *engines, const Step *step, JobResult *job_result) {
  Site *site = engines->sites;
  while (site->domain_plan->domain != step->domain)
    site++;
  double seconds = inbox_take(&site->counts[step->row->index], job_result);
  site->cases += job_result->cases;
  return seconds;
}

// Moves the first input of a folder to inputs/. An engine makes a file before it fills it.
static const char *take_file(Arena *arena, const Site *site, const char *folder, Str *bytes) {
  const char **names = NULL;
  size_t count = 0;
  file_list(arena, folder, &names, &count, NULL);
  for (size_t i = 0; i < count; i++) {
    const char *path = arena_printf(arena, "%s/%s", folder, names[i]);
    if (strcmp(names[i], "README.txt") == 0 ||
        !file_read(arena, path, SOURCE_MAX_SIZE, bytes, NULL) || bytes->size == 0)
      continue;
    const char *kept = arena_printf(arena, "%s/inputs/%016" PRIx64, site->folder, hash_str(*bytes));
    if (rename(path, kept) == 0)
      return kept;
  }
  return NULL;
}

static const char *take_from(Engines *engines, const Site *site, Str *bytes) {
  static const char *const failures[] = {"crashes", "hangs"};
  Arena *arena = engines->session->arena;
  const char *path = take_file(arena, site, inside(arena, site, "inbox"), bytes);
  for (size_t i = 0; engines->is_afl && i < engines->campaign->workers; i++)
    for (size_t k = 0; k < COUNT_OF(failures) && !path; k++)
      path = take_file(arena, site,
                       arena_printf(arena, "%s/afl/worker-%zu/%s", site->folder, i, failures[k]),
                       bytes);
  return path;
}

const char *engines_take_input(Engines *engines, Job *job) {
  for (size_t i = 0; i < engines->campaign->plan_count; i++) {
    const DomainPlan *domain_plan = engines->sites[i].domain_plan;
    // With no known patterns: the target had them, and one must not keep its case from the tools.
    *job = (Job){.cases = 1};
    const char *path = take_from(engines, &engines->sites[i], &job->bytes);
    if (!path)
      continue;
    job->step =
        plan_step(&(Plan){domain_plan->steps, domain_plan->step_count},
                  supply_decode(engines->session->arena, domain_plan->domain, job->bytes).row);
    return path;
  }
  return NULL;
}
