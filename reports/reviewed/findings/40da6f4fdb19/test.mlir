// RUN: mlir-opt --test-loop-unrolling=unroll-factor=3 %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0, 70, 1, 2, 1) it gives 1,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8) -> i8 {
// CHECK-NEXT: %0 = arith.subi %arg2, %arg1 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %1 = arith.subi %arg3, %c1_i8 : i8
// CHECK-NEXT: %2 = arith.addi %0, %1 : i8
// CHECK-NEXT: %3 = arith.divui %2, %arg3 : i8
// CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT: %4 = arith.remsi %3, %c3_i8 : i8
// CHECK-NEXT: %5 = arith.subi %3, %4 : i8
// CHECK-NEXT: %6 = arith.muli %5, %arg3 : i8
// CHECK-NEXT: %7 = arith.addi %arg1, %6 : i8
// CHECK-NEXT: %8 = arith.muli %arg3, %c3_i8 : i8
// CHECK-NEXT: %9 = scf.for %arg5 = %arg1 to %7 step %8 iter_args(%arg6 = %arg0) -> (i8)  : i8 {
// CHECK-NEXT: %11 = arith.addi %arg6, %arg4 : i8
// CHECK-NEXT: %12 = arith.addi %11, %arg4 : i8
// CHECK-NEXT: %13 = arith.addi %12, %arg4 : i8
// CHECK-NEXT: scf.yield %13 : i8
// CHECK-NEXT: }
// CHECK-NEXT: %10 = scf.for %arg5 = %7 to %arg2 step %arg3 iter_args(%arg6 = %9) -> (i8)  : i8 {
// CHECK-NEXT: %11 = arith.addi %arg6, %arg4 : i8
// CHECK-NEXT: scf.yield %11 : i8
// CHECK-NEXT: }
// CHECK-NEXT: return %10 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8) -> i8 {
  %0 = scf.for %1 = %arg1 to %arg2 step %arg3 iter_args(%2 = %arg0) -> (i8) : i8 {
    %3 = arith.addi %2, %arg4 : i8
    scf.yield %3 : i8
  }
  return %0 : i8
}
