; RUN: opt -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=vector-combine %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f([0x00000000, 0x7F800000, 0x80000000, 0x80000001]), 128-bit vectors it gives [poison, 0x80000000, 0x80000000, 0x80000000],
; where it should give [0x80000001, 0x80000000, 0x80000000, 0x80000000].
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
; CHECK-NEXT: target triple = "aarch64-unknown-linux-gnu"
; CHECK: define <vscale x 4 x float> @f(<vscale x 4 x float> %x) #0 {
; CHECK-NEXT: %v3.scalar = call ninf float @llvm.vector.reduce.fmin.nxv4f32(<vscale x 4 x float> %x)
; CHECK-NEXT: %v3 = insertelement <vscale x 4 x float> splat (float -0.000000e+00), float %v3.scalar, i64 0
; CHECK-NEXT: ret <vscale x 4 x float> %v3
; CHECK-NEXT: }
; CHECK: declare float @llvm.vector.reduce.fmin.nxv4f32(<vscale x 4 x float>) #1
; CHECK: attributes #0 = { "target-features"="+sve2" }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) "target-features"="+sve2" }

define <vscale x 4 x float> @f(<vscale x 4 x float> %x) {
  %v0 = call float @llvm.vector.reduce.fmin.nxv4f32(<vscale x 4 x float> %x)
  %v1 = fneg float %v0
  %v2 = insertelement <vscale x 4 x float> zeroinitializer, float %v1, i32 0
  %v3 = fneg ninf <vscale x 4 x float> %v2
  ret <vscale x 4 x float> %v3
}

declare float @llvm.vector.reduce.fmin.nxv4f32(<vscale x 4 x float>)
