// RUN: mlir-opt --convert-vector-to-spirv %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(0, [0, 0, 0], poison) it gives undefined behaviour,
// where it should give [poison, poison, poison].
// CHECK: module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {
// CHECK-NEXT: func.func @f(%arg0: i8, %arg1: vector<3xi8>, %arg2: index) -> vector<3xi8> {
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg2 : index to i32
// CHECK-NEXT: %cst-1_i32 = spirv.Constant -1 : i32
// CHECK-NEXT: %1 = spirv.IEqual %0, %cst-1_i32 : i32
// CHECK-NEXT: %cst0_i32 = spirv.Constant 0 : i32
// CHECK-NEXT: %2 = spirv.Select %1, %cst0_i32, %0 : i1, i32
// CHECK-NEXT: %3 = spirv.VectorInsertDynamic %arg0, %arg1[%2] : vector<3xi8>, i32
// CHECK-NEXT: return %3 : vector<3xi8>
// CHECK-NEXT: }
// CHECK-NEXT: }

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {
func.func @f(%arg0: i8, %arg1: vector<3xi8>, %arg2: index) -> vector<3xi8> {
  %0 = vector.insert %arg0, %arg1 [%arg2] : i8 into vector<3xi8>
  return %0 : vector<3xi8>
}
}
