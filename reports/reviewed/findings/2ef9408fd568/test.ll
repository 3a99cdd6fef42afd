; RUN: llc -mtriple=riscv64-linux-gnu -mattr=+m,+d,+zfh -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([-4]) it gives [-2],
; where it should give [2147483646].
; CHECK: .attribute	4, 16
; CHECK-NEXT: .attribute	5, "rv64i2p1_m2p0_f2p2_d2p2_zicsr2p0_zmmul1p0_zfh1p0_zfhmin1p0"
; CHECK: f:                                      # @f
; CHECK: srli	a0, a0, 1
; CHECK-NEXT: ret

define <1 x i32> @f(<1 x i32> %x) {
  %v0 = lshr <1 x i32> %x, splat (i32 1)
  ret <1 x i32> %v0
}
