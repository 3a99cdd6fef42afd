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
printf '%s\n' '== mlir-opt --loop-invariant-code-motion'
output=$(mlir-opt-22 --loop-invariant-code-motion case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8, %arg5: i8) -> i8 {
%0 = arith.remsi %arg4, %arg5 : i8
%1 = scf.for %arg6 = %arg1 to %arg2 step %arg3 iter_args(%arg7 = %arg0) -> (i8)  : i8 {
scf.yield %0 : i8
}
return %1 : i8
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0, 0, 0, 1, 0, 0), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: undefined behaviour'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
