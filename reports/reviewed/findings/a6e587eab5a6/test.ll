; RUN: opt -mtriple=aarch64-linux-gnu -mattr=+sve2 '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(), 256-bit vectors it gives 0,
; where it should give 1.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
; CHECK-NEXT: target triple = "aarch64-unknown-linux-gnu"
; CHECK: define i1 @f() #0 {
; CHECK-NEXT: ret i1 xor (i1 extractelement (<vscale x 2 x i1> splat (i1 true), i32 2), i1 true)
; CHECK-NEXT: }
; CHECK: attributes #0 = { "target-features"="+sve2" }

define i1 @f() {
  %v0 = extractelement <vscale x 2 x i1> splat (i1 true), i32 2
  %v1 = icmp sle i1 %v0, false
  ret i1 %v1
}
