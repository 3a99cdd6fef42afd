// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(-8) it gives poison,
// where it should give -1.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i16) -> i8 {
// CHECK-NEXT: %c8_i16 = arith.constant 8 : i16
// CHECK-NEXT: %0 = arith.shrui %arg0, %c8_i16 : i16
// CHECK-NEXT: %1 = arith.trunci %0 overflow<nsw> : i16 to i8
// CHECK-NEXT: return %1 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i16) -> i8 {
  %0 = arith.constant 8 : i16
  %1 = arith.shrsi %arg0, %0 : i16
  %2 = arith.trunci %1 overflow<nsw> : i16 to i8
  return %2 : i8
}
