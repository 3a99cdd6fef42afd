// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f() it gives 0x7FC00000,
// where it should give 0b?0??????????????????????????????.
// CHECK: module {
// CHECK-NEXT: func.func @f() -> f32 {
// CHECK-NEXT: %cst = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: return %cst : f32
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f() -> f32 {
  %0 = arith.constant 0.0 : f32
  %1 = math.atan2 %0, %0 : f32
  return %1 : f32
}
