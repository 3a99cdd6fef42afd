// How a fuzz target reports to `arithfuzz run --engine`, which names a folder in INBOX_VARIABLE.
// The target then does not stop at a new finding: it puts the input there, and goes on.
#pragma once

#include <stdatomic.h>

#include "check/domain.h"

#define INBOX_VARIABLE "ARITHFUZZ_INBOX"
// The known list of a target: a file, or KNOWN_OFF. Unset, it is the one built in.
#define KNOWN_VARIABLE "ARITHFUZZ_KNOWN"
#define KNOWN_OFF "off"

// What the targets did for one row of a plan, since it was last taken.
typedef struct {
  atomic_size_t cases, unsupported, avoided, changed, checked, inputs, microseconds;
} InboxCounts;

// The counts for each row of the domain's plan, in memory that all who open them share; or NULL.
InboxCounts *inbox_open(Arena *arena, const char *folder, const Domain *domain, Error *error);
void inbox_close(InboxCounts *counts, const Domain *domain);
void inbox_count(InboxCounts *row, const JobResult *job_result, double cpu_seconds);
// Returns the CPU time, and leaves the row at zero.
double inbox_take(InboxCounts *row, JobResult *job_result);
// Writes an input into the folder, under a name that follows from it.
bool inbox_put(Arena *arena, const char *folder, Str input, Error *error);
