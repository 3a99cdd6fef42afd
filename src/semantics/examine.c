#include "semantics/examine.h"

#include "ir/boundary.h"
#include "semantics/inputs.h"

enum {
  MAX_BITS = 16,      // of the choices that are all tried
  PAIRS_PER_RUN = 16, // comparing so many pairs of runs costs as much as one run
  STEPS_PER_RUN = 4,  // in haste, a step costs so many runs instead
  HASTY_STEPS = 2048, // see Effort.patient
  HASTY_SLOWDOWN = PATIENT_STEPS / MOST_STEPS,
  OVERHEAD = 8, // in runs, of looking at an input at all
};

// One side's runs on one input.
typedef struct {
  const Program *program;
  bool is_output;
  bool picks;  // it makes its choices among floats; else those stay sets
  bool **live; // for each lane of each site: whether its choice may matter
  size_t bits; // of those choices
  bool complete;
  bool repeats;    // one of them may be made anew at each use, which no run here does
  bool only_undef; // all of those choices are of an undef that no freeze pins down
  Inputs inputs;
  Outcome outcome;
} Side;

static bool is_live(const Side *side, const ChoiceSite *site, const Outcome *open, size_t lane) {
  const Node *node = &side->program->code->nodes[site->value];
  unsigned given = open->values[node->operands[0]].states[lane];
  if (type_is_pointer(node->type))
    return false;
  if (node->op->primitive == PRIM_FREEZE)
    return given & (LANE_POISON | LANE_UNDEF | LANE_ANY);
  if (node->op->primitive == PRIM_SETTLE)
    return (given & LANE_UNDEF) && (side->is_output || site_can_narrow(side->program, site));
  return side->picks && (open->values[site->value].states[lane] & ~LANE_POISON);
}

// Runs the side once with every choice left open.
static Side survey(Arena *arena, const Program *program, const Inputs *input, bool is_output,
                   bool picks) {
  Side side = {program,
               is_output,
               picks,
               ARENA_NEW(arena, bool *, program->site_count),
               .only_undef = true,
               .inputs = *input};
  side.inputs.choices = (Choices){.as_written = is_output};
  if (!is_output || program->site_count > 0) // an output is run again in any case
    side.outcome = eval_program(arena, program, &side.inputs, &arithmetic_own);
  for (size_t i = 0; i < program->site_count; i++) {
    const ChoiceSite *site = &program->sites[i];
    size_t lanes = side.outcome.values[site->value].lanes;
    side.live[i] = ARENA_NEW(arena, bool, lanes);
    Primitive primitive = program->code->nodes[site->value].op->primitive;
    for (size_t lane = 0; lane < lanes; lane++) {
      side.live[i][lane] = is_live(&side, site, &side.outcome, lane);
      side.bits += side.live[i][lane] ? site->type.width : 0;
      side.repeats |= side.live[i][lane] && site->repeats;
      side.only_undef &= !side.live[i][lane] || primitive == PRIM_SETTLE;
    }
  }
  return side;
}

static bool fits(const Side *side, size_t runs) {
  return side->bits <= MAX_BITS && (size_t)1 << side->bits <= runs &&
         (size_t)1 << side->bits <=
             inputs_affordable(side->program->code, side->inputs.environment.vscale);
}

// All zeros, all ones, and then by chance. Every other run avoids the contested choices.
static void sample(const Side *side, const ChoiceSite *site, size_t run, Choice *choice,
                   uint64_t *out) {
  const Op *op = side->program->code->nodes[site->value].op;
  if (op->primitive == PRIM_PICK) {
    *out = run < 2 ? -run & int_mask(PICK_BITS) : choice_bits(choice, PICK_BITS);
    *out &= (op->code & PICK_CONTESTED) && run % 2 ? ~(uint64_t)PICKS_OTHER : UINT64_MAX;
  } else if (run < 2) {
    int_set(site->type.width, -(int64_t)run, out);
  } else {
    boundary_any(choice, side->program->source, site->type, out);
  }
}

// Runs the side `count` times: in every way if it is complete. `given` may take the last run.
static void spread(Arena *arena, Side *side, size_t count, const Column *given, size_t patience) {
  const Program *program = side->program;
  unsigned vscale = side->inputs.environment.vscale;
  size_t total = count + (given != NULL);
  Column *columns = ARENA_NEW(arena, Column, program->site_count);
  Choice choice = choice_from_seed(count);
  for (size_t i = 0, shift = 0; i < program->site_count; i++) {
    const ChoiceSite *site = &program->sites[i];
    Column *column = &columns[i];
    *column = column_new(arena, site->type, vscale, total);
    for (size_t lane = 0; lane < column->lanes; lane++) {
      for (size_t run = 0, cell = lane; run < count; run++, cell += column->lanes) {
        if (!side->live[i][lane])
          column->states[cell] = LANE_ANY;
        else if (side->complete)
          *column_cell(column, cell) = run >> shift & int_mask(site->type.width);
        else
          sample(side, site, run, &choice, column_cell(column, cell));
      }
      shift += side->live[i][lane] ? site->type.width : 0;
    }
    if (given)
      column_set_input(column, count, column_get_input(arena, &given[i], 0));
  }
  side->inputs = inputs_repeat(arena, program->source, &side->inputs, 0, total);
  side->inputs.choices = (Choices){columns, side->is_output};
  side->inputs.patience = patience;
  side->outcome = eval_program(arena, program, &side->inputs, &arithmetic_own);
}

