// RUN: mlir-opt --convert-scf-to-cf %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0, -9223372036854775808, 1) it gives 1,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: index, %arg2: i8) -> i8 {
// CHECK-NEXT: %0 = arith.index_cast %arg1 : index to i32
// CHECK-NEXT: cf.switch %0 : i32, [
// CHECK-NEXT: default: ^bb2,
// CHECK-NEXT: 0: ^bb1
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT: cf.br ^bb3(%arg2 : i8)
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT: cf.br ^bb3(%arg0 : i8)
// CHECK-NEXT: ^bb3(%1: i8):  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT: return %1 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8, %arg1: index, %arg2: i8) -> i8 {
  %0 = scf.index_switch %arg1 -> i8 case 0 {
    scf.yield %arg2 : i8
  } default {
    scf.yield %arg0 : i8
  }
  return %0 : i8
}
