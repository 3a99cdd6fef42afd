// Batches, failures, reduction and shapes, against a made-up tool that reads MLIR.
#include <signal.h>

#include "check/attempt.h"
#include "check/domain.h"
#include "check/own.h"
#include "tests/unit/test.h"
#include "triage/triage.h"

typedef struct {
  Arena arena;
  Settings settings;
  Session session;
  Features features;
  Step step;
} Fixture;

// It crashes on a multiplication of a sum, and takes every arith.subi and arith.xori for an
// arith.addi.
static Attempt faulty_attempt(Session *session, const Step *step, const Batch *batch) {
  const Dialect *dialect = step->domain->dialect;
  session->tool_runs++;
  for (size_t i = 0; i < batch->count; i++) {
    Function *after = function_clone(session->arena, batch->cases[i]->function);
    for (size_t k = 0; k < after->count; k++) {
      Node *node = &after->nodes[k];
      for (size_t side = 0; side < 2 && strcmp(node->op->name, "arith.muli") == 0; side++)
        if (strcmp(function_operand(batch->cases[i]->function, node, side)->op->name,
                   "arith.addi") == 0)
          return (Attempt){ATTEMPT_CRASH, "", .cause = "Assertion `sum' failed."};
      if (str_list_has("arith.subi,arith.xori", node->op->name))
        node->op = dialect_op(dialect, str_of("arith.addi"));
    }
    attempt_judge_pair(session, batch, batch->cases[i], after);
  }
  return (Attempt){.status = ATTEMPT_DONE};
}

static int set_up(void **state) {
  static const Driver driver = {.name = "faulty", .attempt = faulty_attempt};
  static const char *const argv[] = {"faulty", NULL};
  static Fixture fixture;
  fixture = (Fixture){.settings = SETTINGS_DEFAULT};
  fixture.session = (Session){.arena = &fixture.arena, .settings = &fixture.settings};
  const Domain *domain = domain_named(str_of("arith"));
  fixture.features = features_all(&fixture.arena, domain->dialect);
  fixture.step = (Step){domain,
                        &driver,
                        argv,
                        "faulty",
                        "1",
                        .features = &fixture.features,
                        .pass = "fold",
                        .mode = STEP_TRANSFORM,
                        .target = ""};
  *state = &fixture;
  return 0;
}

static int tear_down(void **state) {
  session_close(&((Fixture *)*state)->session);
  arena_free(&((Fixture *)*state)->arena);
  return 0;
}

// The body gives %r from %a and %b, all i32.
static const Function *function_of(Fixture *fixture, const char *body) {
  Source source =
      source_of(&fixture->arena, "case",
                str_of(arena_printf(
                    &fixture->arena,
                    "func.func @f(%%a: i32, %%b: i32) -> i32 {\n%s\nreturn %%r : i32\n}", body)));
  Module module;
  assert_true(domain_read(&fixture->session, fixture->step.domain, NULL, &source, &module, NULL));
  assert_null(module.chunks->error);
  return module.chunks->functions[0];
}

static const char harmless[] = "%s = arith.muli %a, %b : i32\n%r = arith.addi %s, %b : i32";
static const char crashing[] = "%s = arith.addi %a, %b : i32\n%r = arith.muli %s, %b : i32";

static Batch batch_with_crashes(Fixture *fixture, size_t count, size_t every) {
  Batch batch = {ARENA_NEW(&fixture->arena, Case *, count), count, .effort = EFFORT_CAMPAIGN};
  for (size_t i = 0; i < count; i++) {
    batch.cases[i] = ARENA_NEW(&fixture->arena, Case, 1);
    batch.cases[i]->function = function_of(fixture, i % every == every - 1 ? crashing : harmless);
  }
  return batch;
}

static size_t count_of(const Batch *batch, Verdict verdict) {
  size_t count = 0;
  for (size_t i = 0; i < batch->count; i++)
    count += batch->cases[i]->result.verdict == verdict;
  return count;
}

