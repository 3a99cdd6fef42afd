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
printf '%s\n' '== spirv-opt --simplify-instructions'
output=$(spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --simplify-instructions - -o - | spirv-dis -) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
OpName %f "f"
OpDecorate %f LinkageAttributes "f" Export
%uint = OpTypeInt 32 0
%3 = OpTypeFunction %uint
%uint_4294967295 = OpConstant %uint 4294967295
%f = OpFunction %uint None %3
%5 = OpLabel
OpReturnValue %uint_4294967295
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: 4294967295'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
