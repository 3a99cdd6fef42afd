// arithfuzz doctor: which tools each domain finds, and how to get the missing ones.
#include "cli/input.h"
#include "cli/output.h"
#include "cli/plans.h"
#include "oracles/runner.h"
#include "oracles/solver.h"

static void show_tool(Cli *cli, const Driver *driver) {
  const char *program = driver->find(cli->arena, cli->session->settings, driver->name);
  if (program)
    printf("  %-12s %-12s %s\n", driver->name,
           toolchain_version(cli->session, driver->name, program),
           toolchain_which(cli->arena, program));
  else
    printf("  %-12s %-12s apt install %s\n", driver->name, "missing",
           step_package(cli->session, driver->package));
}

static void show_domain(Cli *cli, const Domain *domain, Plan plan) {
  size_t rows = plan.count;
  for (size_t i = 0; i < plan.skipped_count; i++)
    rows += !plan.skipped[i].for_other_host;
  printf("%s: %zu of %zu steps can run\n", domain->name, plan.count, rows);
  for (const Driver *const *driver = domain->drivers; *driver; driver++)
    show_tool(cli, *driver);
  for (size_t i = 0; i < plan.warning_count; i++)
    printf("  note: %s\n", plan.warnings[i]);
  fflush(stdout);
}

static void show_targets(Cli *cli) {
  puts("machine code:");
  for (const Target *target = targets; target->name; target++) {
    Processor processor = runner_processor(cli->session->settings, target);
    Error error = {0};
    if (!runner_choose(cli->session, &processor, &error))
      printf("  %-12s %-12s %s\n", target->name, "cannot run", error.message);
    else if (runner_is_emulated(&processor))
      printf("  %-12s %-12s %s\n", target->name, "emulated",
             toolchain_which(cli->arena, runner_prefix(cli->arena, &processor)[0]));
    else
      printf("  %-12s %s\n", target->name, "native");
  }
}

static void show_linked(Cli *cli) {
  static const char *const libraries[][2] = {
      {"mlir", "libmlir-22-dev"}, {"llvm", "llvm-22-dev"}, {"spirv", "spirv-tools"}};
  puts("--linked:");
  for (size_t i = 0; i < COUNT_OF(libraries); i++) {
    const char *name = libraries[i][0];
    const char *path = toolchain_helper(cli->arena, arena_printf(cli->arena, "linked-%s", name));
    if (path)
      printf("  %-12s %-12s %s\n", name, "built", path);
    else
      printf("  %-12s %-12s apt install %s, then make\n", name, "not built", libraries[i][1]);
  }
}

ExitCode command_doctor(Cli *cli) {
  const char *named = cli->options->domain;
  Str name;
  for (Str rest = str_of(named); named && str_next(&rest, ',', &name);)
    if (!input_domain_named(cli, name))
      return EXIT_USAGE;
  size_t shown = 0;
  size_t usable = 0;
  for (const Domain *const *domain = domains; *domain; domain++) {
    if (named && !str_list_has(named, (*domain)->name))
      continue;
    PlanRows rows;
    Plan plan;
    if (!plans_read(cli, *domain, named, &rows))
      return EXIT_USAGE;
    if (rows.count == 0 && !named)
      continue;
    bool made = plans_make(cli, *domain, rows, &plan);
    if (output_broken(cli) || !made)
      return EXIT_USAGE;
    show_domain(cli, *domain, plan);
    shown++;
    usable += plan.count > 0;
  }
  show_targets(cli);
  show_linked(cli);
  const char *solver = solver_name(cli->session);
  printf("solver: %s\n", solver ? solver : "not built; apt install libz3-dev, then make");
  if (!usable || (named && usable < shown))
    return cli_fail("%s", named ? "a domain that was asked for cannot run here"
                                : "no domain can run here");
  return EXIT_CLEAN;
}
