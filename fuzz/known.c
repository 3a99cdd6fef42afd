#include "fuzz/known.h"

#include <stdlib.h>

#include "campaign/inbox.h"
#include "findings/folder.h"
#include "triage/sift.h"

// So that memory, and the time to match a case, stay flat.
enum { MAX_PATTERNS = 4096 };

static KnownSet *set_of(const TargetKnown *known, const Step *step) {
  KnownSet *set = known->sets;
  while (set->step != step)
    set++;
  return set;
}

static void add_record(TargetKnown *known, const Record *record) {
  const char *signature = arena_strdup(&known->arena, record->finding.signature);
  for (size_t k = 0; k < known->count; k++)
    known_add(&known->sets[k], (Known){signature});
  for (size_t i = 0; i < record->shape_count && record->scheme == FINDING_SCHEME; i++) {
    const char *pattern = arena_strdup(&known->arena, record->shapes[i].shape);
    for (size_t k = 0; k < known->count; k++)
      known_add(&known->sets[k], (Known){signature, pattern});
  }
}

// A record of another scheme has no pattern that can be read, so its case is reduced again.
static void renew(TargetKnown *known, Session *session, const Record *record) {
  const Finding *old = &record->finding;
  ArenaMark mark = arena_mark(session->arena);
  Source source = source_of(session->arena, "case", str_of(old->reduced));
  Report report = {0};
  const Finding *finding = NULL;
  for (size_t i = 0; i < known->count && !finding; i++) {
    const Step *step = known->sets[i].step;
    if (!string_order(step->driver->name, old->tool) && str_is(str_of(old->target), step->target) &&
        (!step->pass || !string_order(step->pass, old->pass)))
      step->domain->check(session, step, &source, true, &report);
    if (report.count > 0 && report.items[0].result.kind == old->kind)
      finding = report.items[0].finding;
  }
  for (size_t i = 0; finding && i < known->count; i++)
    known_learn(&known->sets[i], finding);
  arena_rewind(session->arena, mark);
}

bool target_known_open(TargetKnown *known, Session *session, const Step *const *steps, size_t count,
                       Error *error) {
  *known = (TargetKnown){.count = count};
  known->sets = ARENA_NEW(&known->arena, KnownSet, count);
  for (size_t i = 0; i < count; i++)
    known->sets[i] = known_set(&known->arena, steps[i], &function_patterns, NULL, 0);
  const char *path = getenv(KNOWN_VARIABLE);
  FindingsFolder list = {.lock = -1};
  bool read = path && path[0]
                  ? strcmp(path, KNOWN_OFF) == 0 || folder_read_known(&list, path, error)
                  : folder_read_shipped(&list, error);
  for (size_t i = 0; i < list.count; i++) {
    const Record *record = list.records[i];
    if (record->status == STATUS_FIXED ||
        strcmp(record->finding.extension, steps[0]->domain->extension) != 0)
      continue;
    add_record(known, record);
    if (record->scheme != FINDING_SCHEME)
      renew(known, session, record);
  }
  folder_close(&list);
  return read;
}

// More widely than a campaign does, since each crash or hang loses memory.
bool target_known_avoids(const TargetKnown *known, const Step *step, const Function *function) {
  const KnownSet *set = set_of(known, step);
  return known_explain(set, &(Query){function, &(Result){VERDICT_DIVERGE, KIND_CRASH}}).fit ==
             FIT_WHOLE ||
         known_explain(set, &(Query){function, &(Result){VERDICT_DIVERGE, KIND_HANG}}).fit ==
             FIT_WHOLE;
}

// A run that stops costs more than a second cause that hides behind a known one, which a campaign
// will find. So this budget neither looks closer nor doubts.
const Finding *target_known_sift(TargetKnown *known, Session *session, const Step *step,
                                 Case *subject) {
  KnownSet *set = set_of(known, step);
  if (subject->result.verdict == VERDICT_DISPUTED)
    return NULL;
  JobResult job_result = {0};
  Sifter sifter = {
      session, set, {1, 1, .saturated = set->count >= MAX_PATTERNS}, &job_result, RISK_COUNT};
  sift_cases(&sifter, &subject, 1);
  const Finding *finding = job_result.findings;
  for (size_t i = 0; finding && i < known->count; i++)
    if (&known->sets[i] != set && known->sets[i].count < MAX_PATTERNS)
      known_learn(&known->sets[i], finding);
  return finding && !finding->was_known && !finding->variant_of ? finding : NULL;
}
