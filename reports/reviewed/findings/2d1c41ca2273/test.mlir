// RUN: mlir-opt --canonicalize %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: index) -> index {
  %0 = arith.constant 1 : index
  %1, %2 = arith.mulsi_extended %0, %arg0 : index
  return %2 : index
}
