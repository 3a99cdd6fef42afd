// RUN: mlir-opt --canonicalize %s

// This fails until the fault is fixed.

func.func @f(%arg0: tensor<*xi8>) -> tensor<*xi8> {
  %0 = arith.subi %arg0, %arg0 : tensor<*xi8>
  %1 = arith.subi %0, %arg0 : tensor<*xi8>
  return %1 : tensor<*xi8>
}
