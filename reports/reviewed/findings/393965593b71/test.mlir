// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(9223371761976868863) it gives 0x5EFFFFFF,
// where it should give 0x5F000000.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i64) -> f32 {
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i64 to f32
// CHECK-NEXT: return %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i64) -> f32 {
  %0 = arith.sitofp %arg0 : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}
