// One input is one case for one row of the domain's plan, checked against the linked reference.
#include "fuzz/target.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <time.h>

#include "campaign/inbox.h"
#include "check/attempt.h"
#include "check/own.h"
#include "check/supply.h"
#include "fuzz/crash_guard.h"
#include "fuzz/engine.h"
#include "fuzz/feedback.h"
#include "fuzz/known.h"
#include "triage/triage.h"

static struct {
  Arena arena;
  Settings settings;
  Session session;
  const Domain *domain;
  PlanRows rows;
  Plan plan;
  const Step *own;
  TargetKnown known;
  const char *inbox;
  InboxCounts *counts;
} state;

static int call_reference(const char *tool, const char *const *arguments, Str input, Text *output,
                          Text *errors) {
  // A case takes milliseconds, and all the runs that reduce a hang must fit in one input's time.
  bool hasty = state.session.settings->timeout < state.settings.timeout;
  return crash_guard_call(fuzz_target.linked, hasty ? 0.125 : 1, tool, arguments, input, output,
                          errors);
}

static _Noreturn void give_up(const char *message) {
  fprintf(stderr, "%s_fuzzer: %s\n", fuzz_target.domain, message);
  exit(2);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  (void)argc;
  (void)argv;
  Arena *arena = &state.arena;
  Error error;
  if (fuzz_target.on_fatal_error)
    fuzz_target.on_fatal_error(crash_guard_fatal_error);
  state.domain = domain_named(str_of(fuzz_target.domain));
  state.settings = SETTINGS_DEFAULT;
  state.settings.in_process = call_reference;
  if (!session_open(&state.session, arena, &state.settings, &error))
    give_up(error.message);
  state.rows = plan_file_built_in(arena, state.domain);
  Plan plan = state.plan = plan_make(&state.session, state.rows);
  for (size_t i = 0; i < plan.warning_count; i++)
    fprintf(stderr, "%s_fuzzer: skipping steps: %s\n", fuzz_target.domain, plan.warnings[i]);
  if (plan.count == 0)
    give_up("no step can run");
  const Step **steps = ARENA_NEW(arena, const Step *, plan.count + 1);
  memcpy((void *)steps, (void *)plan.steps, plan.count * sizeof *steps);
  steps[plan.count] = state.own = own_step(arena, plan.steps[0]);
  if (!target_known_open(&state.known, &state.session, steps, plan.count + 1, &error))
    give_up(error.message);
  state.inbox = getenv(INBOX_VARIABLE);
  if (state.inbox && !(state.counts = inbox_open(arena, state.inbox, state.domain, &error)))
    give_up(error.message);
  // The engine sets its handlers after this.
  crash_guard_stand_down();
  return 0;
}

void target_show(Session *session, const Step *step, const Function *function) {
  Text text = {.arena = session->arena};
  domain_print(session, step->domain, step, &function, 1, &text, NULL);
  fprintf(stderr, "== The case\n%s", text_string(&text));
}

static void show_witness(const Finding *finding) {
  const Witness *witness = finding->witness;
  fputs("== The witness\nf(", stderr);
  for (size_t i = 0; i < witness->count; i++)
    fprintf(stderr, "%s%s", i ? ", " : "", witness->arguments[i]);
  fputc(')', stderr);
  if (witness->rounding)
    fprintf(stderr, ", rounding %s", witness->rounding);
  if (witness->vl)
    fprintf(stderr, ", %u-bit vectors", witness->vl);
  fprintf(stderr, "\nexpected: %s\nobserved: %s\n", finding->expected, finding->observed);
}

static void show_finding(const Finding *finding) {
  Text command = {.arena = &state.arena};
  text_add_command(&command, finding->command);
  fprintf(stderr, "== %s\n== The case\n%s== Reduced, for %s\n%s", finding->title, finding->original,
          command.data, finding->reduced);
  if (finding->after)
    fprintf(stderr, "== What came back\n%s", finding->after);
  if (finding->output && finding->output[0])
    fprintf(stderr, "== What the reference said\n%.*s\n",
            STR_ARG(str_trim(str_of(finding->output))));
  if (finding->witness)
    show_witness(finding);
  else if (finding->reason)
    fprintf(stderr, "== The rule\n%s\n", finding->reason);
}

// False for a divergence, if it returns at all.
static bool judge(const Step *step, Case *subject, Str input) {
  Error error;
  if (!result_diverges(&subject->result))
    return true;
  const Finding *finding = target_known_sift(&state.known, &state.session, step, subject);
  if (!finding)
    return false;
  show_finding(finding);
  if (!state.inbox)
    engine_fail("%s", finding->signature);
  if (!inbox_put(&state.arena, state.inbox, input, &error))
    give_up(error.message);
  return false;
}

static bool check(const Step *step, const Function *function, Str input, JobResult *job_result) {
  Session *session = &state.session;
  Case subject = {.function = function};
  Batch batch = {&(Case *){&subject}, 1, .effort = EFFORT_CAMPAIGN};
  batch_check(session, step, &batch, 1);
  feedback_note(step, &subject);
  job_result->changed = subject.result.changed;
  job_result->checked = subject.result.inputs > 0;
  job_result->inputs = subject.result.inputs;
  // Code is only compiled here, and that is all that was asked.
  job_result->unsupported =
      subject.result.verdict == VERDICT_UNSUPPORTED && step->mode != STEP_EXECUTE;
  bool agrees = judge(step, &subject, input);
  if (step->mode == STEP_TRANSFORM) {
    Case folded = {.function = function};
    own_fold(session, &batch, &folded, &subject.result);
    batch_review(session->arena, state.own, &folded);
    agrees &= judge(state.own, &folded, input);
  }
  if (fuzz_target.check_more && step->mode != STEP_VERIFY)
    fuzz_target.check_more(session, step, function);
  return agrees;
}

static bool is_avoided(const Step *step, const Function *function) {
  return (state.domain->should_skip && state.domain->should_skip(step, function)) ||
         target_known_avoids(&state.known, step, function);
}

static double cpu_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena *arena = &state.arena;
  ArenaMark mark = arena_mark(arena);
  // AFL++ leaves its process group, and so would outlive a killed `run`. A fork clears this.
  if (state.inbox)
    prctl(PR_SET_PDEATHSIG, SIGKILL);
  double start = state.counts ? cpu_seconds() : 0;
  Str input = {size ? (const char *)data : "", size};
  Decoded decoded = supply_decode_with(arena, state.rows, input);
  const Step *step = plan_step(&state.plan, decoded.row);
  JobResult job_result = {.cases = 1};
  // A known divergence is kept out of the corpus, or the engine would go on finding its neighbours.
  bool keep = false;
  if (!step || features_missing(arena, step->features, decoded.function))
    job_result.unsupported = 1;
  else if (is_avoided(step, decoded.function))
    job_result.avoided = 1;
  else
    keep = check(step, decoded.function, input, &job_result);
  if (state.counts)
    inbox_count(&state.counts[decoded.row->index], &job_result, cpu_seconds() - start);
  arena_rewind(arena, mark);
  return keep ? 0 : engine_reject();
}
