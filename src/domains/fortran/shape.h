// What the calls that show one cause have in common, and how it shows. As a line of text:
//
//   type=logical(4),logical(1) rank=2,3 | run: Internal error: ..
#pragma once

#include "domains/fortran/flang.h"

typedef struct {
  uint64_t values[TRAIT_CAUSAL_COUNT]; // for each trait, a set; 0 where any value will do
  const char *symptom;                 // see call_shape_symptom
  const char *owner;                   // a finding's signature, or why the compiler declines
} CallShape;

typedef struct {
  CallShape *items;
  size_t count;
} CallShapes;

// The stage, and the cause unless the fault is erratic.
const char *call_shape_symptom(Arena *arena, const FlangFault *fault);
// Whether a fault that shows as `fault` can have the cause whose symptom is given.
bool call_shape_symptom_covers(Arena *arena, const char *symptom, const FlangFault *fault);
const char *call_shape_print(Arena *arena, const CallShape *shape);
// The symptom is borrowed from `text`.
bool call_shape_parse(const char *text, CallShape *shape);

// The first shape by which the call will not build, or NULL.
const CallShape *call_shapes_forbid(const CallShapes *shapes, const FortranCall *call);
// The first shape that accounts for the fault, or NULL.
const CallShape *call_shapes_explain(Arena *arena, const CallShapes *shapes,
                                     const FortranCall *call, const FlangFault *fault);
bool call_shape_is_decline(const CallShape *shape);
