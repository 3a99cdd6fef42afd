#include "fuzz/known.h"

#include <stdlib.h>

#include "base/embed.h"
#include "campaign/inbox.h"
#include "findings/folder.h"
#include "triage/triage.h"

EMBED(shipped_list, "corpus/known.jsonl");

// So that memory, and the time to match a case, stay flat.
enum { MAX_SHAPES = 4096 };

static KnownSet *shapes_of(const Lore *lore, const Step *step) {
  KnownSet *shapes = lore->shapes;
  while (shapes->step != step)
    shapes++;
  return shapes;
}

static const char *keep_signature(Lore *lore, const char *signature) {
  signature = arena_strdup(&lore->arena, signature);
  map_slot(&lore->signatures, str_of(signature));
  return signature;
}

static bool has_signature(const Lore *lore, const char *signature) {
  return signature && map_find(&lore->signatures, str_of(signature));
}

static void keep_shape(Lore *lore, const Known *known, size_t limit) {
  for (size_t i = 0; i < lore->step_count; i++)
    if (lore->shapes[i].count < limit)
      known_add(&lore->arena, &lore->shapes[i], known);
}

static void keep_record(Lore *lore, const Record *record) {
  const char *signature = keep_signature(lore, record->finding.signature);
  for (size_t i = 0; i < record->shape_count && record->scheme == FINDING_SCHEME; i++)
    keep_shape(lore, &(Known){signature, record->shapes[i].shape}, SIZE_MAX);
}

bool lore_open(Lore *lore, const Step *const *steps, size_t count, Error *error) {
  *lore = (Lore){.signatures = {.arena = &lore->arena}, .step_count = count};
  lore->shapes = ARENA_NEW(&lore->arena, KnownSet, count);
  for (size_t i = 0; i < count; i++)
    lore->shapes[i].step = steps[i];
  const char *path = getenv(KNOWN_VARIABLE);
  FindingsFolder list = {.lock = -1};
  bool read = path && path[0]
                  ? strcmp(path, KNOWN_OFF) == 0 || folder_read_known(&list, path, error)
                  : folder_parse_known(&list, "the built-in list", str_of(shipped_list), error);
  for (size_t i = 0; i < list.count; i++) {
    const Record *record = list.records[i];
    if (record->status != STATUS_FIXED &&
        strcmp(record->finding.domain, steps[0]->domain->name) == 0)
      keep_record(lore, record);
  }
  folder_close(&list);
  return read;
}

// More widely than a campaign does, since each crash or hang loses memory.
bool lore_foresees(const Lore *lore, const Step *step, const Function *function) {
  const KnownSet *shapes = shapes_of(lore, step);
  return known_explain(shapes, function, &(Result){VERDICT_DIVERGE, KIND_CRASH}, false) ||
         known_explain(shapes, function, &(Result){VERDICT_DIVERGE, KIND_HANG}, false);
}

// A run that stops costs more than a second cause that hides behind a known one, which a campaign
// will find. So the ops of a known shape are enough, however they are connected.
static bool is_explained(const Lore *lore, Arena *arena, const KnownSet *shapes,
                         const Case *subject) {
  const Result *result = &subject->result;
  if (result->verdict == VERDICT_DISPUTED)
    return true;
  const Step *step = shapes->step;
  for (size_t i = 0; i <= step->basic_count; i++)
    if (has_signature(
            lore, signature_early(arena, i < step->basic_count ? step->basics[i] : step, result)))
      return true;
  // A crash that says what it is needs a known shape as a whole.
  bool loosely = !signature_early(arena, step, result);
  return known_explain(shapes, subject->function, result, loosely);
}

bool lore_is_news(Lore *lore, Session *session, const Step *step, const Case *subject,
                  Finding *finding) {
  Arena *arena = session->arena;
  const KnownSet *shapes = shapes_of(lore, step);
  bool known = is_explained(lore, arena, shapes, subject);
  // Each crash loses memory, so one that got past the shapes is reduced for its own.
  if (known && (subject->result.kind != KIND_CRASH || shapes->count >= MAX_SHAPES))
    return false;
  Suspect suspect = {.step = step, .now = *subject, .original = subject->function, .doubted = true};
  KnownSet scratch = *shapes;
  triage_all(session, &suspect, 1, &scratch, &(const char *){NULL});
  if (suspect.lost)
    return false;
  const char *signature = signature_of(arena, &suspect);
  known =
      known || has_signature(lore, signature) || is_explained(lore, arena, shapes, &suspect.now);
  signature = keep_signature(lore, signature);
  for (size_t i = 0; i < suspect.pattern_count; i++)
    keep_shape(lore, &(Known){signature, suspect.patterns[i]}, MAX_SHAPES);
  return !known && describe_finding(session, &suspect, NULL, true, finding);
}
