// One job of a campaign: check its cases, and pay only for the divergences that nothing explains.
#include <stdlib.h>

#include "base/hash.h"
#include "base/map.h"
#include "check/attempt.h"
#include "check/control.h"
#include "check/own.h"
#include "check/solver_share.h"
#include "check/supply.h"
#include "check/tally.h"
#include "triage/triage.h"

enum {
  PATIENCE = 3,
  MAX_QUIET = 8, // suspects of one job
  MAX_LOUD = 3,
  // One job in so many reduces a divergence that only has the ops of a known shape, or one that
  // holds a known shape: it may have a cause of its own.
  LOOSE_ODDS = 6,
  EXPLAINED_ODDS = 48,
  // If at most one case in FEW_RISKY runs a risk, one job in RISKY_ODDS sends them.
  FEW_RISKY = 4,
  RISKY_ODDS = 3,
  // The same in a saturated job.
  SATURATED_FEW_RISKY = 2,
  SATURATED_RISKY_ODDS = 16,
};

typedef struct {
  Session *session;
  const Job *job;
  JobResult *job_result;
  Map signatures; // known, or found by this job
  KnownSet shapes;
  Suspect *suspects;
  size_t count, quiet, loud;
  Risk seldom; // few cases run this risk or more, and most jobs leave them out
} Sifter;

static Sifter sifter_of(Session *session, const Job *job, const Step *step, JobResult *job_result) {
  Sifter sifter = {session,
                   job,
                   job_result,
                   {.arena = session->arena},
                   .shapes = {.step = step},
                   .seldom = RISK_COUNT};
  for (size_t i = 0; i < job->known_count; i++) {
    map_slot(&sifter.signatures, str_of(job->known[i].signature));
    known_add(session->arena, &sifter.shapes, &job->known[i]);
  }
  return sifter;
}

static void add_hit(Sifter *sifter, const char *signature) {
  if (signature[0])
    counters_add(sifter->session->arena, &sifter->job_result->hits, signature, 1, 0);
}

// The known signature that needs no reducing to tell, or NULL.
static const char *known_at_once(const Sifter *sifter, const Result *result) {
  const Step *step = sifter->shapes.step;
  for (size_t i = 0; i <= step->basic_count + (step->verifier != NULL); i++) {
    const Step *scope = i < step->basic_count    ? step->basics[i]
                        : i == step->basic_count ? step
                                                 : step->verifier;
    const char *signature = signature_early(sifter->session->arena, scope, result);
    if (signature && map_find(&sifter->signatures, str_of(signature)))
      return signature;
  }
  return NULL;
}

// Whether a suspect so far probably has the same cause.
static bool is_covered(const Sifter *sifter, const Case *subject) {
  for (size_t i = 0; i < sifter->count; i++) {
    const Case *other = &sifter->suspects[i].now;
    if (!shrink_same(&other->result, &subject->result))
      continue;
    if (!kind_fails_batch(other->result.kind) &&
        signature_early(sifter->session->arena, sifter->shapes.step, &other->result))
      return true;
    size_t missing = 0;
    for (size_t a = 0; a < other->function->count; a++) {
      const Node *node = &other->function->nodes[a];
      size_t b = 0;
      while (b < subject->function->count && subject->function->nodes[b].op != node->op)
        b++;
      missing += node_is_op(node) && b == subject->function->count;
    }
    if (missing == 0)
      return true;
  }
  return false;
}

static bool suspect(Sifter *sifter, const Case *subject) {
  bool quiet = kind_is_wrong_code(subject->result.kind);
  size_t *taken = quiet ? &sifter->quiet : &sifter->loud;
  if (*taken == (quiet ? MAX_QUIET : MAX_LOUD) || is_covered(sifter, subject))
    return false;
  ++*taken;
  ARENA_PUSH(
      sifter->session->arena, sifter->suspects, sifter->count,
      (Suspect){.step = sifter->shapes.step, .now = *subject, .original = subject->function});
  return true;
}

static const char *explain(const Sifter *sifter, const Case *subject, bool loosely) {
  return known_explain(&sifter->shapes, subject->function, &subject->result, loosely);
}

static void sift(Sifter *sifter, const Case *subject, bool looks_closer) {
  const char *signature = known_at_once(sifter, &subject->result);
  if (kind_fails_batch(subject->result.kind)) {
    // It got past the known shapes, so it has one to add.
    // Invalid output that the tool places itself costs less to meet again than to reduce, and
    // one of a few cases that are kept out of the main batch already needs no shape.
    const Driver *driver = sifter->shapes.step->driver;
    bool cheap = (subject->result.kind == KIND_INVALID_OUTPUT && driver->many_invalid) ||
                 (subject->result.kind == KIND_REJECTS_VALID && driver->robust);
    bool apart = signature && known_risk(&sifter->shapes, subject->function) >= sifter->seldom;
    bool learns = !apart && (!(cheap || sifter->job->saturated) || looks_closer);
    signature = signature || learns ? signature : explain(sifter, subject, false);
    if ((!signature || learns) && suspect(sifter, subject))
      return;
  } else if (!signature && !(signature = explain(sifter, subject, false))) {
    signature = explain(sifter, subject, true);
    if ((!signature || looks_closer) && suspect(sifter, subject))
      return;
  }
  if (signature)
    add_hit(sifter, signature);
}

static int compare_sizes(const void *left, const void *right) {
  const Case *a = *(const Case *const *)left;
  const Case *b = *(const Case *const *)right;
  if (a->function->count != b->function->count)
    return a->function->count < b->function->count ? -1 : 1;
  return strcmp(a->function->name, b->function->name);
}

