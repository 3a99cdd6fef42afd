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
printf '%s\n' '== spirv-opt --loop-unroll-partial=3'
output=$(spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --loop-unroll-partial=3 - -o - | spirv-dis -) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %f "f"
OpDecorate %f LinkageAttributes "f" Export
%uint = OpTypeInt 32 0
%3 = OpTypeFunction %uint
%uint_2 = OpConstant %uint 2
%uint_1 = OpConstant %uint 1
%uint_715827883 = OpConstant %uint 715827883
%bool = OpTypeBool
%f = OpFunction %uint None %3
%8 = OpLabel
OpBranch %9
%9 = OpLabel
%13 = OpUGreaterThanEqual %bool %uint_2 %uint_1
OpBranch %15
%15 = OpLabel
%11 = OpISub %uint %uint_2 %uint_715827883
OpBranch %12
%12 = OpLabel
OpBranch %14
%14 = OpLabel
OpReturnValue %11
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: 3579139415'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
