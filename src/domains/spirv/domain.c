// The spirv domain: its files and its plan.
#include "base/embed.h"
#include "dialects/spirv/generate.h"
#include "domains/spirv/drivers.h"
#include "domains/spirv/spirv.h"

EMBED(spirv_plan, "corpus/plans/spirv.plan");

static const PlanHook plan_hooks[] = {{"branch", spirv_open_branch},
                                      {"loop", spirv_open_loop},
                                      {"fixed-loop", spirv_open_fixed_loop},
                                      {"memory", spirv_open_memory},
                                      {"call", spirv_open_call},
                                      {"shader", spirv_open_shader},
                                      {0}};

static bool claims(const Source *source) {
  Str name = str_of(source->name);
  if (str_ends(name, ".spv") || str_ends(name, ".spvasm") || spirv_is_binary(source->text))
    return true;
  return !str_ends(name, ".mlir") && !str_ends(name, ".ll") && !str_ends(name, ".f90") &&
         str_find(source->text, "OpMemoryModel ");
}

const Domain domain_spirv = {
    .name = "spirv",
    .extension = "spvasm",
    .comment = ";",
    .specification = "the SPIR-V specification",
    .claims = claims,
    .dialect = &spirv_dialect,
    .drivers = (const Driver *const[]){&driver_spirv_val, &driver_spirv_opt, NULL},
    .plan = spirv_plan,
    .plan_hooks = plan_hooks,
    .explore = ssa_explore,
    .check = ssa_check,
    .generate = ssa_generate,
    .load = spirv_load,
    .show = spirv_show,
    .write = spirv_write_for,
    .module_kind = spirv_module_kind,
    .can_print = spirv_can_print,
    .review = spirv_review,
    .should_skip = spirv_should_skip,
};
