; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFFC00000) it gives 0xFFF8000000000000,
; where it should give +nan.
; CHECK: define double @f(float %x) {
; CHECK-NEXT: %1 = call float @llvm.fabs.f32(float %x)
; CHECK-NEXT: %v1 = fpext float %1 to double
; CHECK-NEXT: ret double %v1
; CHECK-NEXT: }
; CHECK: declare double @llvm.fabs.f64(double) #0
; CHECK: declare float @llvm.fabs.f32(float) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define double @f(float %x) {
  %v0 = fpext float %x to double
  %v1 = call double @llvm.fabs.f64(double %v0)
  ret double %v1
}

declare double @llvm.fabs.f64(double)
