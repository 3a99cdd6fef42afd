// RUN: mlir-opt --lower-affine %s | mlir-opt --inline=default-pipeline= --sccp --cse - | FileCheck %s

// This fails until the fault is fixed.
// CHECK: func.func @witness() -> index {
// CHECK-NEXT: %c-4611686018427387904 = arith.constant -4611686018427387904 : index
// CHECK-NEXT: return %c-4611686018427387904 : index

func.func @f(%arg0: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 ceildiv 2)>(%arg0)
  return %0 : index
}
func.func @inputs() -> index {
  %0 = arith.constant -9223372036854775808 : index
  return %0 : index
}
func.func @witness() -> (index) {
  %in:1 = call @inputs() : () -> (index)
  %out:1 = call @f(%in#0) : (index) -> (index)
  return %out#0 : index
}
