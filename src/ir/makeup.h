// What a case is made of, by name, and which cases a user wants to see.
#pragma once

#include "ir/dialect.h"

// The lists have commas. All are NULL where a case could not be read.
typedef struct {
  const char *types;  // elements and shapes: "i32,i1,vector"
  const char *ops;    // their names
  const char *exotic; // the first thing in it that few programs have: "i7", "undef"; or NULL
} Makeup;

// Lists as features_lists_type and features_lists_op take them; each may be NULL.
typedef struct {
  const char *only_types, *exclude_types, *exclude_ops;
  bool ordinary;
} CaseFilter;

Makeup makeup_of(Arena *arena, const Function *function);
// Booleans, integers of 8, 16, 32 and 64 bits, f16, f32 and f64, in any shape with several lanes.
bool type_is_ordinary(Type type);

static inline bool filter_is_set(const CaseFilter *filter) {
  return filter &&
         (filter->only_types || filter->exclude_types || filter->exclude_ops || filter->ordinary);
}
// `dialect` is NULL for a language that has none.
bool filter_admits(Arena *arena, const CaseFilter *filter, const Dialect *dialect, Makeup makeup);