static void bisection_finds_the_one_crash(void **state) {
  Fixture *fixture = *state;
  Batch batch = batch_with_crashes(fixture, 256, 201);
  batch_check(&fixture->session, &fixture->step, &batch, 1);
  assert_int_equal(batch.cases[200]->result.kind, KIND_CRASH);
  assert_int_equal(count_of(&batch, VERDICT_AGREE), 255);
  assert_in_range(fixture->session.tool_runs, 9, 17);
}

// It crashes only as it prints, so the last function that it names is the last of the batch.
static Attempt late_attempt(Session *session, const Step *step, const Batch *batch) {
  Attempt attempt = faulty_attempt(session, step, batch);
  const char **notes = ARENA_NEW(session->arena, const char *, batch->count);
  notes[batch->count - 1] = "on function";
  attempt.notes = attempt.status == ATTEMPT_CRASH ? notes : NULL;
  return attempt;
}

static void a_crash_that_names_the_wrong_case_is_bisected(void **state) {
  Fixture *fixture = *state;
  fixture->step.driver = &(Driver){.name = "late", .attempt = late_attempt};
  Batch batch = batch_with_crashes(fixture, 256, 130);
  batch_check(&fixture->session, &fixture->step, &batch, 1);
  assert_int_equal(batch.cases[129]->result.kind, KIND_CRASH);
  assert_int_equal(count_of(&batch, VERDICT_AGREE), 255);
  assert_in_range(fixture->session.tool_runs, 9, 20);
}

static void cases_past_the_patience_are_unsupported(void **state) {
  Fixture *fixture = *state;
  Batch batch = batch_with_crashes(fixture, 64, 8);
  batch_check(&fixture->session, &fixture->step, &batch, 2);
  assert_int_equal(count_of(&batch, VERDICT_DIVERGE), 2);
  assert_int_equal(count_of(&batch, VERDICT_UNSUPPORTED), 48);
}

// It takes no arith.addf.
static Attempt verifying_attempt(Session *session, const Step *step, const Batch *batch) {
  (void)step;
  const char **notes = NULL;
  for (size_t i = 0; i < batch->count; i++) {
    const Function *function = batch->cases[i]->function;
    if (strcmp(function->nodes[function->count - 1].op->name, "arith.addf") != 0)
      continue;
    notes = notes ? notes : ARENA_NEW(session->arena, const char *, batch->count);
    notes[i] = "error: no";
  }
  return (Attempt){notes ? ATTEMPT_FAILED : ATTEMPT_DONE, "", .notes = notes};
}

// It writes arith.addf for arith.divui, and counts each case as a run.
static Attempt spoiling_attempt(Session *session, const Step *step, const Batch *batch) {
  session->tool_runs += batch->count;
  char *output = str_dup(session->arena, attempt_render(session, step, batch).source.text);
  for (char *at = output; (at = strstr(at, "divui"));)
    for (const char *with = "addf "; *with; with++)
      *at++ = *with;
  return attempt_judge(session, step, batch, str_of(output));
}

static void invalid_output_repeats_no_other_case(void **state) {
  Fixture *fixture = *state;
  static const char odd[] = "%r = arith.divui %a, %b : i32";
  static const Driver spoiling = {.name = "spoiling", .attempt = spoiling_attempt};
  static const Driver verifying = {.name = "verifying", .attempt = verifying_attempt};
  Step verifier = fixture->step;
  verifier.driver = &verifying;
  Step step = fixture->step;
  step.driver = &spoiling;
  step.verifier = &verifier;
  Batch batch = {.effort = EFFORT_CAMPAIGN};
  for (size_t i = 0; i < 500; i++) {
    Function *function =
        function_clone(&fixture->arena, function_of(fixture, i % 100 == 55 ? odd : harmless));
    function->name = arena_printf(&fixture->arena, "f%zu", i);
    Case *subject = ARENA_NEW(&fixture->arena, Case, 1);
    subject->function = function;
    ARENA_PUSH(&fixture->arena, batch.cases, batch.count, subject);
  }
  batch_check(&fixture->session, &step, &batch, 3);
  assert_int_equal(count_of(&batch, VERDICT_AGREE), 495);
  assert_int_equal(fixture->session.tool_runs, 500);
  assert_int_equal(batch.cases[55]->result.kind, KIND_INVALID_OUTPUT);
}

