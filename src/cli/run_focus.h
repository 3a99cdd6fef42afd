// --focus and --diff, and what a run says of its coverage. A function here that fails has already
// said why, unless the session is broken.
#pragma once

#include "campaign/steering.h"
#include "cli/domain_plans.h"

// Checks --focus, and reads the patch of --diff, which is empty without one.
bool run_focus_read(Cli *cli, Patch *patch);
// Adds the patch's tests to the corpus.
bool run_focus_add_tests(Cli *cli, const Patch *patch, DomainPlans *plans);
// `steering` is NULL only where no focus is asked for.
bool run_focus_aim(Cli *cli, const Patch *patch, Steering *steering);
void run_focus_print(Cli *cli, const json_t *summary);
ExitCode run_focus_judge(Cli *cli, const json_t *summary);
