#include "check/supply.h"

#include "generate/generate.h"

enum {
  SWARM_CASES = 50, // share one draw of features
  MANY_INVALID_PERCENT = 60,
  CORPUS_PERCENT = 40,
  REDRAWS = 8,
  PRINTABLE_TRIES = 2000,
};

static void add_case(Arena *arena, Batch *batch, Function *function) {
  Text name = {.arena = arena};
  text_add_char(&name, 'f');
  text_add_u64(&name, batch->count);
  function->name = text_string(&name);
  Case *subject = ARENA_NEW(arena, Case, 1);
  subject->function = function;
  ARENA_PUSH(arena, batch->cases, batch->count, subject);
}

Decoded supply_decode(Arena *arena, const Domain *domain, Str bytes) {
  return supply_decode_with(arena, plan_file_built_in(arena, domain), bytes);
}

Decoded supply_decode_with(Arena *arena, PlanRows rows, Str bytes) {
  Choice choice = choice_from_bytes(bytes);
  unsigned *weights = ARENA_NEW(arena, unsigned, rows.count);
  for (size_t i = 0; i < rows.count; i++)
    weights[i] = rows.items[i].weight;
  const PlanRow *row = &rows.items[choice_weighted(&choice, weights, rows.count)];
  bool invalid = choice_percent(&choice, MANY_INVALID_PERCENT) && row->verifies;
  Features features = features_all(arena, row->domain->dialect);
  features.near_misses = true;
  features.for_back_end = row->driver->executes;
  features_favour(&features, row->ops, row->types);
  features.opening = row->opening;
  if (row->insists)
    features_want(arena, &features, row->ops, row->types, NULL);
  return (Decoded){row,
                   (invalid ? generate_invalid : generate_function)(arena, &features, &choice)};
}

static Function *mutant(Arena *arena, const Job *job, const Function *const *parents, size_t count,
                        const Features *features, Choice *choice) {
  const Function *parent = parents[choice_below(choice, count)];
  const Function *donor = parents[choice_below(choice, count)];
  Function *function = generate_offspring(arena, features, parent, donor, choice);
  return generate_is_wanted(arena, features, function) &&
                 !features_missing(arena, job->step->features, function)
             ? function
             : NULL;
}

static Function *worth_sending(Arena *arena, const Job *job, const Features *features,
                               Choice *choice) {
  const Step *step = job->step;
  bool may_skip = step->domain->should_skip && !job->ops && !job->types;
  ArenaMark mark = arena_mark(arena);
  Function *function = generate_function(arena, features, choice);
  for (int i = 0; may_skip && i < REDRAWS && function && step->domain->should_skip(step, function);
       i++) {
    arena_rewind(arena, mark);
    function = generate_function(arena, features, choice);
  }
  return function;
}

static bool is_invalid_turn(const Job *job, size_t index, Choice *choice) {
  if (job->step->mode != STEP_VERIFY)
    return false;
  return job->step->driver->many_invalid ? choice_percent(choice, MANY_INVALID_PERCENT)
                                         : index % 2 == 1;
}

Batch supply_cases(Arena *arena, const Job *job) {
  const Step *step = job->step;
  Batch batch = {.effort = EFFORT_CAMPAIGN};
  if (job->bytes.data) {
    add_case(arena, &batch, supply_decode(arena, step->domain, job->bytes).function);
    return batch;
  }
  Features features = features_clone(arena, step->features);
  features.near_misses = true;
  features.style = step->style;
  features.for_back_end = step->mode == STEP_EXECUTE;
  const PlanRow *row = step->row;
  if (row) {
    features_favour(&features, row->ops, row->types);
    features.opening = row->opening;
  }
  if (features.op_count == 0 || !features_want(arena, &features, job->ops, job->types, NULL))
    return batch;
  if (row && !job->ops && !job->types) {
    if (row->insists)
      features_want(arena, &features, row->ops, row->types, NULL);
    if (row->confined)
      features_confine(arena, &features, row->ops, row->types);
  }
  features_filter(arena, &features, step->filter);
  Choice choice = choice_from_seed(job->seed);
  Features swarm = features;
  for (size_t i = 0; i < job->cases; i++) {
    if (i % SWARM_CASES == 0)
      swarm = features_swarm(arena, &features, &choice);
    Function *function = NULL;
    bool is_offspring = false;
    if (i < job->given_count)
      function = function_clone(arena, job->given[i]);
    else if (is_invalid_turn(job, i, &choice))
      function = generate_invalid(arena, &swarm, &choice);
    else if (job->corpus_count > 0 && choice_percent(&choice, CORPUS_PERCENT))
      function = mutant(arena, job, job->corpus, job->corpus_count, &swarm, &choice);
    else if (job->parent_count > 0 && choice_percent(&choice, job->parent_percent))
      is_offspring =
          (function = mutant(arena, job, job->parents, job->parent_count, &swarm, &choice));
    function = function ? function : worth_sending(arena, job, &swarm, &choice);
    if (!function)
      break;
    add_case(arena, &batch, function);
    batch.cases[i]->is_offspring = is_offspring;
  }
  return batch;
}

// A case that can stand in one module with `first`, if there is one yet.
static Function *printable(Session *session, const Domain *domain, const GenRequest *request,
                           const Features *features, Choice *choice, const Function *first) {
  for (int tries = 0; tries < PRINTABLE_TRIES; tries++) {
    Function *function =
        (request->invalid ? generate_invalid : generate_function)(session->arena, features, choice);
    if (!function || !domain->can_print ||
        domain->can_print(session, first ? first : function, function))
      return function;
  }
  return NULL;
}

bool ssa_generate(Session *session, const Domain *domain, const GenRequest *request, Text *out,
                  Error *error) {
  Arena *arena = session->arena;
  if (request->bytes.data) {
    const Function *function = supply_decode(arena, domain, request->bytes).function;
    return domain_print(session, domain, NULL, &function, 1, out, error);
  }
  Features features = features_all(arena, domain->dialect);
  if (!features_want(arena, &features, request->ops, request->types, error))
    return false;
  features_filter(arena, &features, request->filter);
  size_t count = request->count;
  const Function **functions = ARENA_NEW(arena, const Function *, count);
  Batch batch = {0};
  Choice choice = choice_from_seed(request->seed);
  Features swarm = features;
  for (size_t i = 0; i < count; i++) {
    if (i % SWARM_CASES == 0 && count >= SWARM_CASES)
      swarm = features_swarm(arena, &features, &choice);
    Function *function = printable(session, domain, request, &swarm, &choice, functions[0]);
    if (!function)
      return error_set(error, "no case of %s can hold those ops and types", domain->name);
    add_case(arena, &batch, function);
    functions[i] = function;
  }
  return domain_print(session, domain, NULL, functions, count, out, error);
}
