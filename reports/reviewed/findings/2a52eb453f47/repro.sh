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
wrong='module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
func.func @f(%arg0: vector<2xf32>) -> f32 {
%0 = spirv.CompositeExtract %arg0[0 : i32] : vector<2xf32>
%1 = spirv.CompositeExtract %arg0[1 : i32] : vector<2xf32>
%2 = spirv.CL.fmax %0, %1 : f32
return %2 : f32
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([0x7FC00000, 0x00000100]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   nan'
printf '%s\n' 'the output gives: 0x00000100'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
