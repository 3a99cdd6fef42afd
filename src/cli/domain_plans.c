#include "cli/domain_plans.h"

#include <stdio.h>

#include "campaign/corpus.h"
#include "check/supply.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/plans.h"

static bool is_named(const Cli *cli, const Domain *domain) {
  return cli->options->domain && str_list_has(cli->options->domain, domain->name);
}

// Whether the features can give a case that --ops and --types allow.
static bool can_want(Cli *cli, const Features *features, Error *error) {
  Features copy = features_clone(cli->arena, features);
  return features_want(cli->arena, &copy, cli->options->ops, cli->options->types, error);
}

static bool domain_can_want(Cli *cli, const Domain *domain, Error *error) {
  const Options *options = cli->options;
  if (!options->ops && !options->types && !filter_is_set(&options->filter))
    return true;
  if (domain->dialect) {
    Features all = features_all(cli->arena, domain->dialect);
    return can_want(cli, &all, error);
  }
  GenRequest request = {
      .count = 1, .ops = options->ops, .types = options->types, .filter = &options->filter};
  return domain->generate(cli->session, domain, &request, &(Text){.arena = cli->arena}, error);
}

static bool step_can_want(Cli *cli, Step *step, Error *error) {
  const Options *options = cli->options;
  step->filter = filter_is_set(&options->filter) ? &options->filter : NULL;
  Job job = {step, .cases = 1, .ops = options->ops, .types = options->types};
  return !step->features || (can_want(cli, step->features, error) &&
                             (!step->filter || supply_cases(cli->arena, &job).count > 0 ||
                              error_set(error, "the filters leave it no case")));
}

static Plan plan_of_tool(Cli *cli, const Domain *domain, Error *error) {
  const Options *options = cli->options;
  Plan plan = {0};
  const Driver *driver = step_driver(domain, options->tool[0], options->as);
  Step *step = step_make(cli->session, domain, driver, options->tool, error);
  if (step && step_probe(cli->session, step, error))
    ARENA_PUSH(cli->arena, plan.steps, plan.count, step);
  return plan;
}

// If the domain has no step to run, `error` says why. False if the user's plan is at fault.
static bool plan_of(Cli *cli, DomainPlans *plans, DomainPlan *domain_plan, Error *error) {
  const Domain *domain = domain_plan->domain;
  PlanRows rows;
  if (!plans_read(cli, domain, is_named(cli, domain), &rows))
    return false;
  if ((rows.count == 0 && !is_named(cli, domain)) || !domain_can_want(cli, domain, error))
    return true;
  error_set(error, "no step of the %s domain can run here; see 'arithfuzz doctor'", domain->name);
  Plan plan;
  if (cli->options->tool)
    plan = plan_of_tool(cli, domain, error);
  else if (!plans_make(cli, domain, rows, &plan))
    return false;
  for (size_t i = 0; i < plan.warning_count && !cli->session->broken; i++)
    cli_warn("%s: skipping steps: %s", domain->name, plan.warnings[i]);
  for (size_t i = 0; i < plan.skipped_count; i++)
    ARENA_PUSH(cli->arena, plans->skipped, plans->skipped_count, plan.skipped[i]);
  for (size_t i = 0; i < plan.count; i++) {
    Step *step = plan.steps[i];
    if (step_can_want(cli, step, error))
      ARENA_PUSH(cli->arena, domain_plan->steps, domain_plan->step_count, step);
    else
      ARENA_PUSH(cli->arena, plans->skipped, plans->skipped_count,
                 (SkippedStep){domain, step->label, arena_strdup(cli->arena, error->message)});
  }
  return true;
}

void domain_plans_skip(const char *path, const char *function, const char *reason) {
  Arena arena = {.small = true};
  output_diagnostic(arena_printf(&arena, "corpus: skipping %s%s%s: %s", path, function ? ": " : "",
                                 function ? function : "", reason));
  arena_free(&arena);
}

static bool read_corpus(Cli *cli, DomainPlans *plans) {
  const char *path = cli->options->corpus;
  size_t unread = 0;
  Error error;
  if (!corpus_load(cli->session, path, plans->items, plans->count, domain_plans_skip, &unread,
                   &error)) {
    cli_fail("%s", error.message);
    return false;
  }
  size_t functions = 0;
  for (size_t i = 0; i < plans->count; i++)
    functions += plans->items[i].corpus_count;
  if (!functions && !cli->session->broken)
    cli_fail("%s holds no function that the domains of this run can evaluate", path);
  if (functions)
    fprintf(stderr, "corpus: %zu functions to mutate; %zu files gave none\n", functions, unread);
  return functions > 0;
}

bool domain_plans_make(Cli *cli, DomainPlans *plans) {
  const Options *options = cli->options;
  Str name;
  for (Str rest = str_of(options->domain); options->domain && str_next(&rest, ',', &name);)
    if (!input_domain_named(cli, name))
      return false;
  Error first = {0};
  for (size_t i = 0; domains[i] && !cli->session->broken; i++) {
    const Domain *domain = domains[i];
    bool has_tool = !options->tool || step_driver(domain, options->tool[0], options->as);
    if (options->domain ? !is_named(cli, domain) : !has_tool)
      continue;
    Error error = {0};
    DomainPlan domain_plan = {.domain = domain, .ops = options->ops, .types = options->types};
    if (has_tool && !plan_of(cli, plans, &domain_plan, &error))
      return false;
    if (!has_tool)
      error_set(&error, "'%s' is not a tool of the %s domain; if it works like one, use --as",
                options->as ? options->as : options->tool[0], domain->name);
    if (domain_plan.step_count) {
      ARENA_PUSH(cli->arena, plans->items, plans->count, domain_plan);
    } else if (is_named(cli, domain) && !cli->session->broken) {
      cli_fail("%s", error.message);
      return false;
    } else if (!first.message[0]) {
      first = error;
    }
  }
  if (cli->session->broken)
    return false;
  if (!plans->count && first.message[0])
    cli_fail("%s", first.message);
  else if (!plans->count && options->tool)
    cli_fail("cannot tell what kind of tool '%s' is; name that with --as, as in --as mlir-opt",
             options->as ? options->as : options->tool[0]);
  return plans->count && (!options->corpus || read_corpus(cli, plans));
}
