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
printf '%s\n' '== spirv-opt --fold-spec-const-op-composite'
output=$(spirv-as --target-env spv1.6 case.spvasm -o - | spirv-opt --fold-spec-const-op-composite - -o - | spirv-dis -) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='OpCapability Kernel
OpCapability Float16
OpCapability Addresses
OpCapability Linkage
OpMemoryModel Physical64 OpenCL
OpName %f "f"
OpDecorate %f LinkageAttributes "f" Export
%half = OpTypeFloat 16
%v2half = OpTypeVector %half 2
%4 = OpTypeFunction %v2half
%uint = OpTypeInt 32 0
%uint_1 = OpConstant %uint 1
%half_0x0p_0 = OpConstant %half 0x0p+0
%half_0x0p_0_0 = OpConstant %half 0x0p+0
%11 = OpConstantComposite %v2half %half_0x0p_0 %half_0x0p_0
%f = OpFunction %v2half None %4
%8 = OpLabel
OpReturnValue %11
OpFunctionEnd'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [0x0001, 0x0000]'
printf '%s\n' 'the output gives: [0x0000, 0x0000]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
