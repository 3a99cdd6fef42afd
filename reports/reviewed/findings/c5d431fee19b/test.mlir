// RUN: mlir-opt --convert-math-to-llvm %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: vector<2x2xf32>) -> vector<2x2xi1> {
  %0 = math.isfinite %arg0 : vector<2x2xf32>
  return %0 : vector<2x2xi1>
}
