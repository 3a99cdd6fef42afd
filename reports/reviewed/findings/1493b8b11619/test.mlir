// RUN: mlir-opt --convert-index-to-spirv %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: i1) -> index {
  %0 = index.casts %arg0 : i1 to index
  return %0 : index
}
