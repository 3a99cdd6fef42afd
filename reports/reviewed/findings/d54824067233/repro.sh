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
printf '%s\n' '== spirv-opt --private-to-local'
output=$(spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --private-to-local - -o - | spirv-dis -) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %f "f"
OpDecorate %f LinkageAttributes "f" Export
%uint = OpTypeInt 32 0
%3 = OpTypeFunction %uint %uint
%uint_0 = OpConstant %uint 0
%_ptr_Private_uint = OpTypePointer Private %uint
%_ptr_Function_uint = OpTypePointer Function %uint
%7 = OpFunction %uint None %3
%8 = OpFunctionParameter %uint
%9 = OpLabel
%6 = OpVariable %_ptr_Function_uint Function %uint_0
%10 = OpLoad %uint %6
%11 = OpIAdd %uint %10 %8
OpStore %6 %11
OpReturnValue %11
OpFunctionEnd
%f = OpFunction %uint None %3
%12 = OpFunctionParameter %uint
%13 = OpLabel
%14 = OpFunctionCall %uint %7 %12
%15 = OpFunctionCall %uint %7 %12
OpReturnValue %15
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(6), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   12'
printf '%s\n' 'the output gives: 6'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
