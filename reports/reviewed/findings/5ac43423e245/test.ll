; RUN: llc -mtriple=aarch64-linux-gnu -mattr=+fullfp16 -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x7BFF) it gives 262016,
; where it should give -1.
; CHECK: f:                                      // @f
; CHECK: fcvtzu	w0, h0, #2
; CHECK-NEXT: ret

define i32 @f(half %x) {
  %v0 = fmul half %x, 4.0
  %v1 = call i32 @llvm.fptoui.sat.i32.f16(half %v0)
  ret i32 %v1
}

declare i32 @llvm.fptoui.sat.i32.f16(half)
