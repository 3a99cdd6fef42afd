// RUN: mlir-opt --convert-arith-to-llvm %s

// This fails until the fault is fixed.

func.func @f(%arg0: vector<2x2xi8>) -> vector<2x2xtf32> {
  %0 = arith.sitofp %arg0 : vector<2x2xi8> to vector<2x2xtf32>
  return %0 : vector<2x2xtf32>
}