static Attempt accepting_attempt(Session *session, const Step *step, const Batch *batch) {
  for (size_t i = 0; i < batch->count; i++)
    attempt_accept(session, step, batch->cases[i]);
  return (Attempt){.status = ATTEMPT_DONE};
}

// Outside its loop, a carried value is printed as the loop's result, which is valid.
static void a_verifier_answers_only_for_the_text_that_it_got(void **state) {
  Fixture *fixture = *state;
  Step step = fixture->step;
  step.driver = &(Driver){.name = "accepting", .attempt = accepting_attempt};
  step.mode = STEP_VERIFY;
  Function *hidden = function_clone(
      &fixture->arena, function_of(fixture, "%r = scf.for %i = %a to %b step %b iter_args(%c = %a) "
                                            "-> (i32) : i32 {\nscf.yield %c : i32\n}"));
  hidden->results[0] = hidden->nodes[hidden->results[0]].operands[1];
  Case cases[] = {{.function = hidden},
                  {.function = function_of(fixture, "%r = arith.addf %a, %b : i32")}};
  batch_check(&fixture->session, &step, &(Batch){(Case *[]){&cases[0], &cases[1]}, 2}, 0);
  assert_int_equal(cases[0].result.verdict, VERDICT_UNSUPPORTED);
  assert_string_equal(cases[0].result.reason, "what makes it invalid does not show in its text");
  assert_int_equal(cases[1].result.kind, KIND_ACCEPTS_INVALID);
}

static JobResult explore(Fixture *fixture, uint64_t seed, const Known *known, size_t count) {
  Job job = {&fixture->step,          seed,           400,
             .ops = "addi,subi,muli", .types = "i32", .known = known,
             .known_count = count};
  JobResult job_result;
  ssa_explore(&fixture->session, &job, &job_result);
  return job_result;
}

static void a_cause_is_paid_for_once(void **state) {
  Fixture *fixture = *state;
  Known *known = NULL;
  size_t count = 0;
  bool kinds[KIND_COUNT] = {0};
  JobResult job_result = {0};
  size_t runs[2] = {0}; // in the second half of the jobs: with what was learnt, and without
  size_t repeats = 0;
  for (uint64_t seed = 0; seed < 24; seed++) {
    bool is_late = seed >= 12;
    fixture->session.tool_runs = 0;
    explore(fixture, seed, NULL, 0);
    runs[1] += is_late * fixture->session.tool_runs;
    fixture->session.tool_runs = 0;
    job_result = explore(fixture, seed, known, count);
    runs[0] += is_late * fixture->session.tool_runs;
    repeats += is_late * job_result.finding_count;
    for (size_t i = 0; i < job_result.finding_count; i++) {
      const Finding *finding = &job_result.findings[i];
      kinds[finding->kind] = true;
      assert_true(finding->kind == KIND_CRASH ? strstr(finding->reduced, "arith.muli") != NULL
                                              : strstr(finding->reduced, "arith.subi") ||
                                                    strstr(finding->reduced, "arith.xori"));
      for (size_t k = 0; k < finding->pattern_count; k++)
        ARENA_PUSH(&fixture->arena, known, count,
                   (Known){finding->signature, finding->patterns[k]});
    }
  }
  assert_true(kinds[KIND_CRASH] && kinds[KIND_WRONG_VALUE]);
  assert_true(job_result.avoided > 0 && job_result.hits.count > 0);
  assert_int_equal(repeats, 0);
  assert_in_range(runs[0], 12, runs[1] / 10);
}

static KnownSet empty_set(Fixture *fixture) {
  return known_set(&fixture->arena, &fixture->step, &function_patterns, NULL, 0);
}

static const char *predicted(const KnownSet *set, const Function *function) {
  const KnownPattern *known = known_predicts_failure(set, &(Query){function});
  return known ? known->signature : NULL;
}

