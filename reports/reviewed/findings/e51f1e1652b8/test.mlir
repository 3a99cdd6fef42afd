// RUN: mlir-opt --arith-emulate-wide-int=widest-int-supported=8 %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: vector<[2]xi8>) -> vector<[2]xi16> {
  %0 = arith.extui %arg0 : vector<[2]xi8> to vector<[2]xi16>
  return %0 : vector<[2]xi16>
}
