; RUN: llc -mtriple=aarch64-linux-gnu -global-isel -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(126, 0) it gives -1,
; where it should give -127.
; CHECK: f:                                      // @f
; CHECK: mov	x8, xzr
; CHECK-NEXT: neg	w9, w1
; CHECK-NEXT: and	w10, w0, #0xff
; CHECK-NEXT: sub	x8, x8, w9, uxtb
; CHECK-NEXT: and	x9, x9, #0x7
; CHECK-NEXT: lsr	w9, w10, w9
; CHECK-NEXT: and	x8, x8, #0x7
; CHECK-NEXT: lsl	w8, w0, w8
; CHECK-NEXT: eon	w0, w9, w8
; CHECK-NEXT: ret

define i8 @f(i8 %x, i8 %y) {
  %v0 = call i8 @llvm.fshl.i8(i8 %x, i8 %x, i8 %y)
  %v1 = xor i8 %v0, -1
  ret i8 %v1
}

declare i8 @llvm.fshl.i8(i8, i8, i8)
