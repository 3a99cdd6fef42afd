#include "findings/replay.h"

#include <stdlib.h>

const char *const replay_outcome_names[] = {"unchecked", "fails", "passes"};

json_t *replay_to_json(const Replay *replay) {
  return json_pack("{so?ssso*}", "version", json_text(replay->origin.version), "result",
                   replay_outcome_names[replay->outcome], "reason",
                   replay->outcome ? NULL : json_text(replay->why));
}

Origin origin_of(const Step *step) {
  return (Origin){.version = step->version ? step->version : "unknown",
                  .build = step->build ? step->build : "",
                  .planned = step_is_built_in(step)};
}

const Driver *replay_driver(const Record *record) {
  const Finding *finding = &record->finding;
  const Domain *domain = domain_named(str_of(finding->domain));
  return domain ? step_driver(domain, finding->command[0], finding->tool) : NULL;
}

static bool same_words(const char *const *a, const char *const *b) {
  while (*a && *b && strcmp(*a, *b) == 0)
    a++, b++;
  return !*a && !*b;
}

static Step *step_for(Replayer *replayer, const Record *record, const char *const *argv,
                      Error *error) {
  Session *session = replayer->session;
  const Domain *domain = domain_named(str_of(record->finding.domain));
  const Driver *driver = replay_driver(record);
  if (!driver) {
    error_set(error, "this arithfuzz cannot run %s for the domain '%s'", record->finding.command[0],
              record->finding.domain);
    return NULL;
  }
  for (size_t i = 0; i < replayer->count; i++)
    if (replayer->steps[i]->domain == domain && same_words(replayer->steps[i]->argv, argv))
      return replayer->steps[i];
  Step *step = step_make(session, domain, driver, argv, error);
  if (!step || !step_probe(session, step, error))
    return NULL;
  ARENA_PUSH(session->arena, replayer->steps, replayer->count, step);
  return step;
}

static bool same_fault(Kind a, Kind b) {
  return a == b || (kind_is_wrong_code(a) && kind_is_wrong_code(b));
}

// A tool's crash, hang or invalid output is gone once its output holds the function, though that
// cannot be judged; and once it refuses the case, unless it is an older one that may just lack an
// op. A tool that says nothing has shown nothing.
static bool has_gone_quiet(const Record *record, const Step *step, const Result *result) {
  Kind kind = record->finding.kind;
  bool refuses = result->output && result->output[0] && !result->unanswered &&
                 !(step->version && record_is_ahead_of(record, step->version));
  return (kind == KIND_CRASH || kind == KIND_HANG || kind == KIND_INVALID_OUTPUT) &&
         !record->finding.witness && step->domain->dialect &&
         (refuses || (!result->output && !result->unanswered));
}

static void judge(Arena *arena, const Record *record, const Step *step, const Report *report,
                  Replay *replay) {
  replay->why = report->error_count ? report->errors[0] : NULL;
  replay->why = report->count || replay->why ? replay->why : "its case holds no function";
  for (size_t i = 0; i < report->count; i++) {
    const Result *result = &report->items[i].result;
    if (result_diverges(result) && same_fault(result->kind, record->finding.kind)) {
      replay->outcome = REPLAY_FAILS;
      replay->finding = report->items[i].finding;
      if (report->items[i].code)
        replay->makeup = makeup_of(arena, report->items[i].code);
      else if (replay->finding)
        replay->makeup = replay->finding->makeup;
      return;
    }
    if (result_diverges(result))
      replay->why = arena_printf(arena, "it fails in another way: %s", kind_names[result->kind]);
    else if (result->verdict == VERDICT_UNSUPPORTED && !has_gone_quiet(record, step, result))
      replay->why = result->reason ? result->reason : "unsupported";
  }
  replay->outcome = replay->why ? REPLAY_UNKNOWN : REPLAY_PASSES;
}

static const char *refusal(Arena *arena, const char *const *argv, const char *objection) {
  Text text = {.arena = arena};
  text_add(&text, "its command was not run, as you have never given '");
  text_printf(&text, "%s' yourself. If it is safe, add --trust:\n  ", objection);
  text_add_command(&text, argv);
  return text.data;
}

Replay replay_record(Replayer *replayer, const Record *record, const char *program) {
  Session *session = replayer->session;
  Arena *arena = session->arena;
  Error error = {0};
  const char *const *argv = argv_join(arena, ARGV(program), record->finding.command + 1);
  const char *objection = trust_objection(replayer->trust, argv);
  if (objection && (objection != program || toolchain_which(arena, program)))
    return (Replay){.why = refusal(arena, argv, objection), .refused = true};
  const Step *step = step_for(replayer, record, argv, &error);
  if (!step)
    return (Replay){.why = arena_strdup(arena, error.message),
                    .tool_missing = !toolchain_which(arena, program)};
  Replay replay = {.origin = origin_of(step)};
  const char *name = arena_printf(arena, "case.%s", record->finding.extension);
  Source source = source_of(arena, name, str_of(record->finding.reduced));
  Report report = {0};
  step->domain->check(session, step, &source, record->scheme != FINDING_SCHEME, &report);
  judge(arena, record, step, &report, &replay);
  if (session->broken)
    return (Replay){.why = session->error.message};
  return replay;
}

