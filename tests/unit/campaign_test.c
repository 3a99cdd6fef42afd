// Campaigns on a made-up domain, whose results follow from the job alone and cost nothing.
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "campaign/campaign.h"
#include "campaign/domain_scheduler.h"
#include "campaign/summary.h"
#include "check/attempt.h"
#include "test.h"

enum { STEPS = 5, BATCH = 80, CAUSES = 40, FERTILE = 3 };

static const char *const labels[STEPS] = {"a", "b", "c", "d", "e"};
static const char *const command[] = {"toy", NULL};

static Finding finding_of(Arena *arena, uint64_t cause, uint64_t variant) {
  const char **shapes = ARENA_NEW(arena, const char *, 1);
  shapes[0] = arena_printf(arena, "shape %u", (unsigned)cause);
  const char *text = arena_printf(arena, "case %u\n", (unsigned)variant);
  return (Finding){.signature = arena_printf(arena, "cause %u", (unsigned)cause),
                   .domain = "toy",
                   .kind = KIND_WRONG_VALUE,
                   .verdict = VERDICT_DIVERGE,
                   .title = "a toy",
                   .command = command,
                   .tool_version = "1",
                   .extension = "txt",
                   .reduced = text,
                   .original = text,
                   .repro = text,
                   .after = text,
                   .patterns = shapes,
                   .pattern_count = 1};
}

// What it finds depends on how much is known, so a Known that came early or late would show.
static void explore(Session *session, const Job *job, JobResult *job_result) {
  uint64_t luck = hash_mix(job->seed, job->known_count);
  *job_result = (JobResult){.cases = job->cases, .inputs = luck % 1000};
  if (job->step->label == labels[FERTILE]) {
    job_result->rewrite_count = 64;
    job_result->rewrites = ARENA_NEW(session->arena, uint64_t, job_result->rewrite_count);
    for (size_t i = 0; i < job_result->rewrite_count; i++)
      job_result->rewrites[i] = hash_mix(luck, i);
  }
  usleep((unsigned)((uint64_t)(process_now() * 1e9) % 300));
  if (luck % 4)
    return;
  Finding finding = finding_of(session->arena, (luck >> 8) % CAUSES, (luck >> 32) % 1000);
  for (size_t i = 0; i < job->known_count; i++)
    if (strcmp(job->known[i].pattern, finding.patterns[0]) == 0) {
      counters_add(session->arena, &job_result->hits, job->known[i].signature, 1, 0);
      return;
    }
  job_result->findings = arena_copy(session->arena, &finding, sizeof finding);
  job_result->finding_count = 1;
}

static const Domain toy = {.name = "toy", .extension = "txt", .explore = explore};

typedef struct {
  Arena arena;
  char root[32];
} Place;

static int enter(void **state) {
  Place *place = test_calloc(1, sizeof *place);
  *place = (Place){.root = "/tmp/arithfuzz-test-XXXXXX"};
  *state = place;
  return mkdtemp(place->root) ? 0 : -1;
}

static int leave(void **state) {
  Place *place = *state;
  file_remove_tree(place->root);
  arena_free(&place->arena);
  test_free(place);
  return 0;
}

static void open_folder(Place *place, const char *name, FindingsFolder *folder) {
  Error error;
  if (!folder_open(folder, arena_printf(&place->arena, "%s/%s", place->root, name), FOLDER_CREATE,
                   &error))
    fail_msg("%s", error.message);
}

// The counts of the summary and every finding's hits and case, as one text.
static const char *play(Place *place, const char *name, Campaign campaign, uint64_t *by_step) {
  Arena *arena = &place->arena;
  Step *steps[STEPS];
  for (size_t i = 0; i < STEPS; i++) {
    Step step = {
        .domain = &toy, .argv = command, .label = labels[i], .version = "1", .batch = BATCH};
    steps[i] = arena_copy(arena, &step, sizeof step);
  }
  FindingsFolder folder;
  open_folder(place, name, &folder);
  campaign.folder = &folder;
  campaign.settings = &SETTINGS_DEFAULT;
  campaign.plans = &(DomainPlan){.domain = &toy, .steps = steps, .step_count = STEPS};
  campaign.plan_count = 1;
  Error error;
  assert_true(campaign_run(&campaign, &error));
  assert_int_equal(json_get_count(folder.summary, "cases"), campaign.cases);
  const json_t *domain = json_object_get(json_object_get(folder.summary, "domains"), "toy");
  Text text = {.arena = arena};
  text_add_u64(&text, json_get_count(domain, "inputs"));
  for (size_t i = 0; i < STEPS && by_step; i++)
    by_step[i] =
        json_get_count(json_object_get(json_object_get(domain, "steps"), labels[i]), "cases");
  folder_close(&folder);
  open_folder(place, name, &folder);
  for (size_t i = 0; i < folder.count; i++)
    text_printf(&text, " %s %u %s", folder.records[i]->id, (unsigned)record_hits(folder.records[i]),
                folder.records[i]->finding.reduced);
  folder_close(&folder);
  return text.data;
}

