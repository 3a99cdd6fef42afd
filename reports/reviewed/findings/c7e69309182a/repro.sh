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
printf '%s\n' '== mlir-opt --convert-index-to-spirv'
output=$(mlir-opt-22 --convert-index-to-spirv case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: index, %arg1: index) -> index {
%0 = builtin.unrealized_conversion_cast %arg1 : index to i32
%1 = builtin.unrealized_conversion_cast %arg0 : index to i32
%cst0_i32 = spirv.Constant 0 : i32
%cst1_i32 = spirv.Constant 1 : i32
%cst-1_i32 = spirv.Constant -1 : i32
%2 = spirv.SLessThan %0, %cst0_i32 : i32
%3 = spirv.Select %2, %cst1_i32, %cst-1_i32 : i1, i32
%4 = spirv.ISub %3, %1 : i32
%5 = spirv.SDiv %4, %0 : i32
%6 = spirv.ISub %cst-1_i32, %5 : i32
%7 = spirv.SDiv %1, %0 : i32
%8 = spirv.SLessThan %1, %cst0_i32 : i32
%9 = spirv.LogicalNotEqual %8, %2 : i1
%10 = spirv.INotEqual %1, %cst0_i32 : i32
%11 = spirv.LogicalAnd %9, %10 : i1
%12 = spirv.Select %11, %7, %6 : i1, i32
%13 = builtin.unrealized_conversion_cast %12 : i32 to index
return %13 : index
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(-1, 2), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   -1'
printf '%s\n' 'the output gives: 0'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
