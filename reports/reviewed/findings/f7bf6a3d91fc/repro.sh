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
define i32 @f(i32 %x, i32 %y, i32 %z, i32 %w, i32 %a4) {
b0:
%0 = add i32 %z, 1
%umax = call i32 @llvm.umax.i32(i32 %a4, i32 %0)
%1 = sub i32 %umax, %z
%min.iters.check = icmp ult i32 %1, 8
br i1 %min.iters.check, label %scalar.ph, label %vector.ph
vector.ph:                                        ; preds = %b0
%n.mod.vf = urem i32 %1, 8
%n.vec = sub i32 %1, %n.mod.vf
%2 = add i32 %z, %n.vec
%broadcast.splatinsert = insertelement <4 x i32> poison, i32 %w, i64 0
%broadcast.splat = shufflevector <4 x i32> %broadcast.splatinsert, <4 x i32> poison, <4 x i32> zeroinitializer
%broadcast.splatinsert1 = insertelement <4 x i32> poison, i32 %z, i64 0
%broadcast.splat2 = shufflevector <4 x i32> %broadcast.splatinsert1, <4 x i32> poison, <4 x i32> zeroinitializer
%induction = add <4 x i32> %broadcast.splat2, <i32 0, i32 1, i32 2, i32 3>
br label %vector.body
vector.body:                                      ; preds = %vector.body, %vector.ph
%index = phi i32 [ 0, %vector.ph ], [ %index.next, %vector.body ]
%vec.phi = phi <4 x i1> [ zeroinitializer, %vector.ph ], [ %7, %vector.body ]
%vec.phi3 = phi <4 x i1> [ zeroinitializer, %vector.ph ], [ %8, %vector.body ]
%vec.ind = phi <4 x i32> [ %induction, %vector.ph ], [ %vec.ind.next, %vector.body ]
%step.add = add <4 x i32> %vec.ind, splat (i32 4)
%3 = add nuw <4 x i32> %vec.ind, %broadcast.splat
%4 = add nuw <4 x i32> %step.add, %broadcast.splat
%5 = icmp ne <4 x i32> %vec.ind, %3
%6 = icmp ne <4 x i32> %step.add, %4
%7 = or <4 x i1> %vec.phi, %5
%8 = or <4 x i1> %vec.phi3, %6
%index.next = add nuw i32 %index, 8
%vec.ind.next = add <4 x i32> %step.add, splat (i32 4)
%9 = icmp eq i32 %index.next, %n.vec
br i1 %9, label %middle.block, label %vector.body, !llvm.loop !0
middle.block:                                     ; preds = %vector.body
%bin.rdx = or <4 x i1> %8, %7
%10 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %bin.rdx)
%11 = freeze i1 %10
%rdx.select = select i1 %11, i32 %y, i32 %x
%cmp.n = icmp eq i32 %1, %n.vec
br i1 %cmp.n, label %b2, label %scalar.ph
scalar.ph:                                        ; preds = %b0, %middle.block
%bc.merge.rdx = phi i32 [ %rdx.select, %middle.block ], [ %x, %b0 ]
%bc.resume.val = phi i32 [ %2, %middle.block ], [ %z, %b0 ]
br label %b1
b1:                                               ; preds = %scalar.ph, %b1
%v0 = phi i32 [ %bc.merge.rdx, %scalar.ph ], [ %v4, %b1 ]
%v1 = phi i32 [ %bc.resume.val, %scalar.ph ], [ %v5, %b1 ]
%v2 = add nuw i32 %v1, %w
%v3 = icmp ne i32 %v1, %v2
%v4 = select i1 %v3, i32 %y, i32 %v0
%v5 = add i32 %v1, 1
%v6 = icmp ult i32 %v5, %a4
br i1 %v6, label %b1, label %b2, !llvm.loop !3
b2:                                               ; preds = %middle.block, %b1
%v4.lcssa = phi i32 [ %v4, %b1 ], [ %rdx.select, %middle.block ]
ret i32 %v4.lcssa
}
declare i32 @llvm.umax.i32(i32, i32) #0
declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>) #1
attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.isvectorized", i32 1}
!2 = !{!"llvm.loop.unroll.runtime.disable"}
!3 = distinct !{!3, !2, !1}'
output=$(printf '%s\n' "$output" | sed -E 's/^\s+|\s+$//g; /^(;|source_filename|$)/d')
if [ "$output" = "$wrong" ]; then
printf '%s\n' '== It is the same. For f(0, 1, -1, 1, 7), by arithfuzz'\''s evaluator,'
printf '%s\n' 'the case gives:   1'
printf '%s\n' 'where, in the output, op 32 (freeze) gives 0'
printf '%s\n' 'the output gives: 0'
there
fi
echo '== It has changed: read it, to be sure that it is right.'
echo '== The fault does not show'
