; RUN: opt -mtriple=aarch64-linux-gnu -slp-threshold=-10 -passes=slp-vectorizer %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0, 0, 0) it gives undefined behaviour,
; where it should give 0.
; CHECK: target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
; CHECK-NEXT: target triple = "aarch64-unknown-linux-gnu"
; CHECK: define i1 @f(i1 %x, i1 %y, i1 %z) {
; CHECK-NEXT: %1 = insertelement <4 x i1> <i1 poison, i1 poison, i1 poison, i1 true>, i1 %x, i32 0
; CHECK-NEXT: %2 = insertelement <4 x i1> %1, i1 %y, i32 1
; CHECK-NEXT: %3 = insertelement <4 x i1> %2, i1 %z, i32 2
; CHECK-NEXT: %4 = sdiv <4 x i1> %3, splat (i1 true)
; CHECK-NEXT: %5 = call i1 @llvm.vector.reduce.smax.v4i1(<4 x i1> %4)
; CHECK-NEXT: ret i1 %5
; CHECK-NEXT: }
; CHECK: declare i1 @llvm.smax.i1(i1, i1) #0
; CHECK: declare i1 @llvm.vector.reduce.smax.v4i1(<4 x i1>) #1
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

define i1 @f(i1 %x, i1 %y, i1 %z) {
  %v0 = sdiv i1 %x, true
  %v1 = sdiv i1 %y, true
  %v2 = sdiv i1 %z, true
  %v3 = call i1 @llvm.smax.i1(i1 %v0, i1 %v1)
  %v4 = call i1 @llvm.smax.i1(i1 %v3, i1 %v2)
  %v5 = call i1 @llvm.smax.i1(i1 %v4, i1 true)
  ret i1 %v5
}

declare i1 @llvm.smax.i1(i1, i1)
