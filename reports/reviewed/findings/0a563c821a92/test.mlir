// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f() it gives 4611686018427387904,
// where it should give -4611686018427387904.
// CHECK: module {
// CHECK-NEXT: func.func @f() -> index {
// CHECK-NEXT: %idx4611686018427387904 = index.constant 4611686018427387904
// CHECK-NEXT: return %idx4611686018427387904 : index
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f() -> index {
  %0 = arith.constant -9223372036854775808 : index
  %1 = arith.constant 2 : index
  %2 = index.ceildivs %0, %1
  return %2 : index
}
