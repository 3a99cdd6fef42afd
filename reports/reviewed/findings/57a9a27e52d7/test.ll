; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x3F800000), rounding nearest it gives flags=inexact,
; where it should give flags=none.
; CHECK: f:                                      # @f
; CHECK: pushq	%rax
; CHECK: callq	__fixsfti@PLT
; CHECK-NEXT: popq	%rcx
; CHECK: retq

define i128 @f(float %x) strictfp {
  %v0 = call i128 @llvm.experimental.constrained.fptosi.i128.f32(float %x, metadata !"fpexcept.strict") strictfp
  ret i128 %v0
}

declare i128 @llvm.experimental.constrained.fptosi.i128.f32(float, metadata)
