// RUN: mlir-opt --affine-loop-coalescing %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0, 141, -2147483647, 3, 0, 5, 2) it gives does not end,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32) -> i32 {
// CHECK-NEXT: %0 = arith.subi %arg2, %arg1 : i32
// CHECK-NEXT: %1 = arith.ceildivsi %0, %arg3 : i32
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %2 = arith.subi %arg5, %arg4 : i32
// CHECK-NEXT: %3 = arith.ceildivsi %2, %arg6 : i32
// CHECK-NEXT: %c0_i32_0 = arith.constant 0 : i32
// CHECK-NEXT: %c1_i32_1 = arith.constant 1 : i32
// CHECK-NEXT: %4 = arith.muli %1, %3 : i32
// CHECK-NEXT: scf.for %arg7 = %c0_i32 to %4 step %c1_i32  : i32 {
// CHECK-NEXT: %5 = arith.remsi %arg7, %3 : i32
// CHECK-NEXT: %6 = arith.divsi %arg7, %3 : i32
// CHECK-NEXT: %7 = arith.muli %5, %arg6 : i32
// CHECK-NEXT: %8 = arith.addi %7, %arg4 : i32
// CHECK-NEXT: %9 = arith.muli %6, %arg3 : i32
// CHECK-NEXT: %10 = arith.addi %9, %arg1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return %arg0 : i32
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32) -> i32 {
  scf.for %0 = %arg1 to %arg2 step %arg3 : i32 {
    scf.for %1 = %arg4 to %arg5 step %arg6 : i32 {
      scf.yield
    }
    scf.yield
  }
  return %arg0 : i32
}
