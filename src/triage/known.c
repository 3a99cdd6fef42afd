#include "triage/known.h"

#include <fnmatch.h>

KnownSet known_set(Arena *arena, const Step *step, const PatternSyntax *syntax, const Known *known,
                   size_t count) {
  KnownSet set = {arena, step, syntax, {.arena = arena}};
  for (size_t i = 0; i < count; i++)
    known_add(&set, known[i]);
  return set;
}

void known_add(KnownSet *set, Known known) {
  size_t *first_site = map_slot(&set->signatures, str_of(known.signature));
  if (!known.pattern)
    return;
  if (known.pattern[0] == KNOWN_GLOB) {
    ARENA_PUSH(set->arena, set->globs, set->glob_count, known);
    return;
  }
  if (known.pattern[0] == KNOWN_SITE) {
    ARENA_PUSH(set->arena, set->sites, set->site_count, known);
    *first_site = *first_site ? *first_site : set->site_count;
    return;
  }
  const void *pattern = set->syntax->read(set->arena, set->step, known.pattern);
  if (pattern)
    ARENA_PUSH(set->arena, set->patterns, set->count, (KnownPattern){known.signature, pattern});
}

void known_learn(KnownSet *set, const Finding *finding) {
  const char *signature = arena_strdup(set->arena, finding->signature);
  known_add(set, (Known){signature});
  for (size_t i = 0; i < finding->pattern_count; i++)
    known_add(set, (Known){signature, arena_strdup(set->arena, finding->patterns[i])});
}

bool known_has(const KnownSet *set, const char *signature) {
  return signature && map_find(&set->signatures, str_of(signature));
}

const KnownPattern *known_predicts_failure(const KnownSet *set, Query *query) {
  for (size_t i = 0; i < set->count; i++)
    if (set->syntax->predicts_failure(set->patterns[i].pattern, query))
      return &set->patterns[i];
  return NULL;
}

// A pattern that is still being reduced has the empty signature.
static Fit fit_of(const KnownSet *set, const KnownPattern *known, Query *query) {
  Fit fit = set->syntax->fit(set->arena, known->pattern, query);
  bool differs = fit && query->symptom && known->signature[0] &&
                 !str_ends(str_of(known->signature), query->symptom);
  return differs ? FIT_NONE : fit;
}

Explanation known_explain(const KnownSet *set, Query *query) {
  Explanation best = {0};
  for (size_t i = 0; i < set->count && best.fit != FIT_WHOLE; i++) {
    Fit fit = fit_of(set, &set->patterns[i], query);
    if (fit > best.fit)
      best = (Explanation){set->patterns[i].signature, fit};
  }
  return best;
}

const char *known_site(Arena *arena, const char *rewrite, const char *place) {
  return arena_printf(arena, "%c%s|%s", KNOWN_SITE, rewrite ? rewrite : "", place);
}

static Str rewrite_of(const char *site) {
  return site ? (Str){site + 1, strcspn(site + 1, "|")} : str_of("");
}

// The same site is enough, and so is a person's glob. Else a pattern must fit, and the rewrites
// must not speak against it: a whole fit needs only that they do not differ, and a loose one that
// they are the same.
const char *known_relative(const KnownSet *set, Query *query, const char *signature,
                           const char *site) {
  for (size_t i = 0; site && i < set->site_count; i++)
    if (strcmp(set->sites[i].pattern, site) == 0)
      return set->sites[i].signature;
  for (size_t i = 0; i < set->glob_count; i++)
    if (fnmatch(set->globs[i].pattern + 1, signature, 0) == 0)
      return set->globs[i].signature;
  Str own = rewrite_of(site);
  Explanation best = {0};
  for (const KnownPattern *known = set->patterns; known != set->patterns + set->count; known++) {
    Fit fit = fit_of(set, known, query);
    if (fit <= best.fit)
      continue;
    size_t place = *map_find(&set->signatures, str_of(known->signature));
    Str other = rewrite_of(place ? set->sites[place - 1].pattern : NULL);
    if (str_equal(own, other) || (fit == FIT_WHOLE && (!own.size || !other.size)))
      best = (Explanation){known->signature, fit};
  }
  return best.signature;
}