// Keeps the module that the tool got: those of the cases that could stand beside `member`.
static void keep_joint(Sifter *sifter, Case *const *cases, size_t count, const Function *member,
                       Kind kind) {
  Session *session = sifter->session;
  const Step *step = sifter->shapes.step;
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

static void report(Sifter *sifter, const Batch *batch) {
  Session *session = sifter->session;
  JobResult *job_result = sifter->job_result;
  const char **explained = ARENA_NEW(session->arena, const char *, sifter->count);
  triage_all(session, sifter->suspects, sifter->count, &sifter->shapes, explained);
  for (size_t i = 0; i < sifter->count; i++) {
    const Suspect *found = &sifter->suspects[i];
    if (found->lost && explained[i]) {
      add_hit(sifter, explained[i]);
      continue;
    }
    if (found->lost) {
      counters_add(session->arena, &job_result->notes, "a divergence did not show alone", 1, 0);
      // In a batch, a slow case is taken for a hang.
      if (found->now.result.kind != KIND_HANG)
        keep_joint(sifter, batch->cases, batch->count, found->original, found->now.result.kind);
      continue;
    }
    Str signature = str_of(signature_of(session->arena, found));
    Finding finding;
    if (!describe_finding(session, found, NULL, map_find(&sifter->signatures, signature), &finding))
      continue;
    ARENA_PUSH(session->arena, job_result->findings, job_result->finding_count, finding);
    map_slot(&sifter->signatures, signature);
  }
}

static void triage_batch(Sifter *sifter, const Batch *batch) {
  Case **diverging = NULL;
  size_t count = 0;
  for (size_t i = 0; i < batch->count; i++)
    if (result_diverges(&batch->cases[i]->result))
      ARENA_PUSH(sifter->session->arena, diverging, count, batch->cases[i]);
  if (count == 0)
    return;
  qsort((void *)diverging, count, sizeof *diverging, compare_sizes);
  uint64_t luck = hash_mix(sifter->job->seed, 0);
  bool seeded = !sifter->job->bytes.data;
  for (size_t i = 0; i < count; i++)
    sift(sifter, diverging[i], !seeded || luck % LOOSE_ODDS == 0);
  const Case *drawn = diverging[(luck >> 32) % count];
  if (seeded && luck % EXPLAINED_ODDS == 1 && drawn->result.verdict == VERDICT_DIVERGE &&
      kind_is_wrong_code(drawn->result.kind) && suspect(sifter, drawn))
    sifter->suspects[sifter->count - 1].doubted = true;
  report(sifter, batch);
}

static void check_own_folder(Session *session, const Job *job, const Batch *batch,
                             JobResult *job_result) {
  Arena *arena = session->arena;
  const Step *step = own_step(arena, job->step);
  Batch wrong = {.effort = batch->effort};
  for (size_t i = 0; i < batch->count; i++) {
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

// Takes out of the batch the cases that hold a known loud fault. Those that only run a risk are
// given back apart, so that their failures repeat no other's work.
static Batch set_apart(Sifter *sifter, Batch *batch) {
  Arena *arena = sifter->session->arena;
  const KnownSet *shapes = &sifter->shapes;
  const Job *job = sifter->job;
  Counters *avoided_for = &sifter->job_result->avoided_for;
  known_find_crash_prone(arena, &sifter->shapes);
  size_t few = batch->count / (job->saturated ? SATURATED_FEW_RISKY : FEW_RISKY);
  Risk *risks = ARENA_NEW(arena, Risk, batch->count);
  size_t counts[RISK_COUNT] = {0};
  size_t count = 0;
  for (size_t i = 0; i < batch->count; i++) {
    const char *signature = known_predicts_failure(shapes, batch->cases[i]->function);
    if (signature) {
      counters_add(arena, avoided_for, signature, 1, 0);
      continue;
    }
    risks[count] = known_risk(shapes, batch->cases[i]->function);
    counts[risks[count]]++;
    batch->cases[count++] = batch->cases[i];
  }
  for (size_t apart = 0; !shapes->step->driver->robust && sifter->seldom > RISK_OPS;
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
    failures += result->unanswered || kind_fails_batch(result->kind) ||
                result->kind == KIND_ACCEPTS_INVALID;
  }
  return failures >= MIN((size_t)PATIENCE, MAX(batch->count, (size_t)1));
}

void ssa_explore(Session *session, const Job *job, JobResult *job_result) {
  *job_result = (JobResult){0};
  Sifter sifter = sifter_of(session, job, job->step, job_result);
  Batch batch = supply_cases(session->arena, job);
  job_result->cases = batch.count;
  Batch risky = set_apart(&sifter, &batch);
  solver_share_aim(session, job, &batch);
  JointFailure joint = {0};
  batch.joint = risky.joint = &joint;
  double retried = session->retry_seconds;
  session->hurry = HURRY_BATCH;
  batch_check(session, job->step, &batch, PATIENCE);
  batch_check(session, job->step, &risky, PATIENCE);
  session->hurry = HURRY_NONE;
  for (size_t i = 0; i < risky.count; i++)
    batch.cases[batch.count++] = risky.cases[i];
  job_result->avoided = job_result->cases - batch.count;
  solver_share_prove(session, job, &batch, job_result);
  tally_cases(session->arena, &batch, job_result);
  if (joint.count > 0 || failures_pile_up(&batch))
    control_tool(session, job->step);
  if (joint.count > 0 && !known_at_once(&sifter, &joint.result))
    keep_joint(&sifter, joint.cases, joint.count, joint.cases[0]->function, joint.result.kind);
  if (job->step->mode == STEP_TRANSFORM)
    check_own_folder(session, job, &batch, job_result);
  retried = session->retry_seconds - retried;
  double start = session_cpu_seconds(session);
  triage_batch(&sifter, &batch);
  job_result->triage_seconds = retried + session_cpu_seconds(session) - start;
}
