; RUN: llc -mtriple=riscv64-linux-gnu -mattr=+m,+d,+zfh,+zbb -global-isel -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(7) it gives 254,
; where it should give -512.
; CHECK: .attribute	4, 16
; CHECK-NEXT: .attribute	5, "rv64i2p1_m2p0_f2p2_d2p2_zicsr2p0_zmmul1p0_zfh1p0_zfhmin1p0_zbb1p0"
; CHECK: f:                                      # @f
; CHECK: rev8	a0, a0
; CHECK-NEXT: lui	a1, 1
; CHECK-NEXT: srli	a0, a0, 52
; CHECK-NEXT: addi	a2, a1, -820
; CHECK-NEXT: addi	a1, a1, -1366
; CHECK-NEXT: andi	a3, a0, 240
; CHECK-NEXT: slli	a0, a0, 4
; CHECK-NEXT: srli	a3, a3, 4
; CHECK-NEXT: andi	a0, a0, 240
; CHECK-NEXT: or	a0, a3, a0
; CHECK-NEXT: and	a3, a0, a2
; CHECK-NEXT: slli	a0, a0, 2
; CHECK-NEXT: srli	a3, a3, 2
; CHECK-NEXT: and	a0, a0, a2
; CHECK-NEXT: or	a0, a3, a0
; CHECK-NEXT: and	a2, a0, a1
; CHECK-NEXT: slli	a0, a0, 1
; CHECK-NEXT: srli	a2, a2, 1
; CHECK-NEXT: and	a0, a0, a1
; CHECK-NEXT: or	a0, a2, a0
; CHECK-NEXT: ret

define i12 @f(i12 %x) {
  %v0 = call i12 @llvm.bitreverse.i12(i12 %x)
  ret i12 %v0
}

declare i12 @llvm.bitreverse.i12(i12)
