; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+fullfp16 -O0 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x7C00) it gives 18446744073709551615,
; where it should give -1.
; CHECK: f:                                      // @f
; CHECK: fcvtzu	x0, h0
; CHECK-NEXT: mov	x1, xzr
; CHECK-NEXT: ret

define i128 @f(half %x) {
  %v0 = call i128 @llvm.fptoui.sat.i128.f16(half %x)
  ret i128 %v0
}

declare i128 @llvm.fptoui.sat.i128.f16(half)