static void the_shape_of_a_bare_argument_foresees_only_its_type(void **state) {
  Fixture *fixture = *state;
  Function *bare = function_new(&fixture->arena, fixture->features.dialect, "f");
  function_add_result(bare, function_add_argument(bare, type_int(128)));
  Result crash = {VERDICT_DIVERGE, KIND_CRASH};
  KnownSet known = empty_set(fixture);
  known_add(&known,
            (Known){"wide", pattern_of(&fixture->arena, &fixture->step, bare, &crash, NULL)});
  assert_non_null(predicted(&known, bare));
  assert_null(predicted(&known, function_of(fixture, harmless)));
}

static bool has_subi(const PlanRow *row, const Function *function) {
  (void)row;
  for (size_t i = 0; i < function->count; i++)
    if (features_lists_op("subi", function->nodes[i].op))
      return true;
  return false;
}

static Attempt idle_attempt(Session *session, const Step *step, const Batch *batch) {
  (void)step;
  for (size_t i = 0; i < batch->count; i++)
    attempt_judge_pair(session, batch, batch->cases[i], batch->cases[i]->function);
  return (Attempt){.status = ATTEMPT_DONE};
}

static void saturated_jobs_seldom_send_what_may_be_declined(void **state) {
  Fixture *fixture = *state;
  fixture->step.row = &(PlanRow){.may_decline = has_subi};
  fixture->step.driver = &(Driver){.name = "idle", .attempt = idle_attempt};
  size_t sent[2] = {0};
  for (uint64_t seed = 0; seed < 120; seed++) {
    Job job = {&fixture->step, seed / 2, 100, .saturated = seed % 2};
    JobResult job_result;
    ssa_explore(&fixture->session, &job, &job_result);
    for (size_t i = 0; i < job_result.ops.count; i++)
      sent[job.saturated] += strcmp(job_result.ops.items[i].name, "arith.subi") == 0;
  }
  assert_in_range(sent[false], 10, 30);
  assert_in_range(sent[true], 1, 9);
}

static void a_shape_explains_no_second_fault(void **state) {
  Fixture *fixture = *state;
  const Function *first = function_of(fixture, "%r = arith.subi %a, %b : i32");
  const Function *second = function_of(fixture, "%r = arith.xori %a, %b : i32");
  Suspect suspect = {&fixture->step, {first, shrink_try(&fixture->session, &fixture->step, first)}};
  KnownSet shapes = empty_set(fixture);
  triage_all(&fixture->session, &suspect, 1, &shapes);
  for (size_t i = 0; i < suspect.pattern_count; i++)
    known_add(&shapes, (Known){"first", suspect.patterns[i]});
  assert_int_equal(known_explain(&shapes, &(Query){first, &suspect.now.result}).fit, FIT_WHOLE);
  assert_int_equal(known_explain(&shapes, &(Query){second, &suspect.now.result}).fit, FIT_NONE);
}

static void a_campaign_finds_the_plain_fault_beside_a_contested_op(void **state) {
  Fixture *fixture = *state;
  const Function *function = function_of(fixture, "%c = arith.constant 3.0 : f32\n"
                                                  "%t = arith.truncf %c : f32 to f8E8M0FNU\n"
                                                  "%r = arith.subi %a, %b : i32");
  for (int campaign = 0; campaign < 2; campaign++) {
    Suspect suspect = {&fixture->step,
                       {function, shrink_try(&fixture->session, &fixture->step, function)}};
    assert_int_equal(suspect.now.result.verdict, VERDICT_DISPUTED);
    KnownSet shapes = empty_set(fixture);
    triage_all(&fixture->session, &suspect, 1, campaign ? &shapes : NULL);
    assert_int_equal(suspect.now.result.verdict, campaign ? VERDICT_DIVERGE : VERDICT_DISPUTED);
  }
}

