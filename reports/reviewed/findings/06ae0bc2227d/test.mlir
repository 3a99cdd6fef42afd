// RUN: mlir-opt --convert-arith-to-llvm %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: i8) -> f8E5M2 {
  %0 = arith.sitofp %arg0 : i8 to f8E5M2
  return %0 : f8E5M2
}
