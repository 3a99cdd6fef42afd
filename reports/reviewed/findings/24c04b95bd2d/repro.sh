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
printf '%s\n' '== mlir-opt --canonicalize'
output=$(mlir-opt-22 --canonicalize case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: f32, %arg1: i8, %arg2: i8, %arg3: f32, %arg4: i1, %arg5: f32, %arg6: i8) -> f32 {
%0 = scf.while (%arg7 = %arg2, %arg8 = %arg0) : (i8, f32) -> f32 {
%1 = arith.cmpi ult, %arg7, %arg1 : i8
scf.condition(%1) %arg8 : f32
} do {
^bb0(%arg7: f32):
%1 = arith.select %arg4, %arg5, %arg3 : f32
scf.yield %arg6, %1 : i8, f32
}
return %0 : f32
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0x00000000, 4, 0, 0x3F800000, 0, 0x00000000, -1), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0x00000000'
printf '%s\n' 'the output gives: 0x3F800000'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
