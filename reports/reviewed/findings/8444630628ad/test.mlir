// RUN: not mlir-opt %s

// This fails until the fault is fixed.

func.func @f(%arg0: vector<2x[2]xi16>) -> vector<[2]x2xi8> {
  %0 = "arith.trunci"(%arg0) : (vector<2x[2]xi16>) -> vector<[2]x2xi8>
  return %0 : vector<[2]x2xi8>
}
