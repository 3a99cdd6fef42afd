// RUN: not mlir-opt %s

// This fails until the fault is fixed.

func.func @f(%arg0: memref<2xi8>) -> memref<?xindex> {
  %0 = "arith.index_castui"(%arg0) : (memref<2xi8>) -> memref<?xindex>
  return %0 : memref<?xindex>
}
