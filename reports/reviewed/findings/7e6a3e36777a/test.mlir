// RUN: mlir-opt --convert-index-to-spirv %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(-2147483648, 2) it gives 1073741824,
// where it should give -1073741824.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: index, %arg1: index) -> index {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : index to i32
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0 : index to i32
// CHECK-NEXT: %cst0_i32 = spirv.Constant 0 : i32
// CHECK-NEXT: %cst1_i32 = spirv.Constant 1 : i32
// CHECK-NEXT: %cst-1_i32 = spirv.Constant -1 : i32
// CHECK-NEXT: %2 = spirv.SGreaterThan %0, %cst0_i32 : i32
// CHECK-NEXT: %3 = spirv.Select %2, %cst-1_i32, %cst1_i32 : i1, i32
// CHECK-NEXT: %4 = spirv.IAdd %1, %3 : i32
// CHECK-NEXT: %5 = spirv.SDiv %4, %0 : i32
// CHECK-NEXT: %6 = spirv.IAdd %5, %cst1_i32 : i32
// CHECK-NEXT: %7 = spirv.ISub %cst0_i32, %1 : i32
// CHECK-NEXT: %8 = spirv.SDiv %7, %0 : i32
// CHECK-NEXT: %9 = spirv.ISub %cst0_i32, %8 : i32
// CHECK-NEXT: %10 = spirv.SGreaterThan %1, %cst0_i32 : i32
// CHECK-NEXT: %11 = spirv.LogicalEqual %10, %2 : i1
// CHECK-NEXT: %12 = spirv.INotEqual %1, %cst0_i32 : i32
// CHECK-NEXT: %13 = spirv.LogicalAnd %11, %12 : i1
// CHECK-NEXT: %14 = spirv.Select %13, %6, %9 : i1, i32
// CHECK-NEXT: %15 = builtin.unrealized_conversion_cast %14 : i32 to index
// CHECK-NEXT: return %15 : index
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = index.ceildivs %arg0, %arg1
  return %0 : index
}
