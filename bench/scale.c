// Whole campaigns on one core and on two, and how the cost grows with the cases and with a file.
#include <stdio.h>
#include <sys/resource.h>

#include "bench/bench.h"
#include "findings/json.h"

enum { BATCHES = 80, BATCHES_FORTRAN = 10, FILE_CASES = 100, FILE_CALLS = 5 };

typedef struct {
  double seconds, cpu_seconds, triage_seconds, cases;
} Timing;

static double number(const json_t *summary, const char *key) {
  return json_number_value(json_object_get(summary, key));
}

// Each starts from the known list, in a folder of its own.
static bool time_campaign(Bench *bench, const Domain *domain, uint64_t cases, unsigned workers,
                          Timing *timing, Error *error) {
  Session *session = bench->session;
  const char *path = arena_printf(session->arena, "%s/campaign-%lu-%u", session->folder,
                                  (unsigned long)cases, workers);
  FindingsFolder folder;
  if (!folder_open(&folder, path, FOLDER_CREATE, error))
    return false;
  DomainPlan domain_plan = {domain, bench->plan.steps, bench->plan.count};
  Campaign campaign = {&folder,   session->settings, &domain_plan,   1,
                       .seed = 1, .shard_count = 1,  .cases = cases, .workers = workers};
  bool ok = folder_read_known(&folder, bench->known_list, error) && campaign_run(&campaign, error);
  *timing = (Timing){number(folder.summary, "seconds"), number(folder.summary, "cpu_seconds"),
                     number(folder.summary, "triage_seconds"), number(folder.summary, "cases")};
  folder_close(&folder);
  return ok;
}

static bool time_file(Bench *bench, const Step *step, size_t count, double *seconds, Error *error) {
  Session *session = bench->session;
  const Domain *domain = step->domain;
  ArenaMark mark = arena_mark(session->arena);
  Text text = {.arena = session->arena};
  if (!domain->generate(session, domain, &(GenRequest){.seed = 1, .count = count}, &text, error))
    return false;
  Source source = source_of(
      session->arena, arena_printf(session->arena, "file.%s", domain->extension), text_str(&text));
  double start = session_cpu_seconds(session);
  domain->check(session, step, &source, false, &(Report){0});
  *seconds = session_cpu_seconds(session) - start;
  arena_rewind(session->arena, mark);
  return true;
}

static bool print_file_growth(Bench *bench, const Domain *domain, Error *error) {
  const Step *step = bench->plan.steps[0];
  for (size_t i = 1; i < bench->plan.count && step->mode == STEP_VERIFY; i++)
    step = bench->plan.steps[i];
  size_t count = domain->dialect ? FILE_CASES : FILE_CALLS;
  double small = 0;
  double large = 0;
  if (!time_file(bench, step, count, &small, error) ||
      !time_file(bench, step, 10 * count, &large, error))
    return false;
  printf("  a file of %zu cases costs %.1f times one of %zu, under %s\n", 10 * count, large / small,
         count, step->label);
  return true;
}

bool scale_print(Bench *bench, const Domain *domain, Error *error) {
  uint64_t cases = 0;
  for (size_t i = 0; i < bench->plan.count; i++)
    cases += bench->plan.steps[i]->batch;
  cases = cases / MAX(bench->plan.count, (size_t)1) * (domain->dialect ? BATCHES : BATCHES_FORTRAN);
  Timing tenth;
  Timing one;
  Timing two;
  if (!time_campaign(bench, domain, cases / 10, 1, &tenth, error) ||
      !time_campaign(bench, domain, cases, 1, &one, error) ||
      !time_campaign(bench, domain, cases, 2, &two, error))
    return false;
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  printf(
      "  a campaign of %.0f cases: %.0f per CPU-second, %.0f%% of it triage, %.1f times the cost "
      "of a tenth\n"
      "  two cores give %.2f times one; peak memory %ld MB\n",
      one.cases, one.cases / one.cpu_seconds, 100 * one.triage_seconds / one.cpu_seconds,
      one.cpu_seconds / tenth.cpu_seconds, one.seconds / two.seconds, usage.ru_maxrss / 1024);
  return print_file_growth(bench, domain, error);
}
