// RUN: mlir-opt --arith-expand %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.ceildivsi %arg0, %arg0 : tensor<?xi8>
  return %0 : tensor<?xi8>
}
