// RUN: mlir-opt --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(6) it gives poison,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8) -> i16 {
// CHECK-NEXT: %c9_i8 = arith.constant 9 : i8
// CHECK-NEXT: %0 = arith.shrui %arg0, %c9_i8 : i8
// CHECK-NEXT: %1 = arith.extui %0 : i8 to i16
// CHECK-NEXT: return %1 : i16
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8) -> i16 {
  %0 = arith.extui %arg0 : i8 to i16
  %1 = arith.constant 9 : i16
  %2 = arith.shrui %0, %1 : i16
  return %2 : i16
}
