; RUN: opt -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 '-passes=default<O3>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(poison) it gives undefined behaviour,
; where it should give poison.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
; CHECK: define noundef i32 @f(float %x) local_unnamed_addr #0 {
; CHECK-NEXT: %1 = tail call float @llvm.fabs.f32(float %x)
; CHECK-NEXT: %2 = fcmp oeq float %1, 0x7FF0000000000000
; CHECK-NEXT: br i1 %2, label %cdce.call, label %cdce.end, !prof !0
; CHECK: cdce.call:                                        ; preds = %0
; CHECK-NEXT: %v0 = tail call float @sinf(float %x)
; CHECK-NEXT: br label %cdce.end
; CHECK: cdce.end:                                         ; preds = %0, %cdce.call
; CHECK-NEXT: ret i32 0
; CHECK-NEXT: }
; CHECK: declare float @sinf(float) local_unnamed_addr #1
; CHECK: declare float @llvm.fabs.f32(float) #2
; CHECK: attributes #0 = { mustprogress nofree norecurse nounwind willreturn memory(errnomem: write) "target-cpu"="x86-64-v3" }
; CHECK-NEXT: attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(errnomem: write) "target-cpu"="x86-64-v3" }
; CHECK-NEXT: attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
; CHECK: !0 = !{!"branch_weights", i32 1, i32 1048575}

define i32 @f(float %x) {
  %v0 = call float @sinf(float %x)
  %v1 = fptosi float %v0 to i32
  %v2 = xor i32 %v1, %v1
  ret i32 %v2
}

declare float @sinf(float)
