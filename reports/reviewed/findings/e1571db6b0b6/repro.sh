#!/bin/sh
# Shows the fault with the reference's tools alone.
# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.
cd "$(dirname "$0")" || exit 2
there() {
  echo '== The fault is there'
  exit 1
}
echo '== The case'
cat case.mlir
printf '%s\n' '== mlir-opt --canonicalize'
output=$(mlir-opt-22 --canonicalize case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: vector<3x3xf32>) -> vector<1x3xf32> {
%cst = arith.constant dense<0.000000e+00> : vector<1x3xf32>
return %cst : vector<1x3xf32>
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([0xC0000000, 0x3F800000, 0xBFC00000, 0x40800000, 0x3FC00000, 0x40000000, 0x40800000, 0x00000000, 0x00000000]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [0x00000000, 0x00000000, 0xBFC00000]'
printf '%s\n' 'the output gives: [0x00000000, 0x00000000, 0x00000000]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
