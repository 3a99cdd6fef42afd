// RUN: mlir-opt --math-expand-ops %s

// This fails until the fault is fixed.

func.func @f(%arg0: index) -> index {
  %0 = math.ctlz %arg0 : index
  return %0 : index
}
