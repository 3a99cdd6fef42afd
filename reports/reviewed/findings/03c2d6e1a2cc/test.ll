; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+sve -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0), 256-bit vectors it gives 1,
; where it should give 0.
; CHECK: f:                                      // @f
; CHECK: mov	w8, #1                          // =0x1
; CHECK-NEXT: bic	w0, w8, w0
; CHECK-NEXT: ret

define i1 @f(i1 %x) {
  %v0 = call i32 @llvm.vscale.i32()
  %v1 = trunc i32 %v0 to i1
  %v2 = add i1 %v1, %x
  ret i1 %v2
}

declare i32 @llvm.vscale.i32()
