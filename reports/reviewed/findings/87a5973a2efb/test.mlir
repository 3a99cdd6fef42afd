// RUN: mlir-opt %s

// This fails until the fault is fixed.

func.func @f(%arg0: i8, %arg1: vector<2xi1>) -> i8 {
  %0 = "arith.select"(%arg1, %arg0, %arg0) : (vector<2xi1>, i8, i8) -> i8
  return %0 : i8
}
