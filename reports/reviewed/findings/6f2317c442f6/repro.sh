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
func.func @f(%arg0: f32, %arg1: f32) -> f64 {
%0 = arith.bitcast %arg1 : f32 to i32
%c23_i32 = arith.constant 23 : i32
%1 = arith.shrui %0, %c23_i32 : i32
%2 = arith.trunci %1 : i32 to i8
%3 = arith.bitcast %2 : i8 to f8E8M0FNU
%4 = arith.bitcast %3 : f8E8M0FNU to i8
%c-1_i8 = arith.constant -1 : i8
%c-1_i32 = arith.constant -1 : i32
%c23_i32_0 = arith.constant 23 : i32
%5 = arith.extui %4 : i8 to i32
%6 = arith.shli %5, %c23_i32_0 : i32
%7 = arith.cmpi eq, %4, %c-1_i8 : i8
%8 = arith.select %7, %c-1_i32, %6 : i32
%9 = arith.bitcast %8 : i32 to f32
%10 = arith.extf %9 : f32 to f64
%11 = arith.extf %arg0 : f32 to f64
%12 = arith.mulf %11, %10 : f64
return %12 : f64
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0x3F800000, 0x00400000), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0x3800000000000000'
printf '%s\n' 'the output gives: 0x0000000000000000'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
