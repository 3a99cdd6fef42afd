// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f([0xC0000000, 0x3F800000, 0xBFC00000, 0x40800000, 0x3FC00000, 0x40000000, 0x40800000, 0x00000000, 0x00000000]) it gives [0x00000000, 0x00000000, 0x00000000],
// where it should give [0x00000000, 0x00000000, 0xBFC00000].
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: vector<3x3xf32>) -> vector<1x3xf32> {
// CHECK-NEXT: %cst = arith.constant dense<0.000000e+00> : vector<1x3xf32>
// CHECK-NEXT: return %cst : vector<1x3xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: vector<3x3xf32>) -> vector<1x3xf32> {
  %0 = arith.constant dense<0.0> : vector<2x2xf32>
  %1 = vector.insert_strided_slice %0, %arg0 {offsets = [0, 0], strides = [1, 1]} : vector<2x2xf32> into vector<3x3xf32>
  %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [1], strides = [1]} : vector<3x3xf32> to vector<1x3xf32>
  return %2 : vector<1x3xf32>
}
