; RUN: opt -mtriple=aarch64-linux-gnu -mattr=+sve2 '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x40000000, [0x00000000]), 128-bit vectors it gives [poison],
; where it should give [0x40000000].
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
; CHECK-NEXT: target triple = "aarch64-unknown-linux-gnu"
; CHECK: define <vscale x 1 x float> @f(float %x, <vscale x 1 x float> %y) #0 {
; CHECK-NEXT: %1 = insertelement <vscale x 1 x float> %y, float %x, i64 0
; CHECK-NEXT: %v1 = insertelement <vscale x 1 x float> %1, float %x, i64 1
; CHECK-NEXT: ret <vscale x 1 x float> %v1
; CHECK-NEXT: }
; CHECK: attributes #0 = { "target-features"="+sve2" }

define <vscale x 1 x float> @f(float %x, <vscale x 1 x float> %y) {
  %v0 = insertelement <vscale x 1 x float> %y, float %x, i32 1
  %v1 = insertelement <vscale x 1 x float> %v0, float %x, i32 0
  ret <vscale x 1 x float> %v1
}
