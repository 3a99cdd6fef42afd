// RUN: mlir-opt --int-range-optimizations %s

// This fails until the fault is fixed.

func.func @f(%arg0: i8) -> i8 {
  %0 = arith.constant 0 : i8
  %1 = arith.constant 1 : i8
  %2 = arith.subi %0, %1 overflow<nuw> : i8
  %3 = arith.divsi %arg0, %2 : i8
  return %3 : i8
}
