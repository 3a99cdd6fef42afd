#!/bin/sh
# Shows the fault with the reference's tools alone.
# Exits with 1 if it is there, with 0 if not, and with 2 if it cannot tell.
cd "$(dirname "$0")" || exit 2
there() {
  echo '== The fault is there'
  exit 1
}
echo '== The case'
cat case.ll
printf '%s\n' '== opt -passes=instsimplify'
output=$(opt-22 -passes=instsimplify case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='define float @f(float %x) #0 {
ret float %x
}
declare float @llvm.experimental.constrained.fmul.f32(float, float, metadata, metadata) #1
attributes #0 = { strictfp }
attributes #1 = { nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite) }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0x7FA00000), rounding nearest, by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   qnan'
printf '%s\n' 'the output gives: 0x7FA00000'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
