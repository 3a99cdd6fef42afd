// RUN: mlir-opt --loop-invariant-code-motion %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0, 0, 0, 1, 0, 0) it gives undefined behaviour,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8, %arg5: i8) -> i8 {
// CHECK-NEXT: %0 = arith.remsi %arg4, %arg5 : i8
// CHECK-NEXT: %1 = scf.for %arg6 = %arg1 to %arg2 step %arg3 iter_args(%arg7 = %arg0) -> (i8)  : i8 {
// CHECK-NEXT: scf.yield %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: return %1 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8, %arg5: i8) -> i8 {
  %0 = scf.for %1 = %arg1 to %arg2 step %arg3 iter_args(%2 = %arg0) -> (i8) : i8 {
    %3 = arith.remsi %arg4, %arg5 : i8
    scf.yield %3 : i8
  }
  return %0 : i8
}
