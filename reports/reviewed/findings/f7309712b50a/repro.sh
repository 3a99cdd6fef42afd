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
printf '%s\n' '== spirv-opt --ccp'
output=$(spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --ccp - -o - | spirv-dis -) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='OpCapability Shader
OpCapability Int64
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %f "f"
OpDecorate %f LinkageAttributes "f" Export
%uint = OpTypeInt 32 0
%3 = OpTypeFunction %uint %uint
%long = OpTypeInt 64 1
%long_0 = OpConstant %long 0
%uint_0 = OpConstant %uint 0
%f = OpFunction %uint None %3
%7 = OpFunctionParameter %uint
%8 = OpLabel
OpSelectionMerge %9 None
OpSwitch %long_0 %10 2199023255552 %11
%10 = OpLabel
OpBranch %9
%9 = OpLabel
%12 = OpPhi %uint %7 %10 %uint_0 %11
OpReturnValue %uint_0
%11 = OpLabel
OpBranch %9
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(4294967294), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   4294967294'
printf '%s\n' 'the output gives: 0'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
