// RUN: mlir-opt --convert-arith-to-spirv %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(7) it gives 1,
// where it should give 0.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8) -> i8 {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : i8 to i32
// CHECK-NEXT: %1 = spirv.SMulExtended %0, %0 : !spirv.struct<(i32, i32)>
// CHECK-NEXT: %2 = spirv.CompositeExtract %1[0 : i32] : !spirv.struct<(i32, i32)>
// CHECK-NEXT: %3 = spirv.CompositeExtract %1[1 : i32] : !spirv.struct<(i32, i32)>
// CHECK-NEXT: %4 = builtin.unrealized_conversion_cast %3 : i32 to i8
// CHECK-NEXT: return %4 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8) -> i8 {
  %0, %1 = arith.mulsi_extended %arg0, %arg0 : i8
  return %1 : i8
}
