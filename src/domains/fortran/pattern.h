// What the calls that show one cause have in common, and how it shows. As a line of text:
//
//   type=logical(4),logical(1) rank=2,3 | run: Internal error: ..
#pragma once

#include "domains/fortran/flang.h"
#include "triage/known.h"

typedef struct {
  uint64_t values[TRAIT_CAUSAL_COUNT]; // for each trait, a set; 0 where any value will do
  const char *symptom;                 // see call_pattern_symptom
} CallPattern;

// The stage, and the cause unless the fault is erratic.
const char *call_pattern_symptom(Arena *arena, const FlangFault *fault);
// Whether a fault that shows as `fault` can have the cause whose symptom is given.
bool call_pattern_symptom_covers(Arena *arena, const char *symptom, const FlangFault *fault);
const char *call_pattern_print(Arena *arena, const CallPattern *pattern);
// The symptom is borrowed from `text`.
bool call_pattern_parse(const char *text, CallPattern *pattern);

// Its Query has a FortranCall for its subject, and a FlangFault for its fault. The pattern of calls
// that the compiler declines has the reason in place of a signature.
extern const PatternSyntax call_patterns;
bool call_pattern_is_decline(const CallPattern *pattern);
