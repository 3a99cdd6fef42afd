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
printf '%s\n' '== mlir-opt --arith-expand=include-f8e8m0=true'
output=$(mlir-opt-22 --arith-expand=include-f8e8m0=true case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: f32) -> f8E8M0FNU {
%0 = arith.bitcast %arg0 : f32 to i32
%c23_i32 = arith.constant 23 : i32
%1 = arith.shrui %0, %c23_i32 : i32
%2 = arith.trunci %1 : i32 to i8
%3 = arith.bitcast %2 : i8 to f8E8M0FNU
return %3 : f8E8M0FNU
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0x006DB9B8), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0x01'
printf '%s\n' 'the output gives: 0x00'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
