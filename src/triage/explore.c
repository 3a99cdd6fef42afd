// One job of a campaign: set risky cases apart, check the rest, and sift the divergences.
#include "base/hash.h"
#include "check/attempt.h"
#include "check/control.h"
#include "check/own.h"
#include "check/solver_share.h"
#include "check/supply.h"
#include "check/tally.h"
#include "triage/sift.h"

enum {
  PATIENCE = 3,
  MAX_WRONG_CODES = 8, // that one job reduces
  MAX_FAILURES = 3,
  // If at most one case in FEW_RISKY runs a risk, one job in RISKY_ODDS sends them.
  FEW_RISKY = 4,
  RISKY_ODDS = 3,
  // The same in a saturated job.
  SATURATED_FEW_RISKY = 2,
  SATURATED_RISKY_ODDS = 16,
  // A pattern may also match cases that would pass. So that it cannot blind a step, a job sends
  // this many of the matches where they are most of its cases.
  TRIED_ANYWAY = 48,
  // The own folder is the same every night, so in a saturated job it gets one case in so many.
  SATURATED_FOLD_ODDS = 8,
};

static Sifter sifter_of(Session *session, const Job *job, const Step *step, JobResult *job_result) {
  KnownSet *known = ARENA_NEW(session->arena, KnownSet, 1);
  *known = known_set(session->arena, step, &function_patterns, job->known, job->known_count);
  return (Sifter){session, known, budget_of(job, MAX_WRONG_CODES, MAX_FAILURES), job_result,
                  RISK_COUNT};
}

// Keeps the module that the tool got: those of the cases that could stand beside `member`.
static void keep_joint(Sifter *sifter, Case *const *cases, size_t count, const Function *member,
                       Kind kind) {
  Session *session = sifter->session;
  const Step *step = sifter->known->step;
  uint64_t (*module_kind)(const Function *) = step->domain->module_kind;
  const Function **functions = NULL;
  size_t kept = 0;
  for (size_t i = 0; i < count; i++) {
    const Function *function = cases[i]->function;
    if (function == member || (!cases[i]->result.output &&
                               (!module_kind || module_kind(function) == module_kind(member))))
      ARENA_PUSH(session->arena, functions, kept, function);
  }
  Text text = {.arena = session->arena};
  if (kept > 1 && !session->broken &&
      domain_print(session, step->domain, step, functions, kept, &text, NULL))
    sifter->job_result->joint = (JointCase){text_string(&text), kind};
}

static void triage_batch(Sifter *sifter, const Batch *batch) {
  sift_cases(sifter, batch->cases, batch->count);
  for (size_t i = 0; i < sifter->count; i++) {
    const Suspect *suspect = &sifter->suspects[i];
    if (!suspect->lost)
      continue;
    counters_add(sifter->session->arena, &sifter->job_result->notes,
                 "a divergence did not show alone", 1, 0);
    // In a batch, a slow case is taken for a hang.
    if (suspect->now.result.kind != KIND_HANG)
      keep_joint(sifter, batch->cases, batch->count, suspect->original, suspect->now.result.kind);
  }
}

static void check_own_folder(Session *session, const Job *job, const Batch *batch,
                             JobResult *job_result) {
  Arena *arena = session->arena;
  const Step *step = own_step(arena, job->step);
  Batch wrong = {.effort = batch->effort};
  for (size_t i = 0; i < batch->count; i += job->saturated ? SATURATED_FOLD_ODDS : 1) {
    ArenaMark mark = arena_mark(arena);
    Case subject = {.function = batch->cases[i]->function};
    own_fold(session, batch, &subject, &batch->cases[i]->result);
    batch_review(arena, step, &subject);
    if (subject.result.verdict == VERDICT_DIVERGE)
      ARENA_PUSH(arena, wrong.cases, wrong.count, arena_copy(arena, &subject, sizeof subject));
    else
      arena_rewind(arena, mark);
  }
  if (wrong.count > 0) {
    Sifter sifter = sifter_of(session, job, step, job_result);
    triage_batch(&sifter, &wrong);
  }
}

static const char *const risk_reasons[RISK_COUNT] = {
    [RISK_OPS] = "they have the ops of a known crash",
    [RISK_TYPE] = "they have a type with many known crashes",
    [RISK_DECLINE] = "the step may decline them",
};

