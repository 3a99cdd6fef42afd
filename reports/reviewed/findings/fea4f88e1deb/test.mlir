// RUN: not mlir-opt %s

// This fails until the fault is fixed.

func.func @f(%arg0: tensor<2xi8>, %arg1: tensor<2xi8, "a">) -> tensor<2xi8> {
  %0 = "arith.ori"(%arg0, %arg1) : (tensor<2xi8>, tensor<2xi8, "a">) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}
