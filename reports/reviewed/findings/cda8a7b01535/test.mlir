// RUN: mlir-opt --convert-arith-to-spirv %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0x4115) it gives -24576,
// where it should give 16661.
// CHECK: module {
// CHECK-NEXT: func.func @f(%arg0: f16) -> i16 {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : f16 to f32
// CHECK-NEXT: %1 = spirv.Bitcast %0 : f32 to i32
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %1 : i32 to i16
// CHECK-NEXT: return %2 : i16
// CHECK-NEXT: }
// CHECK-NEXT: }

func.func @f(%arg0: f16) -> i16 {
  %0 = arith.bitcast %arg0 : f16 to i16
  return %0 : i16
}
