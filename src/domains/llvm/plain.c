#include "domains/llvm/plain.h"

#include "base/embed.h"
#include "dialects/llvm/plain.h"
#include "domains/llvm/llc.h"
#include "domains/llvm/opt.h"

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
    {0},
};

const Domain domain_llvm = {
    .name = "llvm",
    .rules_since = 19,
    .extension = "ll",
    .comment = ";",
    .specification = "LangRef",
    .claims = opt_claims,
    .bytecode = &llvm_bitcode,
    .dialect = &llvm_dialect,
    .drivers = (const Driver *const[]){&opt_driver, &llc_driver, NULL},
    .plan = llvm_plan,
    .plan_hooks = hooks,
    .explore = ssa_explore,
    .check = ssa_check,
    .generate = ssa_generate,
    .review = opt_review,
};
