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
printf '%s\n' '== spirv-opt --loop-invariant-code-motion'
output=$(spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --loop-invariant-code-motion - -o - | spirv-dis -) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %f "f"
OpDecorate %f LinkageAttributes "f" Export
%uint = OpTypeInt 32 0
%bool = OpTypeBool
%4 = OpTypeFunction %uint %uint %uint %bool
%f = OpFunction %uint None %4
%5 = OpFunctionParameter %uint
%6 = OpFunctionParameter %uint
%7 = OpFunctionParameter %bool
%8 = OpLabel
%11 = OpSRem %uint %6 %6
OpBranch %9
%9 = OpLabel
%10 = OpPhi %uint %5 %8 %11 %12
OpLoopMerge %13 %12 None
OpBranchConditional %7 %14 %13
%14 = OpLabel
OpBranch %12
%12 = OpLabel
OpBranch %9
%13 = OpLabel
OpReturnValue %10
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0, 0, 0), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: undefined behaviour'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
