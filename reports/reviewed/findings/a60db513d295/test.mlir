// RUN: mlir-opt --convert-arith-to-llvm %s

// This fails until the fault is fixed.

func.func @f() -> vector<i0> {
  %0 = arith.constant dense<0> : vector<i0>
  return %0 : vector<i0>
}
