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
printf '%s\n' '== mlir-opt --scf-for-loop-range-folding'
output=$(mlir-opt-22 --scf-for-loop-range-folding case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8) -> i8 {
%0 = arith.muli %arg2, %arg1 : i8
%1 = arith.muli %arg3, %arg1 : i8
%2 = arith.muli %arg4, %arg1 : i8
%3 = scf.for %arg5 = %0 to %1 step %2 iter_args(%arg6 = %arg0) -> (i8)  : i8 {
scf.yield %arg5 : i8
}
return %3 : i8
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(-4, 0, -2, 8, 1), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: undefined behaviour'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
