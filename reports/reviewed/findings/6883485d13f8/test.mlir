// RUN: mlir-opt --affine-loop-coalescing %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> index {
  %0 = arith.constant 0 : index
  %1 = arith.constant 0 : index
  scf.for %2 = %arg1 to %arg2 step %arg3 {
    scf.for %3 = %0 to %1 step %arg4 {
      scf.yield
    }
    scf.yield
  }
  return %arg0 : index
}
