; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFFA00000, 0x00000000) it gives 0x7FE00000,
; where it should give 0x00000000|0x80000000.
; CHECK: define float @f(float %x, float %y) {
; CHECK-NEXT: %v1 = call nsz float @llvm.minnum.f32(float %x, float %y)
; CHECK-NEXT: ret float %v1
; CHECK-NEXT: }
; CHECK: declare float @llvm.minnum.f32(float, float) #0
; CHECK: attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

define float @f(float %x, float %y) {
  %v0 = fcmp ole float %x, %y
  %v1 = select nnan nsz i1 %v0, float %x, float %y
  ret float %v1
}
