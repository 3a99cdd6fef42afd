; RUN: opt -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=instsimplify %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f([0, 8, 6, 3, 8, 1, 2, 2, 1, 1, 8, 6, 8, 1, 8, 2]), 128-bit vectors it gives 0,
; where it should give 9.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
; CHECK-NEXT: target triple = "aarch64-unknown-linux-gnu"
; CHECK: define i8 @f(<vscale x 16 x i8> %x) #0 {
; CHECK-NEXT: ret i8 0
; CHECK-NEXT: }
; CHECK: declare i8 @llvm.aarch64.sve.eorv.nxv16i8(<vscale x 16 x i1>, <vscale x 16 x i8>) #1
; CHECK: attributes #0 = { "target-features"="+sve2" }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) "target-features"="+sve2" }

define i8 @f(<vscale x 16 x i8> %x) {
  %v0 = call i8 @llvm.aarch64.sve.eorv.nxv16i8(<vscale x 16 x i1> splat (i1 true), <vscale x 16 x i8> %x)
  ret i8 %v0
}

declare i8 @llvm.aarch64.sve.eorv.nxv16i8(<vscale x 16 x i1>, <vscale x 16 x i8>)
