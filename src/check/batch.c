// Getting a verdict for every case of a batch, though some of them make the tool fail.
#include <stdlib.h>

#include "check/attempt.h"
#include "check/domain.h"

enum {
  INVALID_PATIENCE = 24,
  PACE_MARGIN = 4,
  NAMED_CRASHES = 4, // need no bisection, so this many count as one failure
};

static const char given_up[] = "its batch failed too often to track down";

typedef struct {
  Session *session;
  const Step *step;
  const Batch *batch;
  size_t patience, named_crashes;
  size_t whole;    // how many cases the first try had
  bool first_only; // stop once the patience has run out
  bool misled;     // a crash named a case that passes alone, so bisection is quicker
  Batch failed;    // on which a pass gave an error: the verifier will say whose fault that is
} Search;

const char *attempt_first_message(Arena *arena, const char *output) {
  const char *at = output ? strstr(output, "error: ") : NULL;
  at = at ? at + strlen("error: ") : output ? output : "";
  return arena_printf(arena, "%.*s", (int)MIN(strcspn(at, "\r\n"), (size_t)120), at);
}

// LLVM's readers refuse some invalid input by a fatal error, which aborts.
static bool is_refusal(const Search *search, const Case *subject, const Attempt *attempt) {
  Str cause = str_of(attempt->cause);
  if (!str_starts(cause, "LLVM ERROR") || str_find(cause, "out of memory") ||
      str_find(cause, "unable to grow"))
    return false;
  const Step *verifier = search->step->verifier;
  if (search->step->mode == STEP_VERIFY)
    return str_find(cause, "Broken") || function_verify(subject->function, NULL) != VALIDITY_VALID;
  if (!verifier || !search->batch->source)
    return false;
  Batch alone = *search->batch;
  alone.cases = &(Case *){&(Case){.function = subject->function}};
  alone.count = 1;
  Search asked = {search->session, verifier, &alone};
  Attempt verified = verifier->driver->attempt(search->session, verifier, &alone);
  return verified.status == ATTEMPT_FAILED ||
         (verified.status == ATTEMPT_CRASH && is_refusal(&asked, subject, &verified));
}

static void conclude(Search *search, Case *subject, const Attempt *attempt, const char *output) {
  Arena *arena = search->session->arena;
  AttemptStatus status = attempt->status;
  if (output != attempt->output && (status == ATTEMPT_FAILED || status == ATTEMPT_DECLINED) &&
      search->step->driver->declines)
    status = attempt_declines(search->step, output) ? ATTEMPT_DECLINED : ATTEMPT_FAILED;
  if (status == ATTEMPT_CRASH && is_refusal(search, subject, attempt))
    status = ATTEMPT_FAILED;
  Result result = {VERDICT_DIVERGE, .cause = attempt->cause, .output = output ? output : ""};
  if (status == ATTEMPT_FAILED) {
    attempt_reject(search->session, search->step, subject, output);
    if (search->step->mode != STEP_VERIFY)
      ARENA_PUSH(arena, search->failed.cases, search->failed.count, subject);
    return;
  }
  if (status == ATTEMPT_DECLINED) {
    result.verdict = VERDICT_UNSUPPORTED;
    result.reason = attempt_first_message(arena, output);
  } else if (status == ATTEMPT_INVALID_OUTPUT) {
    result.kind = KIND_INVALID_OUTPUT;
    result.reason = "the output for valid input must be valid";
  } else if (status == ATTEMPT_LINK_FAILURE) {
    result.kind = KIND_LINK_FAILURE;
    result.reason = "the code for valid input must link";
  } else {
    result.kind = status == ATTEMPT_CRASH ? KIND_CRASH : KIND_HANG;
    result.reason = status == ATTEMPT_CRASH ? "no input may crash the tool" : attempt->cause;
  }
  subject->result = result;
}

static void give_up(Case **cases, size_t count) {
  for (size_t i = 0; i < count; i++)
    cases[i]->result = result_unsupported(given_up);
}

