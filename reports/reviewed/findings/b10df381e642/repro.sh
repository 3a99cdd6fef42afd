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
func.func @f(%arg0: f32) -> f32 {
%cst = arith.constant 1.000000e+00 : f32
%cst_0 = arith.constant 0.000000e+00 : f32
%0 = arith.fptosi %arg0 : f32 to i64
%1 = arith.sitofp %0 : i64 to f32
%2 = math.copysign %1, %arg0 : f32
%3 = arith.cmpf ogt, %arg0, %2 : f32
%4 = arith.select %3, %cst, %cst_0 : f32
%5 = arith.addf %2, %4 : f32
return %5 : f32
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0x7F800000), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0x7F800000'
printf '%s\n' 'the output gives: poison'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
