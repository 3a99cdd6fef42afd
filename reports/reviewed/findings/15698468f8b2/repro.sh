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
printf '%s\n' '== mlir-opt --arith-emulate-wide-int=widest-int-supported=8'
output=$(mlir-opt-22 --arith-emulate-wide-int=widest-int-supported=8 case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: vector<2xi8>) -> vector<2xi8> {
%0 = vector.extract %arg0[0] : i8 from vector<2xi8>
%1 = vector.extract %arg0[1] : i8 from vector<2xi8>
%2 = vector.extract %arg0[0] : i8 from vector<2xi8>
%c0_i8 = arith.constant 0 : i8
%c8_i8 = arith.constant 8 : i8
%3 = arith.cmpi uge, %2, %c8_i8 : i8
%4 = arith.shli %0, %2 : i8
%5 = arith.select %3, %c0_i8, %4 : i8
%6 = arith.select %3, %c8_i8, %2 : i8
%7 = arith.subi %c8_i8, %6 : i8
%8 = arith.shrui %0, %7 : i8
%9 = arith.subi %2, %c8_i8 : i8
%10 = arith.shli %0, %9 : i8
%11 = arith.shli %1, %2 : i8
%12 = arith.select %3, %c0_i8, %11 : i8
%13 = arith.select %3, %10, %8 : i8
%14 = arith.ori %13, %12 : i8
%cst = arith.constant dense<0> : vector<2xi8>
%15 = vector.insert %5, %cst [0] : i8 into vector<2xi8>
%16 = vector.insert %14, %15 [1] : i8 into vector<2xi8>
return %16 : vector<2xi8>
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: poison'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
