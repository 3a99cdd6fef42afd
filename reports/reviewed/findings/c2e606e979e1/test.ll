; RUN: opt -mtriple=aarch64-linux-gnu -mattr=+sve2 -passes=instsimplify %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x00000000) it gives 0x80000000,
; where it should give 0x00000000.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
; CHECK-NEXT: target triple = "aarch64-unknown-linux-gnu"
; CHECK: define float @f(float %x) #0 {
; CHECK-NEXT: %v0 = call nsz float @llvm.fabs.f32(float %x)
; CHECK-NEXT: ret float %v0
; CHECK-NEXT: }
; CHECK: declare float @llvm.fabs.f32(float) #1
; CHECK: attributes #0 = { "target-features"="+sve2" }
; CHECK-NEXT: attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) "target-features"="+sve2" }

define float @f(float %x) {
  %v0 = call nsz float @llvm.fabs.f32(float %x)
  %v1 = call float @llvm.fabs.f32(float %v0)
  ret float %v1
}

declare float @llvm.fabs.f32(float)
