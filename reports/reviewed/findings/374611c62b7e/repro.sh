#!/bin/sh
# Shows the fault with the reference's tools alone.
# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.
cd "$(dirname "$0")" || exit 2
there() {
  echo '== The fault is there'
  exit 1
}
echo '== The case'
cat case.mlir
printf '%s\n' '== mlir-opt --convert-scf-to-spirv'
output=$(mlir-opt-22 --convert-scf-to-spirv case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {
spirv.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> i8 "None" {
%0 = spirv.Variable : !spirv.ptr<i8, Function>
spirv.mlir.loop {
spirv.Branch ^bb1(%arg1, %arg0 : i8, i8)
^bb1(%2: i8, %3: i8):  // 2 preds: ^bb0, ^bb2
%4 = spirv.SLessThan %2, %arg2 : i8
spirv.BranchConditional %4, ^bb2, ^bb3
^bb2:  // pred: ^bb1
spirv.Store "Function" %0, %3 : i8
%5 = spirv.IAdd %2, %arg3 : i8
spirv.Branch ^bb1(%5, %3 : i8, i8)
^bb3:  // pred: ^bb1
spirv.mlir.merge
}
%1 = spirv.Load "Function" %0 : i8
spirv.ReturnValue %1 : i8
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(-4, 7, 5, 2), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   -4'
printf '%s\n' 'the output gives: undef'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
