// Checking a user's file: the reference gets the user's own text, chunk by chunk.
#include "check/attempt.h"
#include "check/control.h"
#include "check/domain.h"
#include "check/prove.h"
#include "triage/pattern.h"
#include "triage/triage.h"

enum { PART_FUNCTIONS = 256 };

typedef struct {
  Session *session;
  Step step; // probed only once that is needed
  Source source;
  bool reduce;
  Report *report;
  bool controlled; // the tool has passed a control since its last batch
  bool failed;     // the tool does not take its command line
} Checker;

static void add_error(Checker *checker, const char *message) {
  Report *report = checker->report;
  ARENA_PUSH(checker->session->arena, report->errors, report->error_count, message);
}

static void add_located(Checker *checker, const Error *error) {
  add_error(checker, source_show(checker->session->arena, &checker->source, error));
}

static bool probe(Checker *checker) {
  Error error = {0};
  // A probe holds a control.
  if (checker->step.features && !checker->controlled)
    control_tool(checker->session, &checker->step);
  checker->controlled = true;
  if (!checker->failed && !step_probe(checker->session, &checker->step, &error)) {
    checker->failed = true;
    add_error(checker, arena_strdup(checker->session->arena, error.message));
  }
  return !checker->failed;
}

// A function that cannot be printed again is its own reduced case.
static const Finding *finding_of(Checker *checker, const Case *subject, const Chunk *chunk,
                                 const char **unreduced) {
  Session *session = checker->session;
  const Function *function = subject->function;
  const char *text = NULL;
  if (!checker->source.binary) {
    Batch batch = {&(Case *){(Case *)subject}, 1, .source = &checker->source, .chunk = chunk};
    text = attempt_render(session, &checker->step, &batch).source.text.data;
  } else if (checker->source.assembly) {
    text = checker->source.assembly->text.data;
  } else {
    Str module = checker->source.text;
    text = checker->step.domain->show(session, &checker->step, &module, NULL) ? module.data : NULL;
  }
  Suspect suspect = {.step = &checker->step, .now = *subject, .original = function};
  suspect.lost = function->fault || function->unverified || function->unevaluated;
  triage_all(session, &suspect, 1, NULL);
  *unreduced = !suspect.lost           ? NULL
               : function->unverified  ? function->unverified
               : function->unevaluated ? function->unevaluated
                                       : "it shows its fault only as it is written in this file";
  if (suspect.lost)
    suspect = (Suspect){.step = &checker->step, .now = *subject, .verbatim = text ? text : ""};
  Finding *finding = ARENA_NEW(session->arena, Finding, 1);
  const Step *own = &checker->step;
  KnownSet known =
      known_set(session->arena, suspect.step, &function_patterns, own->known, own->known_count);
  return describe_finding(session, &suspect, text, own->known ? &known : NULL, finding) ? finding
                                                                                        : NULL;
}

static void add_item(Checker *checker, Case *subject, const Chunk *chunk, const char *name) {
  Arena *arena = checker->session->arena;
  Result *result = &subject->result;
  bool diverges = result_diverges(result);
  // A failure may only be the command line's, or what this version lacks.
  bool of_validity = result->kind == KIND_REJECTS_VALID || result->kind == KIND_ACCEPTS_INVALID;
  bool fails = (result->output && result->verdict != VERDICT_AGREE) || result->unanswered;
  if (fails || of_validity || (diverges && checker->reduce)) {
    if (!probe(checker))
      return;
    if (of_validity)
      batch_review(arena, &checker->step, subject);
  }
  Error error = {0};
  if (result->verdict == VERDICT_AGREE && result->output && checker->step.mode != STEP_VERIFY) {
    function_verify(subject->function, &error);
    add_located(checker, &error);
    return;
  }
  Checked item = {name, *result, NULL, subject->function};
  if (result_diverges(result) && checker->reduce)
    item.finding = finding_of(checker, subject, chunk, &item.unreduced);
  ARENA_PUSH(arena, checker->report->items, checker->report->count, item);
}

// Text that we cannot read is bad input if the reference rejects it too. Else it is beyond us, and
// only a broken rule of the verifier's is held against the reference.
static void check_unread(Checker *checker, const Chunk *chunk) {
  Arena *arena = checker->session->arena;
  const Step *step = &checker->step;
  const char *reason =
      chunk->error ? source_describe(arena, &checker->source, chunk->error) : chunk->unverified;
  Function *function = attempt_stand_in(arena, step->domain->dialect, reason);
  function->fault = chunk->error && chunk->error->rule ? chunk->error : NULL;
  Case subject = {.function = function};
  Chunk whole = {.span = chunk->span};
  batch_check(checker->session, step,
              &(Batch){&(Case *){&subject}, 1, EFFORT_CHECK, &checker->source, &whole}, SIZE_MAX);
  if (subject.result.verdict == VERDICT_UNSUPPORTED && subject.result.output && chunk->error) {
    function->fault = chunk->error;
    subject.result = (Result){.verdict = VERDICT_AGREE, .output = subject.result.output};
  } else if (subject.result.verdict == VERDICT_UNSUPPORTED) {
    subject.result.reason = reason;
  }
  add_item(checker, &subject, &whole, chunk->count == 1 ? chunk->functions[0]->name : NULL);
}

