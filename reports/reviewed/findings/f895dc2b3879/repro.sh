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
printf '%s\n' '== mlir-opt --test-scf-uplift-while-to-for'
output=$(mlir-opt-22 --test-scf-uplift-while-to-for case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
%c1_i8 = arith.constant 1 : i8
%0 = arith.subi %arg2, %c1_i8 : i8
%1 = arith.subi %arg0, %arg1 : i8
%2 = arith.addi %1, %0 : i8
%3 = arith.divsi %2, %arg2 : i8
%4 = arith.subi %3, %c1_i8 : i8
%5 = arith.muli %4, %arg2 : i8
%6 = arith.addi %arg1, %5 : i8
return %6 : i8
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(16, 1, 1), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   16'
printf '%s\n' 'the output gives: 15'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
