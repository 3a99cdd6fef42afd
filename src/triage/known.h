// What is known of one step's faults: their signatures, their patterns and their sites. Campaigns,
// fuzz targets and Fortran all ask it whether to avoid a case, and whether a divergence is
// explained.
#pragma once

#include "base/map.h"
#include "check/finding.h"
#include "check/step.h"

// A case that is held against the patterns. Its PatternSyntax says what the pointers are.
typedef struct {
  const void *subject;
  const void *fault;   // how it diverged; NULL where it has not been sent
  const char *symptom; // if not NULL, only a signature that ends in this can explain it
  // The syntax's own, so that it looks at the subject once.
  unsigned __int128 summary;
  uint8_t digests[128];
} Query;

typedef enum {
  FIT_NONE,
  FIT_LOOSE, // the case has the pattern's parts, however they are connected
  FIT_WHOLE,
} Fit;

// How one kind of pattern is read and matched.
typedef struct {
  // NULL if the text is no such pattern, or cannot show under the step.
  const void *(*read)(Arena *arena, const Step *step, const char *text);
  bool (*predicts_failure)(const void *pattern, Query *query);
  Fit (*fit)(Arena *arena, const void *pattern, Query *query);
} PatternSyntax;

typedef struct {
  const char *signature;
  const void *pattern;
} KnownPattern;

typedef struct {
  const char *signature; // NULL with FIT_NONE
  Fit fit;
} Explanation;

typedef struct {
  Arena *arena;
  const Step *step;
  const PatternSyntax *syntax;
  Map signatures; // to one more than the place of its first site, or 0
  Known *sites, *globs;
  size_t site_count, glob_count;
  KnownPattern *patterns;
  size_t count;
  const char **crash_prone; // classes of type that few cases have, and that fail under many ops
  size_t crash_prone_count;
} KnownSet;

// The set borrows the strings of all that it is given.
KnownSet known_set(Arena *arena, const Step *step, const PatternSyntax *syntax, const Known *known,
                   size_t count);
void known_add(KnownSet *set, Known known);
// This one copies them.
void known_learn(KnownSet *set, const Finding *finding);
// `signature` may be NULL.
bool known_has(const KnownSet *set, const char *signature);
// The pattern by which the case would fail its batch, or NULL.
const KnownPattern *known_predicts_failure(const KnownSet *set, Query *query);
// The best fit for a divergence.
Explanation known_explain(const KnownSet *set, Query *query);

// The line by which a later finding at the same place in the tool is known. `rewrite` may be NULL.
const char *known_site(Arena *arena, const char *rewrite, const char *place);
// The signature of a finding whose cause a reduced case probably shares, or NULL. `site` may be
// NULL.
const char *known_relative(const KnownSet *set, Query *query, const char *signature,
                           const char *site);

// Whether such a fault costs its whole batch.
static inline bool kind_fails_batch(Kind kind) {
  return kind == KIND_CRASH || kind == KIND_HANG || kind == KIND_INVALID_OUTPUT ||
         kind == KIND_LINK_FAILURE || kind == KIND_REJECTS_VALID;
}
// Divergences of one class may turn into each other while they are reduced.
static inline Kind kind_class(Kind kind) {
  return kind == KIND_MORE_UNDEFINED ? KIND_WRONG_VALUE : kind;
}
// An output that the evaluator never gets through is wrong code like any other: the tool ended.
static inline Kind result_class(const Result *result) {
  return result->kind == KIND_HANG && result->after ? KIND_WRONG_VALUE : kind_class(result->kind);
}
