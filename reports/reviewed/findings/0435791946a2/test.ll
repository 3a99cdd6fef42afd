; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x7FFF8000000000000000000000000000), rounding nearest it gives flags=invalid,
; where it should give flags=none.
; CHECK: f:                                      # @f
; CHECK: pushq	%rax
; CHECK: movaps	%xmm0, %xmm1
; CHECK-NEXT: callq	__letf2@PLT
; CHECK-NEXT: testl	%eax, %eax
; CHECK-NEXT: setle	%al
; CHECK-NEXT: popq	%rcx
; CHECK: retq

define i1 @f(fp128 %x) strictfp {
  %v0 = call i1 @llvm.experimental.constrained.fcmp.f128(fp128 %x, fp128 %x, metadata !"ole", metadata !"fpexcept.strict") strictfp
  ret i1 %v0
}

declare i1 @llvm.experimental.constrained.fcmp.f128(fp128, fp128, metadata, metadata)
