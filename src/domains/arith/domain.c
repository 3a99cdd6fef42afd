// The arith domain: its files and its plan.
#include "dialects/mlir/arith.h"

#include "base/embed.h"
#include "check/bytecode.h"
#include "domains/arith/arith.h"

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

EMBED(arith_plan, "corpus/plans/arith.plan");

static const PlanHook hooks[] = {
    {"constants", arith_compute_on_constants},
    {"ranges", arith_compute_in_range},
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
    .specification = "the documentation of the arith dialect",
    .claims = claims,
    .bytecode = &bytecode,
    .dialect = &dialect_arith,
    .drivers = (const Driver *const[]){&driver_mlir_opt, NULL},
    .plan = arith_plan,
    .plan_hooks = hooks,
    .explore = ssa_explore,
    .check = ssa_check,
    .generate = ssa_generate,
    .review = arith_review,
};
