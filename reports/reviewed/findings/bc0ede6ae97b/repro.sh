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
func.func @f(%arg0: index) -> vector<1xi1> {
%c1 = arith.constant 1 : index
%0 = arith.subi %arg0, %c1 : index
%1 = vector.create_mask %0 : vector<1xi1>
return %1 : vector<1xi1>
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(-9223372036854775808), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [0]'
printf '%s\n' 'the output gives: [1]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
