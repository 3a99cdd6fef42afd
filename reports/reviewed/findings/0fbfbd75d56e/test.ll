; RUN: opt -passes=instsimplify %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x00000000) it gives 0x80000000,
; where it should give 0x00000000.
; CHECK: define float @f(float %x) {
; CHECK-NEXT: %v0 = call nnan nsz float @llvm.sqrt.f32(float %x)
; CHECK-NEXT: ret float %v0
; CHECK-NEXT: }
; CHECK: declare float @llvm.sqrt.f32(float) #0
; CHECK: declare float @llvm.fabs.f32(float) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define float @f(float %x) {
  %v0 = call nnan nsz float @llvm.sqrt.f32(float %x)
  %v1 = call float @llvm.fabs.f32(float %v0)
  ret float %v1
}

declare float @llvm.sqrt.f32(float)
declare float @llvm.fabs.f32(float)