bool batch_gave_up(const Case *subject) { return subject->result.reason == given_up; }

// The CPU time of a step's attempts that went well.
typedef struct {
  double fastest, slowest;
} Pace;

// `share` is that of a batch that hung, or 0.
static double cpu_limit(const Session *session, const Pace *pace, double share) {
  if (session->hurry == HURRY_NONE)
    return 0;
  if (pace->slowest > 0 && (session->hurry == HURRY_CASE || share > 0))
    return PACE_MARGIN * (pace->fastest + share * pace->slowest) + 0.15;
  return MAX(PACE_MARGIN * pace->slowest, settings_hasty(session->settings).timeout);
}

// In haste, a part of a batch that hung gets less time. A case alone gets all that the session's
// hurry allows.
static Attempt try_part(const Search *search, Case **cases, size_t count, bool haste) {
  Session *session = search->session;
  const Settings *settings = session->settings;
  Pace *pace = session_resource(session, search->step->label, sizeof *pace, NULL);
  Settings limited = haste && count > 1 ? settings_hasty(settings) : *settings;
  limited.cpu_limit = cpu_limit(session, pace, haste ? (double)count / (double)search->whole : 0);
  Batch part = *search->batch;
  part.cases = cases;
  part.count = count;
  session->settings = &limited;
  double start = session->tool_seconds;
  Attempt attempt = search->step->driver->attempt(session, search->step, &part);
  double spent = session->tool_seconds - start;
  if (count < search->whole)
    session->retry_seconds += spent;
  if (attempt.status == ATTEMPT_DONE && spent > 0)
    *pace =
        (Pace){pace->fastest > 0 ? MIN(pace->fastest, spent) : spent, MAX(pace->slowest, spent)};
  session->settings = settings;
  return attempt;
}

static bool settle(Search *search, Case **cases, size_t count, bool haste, bool known_bad);

static void settle_named(Search *search, Case *subject, bool haste) {
  size_t patience = search->patience;
  // A batch that is merely slow names an innocent case too, but halving a hang costs far more.
  search->misled |= settle(search, &subject, 1, haste, false) && !haste;
  if (!search->first_only && subject->result.kind == KIND_CRASH &&
      ++search->named_crashes % NAMED_CRASHES != 0)
    search->patience = patience;
}

// The tool got through the cases before a crash. With those last, the next crash comes early, and
// no case is worked on more than twice.
static void put_last(Arena *arena, Case **cases, size_t count, size_t passed) {
  Case **old = arena_copy(arena, cases, count * sizeof *cases);
  for (size_t i = 0; i < count; i++)
    cases[i] = old[(i + passed) % count];
}

// Settles the cases that messages point at, moves the others to the front, and counts those.
static size_t settle_noted(Search *search, Case **cases, size_t count, const Attempt *attempt) {
  bool is_hint = attempt->status == ATTEMPT_CRASH || attempt->status == ATTEMPT_HANG;
  size_t left = 0;
  size_t passed = 0;
  for (size_t i = 0; i < count; i++) {
    Case *subject = cases[i];
    if (!attempt->notes[i]) {
      cases[left++] = subject;
    } else if (is_hint) {
      settle_named(search, subject, attempt->status == ATTEMPT_HANG);
      passed = left;
    } else {
      conclude(search, subject, attempt, attempt->notes[i]);
    }
  }
  if (!search->first_only)
    put_last(search->session->arena, cases, left, passed);
  search->patience -= !is_hint && search->patience > 0;
  return left;
}

// For cases whose halves have been settled. A hang may only be the sum of their times.
static void note_joint_failure(Search *search, Case **cases, size_t count, const Attempt *attempt) {
  JointFailure *joint = search->batch->joint;
  if (!joint || joint->count > 0 ||
      (attempt->status != ATTEMPT_CRASH && attempt->status != ATTEMPT_INVALID_OUTPUT))
    return;
  for (size_t i = 0; i < count; i++)
    if (cases[i]->result.output || cases[i]->result.reason == given_up)
      return;
  Case all = {.function = cases[0]->function};
  conclude(&(Search){search->session, search->step, &(Batch){0}}, &all, attempt, attempt->output);
  if (result_diverges(&all.result))
    *joint = (JointFailure){
        (Case **)arena_copy(search->session->arena, (void *)cases, count * sizeof *cases), count,
        all.result};
}

