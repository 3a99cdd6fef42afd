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
printf '%s\n' '== mlir-opt --convert-index-to-llvm'
output=$(mlir-opt-22 --convert-index-to-llvm case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: index, %arg1: index) -> index {
%0 = builtin.unrealized_conversion_cast %arg0 : index to i64
%1 = builtin.unrealized_conversion_cast %arg1 : index to i64
%2 = llvm.mlir.constant(0 : i64) : i64
%3 = llvm.mlir.constant(1 : i64) : i64
%4 = llvm.mlir.constant(-1 : i64) : i64
%5 = llvm.icmp "sgt" %0, %2 : i64
%6 = llvm.select %5, %4, %3 : i1, i64
%7 = llvm.add %1, %6 : i64
%8 = llvm.sdiv %7, %0 : i64
%9 = llvm.add %8, %3 : i64
%10 = llvm.sub %2, %1 : i64
%11 = llvm.sdiv %10, %0 : i64
%12 = llvm.sub %2, %11 : i64
%13 = llvm.icmp "sgt" %1, %2 : i64
%14 = llvm.icmp "eq" %13, %5 : i1
%15 = llvm.icmp "ne" %1, %2 : i64
%16 = llvm.and %14, %15 : i1
%17 = llvm.select %16, %9, %12 : i1, i64
%18 = builtin.unrealized_conversion_cast %17 : i64 to index
return %18 : index
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(2, -9223372036854775808), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   -4611686018427387904'
printf '%s\n' 'the output gives: 4611686018427387904'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
