// RUN: mlir-opt --arith-expand=include-f4e2m1=true %s | mlir-opt --inline=default-pipeline= --sccp --cse - | FileCheck %s

// This fails until the fault is fixed.
// CHECK: func.func @witness() -> f4E2M1FN {
// CHECK-NEXT: %cst = arith.constant -0.000000e+00 : f4E2M1FN
// CHECK-NEXT: return %cst : f4E2M1FN

func.func @f(%arg0: f32) -> f4E2M1FN {
  %0 = arith.truncf %arg0 : f32 to f4E2M1FN
  return %0 : f4E2M1FN
}
func.func @inputs() -> f32 {
  %0 = arith.constant -0.0 : f32
  return %0 : f32
}
func.func @witness() -> (f4E2M1FN) {
  %in:1 = call @inputs() : () -> (f32)
  %out:1 = call @f(%in#0) : (f32) -> (f4E2M1FN)
  return %out#0 : f4E2M1FN
}
