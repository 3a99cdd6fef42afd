// RUN: mlir-opt --arith-expand=include-f8e8m0=true %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0x3F800000, 0x00400000) it gives 0x0000000000000000,
// where it should give 0x3800000000000000.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: f32, %arg1: f32) -> f64 {
// CHECK-NEXT: %0 = arith.bitcast %arg1 : f32 to i32
// CHECK-NEXT: %c23_i32 = arith.constant 23 : i32
// CHECK-NEXT: %1 = arith.shrui %0, %c23_i32 : i32
// CHECK-NEXT: %2 = arith.trunci %1 : i32 to i8
// CHECK-NEXT: %3 = arith.bitcast %2 : i8 to f8E8M0FNU
// CHECK-NEXT: %4 = arith.bitcast %3 : f8E8M0FNU to i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c-1_i32 = arith.constant -1 : i32
// CHECK-NEXT: %c23_i32_0 = arith.constant 23 : i32
// CHECK-NEXT: %5 = arith.extui %4 : i8 to i32
// CHECK-NEXT: %6 = arith.shli %5, %c23_i32_0 : i32
// CHECK-NEXT: %7 = arith.cmpi eq, %4, %c-1_i8 : i8
// CHECK-NEXT: %8 = arith.select %7, %c-1_i32, %6 : i32
// CHECK-NEXT: %9 = arith.bitcast %8 : i32 to f32
// CHECK-NEXT: %10 = arith.extf %9 : f32 to f64
// CHECK-NEXT: %11 = arith.extf %arg0 : f32 to f64
// CHECK-NEXT: %12 = arith.mulf %11, %10 : f64
// CHECK-NEXT: return %12 : f64
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: f32, %arg1: f32) -> f64 {
  %0 = arith.scaling_extf %arg0, %arg1 : f32, f32 to f64
  return %0 : f64
}
