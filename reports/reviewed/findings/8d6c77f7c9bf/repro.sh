#!/bin/sh
# Shows the fault with the reference's tools alone.
# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.
cd "$(dirname "$0")" || exit 2
there() {
  echo '== The fault is there'
  exit 1
}
echo '== The case'
cat case.spvasm
printf '%s\n' '== spirv-opt --vector-dce'
output=$(spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --vector-dce - -o - | spirv-dis -) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %f "f"
OpDecorate %f LinkageAttributes "f" Export
%uint = OpTypeInt 32 0
%v2uint = OpTypeVector %uint 2
%4 = OpTypeFunction %v2uint %v2uint %uint %uint
%f = OpFunction %v2uint None %4
%5 = OpFunctionParameter %v2uint
%6 = OpFunctionParameter %uint
%7 = OpFunctionParameter %uint
%8 = OpLabel
%9 = OpCompositeInsert %v2uint %6 %5 1
%10 = OpSDiv %v2uint %5 %5
%11 = OpCompositeInsert %v2uint %7 %10 1
OpReturnValue %11
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([1025, 0], 1, 4294967295), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [1, 4294967295]'
printf '%s\n' 'the output gives: undefined behaviour'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
