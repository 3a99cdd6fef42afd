; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x00000000, 0x00000000) it gives 0x00000000,
; where it should give 0x80000000.
; CHECK: define float @f(float %x, float %y) {
; CHECK-NEXT: %1 = call nsz float @llvm.minnum.f32(float %x, float %y)
; CHECK-NEXT: %v2 = fneg nsz float %1
; CHECK-NEXT: ret float %v2
; CHECK-NEXT: }
; CHECK: declare float @fmaxf(float, float)
; CHECK: declare float @llvm.maxnum.f32(float, float) #0
; CHECK: declare float @llvm.minnum.f32(float, float) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define float @f(float %x, float %y) {
  %v0 = fneg float %x
  %v1 = fneg float %y
  %v2 = call float @fmaxf(float %v0, float %v1)
  ret float %v2
}

declare float @fmaxf(float, float)
