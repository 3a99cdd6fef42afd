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
%float = OpTypeFloat 32
%v2float = OpTypeVector %float 2
%mat2v2float = OpTypeMatrix %v2float 2
%5 = OpTypeFunction %mat2v2float %mat2v2float %float %v2float
%f = OpFunction %mat2v2float None %5
%6 = OpFunctionParameter %mat2v2float
%7 = OpFunctionParameter %float
%8 = OpFunctionParameter %v2float
%9 = OpLabel
%10 = OpCompositeInsert %mat2v2float %7 %6 0 1
%11 = OpCompositeInsert %mat2v2float %8 %10 0
%13 = OpCompositeConstruct %v2float %7 %7
%12 = OpCompositeInsert %mat2v2float %13 %11 0
OpReturnValue %12
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([0xC0000000, 0xC0000000, 0xC0000000, 0xC0000000], 0x40800000, [0x00000000, 0x00000000]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [0x40800000, 0x00000000, 0xC0000000, 0xC0000000]'
printf '%s\n' 'the output gives: [0x40800000, 0x40800000, 0xC0000000, 0xC0000000]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