// Takes out of the batch the cases that hold a known failure, and gives those to try anyway.
static Batch avoid_failures(Sifter *sifter, const KnownSet *known, Batch *batch) {
  Arena *arena = sifter->session->arena;
  const KnownPattern **failures = ARENA_NEW(arena, const KnownPattern *, batch->count);
  size_t matches = 0;
  for (size_t i = 0; i < batch->count; i++) {
    failures[i] = known_predicts_failure(known, &(Query){batch->cases[i]->function});
    matches += failures[i] != NULL;
  }
  size_t most = matches > TRIED_ANYWAY && 2 * matches > batch->count ? TRIED_ANYWAY : 0;
  Batch anyway = {.effort = batch->effort};
  size_t kept = 0;
  for (size_t i = 0; i < batch->count; i++) {
    if (!failures[i])
      batch->cases[kept++] = batch->cases[i];
    else if (anyway.count < most && ((const Pattern *)failures[i]->pattern)->kind != KIND_HANG)
      ARENA_PUSH(arena, anyway.cases, anyway.count, batch->cases[i]);
    else
      counters_add(arena, &sifter->job_result->avoided_for, failures[i]->signature, 1, 0);
  }
  batch->count = kept;
  return anyway;
}

// Takes out of the batch the cases that run a risk. Those to send are given back apart, so that
// their failures repeat no other's work.
static Batch set_apart(Sifter *sifter, const KnownSet *known, const Job *job, Batch *batch) {
  Arena *arena = sifter->session->arena;
  Counters *avoided_for = &sifter->job_result->avoided_for;
  size_t few = sifter->job_result->cases / (job->saturated ? SATURATED_FEW_RISKY : FEW_RISKY);
  Risk *risks = ARENA_NEW(arena, Risk, batch->count);
  size_t counts[RISK_COUNT] = {0};
  size_t count = batch->count;
  for (size_t i = 0; i < count; i++) {
    risks[i] = known_risk(known, batch->cases[i]->function);
    counts[risks[i]]++;
  }
  for (size_t apart = 0; !known->step->driver->robust && sifter->seldom > RISK_OPS;
       sifter->seldom--) {
    apart += counts[sifter->seldom - 1];
    if (apart > few)
      break;
  }
  bool sends_all =
      hash_mix(job->seed, 0) % (job->saturated ? SATURATED_RISKY_ODDS : RISKY_ODDS) == 0;
  Batch risky = {.effort = batch->effort};
  batch->count = 0;
  for (size_t i = 0; i < count; i++) {
    if (risks[i] == RISK_NONE)
      batch->cases[batch->count++] = batch->cases[i];
    else if (risks[i] < sifter->seldom || sends_all)
      ARENA_PUSH(arena, risky.cases, risky.count, batch->cases[i]);
    else
      counters_add(arena, avoided_for, risk_reasons[risks[i]], 1, 0);
  }
  return risky;
}

static bool failures_pile_up(const Batch *batch) {
  size_t failures = 0;
  for (size_t i = 0; i < batch->count; i++) {
    const Result *result = &batch->cases[i]->result;
    failures += result->unanswered || kind_fails_batch(result_class(result)) ||
                result->kind == KIND_ACCEPTS_INVALID;
  }
  return failures >= MIN((size_t)PATIENCE, MAX(batch->count, (size_t)1));
}

void ssa_explore(Session *session, const Job *job, JobResult *job_result) {
  *job_result = (JobResult){0};
  Sifter sifter = sifter_of(session, job, job->step, job_result);
  Batch batch = supply_cases(session->arena, job);
  job_result->cases = batch.count;
  known_find_crash_prone(sifter.known);
  KnownSet costly = known_costly(sifter.known);
  Batch anyway = avoid_failures(&sifter, &costly, &batch);
  Batch risky = set_apart(&sifter, &costly, job, &batch);
  solver_share_aim(session, job, &batch);
  JointFailure joint = {0};
  batch.joint = risky.joint = &joint;
  double retried = session->retry_seconds;
  session->hurry = HURRY_BATCH;
  session->covering = job->covering;
  batch_check(session, job->step, &batch, PATIENCE);
  batch_check(session, job->step, &risky, PATIENCE);
  batch_check(session, job->step, &anyway, PATIENCE);
  session->covering = NULL;
  session->hurry = HURRY_NONE;
  for (size_t i = 0; i < risky.count; i++)
    batch.cases[batch.count++] = risky.cases[i];
  for (size_t i = 0; i < anyway.count; i++)
    batch.cases[batch.count++] = anyway.cases[i];
  job_result->avoided = job_result->cases - batch.count;
  job_result->sent = batch.cases;
  job_result->sent_count = batch.count;
  solver_share_prove(session, job, &batch, job_result);
  tally_cases(session->arena, &batch, job_result);
  if (joint.count > 0 || failures_pile_up(&batch))
    control_tool(session, job->step);
  if (joint.count > 0 && !sift_known_at_once(&sifter, &joint.result))
    keep_joint(&sifter, joint.cases, joint.count, joint.cases[0]->function, joint.result.kind);
  if (job->step->mode == STEP_TRANSFORM)
    check_own_folder(session, job, &batch, job_result);
  retried = session->retry_seconds - retried;
  double start = session_cpu_seconds(session);
  triage_batch(&sifter, &batch);
  job_result->triage_seconds = retried + session_cpu_seconds(session) - start;
}