static void a_shape_keeps_its_edges(void **state) {
  Fixture *fixture = *state;
  Result crash = {VERDICT_DIVERGE, KIND_CRASH};
  Known known = {"it", pattern_of(&fixture->arena, &fixture->step, function_of(fixture, crashing),
                                  &crash, NULL)};
  KnownSet shapes = empty_set(fixture);
  known_add(&shapes, (Known){"other", "1;faulty;;fold;0;crash;reference x;;"});
  known_add(&shapes, known);
  assert_int_equal(shapes.count, 1);
  const Function *swapped = function_of(fixture, "%t = arith.xori %a, %b : i32\n"
                                                 "%s = arith.addi %b, %t : i32\n"
                                                 "%r = arith.muli %b, %s : i32");
  assert_string_equal(predicted(&shapes, swapped), "it");
  assert_null(predicted(&shapes, function_of(fixture, harmless)));
  assert_int_equal(known_risk(&shapes, function_of(fixture, harmless)), RISK_OPS);
  assert_int_equal(known_risk(&shapes, function_of(fixture, "%r = arith.muli %a, %b : i32")),
                   RISK_NONE);
  Explanation loose = known_explain(&shapes, &(Query){function_of(fixture, harmless), &crash});
  assert_string_equal(loose.signature, "it");
  assert_int_equal(loose.fit, FIT_LOOSE);
}

// A loop that stores and calls, with `extra` in its body and `step` as what its phi takes next.
static const Function *loop_of(Fixture *fixture, const char *extra, const char *step,
                               const char *callee) {
  const char *text = arena_printf(
      &fixture->arena,
      "define i32 @f(ptr %%p, i32 %%n) {\nentry:\n br label %%loop\nloop:\n"
      " %%i = phi i32 [ 0, %%entry ], [ %s, %%loop ]\n %%old = load i32, ptr %%p\n"
      " %%next = add i32 %%i, %%old\n %s\n store i32 %%next, ptr %%p\n call void @%s(i32 %%i)\n"
      " %%again = icmp ult i32 %%next, %%n\n br i1 %%again, label %%loop, label %%out\n"
      "out:\n ret i32 %%i\n}\ndeclare void @use(i32)\ndeclare void @other(i32)\n",
      step, extra, callee);
  Source source = source_of(&fixture->arena, "case", str_of(text));
  Module module;
  assert_true(domain_read(&fixture->session, domain_named(str_of("strictfp")), NULL, &source,
                          &module, NULL));
  assert_null(module.chunks->error);
  return module.chunks->functions[0];
}

static void a_pattern_keeps_its_loop_and_its_callee(void **state) {
  Fixture *fixture = *state;
  Result crash = {VERDICT_DIVERGE, KIND_CRASH};
  const Function *reduced = loop_of(fixture, "", "%next", "use");
  KnownSet known = empty_set(fixture);
  known_add(&known,
            (Known){"it", pattern_of(&fixture->arena, &fixture->step, reduced, &crash, NULL)});
  assert_non_null(predicted(&known, reduced));
  assert_non_null(predicted(&known, loop_of(fixture, "%x = mul i32 %i, %n", "%next", "use")));
  assert_null(predicted(&known, loop_of(fixture, "%x = mul i32 %i, %n", "%x", "use")));
  assert_null(predicted(&known, loop_of(fixture, "", "%next", "other")));
}

static void the_own_folder_is_not_blamed_for_an_invalid_case(void **state) {
  Fixture *fixture = *state;
  Function *function = function_clone(&fixture->arena, function_of(fixture, harmless));
  Batch batch = {.effort = EFFORT_CAMPAIGN};
  Case subject = {function};
  own_fold(&fixture->session, &batch, &subject, NULL);
  assert_int_equal(subject.result.verdict, VERDICT_AGREE);
  function->nodes[function->results[0]].type = type_int(8);
  own_fold(&fixture->session, &batch, &subject, NULL);
  assert_int_equal(subject.result.verdict, VERDICT_UNSUPPORTED);
}

