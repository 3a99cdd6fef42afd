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
printf '%s\n' '== mlir-opt --convert-vector-to-spirv'
output=$(mlir-opt-22 --convert-vector-to-spirv case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8, Int16, Int64, Float16, Float64], []>, #spirv.resource_limits<>>} {
func.func @f(%arg0: i8, %arg1: vector<3xi8>, %arg2: index) -> vector<3xi8> {
%0 = builtin.unrealized_conversion_cast %arg2 : index to i32
%cst-1_i32 = spirv.Constant -1 : i32
%1 = spirv.IEqual %0, %cst-1_i32 : i32
%cst0_i32 = spirv.Constant 0 : i32
%2 = spirv.Select %1, %cst0_i32, %0 : i1, i32
%3 = spirv.VectorInsertDynamic %arg0, %arg1[%2] : vector<3xi8>, i32
return %3 : vector<3xi8>
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0, [0, 0, 0], poison), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [poison, poison, poison]'
printf '%s\n' 'where, in the output, op 8 (an argument) gives 9'
printf '%s\n' 'the output gives: undefined behaviour'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
