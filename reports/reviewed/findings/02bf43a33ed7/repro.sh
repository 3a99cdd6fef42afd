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
printf '%s\n' '== mlir-opt --sccp # line 11'
output=$(mlir-opt-22 --sccp case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: index, %arg1: index) -> index {
%c2 = arith.constant 2 : index
%cst = arith.constant dense<[2, 0]> : vector<2xindex>
%c0 = arith.constant 0 : index
cf.br ^bb1(%c0 : index)
^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
%1 = arith.addi %0, %arg1 : index
%2 = arith.cmpi ne, %1, %arg0 : index
cf.cond_br %2, ^bb1(%1 : index), ^bb2
^bb2:  // pred: ^bb1
return %c2 : index
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(2, 1), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0'
printf '%s\n' 'the output gives: 2'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
