; RUN: llc -mtriple=x86_64-linux-gnu -mattr=+avx512f,+avx512vl,+avx512dq,+avx512bw -O0 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([2, 3, 6, 2], [1, 0, 1, 0], [16, 16, 0, -3]) it gives [2, 16, 0, -3],
; where it should give [2, 16, 6, -3].
; CHECK: pushq	%rbp
; CHECK: pushq	%r15
; CHECK: pushq	%r14
; CHECK: pushq	%r13
; CHECK: pushq	%r12
; CHECK: pushq	%rbx
; CHECK: movq	%r8, %r14
; CHECK: movq	%rcx, %r15
; CHECK: movq	%rdx, %r12
; CHECK: movq	%rsi, %r13
; CHECK: vpslld	$31, %xmm0, %xmm0
; CHECK: movq	%rdi, %rax
; CHECK: movq	%rax, -8(%rsp)                  # 8-byte Spill
; CHECK: movq	136(%rsp), %rcx
; CHECK: movq	128(%rsp), %rdx
; CHECK: movq	120(%rsp), %r8
; CHECK: movq	112(%rsp), %rsi
; CHECK: movq	104(%rsp), %rbx
; CHECK: movq	96(%rsp), %r11
; CHECK: movq	88(%rsp), %r10
; CHECK: movq	80(%rsp), %rax
; CHECK: movq	%rax, -16(%rsp)                 # 8-byte Spill
; CHECK: movq	72(%rsp), %rax
; CHECK: movq	64(%rsp), %rbp
; CHECK: movq	%rbp, -32(%rsp)                 # 8-byte Spill
; CHECK: movq	56(%rsp), %rbp
; CHECK: movq	%rbp, -24(%rsp)                 # 8-byte Spill
; CHECK: vmovmskps	%xmm0, %ebp
; CHECK: testb	$8, %bpl
; CHECK: cmovneq	%rax, %rcx
; CHECK: movq	-32(%rsp), %rax                 # 8-byte Reload
; CHECK: cmovneq	%rax, %rdx
; CHECK: kshiftrb	$2, %k0, %k0
; CHECK: kmovd	%k0, %eax
; CHECK: testb	$1, %al
; CHECK: movq	-24(%rsp), %rax                 # 8-byte Reload
; CHECK: cmovneq	%r9, %rsi
; CHECK: movq	-16(%rsp), %r9                  # 8-byte Reload
; CHECK: cmovneq	%rax, %r8
; CHECK: movq	-8(%rsp), %rax                  # 8-byte Reload
; CHECK: testb	$1, %bpl
; CHECK: cmovneq	%r13, %r9
; CHECK: cmovneq	%r12, %r10
; CHECK: testb	$2, %bpl
; CHECK: cmovneq	%r15, %r11
; CHECK: cmovneq	%r14, %rbx
; CHECK: movq	%rbx, 24(%rdi)
; CHECK: movq	%r11, 16(%rdi)
; CHECK: movq	%r10, 8(%rdi)
; CHECK: movq	%r9, (%rdi)
; CHECK: movq	%r8, 40(%rdi)
; CHECK: movq	%rsi, 32(%rdi)
; CHECK: movq	%rdx, 48(%rdi)
; CHECK: movq	%rcx, 56(%rdi)
; CHECK: popq	%rbx
; CHECK: popq	%r12
; CHECK: popq	%r13
; CHECK: popq	%r14
; CHECK: popq	%r15
; CHECK: popq	%rbp
; CHECK: retq

define <4 x i128> @f(<4 x i128> %x, <4 x i1> %y, <4 x i128> %z) strictfp {
  %v0 = select <4 x i1> %y, <4 x i128> %x, <4 x i128> %z
  ret <4 x i128> %v0
}
