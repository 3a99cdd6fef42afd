// From a plan's rows to steps that can run here.
#pragma once

#include "check/step.h"

typedef struct {
  const Domain *domain;
  const char *label, *reason;
  size_t line;
  bool for_other_host; // see PlanRow.host
} SkippedStep;

typedef struct {
  Step **steps;
  size_t count;
  SkippedStep *skipped; // the rows that cannot run here
  size_t skipped_count;
  const char **warnings; // their reasons, each once; but for what the processor lacks
  size_t warning_count;
} Plan;

// Probed, on the toolchain that the settings name.
Plan plan_make(Session *session, PlanRows rows);
Plan plan_built_in(Session *session, const Domain *domain);
// NULL if the row cannot run here.
const Step *plan_step(const Plan *plan, const PlanRow *row);
// Whether an earlier one of the steps has the same command, as rows that only draw other cases do.
bool plan_repeats(const Step *const *steps, size_t index);
