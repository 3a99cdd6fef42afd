// From the options of `run` to the domains and steps that it works on.
#pragma once

#include "campaign/schedule.h"
#include "cli/cli.h"

typedef struct {
  DomainPlan *items;
  size_t count;
  SkippedStep *skipped;
  size_t skipped_count;
} DomainPlans;

// Probes every step, and reads --corpus. If it fails, it has said why, unless the session is
// broken.
bool domain_plans_make(Cli *cli, DomainPlans *plans);
// A CorpusSkip that tells the user.
void domain_plans_skip(const char *path, const char *function, const char *reason);