static KnownSet set_with_failure(Fixture *fixture, const char *body, Kind kind) {
  KnownSet known = empty_set(fixture);
  known_add(&known, (Known){"failure",
                            pattern_of(&fixture->arena, &fixture->step, function_of(fixture, body),
                                       &(Result){VERDICT_DIVERGE, kind}, NULL)});
  return known;
}

static void a_failure_that_needs_a_large_constant_keeps_no_small_one_away(void **state) {
  Fixture *fixture = *state;
  static const char small[] = "%c = arith.constant 7 : i32\n%r = arith.remsi %a, %c : i32";
  static const char large[] =
      "%c = arith.constant -2147483648 : i32\n%r = arith.remsi %a, %c : i32";
  KnownSet known = set_with_failure(fixture, large, KIND_CRASH);
  assert_non_null(predicted(&known, function_of(fixture, large)));
  assert_null(predicted(&known, function_of(fixture, small)));
  known = set_with_failure(fixture, small, KIND_CRASH);
  assert_non_null(predicted(&known, function_of(fixture, large)));
}

static void a_hang_is_foreseen_under_any_predicate(void **state) {
  Fixture *fixture = *state;
  static const char less[] = "%c = arith.cmpi slt, %a, %b : i32\n%r = arith.extui %c : i1 to i32";
  const Function *equal =
      function_of(fixture, "%c = arith.cmpi eq, %a, %b : i32\n%r = arith.extui %c : i1 to i32");
  KnownSet known = set_with_failure(fixture, less, KIND_HANG);
  assert_non_null(predicted(&known, equal));
  known = set_with_failure(fixture, less, KIND_CRASH);
  assert_null(predicted(&known, equal));
}

// This tool gets through every addi, whatever the pattern says.
static void a_pattern_that_matches_every_case_does_not_blind_the_step(void **state) {
  Fixture *fixture = *state;
  Known known = {"stale", pattern_of(&fixture->arena, &fixture->step,
                                     function_of(fixture, "%r = arith.addi %a, %b : i32"),
                                     &(Result){VERDICT_DIVERGE, KIND_CRASH}, NULL)};
  Job job = {&fixture->step,  1, 400, .ops = "addi", .types = "i32", .known = &known,
             .known_count = 1};
  JobResult job_result;
  ssa_explore(&fixture->session, &job, &job_result);
  assert_true(job_result.avoided > 200);
  KnownSet set = empty_set(fixture);
  known_add(&set, known);
  size_t tried = 0;
  for (size_t i = 0; i < job_result.sent_count; i++)
    tried += predicted(&set, job_result.sent[i]->function) != NULL;
  assert_int_equal(tried, 48);
}

static void only_a_hang_of_the_tool_keeps_cases_away(void **state) {
  Fixture *fixture = *state;
  const Function *loop = loop_of(fixture, "", "%next", "use");
  Result endless = {VERDICT_DIVERGE, KIND_HANG, .after = loop};
  Result hang = {VERDICT_DIVERGE, KIND_HANG};
  KnownSet known = empty_set(fixture);
  known_add(&known,
            (Known){"endless", pattern_of(&fixture->arena, &fixture->step, loop, &endless, NULL)});
  assert_null(predicted(&known, loop));
  assert_int_equal(known_explain(&known, &(Query){loop, &endless}).fit, FIT_WHOLE);
  assert_int_equal(known_explain(&known, &(Query){loop, &hang}).fit, FIT_NONE);
  known_add(&known,
            (Known){"hang", pattern_of(&fixture->arena, &fixture->step, loop, &hang, NULL)});
  assert_string_equal(predicted(&known, loop), "hang");
}

