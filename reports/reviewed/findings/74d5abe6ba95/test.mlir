// RUN: mlir-opt --convert-arith-to-llvm %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: memref<2xindex>) -> memref<2xi8> {
  %0 = arith.index_cast %arg0 : memref<2xindex> to memref<2xi8>
  return %0 : memref<2xi8>
}
