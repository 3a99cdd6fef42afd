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
printf '%s\n' '== mlir-opt --scf-for-loop-peeling=peel-front=true'
output=$(mlir-opt-22 --scf-for-loop-peeling=peel-front=true case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='#map = affine_map<()[s0, s1] -> (s0 + s1)>
module {
func.func @f(%arg0: i8, %arg1: index, %arg2: index, %arg3: index, %arg4: i8) -> i8 {
%0 = affine.apply #map()[%arg1, %arg3]
%1 = scf.for %arg5 = %arg1 to %0 step %arg3 iter_args(%arg6 = %arg0) -> (i8) {
scf.yield %arg4 : i8
}
%2 = scf.for %arg5 = %0 to %arg2 step %arg3 iter_args(%arg6 = %1) -> (i8) {
scf.yield %arg4 : i8
}
return %2 : i8
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(125, 124, -1, 2, -5), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   125'
printf '%s\n' 'the output gives: -5'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
