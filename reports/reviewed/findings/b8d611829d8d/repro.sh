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
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 '\''-passes=default<O3>'\'''
output=$(opt-22 -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 '-passes=default<O3>' case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define noundef i32 @f(float %x) local_unnamed_addr #0 {
%1 = tail call float @llvm.fabs.f32(float %x)
%2 = fcmp oeq float %1, 0x7FF0000000000000
br i1 %2, label %cdce.call, label %cdce.end, !prof !0
cdce.call:                                        ; preds = %0
%v0 = tail call float @sinf(float %x)
br label %cdce.end
cdce.end:                                         ; preds = %0, %cdce.call
ret i32 0
}
declare float @sinf(float) local_unnamed_addr #1
declare float @llvm.fabs.f32(float) #2
attributes #0 = { mustprogress nofree norecurse nounwind willreturn memory(errnomem: write) "target-cpu"="x86-64-v3" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(errnomem: write) "target-cpu"="x86-64-v3" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
!0 = !{!"branch_weights", i32 1, i32 1048575}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(poison), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   poison'
printf '%s\n' 'the output gives: undefined behaviour'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
