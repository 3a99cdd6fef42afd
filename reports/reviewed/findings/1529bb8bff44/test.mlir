// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(65535) it gives poison,
// where it should give -1.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i32) -> i8 {
// CHECK-NEXT: %0 = arith.trunci %arg0 overflow<nsw> : i32 to i8
// CHECK-NEXT: return %0 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i32) -> i8 {
  %0 = arith.trunci %arg0 : i32 to i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}
