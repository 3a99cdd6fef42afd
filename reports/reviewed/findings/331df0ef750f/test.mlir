// RUN: mlir-opt --math-expand-ops %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0x3EE9475B, 0x40000000) it gives 0x400D4930,
// where it should give 0x400D492F.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: f32, %arg1: f32) -> f32 {
// CHECK-NEXT: %0 = arith.mulf %arg0, %arg0 : f32
// CHECK-NEXT: %1 = arith.addf %0, %arg1 : f32
// CHECK-NEXT: return %1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: f32, %arg1: f32) -> f32 {
  %0 = math.fma %arg0, %arg0, %arg1 : f32
  return %0 : f32
}
