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
%2 = spirv.SGreaterThan %0, %cst0_i32 : i32
%3 = spirv.Select %2, %cst-1_i32, %cst1_i32 : i1, i32
%4 = spirv.IAdd %1, %3 : i32
%5 = spirv.SDiv %4, %0 : i32
%6 = spirv.IAdd %5, %cst1_i32 : i32
%7 = spirv.ISub %cst0_i32, %1 : i32
%8 = spirv.SDiv %7, %0 : i32
%9 = spirv.ISub %cst0_i32, %8 : i32
%10 = spirv.SGreaterThan %1, %cst0_i32 : i32
%11 = spirv.LogicalEqual %10, %2 : i1
%12 = spirv.INotEqual %1, %cst0_i32 : i32
%13 = spirv.LogicalAnd %11, %12 : i1
%14 = spirv.Select %13, %6, %9 : i1, i32
%15 = builtin.unrealized_conversion_cast %14 : i32 to index
return %15 : index
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(-2147483648, 2), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   -1073741824'
printf '%s\n' 'the output gives: 1073741824'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
