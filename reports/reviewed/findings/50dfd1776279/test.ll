; RUN: opt -mtriple=aarch64-linux-gnu -mattr=+sve2 '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f([1, 1, 1, 1]), 128-bit vectors it gives undefined behaviour,
; where it should give poison.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
; CHECK-NEXT: target triple = "aarch64-unknown-linux-gnu"
; CHECK: define i32 @f(<vscale x 4 x i32> %x) #0 {
; CHECK-NEXT: %1 = extractelement <vscale x 4 x i32> %x, i64 4294967295
; CHECK-NEXT: %v1 = srem i32 %1, extractelement (<vscale x 4 x i32> splat (i32 2), i64 4294967295)
; CHECK-NEXT: ret i32 %v1
; CHECK-NEXT: }
; CHECK: attributes #0 = { "target-features"="+sve2" }

define i32 @f(<vscale x 4 x i32> %x) {
  %v0 = srem <vscale x 4 x i32> %x, splat (i32 2)
  %v1 = extractelement <vscale x 4 x i32> %v0, i32 -1
  ret i32 %v1
}
