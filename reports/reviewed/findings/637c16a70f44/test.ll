; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -slp-threshold=-100 -passes=slp-vectorizer %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(47, 0, 2, 1, [65534, 202]) it gives [0, poison],
; where it should give [0, 0].
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define <2 x i64> @f(i8 %x, i1 %y, i8 %z, i1 %w, <2 x i32> %a4) #0 {
; CHECK-NEXT: %1 = insertelement <2 x i8> poison, i8 %z, i32 0
; CHECK-NEXT: %2 = insertelement <2 x i8> %1, i8 %x, i32 1
; CHECK-NEXT: %3 = trunc <2 x i8> %2 to <2 x i1>
; CHECK-NEXT: %4 = insertelement <2 x i1> poison, i1 %w, i32 0
; CHECK-NEXT: %5 = insertelement <2 x i1> %4, i1 %y, i32 1
; CHECK-NEXT: %6 = select <2 x i1> %5, <2 x i1> zeroinitializer, <2 x i1> %3
; CHECK-NEXT: %7 = sext <2 x i1> %6 to <2 x i32>
; CHECK-NEXT: %v6 = zext nneg <2 x i32> %7 to <2 x i64>
; CHECK-NEXT: %v7 = and <2 x i64> %v6, zeroinitializer
; CHECK-NEXT: ret <2 x i64> %v7
; CHECK-NEXT: }
; CHECK: attributes #0 = { "target-cpu"="x86-64-v3" }

define <2 x i64> @f(i8 %x, i1 %y, i8 %z, i1 %w, <2 x i32> %a4) {
  %v0 = sext i8 %x to i32
  %v1 = select i1 %y, i32 0, i32 %v0
  %v2 = sext i8 %z to i32
  %v3 = select i1 %w, i32 0, i32 %v2
  %v4 = insertelement <2 x i32> %a4, i32 %v1, i64 1
  %v5 = insertelement <2 x i32> %v4, i32 %v3, i64 0
  %v6 = zext nneg <2 x i32> %v5 to <2 x i64>
  %v7 = and <2 x i64> %v6, zeroinitializer
  ret <2 x i64> %v7
}
