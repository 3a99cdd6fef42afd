; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x7FA00000), rounding nearest it gives flags=none,
; where it should give flags=invalid.
; CHECK: define float @f(float %x) #0 {
; CHECK-NEXT: ret float %x
; CHECK-NEXT: }
; CHECK: declare float @llvm.experimental.constrained.fsub.f32(float, float, metadata, metadata) #1
; CHECK: attributes #0 = { strictfp }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite) }

define float @f(float %x) strictfp {
  %v0 = call nnan float @llvm.experimental.constrained.fsub.f32(float %x, float 0.0, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  ret float %v0
}

declare float @llvm.experimental.constrained.fsub.f32(float, float, metadata, metadata)
