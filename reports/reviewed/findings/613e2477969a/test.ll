; RUN: opt -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=instsimplify %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f() it gives [0, 1],
; where it should give [0, 0].
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
; CHECK-NEXT: target triple = "aarch64-unknown-linux-gnu"
; CHECK: define <2 x i1> @f() #0 {
; CHECK-NEXT: ret <2 x i1> <i1 false, i1 true>
; CHECK-NEXT: }
; CHECK: declare <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64, i64) #1
; CHECK: attributes #0 = { "target-features"="+sve2" }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) "target-features"="+sve2" }

define <2 x i1> @f() {
  %v0 = call <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64 -1, i64 1)
  ret <2 x i1> %v0
}

declare <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64, i64)
