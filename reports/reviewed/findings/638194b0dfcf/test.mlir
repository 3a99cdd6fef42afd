// RUN: mlir-opt --math-expand-ops %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: tensor<?xi8>) -> tensor<?xi8> {
  %0 = math.ctlz %arg0 : tensor<?xi8>
  return %0 : tensor<?xi8>
}
