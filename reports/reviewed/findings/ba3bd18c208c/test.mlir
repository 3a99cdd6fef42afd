// RUN: mlir-opt --arith-expand %s | mlir-opt --inline=default-pipeline= --sccp --cse - | FileCheck %s

// This fails until the fault is fixed.
// CHECK: func.func @witness() -> i128 {
// CHECK-NEXT: %c-1_i128 = arith.constant -1 : i128
// CHECK-NEXT: return %c-1_i128 : i128

func.func @f(%arg0: i128, %arg1: i128) -> i128 {
  %0 = arith.floordivsi %arg0, %arg1 : i128
  return %0 : i128
}
func.func @inputs() -> (i128, i128) {
  %0 = arith.constant 1 : i128
  %1 = arith.constant -2 : i128
  return %0, %1 : i128, i128
}
func.func @witness() -> (i128) {
  %in:2 = call @inputs() : () -> (i128, i128)
  %out:1 = call @f(%in#0, %in#1) : (i128, i128) -> (i128)
  return %out#0 : i128
}
