// RUN: mlir-opt --arith-expand %s | mlir-opt --inline=default-pipeline= --sccp --cse - | FileCheck %s

// This fails until the fault is fixed.
// CHECK: func.func @witness() -> f32 {
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: return %cst : f32

func.func @f(%arg0: f32, %arg1: f32) -> f32 {
  %0 = arith.maximumf %arg0, %arg1 : f32
  return %0 : f32
}
func.func @inputs() -> (f32, f32) {
  %0 = arith.constant 0.0 : f32
  %1 = arith.constant -0.0 : f32
  return %0, %1 : f32, f32
}
func.func @witness() -> (f32) {
  %in:2 = call @inputs() : () -> (f32, f32)
  %out:1 = call @f(%in#0, %in#1) : (f32, f32) -> (f32)
  return %out#0 : f32
}
