// RUN: mlir-opt --convert-arith-to-spirv %s

// This fails until the fault is fixed.

func.func @f() -> i8 {
  %0 = arith.constant 0 : i8
  %1 = arith.index_castui %0 : i8 to index
  %2 = arith.index_cast %1 : index to i8
  return %2 : i8
}
