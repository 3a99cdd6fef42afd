// A team's own test files, as functions to mutate.
#pragma once

#include "campaign/schedule.h"

// Adds to each plan the distinct functions that it can evaluate, from a file or from all files
// under a folder. A file that no plan can read is passed over, and counted in `unread`.
bool corpus_load(Session *session, const char *path, DomainPlan *plans, size_t plan_count,
                 size_t *unread, Error *error);
