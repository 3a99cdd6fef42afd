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
printf '%s\n' '== mlir-opt --arith-emulate-unsupported-floats=source-types=bf16,f16,f8E5M2,f8E4M3FN'
output=$(mlir-opt-22 --arith-emulate-unsupported-floats=source-types=bf16,f16,f8E5M2,f8E4M3FN case.mlir) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='module {
func.func @f(%arg0: i16) -> f16 {
%0 = arith.sitofp %arg0 : i16 to f32
%1 = arith.truncf %0 fastmath<contract> : f32 to f16
return %1 : f16
}
}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(8946), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0x705E'
printf '%s\n' 'the output gives: any'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
