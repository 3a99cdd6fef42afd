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
func.func @f(%arg0: i8) -> i32 {
%0 = arith.extui %arg0 : i8 to i32
%1 = arith.trunci %0 : i32 to i16
%2 = arith.muli %1, %1 overflow<nsw> : i16
%3 = arith.extui %2 : i16 to i32
return %3 : i32
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(-2), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   64516'
printf '%s\n' 'the output gives: poison'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
