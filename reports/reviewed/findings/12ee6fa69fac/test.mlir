// RUN: mlir-opt --convert-arith-to-llvm %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: vector<[2]xi8>) -> vector<[2]xi8> {
  %0, %1 = arith.mului_extended %arg0, %arg0 : vector<[2]xi8>
  return %1 : vector<[2]xi8>
}
