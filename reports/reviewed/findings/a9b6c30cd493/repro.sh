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
printf '%s\n' '== spirv-opt --loop-unroll'
output=$(spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --loop-unroll - -o - | spirv-dis -) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %f "f"
OpDecorate %f LinkageAttributes "f" Export
%int = OpTypeInt 32 1
%3 = OpTypeFunction %int
%int_0 = OpConstant %int 0
%int_n1 = OpConstant %int -1
%bool = OpTypeBool
%f = OpFunction %int None %3
%7 = OpLabel
OpBranch %8
%8 = OpLabel
%12 = OpUGreaterThan %bool %int_0 %int_n1
OpBranch %14
%14 = OpLabel
%10 = OpIAdd %int %int_0 %int_n1
OpBranch %11
%11 = OpLabel
OpBranch %13
%13 = OpLabel
OpReturnValue %10
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: -1'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
