#include "cli/run_account.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "campaign/summary.h"
#include "findings/render.h"

#define USUAL_SHARE 0.9 // of a step's cases are neither unsupported nor avoided

static void warn_of_list(Cli *cli, const Step *step, const FindingsFolder *folder, Map *said) {
  const char *release = arena_printf(cli->arena, "%s %s", step->driver->name, step->version);
  if (map_find(&folder->listed_releases, str_of(step->driver->name)) &&
      !map_find(&folder->listed_releases, str_of(release)) && !(*map_slot(said, str_of(release)))++)
    cli_warn("the known list was made on another release than %s, so this one's own bugs will "
             "show as new",
             release);
}

static void warn_of_spirv(Cli *cli, const Step *step) {
  const char *prefix = toolchain_spirv_of_setup(cli->arena);
  const char *program =
      prefix ? toolchain_spirv(cli->arena, &(Settings){.spirv_tools = prefix}, step->driver->name)
             : NULL;
  const char *version = program ? toolchain_version(cli->session, step->driver->name, program) : "";
  if (strcmp(version, "unknown") != 0 && strverscmp(version, step->version) > 0)
    cli_warn("SPIRV-Tools %s is in use, and set-up has installed %s; to use that, add "
             "--spirv-tools %s",
             step->version, version, prefix);
}

void account_warn_of_tools(Cli *cli, const DomainPlans *plans, const FindingsFolder *folder) {
  Map said = {.arena = cli->arena};
  for (const DomainPlan *plan = plans->items; plan < plans->items + plans->count; plan++) {
    for (size_t i = 0; i < plan->step_count; i++)
      warn_of_list(cli, plan->steps[i], folder, &said);
    if (plan->steps[0]->driver->find == toolchain_spirv)
      warn_of_spirv(cli, plan->steps[0]);
  }
}

double account_percent(const json_t *totals, const char *part, const char *whole) {
  double all = json_number_value(json_object_get(totals, whole));
  return all > 0 ? 100 * json_number_value(json_object_get(totals, part)) / all : 0;
}

static void print_steps(Cli *cli, const DomainPlans *plans, const json_t *summary) {
  printf("%-8s  %9s  %8s  %9s  %13s  %11s  %s\n", "DOMAIN", "SENT", "AVOIDED", "CHANGED",
         "VALUE-CHECKED", "UNSUPPORTED", "STEP");
  for (const DomainPlan *plan = plans->items; plan < plans->items + plans->count; plan++) {
    for (size_t i = 0; i < plan->step_count; i++) {
      if (plan_repeats((const Step *const *)plan->steps, i))
        continue;
      const json_t *counts = summary_of_step(summary, plan->steps[i]);
      printf("%-8s  %9" PRIu64 "  %8" PRIu64 "  %9" PRIu64 "  %13" PRIu64 "  %11" PRIu64 "  %s\n",
             plan->domain->name, json_get_count(counts, "sent"), json_get_count(counts, "avoided"),
             json_get_count(counts, "changed"), json_get_count(counts, "value_checked"),
             json_get_count(counts, "unsupported"), render_line(cli->arena, plan->steps[i]->label));
    }
  }
  for (const SkippedStep *step = plans->skipped; step < plans->skipped + plans->skipped_count;
       step++)
    printf("%-8s  skipped %s: %s\n", step->domain->name, render_line(cli->arena, step->label),
           render_line(cli->arena, step->reason));
}

static void print_domains(json_t *summary) {
  printf("%-8s  %10s  %12s  %7s  %11s  %8s  %6s\n", "DOMAIN", "CASES", "INPUTS", "CHANGED",
         "UNSUPPORTED", "CPU", "TRIAGE");
  const char *name = NULL;
  json_t *totals = NULL;
  json_object_foreach(json_object_get(summary, "domains"), name, totals) {
    printf("%-8s  %10" PRIu64 "  %12" PRIu64 "  %6.1f%%  %10.1f%%  %7.1fs  %5.0f%%\n", name,
           json_get_count(totals, "cases"), json_get_count(totals, "inputs"),
           100 * json_number_value(json_object_get(totals, "changed_share")),
           account_percent(totals, "unsupported", "cases"),
           json_number_value(json_object_get(totals, "cpu_seconds")),
           account_percent(totals, "triage_seconds", "cpu_seconds"));
  }
}

