// RUN: mlir-opt --canonicalize %s | mlir-opt -

// This fails until the fault is fixed.

func.func @f(%arg0: index) -> index {
  %0 = arith.constant -9223372036854775808 : index
  %1 = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%arg0, %0)
  return %1 : index
}
