; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(-3) it gives 0xBF800000,
; where it should give 0x7F800000.
; CHECK: f:                                      # @f
; CHECK: movq	%rsi, %rax
; CHECK-NEXT: orq	%rcx, %rax
; CHECK-NEXT: movq	%rdi, %r8
; CHECK-NEXT: orq	%rdx, %r8
; CHECK-NEXT: orq	%rax, %r8
; CHECK-NEXT: je	.LBB0_1
; CHECK: pushq	%r14
; CHECK: pushq	%rbx
; CHECK: subq	$72, %rsp
; CHECK: bsrq	%rcx, %rax
; CHECK-NEXT: xorl	$63, %eax
; CHECK-NEXT: bsrq	%rdx, %r8
; CHECK-NEXT: xorl	$63, %r8d
; CHECK-NEXT: orl	$64, %r8d
; CHECK-NEXT: testq	%rcx, %rcx
; CHECK-NEXT: cmovnel	%eax, %r8d
; CHECK-NEXT: bsrq	%rsi, %r9
; CHECK-NEXT: xorl	$63, %r9d
; CHECK-NEXT: bsrq	%rdi, %rax
; CHECK-NEXT: xorl	$63, %eax
; CHECK-NEXT: orl	$64, %eax
; CHECK-NEXT: testq	%rsi, %rsi
; CHECK-NEXT: cmovnel	%r9d, %eax
; CHECK-NEXT: subl	$-128, %eax
; CHECK-NEXT: movq	%rdx, %r9
; CHECK-NEXT: orq	%rcx, %r9
; CHECK-NEXT: cmovnel	%r8d, %eax
; CHECK-NEXT: movl	$256, %r10d                     # imm = 0x100
; CHECK-NEXT: subl	%eax, %r10d
; CHECK-NEXT: movl	$255, %r9d
; CHECK-NEXT: subl	%eax, %r9d
; CHECK-NEXT: cmpl	$25, %r10d
; CHECK-NEXT: jl	.LBB0_10
; CHECK: cmpl	$26, %r10d
; CHECK-NEXT: je	.LBB0_7
; CHECK: cmpl	$25, %r10d
; CHECK-NEXT: jne	.LBB0_6
; CHECK: addq	%rdi, %rdi
; CHECK-NEXT: jmp	.LBB0_7
; CHECK-NEXT: .LBB0_1:
; CHECK: xorps	%xmm0, %xmm0
; CHECK-NEXT: retq
; CHECK-NEXT: .LBB0_10:                               # %itofp-if-else
; CHECK: movq	%rdi, 32(%rsp)
; CHECK-NEXT: xorps	%xmm0, %xmm0
; CHECK-NEXT: movaps	%xmm0, 16(%rsp)
; CHECK-NEXT: movaps	%xmm0, (%rsp)
; CHECK-NEXT: addb	$24, %al
; CHECK-NEXT: movl	%eax, %ecx
; CHECK-NEXT: shrb	$3, %cl
; CHECK-NEXT: andb	$24, %cl
; CHECK-NEXT: negb	%cl
; CHECK-NEXT: movsbq	%cl, %rcx
; CHECK-NEXT: movq	32(%rsp,%rcx), %rdx
; CHECK-NEXT: movl	%eax, %ecx
; CHECK-NEXT: shlq	%cl, %rdx
; CHECK-NEXT: jmp	.LBB0_11
; CHECK-NEXT: .LBB0_6:                                # %itofp-sw-default
; CHECK-NEXT: xorps	%xmm0, %xmm0
; CHECK-NEXT: movaps	%xmm0, -16(%rsp)
; CHECK-NEXT: movaps	%xmm0, -32(%rsp)
; CHECK-NEXT: movq	%rdi, -64(%rsp)
; CHECK-NEXT: movq	%rsi, -56(%rsp)
; CHECK-NEXT: movq	%rdx, -48(%rsp)
; CHECK-NEXT: movq	%rcx, -40(%rsp)
; CHECK-NEXT: movb	$-26, %r8b
; CHECK-NEXT: subb	%al, %r8b
; CHECK-NEXT: movl	%r8d, %r11d
; CHECK-NEXT: shrb	$6, %r11b
; CHECK-NEXT: movzbl	%r11b, %ebx
; CHECK-NEXT: movq	-64(%rsp,%rbx,8), %r11
; CHECK-NEXT: movq	-56(%rsp,%rbx,8), %rbx
; CHECK-NEXT: movq	%rcx, %r14
; CHECK-NEXT: movl	%r8d, %ecx
; CHECK-NEXT: shrdq	%cl, %rbx, %r11
; CHECK-NEXT: addb	$26, %al
; CHECK-NEXT: movq	%rdi, -96(%rsp)
; CHECK-NEXT: movaps	%xmm0, -112(%rsp)
; CHECK-NEXT: movaps	%xmm0, -128(%rsp)
; CHECK-NEXT: movq	%rsi, -88(%rsp)
; CHECK-NEXT: movq	%rdx, -80(%rsp)
; CHECK-NEXT: movq	%r14, -72(%rsp)
; CHECK-NEXT: movl	%eax, %ecx
; CHECK-NEXT: shrb	$3, %cl
; CHECK-NEXT: andb	$24, %cl
; CHECK-NEXT: negb	%cl
; CHECK-NEXT: movsbq	%cl, %rcx
; CHECK-NEXT: movq	-80(%rsp,%rcx), %rdx
; CHECK-NEXT: movq	-96(%rsp,%rcx), %rsi
; CHECK-NEXT: movq	-88(%rsp,%rcx), %rdi
; CHECK-NEXT: movq	%rsi, %r8
; CHECK-NEXT: orq	%rdx, %r8
; CHECK-NEXT: movq	-72(%rsp,%rcx), %rbx
; CHECK-NEXT: orq	%rdi, %rbx
; CHECK-NEXT: movl	%eax, %ecx
; CHECK-NEXT: shldq	%cl, %r8, %rbx
; CHECK-NEXT: shldq	%cl, %rdi, %rdx
; CHECK-NEXT: shlq	%cl, %rsi
; CHECK-NEXT: orq	%rdx, %rsi
; CHECK-NEXT: xorl	%edi, %edi
; CHECK-NEXT: orq	%rbx, %rsi
; CHECK-NEXT: setne	%dil
; CHECK-NEXT: orq	%r11, %rdi
; CHECK-NEXT: .LBB0_7:                                # %itofp-sw-epilog
; CHECK-NEXT: movl	%edi, %edx
; CHECK-NEXT: shrl	$2, %edx
; CHECK-NEXT: andl	$1, %edx
; CHECK-NEXT: orq	%rdi, %rdx
; CHECK-NEXT: addq	$1, %rdx
; CHECK-NEXT: testl	$67108864, %edx                 # imm = 0x4000000
; CHECK-NEXT: jne	.LBB0_9
; CHECK: shrq	$2, %rdx
; CHECK-NEXT: jmp	.LBB0_11
; CHECK-NEXT: .LBB0_9:                                # %itofp-if-then20
; CHECK-NEXT: shrq	$3, %rdx
; CHECK-NEXT: movl	%r10d, %r9d
; CHECK-NEXT: .LBB0_11:                               # %itofp-if-end26
; CHECK-NEXT: shll	$23, %r9d
; CHECK-NEXT: andl	$8388607, %edx                  # imm = 0x7FFFFF
; CHECK-NEXT: leal	1065353216(%r9,%rdx), %eax
; CHECK-NEXT: movd	%eax, %xmm0
; CHECK-NEXT: addq	$72, %rsp
; CHECK: popq	%rbx
; CHECK: popq	%r14
; CHECK: retq

define float @f(i256 %x) {
  %v0 = uitofp i256 %x to float
  ret float %v0
}
