// Usage: bench-same DOMAIN CASES TOOL ARG..
//
// Gives the same cases to a tool with and without coverage. Exits 1 if it ever answers differently.
#include <stdio.h>
#include <stdlib.h>

#include "check/attempt.h"
#include "check/control.h"
#include "check/supply.h"
#include "oracles/coverage.h"

enum { DOMAIN = 1, CASES, TOOL };
enum { BATCH = 500, MAX_FAILURES = 1000 };

typedef struct {
  size_t cases, failures, differences, blocks;
} Totals;

static Batch one_module(Arena *arena, const Step *step, uint64_t seed) {
  Batch batch = supply_cases(arena, &(Job){step, seed, BATCH});
  uint64_t (*kind)(const Function *) = step->domain->module_kind;
  size_t count = 0;
  for (size_t i = 0; i < batch.count; i++)
    if (!kind || kind(batch.cases[i]->function) == kind(batch.cases[0]->function))
      batch.cases[count++] = batch.cases[i];
  batch.count = count;
  return batch;
}

// A crash prints addresses, and its output may be cut anywhere, so only its end is compared.
static void compare(Session *session, Coverage *coverage, const Step *step, uint64_t seed,
                    Totals *totals) {
  Batch batch = one_module(session->arena, step, seed);
  Str input = attempt_render(session, step, &batch).source.text;
  Reply plain = attempt_run(session, step, ARGV("-", "-o", "-"), input);
  session->covering = coverage_begin(coverage, session, step->argv[0], 0);
  Reply covered = attempt_run(session, step, ARGV("-", "-o", "-"), input);
  session->covering = NULL;
  Hits hits = coverage_take(coverage, session);
  for (size_t i = 0; i < hits.count; i++)
    totals->blocks += coverage_disarm(coverage, hits.items[i].place);
  totals->differences += plain.end != covered.end || plain.code != covered.code ||
                         (reply_ok(&plain) && (!str_equal(plain.output, covered.output) ||
                                               !str_equal(plain.errors, covered.errors)));
  totals->cases += reply_ok(&plain) ? batch.count : 0;
  totals->failures += !reply_ok(&plain);
}

static bool measure(Session *session, Coverage *coverage, char **argv, Totals *totals,
                    Error *error) {
  const Domain *domain = domain_named(str_of(argv[DOMAIN]));
  const Driver *driver = domain ? step_driver(domain, argv[TOOL], NULL) : NULL;
  if (!driver)
    return error_set(error, "%s is no tool of a domain '%s'", argv[TOOL], argv[DOMAIN]);
  Step *step = step_make(session, domain, driver, (const char *const *)argv + TOOL, error);
  if (!step || !step_probe(session, step, error))
    return false;
  coverage_survey_begin(session, step->argv[0]);
  control_passes(session, step, step->features, error);
  if (!coverage_survey_end(coverage, session, error))
    return false;
  size_t cases = strtoull(argv[CASES], NULL, 10);
  for (uint64_t seed = 1; totals->cases < cases && totals->failures < MAX_FAILURES; seed++) {
    ArenaMark mark = arena_mark(session->arena);
    compare(session, coverage, step, seed, totals);
    arena_rewind(session->arena, mark);
  }
  return (totals->cases >= cases && totals->blocks > 0) ||
         error_set(error, "the tool fails on most batches, or no breakpoint fired");
}

int main(int argc, char **argv) {
  Settings settings = SETTINGS_DEFAULT;
  Arena arena = {0};
  Session session;
  Totals totals = {0};
  Error error = {"usage: DOMAIN CASES TOOL ARG.."};
  bool ok = argc > TOOL && settings_open(&settings, &error);
  if (ok) {
    Coverage *coverage = coverage_new();
    ok = session_open(&session, &arena, &settings, &error) &&
         measure(&session, coverage, argv, &totals, &error);
    session_close(&session);
    coverage_free(coverage);
    settings_close(&settings);
  }
  if (!ok) {
    fprintf(stderr, "bench-same: %s\n", error.message);
    return 2;
  }
  printf("%zu cases, %zu blocks, %zu more batches failed; %zu batches differ\n", totals.cases,
         totals.blocks, totals.failures, totals.differences);
  return totals.differences > 0;
}