// True if the tool got through all of them at once. `known_bad` saves finding out that it cannot.
static bool settle(Search *search, Case **cases, size_t count, bool haste, bool known_bad) {
  bool clean = !known_bad;
  while (count > 0 && !search->session->broken && (search->patience || !search->first_only)) {
    Attempt attempt = {.status = ATTEMPT_DONE};
    if (!known_bad || count == 1) {
      attempt = try_part(search, cases, count, haste);
      if (attempt.status == ATTEMPT_DONE)
        return clean;
      clean = false;
      haste = haste || attempt.status == ATTEMPT_HANG;
      if (count == 1) {
        conclude(search, cases[0], &attempt, attempt.output);
        search->patience -= search->patience > 0;
        return false;
      }
      bool noted = attempt.notes && search->patience > 0 &&
                   !(search->misled && attempt.status == ATTEMPT_CRASH);
      size_t left = noted ? settle_noted(search, cases, count, &attempt) : count;
      if (left < count && attempt.rest_done)
        return false;
      if (left < count) {
        count = left;
        continue;
      }
    }
    if (search->patience == 0)
      break;
    bool first_is_clean = settle(search, cases, count / 2, haste, false);
    settle(search, cases + count / 2, count - count / 2, haste, first_is_clean);
    note_joint_failure(search, cases, count, &attempt);
    return false;
  }
  give_up(cases, count);
  return false;
}

// A pass failed on these. Where the verifier takes the input, the pass broke it.
static void ask_verifier(Search *search) {
  Session *session = search->session;
  const Step *verifier = search->step->verifier;
  Batch failed = *search->batch;
  failed.cases = search->failed.cases;
  failed.count = search->failed.count;
  if (!verifier || failed.count == 0)
    return;
  const char **outputs = ARENA_NEW(session->arena, const char *, failed.count);
  for (size_t i = 0; i < failed.count; i++)
    outputs[i] = failed.cases[i]->result.output;
  batch_check(session, verifier, &failed, SIZE_MAX);
  Attempt invalid = {.status = ATTEMPT_INVALID_OUTPUT};
  for (size_t i = 0; i < failed.count; i++)
    if (failed.cases[i]->result.verdict == VERDICT_AGREE && !failed.cases[i]->result.output)
      conclude(search, failed.cases[i], &invalid, outputs[i]);
}

static uint64_t module_kind(const Step *step, const Case *subject) {
  return step->domain->module_kind ? step->domain->module_kind(subject->function) : 0;
}

// Settles the cases of each Domain.module_kind together.
static void settle_kinds(Search *search) {
  const Batch *batch = search->batch;
  Arena *arena = search->session->arena;
  uint64_t *kinds = ARENA_NEW(arena, uint64_t, batch->count);
  bool *taken = ARENA_NEW(arena, bool, batch->count);
  Case **cases = ARENA_NEW(arena, Case *, batch->count);
  for (size_t i = 0; i < batch->count; i++)
    kinds[i] = module_kind(search->step, batch->cases[i]);
  for (size_t first = 0; first < batch->count; first++) {
    if (taken[first])
      continue;
    size_t count = 0;
    for (size_t i = first; i < batch->count; i++) {
      if (kinds[i] == kinds[first]) {
        cases[count++] = batch->cases[i];
        taken[i] = true;
      }
    }
    search->whole = count;
    settle(search, cases, count, false, false);
  }
}

static void settle_all(Session *session, const Step *step, const Batch *batch, size_t patience) {
  Search search = {session, step, batch, .patience = patience};
  settle_kinds(&search);
  ask_verifier(&search);
}

