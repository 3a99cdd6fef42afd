// RUN: mlir-opt --canonicalize %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0x00000000, 4, 0, 0x3F800000, 0, 0x00000000, -1) it gives 0x3F800000,
// where it should give 0x00000000.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: f32, %arg1: i8, %arg2: i8, %arg3: f32, %arg4: i1, %arg5: f32, %arg6: i8) -> f32 {
// CHECK-NEXT: %0 = scf.while (%arg7 = %arg2, %arg8 = %arg0) : (i8, f32) -> f32 {
// CHECK-NEXT: %1 = arith.cmpi ult, %arg7, %arg1 : i8
// CHECK-NEXT: scf.condition(%1) %arg8 : f32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg7: f32):
// CHECK-NEXT: %1 = arith.select %arg4, %arg5, %arg3 : f32
// CHECK-NEXT: scf.yield %arg6, %1 : i8, f32
// CHECK-NEXT: }
// CHECK-NEXT: return %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: f32, %arg1: i8, %arg2: i8, %arg3: f32, %arg4: i1, %arg5: f32, %arg6: i8) -> f32 {
  %0, %1, %2, %3 = scf.while (%4 = %arg2, %5 = %arg0) : (i8, f32) -> (f32, i1, f32, f32) {
    %6 = arith.cmpi ult, %4, %arg1 : i8
    %7 = scf.if %6 -> (f32) {
      scf.yield %5 : f32
    } else {
      scf.yield %arg3 : f32
    }
    scf.condition(%6) %5, %6, %7, %7 : f32, i1, f32, f32
  } do {
  ^body(%8: f32, %9: i1, %10: f32, %11: f32):
    %12 = scf.if %arg4 -> (f32) {
      %13 = arith.select %9, %arg5, %10 : f32
      scf.yield %13 : f32
    } else {
      scf.yield %11 : f32
    }
    scf.yield %arg6, %12 : i8, f32
  }
  return %0 : f32
}
