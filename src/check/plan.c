#include "check/plan.h"

#include "base/file.h"
#include "check/domain.h"

// The words of the first processor's flags in /proc/cpuinfo, each between spaces.
static const char *host_flags(Arena *arena) {
  Str rest = {0};
  file_read(arena, "/proc/cpuinfo", SOURCE_MAX_SIZE, &rest, NULL);
  for (Str line; str_next(&rest, '\n', &line);)
    if (str_starts(line, "flags") || str_starts(line, "Features"))
      return arena_printf(arena, "%.*s ", STR_ARG(line));
  return "";
}

// NULL if it has all of them.
static const char *host_lacks(Arena *arena, const char *flags, const char *wanted) {
  Str flag;
  for (Str rest = str_of(wanted); str_next(&rest, ',', &flag);)
    if (!strstr(flags, arena_printf(arena, " %.*s ", STR_ARG(flag))))
      return arena_printf(arena, "this processor lacks %.*s", STR_ARG(flag));
  return NULL;
}

static Step *step_of_row(Session *session, const PlanRow *row, Error *error) {
  const Driver *driver = row->driver;
  const char *program = row->program ? row->program : step_program(session, driver, error);
  Step *step = program ? step_make(session, row->domain, driver,
                                   argv_join(session->arena, ARGV(program), row->arguments), error)
                       : NULL;
  if (!step)
    return NULL;
  step->row = row;
  if (row->program)
    step->label = plan_row_label(session->arena, row);
  return step_probe(session, step, error) ? step : NULL;
}

static void find_basics(Arena *arena, const Plan *plan, Step *step) {
  step->basics = NULL;
  step->basic_count = 0;
  for (size_t i = 0; i < plan->count; i++) {
    const Step *earlier = plan->steps[i];
    if (earlier->row->basic && strcmp(earlier->argv[0], step->argv[0]) == 0 &&
        strcmp(earlier->target, step->target) == 0 && earlier->partial == step->partial)
      ARENA_PUSH(arena, step->basics, step->basic_count, earlier);
  }
  if (step->fallback)
    ARENA_PUSH(arena, step->basics, step->basic_count, step->fallback);
}

static void skip(Arena *arena, Plan *plan, const PlanRow *row, const char *reason,
                 bool for_other_host) {
  reason = arena_strdup(arena, reason);
  ARENA_PUSH(
      arena, plan->skipped, plan->skipped_count,
      (SkippedStep){row->domain, plan_row_label(arena, row), reason, row->line, for_other_host});
  if (!for_other_host && str_index(str_of(reason), plan->warnings, plan->warning_count) < 0)
    ARENA_PUSH(arena, plan->warnings, plan->warning_count, reason);
}

Plan plan_make(Session *session, PlanRows rows) {
  Arena *arena = session->arena;
  const char *flags = host_flags(arena);
  Plan plan = {0};
  for (size_t i = 0; i < rows.count && !session->broken; i++) {
    const PlanRow *row = &rows.items[i];
    const char *lacks = host_lacks(arena, flags, row->host);
    Error error = {0};
    Step *step = lacks ? NULL : step_of_row(session, row, &error);
    if (!step) {
      skip(arena, &plan, row, lacks ? lacks : error.message, lacks);
      continue;
    }
    // A campaign's account knows a step by its label.
    for (size_t k = 0; k < plan.count; k++)
      if (strcmp(plan.steps[k]->label, step->label) == 0)
        step->label = arena_printf(arena, "%s # line %zu", step->label, row->line);
    find_basics(arena, &plan, step);
    ARENA_PUSH(arena, plan.steps, plan.count, step);
  }
  return plan;
}

Plan plan_built_in(Session *session, const Domain *domain) {
  return plan_make(session, plan_file_built_in(session->arena, domain));
}

const Step *plan_step(const Plan *plan, const PlanRow *row) {
  for (size_t i = 0; i < plan->count; i++)
    if (plan->steps[i]->row->index == row->index)
      return plan->steps[i];
  return NULL;
}

bool plan_repeats(const Step *const *steps, size_t index) {
  for (size_t i = 0; i < index; i++)
    if (strcmp(steps[i]->label, steps[index]->label) == 0)
      return true;
  return false;
}
