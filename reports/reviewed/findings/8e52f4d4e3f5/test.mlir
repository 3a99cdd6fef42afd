// RUN: mlir-opt --convert-arith-to-spirv %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0x00000000) it gives undef,
// where it should give nan.
// CHECK: module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
// CHECK-NEXT: func.func @f(%arg0: f32) -> f32 {
// CHECK-NEXT: %0 = spirv.FRem %arg0, %arg0 : f32
// CHECK-NEXT: return %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
func.func @f(%arg0: f32) -> f32 {
  %0 = arith.remf %arg0, %arg0 : f32
  return %0 : f32
}
}
