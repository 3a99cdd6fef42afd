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
printf '%s\n' '== spirv-opt --loop-unroll-partial=2'
output=$(spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --loop-unroll-partial=2 - -o - | spirv-dis -) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %f "f"
OpDecorate %f LinkageAttributes "f" Export
%bool = OpTypeBool
%3 = OpTypeFunction %bool
%int = OpTypeInt 32 1
%int_n1 = OpConstant %int -1
%f = OpFunction %bool None %3
%6 = OpLabel
OpBranch %7
%7 = OpLabel
%11 = OpUGreaterThanEqual %bool %int_n1 %int_n1
OpBranch %13
%13 = OpLabel
%9 = OpIAdd %int %int_n1 %int_n1
OpBranch %10
%10 = OpLabel
OpBranch %12
%12 = OpLabel
OpReturnValue %11
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: 1'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
