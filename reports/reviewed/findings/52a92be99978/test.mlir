// RUN: mlir-opt --math-expand-ops %s | mlir-opt --inline=default-pipeline= --sccp --cse - | FileCheck %s

// This fails until the fault is fixed.
// CHECK: func.func @witness() -> f32 {
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: return %cst : f32

func.func @f(%arg0: f32) -> f32 {
  %0 = math.round %arg0 : f32
  return %0 : f32
}
func.func @inputs() -> f32 {
  %0 = arith.constant 0x3EFFFFFF : f32
  return %0 : f32
}
func.func @witness() -> (f32) {
  %in:1 = call @inputs() : () -> (f32)
  %out:1 = call @f(%in#0) : (f32) -> (f32)
  return %out#0 : f32
}
