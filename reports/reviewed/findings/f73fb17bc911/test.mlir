// RUN: mlir-opt --math-expand-ops %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0xC0400000, 0xBF800000, 0x41000000) it gives 0x41000000,
// where it should give 0xBF800000.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) -> f32 {
// CHECK-NEXT: %0 = arith.minimumf %arg0, %arg1 : f32
// CHECK-NEXT: %1 = arith.maximumf %0, %arg2 : f32
// CHECK-NEXT: return %1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) -> f32 {
  %0 = math.clampf %arg0 to [%arg1, %arg2] : f32
  return %0 : f32
}
