// RUN: mlir-opt --canonicalize %s

// This fails until the fault is fixed.

func.func @f(%arg0: i8) -> i1 {
  %0 = arith.sitofp %arg0 : i8 to f32
  %1 = arith.constant 0.0 : f32
  %2 = arith.cmpf true, %0, %1 : f32
  return %2 : i1
}
