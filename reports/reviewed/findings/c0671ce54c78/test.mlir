// RUN: mlir-opt --sccp %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0, 4, 1, 4) it gives 0,
// where it should give 1.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> i8 {
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: cf.br ^bb1(%arg0, %c0_i8 : i8, i8)
// CHECK-NEXT: ^bb1(%0: i8, %1: i8):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT: %2 = arith.addi %1, %arg2 : i8
// CHECK-NEXT: %3 = arith.cmpi ne, %0, %arg1 : i8
// CHECK-NEXT: cf.cond_br %3, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:  // pred: ^bb1
// CHECK-NEXT: cf.br ^bb1(%arg3, %arg2 : i8, i8)
// CHECK-NEXT: ^bb3:  // pred: ^bb1
// CHECK-NEXT: return %c0_i8 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> i8 {
  %0 = arith.constant 0 : i8
  cf.br ^bb1(%arg0, %0 : i8, i8)
^bb1(%1: i8, %2: i8):
  %3 = arith.addi %2, %arg2 : i8
  %4 = arith.subi %3, %arg2 : i8
  %5 = arith.cmpi ne, %1, %arg1 : i8
  cf.cond_br %5, ^bb2, ^bb3
^bb2:
  cf.br ^bb1(%arg3, %arg2 : i8, i8)
^bb3:
  return %4 : i8
}
