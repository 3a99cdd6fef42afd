// RUN: mlir-opt --convert-vector-to-spirv %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: vector<2xi1>) -> i1 {
  %0 = vector.reduction <mul>, %arg0 : vector<2xi1> into i1
  return %0 : i1
}
