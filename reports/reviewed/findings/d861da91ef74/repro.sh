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
printf '%s\n' '== mlir-opt --arith-expand=include-f4e2m1=true'
output=$(mlir-opt-22 --arith-expand=include-f4e2m1=true case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: i8) -> f4E2M1FN {
%0 = arith.uitofp %arg0 : i8 to f32
%c1_i4 = arith.constant 1 : i4
%c3_i4 = arith.constant 3 : i4
%c22_i32 = arith.constant 22 : i32
%c0_i8 = arith.constant 0 : i8
%c-1_i8 = arith.constant -1 : i8
%c0_i32 = arith.constant 0 : i32
%cst = arith.constant 6.000000e+00 : f32
%cst_0 = arith.constant -6.000000e+00 : f32
%1 = arith.cmpf ult, %0, %cst : f32
%2 = arith.select %1, %0, %cst : f32
%3 = arith.cmpf uno, %0, %0 : f32
%4 = arith.select %3, %cst, %2 : f32
%5 = arith.cmpf ugt, %4, %cst_0 : f32
%6 = arith.select %5, %4, %cst_0 : f32
%7 = arith.cmpf uno, %4, %4 : f32
%8 = arith.select %7, %cst_0, %6 : f32
%9 = arith.bitcast %8 : f32 to i32
%c31_i32 = arith.constant 31 : i32
%10 = arith.shrui %9, %c31_i32 : i32
%11 = arith.trunci %10 : i32 to i4
%12 = arith.shli %11, %c3_i4 : i4
%c126_i32 = arith.constant 126 : i32
%c23_i32 = arith.constant 23 : i32
%13 = arith.shrui %9, %c23_i32 : i32
%14 = arith.subi %13, %c126_i32 : i32
%15 = arith.trunci %14 : i32 to i4
%16 = arith.shli %15, %c1_i4 : i4
%17 = arith.addi %12, %16 : i4
%c4194304_i32 = arith.constant 4194304 : i32
%18 = arith.andi %9, %c4194304_i32 : i32
%19 = arith.shrui %18, %c22_i32 : i32
%20 = arith.trunci %19 : i32 to i4
%21 = arith.addi %17, %20 : i4
%c8388607_i32 = arith.constant 8388607 : i32
%22 = arith.trunci %14 : i32 to i8
%23 = arith.cmpi sle, %22, %c0_i8 : i8
%24 = arith.cmpi eq, %22, %c-1_i8 : i8
%25 = arith.andi %9, %c8388607_i32 : i32
%26 = arith.cmpi ugt, %25, %c0_i32 : i32
%27 = arith.andi %24, %26 : i1
%28 = arith.cmpi eq, %22, %c0_i8 : i8
%c-1_i4 = arith.constant -1 : i4
%c0_i4 = arith.constant 0 : i4
%29 = arith.select %23, %c-1_i4, %21 : i4
%30 = arith.select %27, %c0_i4, %29 : i4
%31 = arith.select %28, %21, %30 : i4
%c4194303_i32 = arith.constant 4194303 : i32
%c2097152_i32 = arith.constant 2097152 : i32
%32 = arith.andi %9, %c4194303_i32 : i32
%33 = arith.cmpi uge, %32, %c2097152_i32 : i32
%34 = arith.ori %33, %23 : i1
%35 = arith.addi %31, %c1_i4 : i4
%36 = arith.select %34, %35, %31 : i4
%37 = arith.bitcast %36 : i4 to f4E2M1FN
return %37 : f4E2M1FN
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(5), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0x6'
printf '%s\n' 'the output gives: 0x7'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
