// The exact instructions of OpenCL.std. They are read in a tool's output, and never written.
#include <spirv/unified1/OpenCL.std.h>

#include "dialects/spirv/rules.h"
#include "dialects/spirv/semantics.h"

#define ROW(Name, arity, rule)                                                                     \
  .name = "OpenCL." #Name, .rules = &spirv_fault_rules, .detail = &(const SpirvOp) {               \
    SpvOpExtInst, OpenCLstd_##Name, (arity), (rule)                                                \
  }
#define INT(Name, arity, op) {ROW(Name, arity, rule_int_same), .primitive = PRIM_INT, .code = (op)}
#define FLOAT(Name, arity, meaning, how)                                                           \
  {ROW(Name, arity, rule_float), .primitive = PRIM_##meaning, .expand = spirv_expand_float,        \
   .code = (how)}

static const Op ops[] = {
    INT(SAbs, 1, INT_ABS),
    INT(Clz, 1, INT_LEADING_ZEROS),
    INT(Ctz, 1, INT_TRAILING_ZEROS),
    INT(Popcount, 1, INT_COUNT_ONES),
    INT(SMin, 2, INT_MIN_SIGNED),
    INT(SMax, 2, INT_MAX_SIGNED),
    INT(UMin, 2, INT_MIN_UNSIGNED),
    INT(UMax, 2, INT_MAX_UNSIGNED),
    FLOAT(Fabs, 1, ABS, 0),
    FLOAT(Copysign, 2, COPYSIGN, 0),
    FLOAT(Fma, 3, FLOAT, FLOAT_FMA),
    FLOAT(Fmin, 2, EXTREME, EXTREME_NUMBER),
    FLOAT(Fmax, 2, EXTREME, EXTREME_NUMBER | EXTREME_MAXIMUM),
    FLOAT(Trunc, 1, ROUND, ROUND_TOWARD_ZERO),
    FLOAT(Floor, 1, ROUND, ROUND_DOWNWARD),
    FLOAT(Ceil, 1, ROUND, ROUND_UPWARD),
    FLOAT(Rint, 1, ROUND, ROUND_NEAREST_EVEN),
    FLOAT(Round, 1, ROUND, ROUND_NEAREST_AWAY),
};

const Op *spirv_opencl_op(unsigned number) {
  for (const Op *op = ops; op < ops + COUNT_OF(ops); op++)
    if (((const SpirvOp *)op->detail)->extended == number)
      return op;
  return NULL;
}
