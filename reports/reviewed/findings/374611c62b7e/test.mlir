// RUN: mlir-opt --convert-scf-to-spirv %s | FileCheck %s

// FIXME: The output below is wrong.
// For f(-4, 7, 5, 2) it gives undef,
// where it should give -4.
// CHECK: module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {
// CHECK-NEXT: spirv.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> i8 "None" {
// CHECK-NEXT: %0 = spirv.Variable : !spirv.ptr<i8, Function>
// CHECK-NEXT: spirv.mlir.loop {
// CHECK-NEXT: spirv.Branch ^bb1(%arg1, %arg0 : i8, i8)
// CHECK-NEXT: ^bb1(%2: i8, %3: i8):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT: %4 = spirv.SLessThan %2, %arg2 : i8
// CHECK-NEXT: spirv.BranchConditional %4, ^bb2, ^bb3
// CHECK-NEXT: ^bb2:  // pred: ^bb1
// CHECK-NEXT: spirv.Store "Function" %0, %3 : i8
// CHECK-NEXT: %5 = spirv.IAdd %2, %arg3 : i8
// CHECK-NEXT: spirv.Branch ^bb1(%5, %3 : i8, i8)
// CHECK-NEXT: ^bb3:  // pred: ^bb1
// CHECK-NEXT: spirv.mlir.merge
// CHECK-NEXT: }
// CHECK-NEXT: %1 = spirv.Load "Function" %0 : i8
// CHECK-NEXT: spirv.ReturnValue %1 : i8
// CHECK-NEXT: }
// CHECK-NEXT: }

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> i8 {
  %0 = scf.for %1 = %arg1 to %arg2 step %arg3 iter_args(%2 = %arg0) -> (i8) : i8 {
    scf.yield %2 : i8
  }
  return %0 : i8
}
}
