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
printf '%s\n' '== mlir-opt --arith-int-range-narrowing=int-bitwidths-supported=8,16,32'
output=$(mlir-opt-22 --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: i8) -> i16 {
%c9_i8 = arith.constant 9 : i8
%0 = arith.shrui %arg0, %c9_i8 : i8
%1 = arith.extui %0 : i8 to i16
return %1 : i16
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(6), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: poison'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
