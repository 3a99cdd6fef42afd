// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(-9223372036854775808) it gives [1],
// where it should give [0].
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: index) -> vector<1xi1> {
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %0 = arith.subi %arg0, %c1 : index
// CHECK-NEXT: %1 = vector.create_mask %0 : vector<1xi1>
// CHECK-NEXT: return %1 : vector<1xi1>
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: index) -> vector<1xi1> {
  %0 = vector.create_mask %arg0 : vector<2xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [1], strides = [1]} : vector<2xi1> to vector<1xi1>
  return %1 : vector<1xi1>
}
