; RUN: opt -mtriple=x86_64-linux-gnu -force-vector-width=4 -force-vector-interleave=2 -hints-allow-reordering=false -passes=loop-vectorize %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0, 1, -1, 1, 7) it gives 0,
; where it should give 1.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define i32 @f(i32 %x, i32 %y, i32 %z, i32 %w, i32 %a4) {
; CHECK-NEXT: b0:
; CHECK-NEXT: %0 = add i32 %z, 1
; CHECK-NEXT: %umax = call i32 @llvm.umax.i32(i32 %a4, i32 %0)
; CHECK-NEXT: %1 = sub i32 %umax, %z
; CHECK-NEXT: %min.iters.check = icmp ult i32 %1, 8
; CHECK-NEXT: br i1 %min.iters.check, label %scalar.ph, label %vector.ph
; CHECK: vector.ph:                                        ; preds = %b0
; CHECK-NEXT: %n.mod.vf = urem i32 %1, 8
; CHECK-NEXT: %n.vec = sub i32 %1, %n.mod.vf
; CHECK-NEXT: %2 = add i32 %z, %n.vec
; CHECK-NEXT: %broadcast.splatinsert = insertelement <4 x i32> poison, i32 %w, i64 0
; CHECK-NEXT: %broadcast.splat = shufflevector <4 x i32> %broadcast.splatinsert, <4 x i32> poison, <4 x i32> zeroinitializer
; CHECK-NEXT: %broadcast.splatinsert1 = insertelement <4 x i32> poison, i32 %z, i64 0
; CHECK-NEXT: %broadcast.splat2 = shufflevector <4 x i32> %broadcast.splatinsert1, <4 x i32> poison, <4 x i32> zeroinitializer
; CHECK-NEXT: %induction = add <4 x i32> %broadcast.splat2, <i32 0, i32 1, i32 2, i32 3>
; CHECK-NEXT: br label %vector.body
; CHECK: vector.body:                                      ; preds = %vector.body, %vector.ph
; CHECK-NEXT: %index = phi i32 [ 0, %vector.ph ], [ %index.next, %vector.body ]
; CHECK-NEXT: %vec.phi = phi <4 x i1> [ zeroinitializer, %vector.ph ], [ %7, %vector.body ]
; CHECK-NEXT: %vec.phi3 = phi <4 x i1> [ zeroinitializer, %vector.ph ], [ %8, %vector.body ]
; CHECK-NEXT: %vec.ind = phi <4 x i32> [ %induction, %vector.ph ], [ %vec.ind.next, %vector.body ]
; CHECK-NEXT: %step.add = add <4 x i32> %vec.ind, splat (i32 4)
; CHECK-NEXT: %3 = add nuw <4 x i32> %vec.ind, %broadcast.splat
; CHECK-NEXT: %4 = add nuw <4 x i32> %step.add, %broadcast.splat
; CHECK-NEXT: %5 = icmp ne <4 x i32> %vec.ind, %3
; CHECK-NEXT: %6 = icmp ne <4 x i32> %step.add, %4
; CHECK-NEXT: %7 = or <4 x i1> %vec.phi, %5
; CHECK-NEXT: %8 = or <4 x i1> %vec.phi3, %6
; CHECK-NEXT: %index.next = add nuw i32 %index, 8
; CHECK-NEXT: %vec.ind.next = add <4 x i32> %step.add, splat (i32 4)
; CHECK-NEXT: %9 = icmp eq i32 %index.next, %n.vec
; CHECK-NEXT: br i1 %9, label %middle.block, label %vector.body, !llvm.loop !0
; CHECK: middle.block:                                     ; preds = %vector.body
; CHECK-NEXT: %bin.rdx = or <4 x i1> %8, %7
; CHECK-NEXT: %10 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %bin.rdx)
; CHECK-NEXT: %11 = freeze i1 %10
; CHECK-NEXT: %rdx.select = select i1 %11, i32 %y, i32 %x
; CHECK-NEXT: %cmp.n = icmp eq i32 %1, %n.vec
; CHECK-NEXT: br i1 %cmp.n, label %b2, label %scalar.ph
; CHECK: scalar.ph:                                        ; preds = %b0, %middle.block
; CHECK-NEXT: %bc.merge.rdx = phi i32 [ %rdx.select, %middle.block ], [ %x, %b0 ]
; CHECK-NEXT: %bc.resume.val = phi i32 [ %2, %middle.block ], [ %z, %b0 ]
; CHECK-NEXT: br label %b1
; CHECK: b1:                                               ; preds = %scalar.ph, %b1
; CHECK-NEXT: %v0 = phi i32 [ %bc.merge.rdx, %scalar.ph ], [ %v4, %b1 ]
; CHECK-NEXT: %v1 = phi i32 [ %bc.resume.val, %scalar.ph ], [ %v5, %b1 ]
; CHECK-NEXT: %v2 = add nuw i32 %v1, %w
; CHECK-NEXT: %v3 = icmp ne i32 %v1, %v2
; CHECK-NEXT: %v4 = select i1 %v3, i32 %y, i32 %v0
; CHECK-NEXT: %v5 = add i32 %v1, 1
; CHECK-NEXT: %v6 = icmp ult i32 %v5, %a4
; CHECK-NEXT: br i1 %v6, label %b1, label %b2, !llvm.loop !3
; CHECK: b2:                                               ; preds = %middle.block, %b1
; CHECK-NEXT: %v4.lcssa = phi i32 [ %v4, %b1 ], [ %rdx.select, %middle.block ]
; CHECK-NEXT: ret i32 %v4.lcssa
; CHECK-NEXT: }
; CHECK: declare i32 @llvm.umax.i32(i32, i32) #0
; CHECK: declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>) #1
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
; CHECK: !0 = distinct !{!0, !1, !2}
; CHECK-NEXT: !1 = !{!"llvm.loop.isvectorized", i32 1}
; CHECK-NEXT: !2 = !{!"llvm.loop.unroll.runtime.disable"}
; CHECK-NEXT: !3 = distinct !{!3, !2, !1}

define i32 @f(i32 %x, i32 %y, i32 %z, i32 %w, i32 %a4) {
b0:
  br label %b1
b1:
  %v0 = phi i32 [ %x, %b0 ], [ %v4, %b1 ]
  %v1 = phi i32 [ %z, %b0 ], [ %v5, %b1 ]
  %v2 = add nuw i32 %v1, %w
  %v3 = icmp ne i32 %v1, %v2
  %v4 = select i1 %v3, i32 %y, i32 %v0
  %v5 = add i32 %v1, 1
  %v6 = icmp ult i32 %v5, %a4
  br i1 %v6, label %b1, label %b2
b2:
  ret i32 %v4
}