void account_print(Cli *cli, const DomainPlans *plans, json_t *summary) {
  print_steps(cli, plans, summary);
  putchar('\n');
  print_domains(summary);
  printf("ended: %s, after %.1fs\n", json_get_text(cli->arena, summary, "ended", ""),
         json_number_value(json_object_get(summary, "seconds")));
}

// The name in a table of reasons that has the highest `count`.
static const char *top_reason(json_t *table, const char *count) {
  const char *top = "no reason was recorded";
  uint64_t most = 0;
  const char *name = NULL;
  json_t *entry = NULL;
  json_object_foreach(table, name, entry) {
    top = json_get_count(entry, count) > most ? name : top;
    most = MAX(most, json_get_count(entry, count));
  }
  return top;
}

// Why most of the cases that a step left unchecked were so.
static const char *main_gap(Arena *arena, const json_t *counts) {
  if (json_get_count(counts, "avoided") > json_get_count(counts, "unsupported"))
    return arena_printf(arena, "most were avoided: %s",
                        top_reason(json_object_get(counts, "avoided_for"), "cases"));
  return arena_printf(arena, "most were unsupported: %s",
                      top_reason(json_object_get(counts, "reasons"), "unsupported"));
}

// Returns whether the step falls short of --min-checked.
static bool judge_step(Cli *cli, const Step *step, const json_t *counts) {
  // A fuzz target finishes no conversion, and runs no machine code.
  if (step->mode == STEP_CONVERT && cli->options->engine)
    return false;
  bool has_values =
      step->mode != STEP_VERIFY && !(cli->options->engine && step->mode == STEP_EXECUTE);
  uint64_t cases = json_get_count(counts, "cases");
  uint64_t left_out = json_get_count(counts, "avoided") + json_get_count(counts, "unsupported");
  double share = cases ? (double)(cases - left_out) / (double)cases : 0;
  const char *name = arena_printf(cli->arena, "%s: '%s'", step->domain->name, step->label);
  if (has_values && cases > 0 && !json_get_count(counts, "value_checked")) {
    cli_warn("%s CHECKED NO VALUE in %" PRIu64 " cases; %s", name, cases,
             share < 0.5 ? main_gap(cli->arena, counts) : "it changed none that can be judged");
    return true;
  }
  // A built-in plan gives its conversions what they decline too, for their crashes.
  if (step_is_built_in(step) && step->mode == STEP_CONVERT)
    return false;
  if (cases > 0 && share < MAX(USUAL_SHARE, cli->options->min_checked))
    cli_warn("%s LEFT %.0f%% UNCHECKED of %" PRIu64 " cases; %s", name, 100 * (1 - share), cases,
             main_gap(cli->arena, counts));
  return cases == 0 || share < cli->options->min_checked;
}

ExitCode account_judge(Cli *cli, const DomainPlans *plans, json_t *summary) {
  size_t short_steps = 0;
  size_t idle = 0;
  for (const DomainPlan *plan = plans->items; plan < plans->items + plans->count; plan++) {
    for (size_t i = 0; i < plan->step_count; i++) {
      if (plan_repeats((const Step *const *)plan->steps, i))
        continue;
      const json_t *counts = summary_of_step(summary, plan->steps[i]);
      short_steps += judge_step(cli, plan->steps[i], counts);
      idle += !json_get_count(counts, "cases");
    }
  }
  if (!json_get_count(summary, "cases"))
    cli_warn("the run ended before any batch of cases did, so nothing was checked");
  else if (idle)
    cli_warn("%zu step%s CHECKED NO VALUE, as the run ended before a batch of theirs did", idle,
             idle == 1 ? "" : "s");
  if (!cli->options->has_min_checked || !short_steps)
    return EXIT_CLEAN;
  cli_warn("%zu step%s short of --min-checked", short_steps,
           short_steps == 1 ? " falls" : "s fall");
  return EXIT_UNCHECKED;
}
