; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -slp-threshold=-100 -passes=slp-vectorizer %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x3F7FFFFF, 0x33800000, 0xFF800000, 0x75800003, [0, 1]) it gives [1, poison],
; where it should give [1, 0].
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define <2 x i1> @f(float %x, float %y, float %z, float %w, <2 x i1> %a4) #0 {
; CHECK-NEXT: %1 = insertelement <2 x float> poison, float %x, i32 0
; CHECK-NEXT: %2 = insertelement <2 x float> %1, float %z, i32 1
; CHECK-NEXT: %3 = insertelement <2 x float> <float poison, float 0.000000e+00>, float %y, i32 0
; CHECK-NEXT: %4 = fsub ninf <2 x float> %2, %3
; CHECK-NEXT: %5 = insertelement <2 x float> %3, float %w, i32 1
; CHECK-NEXT: %6 = fcmp ugt <2 x float> %4, %5
; CHECK-NEXT: ret <2 x i1> %6
; CHECK-NEXT: }
; CHECK: attributes #0 = { "target-cpu"="x86-64-v3" }

define <2 x i1> @f(float %x, float %y, float %z, float %w, <2 x i1> %a4) {
  %v0 = fsub ninf float %x, %y
  %v1 = fcmp ugt float %v0, %y
  %v2 = fcmp ugt float %z, %w
  %v3 = insertelement <2 x i1> %a4, i1 %v1, i64 0
  %v4 = insertelement <2 x i1> %v3, i1 %v2, i64 1
  ret <2 x i1> %v4
}
