// RUN: mlir-opt --lower-affine %s

// This fails until the fault is fixed.

func.func @f() -> index {
  %0 = affine.apply affine_map<()[] -> (((0 mod 1) floordiv (0 mod 1)) floordiv 2)>()[]
  return %0 : index
}
