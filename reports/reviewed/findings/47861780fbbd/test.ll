; RUN: opt -passes=instsimplify %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x80000000, 0x00000000) it gives 0x00000000,
; where it should give 0x80000000.
; CHECK: define float @f(float %x, float %y) {
; CHECK-NEXT: %v0 = call nsz float @llvm.minimum.f32(float %x, float %y)
; CHECK-NEXT: ret float %v0
; CHECK-NEXT: }
; CHECK: declare float @llvm.minimum.f32(float, float) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define float @f(float %x, float %y) {
  %v0 = call nsz float @llvm.minimum.f32(float %x, float %y)
  %v1 = call float @llvm.minimum.f32(float %v0, float %x)
  ret float %v1
}

declare float @llvm.minimum.f32(float, float)