// The record keeps its ID and its case, and takes this release's signature and patterns. If the
// case reduces to itself on the same version, it takes this release's report and scripts too.
static void renew(Arena *arena, Record *record, const Finding *finding) {
  Finding *own = &record->finding;
  if (!string_order(own->reduced, finding->reduced) && same_words(own->command, finding->command) &&
      !string_order(own->tool_version, finding->tool_version)) {
    const char *original = own->original;
    *own = finding_copy(arena, finding);
    own->original = original;
    record->case_dirty = true;
  }
  own->signature = arena_strdup(arena, finding->signature);
  own->rewrite = arena_strdup(arena, finding->rewrite);
  record->scheme = FINDING_SCHEME;
  record->shape_count = 0;
  for (size_t i = 0; i < finding->pattern_count; i++)
    record_add_shape(arena, record, (LearntShape){finding->patterns[i], ""});
}

void replay_apply(FindingsFolder *folder, Record *record, const Replay *replay, bool decide) {
  Arena *arena = &folder->arena;
  if (replay->outcome == REPLAY_UNKNOWN)
    return;
  bool fails = replay->outcome == REPLAY_FAILS;
  record_add_trial(arena, record,
                   (Trial){replay->origin.version, record_now(arena), replay->origin.build, fails});
  // A disputed case may hold a plain fault too, whose signature is another record's.
  if (replay->finding && record->scheme != FINDING_SCHEME &&
      (replay->finding->verdict == record->finding.verdict ||
       record->finding.verdict != VERDICT_DISPUTED))
    renew(arena, record, replay->finding);
  Makeup seen = replay->makeup;
  if (!record->finding.makeup.types && seen.types)
    record->finding.makeup =
        (Makeup){arena_strdup(arena, seen.types), arena_strdup(arena, seen.ops),
                 arena_strdup(arena, seen.exotic)};
  folder_index(folder, record);
  if (!decide || record->status == STATUS_IGNORED ||
      record_is_ahead_of(record, replay->origin.version))
    return;
  if (fails && record->status == STATUS_FIXED) {
    record_set_status(arena, record, STATUS_REGRESSED);
    record->listed_only = false;
  } else if (!fails && record->status != STATUS_FIXED && !record->listed_only) {
    record_set_status(arena, record, STATUS_FIXED);
  }
}

bool replay_covers(const Step *step, const Record *record) {
  const Finding *finding = &record->finding;
  if (strcmp(step->domain->name, finding->domain) != 0 || replay_driver(record) != step->driver)
    return false;
  if (step_is_built_in(step))
    return record->planned;
  for (const char *const *word = finding->command + 1; *word; word++) {
    const char *const *own = step->argv + 1;
    while (*own && strcmp(*own, *word) != 0)
      own++;
    if (!*own)
      return finding->pass && step->pass && strcmp(finding->pass, step->pass) == 0 &&
             str_is(str_of(finding->target), step->target ? step->target : "");
  }
  return true;
}

static void replay_for_step(Replayer *replayer, FindingsFolder *folder, Record *record,
                            const Step *step) {
  Origin origin = origin_of(step);
  const Trial *trial = record_trial(record, origin.version);
  // A known list is trusted for the release that it names, and says nothing of builds.
  bool tried = trial && (record->listed_only ? !strstr(origin.version, "git")
                                             : strcmp(trial->build, origin.build) == 0);
  bool agrees = trial && trial->fails != (record->status == STATUS_FIXED);
  bool decides = record->status != STATUS_IGNORED && !record_is_ahead_of(record, origin.version);
  bool fails = trial && trial->fails;
  if (tried && record->scheme == FINDING_SCHEME && (agrees || !decides)) {
    record->dormant = !fails;
  } else {
    Replay replay = replay_record(replayer, record, step->argv[0]);
    replay_apply(folder, record, &replay, true);
    record->dormant = replay.outcome == REPLAY_PASSES;
    fails = replay.outcome == REPLAY_FAILS;
    Arena *arena = replayer->session->arena;
    if (replay.refused)
      ARENA_PUSH(arena, replayer->refusals, replayer->refusal_count,
                 arena_printf(arena, "%s is unchecked: %s", record->id, replay.why));
  }
  record->lingers = fails && record->status == STATUS_FIXED;
}

void replay_for_steps(Replayer *replayer, FindingsFolder *folder, Step *const *steps,
                      size_t count) {
  for (size_t i = 0; i < folder->count && !replayer->session->broken; i++) {
    size_t at = 0;
    while (at < count && !replay_covers(steps[at], folder->records[i]))
      at++;
    if (at < count)
      replay_for_step(replayer, folder, folder->records[i], steps[at]);
  }
  cause_release_variants(folder);
}

void replay_on_older_releases(Replayer *replayer, FindingsFolder *folder, Record *record) {
  Session *session = replayer->session;
  const Driver *driver = replay_driver(record);
  const Finding *finding = &record->finding;
  // A user's own build is no release.
  if (!driver || driver->find != toolchain_llvm || strchr(finding->command[0], '/') ||
      !finding->tool_version)
    return;
  unsigned long own = MIN(strtoul(finding->tool_version, NULL, 10), (unsigned long)NEWEST_LLVM);
  for (unsigned long major = OLDEST_LLVM; major < own && !session->broken; major++) {
    Settings settings = {.llvm = arena_printf(session->arena, "%lu", major)};
    const char *program = driver->find(session->arena, &settings, driver->name);
    Replay replay = program ? replay_record(replayer, record, program) : (Replay){0};
    replay_apply(folder, record, &replay, false);
  }
}
