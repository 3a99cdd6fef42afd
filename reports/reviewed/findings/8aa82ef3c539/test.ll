; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -slp-threshold=-100 -passes=slp-vectorizer %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFFA00000, 0x00000000, [0x00000000, 0x00000000]) it gives [0x00000000, 0x7FC00000],
; where it should give [0x00000000, 0xFFA00000].
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define <2 x float> @f(float %x, float %y, <2 x float> %z) #0 {
; CHECK-NEXT: %1 = insertelement <2 x float> poison, float %y, i32 0
; CHECK-NEXT: %2 = insertelement <2 x float> %1, float %x, i32 1
; CHECK-NEXT: %3 = shufflevector <2 x float> %2, <2 x float> <float poison, float -0.000000e+00>, <2 x i32> <i32 0, i32 3>
; CHECK-NEXT: %4 = fadd <2 x float> %2, %3
; CHECK-NEXT: ret <2 x float> %4
; CHECK-NEXT: }
; CHECK: attributes #0 = { "target-cpu"="x86-64-v3" }

define <2 x float> @f(float %x, float %y, <2 x float> %z) {
  %v0 = fadd float %y, %y
  %v1 = insertelement <2 x float> %z, float %x, i64 1
  %v2 = insertelement <2 x float> %v1, float %v0, i64 0
  ret <2 x float> %v2
}
