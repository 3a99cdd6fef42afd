// RUN: mlir-opt --arith-expand=include-f4e2m1=true %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: f4E2M1FN) -> f64 {
  %0 = arith.extf %arg0 : f4E2M1FN to f64
  return %0 : f64
}