static void a_relative_needs_its_site_or_a_pattern_that_no_rewrite_speaks_against(void **state) {
  Fixture *fixture = *state;
  Arena *arena = &fixture->arena;
  Result wrong = {VERDICT_DIVERGE, KIND_WRONG_VALUE};
  const Function *whole = function_of(fixture, crashing);
  const Function *loose = function_of(fixture, harmless);
  const Function *other = function_of(fixture, "%r = arith.xori %a, %b : i32");
  KnownSet known = empty_set(fixture);
  known_add(&known, (Known){"it", known_site(arena, "foldMul", "10")});
  known_add(&known, (Known){"it", pattern_of(arena, &fixture->step, whole, &wrong, NULL)});
  const struct {
    const Function *function;
    const char *rewrite, *place;
    bool related;
  } rows[] = {{other, "foldMul", "10", true}, {other, "foldMul", "20", false},
              {whole, NULL, NULL, true},      {whole, "foldAdd", "10", false},
              {loose, "foldMul", "20", true}, {loose, NULL, NULL, false}};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    const char *site = rows[i].place ? known_site(arena, rows[i].rewrite, rows[i].place) : NULL;
    assert_int_equal(known_relative(&known, &(Query){rows[i].function, &wrong}, "new", site) !=
                         NULL,
                     rows[i].related);
  }
  assert_null(known_relative(&known, &(Query){whole, &wrong, "another message"}, "new", NULL));
  known_add(&known, (Known){"it", "~tool|*|*flag*"});
  assert_string_equal(known_relative(&known, &(Query){other, &wrong}, "tool|op|a,flag", NULL),
                      "it");
  assert_null(known_relative(&known, &(Query){other, &wrong}, "tool|op|", NULL));
}

static void add_crash(Fixture *fixture, KnownSet *shapes, const char *signature, const char *op,
                      const char *type) {
  const char *body = arena_printf(
      &fixture->arena,
      "%%c = arith.constant 0 : %s\n%%d = arith.%s %%c, %%c : %s\n%%r = arith.addi %%a, %%b : i32",
      type, op, type);
  Result crash = {VERDICT_DIVERGE, KIND_CRASH};
  known_add(shapes, (Known){signature, pattern_of(&fixture->arena, &fixture->step,
                                                  function_of(fixture, body), &crash, NULL)});
}

static void a_type_is_crash_prone_only_if_faults_need_it_under_many_ops(void **state) {
  Fixture *fixture = *state;
  static const char *const ops[] = {"andi", "ori", "xori", "muli"};
  KnownSet needed = empty_set(fixture);
  KnownSet by_chance = empty_set(fixture);
  KnownSet one_op = empty_set(fixture);
  for (size_t i = 0; i < COUNT_OF(ops); i++) {
    add_crash(fixture, &needed, ops[i], ops[i], "i0");
    add_crash(fixture, &by_chance, "it", ops[i], "i0");
    add_crash(fixture, &by_chance, "it", ops[i], "i8");
    add_crash(fixture, &one_op, ops[i], "ori", "i0");
  }
  const Function *other =
      function_of(fixture, "%t = arith.trunci %a : i32 to i0\n%r = arith.extui %t : i0 to i32");
  KnownSet *all[] = {&needed, &by_chance, &one_op};
  for (size_t i = 0; i < COUNT_OF(all); i++) {
    known_find_crash_prone(all[i]);
    assert_int_equal(known_risk(all[i], other), i == 0 ? RISK_TYPE : RISK_NONE);
  }
}

static void no_two_ops_count_as_one_toward_a_crash_prone_type(void **state) {
  Fixture *fixture = *state;
  static const char *const ops[] = {
      "addi",       "subi", "muli",  "divsi", "divui", "remsi", "remui", "ceildivsi", "ceildivui",
      "floordivsi", "shli", "shrsi", "shrui", "maxsi", "maxui", "minsi", "minui",     "xori"};
  for (size_t first = 0; first < COUNT_OF(ops); first++)
    for (size_t second = first; second < COUNT_OF(ops); second++) {
      const char *chosen[] = {ops[first], ops[second], "andi", "ori"};
      KnownSet shapes = empty_set(fixture);
      for (size_t i = 0; i < COUNT_OF(chosen); i++)
        add_crash(fixture, &shapes, chosen[i], chosen[i], "i0");
      known_find_crash_prone(&shapes);
      assert_int_equal(shapes.crash_prone_count, first != second);
    }
}

