// RUN: mlir-opt --arith-emulate-unsupported-floats=source-types=bf16,f16,f8E5M2,f8E4M3FN %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0x7E00) it gives 0x7E00,
// where it should give 0xFE00.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: f16) -> f16 {
// CHECK-NEXT: %0 = arith.extf %arg0 fastmath<contract> : f16 to f32
// CHECK-NEXT: %1 = arith.negf %0 : f32
// CHECK-NEXT: %2 = arith.truncf %1 fastmath<contract> : f32 to f16
// CHECK-NEXT: return %2 : f16
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: f16) -> f16 {
  %0 = arith.negf %arg0 : f16
  return %0 : f16
}
