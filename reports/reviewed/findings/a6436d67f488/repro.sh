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
OpCapability Int8
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %f "f"
OpDecorate %f LinkageAttributes "f" Export
%char = OpTypeInt 8 1
%3 = OpTypeFunction %char %char
%char_0 = OpConstant %char 0
%_ptr_Private_char = OpTypePointer Private %char
%_ptr_Function_char = OpTypePointer Function %char
%7 = OpFunction %char None %3
%8 = OpFunctionParameter %char
%9 = OpLabel
%6 = OpVariable %_ptr_Function_char Function %char_0
%10 = OpLoad %char %6
%11 = OpIAdd %char %10 %8
OpStore %6 %11
OpReturnValue %11
OpFunctionEnd
%f = OpFunction %char None %3
%12 = OpFunctionParameter %char
%13 = OpLabel
%14 = OpFunctionCall %char %7 %12
%15 = OpFunctionCall %char %7 %12
OpReturnValue %15
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(5), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   10'
printf '%s\n' 'the output gives: 5'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
