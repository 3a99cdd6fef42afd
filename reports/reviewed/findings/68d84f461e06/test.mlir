// RUN: mlir-opt --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(-2) it gives poison,
// where it should give 64516.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8) -> i32 {
// CHECK-NEXT: %0 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.trunci %0 : i32 to i16
// CHECK-NEXT: %2 = arith.muli %1, %1 overflow<nsw> : i16
// CHECK-NEXT: %3 = arith.extui %2 : i16 to i32
// CHECK-NEXT: return %3 : i32
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8) -> i32 {
  %0 = arith.extui %arg0 : i8 to i32
  %1 = arith.muli %0, %0 overflow<nsw> : i32
  return %1 : i32
}
