; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x47800000), rounding nearest it gives flags=none,
; where it should give flags=invalid optional=inexact.
; CHECK: f:                                      # @f
; CHECK: cvttss2si	%xmm0, %eax
; CHECK: retq

define i16 @f(float %x) strictfp {
  %v0 = call i16 @llvm.experimental.constrained.fptosi.i16.f32(float %x, metadata !"fpexcept.strict") strictfp
  ret i16 %v0
}

declare i16 @llvm.experimental.constrained.fptosi.i16.f32(float, metadata)
