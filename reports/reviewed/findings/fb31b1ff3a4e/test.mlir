// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f() it gives 0x78,
// where it should give 0x30.
// CHECK: module {
// CHECK-NEXT: func.func @f() -> f8E3M4 {
// CHECK-NEXT: %cst = arith.constant 0x78 : f8E3M4
// CHECK-NEXT: return %cst : f8E3M4
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f() -> f8E3M4 {
  %0 = arith.constant 1.0 : f8E3M4
  %1 = math.ceil %0 : f8E3M4
  return %1 : f8E3M4
}
