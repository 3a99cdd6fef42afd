#include "domains/fortran/survey.h"

#include "dialects/fortran/program.h"
#include "domains/fortran/describe.h"
#include "domains/fortran/shrink.h"
#include "domains/fortran/trial.h"

enum { FIRST_PROGRAM = 16, LONGEST_PROGRAM = 400 };

// What a session has learnt of a step. It saves builds, and changes no verdict.
typedef struct {
  Arena arena;
  Known *declines;
  size_t decline_count;
  size_t program_size; // small at first, while builds fail often
} SurveyMemory;

typedef struct {
  const Flang *flang;
  Arena *arena;
  SurveyMemory *memory;
  KnownSet *known;
  Trial trial;
  const char **unsupported; // for each call, the reason or NULL
  TriageBudget budget;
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

static void leave_out_forbidden(Survey *s) {
  for (size_t i = 0; i < s->trial.count; i++) {
    const KnownPattern *known =
        s->trial.done[i] ? NULL : known_predicts_failure(s->known, &(Query){&s->trial.calls[i]});
    if (!known)
      continue;
    s->trial.done[i] = true;
    if (call_pattern_is_decline(known->pattern)) {
      s->unsupported[i] = known->signature;
    } else {
      s->job_result->avoided++;
      counters_add(s->arena, &s->job_result->avoided_for, known->signature, 1, 0);
    }
  }
}

static void learn_decline(Survey *s, size_t index) {
  const FlangFault *fault = &s->trial.faults[index];
  SurveyMemory *memory = s->memory;
  s->unsupported[index] = fault->cause;
  CallPattern pattern = shrink_call(s->flang, s->known, s->trial.calls[index], *fault).pattern;
  Known decline = {arena_strdup(&memory->arena, fault->cause),
                   call_pattern_print(&memory->arena, &pattern)};
  ARENA_PUSH(&memory->arena, memory->declines, memory->decline_count, decline);
  known_add(s->known, decline);
}

static void triage(Survey *s, size_t index) {
  const FortranCall *call = &s->trial.calls[index];
  const FlangFault *fault = &s->trial.faults[index];
  JobResult *job_result = s->job_result;
  Explanation known = known_explain(s->known, &(Query){call, fault});
  double start = session_cpu_seconds(s->flang->session);
  Finding finding;
  if (fault_declines(fault)) {
    learn_decline(s, index);
  } else if (!budget_takes(&s->budget, known.fit,
                           fault_stops_build(fault) ? COST_BATCH : COST_NONE)) {
    if (known.fit)
      counters_add(s->arena, &job_result->hits, known.signature, 1, 0);
    else
      s->unsupported[index] = "diverged, and its batch had enough findings to reduce";
  } else if (describe_call(s->flang, s->known, call, fault, &finding)) {
    ARENA_PUSH(s->arena, job_result->findings, job_result->finding_count, finding);
    known_learn(s->known, &finding);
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

void survey_calls(const Flang *flang, const Job *job, const FortranCall *calls, size_t count,
                  TriageBudget budget, JobResult *job_result) {
  Session *session = flang->session;
  Arena *arena = session->arena;
  Survey s = {flang,
              arena,
              recall(flang),
              .trial = trial_of(flang, calls, count),
              .unsupported = ARENA_NEW(arena, const char *, count),
              .budget = budget,
              .job_result = job_result};
  KnownSet known =
      known_set(arena, flang->step, &call_patterns, s.memory->declines, s.memory->decline_count);
  for (size_t i = 0; i < job->known_count; i++)
    known_add(&known, job->known[i]);
  s.known = &known;
  s.trial.size = MAX(s.memory->program_size, FIRST_PROGRAM);
  size_t avoided = job_result->avoided;
  leave_out_forbidden(&s);
  for (size_t at; (at = trial_advance(&s.trial)) < count;) {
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
