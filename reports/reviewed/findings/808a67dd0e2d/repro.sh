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
wrong='define <2 x i8> @f(<2 x i8> %x) {
%v1 = call <2 x i8> @llvm.smin.v2i8(<2 x i8> %x, <2 x i8> <i8 undef, i8 0>)
ret <2 x i8> %v1
}
declare <2 x i8> @llvm.smin.v2i8(<2 x i8>, <2 x i8>) #0
attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f([4, 1]), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   [0, 0]|[-128, 0]|[-127, 0]|[-126, 0]|..'
printf '%s\n' 'where, in the output, op 1 (llvm.smin) reads undef as [1, 0]'
printf '%s\n' 'the output gives: [1, 0]'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
