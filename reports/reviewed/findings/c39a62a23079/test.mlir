// RUN: mlir-opt --arith-emulate-unsupported-floats=source-types=bf16,f16,f8E5M2,f8E4M3FN %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: f16) -> f32 {
  %0 = arith.scaling_extf %arg0, %arg0 : f16, f16 to f32
  return %0 : f32
}
