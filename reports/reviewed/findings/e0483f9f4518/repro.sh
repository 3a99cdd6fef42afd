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
printf '%s\n' '== mlir-opt --convert-vector-to-llvm'
output=$(mlir-opt-22 --convert-vector-to-llvm case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: vector<2xf32>, %arg1: vector<2xf32>) -> vector<2xf32> {
%0 = llvm.intr.fmuladd(%arg0, %arg0, %arg1) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
return %0 : vector<2xf32>
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([0xF7B3276C, 0x3EA3C453], [0xFF800000, 0x3F800000]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [0xFF800000, 0x3F8D1873]'
printf '%s\n' 'where, in the output, op 3 (call) gives [0x7FC00000, 0x3F8D1873]'
printf '%s\n' 'the output gives: [0x7FC00000, 0x3F8D1873]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
