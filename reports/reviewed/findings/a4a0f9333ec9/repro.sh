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
printf '%s\n' '== mlir-opt --convert-math-to-spirv'
output=$(mlir-opt-22 --convert-math-to-spirv case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: i8) -> i8 {
%0 = builtin.unrealized_conversion_cast %arg0 : i8 to i32
%cst1_i32 = spirv.Constant 1 : i32
%cst31_i32 = spirv.Constant 31 : i32
%cst32_i32 = spirv.Constant 32 : i32
%1 = spirv.GL.FindUMsb %0 : i32
%2 = spirv.ISub %cst31_i32, %1 : i32
%3 = spirv.ISub %cst32_i32, %0 : i32
%4 = spirv.ULessThanEqual %0, %cst1_i32 : i32
%5 = spirv.Select %4, %3, %2 : i1, i32
%6 = builtin.unrealized_conversion_cast %5 : i32 to i8
return %6 : i8
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(8), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   4'
printf '%s\n' 'where, in the output, op 4 (the bits above a narrow argument) gives 0'
printf '%s\n' 'the output gives: 28'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
