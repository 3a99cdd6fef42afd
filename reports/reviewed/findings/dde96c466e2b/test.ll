; RUN: llc -mtriple=x86_64-linux-gnu -global-isel -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(1, 167) it gives 3450873173395281893717377931138512726225554486085193277581262111899648,
; where it should give 187072209578355573530071658587684226515959365500928.
; CHECK: f:                                      # @f
; CHECK: pushq	%rbp
; CHECK: pushq	%r15
; CHECK: pushq	%r14
; CHECK: pushq	%r13
; CHECK: pushq	%r12
; CHECK: pushq	%rbx
; CHECK: movq	%rdi, -8(%rsp)                  # 8-byte Spill
; CHECK-NEXT: movq	%rsi, %r14
; CHECK-NEXT: movq	%rdx, %r12
; CHECK-NEXT: movq	%rcx, -80(%rsp)                 # 8-byte Spill
; CHECK-NEXT: movq	%r8, -40(%rsp)                  # 8-byte Spill
; CHECK-NEXT: movq	%r9, %r10
; CHECK-NEXT: movq	56(%rsp), %rsi
; CHECK-NEXT: movq	64(%rsp), %rdx
; CHECK-NEXT: movq	72(%rsp), %rcx
; CHECK-NEXT: movl	$128, %r9d
; CHECK-NEXT: movq	%r10, %rax
; CHECK-NEXT: subq	$128, %rax
; CHECK-NEXT: movq	%rax, -24(%rsp)                 # 8-byte Spill
; CHECK-NEXT: setb	%al
; CHECK-NEXT: cmpb	$1, %al
; CHECK-NEXT: movq	%rsi, %rax
; CHECK-NEXT: movq	%rsi, %r15
; CHECK-NEXT: sbbq	$0, %rax
; CHECK-NEXT: movq	%rax, -32(%rsp)                 # 8-byte Spill
; CHECK-NEXT: setb	%al
; CHECK-NEXT: cmpb	$1, %al
; CHECK-NEXT: movq	%rdx, %rax
; CHECK-NEXT: sbbq	$0, %rax
; CHECK-NEXT: movq	%rax, -16(%rsp)                 # 8-byte Spill
; CHECK-NEXT: setb	%al
; CHECK-NEXT: cmpb	$1, %al
; CHECK-NEXT: movq	%rcx, %rax
; CHECK-NEXT: sbbq	$0, %rax
; CHECK-NEXT: movq	%rax, -48(%rsp)                 # 8-byte Spill
; CHECK-NEXT: subq	%r10, %r9
; CHECK-NEXT: setb	%al
; CHECK-NEXT: cmpb	$1, %al
; CHECK-NEXT: movl	$0, %esi
; CHECK-NEXT: sbbq	%r15, %rsi
; CHECK-NEXT: setb	%al
; CHECK-NEXT: cmpb	$1, %al
; CHECK-NEXT: movl	$0, %edi
; CHECK-NEXT: sbbq	%rdx, %rdi
; CHECK-NEXT: setb	%al
; CHECK-NEXT: cmpb	$1, %al
; CHECK-NEXT: movl	$0, %r8d
; CHECK-NEXT: sbbq	%rcx, %r8
; CHECK-NEXT: movq	%rcx, %rbx
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: cmpq	$128, %r10
; CHECK-NEXT: setb	%al
; CHECK-NEXT: xorl	%ecx, %ecx
; CHECK-NEXT: xorl	%r11d, %r11d
; CHECK-NEXT: cmpq	$0, %r15
; CHECK-NEXT: setb	%cl
; CHECK-NEXT: sete	%r11b
; CHECK-NEXT: testl	%r11d, %r11d
; CHECK-NEXT: cmovnew	%ax, %cx
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: xorl	%r11d, %r11d
; CHECK-NEXT: cmpq	$0, %rdx
; CHECK-NEXT: movq	%rdx, %r13
; CHECK-NEXT: setb	%al
; CHECK-NEXT: sete	%r11b
; CHECK-NEXT: testl	%r11d, %r11d
; CHECK-NEXT: cmovnew	%cx, %ax
; CHECK-NEXT: xorl	%edx, %edx
; CHECK-NEXT: xorl	%ecx, %ecx
; CHECK-NEXT: cmpq	$0, %rbx
; CHECK-NEXT: setb	%dl
; CHECK-NEXT: sete	%cl
; CHECK-NEXT: testl	%ecx, %ecx
; CHECK-NEXT: cmovnew	%ax, %dx
; CHECK-NEXT: movl	%edx, -84(%rsp)                 # 4-byte Spill
; CHECK-NEXT: movq	%r10, %rax
; CHECK-NEXT: xorq	$0, %rax
; CHECK-NEXT: movq	%r15, %rcx
; CHECK-NEXT: xorq	$0, %rcx
; CHECK-NEXT: orq	%rax, %rcx
; CHECK-NEXT: movq	%r13, %rax
; CHECK-NEXT: movq	%r13, %rbp
; CHECK-NEXT: xorq	$0, %rax
; CHECK-NEXT: movq	%rbx, %rdx
; CHECK-NEXT: movq	%rbx, %r11
; CHECK-NEXT: xorq	$0, %r11
; CHECK-NEXT: orq	%rax, %r11
; CHECK-NEXT: orq	%rcx, %r11
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: cmpq	$0, %r11
; CHECK-NEXT: sete	%al
; CHECK-NEXT: movl	%eax, -88(%rsp)                 # 4-byte Spill
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: movl	$64, %r13d
; CHECK-NEXT: subq	%r10, %r13
; CHECK-NEXT: movq	%r13, -56(%rsp)                 # 8-byte Spill
; CHECK-NEXT: seta	%al
; CHECK-NEXT: xorl	%ecx, %ecx
; CHECK-NEXT: xorl	%ebx, %ebx
; CHECK-NEXT: cmpq	$0, %r15
; CHECK-NEXT: setb	%cl
; CHECK-NEXT: sete	%bl
; CHECK-NEXT: testl	%ebx, %ebx
; CHECK-NEXT: cmovnew	%ax, %cx
; CHECK-NEXT: xorl	%ebx, %ebx
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: cmpq	$0, %rbp
; CHECK-NEXT: setb	%bl
; CHECK-NEXT: sete	%al
; CHECK-NEXT: testl	%eax, %eax
; CHECK-NEXT: cmovnew	%cx, %bx
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: xorl	%ecx, %ecx
; CHECK-NEXT: cmpq	$0, %rdx
; CHECK-NEXT: setb	%al
; CHECK-NEXT: sete	%cl
; CHECK-NEXT: testl	%ecx, %ecx
; CHECK-NEXT: cmovnew	%bx, %ax
; CHECK-NEXT: xorl	%edx, %edx
; CHECK-NEXT: cmpq	$0, %r11
; CHECK-NEXT: sete	%dl
; CHECK-NEXT: movq	%r14, %rbp
; CHECK-NEXT: movl	%r10d, %ecx
; CHECK-NEXT: shlq	%cl, %rbp
; CHECK-NEXT: movq	%r14, %rbx
; CHECK-NEXT: movl	%r13d, %ecx
; CHECK-NEXT: shrq	%cl, %rbx
; CHECK-NEXT: movq	%r12, %r15
; CHECK-NEXT: movl	%r10d, %ecx
; CHECK-NEXT: shlq	%cl, %r15
; CHECK-NEXT: orq	%rbx, %r15
; CHECK-NEXT: leaq	-64(%r10), %rcx
; CHECK-NEXT: movq	%rcx, -64(%rsp)                 # 8-byte Spill
; CHECK-NEXT: movq	%r14, %r13
; CHECK: shlq	%cl, %r13
; CHECK-NEXT: andl	$1, %eax
; CHECK-NEXT: cmovneq	%r15, %r13
; CHECK-NEXT: movl	$0, %eax
; CHECK-NEXT: cmoveq	%rax, %rbp
; CHECK-NEXT: andl	$1, %edx
; CHECK-NEXT: cmovneq	%r12, %r13
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: movl	$64, %r15d
; CHECK-NEXT: subq	%r9, %r15
; CHECK-NEXT: seta	%al
; CHECK-NEXT: xorl	%ecx, %ecx
; CHECK-NEXT: xorl	%edx, %edx
; CHECK-NEXT: cmpq	$0, %rsi
; CHECK-NEXT: setb	%cl
; CHECK-NEXT: sete	%dl
; CHECK-NEXT: testl	%edx, %edx
; CHECK-NEXT: cmovnew	%ax, %cx
; CHECK-NEXT: xorl	%edx, %edx
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: cmpq	$0, %rdi
; CHECK-NEXT: setb	%dl
; CHECK-NEXT: sete	%al
; CHECK-NEXT: testl	%eax, %eax
; CHECK-NEXT: cmovnew	%cx, %dx
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: xorl	%ecx, %ecx
; CHECK-NEXT: cmpq	$0, %r8
; CHECK-NEXT: setb	%al
; CHECK-NEXT: sete	%cl
; CHECK-NEXT: testl	%ecx, %ecx
; CHECK-NEXT: cmovnew	%dx, %ax
; CHECK-NEXT: movq	%r9, %rcx
; CHECK-NEXT: xorq	$0, %rcx
; CHECK-NEXT: xorq	$0, %rsi
; CHECK-NEXT: orq	%rcx, %rsi
; CHECK-NEXT: xorq	$0, %rdi
; CHECK-NEXT: orq	%rsi, %rdi
; CHECK-NEXT: xorq	$0, %r8
; CHECK-NEXT: orq	%rdi, %r8
; CHECK-NEXT: xorl	%edx, %edx
; CHECK-NEXT: cmpq	$0, %r8
; CHECK-NEXT: sete	%dl
; CHECK-NEXT: movq	%r12, -72(%rsp)                 # 8-byte Spill
; CHECK-NEXT: movq	%r12, %r8
; CHECK-NEXT: movl	%r9d, %ecx
; CHECK-NEXT: shrq	%cl, %r8
; CHECK-NEXT: movq	%r14, %rsi
; CHECK-NEXT: shrq	%cl, %rsi
; CHECK-NEXT: movq	%r12, %rdi
; CHECK-NEXT: movl	%r15d, %ecx
; CHECK-NEXT: shlq	%cl, %rdi
; CHECK-NEXT: orq	%rsi, %rdi
; CHECK-NEXT: leaq	-64(%r9), %rcx
; CHECK-NEXT: movq	%r12, %r9
; CHECK: shrq	%cl, %r9
; CHECK-NEXT: andl	$1, %eax
; CHECK-NEXT: cmovneq	%rdi, %r9
; CHECK-NEXT: andl	$1, %edx
; CHECK-NEXT: cmovneq	%r14, %r9
; CHECK-NEXT: testl	%eax, %eax
; CHECK-NEXT: movl	$0, %r12d
; CHECK-NEXT: cmoveq	%r12, %r8
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: cmpq	$64, %r10
; CHECK-NEXT: setb	%al
; CHECK-NEXT: xorl	%ecx, %ecx
; CHECK-NEXT: xorl	%edx, %edx
; CHECK-NEXT: cmpq	$0, 56(%rsp)
; CHECK-NEXT: setb	%cl
; CHECK-NEXT: sete	%dl
; CHECK-NEXT: testl	%edx, %edx
; CHECK-NEXT: cmovnew	%ax, %cx
; CHECK-NEXT: xorl	%edx, %edx
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: cmpq	$0, 64(%rsp)
; CHECK-NEXT: setb	%dl
; CHECK-NEXT: sete	%al
; CHECK-NEXT: testl	%eax, %eax
; CHECK-NEXT: cmovnew	%cx, %dx
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: xorl	%ecx, %ecx
; CHECK-NEXT: cmpq	$0, 72(%rsp)
; CHECK-NEXT: setb	%al
; CHECK-NEXT: sete	%cl
; CHECK-NEXT: testl	%ecx, %ecx
; CHECK-NEXT: cmovnew	%dx, %ax
; CHECK-NEXT: xorl	%r15d, %r15d
; CHECK-NEXT: cmpq	$0, %r11
; CHECK-NEXT: sete	%r15b
; CHECK-NEXT: movq	-80(%rsp), %rdx                 # 8-byte Reload
; CHECK-NEXT: movq	%rdx, %rbx
; CHECK-NEXT: movl	%r10d, %ecx
; CHECK-NEXT: shlq	%cl, %rbx
; CHECK-NEXT: movq	%rdx, %rsi
; CHECK-NEXT: movq	%rdx, %rdi
; CHECK-NEXT: movq	-56(%rsp), %rcx                 # 8-byte Reload
; CHECK: shrq	%cl, %rsi
; CHECK-NEXT: movq	-40(%rsp), %rdx                 # 8-byte Reload
; CHECK-NEXT: movq	%rdx, %r11
; CHECK-NEXT: movl	%r10d, %ecx
; CHECK-NEXT: shlq	%cl, %r11
; CHECK-NEXT: orq	%rsi, %r11
; CHECK-NEXT: movq	-64(%rsp), %rcx                 # 8-byte Reload
; CHECK: shlq	%cl, %rdi
; CHECK-NEXT: andl	$1, %eax
; CHECK-NEXT: cmovneq	%r11, %rdi
; CHECK-NEXT: cmoveq	%r12, %rbx
; CHECK-NEXT: andl	$1, %r15d
; CHECK-NEXT: cmovneq	%rdx, %rdi
; CHECK-NEXT: orq	%r9, %rbx
; CHECK-NEXT: orq	%r8, %rdi
; CHECK-NEXT: movl	$64, %r10d
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: movq	-24(%rsp), %r9                  # 8-byte Reload
; CHECK-NEXT: subq	%r9, %r10
; CHECK-NEXT: seta	%al
; CHECK-NEXT: xorl	%ecx, %ecx
; CHECK-NEXT: xorl	%esi, %esi
; CHECK-NEXT: movq	-32(%rsp), %r11                 # 8-byte Reload
; CHECK-NEXT: cmpq	$0, %r11
; CHECK-NEXT: setb	%cl
; CHECK-NEXT: sete	%sil
; CHECK-NEXT: testl	%esi, %esi
; CHECK-NEXT: cmovnew	%ax, %cx
; CHECK-NEXT: xorl	%eax, %eax
; CHECK-NEXT: xorl	%esi, %esi
; CHECK-NEXT: movq	-16(%rsp), %r15                 # 8-byte Reload
; CHECK-NEXT: cmpq	$0, %r15
; CHECK-NEXT: setb	%al
; CHECK-NEXT: sete	%sil
; CHECK-NEXT: testl	%esi, %esi
; CHECK-NEXT: cmovnew	%cx, %ax
; CHECK-NEXT: xorl	%r8d, %r8d
; CHECK-NEXT: xorl	%ecx, %ecx
; CHECK-NEXT: movq	-48(%rsp), %r12                 # 8-byte Reload
; CHECK-NEXT: cmpq	$0, %r12
; CHECK-NEXT: setb	%r8b
; CHECK-NEXT: sete	%cl
; CHECK-NEXT: testl	%ecx, %ecx
; CHECK-NEXT: cmovnew	%ax, %r8w
; CHECK-NEXT: movq	%r9, %rcx
; CHECK-NEXT: movq	%r9, %rax
; CHECK-NEXT: xorq	$0, %rax
; CHECK-NEXT: movq	%r11, %rsi
; CHECK-NEXT: xorq	$0, %rsi
; CHECK-NEXT: orq	%rax, %rsi
; CHECK-NEXT: movq	%r15, %rax
; CHECK-NEXT: xorq	$0, %rax
; CHECK-NEXT: orq	%rsi, %rax
; CHECK-NEXT: movq	%r12, %rsi
; CHECK-NEXT: xorq	$0, %rsi
; CHECK-NEXT: orq	%rax, %rsi
; CHECK-NEXT: xorl	%r9d, %r9d
; CHECK-NEXT: cmpq	$0, %rsi
; CHECK-NEXT: sete	%r9b
; CHECK-NEXT: movq	%r14, %r11
; CHECK-NEXT: movq	%rcx, %rax
; CHECK-NEXT: shlq	%cl, %r11
; CHECK-NEXT: movq	%r14, %rsi
; CHECK-NEXT: movl	%r10d, %ecx
; CHECK-NEXT: shrq	%cl, %rsi
; CHECK-NEXT: movq	-72(%rsp), %r15                 # 8-byte Reload
; CHECK-NEXT: movq	%r15, %r10
; CHECK-NEXT: movl	%eax, %ecx
; CHECK-NEXT: shlq	%cl, %r10
; CHECK-NEXT: orq	%rsi, %r10
; CHECK-NEXT: leaq	-64(%rax), %rcx
; CHECK: shlq	%cl, %r14
; CHECK-NEXT: andl	$1, %r8d
; CHECK-NEXT: cmovneq	%r10, %r14
; CHECK-NEXT: movl	$0, %eax
; CHECK-NEXT: cmoveq	%rax, %r11
; CHECK-NEXT: andl	$1, %r9d
; CHECK-NEXT: cmovneq	%r15, %r14
; CHECK-NEXT: andl	$1, -84(%rsp)                   # 4-byte Folded Spill
; CHECK-NEXT: cmoveq	%rax, %rbp
; CHECK-NEXT: movl	$0, %eax
; CHECK-NEXT: cmoveq	%rax, %r13
; CHECK-NEXT: cmovneq	%rbx, %r11
; CHECK-NEXT: cmovneq	%rdi, %r14
; CHECK-NEXT: andl	$1, -88(%rsp)                   # 4-byte Folded Spill
; CHECK-NEXT: cmovneq	-80(%rsp), %r11                 # 8-byte Folded Reload
; CHECK-NEXT: cmovneq	%rdx, %r14
; CHECK-NEXT: movq	-8(%rsp), %rax                  # 8-byte Reload
; CHECK-NEXT: movq	%rbp, (%rax)
; CHECK-NEXT: movq	%r13, 8(%rax)
; CHECK-NEXT: movq	%r11, 16(%rax)
; CHECK-NEXT: movq	%r14, 24(%rax)
; CHECK-NEXT: popq	%rbx
; CHECK: popq	%r12
; CHECK: popq	%r13
; CHECK: popq	%r14
; CHECK: popq	%r15
; CHECK: popq	%rbp
; CHECK: retq

define i256 @f(i256 %x, i256 %y) {
  %v0 = shl i256 %x, %y
  ret i256 %v0
}
