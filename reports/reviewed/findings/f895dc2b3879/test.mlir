// RUN: mlir-opt --test-scf-uplift-while-to-for %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(16, 1, 1) it gives 15,
// where it should give 16.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %0 = arith.subi %arg2, %c1_i8 : i8
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1 : i8
// CHECK-NEXT: %2 = arith.addi %1, %0 : i8
// CHECK-NEXT: %3 = arith.divsi %2, %arg2 : i8
// CHECK-NEXT: %4 = arith.subi %3, %c1_i8 : i8
// CHECK-NEXT: %5 = arith.muli %4, %arg2 : i8
// CHECK-NEXT: %6 = arith.addi %arg1, %5 : i8
// CHECK-NEXT: return %6 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
  %0 = scf.while (%1 = %arg1) : (i8) -> (i8) {
    %2 = arith.cmpi slt, %1, %arg0 : i8
    scf.condition(%2) %1 : i8
  } do {
  ^body(%3: i8):
    %4 = arith.addi %3, %arg2 : i8
    scf.yield %4 : i8
  }
  return %0 : i8
}
