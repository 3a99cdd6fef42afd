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
printf '%s\n' '== mlir-opt --int-range-optimizations'
output=$(mlir-opt-22 --int-range-optimizations case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
%c126_i8 = arith.constant 126 : i8
%0 = scf.for unsigned %arg3 = %c126_i8 to %arg1 step %arg2 iter_args(%arg4 = %arg0) -> (i8)  : i8 {
scf.yield %c126_i8 : i8
}
return %0 : i8
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0, -16, 1), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   -17'
printf '%s\n' 'the output gives: 126'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
