// The arith domain: its files and its plan.
#include "dialects/mlir/arith.h"

#include "check/bytecode.h"
#include "domains/arith/arith.h"

#define INTS "i8,i16,i32,i64,i4,index"
#define NARROWING "--arith-int-range-narrowing=int-bitwidths-supported="
#define EMULATING "--arith-emulate-unsupported-floats=source-types="
#define FLOAT_CASTS "extf,truncf,scaling_extf,scaling_truncf"
#define RANGES .opening = arith_compute_in_range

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

static const PlanRow plan[] = {
    {"mlir-opt", "", .weight = 5, .verifies = true},
    {"mlir-opt", "--canonicalize", .weight = 30, .basic = true},
    {"mlir-opt", "--cse", .weight = 1},
    {"mlir-opt", "--sccp", .weight = 6, .types = "f8,f6,f4E2M1FN,f8E8M0FNU",
     .opening = arith_compute_on_constants},
    {"mlir-opt", "--arith-expand", .weight = 6, .basic = true,
     .ops = "ceildivsi,ceildivui,floordivsi,minmaxsi,minmaxui,minmaximumf,minmaxnumf"},
    {"mlir-opt", "--arith-expand=include-bf16=true", .weight = 2, .ops = "extf,truncf",
     .types = "bf16", .insists = true, .may_decline = sets_rounding},
    {"mlir-opt", "--arith-expand=include-f8e8m0=true", .weight = 4, .ops = FLOAT_CASTS,
     .types = "f8E8M0FNU", .insists = true, .may_decline = sets_rounding},
    {"mlir-opt", "--arith-expand=include-f4e2m1=true", .weight = 4, .ops = "extf,truncf",
     .types = "f4E2M1FN", .insists = true},
    {"mlir-opt", "--int-range-optimizations", .weight = 12, .basic = true, .types = INTS, RANGES},
    {"mlir-opt", "--arith-unsigned-when-equivalent", .weight = 4, .types = INTS, RANGES},
    {"mlir-opt", NARROWING "8,16,32", .weight = 14, .types = "i16,i32,i64,index", RANGES},
    {"mlir-opt", EMULATING "bf16,f16,f8E5M2,f8E4M3FN", .weight = 2, .types = "bf16,f16,f8"},
    {"mlir-opt", "--arith-emulate-wide-int=widest-int-supported=8", .weight = 3,
     .ops =
         "add,muli,andi,ori,xori,shli,shrui,shrsi,minmaxsi,minmaxui,cmpi,select,ext,trunci,fptoi",
     .types = "i16,i8,i1,f32,scalar", .confined = true, .may_decline = leaves_row},
    {"mlir-opt", "--convert-arith-to-llvm", .weight = 3},
    {"mlir-opt", "--convert-arith-to-spirv", .weight = 2},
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
    .claims = claims,
    .bytecode = &bytecode,
    .dialect = &dialect_arith,
    .drivers = (const Driver *const[]){&driver_mlir_opt, NULL},
    .plan = plan,
    .plan_count = COUNT_OF(plan),
    .explore = ssa_explore,
    .check = ssa_check,
    .generate = ssa_generate,
    .review = arith_review,
    .sets_scene = arith_sets_scene,
    .scene_is_free = true,
    .shared_cause = arith_shared_cause,
};
