// RUN: mlir-opt --convert-vector-to-llvm %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: vector<4xindex>) -> vector<2xindex> {
  %0, %1 = vector.deinterleave %arg0 : vector<4xindex> -> vector<2xindex>
  return %1 : vector<2xindex>
}
