// RUN: mlir-opt --convert-vector-to-llvm --mlir-disable-threading %s

// This fails until the fault is fixed.

func.func @f() -> vector<2xi8> {
  %0 = ub.poison : i8
  %1 = arith.constant dense<0> : vector<2xi8>
  %2 = vector.insert %0, %1 [0] : i8 into vector<2xi8>
  return %2 : vector<2xi8>
}
