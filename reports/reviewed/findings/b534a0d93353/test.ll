; RUN: opt -mtriple=aarch64-linux-gnu -slp-threshold=-10 -passes=slp-vectorizer %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(1, -2, -418006650) it gives poison,
; where it should give 0.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
; CHECK-NEXT: target triple = "aarch64-unknown-linux-gnu"
; CHECK: define i1 @f(i32 %x, i32 %y, i32 %z) {
; CHECK-NEXT: %1 = insertelement <2 x i32> poison, i32 %z, i32 0
; CHECK-NEXT: %2 = insertelement <2 x i32> %1, i32 %y, i32 1
; CHECK-NEXT: %3 = insertelement <2 x i32> <i32 poison, i32 -1>, i32 %x, i32 0
; CHECK-NEXT: %4 = add nuw <2 x i32> %2, %3
; CHECK-NEXT: %5 = extractelement <2 x i32> %4, i32 0
; CHECK-NEXT: %6 = extractelement <2 x i32> %4, i32 1
; CHECK-NEXT: %v2 = icmp eq i32 %5, %6
; CHECK-NEXT: ret i1 %v2
; CHECK-NEXT: }

define i1 @f(i32 %x, i32 %y, i32 %z) {
  %v0 = sub nuw i32 %y, 1
  %v1 = add nuw i32 %z, %x
  %v2 = icmp eq i32 %v1, %v0
  ret i1 %v2
}
