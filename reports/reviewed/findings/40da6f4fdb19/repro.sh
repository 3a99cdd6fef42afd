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
printf '%s\n' '== mlir-opt --test-loop-unrolling=unroll-factor=3'
output=$(mlir-opt-22 --test-loop-unrolling=unroll-factor=3 case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8) -> i8 {
%0 = arith.subi %arg2, %arg1 : i8
%c1_i8 = arith.constant 1 : i8
%1 = arith.subi %arg3, %c1_i8 : i8
%2 = arith.addi %0, %1 : i8
%3 = arith.divui %2, %arg3 : i8
%c3_i8 = arith.constant 3 : i8
%4 = arith.remsi %3, %c3_i8 : i8
%5 = arith.subi %3, %4 : i8
%6 = arith.muli %5, %arg3 : i8
%7 = arith.addi %arg1, %6 : i8
%8 = arith.muli %arg3, %c3_i8 : i8
%9 = scf.for %arg5 = %arg1 to %7 step %8 iter_args(%arg6 = %arg0) -> (i8)  : i8 {
%11 = arith.addi %arg6, %arg4 : i8
%12 = arith.addi %11, %arg4 : i8
%13 = arith.addi %12, %arg4 : i8
scf.yield %13 : i8
}
%10 = scf.for %arg5 = %7 to %arg2 step %arg3 iter_args(%arg6 = %9) -> (i8)  : i8 {
%11 = arith.addi %arg6, %arg4 : i8
scf.yield %11 : i8
}
return %10 : i8
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0, 70, 1, 2, 1), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: 1'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
