; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 -passes=function-attrs %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f() it gives undefined behaviour,
; where it should give poison.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define noundef nofpclass(qnan inf zero nsub) float @f() #0 {
; CHECK-NEXT: ret float 0.000000e+00
; CHECK-NEXT: }
; CHECK: attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "target-cpu"="x86-64-v3" }

define nofpclass(630) float @f() {
  ret float 0.0
}
