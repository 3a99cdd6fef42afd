// RUN: mlir-opt --arith-expand %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0xBC00) it gives poison,
// where it should give 0x80.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: f16) -> f8E5M2 {
// CHECK-NEXT: %cst = arith.constant 1.58456325E+29 : f32
// CHECK-NEXT: %0 = arith.truncf %cst fastmath<ninf> : f32 to f8E8M0FNU
// CHECK-NEXT: %1 = arith.extf %0 fastmath<ninf> : f8E8M0FNU to f16
// CHECK-NEXT: %2 = arith.divf %arg0, %1 fastmath<ninf> : f16
// CHECK-NEXT: %3 = arith.truncf %2 fastmath<ninf> : f16 to f8E5M2
// CHECK-NEXT: return %3 : f8E5M2
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: f16) -> f8E5M2 {
  %0 = arith.constant 0x70000000 : f32
  %1 = arith.scaling_truncf %arg0, %0 fastmath<ninf> : f16, f32 to f8E5M2
  return %1 : f8E5M2
}
