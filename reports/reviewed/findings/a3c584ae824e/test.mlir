// RUN: mlir-opt %s

// This fails until the fault is fixed.

func.func @f(%arg0: vector<2xi8>, %arg1: vector<2xi8>) -> tensor<2xi8, "a"> {
  %0 = "arith.addi"(%arg0, %arg1) : (vector<2xi8>, vector<2xi8>) -> tensor<2xi8, "a">
  return %0 : tensor<2xi8, "a">
}
