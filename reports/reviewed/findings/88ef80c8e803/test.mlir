// RUN: mlir-opt --scf-for-loop-peeling=peel-front=true %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(1, 0) it gives 0,
// where it should give 1.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: i8) -> i8 {
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %0 = scf.for %arg2 = %c0_i8 to %c1_i8 step %c1_i8 iter_args(%arg3 = %arg0) -> (i8)  : i8 {
// CHECK-NEXT: scf.yield %arg2 : i8
// CHECK-NEXT: }
// CHECK-NEXT: %1 = scf.for %arg2 = %c1_i8 to %arg1 step %c1_i8 iter_args(%arg3 = %0) -> (i8)  : i8 {
// CHECK-NEXT: scf.yield %arg2 : i8
// CHECK-NEXT: }
// CHECK-NEXT: return %1 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8, %arg1: i8) -> i8 {
  %0 = arith.constant 0 : i8
  %1 = arith.constant 1 : i8
  %2 = scf.for %3 = %0 to %arg1 step %1 iter_args(%4 = %arg0) -> (i8) : i8 {
    scf.yield %3 : i8
  }
  return %2 : i8
}
