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
printf '%s\n' '== opt -mtriple=x86_64-linux-gnu -force-vector-width=4 -force-vector-interleave=2 -hints-allow-reordering=false -passes=loop-vectorize'
output=$(opt-22 -mtriple=x86_64-linux-gnu -force-vector-width=4 -force-vector-interleave=2 -hints-allow-reordering=false -passes=loop-vectorize case.ll -S) || exit 2
printf '%s\n' "$output"
printf '%s\n' '== No tool of the reference computes this, so the output is compared with the wrong one.'
wrong='target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define i32 @f(i32 %x, i32 %y, i32 %z) {
b0:
%0 = add i32 %x, 1
%smax = call i32 @llvm.smax.i32(i32 %y, i32 %0)
%1 = sub i32 %smax, %x
%min.iters.check = icmp ult i32 %1, 8
br i1 %min.iters.check, label %scalar.ph, label %vector.ph
vector.ph:                                        ; preds = %b0
%n.mod.vf = urem i32 %1, 8
%n.vec = sub i32 %1, %n.mod.vf
%broadcast.splatinsert = insertelement <4 x i32> poison, i32 %z, i64 0
%broadcast.splat = shufflevector <4 x i32> %broadcast.splatinsert, <4 x i32> poison, <4 x i32> zeroinitializer
%2 = add i32 %x, %n.vec
%3 = extractelement <4 x i32> %broadcast.splat, i32 0
%4 = shl nsw i32 %3, 31
br label %vector.body
vector.body:                                      ; preds = %vector.body, %vector.ph
%index = phi i32 [ 0, %vector.ph ], [ %index.next, %vector.body ]
%index.next = add nuw i32 %index, 8
%5 = icmp eq i32 %index.next, %n.vec
br i1 %5, label %middle.block, label %vector.body, !llvm.loop !0
middle.block:                                     ; preds = %vector.body
%cmp.n = icmp eq i32 %1, %n.vec
br i1 %cmp.n, label %b2, label %scalar.ph
scalar.ph:                                        ; preds = %b0, %middle.block
%bc.resume.val = phi i32 [ %2, %middle.block ], [ %x, %b0 ]
br label %b1
b1:                                               ; preds = %scalar.ph, %b1
%v0 = phi i32 [ %bc.resume.val, %scalar.ph ], [ %v2, %b1 ]
%v1 = mul nsw i32 %z, -2147483648
%v2 = add i32 %v0, 1
%v3 = icmp slt i32 %v2, %y
br i1 %v3, label %b1, label %b2, !llvm.loop !3
b2:                                               ; preds = %middle.block, %b1
%v1.lcssa = phi i32 [ %v1, %b1 ], [ %4, %middle.block ]
ret i32 %v1.lcssa
}
declare i32 @llvm.smax.i32(i32, i32) #0
attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !2, !1}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(5, 13, 1), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   -2147483648'
printf '%s\n' 'the output gives: poison'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
