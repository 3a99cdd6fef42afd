// RUN: mlir-opt --int-range-optimizations %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0, -16, 1) it gives 126,
// where it should give -17.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
// CHECK-NEXT: %c126_i8 = arith.constant 126 : i8
// CHECK-NEXT: %0 = scf.for unsigned %arg3 = %c126_i8 to %arg1 step %arg2 iter_args(%arg4 = %arg0) -> (i8)  : i8 {
// CHECK-NEXT: scf.yield %c126_i8 : i8
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
  %0 = arith.constant 126 : i8
  %1 = scf.for unsigned %2 = %0 to %arg1 step %arg2 iter_args(%3 = %arg0) -> (i8) : i8 {
    scf.yield %2 : i8
  }
  return %1 : i8
}
