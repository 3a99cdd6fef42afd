; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(), rounding downward it gives 0x00000000,
; where it should give 0x80000000.
; CHECK: define float @f() #0 {
; CHECK-NEXT: ret float 0.000000e+00
; CHECK-NEXT: }
; CHECK: declare float @llvm.experimental.constrained.fsub.f32(float, float, metadata, metadata) #1
; CHECK: attributes #0 = { strictfp }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite) }

define float @f() strictfp {
  %v0 = call float @llvm.experimental.constrained.fsub.f32(float 0.0, float 0.0, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret float %v0
}

declare float @llvm.experimental.constrained.fsub.f32(float, float, metadata, metadata)
