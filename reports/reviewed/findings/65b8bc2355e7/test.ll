; RUN: opt -passes=instsimplify %s -S | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x7FA00000), rounding nearest it gives 0x7FA00000,
; where it should give qnan.
; CHECK: define float @f(float %x) #0 {
; CHECK-NEXT: ret float %x
; CHECK-NEXT: }
; CHECK: declare float @llvm.experimental.constrained.fmul.f32(float, float, metadata, metadata) #1
; CHECK: attributes #0 = { strictfp }
; CHECK-NEXT: attributes #1 = { nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite) }

define float @f(float %x) strictfp {
  %v0 = call float @llvm.experimental.constrained.fmul.f32(float 1.0, float %x, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  ret float %v0
}

declare float @llvm.experimental.constrained.fmul.f32(float, float, metadata, metadata)
