// RUN: mlir-opt --convert-arith-to-llvm %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: i64) -> i64 {
  cf.switch %arg0 : i64, [default: ^bb1, -1: ^bb2]
^bb1:
  return %arg0 : i64
^bb2:
  return %arg0 : i64
}
