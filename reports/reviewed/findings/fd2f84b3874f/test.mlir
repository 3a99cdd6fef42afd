// RUN: mlir-opt --math-expand-ops %s | mlir-opt --inline=default-pipeline= --sccp --cse - | FileCheck %s

// This fails until the fault is fixed.
// CHECK: func.func @witness() -> i3 {
// CHECK-NEXT: %c2_i3 = arith.constant 2 : i3
// CHECK-NEXT: return %c2_i3 : i3

func.func @f(%arg0: i3) -> i3 {
  %0 = math.ctlz %arg0 : i3
  return %0 : i3
}
func.func @inputs() -> i3 {
  %0 = arith.constant 1 : i3
  return %0 : i3
}
func.func @witness() -> (i3) {
  %in:1 = call @inputs() : () -> (i3)
  %out:1 = call @f(%in#0) : (i3) -> (i3)
  return %out#0 : i3
}
