// RUN: mlir-opt --convert-vector-to-llvm %s | FileCheck %s

// FIXME: The output below is wrong.
// For f([0xF7B3276C, 0x3EA3C453], [0xFF800000, 0x3F800000]) it gives [0x7FC00000, 0x3F8D1873],
// where it should give [0xFF800000, 0x3F8D1873].
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: vector<2xf32>, %arg1: vector<2xf32>) -> vector<2xf32> {
// CHECK-NEXT: %0 = llvm.intr.fmuladd(%arg0, %arg0, %arg1) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
// CHECK-NEXT: return %0 : vector<2xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: vector<2xf32>, %arg1: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.fma %arg0, %arg0, %arg1 : vector<2xf32>
  return %0 : vector<2xf32>
}
