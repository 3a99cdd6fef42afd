// RUN: mlir-opt --arith-emulate-unsupported-floats=source-types=bf16,f16,f8E5M2,f8E4M3FN %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: tensor<*xf16>) -> tensor<*xf16> {
  %0 = arith.negf %arg0 : tensor<*xf16>
  return %0 : tensor<*xf16>
}
