#include "cli/judge.h"

#include <assert.h>

#include "check/control.h"
#include "cli/expect.h"
#include "cli/plans.h"
#include "findings/record.h"
#include "triage/outside.h"

// The steps of one domain.
struct Lineup {
  Lineup *next;
  const Domain *domain;
  Plan plan;
};

static const char *driver_list(Arena *arena, const Domain *domain) {
  Text text = {.arena = arena};
  for (const Driver *const *driver = domain->drivers; *driver; driver++)
    text_printf(&text, "%s%s", text.size ? ", " : "", (*driver)->name);
  return text_string(&text);
}

static Plan plan_of_tool(Cli *cli, const Domain *domain) {
  const Options *options = cli->options;
  Plan plan = {0};
  Error error = {0};
  const Driver *driver = step_driver(domain, options->tool[0], options->as);
  if (!driver) {
    cli_fail("'%s' is not a tool of the %s domain (%s); if it works like one, name that with --as",
             options->as ? options->as : options->tool[0], domain->name,
             driver_list(cli->arena, domain));
    return plan;
  }
  Step *step = step_make(cli->session, domain, driver, options->tool, &error);
  if (step)
    ARENA_PUSH(cli->arena, plan.steps, plan.count, step);
  else if (!output_broken(cli))
    cli_fail("%s", error.message);
  return plan;
}

static Plan plan_of_domain(Cli *cli, const Domain *domain) {
  PlanRows rows;
  Plan plan;
  bool made = plans_read(cli, domain, true, &rows) && plans_make(cli, domain, rows, &plan);
  if (output_broken(cli) || !made)
    return (Plan){0};
  for (size_t i = 0; i < plan.warning_count; i++)
    cli_warn("%s", plan.warnings[i]);
  if (!plan.count)
    cli_fail("no step of the %s domain can run here; see 'arithfuzz doctor'", domain->name);
  return plan;
}

static const Plan *plan_for(Judge *judge, const Domain *domain) {
  Cli *cli = judge->cli;
  Lineup *lineup = judge->lineups;
  while (lineup && lineup->domain != domain)
    lineup = lineup->next;
  if (!lineup) {
    lineup = ARENA_NEW(cli->arena, Lineup, 1);
    *lineup =
        (Lineup){judge->lineups, domain,
                 cli->options->tool ? plan_of_tool(cli, domain) : plan_of_domain(cli, domain)};
    judge->lineups = lineup;
    for (size_t i = 0; judge->filing && i < lineup->plan.count; i++)
      filing_prepare(judge->filing, lineup->plan.steps[i]);
  }
  return &lineup->plan;
}

// Takes the weight off a verdict that does not count.
static void discount(const Cli *cli, Judged *judged, Words *warnings) {
  Checked *checked = &judged->checked;
  if (cli->options->expect && result_diverges(&checked->result) &&
      !(checked->finding && expect_matches(cli, judged->step, judged->file, checked->finding))) {
    const char *id =
        checked->finding ? record_id(cli->arena, checked->finding->signature) : "no ID";
    ARENA_PUSH(cli->arena, warnings->items, warnings->count,
               arena_printf(cli->arena, "%s: ignoring another finding (%s, %s)", judged->file,
                            kind_names[checked->result.kind], id));
    *checked = (Checked){.function = checked->function};
  }
  // A plan's conversions decline much that its other steps judge.
  if (step_is_built_in(judged->step) && judged->step->mode == STEP_CONVERT &&
      checked->result.verdict == VERDICT_UNSUPPORTED && !checked->result.unanswered)
    checked->result = (Result){0};
}

// Among agreements, the weakest evidence counts.
static int gravity(const Judged *judged) {
  static const int ranks[] = {
      [VERDICT_UNSUPPORTED] = 1, [VERDICT_DISPUTED] = 2, [VERDICT_DIVERGE] = 3};
  const Result *result = &judged->checked.result;
  if (result->verdict != VERDICT_AGREE)
    return EVIDENCE_COUNT + ranks[result->verdict];
  return result->evidence ? EVIDENCE_COUNT - (int)result->evidence : 0;
}

bool judge_open(Judge *judge, const char *path, Piece *whole) {
  Input *input = ARENA_NEW(judge->cli->arena, Input, 1);
  if (!input_open(judge->cli, path, input))
    return false;
  *whole = (Piece){input, plan_for(judge, input->domain), NULL};
  return whole->plan->count > 0;
}

Judgement judge_piece(const Judge *judge, Session *session, const Piece *piece) {
  const Cli *cli = &(Cli){session->arena, judge->cli->options, session};
  const Plan *plan = piece->plan;
  const Source *source = &piece->input->source;
  bool reduce = judge->reduce || cli->options->expect;
  Judgement judgement = {0};
  Words *errors = &judgement.errors;
  Map places = {.arena = cli->arena}; // in `judgement`, from 1
  for (size_t i = 0; i < plan->count; i++) {
    if (plan_repeats((const Step *const *)plan->steps, i))
      continue;
    Report report = {0};
    if (piece->part)
      ssa_check_part(session, plan->steps[i], source, *piece->part, reduce, &report);
    else
      piece->input->domain->check(session, plan->steps[i], source, reduce, &report);
    if (!control_same_build(session, plan->steps[i]))
      return (Judgement){.failed = true};
    judgement.failed |= report.error_count > 0;
    for (size_t k = 0; k < report.error_count; k++)
      ARENA_PUSH(cli->arena, errors->items, errors->count, report.errors[k]);
    Map seen = {.arena = cli->arena};
    for (size_t k = 0; k < report.count; k++) {
      Judged judged = {source->name, report.items[k], plan->steps[i]};
      if (judge->reduce && judged.checked.unreduced)
        outside_reduce(session, judged.step, &judged.checked);
      discount(cli, &judged, &judgement.warnings);
      size_t *place = map_slot(&places, input_pairing_key(&seen, judged.checked.function));
      assert(*place <= judgement.count);
      if (!*place) {
        ARENA_PUSH(cli->arena, judgement.items, judgement.count, judged);
        *place = judgement.count;
      } else if (gravity(&judged) > gravity(&judgement.items[*place - 1])) {
        judgement.items[*place - 1] = judged;
      }
    }
  }
  return judgement;
}

void judge_tell(const Judgement *judgement, Map *said) {
  for (size_t i = 0; i < judgement->errors.count; i++)
    if (!(*map_slot(said, str_of(arena_strdup(said->arena, judgement->errors.items[i]))))++)
      output_diagnostic(judgement->errors.items[i]);
  for (size_t i = 0; i < judgement->warnings.count; i++)
    cli_warn("%s", judgement->warnings.items[i]);
}
