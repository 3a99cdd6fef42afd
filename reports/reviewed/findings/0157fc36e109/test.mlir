// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f() it gives 0x7F800000,
// where it should give nan.
// CHECK: module {
// CHECK-NEXT: func.func @f() -> f32 {
// CHECK-NEXT: %cst = arith.constant 0x7F800000 : f32
// CHECK-NEXT: return %cst : f32
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f() -> f32 {
  %0 = arith.constant 0xFF : f8E8M0FNU
  %1 = arith.extf %0 : f8E8M0FNU to f32
  return %1 : f32
}