// Whether the tool rejected only what the parser passes over: it takes the function as we print it.
static bool rejects_skimmed(Checker *checker, const Case *subject) {
  return subject->function->dialect->skims &&
         shrink_try(checker->session, &checker->step, subject->function).kind != KIND_REJECTS_VALID;
}

static bool reference_reads(Checker *checker, const Chunk *chunk) {
  const Step *verifier = checker->step.verifier;
  Case subject = {.function =
                      attempt_stand_in(checker->session->arena, checker->step.domain->dialect, "")};
  Batch batch = {&(Case *){&subject}, 1, EFFORT_CHECK, &checker->source, &(Chunk){chunk->span}};
  return verifier &&
         verifier->driver->attempt(checker->session, verifier, &batch).status == ATTEMPT_DONE;
}

// What fails only on several functions together is the file's fault, and cannot be reduced.
static void add_joint(Checker *checker, const Batch *batch) {
  const JointFailure *joint = batch->joint;
  Batch again = {joint->cases,  joint->count, batch->effort,
                 batch->source, batch->chunk, .failure_only = true};
  AttemptStatus status =
      checker->step.driver->attempt(checker->session, &checker->step, &again).status;
  if (status == ATTEMPT_DONE || !probe(checker))
    return;
  Checked item = {.result = joint->result};
  item.result.reason = arena_printf(checker->session->arena,
                                    "%s; it takes several of the functions from %s to %s together",
                                    item.result.reason, joint->cases[0]->function->name,
                                    joint->cases[joint->count - 1]->function->name);
  ARENA_PUSH(checker->session->arena, checker->report->items, checker->report->count, item);
}

static void check_part(Checker *checker, FilePart part) {
  Arena *arena = checker->session->arena;
  const Chunk *chunk = part.chunk;
  checker->controlled = false;
  if (chunk->over_limit) {
    add_located(checker, chunk->error);
    return;
  }
  if (chunk->readable && chunk->readable->count > 0 && reference_reads(checker, chunk)) {
    chunk = chunk->readable;
    part.count = chunk->count;
  }
  if (chunk->error || (chunk->count == 0 && chunk->unverified)) {
    check_unread(checker, chunk);
    return;
  }
  Case *cases = ARENA_NEW(arena, Case, part.count);
  Batch batch = {
      ARENA_NEW(arena, Case *, part.count), part.count, EFFORT_CHECK, &checker->source, chunk,
      .joint = &(JointFailure){0}};
  for (size_t i = 0; i < part.count; i++) {
    cases[i].function = chunk->functions[part.first + i];
    batch.cases[i] = &cases[i];
    if (step_compares_values(&checker->step))
      prove_aim(checker->session, &cases[i]);
  }
  batch_check(checker->session, &checker->step, &batch, SIZE_MAX);
  for (size_t i = 0; i < part.count && !checker->failed; i++) {
    Result *result = &cases[i].result;
    // The fault may lie in the text around the function.
    if (result->kind == KIND_REJECTS_VALID && chunk->unverified)
      *result = result_unsupported(chunk->unverified);
    else if (result->kind == KIND_REJECTS_VALID && rejects_skimmed(checker, &cases[i]))
      *result = result_unsupported(
          arena_printf(arena, "the tool rejects text that the own verifier passes over: %s",
                       attempt_first_message(arena, result->output)));
    add_item(checker, &cases[i], chunk, cases[i].function->name);
  }
  if (batch.joint->count > 0)
    add_joint(checker, &batch);
}

static Checker *checker_new(Session *session, const Step *step, const Source *source, bool reduce,
                            Report *report) {
  *report = (Report){0};
  Checker *checker = ARENA_NEW(session->arena, Checker, 1);
  *checker = (Checker){session, *step, *source, reduce, report};
  if (step->verifier == step)
    checker->step.verifier = &checker->step;
  return checker;
}

void ssa_check(Session *session, const Step *step, const Source *source, bool reduce,
               Report *report) {
  Checker *checker = checker_new(session, step, source, reduce, report);
  Module module;
  Error error = {0};
  if (!domain_read(session, step->domain, step, &checker->source, &module, &error)) {
    add_located(checker, &error);
    return;
  }
  for (size_t i = 0; i < module.count && !checker->failed && !session->broken; i++)
    check_part(checker, (FilePart){&module.chunks[i], 0, module.chunks[i].count});
}

static bool can_cut(const Chunk *chunk) {
  for (size_t i = 0; i < chunk->count; i++)
    if (chunk->functions[i]->span.end == chunk->functions[i]->span.begin)
      return false;
  return !chunk->error;
}

size_t ssa_parts(Arena *arena, const Module *module, FilePart **parts) {
  size_t count = 0;
  *parts = NULL;
  for (const Chunk *chunk = module->chunks; chunk < module->chunks + module->count; chunk++) {
    size_t cuts = can_cut(chunk) ? MAX(chunk->count / PART_FUNCTIONS, (size_t)1) : 1;
    for (size_t i = 0; i < cuts; i++) {
      size_t first = i * chunk->count / cuts;
      ARENA_PUSH(arena, *parts, count,
                 (FilePart){chunk, first, (i + 1) * chunk->count / cuts - first});
    }
  }
  return count;
}

void ssa_check_part(Session *session, const Step *step, const Source *source, FilePart part,
                    bool reduce, Report *report) {
  check_part(checker_new(session, step, source, reduce, report), part);
}
