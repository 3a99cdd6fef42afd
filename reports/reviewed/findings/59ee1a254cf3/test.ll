; RUN: opt -passes=instsimplify %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(-1) it gives 0xFE00,
; where it should give +nan.
; CHECK: define half @f(i32 %x) {
; CHECK-NEXT: %v0 = uitofp i32 %x to half
; CHECK-NEXT: %v1 = fmul half %v0, 0xH0000
; CHECK-NEXT: ret half %v1
; CHECK-NEXT: }
; CHECK: declare half @llvm.fabs.f16(half) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define half @f(i32 %x) {
  %v0 = uitofp i32 %x to half
  %v1 = fmul half %v0, 0.0
  %v2 = call half @llvm.fabs.f16(half %v1)
  ret half %v2
}

declare half @llvm.fabs.f16(half)
