// RUN: mlir-opt --convert-arith-to-spirv %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: i1) -> i1 {
  %0 = arith.divsi %arg0, %arg0 : i1
  return %0 : i1
}
