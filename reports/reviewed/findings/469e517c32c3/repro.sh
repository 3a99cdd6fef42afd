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
printf '%s\n' '== spirv-opt --strength-reduction'
output=$(spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --strength-reduction - -o - | spirv-dis -) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %f "f"
OpDecorate %9 NoSignedWrap
OpDecorate %f LinkageAttributes "f" Export
%uint = OpTypeInt 32 0
%4 = OpTypeFunction %uint %uint
%uint_2147483648 = OpConstant %uint 2147483648
%uint_31 = OpConstant %uint 31
%f = OpFunction %uint None %4
%6 = OpFunctionParameter %uint
%7 = OpLabel
%9 = OpShiftLeftLogical %uint %6 %uint_31
OpReturnValue %9
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(1), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   2147483648'
printf '%s\n' 'the output gives: undefined behaviour'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
