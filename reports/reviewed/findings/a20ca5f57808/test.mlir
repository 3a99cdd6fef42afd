// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(-1) it gives poison,
// where it should give -1.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8) -> i8 {
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %0 = arith.subi %c-2_i8, %arg0 overflow<nuw> : i8
// CHECK-NEXT: return %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8) -> i8 {
  %0 = arith.constant -1 : i8
  %1 = arith.subi %arg0, %0 overflow<nuw> : i8
  %2 = arith.subi %0, %1 overflow<nuw> : i8
  return %2 : i8
}
