// RUN: mlir-opt --test-loop-unrolling=unroll-factor=3 %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0, 0, 65, 0, 0, 1, 0) it gives undefined behaviour,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8, %arg5: i8, %arg6: i8) -> i8 {
// CHECK-NEXT: %0 = arith.subi %arg1, %arg0 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %1 = arith.subi %arg2, %c1_i8 : i8
// CHECK-NEXT: %2 = arith.addi %0, %1 : i8
// CHECK-NEXT: %3 = arith.divui %2, %arg2 : i8
// CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT: %4 = arith.remsi %3, %c3_i8 : i8
// CHECK-NEXT: %5 = arith.subi %3, %4 : i8
// CHECK-NEXT: %6 = arith.muli %5, %arg2 : i8
// CHECK-NEXT: %7 = arith.addi %arg0, %6 : i8
// CHECK-NEXT: %8 = arith.muli %arg2, %c3_i8 : i8
// CHECK-NEXT: scf.for %arg7 = %arg0 to %7 step %8  : i8 {
// CHECK-NEXT: scf.for %arg8 = %arg3 to %arg4 step %arg5  : i8 {
// CHECK-NEXT: }
// CHECK-NEXT: scf.for %arg8 = %arg3 to %arg4 step %arg5  : i8 {
// CHECK-NEXT: }
// CHECK-NEXT: scf.for %arg8 = %arg3 to %arg4 step %arg5  : i8 {
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: scf.for %arg7 = %7 to %arg1 step %arg2  : i8 {
// CHECK-NEXT: scf.for %arg8 = %arg3 to %arg4 step %arg5  : i8 {
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return %arg6 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8, %arg5: i8, %arg6: i8) -> i8 {
  scf.for %0 = %arg0 to %arg1 step %arg2 : i8 {
    scf.for %1 = %arg3 to %arg4 step %arg5 : i8 {
      scf.yield
    }
    scf.yield
  }
  return %arg6 : i8
}
