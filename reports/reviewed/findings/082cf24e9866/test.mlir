// RUN: mlir-opt --math-expand-ops %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0xBF800000) it gives nan,
// where it should give 0b10111111????????????????????????.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: f32) -> f32 {
// CHECK-NEXT: %0 = math.log %arg0 : f32
// CHECK-NEXT: %1 = arith.mulf %arg0, %0 : f32
// CHECK-NEXT: %2 = math.exp %1 : f32
// CHECK-NEXT: return %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: f32) -> f32 {
  %0 = math.powf %arg0, %arg0 : f32
  return %0 : f32
}
