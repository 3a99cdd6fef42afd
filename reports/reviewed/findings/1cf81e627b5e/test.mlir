// RUN: mlir-opt --arith-expand %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: f6E2M3FN, %arg1: f32) -> f8E5M2 {
  %0 = arith.scaling_extf %arg0, %arg1 : f6E2M3FN, f32 to f8E5M2
  return %0 : f8E5M2
}