static void a_seed_replays_on_any_number_of_workers(void **state) {
  Campaign campaign = {.seed = 7, .cases = 30001, .workers = 1};
  const char *alone = play(*state, "alone", campaign, NULL);
  assert_non_null(strstr(alone, "case "));
  campaign.workers = 7;
  assert_string_equal(play(*state, "seven", campaign, NULL), alone);
  assert_string_equal(play(*state, "seven", campaign, NULL), alone); // into the same folder
  campaign.shard = 1;
  assert_string_not_equal(play(*state, "shard", campaign, NULL), alone);
}

static void every_step_runs_and_a_fertile_one_runs_most(void **state) {
  uint64_t cases[STEPS];
  play(*state, "short", (Campaign){.cases = STEPS, .workers = 2}, cases);
  for (size_t i = 0; i < STEPS; i++)
    assert_int_equal(cases[i], 1);
  play(*state, "long", (Campaign){.cases = 100000, .workers = 2}, cases);
  for (size_t i = 0; i < STEPS; i++)
    assert_in_range(cases[i], 8000, i == FERTILE ? 50000 : cases[FERTILE] * 2 / 3);
}

// 'D' for each saturated job of one step, and '.' for each other. The job `lucky` finds a new
// cause.
static const char *saturated_jobs(Arena *arena, size_t known_count, uint64_t lucky) {
  Step *step = arena_copy(arena, &(Step){.domain = &toy, .batch = 8}, sizeof *step);
  DomainPlan domain_plan = {.domain = &toy};
  ARENA_PUSH(arena, domain_plan.steps, domain_plan.step_count, step);
  while (domain_plan.known_count < known_count)
    ARENA_PUSH(arena, domain_plan.known, domain_plan.known_count, (Known){"old", "shape"});
  Schedule *schedule = schedule_new(&domain_plan, 1, 0);
  Text marks = {.arena = arena};
  Finding finding = {.signature = "new"};
  Job job;
  for (uint64_t number = 0; marks.size < 40;) {
    assert_int_equal(schedule_next(schedule, &job, &number), SCHEDULE_READY);
    text_add_char(&marks, job.saturated ? 'D' : '.');
    schedule_finish(schedule, number,
                    &(JobResult){.findings = &finding, .finding_count = number == lucky});
  }
  schedule_free(schedule);
  return text_string(&marks);
}

static Attempt always_crash(Session *session, const Step *step, const Batch *batch) {
  (void)session, (void)step, (void)batch;
  return (Attempt){ATTEMPT_CRASH, "", .cause = "signal"};
}

// The size of a step's 40th job, if every case of every job goes as this one did.
static size_t settled_size(Arena *arena, Case *subject) {
  enum { LARGE_BATCH = 2000 };
  Step *step = arena_copy(arena, &(Step){.domain = &toy, .batch = LARGE_BATCH}, sizeof *step);
  DomainPlan domain_plan = {.domain = &toy, .steps = &step, .step_count = 1};
  Schedule *schedule = schedule_new(&domain_plan, 1, 0);
  Case **sent = ARENA_NEW(arena, Case *, LARGE_BATCH);
  for (size_t i = 0; i < LARGE_BATCH; i++)
    sent[i] = subject;
  Job job;
  for (uint64_t number = 0; number < 40;) {
    assert_int_equal(schedule_next(schedule, &job, &number), SCHEDULE_READY);
    schedule_finish(schedule, number, &(JobResult){.sent = sent, .sent_count = job.cases});
  }
  schedule_free(schedule);
  return job.cases;
}

static void large_cases_and_lost_batches_make_jobs_smaller(void **state) {
  Arena *arena = &((Place *)*state)->arena;
  assert_int_equal(settled_size(arena, &(Case){&(Function){.count = 10}}), 2000);
  assert_in_range(settled_size(arena, &(Case){&(Function){.count = 500}}), 100, 400);
  const Domain *arith = domain_named(str_of("arith"));
  Function *function = function_new(arena, arith->dialect, "f");
  function_add_result(function, function_add_argument(function, type_int(8)));
  Case lost[2] = {{function}, {function}};
  Session session = {.arena = arena, .settings = &SETTINGS_DEFAULT};
  Step step = {arith, &(Driver){.attempt = always_crash}, .label = "crashing"};
  batch_check(&session, &step, &(Batch){(Case *[]){&lost[0], &lost[1]}, 2}, 0);
  session_close(&session);
  assert_in_range(settled_size(arena, &lost[0]), 1, 100);
}

