; RUN: llc -mtriple=x86_64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0xFFFF8000000000000000, 0xC03E8000000000000000) it gives 0x7FFF8000000000000000,
; where it should give 0x00000000000000000000.
; CHECK: f:                                      # @f
; CHECK: subq	$40, %rsp
; CHECK: fldt	48(%rsp)
; CHECK-NEXT: fldt	64(%rsp)
; CHECK-NEXT: fstpt	16(%rsp)
; CHECK-NEXT: fstpt	(%rsp)
; CHECK-NEXT: callq	powl@PLT
; CHECK-NEXT: addq	$40, %rsp
; CHECK: retq

define x86_fp80 @f(x86_fp80 %x, x86_fp80 %y) {
  %v0 = call x86_fp80 @llvm.pow.f80(x86_fp80 %x, x86_fp80 %y)
  ret x86_fp80 %v0
}

declare x86_fp80 @llvm.pow.f80(x86_fp80, x86_fp80)
