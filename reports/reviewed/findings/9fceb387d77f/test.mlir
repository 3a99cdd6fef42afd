// RUN: mlir-opt --affine-loop-coalescing %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: f32, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i16, %arg5: i16, %arg6: i16) -> f32 {
  scf.for %0 = %arg1 to %arg2 step %arg3 : i8 {
    scf.for %1 = %arg4 to %arg5 step %arg6 : i16 {
      scf.yield
    }
    scf.yield
  }
  return %arg0 : f32
}
