// RUN: mlir-opt --int-range-optimizations %s

// This fails until the fault is fixed.

func.func @f(%arg0: i128) -> i0 {
  %0 = arith.trunci %arg0 : i128 to i0
  return %0 : i0
}
