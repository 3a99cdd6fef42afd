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
%int = OpTypeInt 32 1
%3 = OpTypeFunction %int
%int_0 = OpConstant %int 0
%int_n18 = OpConstant %int -18
%int_n4 = OpConstant %int -4
%bool = OpTypeBool
%int_n5 = OpConstant %int -5
%f = OpFunction %int None %3
%8 = OpLabel
OpBranch %9
%9 = OpLabel
%10 = OpPhi %int %int_0 %8 %11 %12
%13 = OpSGreaterThanEqual %bool %10 %int_n5
OpLoopMerge %16 %12 Unroll
OpBranchConditional %13 %15 %16
%15 = OpLabel
%11 = OpIAdd %int %10 %int_n4
OpBranch %12
%12 = OpLabel
OpBranch %9
%16 = OpLabel
OpBranch %17
%17 = OpLabel
%18 = OpPhi %int %10 %16 %28 %29
%19 = OpSGreaterThanEqual %bool %18 %int_n18
OpLoopMerge %23 %29 DontUnroll
OpBranchConditional %19 %20 %23
%20 = OpLabel
%21 = OpIAdd %int %18 %int_n4
OpBranch %22
%22 = OpLabel
OpBranch %24
%24 = OpLabel
%26 = OpSGreaterThanEqual %bool %21 %int_n18
OpBranch %27
%27 = OpLabel
%28 = OpIAdd %int %21 %int_n4
OpBranch %29
%29 = OpLabel
OpBranch %17
%23 = OpLabel
OpReturnValue %18
%14 = OpLabel
OpReturnValue %18
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   -20'
printf '%s\n' 'the output gives: -24'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
