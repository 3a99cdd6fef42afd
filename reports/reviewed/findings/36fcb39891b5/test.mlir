// RUN: mlir-opt --convert-arith-to-spirv %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(1) it gives 0xC37F0000,
// where it should give 0x3F800000.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: i8) -> f32 {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : i8 to i32
// CHECK-NEXT: %1 = spirv.ConvertSToF %0 : i32 to f32
// CHECK-NEXT: return %1 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: i8) -> f32 {
  %0 = arith.sitofp %arg0 : i8 to f32
  return %0 : f32
}
