// RUN: mlir-opt --arith-expand=include-f8e8m0=true %s | mlir-opt --inline=default-pipeline= --sccp --cse - | FileCheck %s

// This fails until the fault is fixed.
// CHECK: func.func @witness() -> f32 {
// CHECK-NEXT: %cst = arith.constant 5.87747175E-39 : f32
// CHECK-NEXT: return %cst : f32

func.func @f(%arg0: f8E8M0FNU) -> f32 {
  %0 = arith.extf %arg0 : f8E8M0FNU to f32
  return %0 : f32
}
func.func @inputs() -> f8E8M0FNU {
  %0 = arith.constant 0x00 : f8E8M0FNU
  return %0 : f8E8M0FNU
}
func.func @witness() -> (f32) {
  %in:1 = call @inputs() : () -> (f8E8M0FNU)
  %out:1 = call @f(%in#0) : (f8E8M0FNU) -> (f32)
  return %out#0 : f32
}