static bool is_whole(const Batch *batch) {
  for (size_t i = 0; batch->source && i < batch->count; i++) {
    Span span = batch->cases[i]->function->span;
    if (batch->source->binary || span.end == span.begin)
      return true;
  }
  return false;
}

// A reprint brings its callees along, under names that another function of the file may have. So
// each goes under a new name, and gets its own back.
static void settle_reprints(Session *session, const Step *step, const Batch *reprints) {
  Arena *arena = session->arena;
  const Function **own = ARENA_NEW(arena, const Function *, reprints->count);
  for (size_t i = 0; i < reprints->count; i++) {
    own[i] = reprints->cases[i]->function;
    Function *renamed = function_clone(arena, own[i]);
    renamed->name = arena_printf(arena, "f%zu", i);
    reprints->cases[i]->function = renamed;
  }
  settle_all(session, step, reprints, SIZE_MAX);
  for (size_t i = 0; i < reprints->count; i++)
    reprints->cases[i]->function = own[i];
}

// A user's file that cannot be cut into functions. If it fails, reprints tell whose fault that is.
static void settle_whole(Session *session, const Step *step, const Batch *batch, bool invalid) {
  Search search = {session, invalid && step->verifier ? step->verifier : step, batch,
                   .patience = 0};
  Attempt attempt = try_part(&search, batch->cases, batch->count, false);
  if (attempt.status == ATTEMPT_DONE) {
    for (size_t i = 0; i < batch->count && search.step != step; i++)
      if (batch->cases[i]->result.verdict == VERDICT_AGREE && !batch->cases[i]->result.output)
        batch->cases[i]->result = result_unsupported("another function of the file is invalid");
    return;
  }
  const char *failed = arena_printf(
      session->arena, "the tool failed on the file as a whole: %s",
      attempt.cause ? attempt.cause : attempt_first_message(session->arena, attempt.output));
  bool explained = false;
  Batch reprints = {.effort = batch->effort};
  for (size_t i = 0; i < batch->count; i++) {
    Case *subject = batch->cases[i];
    Validity validity = function_verify(subject->function, NULL);
    subject->result = result_unsupported(failed);
    if (validity == VALIDITY_INVALID || batch->count == 1) {
      conclude(&search, subject, &attempt, attempt.output);
      explained = true;
    } else if (validity == VALIDITY_VALID && !subject->function->unevaluated) {
      ARENA_PUSH(session->arena, reprints.cases, reprints.count, subject);
    }
  }
  settle_reprints(session, step, &reprints);
  for (size_t i = 0; i < reprints.count; i++)
    explained = explained || reprints.cases[i]->result.output;
  size_t noted = attempt.notes ? batch->count - 1 : 0;
  while (noted > 0 && !attempt.notes[noted])
    noted--;
  if (!explained)
    conclude(&search, batch->cases[noted], &attempt, attempt.output);
  ask_verifier(&search);
}

// Why the function is not worth sending, or NULL. A user's own text may spell a splat another way.
static const char *unsendable(Arena *arena, const Step *step, const Batch *batch,
                              const Function *function) {
  const char *lacks =
      !batch->source && step->features ? features_missing_constant(step->features, function) : NULL;
  if (lacks)
    return arena_printf(arena, "this %s lacks %s", step->driver->name, lacks);
  for (size_t i = 0; step->mode != STEP_VERIFY && i < function->count; i++)
    if (function->nodes[i].op->needs & ~step->provides)
      return arena_printf(arena, "the target lacks %s", function->nodes[i].op->name);
  return NULL;
}

static bool prints_as_valid(Arena *arena, const Function *function) {
  ArenaMark mark = arena_mark(arena);
  Source source = source_of(arena, "case", dialect_print_one(arena, function));
  Module module;
  function->dialect->parse(arena, function->dialect, &source, &module);
  const Chunk *chunk = module.chunks;
  bool valid = !chunk->error && !chunk->unverified && chunk->count > 0;
  for (size_t i = 0; valid && i < chunk->count; i++)
    valid = function_verify(chunk->functions[i], NULL) == VALIDITY_VALID;
  arena_rewind(arena, mark);
  return valid;
}

