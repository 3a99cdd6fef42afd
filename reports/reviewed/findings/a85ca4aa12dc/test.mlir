// RUN: mlir-opt --convert-arith-to-llvm %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f() -> memref<2xi12> {
  %0 = arith.constant dense<0> : memref<2xi12>
  return %0 : memref<2xi12>
}
