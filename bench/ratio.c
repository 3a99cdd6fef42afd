// A campaign's jobs against the reference alone, for each tool of a domain's plan. Each step gets
// jobs in the measure of its weight. The steps whose cases mostly loop have a line of their own.
#include <stdio.h>

#include "base/hash.h"
#include "bench/alone.h"
#include "bench/bench.h"
#include "check/supply.h"
#include "ir/flow.h"

enum { JOBS = 16, JOBS_FORTRAN = 3, SAMPLE = 200 };

typedef struct {
  Work ours, batched, single;
  double sent, inputs, changed, triage_seconds;
} Totals;

static void measure(Session *session, const Job *job, Totals *totals) {
  ArenaMark mark = arena_mark(session->arena);
  double start = session_cpu_seconds(session);
  JobResult job_result;
  job->step->domain->explore(session, job, &job_result);
  totals->ours.seconds += session_cpu_seconds(session) - start;
  // A conversion's cases are checked, though only for crashes and validity.
  size_t unchecked = job->step->mode == STEP_CONVERT ? 0 : job_result.unsupported;
  totals->ours.cases += (double)(job_result.cases - job_result.avoided - unchecked);
  totals->sent += (double)(job_result.cases - job_result.avoided);
  totals->inputs += (double)job_result.inputs;
  totals->changed += (double)job_result.changed;
  totals->triage_seconds += job_result.triage_seconds;
  arena_rewind(session->arena, mark);
  alone_measure(session, job, &totals->batched, &totals->single);
  arena_rewind(session->arena, mark);
}

static bool mostly_loops(Arena *arena, const Step *step) {
  if (!step->domain->dialect)
    return false;
  ArenaMark mark = arena_mark(arena);
  Batch sample = supply_cases(arena, &(Job){step, .cases = SAMPLE});
  size_t loops = 0;
  for (size_t i = 0; i < sample.count; i++)
    loops += function_has_loop(sample.cases[i]->function);
  arena_rewind(arena, mark);
  return 2 * loops > sample.count;
}

static Plan steps_of(Bench *bench, const Driver *driver, bool loops) {
  Arena *arena = bench->session->arena;
  Plan plan = {0};
  for (size_t i = 0; i < bench->plan.count; i++) {
    Step *step = bench->plan.steps[i];
    if (step->driver == driver && step->mode != STEP_VERIFY && mostly_loops(arena, step) == loops)
      ARENA_PUSH(arena, plan.steps, plan.count, step);
  }
  return plan;
}

static Totals measure_steps(Bench *bench, const Domain *domain, Plan plan) {
  Known *known = NULL;
  size_t known_count =
      ledger_known(&(Ledger){.folder = &bench->folder, .run = "bench"}, domain->extension, &known);
  size_t weights = 0;
  for (size_t i = 0; i < plan.count; i++)
    weights += plan.steps[i]->row->weight;
  size_t jobs = domain->dialect ? JOBS : JOBS_FORTRAN;
  Totals totals = {0};
  for (size_t i = 0, passed = 0, done = 0; i < plan.count; i++) {
    const Step *step = plan.steps[i];
    for (passed += step->row->weight; (2 * done + 1) * weights <= 2 * passed * jobs; done++)
      measure(bench->session,
              &(Job){step, hash_mix(0, done), step->batch, .known = known,
                     .known_count = known_count, .saturated = known_count > 0},
              &totals);
  }
  return totals;
}

static void print_line(Bench *bench, const Domain *domain, const Driver *driver, bool loops) {
  Arena *arena = bench->session->arena;
  Totals totals = measure_steps(bench, domain, steps_of(bench, driver, loops));
  double ours = work_rate(totals.ours);
  // Code that is compiled and run has no unchanged form.
  const char *changed = driver->executes || !domain->dialect
                            ? "-"
                            : arena_printf(arena, "%.0f%%", 100 * totals.changed / totals.sent);
  if (ours > 0)
    printf("  %-16s %9.0f %9.0f %6.2f %9.1f %7.0f %11.0f %8s %6.0f%%\n",
           arena_printf(arena, "%s%s", driver->name, loops ? ", loops" : ""), ours,
           work_rate(totals.batched), ours / work_rate(totals.batched), work_rate(totals.single),
           ours / work_rate(totals.single), totals.inputs / totals.ours.seconds, changed,
           100 * totals.triage_seconds / totals.ours.seconds);
}

void ratio_print(Bench *bench, const Domain *domain) {
  printf("  %-16s %9s %9s %6s %9s %7s %11s %8s %7s\n", "per CPU-s", "checked", "alone", "ratio",
         "one each", "ratio", "inputs", "changed", "triage");
  for (const Driver *const *driver = domain->drivers; *driver; driver++) {
    print_line(bench, domain, *driver, false);
    print_line(bench, domain, *driver, true);
  }
}