static void a_step_is_saturated_while_it_finds_nothing_new(void **state) {
  Arena *arena = &((Place *)*state)->arena;
  const char *fresh = saturated_jobs(arena, 0, UINT64_MAX);
  assert_in_range(strspn(fresh, "."), 16, 30);
  assert_int_equal(fresh[39], 'D');
  assert_null(strchr(saturated_jobs(arena, 1, UINT64_MAX), '.'));
  const char *woken = saturated_jobs(arena, 1, 2);
  assert_true(woken[2] == 'D' && woken[10] == '.' && woken[20] == '.' && woken[39] == 'D');
}

// Two domains, of which the first has batches a hundredth the size.
static DomainScheduler *two_domains(Arena *arena, uint64_t cases) {
  DomainPlan *plans = ARENA_NEW(arena, DomainPlan, 2);
  for (size_t i = 0; i < 2; i++) {
    Step step = {.domain = &toy, .batch = i ? 9999 : 99};
    plans[i].domain = &toy;
    ARENA_PUSH(arena, plans[i].steps, plans[i].step_count, arena_copy(arena, &step, sizeof step));
  }
  return scheduler_new(arena, plans, 2, 1, cases);
}

static void domains_share_the_time_and_wait_for_no_other(void **state) {
  DomainScheduler *scheduler = two_domains(&((Place *)*state)->arena, 0);
  int seconds[2] = {0};
  Turn turn;
  for (int now = 0; now < 1000;) {
    assert_int_equal(scheduler_next(scheduler, now, &turn), SCHEDULE_READY);
    int length = turn.domain_plan ? 1 : 20;
    seconds[turn.domain_plan] += length;
    now += length;
    scheduler_finish(scheduler, now, &turn, &(JobResult){0});
  }
  assert_in_range(seconds[0], 480, 520);
  // From here on, no job of the first ends.
  int served = 0;
  while (served < 1000 && scheduler_next(scheduler, 1000, &turn) == SCHEDULE_READY) {
    served += turn.domain_plan == 1;
    if (turn.domain_plan == 1)
      scheduler_finish(scheduler, 1000, &turn, &(JobResult){0});
  }
  assert_int_equal(served, 1000);
  scheduler_free(scheduler);
}

static void cases_are_dealt_by_the_size_of_batches(void **state) {
  const uint64_t deals[][3] = {{1, 1, 0}, {2, 1, 1}, {50, 1, 49}, {101002, 1001, 100001}};
  for (size_t i = 0; i < COUNT_OF(deals); i++) {
    DomainScheduler *scheduler = two_domains(&((Place *)*state)->arena, deals[i][0]);
    uint64_t cases[2] = {0};
    for (Turn turn; scheduler_next(scheduler, 0, &turn) == SCHEDULE_READY;) {
      cases[turn.domain_plan] += turn.job.cases;
      scheduler_finish(scheduler, 0, &turn, &(JobResult){0});
    }
    assert_memory_equal(cases, &deals[i][1], sizeof cases);
    scheduler_free(scheduler);
  }
}

static Record *store(const Ledger *ledger, uint64_t cause, uint64_t variant) {
  Finding finding = finding_of(&ledger->folder->arena, cause, variant);
  return ledger_store(ledger, &finding, &(Origin){"1", "", true});
}

// Adds findings and replaces their cases without end, and tells of each once it is written.
static void store_for_ever(Place *place, int told) {
  FindingsFolder folder;
  open_folder(place, "killed", &folder);
  Ledger ledger = {&folder, "run", "", 0};
  for (uint64_t turn = (uint64_t)getpid();; turn++) {
    unsigned char cause = (unsigned char)(turn % CAUSES);
    Record *record = store(&ledger, cause, turn);
    record->dormant = true; // so that its next case replaces this one
    Error error;
    if (!folder_flush(&folder, &error) || write(told, &cause, 1) != 1)
      _exit(1);
  }
}

static void a_kill_leaves_every_finding_whole(void **state) {
  Place *place = *state;
  Choice choice = choice_from_seed(1);
  bool finished[CAUSES] = {0};
  for (int round = 0; round < 40; round++) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0)
      store_for_ever(place, ends[1]);
    close(ends[1]);
    unsigned char cause = 0;
    assert_int_equal(read(ends[0], &cause, 1), 1);
    usleep((unsigned)choice_below(&choice, 3000));
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    do
      finished[cause] = true;
    while (read(ends[0], &cause, 1) == 1);
    close(ends[0]);
    FindingsFolder folder;
    open_folder(place, "killed", &folder);
    for (uint64_t i = 0; i < CAUSES; i++) {
      Finding wanted = finding_of(&place->arena, i, 0);
      const Record *record = folder_find(&folder, &wanted);
      assert_true(record || !finished[i]);
      if (!record)
        continue;
      assert_string_equal(record->finding.original, record->finding.reduced);
      assert_string_equal(record->finding.repro, record->finding.reduced);
      assert_string_equal(record->finding.after, record->finding.reduced);
    }
    folder_close(&folder);
  }
}

