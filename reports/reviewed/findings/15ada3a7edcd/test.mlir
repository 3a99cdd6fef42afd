// RUN: mlir-opt --convert-arith-to-spirv %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(-4) it gives 1,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: index) -> i1 {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : index to i32
// CHECK-NEXT: %cst0_i32 = spirv.Constant 0 : i32
// CHECK-NEXT: %1 = spirv.INotEqual %cst0_i32, %0 : i32
// CHECK-NEXT: return %1 : i1
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: index) -> i1 {
  %0 = arith.index_cast %arg0 : index to i1
  return %0 : i1
}
