// RUN: mlir-opt --scf-for-loop-range-folding %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0, 0, -2, 1, -128) it gives 125,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8) -> i8 {
// CHECK-NEXT: %0 = arith.addi %arg1, %arg4 : i8
// CHECK-NEXT: %1 = arith.addi %arg2, %arg4 : i8
// CHECK-NEXT: %2 = scf.for %arg5 = %0 to %1 step %arg3 iter_args(%arg6 = %arg0) -> (i8)  : i8 {
// CHECK-NEXT: scf.yield %arg5 : i8
// CHECK-NEXT: }
// CHECK-NEXT: return %2 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8) -> i8 {
  %0 = scf.for %1 = %arg1 to %arg2 step %arg3 iter_args(%2 = %arg0) -> (i8) : i8 {
    %3 = arith.addi %1, %arg4 : i8
    scf.yield %3 : i8
  }
  return %0 : i8
}
