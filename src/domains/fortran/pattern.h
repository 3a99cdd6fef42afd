// What the calls that show one cause have in common, and how it shows. As a line of text:
//
//   type=logical(4),logical(1) rank=2,3 | run: Internal error: ..
#pragma once

#include "domains/fortran/flang.h"

typedef struct {
  uint64_t values[TRAIT_CAUSAL_COUNT]; // for each trait, a set; 0 where any value will do
  const char *symptom;                 // see call_pattern_symptom
  const char *owner;                   // a finding's signature, or why the compiler declines
} CallPattern;

typedef struct {
  CallPattern *items;
  size_t count;
} CallPatterns;

// The stage, and the cause unless the fault is erratic.
const char *call_pattern_symptom(Arena *arena, const FlangFault *fault);
// Whether a fault that shows as `fault` can have the cause whose symptom is given.
bool call_pattern_symptom_covers(Arena *arena, const char *symptom, const FlangFault *fault);
const char *call_pattern_print(Arena *arena, const CallPattern *pattern);
// The symptom is borrowed from `text`.
bool call_pattern_parse(const char *text, CallPattern *pattern);

// The first pattern by which the call will not build, or NULL.
const CallPattern *call_patterns_forbid(const CallPatterns *patterns, const FortranCall *call);
// The first pattern that accounts for the fault, or NULL.
const CallPattern *call_known_explain(Arena *arena, const CallPatterns *patterns,
                                      const FortranCall *call, const FlangFault *fault);
bool call_pattern_is_decline(const CallPattern *pattern);