// A tool sees text, and not every fault of a function survives its printing.
static void review_sent(Arena *arena, const Step *step, const Batch *batch, Case *subject) {
  if (subject->result.kind == KIND_ACCEPTS_INVALID && !batch->source &&
      prints_as_valid(arena, subject->function))
    subject->result = result_unsupported("what makes it invalid does not show in its text");
  batch_review(arena, step, subject);
}

void batch_review(Arena *arena, const Step *step, Case *subject) {
  Result *result = &subject->result;
  bool may_lack =
      result->kind == KIND_REJECTS_VALID ||
      (result->kind == KIND_ACCEPTS_INVALID && step->verifier && step->verifier->driver->strangers);
  const char *lacks = may_lack && step->features
                          ? features_missing(arena, step->features, subject->function)
                          : NULL;
  if (lacks)
    *result =
        result_unsupported(arena_printf(arena, "this %s lacks %s", step->driver->name, lacks));
  unsigned long major = step->version ? strtoul(step->version, NULL, 10) : 0;
  if (result->kind == KIND_REJECTS_VALID && major && major < step->domain->rules_since)
    *result = result_unsupported(arena_printf(arena, "version %lu has an older language: %s", major,
                                              attempt_first_message(arena, result->output)));
  if (result->verdict == VERDICT_DIVERGE && step->domain->review)
    step->domain->review(arena, step, subject->function, result);
  if (!result_diverges(result))
    result->kind = KIND_NONE;
}

void batch_check(Session *session, const Step *step, const Batch *batch, size_t patience) {
  Arena *arena = session->arena;
  Batch valid = *batch;
  valid.cases = NULL;
  valid.count = 0;
  Batch invalid = valid;
  for (size_t i = 0; i < batch->count; i++) {
    Case *subject = batch->cases[i];
    const char *reason = unsendable(arena, step, batch, subject->function);
    if (function_verify(subject->function, NULL) == VALIDITY_INVALID)
      ARENA_PUSH(arena, invalid.cases, invalid.count, subject);
    else if (reason)
      subject->result = result_unsupported(reason);
    else
      ARENA_PUSH(arena, valid.cases, valid.count, subject);
  }
  const Step *verifier = step->verifier ? step->verifier : step;
  if (is_whole(batch)) {
    if (valid.count + invalid.count > 0)
      settle_whole(session, step, invalid.count ? batch : &valid, invalid.count > 0);
  } else {
    settle_all(session, step, &valid, patience);
    size_t together = verifier->driver->many_invalid ? invalid.count : 1;
    for (size_t i = 0; i < invalid.count; i += together) {
      Batch part = invalid;
      part.cases += i;
      part.count = together;
      settle_all(session, verifier, &part, MAX(patience, (size_t)INVALID_PATIENCE));
    }
  }
  for (size_t i = 0; i < batch->count; i++)
    review_sent(arena, step, batch, batch->cases[i]);
}

size_t batch_check_until_failure(Session *session, const Step *step, const Batch *batch) {
  if (function_verify(batch->cases[0]->function, NULL) == VALIDITY_INVALID) {
    batch_check(session, step, batch, 0);
    return batch->count;
  }
  size_t count = 1;
  while (count < batch->count &&
         module_kind(step, batch->cases[count]) == module_kind(step, batch->cases[0]))
    count++;
  Search search = {session, step, batch, .patience = 1, .whole = count, .first_only = true};
  Case **cases = arena_copy(session->arena, batch->cases, count * sizeof *cases);
  settle(&search, cases, count, false, false);
  ask_verifier(&search);
  for (size_t i = 0; i < count; i++) {
    review_sent(session->arena, step, batch, batch->cases[i]);
    if (batch->cases[i]->result.output)
      return i + 1;
  }
  return count;
}
