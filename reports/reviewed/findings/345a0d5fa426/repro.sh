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
printf '%s\n' '== opt '\''-passes=instcombine<no-verify-fixpoint>'\'''
output=$(opt-22 '-passes=instcombine<no-verify-fixpoint>' case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='define float @f(float %x, float %y) {
%1 = call nsz float @llvm.minnum.f32(float %x, float %y)
%v2 = fneg nsz float %1
ret float %v2
}
declare float @fmaxf(float, float)
declare float @llvm.maxnum.f32(float, float) #0
declare float @llvm.minnum.f32(float, float) #0
attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0x00000000, 0x00000000), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   0x80000000'
printf '%s\n' 'where, in the output, op 2 (fneg) reads a zero as 0x80000000'
printf '%s\n' 'the output gives: 0x00000000'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
