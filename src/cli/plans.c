#include "cli/plans.h"

#include "cli/output.h"

bool plans_read(Cli *cli, const Domain *domain, bool chosen, PlanRows *rows) {
  if (!cli->options->plan) {
    *rows = plan_file_built_in(cli->arena, domain);
    return true;
  }
  Error error = {0};
  if (!cli->plan) {
    Source *source = ARENA_NEW(cli->arena, Source, 1);
    if (!source_read(cli->arena, cli->options->plan, source, &error)) {
      cli_fail("%s", error.message);
      return false;
    }
    cli->plan = source;
  }
  if (plan_file_read(cli->arena, cli->plan, domain, chosen, rows, &error))
    return true;
  output_diagnostic(source_show(cli->arena, cli->plan, &error));
  return false;
}

bool plans_make(Cli *cli, const Domain *domain, PlanRows rows, Plan *plan) {
  *plan = plan_make(cli->session, rows);
  if (!cli->plan || cli->session->broken)
    return !cli->session->broken;
  if (rows.count == 0)
    cli_fail("%s has no step for the %s domain", cli->plan->name, domain->name);
  for (const SkippedStep *step = plan->skipped; step < plan->skipped + plan->skipped_count; step++)
    if (step->for_other_host)
      cli_warn("%s:%zu: skipping '%s': %s", cli->plan->name, step->line, step->label, step->reason);
    else
      cli_fail("%s:%zu: %s", cli->plan->name, step->line, step->reason);
  return rows.count > 0 && plan->warning_count == 0;
}