static Record random_record(Arena *arena, Choice *choice) {
  static const char *const dates[] = {"2026-01", "2026-02", "2026-03", "2026-04"};
  Record record = {.id = "1", .finding = finding_of(arena, 0, choice_below(choice, 20))};
  record.finding.tool_version = choice_percent(choice, 50) ? "9.1" : "10.0";
  record.first_seen = CHOICE_OF(choice, dates);
  record.status = (Status)choice_below(choice, STATUS_COUNT);
  record.status_date = record.status == STATUS_NEW ? "" : CHOICE_OF(choice, dates);
  if (record.status == STATUS_FIXED && strcmp(record.status_date, record.first_seen) < 0)
    record.status_date = record.first_seen;
  if (choice_percent(choice, 50))
    record_add_note(arena, &record, (Note){CHOICE_OF(choice, labels), CHOICE_OF(choice, dates)});
  record.reported = choice_percent(choice, 50);
  const char *run = CHOICE_OF(choice, labels);
  record_add_sighting(arena, &record, (Sighting){run, record.first_seen, choice_below(choice, 9)});
  record_add_shape(arena, &record, (LearntShape){CHOICE_OF(choice, labels), run});
  bool fails = choice_percent(choice, 50);
  record_add_trial(arena, &record,
                   (Trial){record.finding.tool_version, CHOICE_OF(choice, dates), run, fails});
  return record;
}

static const char *merged(Arena *arena, uint64_t seed, const char *order) {
  Choice choice = choice_from_seed(seed);
  Record records[3];
  for (size_t i = 0; i < COUNT_OF(records); i++)
    records[i] = random_record(arena, &choice);
  Record *sum = &records[*order - '0'];
  for (order++; *order; order++)
    record_merge(arena, sum, &records[*order - '0']);
  Text text = {.arena = arena};
  json_t *object = record_to_json(sum, RECORD_WHOLE);
  json_print(&text, object, false);
  json_decref(object);
  return text.data;
}

static void records_merge_in_any_order_and_twice(void **state) {
  Place *place = *state;
  const char *const orders[] = {"021", "102", "120", "201", "210", "01212", "21010"};
  for (uint64_t seed = 0; seed < 1000; seed++) {
    ArenaMark mark = arena_mark(&place->arena);
    for (size_t i = 0; i < COUNT_OF(orders); i++)
      assert_string_equal(merged(&place->arena, seed, orders[i]),
                          merged(&place->arena, seed, "012"));
    arena_rewind(&place->arena, mark);
  }
}

static void a_fixed_finding_that_is_seen_again_has_regressed(void **state) {
  FindingsFolder folder;
  open_folder(*state, "back", &folder);
  Ledger ledger = {&folder, "tonight", "", 0};
  Record *record = store(&ledger, 1, 5);
  assert_string_equal(store(&ledger, 1, 500)->finding.reduced, "case 5\n");
  record_set_status(&folder.arena, record, STATUS_FIXED);
  Known *known = NULL;
  ledger.run = "tomorrow";
  assert_int_equal(ledger_known(&ledger, "toy", &known), 0);
  assert_ptr_equal(store(&ledger, 1, 500), record);
  assert_int_equal(record->status, STATUS_REGRESSED);
  assert_true(record_is_news(record));
  assert_string_equal(record->finding.reduced, "case 500\n");
  folder_close(&folder);
}

#define IN_A_PLACE(test) cmocka_unit_test_setup_teardown(test, enter, leave)

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_PLACE(a_seed_replays_on_any_number_of_workers),
      IN_A_PLACE(every_step_runs_and_a_fertile_one_runs_most),
      IN_A_PLACE(a_step_is_saturated_while_it_finds_nothing_new),
      IN_A_PLACE(large_cases_and_lost_batches_make_jobs_smaller),
      IN_A_PLACE(domains_share_the_time_and_wait_for_no_other),
      IN_A_PLACE(cases_are_dealt_by_the_size_of_batches),
      IN_A_PLACE(a_kill_leaves_every_finding_whole),
      IN_A_PLACE(records_merge_in_any_order_and_twice),
      IN_A_PLACE(a_fixed_finding_that_is_seen_again_has_regressed),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
