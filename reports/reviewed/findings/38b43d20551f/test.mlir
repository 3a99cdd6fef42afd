// RUN: mlir-opt --convert-arith-to-llvm %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: index) -> index {
  %0, %1 = arith.addui_extended %arg0, %arg0 : index, i1
  return %0 : index
}
