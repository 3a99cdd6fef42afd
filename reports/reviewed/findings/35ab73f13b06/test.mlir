// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0, 0, 0, poison) it gives poison,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i1, %arg1: i1, %arg2: i1, %arg3: i1) -> i1 {
// CHECK-NEXT: %0 = arith.andi %arg2, %arg3 : i1
// CHECK-NEXT: %1 = arith.select %0, %arg1, %arg0 : i1
// CHECK-NEXT: return %1 : i1
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i1, %arg1: i1, %arg2: i1, %arg3: i1) -> i1 {
  %0 = scf.if %arg2 -> (i1) {
    %1 = scf.if %arg3 -> (i1) {
      scf.yield %arg1 : i1
    } else {
      scf.yield %arg0 : i1
    }
    scf.yield %1 : i1
  } else {
    scf.yield %arg0 : i1
  }
  return %0 : i1
}
