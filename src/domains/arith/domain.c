// The arith domain: its files and its plan.
#include "dialects/mlir/arith.h"

#include "base/embed.h"
#include "check/bytecode.h"
#include "domains/arith/arith.h"
#include "ir/flow.h"
#include "semantics/refine.h"

static bool sets_rounding(const PlanRow *row, const Function *function) {
  (void)row;
  for (size_t i = 0; i < function->count; i++)
    if (function->nodes[i].rounding != ROUNDING_DEFAULT)
      return true;
  return false;
}

// Idioms bring in ops that the row does not list, and constants may be poison.
static bool leaves_row(const PlanRow *row, const Function *function) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++)
    if (node_is_op(node) ? !features_lists_op(row->ops, node->op)
                         : node->op == &op_constant && !constant_all(node->constant, 0))
      return true;
  return false;
}

static bool is_narrow_index(const Node *node) {
  for (size_t lane = 0; lane < node->constant->lanes; lane++)
    if ((int64_t)node->constant->bits[lane] != (int32_t)node->constant->bits[lane])
      return false;
  return true;
}

// SPIR-V has short vectors of one dimension, an index of 32 bits, and 64 only with a capability.
static bool is_beyond_spirv(const Function *function) {
  for (const Node *node = function->nodes; node < function->nodes + function->count; node++) {
    Type type = node->type;
    bool fits = type.element == ELEMENT_INDEX
                    ? node->op != &op_constant || is_narrow_index(node)
                    : type.width < 64 || (function->attributes & ARITH_ALL_WIDTHS);
    if (!(node->flags & FLAG_IMMEDIATE) && (!fits || type.rank > 1 || type.dims[0] > 4))
      return true;
  }
  return false;
}

// One that cannot be evaluated at all may still crash a pass.
static bool is_never_judged(const Function *function) {
  Arena arena = {.small = true};
  bool evaluable = !function_obstacle(&arena, function);
  arena_free(&arena);
  return evaluable && !refine_can_tell(function);
}

static bool should_skip(const Step *step, const Function *function) {
  bool is_for_spirv = (step->style & ARITH_STYLE_SPIRV) && step->row && step->row->confined;
  return (is_for_spirv && is_beyond_spirv(function)) ||
         (step->mode != STEP_VERIFY && function_has_loop(function) && is_never_judged(function));
}

static uint64_t module_kind(const Function *function) {
  return function->attributes & ARITH_TARGET_ENV;
}

EMBED(arith_plan, "corpus/plans/arith.plan");

static const PlanHook hooks[] = {
    {"constants", arith_compute_on_constants},
    {"ranges", arith_compute_in_range},
    {"for", arith_open_for},
    {"while", arith_open_while},
    {"regions", arith_open_region},
    {"rounding", .may_decline = sets_rounding},
    {"unlisted", .may_decline = leaves_row},
    {0},
};

static bool claims(const Source *source) {
  Str name = str_of(source->name);
  if (str_ends(name, ".mlir") || str_ends(name, ".mlirbc"))
    return true;
  return !str_ends(name, ".ll") && !str_ends(name, ".spvasm") && !str_ends(name, ".f90") &&
         str_find(source->text, "func.func");
}

static const Bytecode bytecode = {"MLIR bytecode", ARGV("ML\xEFR"), "mlir-opt", "mlir-%s-tools",
                                  ARGV("--allow-unregistered-dialect", "-")};

const Domain domain_arith = {
    .name = "arith",
    .rules_since = 19,
    .extension = "mlir",
    .comment = "//",
    .specification = "MLIR's documentation",
    .claims = claims,
    .bytecode = &bytecode,
    .dialect = &dialect_arith,
    .drivers = (const Driver *const[]){&driver_mlir_opt, NULL},
    .plan = arith_plan,
    .plan_hooks = hooks,
    .explore = ssa_explore,
    .check = ssa_check,
    .generate = ssa_generate,
    .module_kind = module_kind,
    .review = arith_review,
    .should_skip = should_skip,
};
