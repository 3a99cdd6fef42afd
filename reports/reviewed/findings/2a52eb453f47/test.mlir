// RUN: mlir-opt --convert-vector-to-spirv %s | FileCheck %s

// FIXME: The output below is wrong.
// For f([0x7FC00000, 0x00000100]) it gives 0x00000100,
// where it should give nan.
// CHECK: module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
// CHECK-NEXT: func.func @f(%arg0: vector<2xf32>) -> f32 {
// CHECK-NEXT: %0 = spirv.CompositeExtract %arg0[0 : i32] : vector<2xf32>
// CHECK-NEXT: %1 = spirv.CompositeExtract %arg0[1 : i32] : vector<2xf32>
// CHECK-NEXT: %2 = spirv.CL.fmax %0, %1 : f32
// CHECK-NEXT: return %2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: }

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
func.func @f(%arg0: vector<2xf32>) -> f32 {
  %0 = vector.reduction <maximumf>, %arg0 : vector<2xf32> into f32
  return %0 : f32
}
}
