; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=vector-combine %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f([-1, 1]) it gives [poison, poison, poison, poison, poison, poison, poison, poison],
; where it should give [poison, poison, poison, poison, poison, 1, 1, 1].
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define <8 x i8> @f(<2 x i32> %x) #0 {
; CHECK-NEXT: %v1.inner = or disjoint <2 x i32> %x, splat (i32 16843009)
; CHECK-NEXT: %v1 = bitcast <2 x i32> %v1.inner to <8 x i8>
; CHECK-NEXT: ret <8 x i8> %v1
; CHECK-NEXT: }
; CHECK: attributes #0 = { "target-cpu"="x86-64-v3" }

define <8 x i8> @f(<2 x i32> %x) {
  %v0 = bitcast <2 x i32> %x to <8 x i8>
  %v1 = or disjoint <8 x i8> splat (i8 1), %v0
  ret <8 x i8> %v1
}
