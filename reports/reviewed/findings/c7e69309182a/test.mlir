// RUN: mlir-opt --convert-index-to-spirv %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(-1, 2) it gives 0,
// where it should give -1.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: index, %arg1: index) -> index {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : index to i32
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0 : index to i32
// CHECK-NEXT: %cst0_i32 = spirv.Constant 0 : i32
// CHECK-NEXT: %cst1_i32 = spirv.Constant 1 : i32
// CHECK-NEXT: %cst-1_i32 = spirv.Constant -1 : i32
// CHECK-NEXT: %2 = spirv.SLessThan %0, %cst0_i32 : i32
// CHECK-NEXT: %3 = spirv.Select %2, %cst1_i32, %cst-1_i32 : i1, i32
// CHECK-NEXT: %4 = spirv.ISub %3, %1 : i32
// CHECK-NEXT: %5 = spirv.SDiv %4, %0 : i32
// CHECK-NEXT: %6 = spirv.ISub %cst-1_i32, %5 : i32
// CHECK-NEXT: %7 = spirv.SDiv %1, %0 : i32
// CHECK-NEXT: %8 = spirv.SLessThan %1, %cst0_i32 : i32
// CHECK-NEXT: %9 = spirv.LogicalNotEqual %8, %2 : i1
// CHECK-NEXT: %10 = spirv.INotEqual %1, %cst0_i32 : i32
// CHECK-NEXT: %11 = spirv.LogicalAnd %9, %10 : i1
// CHECK-NEXT: %12 = spirv.Select %11, %7, %6 : i1, i32
// CHECK-NEXT: %13 = builtin.unrealized_conversion_cast %12 : i32 to index
// CHECK-NEXT: return %13 : index
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = index.floordivs %arg0, %arg1
  return %0 : index
}
