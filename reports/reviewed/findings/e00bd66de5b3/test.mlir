// RUN: mlir-opt --convert-arith-to-spirv %s

// This fails until the fault is fixed.

func.func @f(%arg0: tensor<2xi16>) -> tensor<2xi8> {
  %0 = arith.trunci %arg0 : tensor<2xi16> to tensor<2xi8>
  return %0 : tensor<2xi8>
}
