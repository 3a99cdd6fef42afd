// RUN: mlir-opt --canonicalize %s | mlir-opt --inline=default-pipeline= --sccp --cse - | FileCheck %s

// This fails until the fault is fixed.
// CHECK: func.func @witness() -> index {
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: return %c0 : index

func.func @f(%arg0: index) -> index {
  %0 = arith.index_cast %arg0 : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}
func.func @inputs() -> index {
  %0 = arith.constant 137438953472 : index
  return %0 : index
}
func.func @witness() -> (index) {
  %in:1 = call @inputs() : () -> (index)
  %out:1 = call @f(%in#0) : (index) -> (index)
  return %out#0 : index
}
