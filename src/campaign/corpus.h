// A team's own test files, as functions to mutate.
#pragma once

#include "campaign/schedule.h"

// `function` is NULL where a whole file, or a part of it, is passed over.
typedef void CorpusSkip(const char *path, const char *function, const char *reason);

// Why a function is of no use as a parent, or NULL.
const char *corpus_unfitness(Arena *arena, const Function *function);
// Adds to each plan the distinct functions that it can evaluate, from a file or from all files
// under a folder. `unread` counts the files that gave none.
bool corpus_load(Session *session, const char *path, DomainPlan *plans, size_t plan_count,
                 CorpusSkip *on_skip, size_t *unread, Error *error);
