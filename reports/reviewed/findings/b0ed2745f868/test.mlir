// RUN: mlir-opt --arith-emulate-unsupported-floats=source-types=bf16,f16,f8E5M2,f8E4M3FN %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(2143289343) it gives 0x4F00,
// where it should give 0x4EFF.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i32) -> bf16 {
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %1 = arith.truncf %0 fastmath<contract> : f32 to bf16
// CHECK-NEXT: return %1 : bf16
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i32) -> bf16 {
  %0 = arith.sitofp %arg0 : i32 to bf16
  return %0 : bf16
}
