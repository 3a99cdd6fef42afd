// What a run says of itself: how much each step checked, and what should make a user doubt it.
#pragma once

#include "cli/domain_plans.h"
#include "findings/folder.h"

// Before the run: a known list of another release, and a SPIRV-Tools older than set-up's.
void account_warn_of_tools(Cli *cli, const DomainPlans *plans, const FindingsFolder *folder);
// The tables of steps and domains, the steps skipped, and how the run ended.
void account_print(Cli *cli, const DomainPlans *plans, json_t *summary);
// Warns of each step that checked too little. EXIT_UNCHECKED if one falls short of --min-checked.
ExitCode account_judge(Cli *cli, const DomainPlans *plans, json_t *summary);
// One count as a percentage of another.
double account_percent(const json_t *totals, const char *part, const char *whole);
