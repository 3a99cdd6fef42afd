; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x7FC00000) it gives 0xFFC00000,
; where it should give +nan.
; CHECK: define float @f(float %x) {
; CHECK-NEXT: %v0 = call float @llvm.fabs.f32(float %x)
; CHECK-NEXT: %v1 = call float @llvm.minimum.f32(float %v0, float 0.000000e+00)
; CHECK-NEXT: ret float %v1
; CHECK-NEXT: }
; CHECK: declare float @llvm.copysign.f32(float, float) #0
; CHECK: declare float @llvm.minimum.f32(float, float) #0
; CHECK: declare float @llvm.fabs.f32(float) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define float @f(float %x) {
  %v0 = call float @llvm.copysign.f32(float %x, float 0.0)
  %v1 = call float @llvm.minimum.f32(float %v0, float 0.0)
  %v2 = call float @llvm.copysign.f32(float %v1, float 0.0)
  ret float %v2
}

declare float @llvm.copysign.f32(float, float)
declare float @llvm.minimum.f32(float, float)
