#include "domains/llvm/plain.h"

#include "base/embed.h"
#include "dialects/llvm/plain.h"
#include "dialects/llvm/sketch.h"
#include "domains/llvm/domain.h"

EMBED(llvm_plan, "corpus/plans/llvm.plan");

#define OPENING(name, families)                                                                    \
  static bool open_##name(Generator *generator) { return plain_idiom(generator, families); }

OPENING(masks, FAMILY_MASKS)
OPENING(wide, FAMILY_WIDE)
OPENING(ranges, FAMILY_RANGES)
OPENING(redundant, FAMILY_REDUNDANT)
OPENING(algebra, FAMILY_ALGEBRA)
OPENING(floats, FAMILY_FLOATS)
OPENING(whole_floats, FAMILY_WHOLE_FLOATS)
OPENING(lanes, FAMILY_LANES)
OPENING(memory, FAMILY_MEMORY | FAMILY_LANES_IN_MEMORY)
OPENING(lanes_in_memory, FAMILY_LANES_IN_MEMORY)
OPENING(facts, FAMILY_FACTS)
OPENING(invariants, FAMILY_INVARIANTS)
OPENING(bit_loops, FAMILY_BIT_LOOPS)
OPENING(reductions, FAMILY_REDUCTIONS)

// Each op has a folding rule of its own, so a rare one is drawn as often as any.
static bool open_constants(Generator *generator) {
  const Features *features = generator->features;
  const Op *op = features->ops[choice_below(generator->choice, features->op_count)].op;
  generator->argument_percent = 0;
  generator->length = 1;
  return generate_op(generator, op, generate_start(generator, op->leads)) != VALUE_NONE;
}

static bool open_libm(Generator *generator) {
  generator->style |= PLAIN_LIBRARY;
  return plain_idiom(generator, FAMILY_LIBRARY);
}

static bool open_branches(Generator *generator) {
  generator->style |= SKETCH_BRANCHES;
  size_t way = choice_below(generator->choice, 4);
  if (way < 2)
    return plain_idiom(generator, FAMILY_BRANCHES | FAMILY_FACTS);
  return (way == 2 ? generate_if : generate_cases)(generator);
}

static bool open_loops(Generator *generator) {
  size_t way = choice_below(generator->choice, 10);
  return (way >= 6 && (way == 9 ? generate_while_loop : generate_counted_loop)(generator)) ||
         plain_idiom(generator, way == 5 ? FAMILIES_LOOP : FAMILY_COUNTERS);
}

static const PlanHook hooks[] = {
    {"masks", open_masks},
    {"wide", open_wide},
    {"ranges", open_ranges},
    {"redundant", open_redundant},
    {"algebra", open_algebra},
    {"floats", open_floats},
    {"whole-floats", open_whole_floats},
    {"lanes", open_lanes},
    {"copies", plain_lane_copies},
    {"constants", open_constants},
    {"memory", open_memory},
    {"lanes-in-memory", open_lanes_in_memory},
    {"libm", open_libm},
    {"facts", open_facts},
    {"branches", open_branches},
    {"loops", open_loops},
    {"invariants", open_invariants},
    {"bit-loops", open_bit_loops},
    {"reductions", open_reductions},
    {0},
};

static bool may_be_inexact(const Node *node) { return node->op->lane != NULL; }

// A case of which no value can be compared is dear to run, and common among loops and libm's calls.
static bool should_skip(const Step *step, const Function *function) {
  return (step->mode == STEP_EXECUTE || function_has_loop(function) ||
          function_reaches(function, may_be_inexact)) &&
         !refine_can_tell(function);
}

const Domain domain_llvm = {
    .name = "llvm",
    LLVM_DOMAIN,
    .claims = opt_claims,
    .dialect = &llvm_dialect,
    .plan = llvm_plan,
    .plan_hooks = hooks,
    .review = opt_review,
    .should_skip = should_skip,
};
