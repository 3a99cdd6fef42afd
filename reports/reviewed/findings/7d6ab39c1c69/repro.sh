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
wrong='define float @f(float %x) {
%v0 = call float @llvm.fabs.f32(float %x)
%v1 = call float @llvm.minimum.f32(float %v0, float 0.000000e+00)
ret float %v1
}
declare float @llvm.copysign.f32(float, float) #0
declare float @llvm.minimum.f32(float, float) #0
declare float @llvm.fabs.f32(float) #0
attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0x7FC00000), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   +nan'
printf '%s\n' 'where, in the output, op 2 (llvm.minimum) gives 0xFFC00000'
printf '%s\n' 'the output gives: 0xFFC00000'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
