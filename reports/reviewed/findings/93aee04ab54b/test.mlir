// RUN: mlir-opt --convert-arith-to-spirv %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f() -> vector<[2]xindex> {
  %0 = arith.constant dense<0> : vector<[2]xindex>
  return %0 : vector<[2]xindex>
}
