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
printf '%s\n' '== mlir-opt --sccp'
output=$(mlir-opt-22 --sccp case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> i8 {
%c0_i8 = arith.constant 0 : i8
cf.br ^bb1(%arg0, %c0_i8 : i8, i8)
^bb1(%0: i8, %1: i8):  // 2 preds: ^bb0, ^bb2
%2 = arith.addi %1, %arg2 : i8
%3 = arith.cmpi ne, %0, %arg1 : i8
cf.cond_br %3, ^bb2, ^bb3
^bb2:  // pred: ^bb1
cf.br ^bb1(%arg3, %arg2 : i8, i8)
^bb3:  // pred: ^bb1
return %c0_i8 : i8
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0, 4, 1, 4), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   1'
printf '%s\n' 'the output gives: 0'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
