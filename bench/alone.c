#include "bench/alone.h"
#include "check/attempt.h"
#include "check/supply.h"
#include "dialects/fortran/program.h"
#include "domains/fortran/pattern.h"
#include "domains/fortran/trial.h"
#include "triage/pattern.h"

enum { SINGLES = 3, PATIENCE = 16 };

// Setting variables, even none, keeps a command from the fork server.
static bool run_plainly(Session *session, const char *const *argv, Str input) {
  Command command = {argv, input, session->folder, .timeout = 120, .variables = ARGV(NULL)};
  Reply reply = process_run(session, &command);
  return reply_ok(&reply);
}

static void add_work(Session *session, Work *work, size_t cases, double start) {
  work->cases += (double)cases;
  work->seconds += session->tool_seconds - start;
}

static const char *const *operands_of(Arena *arena, const Step *step) {
  const char *tool = step->driver->name;
  const char *option = strcmp(tool, "mlir-opt") == 0 ? "--mlir-disable-threading"
                       : strcmp(tool, "opt") == 0    ? "-S"
                       : strcmp(tool, "llc") == 0    ? "-filetype=obj"
                                                     : NULL;
  return argv_join(arena, step->argv, ARGV("-", "-o", "-", option));
}

static void run_functions(Session *session, const Step *step, Case **cases, size_t count,
                          Work *work) {
  Rendered rendered = attempt_render(session, step, &(Batch){.cases = cases, .count = count});
  double start = session->tool_seconds;
  if (run_plainly(session, operands_of(session->arena, step), rendered.source.text))
    add_work(session, work, count, start);
}

// A module for each Domain.module_kind. It reorders the cases.
static void run_kinds(Session *session, const Step *step, Case **cases, size_t count, Work *work) {
  uint64_t (*kind_of)(const Function *) = step->domain->module_kind;
  for (size_t first = 0, end = 0; first < count; first = end) {
    for (size_t i = first; i < count; i++) {
      Case *subject = cases[i];
      if (!kind_of || kind_of(subject->function) == kind_of(cases[first]->function)) {
        cases[i] = cases[end];
        cases[end++] = subject;
      }
    }
    run_functions(session, step, cases + first, end - first, work);
  }
}

static void measure_functions(Session *session, const Job *job, Work *batched, Work *single) {
  KnownSet known =
      known_set(session->arena, job->step, &function_patterns, job->known, job->known_count);
  Batch batch = supply_cases(session->arena, job);
  size_t count = 0;
  for (size_t i = 0; i < batch.count; i++)
    if (!known_predicts_failure(&known, &(Query){batch.cases[i]->function}))
      batch.cases[count++] = batch.cases[i];
  batch.count = count;
  batch_check(session, job->step, &batch, PATIENCE);
  count = 0;
  for (size_t i = 0; i < batch.count; i++) {
    const Result *result = &batch.cases[i]->result;
    if (!result->output && (result->verdict != VERDICT_UNSUPPORTED || result->changed))
      batch.cases[count++] = batch.cases[i];
  }
  run_kinds(session, job->step, batch.cases, count, batched);
  for (size_t i = 0; i < MIN(count, (size_t)SINGLES); i++)
    run_functions(session, job->step, batch.cases + i, 1, single);
}

static void run_calls(const Flang *flang, const FortranCall *calls, size_t count, Work *work) {
  Session *session = flang->session;
  Str text = fortran_program(session->arena, calls, count).text;
  const char *program = arena_printf(session->arena, "%s/alone", session->folder);
  const char *const *argv =
      argv_join(session->arena, flang_command(flang, text),
                ARGV(session_write(session, "alone.f90", text), "-o", program));
  double start = session->tool_seconds;
  if (!run_plainly(session, argv, str_of("")))
    return;
  run_plainly(session, ARGV(program), str_of(""));
  add_work(session, work, count, start);
}

static void measure_calls(Session *session, const Job *job, Work *batched, Work *single) {
  Arena *arena = session->arena;
  Flang flang = {session, job->step, .argv = job->step->argv};
  KnownSet known = known_set(arena, job->step, &call_patterns, job->known, job->known_count);
  FortranMenu menu;
  fortran_menu(flang_types(job->step), NULL, NULL, &menu, NULL);
  Choice choice = choice_from_seed(job->seed);
  FortranCall *calls = NULL;
  size_t count = 0;
  for (size_t i = 0; i < job->cases; i++) {
    FortranCall call = fortran_draw_call(&choice, &menu);
    if (!known_predicts_failure(&known, &(Query){&call}))
      ARENA_PUSH(arena, calls, count, call);
  }
  Trial trial = trial_of(&flang, calls, count);
  while (trial_advance(&trial) < count) {
  }
  size_t built = 0;
  for (size_t i = 0; i < count; i++)
    if (!fault_stops_build(&trial.faults[i]))
      calls[built++] = calls[i];
  run_calls(&flang, calls, built, batched);
  for (size_t i = 0; i < MIN(built, (size_t)SINGLES); i++)
    run_calls(&flang, calls + i, 1, single);
}

void alone_measure(Session *session, const Job *job, Work *batched, Work *single) {
  (job->step->domain->dialect ? measure_functions : measure_calls)(session, job, batched, single);
}
