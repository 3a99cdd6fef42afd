// A domain's plan for a command: the built-in one, or its part of --plan. A function here that
// fails has said why, unless the session is broken.
#pragma once

#include "cli/cli.h"

// `chosen` is as for plan_file_read. There may be no rows.
bool plans_read(Cli *cli, const Domain *domain, bool chosen, PlanRows *rows);
// A built-in plan skips a step that cannot run. In the user's own, that is an error, and so is
// having no rows.
bool plans_make(Cli *cli, const Domain *domain, PlanRows rows, Plan *plan);
