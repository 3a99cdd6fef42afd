// RUN: mlir-opt --int-range-optimizations %s | FileCheck %s

// FIXME: The output below is wrong.
// For f() it gives 64,
// where it should give -64.
// CHECK: module {
// CHECK-NEXT: func.func @f() -> i8 {
// CHECK-NEXT: %c64_i8 = arith.constant 64 : i8
// CHECK-NEXT: return %c64_i8 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f() -> i8 {
  %0 = arith.constant -128 : i8
  %1 = arith.constant 2 : i8
  %2 = arith.ceildivsi %0, %1 : i8
  return %2 : i8
}
