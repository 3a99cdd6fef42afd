// RUN: mlir-opt --canonicalize %s

// This fails until the fault is fixed.

func.func @f(%arg0: i1) -> i1 {
  %0 = ub.poison : i1
  %1, %2 = arith.addui_extended %0, %arg0 : i1, i1
  return %2 : i1
}
