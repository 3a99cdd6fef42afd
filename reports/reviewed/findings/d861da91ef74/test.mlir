// RUN: mlir-opt --arith-expand=include-f4e2m1=true %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(5) it gives 0x7,
// where it should give 0x6.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8) -> f4E2M1FN {
// CHECK-NEXT: %0 = arith.uitofp %arg0 : i8 to f32
// CHECK-NEXT: %c1_i4 = arith.constant 1 : i4
// CHECK-NEXT: %c3_i4 = arith.constant 3 : i4
// CHECK-NEXT: %c22_i32 = arith.constant 22 : i32
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT: %cst = arith.constant 6.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -6.000000e+00 : f32
// CHECK-NEXT: %1 = arith.cmpf ult, %0, %cst : f32
// CHECK-NEXT: %2 = arith.select %1, %0, %cst : f32
// CHECK-NEXT: %3 = arith.cmpf uno, %0, %0 : f32
// CHECK-NEXT: %4 = arith.select %3, %cst, %2 : f32
// CHECK-NEXT: %5 = arith.cmpf ugt, %4, %cst_0 : f32
// CHECK-NEXT: %6 = arith.select %5, %4, %cst_0 : f32
// CHECK-NEXT: %7 = arith.cmpf uno, %4, %4 : f32
// CHECK-NEXT: %8 = arith.select %7, %cst_0, %6 : f32
// CHECK-NEXT: %9 = arith.bitcast %8 : f32 to i32
// CHECK-NEXT: %c31_i32 = arith.constant 31 : i32
// CHECK-NEXT: %10 = arith.shrui %9, %c31_i32 : i32
// CHECK-NEXT: %11 = arith.trunci %10 : i32 to i4
// CHECK-NEXT: %12 = arith.shli %11, %c3_i4 : i4
// CHECK-NEXT: %c126_i32 = arith.constant 126 : i32
// CHECK-NEXT: %c23_i32 = arith.constant 23 : i32
// CHECK-NEXT: %13 = arith.shrui %9, %c23_i32 : i32
// CHECK-NEXT: %14 = arith.subi %13, %c126_i32 : i32
// CHECK-NEXT: %15 = arith.trunci %14 : i32 to i4
// CHECK-NEXT: %16 = arith.shli %15, %c1_i4 : i4
// CHECK-NEXT: %17 = arith.addi %12, %16 : i4
// CHECK-NEXT: %c4194304_i32 = arith.constant 4194304 : i32
// CHECK-NEXT: %18 = arith.andi %9, %c4194304_i32 : i32
// CHECK-NEXT: %19 = arith.shrui %18, %c22_i32 : i32
// CHECK-NEXT: %20 = arith.trunci %19 : i32 to i4
// CHECK-NEXT: %21 = arith.addi %17, %20 : i4
// CHECK-NEXT: %c8388607_i32 = arith.constant 8388607 : i32
// CHECK-NEXT: %22 = arith.trunci %14 : i32 to i8
// CHECK-NEXT: %23 = arith.cmpi sle, %22, %c0_i8 : i8
// CHECK-NEXT: %24 = arith.cmpi eq, %22, %c-1_i8 : i8
// CHECK-NEXT: %25 = arith.andi %9, %c8388607_i32 : i32
// CHECK-NEXT: %26 = arith.cmpi ugt, %25, %c0_i32 : i32
// CHECK-NEXT: %27 = arith.andi %24, %26 : i1
// CHECK-NEXT: %28 = arith.cmpi eq, %22, %c0_i8 : i8
// CHECK-NEXT: %c-1_i4 = arith.constant -1 : i4
// CHECK-NEXT: %c0_i4 = arith.constant 0 : i4
// CHECK-NEXT: %29 = arith.select %23, %c-1_i4, %21 : i4
// CHECK-NEXT: %30 = arith.select %27, %c0_i4, %29 : i4
// CHECK-NEXT: %31 = arith.select %28, %21, %30 : i4
// CHECK-NEXT: %c4194303_i32 = arith.constant 4194303 : i32
// CHECK-NEXT: %c2097152_i32 = arith.constant 2097152 : i32
// CHECK-NEXT: %32 = arith.andi %9, %c4194303_i32 : i32
// CHECK-NEXT: %33 = arith.cmpi uge, %32, %c2097152_i32 : i32
// CHECK-NEXT: %34 = arith.ori %33, %23 : i1
// CHECK-NEXT: %35 = arith.addi %31, %c1_i4 : i4
// CHECK-NEXT: %36 = arith.select %34, %35, %31 : i4
// CHECK-NEXT: %37 = arith.bitcast %36 : i4 to f4E2M1FN
// CHECK-NEXT: return %37 : f4E2M1FN
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8) -> f4E2M1FN {
  %0 = arith.uitofp %arg0 : i8 to f32
  %1 = arith.truncf %0 : f32 to f4E2M1FN
  return %1 : f4E2M1FN
}
