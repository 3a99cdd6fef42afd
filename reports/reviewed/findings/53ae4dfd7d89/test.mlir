// RUN: mlir-opt --math-expand-ops %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %0 = math.sinh %arg0 : tensor<?xf32>
  return %0 : tensor<?xf32>
}
