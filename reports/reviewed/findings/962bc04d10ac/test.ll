; RUN: opt -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=instsimplify %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f([poison, poison, poison, poison]), 128-bit vectors it gives [poison, poison, poison, poison],
; where it should give [poison, poison, undef, undef].
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
; CHECK-NEXT: target triple = "aarch64-unknown-linux-gnu"
; CHECK: define <vscale x 4 x i32> @f(<vscale x 4 x i32> %x) #0 {
; CHECK-NEXT: ret <vscale x 4 x i32> %x
; CHECK-NEXT: }
; CHECK: declare <vscale x 2 x i32> @llvm.vector.extract.nxv2i32.nxv4i32(<vscale x 4 x i32>, i64 immarg) #1
; CHECK: declare <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.nxv2i32(<vscale x 4 x i32>, <vscale x 2 x i32>, i64 immarg) #1
; CHECK: attributes #0 = { "target-features"="+sve2" }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) "target-features"="+sve2" }

define <vscale x 4 x i32> @f(<vscale x 4 x i32> %x) {
  %v0 = call <vscale x 2 x i32> @llvm.vector.extract.nxv2i32.nxv4i32(<vscale x 4 x i32> %x, i64 0)
  %v1 = call <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.nxv2i32(<vscale x 4 x i32> undef, <vscale x 2 x i32> %v0, i64 0)
  ret <vscale x 4 x i32> %v1
}

declare <vscale x 2 x i32> @llvm.vector.extract.nxv2i32.nxv4i32(<vscale x 4 x i32>, i64)
declare <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.nxv2i32(<vscale x 4 x i32>, <vscale x 2 x i32>, i64)
