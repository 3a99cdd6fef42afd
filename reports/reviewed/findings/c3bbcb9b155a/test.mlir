// RUN: mlir-opt --arith-expand=include-f8e8m0=true %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0x006DB9B8) it gives 0x00,
// where it should give 0x01.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: f32) -> f8E8M0FNU {
// CHECK-NEXT: %0 = arith.bitcast %arg0 : f32 to i32
// CHECK-NEXT: %c23_i32 = arith.constant 23 : i32
// CHECK-NEXT: %1 = arith.shrui %0, %c23_i32 : i32
// CHECK-NEXT: %2 = arith.trunci %1 : i32 to i8
// CHECK-NEXT: %3 = arith.bitcast %2 : i8 to f8E8M0FNU
// CHECK-NEXT: return %3 : f8E8M0FNU
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: f32) -> f8E8M0FNU {
  %0 = arith.truncf %arg0 : f32 to f8E8M0FNU
  return %0 : f8E8M0FNU
}
