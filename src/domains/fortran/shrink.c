#include "domains/fortran/shrink.h"

#include "domains/fortran/memo.h"

enum { SEEDS_TRIED = 4 };

typedef struct {
  const Flang *flang;
  Arena *arena;
  const KnownSet *known;
  ShrunkCall best;
} Shrinker;

typedef struct {
  FortranCall *calls;
  size_t count;
  FlangFault *faults; // once they are tried
} Candidates;

static size_t propose(Shrinker *s, Candidates *candidates, FortranCall call) {
  for (size_t i = 0; i < candidates->count; i++)
    if (fortran_call_equal(&candidates->calls[i], &call))
      return i;
  ARENA_PUSH(s->arena, candidates->calls, candidates->count, call);
  return candidates->count - 1;
}

static bool keeps_fault(const Shrinker *s, const FlangFault *fault) {
  return fault->stage && call_pattern_symptom_covers(
                             s->arena, call_pattern_symptom(s->arena, fault), &s->best.fault);
}

// Calls that build share a program. Where the fault stops the build, each needs its own, so
// `first_only` stops at the first that keeps it.
static void try_candidates(Shrinker *s, Candidates *candidates, bool first_only) {
  bool apart = fault_stops_build(&s->best.fault);
  Trial trial = trial_of(s->flang, candidates->calls, candidates->count);
  trial.compile_only = s->best.fault.stage == STAGE_COMPILE;
  candidates->faults = trial.faults;
  for (size_t i = 0; i < trial.count; i++) {
    const KnownPattern *known = known_predicts_failure(s->known, &(Query){&trial.calls[i]});
    const CallPattern *pattern = known ? known->pattern : NULL;
    trial.done[i] =
        pattern && !call_pattern_symptom_covers(s->arena, pattern->symptom, &s->best.fault);
  }
  const bool *forbidden = arena_copy(s->arena, trial.done, trial.count * sizeof *trial.done);
  memo_recall(&trial);
  // What follows a call that is known to keep the fault is not needed.
  for (size_t i = 0; first_only && i < trial.count; i++)
    if (keeps_fault(s, &trial.faults[i]))
      trial.count = i + 1;
  trial.size = apart && first_only ? 1 : trial.size;
  for (size_t at; (at = trial_advance(&trial)) < trial.count;) {
    if (first_only && keeps_fault(s, &trial.faults[at]))
      break;
    trial.size = apart ? 1 : trial.size;
  }
  for (size_t i = 0; i < trial.count; i++)
    if (trial.done[i] && !forbidden[i])
      memo_keep(&trial, i);
}

static bool adopt_first(Shrinker *s, Candidates *candidates) {
  try_candidates(s, candidates, true);
  for (size_t i = 0; i < candidates->count; i++)
    if (keeps_fault(s, &candidates->faults[i])) {
      s->best.call = candidates->calls[i];
      s->best.fault = candidates->faults[i];
      return true;
    }
  return false;
}

static void propose_plainer(Shrinker *s, Candidates *candidates, FortranCall call) {
  if (!fortran_call_equal(&call, &s->best.call))
    propose(s, candidates, call);
}

// Most causes need one trait alone.
static bool keep_one_trait(Shrinker *s) {
  Candidates candidates = {0};
  for (FortranTrait trait = 0; trait < TRAIT_CAUSAL_COUNT; trait++)
    if (s->best.call.traits[trait])
      propose_plainer(s, &candidates,
                      fortran_call_with((FortranCall){0}, trait, s->best.call.traits[trait]));
  return adopt_first(s, &candidates);
}

// A fault may need no more of the mask and the dimensions than the values that they lead to, or the
// length of one sequence.
static void isolate_sequence(Shrinker *s) {
  static const FortranTrait dropped[] = {TRAIT_RANK, TRAIT_EXTENTS, TRAIT_DIM, TRAIT_MASK,
                                         TRAIT_SEED};
  Candidates candidates = {0};
  FortranCall call = s->best.call;
  for (size_t i = 0; i < COUNT_OF(dropped); i++)
    call.traits[dropped[i]] = 0;
  propose(s, &candidates, fortran_call_with(call, TRAIT_DATA, DATA_COUNTING));
  if (s->best.fault.erratic) {
    propose(s, &candidates, fortran_call_with(call, TRAIT_DATA, DATA_LARGEST));
    for (unsigned seed = 0; call.traits[TRAIT_DATA] && seed < SEEDS_TRIED; seed++)
      propose(s, &candidates, fortran_call_with(call, TRAIT_SEED, seed));
  }
  for (unsigned form = EXTENTS_SINGLE; form <= EXTENTS_EMPTY; form++)
    if (fortran_effective_values(&s->best.call, TRAIT_EXTENTS) >> form & 1)
      propose(s, &candidates, fortran_call_with(call, TRAIT_EXTENTS, form));
  adopt_first(s, &candidates);
}

// The fault may lie in the statements that define the arguments.
static void drop_call(Shrinker *s) {
  Candidates candidates = {0};
  if (s->best.call.traits[TRAIT_ARRAY] || s->best.call.traits[TRAIT_RANK])
    propose(s, &candidates, fortran_call_with(s->best.call, TRAIT_USE, USE_NONE));
  adopt_first(s, &candidates);
}

