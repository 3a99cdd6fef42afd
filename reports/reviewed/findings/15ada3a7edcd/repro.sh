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
printf '%s\n' '== mlir-opt --convert-arith-to-spirv'
output=$(mlir-opt-22 --convert-arith-to-spirv case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: index) -> i1 {
%0 = builtin.unrealized_conversion_cast %arg0 : index to i32
%cst0_i32 = spirv.Constant 0 : i32
%1 = spirv.INotEqual %cst0_i32, %0 : i32
return %1 : i1
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(-4), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: 1'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
