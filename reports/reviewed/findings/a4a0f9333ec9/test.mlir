// RUN: mlir-opt --convert-math-to-spirv %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(8) it gives 28,
// where it should give 4.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8) -> i8 {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : i8 to i32
// CHECK-NEXT: %cst1_i32 = spirv.Constant 1 : i32
// CHECK-NEXT: %cst31_i32 = spirv.Constant 31 : i32
// CHECK-NEXT: %cst32_i32 = spirv.Constant 32 : i32
// CHECK-NEXT: %1 = spirv.GL.FindUMsb %0 : i32
// CHECK-NEXT: %2 = spirv.ISub %cst31_i32, %1 : i32
// CHECK-NEXT: %3 = spirv.ISub %cst32_i32, %0 : i32
// CHECK-NEXT: %4 = spirv.ULessThanEqual %0, %cst1_i32 : i32
// CHECK-NEXT: %5 = spirv.Select %4, %3, %2 : i1, i32
// CHECK-NEXT: %6 = builtin.unrealized_conversion_cast %5 : i32 to i8
// CHECK-NEXT: return %6 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8) -> i8 {
  %0 = math.ctlz %arg0 : i8
  return %0 : i8
}
