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
printf '%s\n' '== mlir-opt --arith-expand'
output=$(mlir-opt-22 --arith-expand case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: f16) -> f8E5M2 {
%cst = arith.constant 1.58456325E+29 : f32
%0 = arith.truncf %cst fastmath<ninf> : f32 to f8E8M0FNU
%1 = arith.extf %0 fastmath<ninf> : f8E8M0FNU to f16
%2 = arith.divf %arg0, %1 fastmath<ninf> : f16
%3 = arith.truncf %2 fastmath<ninf> : f16 to f8E5M2
return %3 : f8E5M2
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0xBC00), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0x80'
printf '%s\n' 'the output gives: poison'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
