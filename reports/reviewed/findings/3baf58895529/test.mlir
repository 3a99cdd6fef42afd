// RUN: mlir-opt --scf-for-loop-peeling=peel-front=true %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(125, 124, -1, 2, -5) it gives -5,
// where it should give 125.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: index, %arg2: index, %arg3: index, %arg4: i8) -> i8 {
// CHECK-NEXT: %0 = affine.apply #map()[%arg1, %arg3]
// CHECK-NEXT: %1 = scf.for %arg5 = %arg1 to %0 step %arg3 iter_args(%arg6 = %arg0) -> (i8) {
// CHECK-NEXT: scf.yield %arg4 : i8
// CHECK-NEXT: }
// CHECK-NEXT: %2 = scf.for %arg5 = %0 to %arg2 step %arg3 iter_args(%arg6 = %1) -> (i8) {
// CHECK-NEXT: scf.yield %arg4 : i8
// CHECK-NEXT: }
// CHECK-NEXT: return %2 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8, %arg1: index, %arg2: index, %arg3: index, %arg4: i8) -> i8 {
  %0 = scf.for %1 = %arg1 to %arg2 step %arg3 iter_args(%2 = %arg0) -> (i8) {
    scf.yield %arg4 : i8
  }
  return %0 : i8
}
