// RUN: mlir-opt --arith-emulate-unsupported-floats=source-types=bf16,f16,f8E5M2,f8E4M3FN %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(8946) it gives any,
// where it should give 0x705E.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i16) -> f16 {
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i16 to f32
// CHECK-NEXT: %1 = arith.truncf %0 fastmath<contract> : f32 to f16
// CHECK-NEXT: return %1 : f16
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i16) -> f16 {
  %0 = arith.sitofp %arg0 : i16 to f16
  return %0 : f16
}