// The run of the input's side that allows this one, a sure one if there is any; else the difference
// from its first.
static Difference best_match(const Side *before, OutcomeRow after, size_t *pairs) {
  Difference best = difference_of((OutcomeRow){&before->outcome, 0}, after);
  for (size_t i = 1; i < before->inputs.count && (best.kind || !difference_is_settled(best)); i++) {
    Difference next = difference_of((OutcomeRow){&before->outcome, i}, after);
    best = next.kind ? best : next;
    ++*pairs;
  }
  return best;
}

// A difference from every run is contested if it is for one of them.
static size_t most_contested(const Side *before, Kind kind) {
  for (size_t run = 0; run < before->inputs.count; run++) {
    const Trace *trace = &before->outcome.traces[run];
    if (trace->dispute || (kind == KIND_WRONG_EXCEPTIONS && trace->flags_dispute))
      return run;
  }
  return 0;
}

static bool record(const Examiner *examiner, const Side *before, const Side *after, size_t run,
                   Difference difference, Result *result) {
  Arena *arena = examiner->arena;
  OutcomeRow is = {&after->outcome, run};
  OutcomeRow was = {&before->outcome, most_contested(before, difference.kind)};
  Witness *witness =
      witness_record(arena, before->program->source, &before->inputs, was, is, difference, result);
  if (!witness)
    return false;
  result->expected =
      witness_alternatives(arena, &before->outcome, before->inputs.count, difference);
  witness_add_choices(arena, witness, after->program, &after->inputs.choices, is);
  return true;
}

static bool has_results(const Trace *trace) {
  return !trace->undefined && !trace->skipped && !trace->halted;
}

// Whether every run gives this lane one value for all its uses, and no poison.
static bool is_steady(const Side *side, size_t result, size_t lane) {
  const Column *column = &side->outcome.results[result];
  bool steady = side->inputs.count == 1 || !side->program->wavers;
  for (size_t run = 0; run < side->inputs.count; run++)
    steady &= has_results(&side->outcome.traces[run]) &&
              !(column->states[run * column->lanes + lane] & (LANE_POISON | LANE_UNDEF | LANE_ANY));
  return steady;
}

// A result that may differ from use to use, where the input's has one value, be that free.
static void find_unsteady(const Examiner *examiner, const Side *before, const Side *after,
                          Result *result) {
  const Outcome *runs = &after->outcome;
  for (size_t r = 0; r < runs->result_count && after->only_undef; r++) {
    const Column *column = &runs->results[r];
    for (size_t lane = 0; lane < column->lanes; lane++) {
      bool varies = false;
      for (size_t cell = lane; cell < after->inputs.count * column->lanes; cell += column->lanes)
        varies |= has_results(&runs->traces[cell / column->lanes]) && has_results(runs->traces) &&
                  !column->states[cell] && !column->states[lane] &&
                  !words_equal(column_cell(column, cell), column_cell(column, lane), column->words);
      Difference difference = {KIND_MORE_UNDEFINED, r, lane,
                               "a value must not come to differ from one use to the next"};
      if (!varies || !is_steady(before, r, lane) ||
          !record(examiner, before, after, 0, difference, result))
        continue;
      result->observed =
          witness_alternatives(examiner->arena, runs, after->inputs.count, difference);
      return;
    }
  }
}

// A product with a reciprocal rounds twice, so it need only be able to give a neighbour of the
// quotient, and all that follows is judged by its sets.
static bool allows_reciprocal(const Program *before) {
  for (size_t i = 0; i < before->code->count; i++)
    if (before->code->nodes[i].latitude & LATITUDE_RECIPROCAL)
      return true;
  return false;
}

static size_t cost_of(const Examiner *examiner, const Side *side) {
  size_t steps = 0;
  for (size_t run = 0; run < side->inputs.count; run++)
    steps += side->outcome.traces[run].steps;
  return side->inputs.count + (examiner->patient ? steps / STEPS_PER_RUN : steps * STEPS_PER_RUN);
}

Difference examine_input(Examiner *examiner, Arena *scratch, const Inputs *input, Result *result) {
  Side before = survey(scratch, &examiner->before, input, false, false);
  Side after =
      survey(scratch, &examiner->after, input, true, !allows_reciprocal(&examiner->before));
  before.complete = fits(&before, examiner->budget);
  if (before.complete && before.bits > 0)
    spread(scratch, &before, (size_t)1 << before.bits, NULL, 0);
  after.complete = fits(&after, examiner->share);
  size_t count = after.complete ? (size_t)1 << after.bits : examiner->share;
  const Trace *was = before.outcome.traces;
  size_t patience = examiner->patient ? PATIENT_STEPS : HASTY_STEPS + HASTY_SLOWDOWN * was->steps;
  spread(scratch, &after, count, examiner->given,
         count == 1 && !was->skipped && !was->undefined ? patience : 0);
  Difference left = {KIND_NONE, .open = !after.complete || after.repeats ||
                                        program_may_thaw(before.program, after.program)};
  size_t pairs = 0;
  for (size_t k = 0; k < after.inputs.count; k++) {
    size_t run = (count + k) % after.inputs.count; // a given one first
    Difference difference = best_match(&before, (OutcomeRow){&after.outcome, run}, &pairs);
    if (difference.kind)
      record(examiner, &before, &after, run, difference, result);
    left.open |= difference.open;
    left.wide |= difference.wide;
    left.compared |= difference.compared || difference.kind;
    if (result->verdict == VERDICT_DIVERGE || pairs / PAIRS_PER_RUN > examiner->budget) {
      left.open = true;
      break;
    }
  }
  if (result->verdict != VERDICT_DIVERGE)
    find_unsteady(examiner, &before, &after, result);
  size_t cost =
      OVERHEAD + cost_of(examiner, &before) + cost_of(examiner, &after) + pairs / PAIRS_PER_RUN;
  examiner->budget -= MIN(cost, examiner->budget);
  return left;
}
