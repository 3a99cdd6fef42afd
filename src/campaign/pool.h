// The kept cases of one pass. They are held as they are printed, which takes a tenth of the memory,
// and each job reads the few that it mutates.
#pragma once

#include "base/choice.h"
#include "check/domain.h"

typedef struct {
  const Domain *domain;
  const char *stored; // its text, if an earlier run kept it
  Str module;         // as Dialect.parse reads it; of a stored one, empty until it has been sent
  size_t ops;
  uint64_t picks;
  bool needed; // in this run, it was the first to reach some block
} KeptCase;

typedef struct {
  const Domain *domain;
  const char *path;
  bool opened;
  KeptCase *stored;
  size_t stored_count;
  KeptCase **parents;
  size_t parent_count;
} Pool;

// Reads the stored cases, the first time.
void pool_open(Arena *arena, Pool *pool);
// The function, printed into the arena. `scratch` is for what printing leaves.
KeptCase *pool_case_of(Arena *arena, Arena *scratch, const Step *step, const Function *function);
// A stored case's text as Dialect.parse reads it; empty if the toolchain cannot make that.
Str pool_load(Session *session, const Step *step, const char *text);
// The case in such a module, or NULL if it is none that can be mutated.
const Function *pool_parse(Arena *arena, const Domain *domain, Str module);
// Prefers those that are small, and those that were seldom picked. There must be a parent.
KeptCase *pool_pick(Pool *pool, Choice *choice);
// Adds cases to the pool's file.
bool pool_store(Session *session, const Step *step, const Pool *pool, KeptCase *const *cases,
                size_t count, Error *error);
// Once all stored cases have been sent: if they are many, drops the oldest that were not needed.
bool pool_prune(const Pool *pool, Error *error);
