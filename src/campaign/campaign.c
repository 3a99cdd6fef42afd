#include "campaign/campaign.h"

#include <inttypes.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/thread.h"
#include "campaign/domain_scheduler.h"
#include "campaign/engine.h"
#include "campaign/summary.h"
#include "check/control.h"
#include "findings/replay.h"

enum { TICK_MS = 50, SAVE_SECONDS = 30 };
enum { USUAL_JOB_BYTES = 24 << 20, MAX_JOINT_CASES = 3 /* of a step */ };

typedef struct {
  const Campaign *campaign;
  Settings settings; // with our own `stop`
  atomic_bool stop;

  pthread_mutex_t mutex; // guards the rest, and the folder
  pthread_cond_t moved;  // a job has ended, or the run is to
  DomainPlan *plans;
  DomainScheduler *scheduler;
  Ledger ledger;
  json_t *summary;
  Map joint_counts; // by a step's label
  unsigned running;
  bool failed;
  Error error;
} Run;

static void fail(Run *run, const Error *error) {
  if (!run->failed)
    run->error = *error;
  run->failed = true;
  run->stop = true;
}

static bool is_stopping(const Run *run) {
  const atomic_bool *asked = run->campaign->settings->stop;
  return run->stop || (asked && *asked);
}

static double cpu_seconds(int who) {
  struct rusage usage;
  getrusage(who, &usage);
  return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void keep_joint(Run *run, Arena *arena, const Step *step, JointCase joint) {
  if (!joint.text || ++*map_slot(&run->joint_counts, str_of(step->label)) > MAX_JOINT_CASES)
    return;
  Error error;
  const char *path = folder_keep_batch(arena, run->ledger.folder, str_of(joint.text),
                                       step->domain->extension, &error);
  if (!path)
    fail(run, &error);
  else if (run->campaign->on_joint)
    run->campaign->on_joint(run->campaign->context, step, joint.kind, path);
}

static void keep_hits(Run *run, const Step *step, const Counters *hits) {
  Origin origin = origin_of(step);
  for (size_t i = 0; i < hits->count; i++)
    ledger_hit(&run->ledger, hits->items[i].name, hits->items[i].count, &origin);
}

static void keep_findings(Run *run, const Step *step, const JobResult *job_result) {
  FindingsFolder *folder = run->ledger.folder;
  Origin origin = origin_of(step);
  for (size_t i = 0; i < job_result->finding_count; i++) {
    const Record *record = folder_find(folder, &job_result->findings[i]);
    bool is_change =
        !record || (record->status == STATUS_FIXED && !record_is_ahead_of(record, origin.version));
    record = ledger_store(&run->ledger, &job_result->findings[i], &origin);
    Error error;
    if (record->case_dirty && !folder_flush(folder, &error)) {
      fail(run, &error);
      return;
    }
    if (is_change && run->campaign->on_change)
      run->campaign->on_change(run->campaign->context, record);
  }
}

// Called with the mutex held, which it lets go while the job runs.
static JobResult do_job(Run *run, Session *session, const Job *job) {
  pthread_mutex_unlock(&run->mutex);
  double before = session_cpu_seconds(session);
  JobResult job_result = {0};
  Steering *steering = run->campaign->steering;
  if (steering)
    steering_explore(steering, session, job, &job_result);
  else
    job->step->domain->explore(session, job, &job_result);
  control_same_build(session, job->step);
  double spent = session_cpu_seconds(session) - before;
  pthread_mutex_lock(&run->mutex);
  if (!session->broken) {
    summary_add(run->summary, job->step, &job_result, spent);
    if (steering)
      steering_summarise(steering, run->summary, process_now() - run->ledger.started, false);
    keep_hits(run, job->step, &job_result.hits);
    keep_joint(run, session->arena, job->step, job_result.joint);
  }
  // Each was finished, and its tool passed a control, before the job was cut short.
  keep_findings(run, job->step, &job_result);
  return job_result;
}

// These two are called with the mutex held.
static void follow_schedule(Run *run, Session *session) {
  ScheduleAnswer answer = SCHEDULE_READY;
  while (answer != SCHEDULE_END && !is_stopping(run) && !session->broken) {
    Turn turn;
    answer = scheduler_next(run->scheduler, process_now(), &turn);
    if (answer == SCHEDULE_WAIT)
      pthread_cond_wait(&run->moved, &run->mutex);
    if (answer != SCHEDULE_READY)
      continue;
    ArenaMark mark = arena_mark(session->arena);
    JobResult job_result = do_job(run, session, &turn.job);
    if (!session->broken)
      scheduler_finish(run->scheduler, process_now(), &turn, &job_result);
    arena_rewind(session->arena, mark);
    arena_trim(session->arena, USUAL_JOB_BYTES);
    pthread_cond_broadcast(&run->moved);
  }
}

static void take_counts(Run *run, Engines *engines) {
  for (const DomainPlan *domain_plan = run->plans;
       domain_plan < run->plans + run->campaign->plan_count; domain_plan++) {
    for (size_t i = 0; i < domain_plan->step_count; i++) {
      JobResult job_result;
      double seconds = engines_take_counts(engines, domain_plan->steps[i], &job_result);
      if (job_result.cases)
        summary_add(run->summary, domain_plan->steps[i], &job_result, seconds);
    }
  }
}

// Gives the tools one input on which a target failed. False if there is none.
static bool take_input(Run *run, Session *session, Engines *engines) {
  Job job;
  const char *path = engines_take_input(engines, &job);
  if (!path)
    return false;
  JobResult job_result = job.step ? do_job(run, session, &job) : (JobResult){0};
  if (!session->broken && !job_result.finding_count && !job_result.hits.count)
    run->campaign->on_stray(run->campaign->context, path);
  return true;
}

// When the time is up the engines stop, but what they have found is still reduced.
static void follow_engines(Run *run, Session *session) {
  const Campaign *campaign = run->campaign;
  session->settings = campaign->settings;
  Engines *engines = engines_open(session, campaign, run->plans);
  for (bool busy = true, fuzzing = true; (busy || fuzzing) && !session->broken && !run->failed;) {
    ArenaMark mark = arena_mark(session->arena);
    fuzzing = !is_stopping(run) &&
              (!campaign->cases || json_get_count(run->summary, "cases") < campaign->cases);
    if (!fuzzing)
      engines_stop(engines);
    take_counts(run, engines);
    if (fuzzing)
      engines_tend(engines);
    busy = take_input(run, session, engines);
    arena_rewind(session->arena, mark);
    pthread_mutex_unlock(&run->mutex);
    usleep(busy ? 0 : TICK_MS * 1000);
    pthread_mutex_lock(&run->mutex);
  }
  engines_stop(engines);
  engines_close(engines);
}

static void *work(void *argument) {
  Run *run = argument;
  Arena arena = {0};
  Session session;
  Error error;
  bool opened = session_open(&session, &arena, &run->settings, &error);
  pthread_mutex_lock(&run->mutex);
  if (opened)
    (run->campaign->engine ? follow_engines : follow_schedule)(run, &session);
  else
    fail(run, &error);
  if (session.broken && !is_stopping(run))
    fail(run, &session.error);
  run->running--;
  pthread_cond_broadcast(&run->moved);
  pthread_mutex_unlock(&run->mutex);
  if (opened)
    session_close(&session);
  arena_free(&arena);
  return NULL;
}

static void save(Run *run) {
  FindingsFolder *folder = run->ledger.folder;
  summary_update(run->summary, &run->ledger);
  if (run->campaign->steering)
    steering_summarise(run->campaign->steering, run->summary, process_now() - run->ledger.started,
                       true);
  Error error;
  if (!folder_flush(folder, &error) ||
      !folder_set_summary(folder, json_incref(run->summary), &error) ||
      !folder_publish(folder, &error))
    fail(run, &error);
}

// Called with the mutex held. Keeps the time, until the last worker has left.
static void supervise(Run *run) {
  const Campaign *campaign = run->campaign;
  double saved = 0;
  while (run->running) {
    double seconds = process_now() - run->ledger.started;
    if (is_stopping(run) || (campaign->time > 0 && seconds >= campaign->time)) {
      run->stop = true;
      pthread_cond_broadcast(&run->moved);
    } else if (seconds - saved >= SAVE_SECONDS) {
      saved = seconds;
      save(run);
    }
    if (campaign->on_tick)
      campaign->on_tick(campaign->context, run->summary, seconds);
    thread_wait(&run->moved, &run->mutex, TICK_MS);
  }
}

static void run_workers(Run *run, Arena *arena) {
  // An engine's workers are processes, and one thread looks after them.
  unsigned count = run->campaign->engine ? 1 : run->campaign->workers;
  pthread_t *threads = ARENA_NEW(arena, pthread_t, count);
  pthread_mutex_lock(&run->mutex);
  while (run->running < count && !run->failed) {
    Error error;
    int code = thread_start(&threads[run->running], work, run);
    if (code == 0) {
      run->running++;
    } else {
      error_set(&error, "cannot start %u workers: %s", run->campaign->workers, strerror(code));
      fail(run, &error);
    }
  }
  unsigned started = run->running;
  supervise(run);
  pthread_mutex_unlock(&run->mutex);
  for (unsigned i = 0; i < started; i++)
    pthread_join(threads[i], NULL);
}

static uint64_t hash_filter(uint64_t hash, const CaseFilter *filter) {
  if (!filter_is_set(filter))
    return hash;
  const char *const lists[] = {filter->only_types, filter->exclude_types, filter->exclude_ops};
  for (size_t i = 0; i < COUNT_OF(lists); i++)
    hash = hash_mix(hash, hash_str(str_of(lists[i])));
  return hash_mix(hash, filter->ordinary);
}

// A name for all that decides the jobs, but for the length of the run.
static const char *name_run(Arena *arena, const Campaign *campaign, uint64_t stream) {
  uint64_t hash = campaign->engine ? hash_mix(stream, hash_str(str_of(campaign->engine))) : stream;
  for (size_t i = 0; i < campaign->plan_count; i++) {
    const DomainPlan *domain_plan = &campaign->plans[i];
    hash = hash_mix(hash, hash_str(str_of(domain_plan->ops)));
    hash = hash_mix(hash, hash_str(str_of(domain_plan->types)));
    for (size_t j = 0; j < domain_plan->corpus_count; j++)
      hash = hash_mix(hash, function_hash(domain_plan->corpus[j]));
    for (size_t j = 0; j < domain_plan->step_count; j++) {
      hash = hash_filter(hash, domain_plan->steps[j]->filter);
      hash = hash_mix(hash, hash_str(str_of(domain_plan->steps[j]->label)));
      hash = hash_mix(hash, hash_str(str_of(domain_plan->steps[j]->version)));
    }
  }
  return arena_printf(arena, "%012" PRIx64, hash >> 16);
}

static const char *ending_of(const Run *run) {
  const Campaign *campaign = run->campaign;
  if (run->failed)
    return "error";
  if (campaign->cases && json_get_count(run->summary, "cases") >= campaign->cases)
    return "cases";
  if (campaign->settings->stop && *campaign->settings->stop)
    return "interrupted";
  return run->stop ? "time" : "cases";
}

bool campaign_run(const Campaign *campaign, Error *error) {
  FindingsFolder *folder = campaign->folder;
  Arena *arena = &folder->arena;
  uint64_t stream = hash_mix(hash_mix(0, campaign->seed), campaign->shard);
  Run run = {
      .campaign = campaign,
      .settings = *campaign->settings,
      .mutex = PTHREAD_MUTEX_INITIALIZER,
      .moved = PTHREAD_COND_INITIALIZER,
      .joint_counts = {.arena = arena},
      .ledger = {folder, name_run(arena, campaign, stream), record_now(arena), process_now()}};
  run.settings.stop = &run.stop;
  DomainPlan *plans = run.plans =
      arena_copy(arena, campaign->plans, campaign->plan_count * sizeof *plans);
  for (size_t i = 0; i < campaign->plan_count; i++)
    plans[i].known_count = ledger_known(&run.ledger, plans[i].domain->extension, &plans[i].known);
  run.scheduler = scheduler_new(arena, plans, campaign->plan_count, stream, campaign->cases);
  run.summary = summary_new(&run.ledger, campaign->seed, campaign->shard, campaign->shard_count);
  for (size_t i = 0; i < campaign->plan_count; i++)
    for (size_t j = 0; j < plans[i].step_count; j++)
      summary_add(run.summary, plans[i].steps[j], &(JobResult){0}, 0);
  for (size_t i = 0; i < campaign->skipped_count; i++)
    summary_skip(run.summary, &campaign->skipped[i]);

  double before = cpu_seconds(RUSAGE_SELF) + cpu_seconds(RUSAGE_CHILDREN);
  run_workers(&run, arena);
  cause_release_variants(folder);
  if (campaign->steering && !steering_finish(campaign->steering, error))
    fail(&run, error);
  double spent = cpu_seconds(RUSAGE_SELF) + cpu_seconds(RUSAGE_CHILDREN) - before;
  json_object_set_new(run.summary, "cpu_seconds", json_real(spent));
  json_put_text(run.summary, "ended", ending_of(&run));
  json_put_text(run.summary, "error", run.failed ? run.error.message : NULL);
  save(&run);

  json_decref(run.summary);
  scheduler_free(run.scheduler);
  if (run.failed)
    *error = run.error;
  return !run.failed;
}