static void crashes_are_told_apart_by_steady_text(void **state) {
  static const struct {
    const char *errors, *cause;
  } crashes[] = {
      {"opt: /src/a.cpp:12: void f(): Assertion `x > 1 && \"no\"' failed.\n",
       "Assertion `x > 1 && \"no\"' failed."},
      {"LLVM ERROR: Cannot select: 0x55d0: v2f16 = strict_fadd t5, %x\n",
       "LLVM ERROR: Cannot select strict_fadd"},
      {"bad kind\nUNREACHABLE executed at /src/b.cpp:3!\n", "unreachable: bad kind"},
      {"0  libLLVM.so 0x0000 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) + 63\n"
       "1  libc.so.6  0x0001 gsignal + 18\n2  libLLVM.so 0x0002\n"
       "3  libLLVM.so 0x0003 llvm::APInt::udiv(llvm::APInt const&) const + 9\n"
       " #4 0x0004 void (anonymous namespace)::fold<int>(int) /src/c.cpp:7:1\n",
       "? < llvm::APInt::udiv < fold"},
      {"opt: /src/a.h:1: cast(): Assertion `isa' failed.\n0 opt 0x1 llvm::foldAdd(int) + 9\n",
       "Assertion `isa' failed. in llvm::foldAdd"},
      {"==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x1\n"
       "    #0 0x5 in mlir::erase(int) /src/d.cpp:1\n",
       "heap-use-after-free in mlir::erase"},
      {"", "signal SEGV"},
  };
  Fixture *fixture = *state;
  for (size_t i = 0; i < COUNT_OF(crashes); i++) {
    Reply reply = {PROCESS_SIGNALLED, SIGSEGV, str_of(""), str_of(crashes[i].errors)};
    Attempt attempt = attempt_of(&fixture->session, &fixture->step, &reply);
    assert_int_equal(attempt.status, ATTEMPT_CRASH);
    assert_string_equal(attempt.cause, crashes[i].cause);
  }
  Reply error = {PROCESS_EXITED, 1, str_of(""), str_of("<stdin>:1:1: error: no\n")};
  assert_int_equal(attempt_of(&fixture->session, &fixture->step, &error).status, ATTEMPT_FAILED);
}

#define WITH_FIXTURE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_FIXTURE(bisection_finds_the_one_crash),
      WITH_FIXTURE(a_crash_that_names_the_wrong_case_is_bisected),
      WITH_FIXTURE(cases_past_the_patience_are_unsupported),
      WITH_FIXTURE(invalid_output_repeats_no_other_case),
      WITH_FIXTURE(a_verifier_answers_only_for_the_text_that_it_got),
      WITH_FIXTURE(a_cause_is_paid_for_once),
      WITH_FIXTURE(a_campaign_finds_the_plain_fault_beside_a_contested_op),
      WITH_FIXTURE(a_type_is_crash_prone_only_if_faults_need_it_under_many_ops),
      WITH_FIXTURE(no_two_ops_count_as_one_toward_a_crash_prone_type),
      WITH_FIXTURE(saturated_jobs_seldom_send_what_may_be_declined),
      WITH_FIXTURE(a_shape_explains_no_second_fault),
      WITH_FIXTURE(a_shape_keeps_its_edges),
      WITH_FIXTURE(a_pattern_keeps_its_loop_and_its_callee),
      WITH_FIXTURE(the_own_folder_is_not_blamed_for_an_invalid_case),
      WITH_FIXTURE(a_failure_that_needs_a_large_constant_keeps_no_small_one_away),
      WITH_FIXTURE(a_hang_is_foreseen_under_any_predicate),
      WITH_FIXTURE(a_pattern_that_matches_every_case_does_not_blind_the_step),
      WITH_FIXTURE(only_a_hang_of_the_tool_keeps_cases_away),
      WITH_FIXTURE(a_relative_needs_its_site_or_a_pattern_that_no_rewrite_speaks_against),
      WITH_FIXTURE(the_shape_of_a_bare_argument_foresees_only_its_type),
      WITH_FIXTURE(crashes_are_told_apart_by_steady_text),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
