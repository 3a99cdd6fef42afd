; RUN: opt -passes=instsimplify %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x00000000), rounding downward it gives 0x00000000,
; where it should give 0x80000000.
; CHECK: define float @f(float %x) #0 {
; CHECK-NEXT: ret float %x
; CHECK-NEXT: }
; CHECK: declare float @llvm.experimental.constrained.fsub.f32(float, float, metadata, metadata) #1
; CHECK: attributes #0 = { strictfp }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite) }

define float @f(float %x) strictfp {
  %v0 = fneg float %x
  %v1 = call float @llvm.experimental.constrained.fsub.f32(float -0.0, float %v0, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret float %v1
}

declare float @llvm.experimental.constrained.fsub.f32(float, float, metadata, metadata)
