; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xBF800000) it gives 0xBF800000,
; where it should give 0x00000000|nan.
; CHECK: define float @f(float %x) {
; CHECK-NEXT: ret float %x
; CHECK-NEXT: }
; CHECK: declare float @llvm.maxnum.f32(float, float) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define float @f(float %x) {
  %v0 = call float @llvm.maxnum.f32(float %x, float 0x7FF4000000000000)
  %v1 = call float @llvm.maxnum.f32(float 0.0, float %v0)
  ret float %v1
}

declare float @llvm.maxnum.f32(float, float)
