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
printf '%s\n' '== mlir-opt --affine-loop-coalescing'
output=$(mlir-opt-22 --affine-loop-coalescing case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32) -> i32 {
%0 = arith.subi %arg2, %arg1 : i32
%1 = arith.ceildivsi %0, %arg3 : i32
%c0_i32 = arith.constant 0 : i32
%c1_i32 = arith.constant 1 : i32
%2 = arith.subi %arg5, %arg4 : i32
%3 = arith.ceildivsi %2, %arg6 : i32
%c0_i32_0 = arith.constant 0 : i32
%c1_i32_1 = arith.constant 1 : i32
%4 = arith.muli %1, %3 : i32
scf.for %arg7 = %c0_i32 to %4 step %c1_i32  : i32 {
%5 = arith.remsi %arg7, %3 : i32
%6 = arith.divsi %arg7, %3 : i32
%7 = arith.muli %5, %arg6 : i32
%8 = arith.addi %7, %arg4 : i32
%9 = arith.muli %6, %arg3 : i32
%10 = arith.addi %9, %arg1 : i32
}
return %arg0 : i32
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0, 141, -2147483647, 3, 0, 5, 2), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: does not end'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
