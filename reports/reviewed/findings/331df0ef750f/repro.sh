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
printf '%s\n' '== mlir-opt --math-expand-ops'
output=$(mlir-opt-22 --math-expand-ops case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: f32, %arg1: f32) -> f32 {
%0 = arith.mulf %arg0, %arg0 : f32
%1 = arith.addf %0, %arg1 : f32
return %1 : f32
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0x3EE9475B, 0x40000000), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0x400D492F'
printf '%s\n' 'the output gives: 0x400D4930'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
