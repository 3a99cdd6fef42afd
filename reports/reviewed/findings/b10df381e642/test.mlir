// RUN: mlir-opt --math-expand-ops %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0x7F800000) it gives poison,
// where it should give 0x7F800000.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: f32) -> f32 {
// CHECK-NEXT: %cst = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %0 = arith.fptosi %arg0 : f32 to i64
// CHECK-NEXT: %1 = arith.sitofp %0 : i64 to f32
// CHECK-NEXT: %2 = math.copysign %1, %arg0 : f32
// CHECK-NEXT: %3 = arith.cmpf ogt, %arg0, %2 : f32
// CHECK-NEXT: %4 = arith.select %3, %cst, %cst_0 : f32
// CHECK-NEXT: %5 = arith.addf %2, %4 : f32
// CHECK-NEXT: return %5 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: f32) -> f32 {
  %0 = math.ceil %arg0 : f32
  return %0 : f32
}
