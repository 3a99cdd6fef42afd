#include "domains/fortran/survey.h"

#include "dialects/fortran/program.h"
#include "domains/fortran/describe.h"
#include "domains/fortran/shrink.h"
#include "domains/fortran/trial.h"

enum { FIRST_PROGRAM = 16, LONGEST_PROGRAM = 400 };

// What a session has learnt of a step. It saves builds, and changes no verdict.
typedef struct {
  Arena arena;
  CallPatterns declines;
  size_t program_size; // small at first, while builds fail often
} SurveyMemory;

typedef struct {
  const Flang *flang;
  Arena *arena;
  SurveyMemory *memory;
  CallPatterns known;
  Trial trial;
  const char **unsupported; // for each call, the reason or NULL
  size_t limit;
  JobResult *job_result;
} Survey;

static void forget(Session *session, void *memory) {
  (void)session;
  arena_free(&((SurveyMemory *)memory)->arena);
}

static SurveyMemory *recall(const Flang *flang) {
  Text key = {.arena = flang->session->arena};
  text_add(&key, "survey ");
  text_add_command(&key, flang_unoptimised(key.arena, flang->argv));
  return session_resource(flang->session, text_string(&key), sizeof(SurveyMemory), forget);
}

static void add_shapes(Arena *arena, CallPatterns *to, const CallPattern *patterns, size_t count) {
  for (size_t i = 0; i < count; i++)
    ARENA_PUSH(arena, to->items, to->count, patterns[i]);
}

static void leave_out_forbidden(Survey *s) {
  for (size_t i = 0; i < s->trial.count; i++) {
    const CallPattern *pattern =
        s->trial.done[i] ? NULL : call_patterns_forbid(&s->known, &s->trial.calls[i]);
    if (!pattern)
      continue;
    s->trial.done[i] = true;
    if (call_pattern_is_decline(pattern)) {
      s->unsupported[i] = pattern->owner;
    } else {
      s->job_result->avoided++;
      counters_add(s->arena, &s->job_result->avoided_for, pattern->owner, 1, 0);
    }
  }
}

static void learn_decline(Survey *s, size_t index) {
  const FlangFault *fault = &s->trial.faults[index];
  s->unsupported[index] = fault->cause;
  CallPattern pattern = shrink_call(s->flang, &s->known, s->trial.calls[index], *fault).pattern;
  pattern.owner = arena_strdup(&s->memory->arena, fault->cause);
  pattern.symptom = arena_strdup(&s->memory->arena, pattern.symptom);
  add_shapes(&s->memory->arena, &s->memory->declines, &pattern, 1);
  add_shapes(s->arena, &s->known, &pattern, 1);
}

static void triage(Survey *s, size_t index) {
  const FortranCall *call = &s->trial.calls[index];
  const FlangFault *fault = &s->trial.faults[index];
  JobResult *job_result = s->job_result;
  const CallPattern *known = call_known_explain(s->arena, &s->known, call, fault);
  double start = session_cpu_seconds(s->flang->session);
  Finding finding;
  CallPattern pattern;
  if (fault_declines(fault)) {
    learn_decline(s, index);
  } else if (known) {
    counters_add(s->arena, &job_result->hits, known->owner, 1, 0);
  } else if (job_result->finding_count >= s->limit) {
    s->unsupported[index] = "diverged, and its batch had enough findings to reduce";
  } else if (describe_call(s->flang, &s->known, call, fault, &finding, &pattern)) {
    ARENA_PUSH(s->arena, job_result->findings, job_result->finding_count, finding);
    add_shapes(s->arena, &s->known, &pattern, 1);
  } else {
    s->unsupported[index] = "diverged in a batch, and not alone";
    job_result->joint = (JointCase){
        fortran_program(s->arena, s->trial.calls, s->trial.count).text.data, fault->kind};
  }
  job_result->triage_seconds += session_cpu_seconds(s->flang->session) - start;
}

static void count_call(Survey *s, size_t index) {
  static const FortranTrait arguments[] = {TRAIT_DIM, TRAIT_MASK, TRAIT_IDENTITY, TRAIT_ORDERED};
  const FortranCall *call = &s->trial.calls[index];
  JobResult *job_result = s->job_result;
  size_t unsupported = s->unsupported[index] != NULL;
  job_result->unsupported += unsupported;
  if (unsupported)
    counters_add(s->arena, &job_result->notes, arena_strdup(s->arena, s->unsupported[index]), 1, 1);
  counters_add(s->arena, &job_result->types, fortran_call_type(call)->name, 1, unsupported);
  counters_add(s->arena, &job_result->ops, "reduce", 1, unsupported);
  for (size_t i = 0; i < COUNT_OF(arguments); i++)
    if (call->traits[arguments[i]])
      counters_add(s->arena, &job_result->ops, fortran_trait_name(arguments[i]), 1, unsupported);
}

void survey_calls(const Flang *flang, CallPatterns known, const FortranCall *calls, size_t count,
                  size_t limit, JobResult *job_result) {
  Session *session = flang->session;
  Arena *arena = session->arena;
  Survey s = {flang,
              arena,
              recall(flang),
              .trial = trial_of(flang, calls, count),
              .unsupported = ARENA_NEW(arena, const char *, count),
              .limit = limit,
              .job_result = job_result};
  add_shapes(arena, &s.known, s.memory->declines.items, s.memory->declines.count);
  add_shapes(arena, &s.known, known.items, known.count);
  s.trial.size = MAX(s.memory->program_size, FIRST_PROGRAM);
  size_t avoided = job_result->avoided;
  leave_out_forbidden(&s);
  for (size_t at; (at = trial_advance(&s.trial)) < count;) {
    // A build that fails is paid for again and again until its pattern is known.
    s.limit += limit > 1;
    triage(&s, at);
    leave_out_forbidden(&s);
  }
  s.memory->program_size = MIN(s.trial.size, LONGEST_PROGRAM);
  // Wrong behaviour first: a wrong declaration may do no harm.
  for (FaultStage stage = STAGE_RUN; stage <= STAGE_DECLARATION; stage++)
    for (size_t i = 0; i < count && !session->broken; i++)
      if (s.trial.faults[i].stage == stage)
        triage(&s, i);
  size_t unsupported = job_result->unsupported;
  for (size_t i = 0; i < count; i++)
    count_call(&s, i);
  job_result->cases += count;
  size_t checked =
      count - (job_result->unsupported - unsupported) - (job_result->avoided - avoided);
  job_result->checked += checked;
  job_result->inputs += checked;
}