// Finds the traits that can go one by one, and then drops as many of them as can go together.
static bool drop_traits(Shrinker *s) {
  Candidates singles = {0};
  size_t places[TRAIT_COUNT];
  for (FortranTrait trait = 0; trait < TRAIT_COUNT; trait++) {
    FortranCall call = fortran_call_with(s->best.call, trait, 0);
    places[trait] =
        fortran_call_equal(&call, &s->best.call) ? SIZE_MAX : propose(s, &singles, call);
  }
  try_candidates(s, &singles, false);
  FortranCall steps[TRAIT_COUNT];
  size_t count = 0;
  FortranCall call = s->best.call;
  for (FortranTrait trait = 0; trait < TRAIT_COUNT; trait++)
    if (places[trait] != SIZE_MAX && keeps_fault(s, &singles.faults[places[trait]])) {
      call.traits[trait] = 0;
      steps[count++] = fortran_settle(call);
    }
  Candidates together = {0};
  while (count > 0)
    propose_plainer(s, &together, steps[--count]);
  return adopt_first(s, &together);
}

static void drop_all_traits(Shrinker *s) {
  for (size_t round = 0; round < TRAIT_COUNT && drop_traits(s);)
    round++;
}

static bool leads_family(unsigned type) {
  return type == 0 || fortran_types[type - 1].family != fortran_types[type].family;
}

// Another value for a trait. `control` is the same value without the call's other traits: where
// that fails too, the value has a fault of its own.
typedef struct {
  FortranTrait trait;
  unsigned value;
  bool stands_for_family;
  size_t place, control;
} Sibling;

static bool propose_sibling(Shrinker *s, Candidates *candidates, Sibling *sibling) {
  const FortranCall *best = &s->best.call;
  FortranCall call = fortran_call_with(*best, sibling->trait, sibling->value);
  FortranCall control = fortran_call_with((FortranCall){0}, sibling->trait, sibling->value);
  bool is_type = sibling->trait == TRAIT_TYPE;
  bool kin = is_type && fortran_call_type(&call)->family == fortran_call_type(best)->family;
  bool only_trait = memcmp(call.traits, control.traits, TRAIT_CAUSAL_COUNT) == 0;
  sibling->stands_for_family = is_type && !kin;
  if (call.traits[sibling->trait] != sibling->value || call.traits[TRAIT_USE] == USE_NONE ||
      fortran_call_equal(&call, best) ||
      (sibling->stands_for_family && !leads_family(sibling->value)))
    return false;
  // With no message and no other trait in common, nothing says that two faults have one cause.
  if (only_trait && !kin && (s->best.fault.erratic || fault_declines(&s->best.fault)))
    return false;
  sibling->place = propose(s, candidates, call);
  sibling->control = only_trait ? SIZE_MAX : propose(s, candidates, control);
  return true;
}

// Returns whether the call has changed.
static bool generalise(Shrinker *s) {
  CallPattern *pattern = &s->best.pattern;
  Candidates candidates = {0};
  Sibling *siblings = NULL;
  size_t count = 0;
  for (FortranTrait trait = 0; trait < TRAIT_CAUSAL_COUNT; trait++) {
    if (!s->best.call.traits[trait]) {
      pattern->values[trait] = 0;
      continue;
    }
    pattern->values[trait] |= UINT64_C(1) << s->best.call.traits[trait];
    for (unsigned value = 1; value < fortran_trait_size(trait); value++) {
      Sibling sibling = {.trait = trait, .value = value};
      if (propose_sibling(s, &candidates, &sibling))
        ARENA_PUSH(s->arena, siblings, count, sibling);
    }
  }
  try_candidates(s, &candidates, false);
  FortranCall lowest = s->best.call;
  for (size_t i = 0; i < count; i++) {
    const Sibling *sibling = &siblings[i];
    const FlangFault *fault = &candidates.faults[sibling->place];
    if (!keeps_fault(s, fault) || fault->erratic != s->best.fault.erratic ||
        (sibling->control != SIZE_MAX && keeps_fault(s, &candidates.faults[sibling->control])))
      continue;
    pattern->values[sibling->trait] |=
        sibling->stands_for_family
            ? fortran_types_named(fortran_family_names[fortran_types[sibling->value].family])
            : UINT64_C(1) << sibling->value;
    lowest.traits[sibling->trait] = (uint8_t)MIN(lowest.traits[sibling->trait], sibling->value);
  }
  Candidates last = {0};
  if (!fault_declines(&s->best.fault))
    propose_plainer(s, &last, fortran_settle(lowest));
  return adopt_first(s, &last);
}

ShrunkCall shrink_call(const Flang *flang, const KnownSet *known, FortranCall call,
                       FlangFault fault) {
  Shrinker s = {flang, flang->session->arena, known, {.call = call, .fault = fault}};
  if (!keep_one_trait(&s)) {
    isolate_sequence(&s);
    drop_all_traits(&s);
  }
  // A lower value may need less: only an empty sequence needs IDENTITY.
  for (size_t round = 0; round < TRAIT_COUNT && generalise(&s); round++)
    drop_all_traits(&s);
  if (!fault_declines(&s.best.fault))
    drop_call(&s);
  s.best.pattern.symptom = call_pattern_symptom(s.arena, &s.best.fault);
  return s.best;
}
