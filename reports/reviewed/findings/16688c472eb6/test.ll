; RUN: llc -mtriple=riscv64-linux-gnu -mattr=+m,+d,+zfh -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0x80000000) it gives 0x00000000,
; where it should give 0x80000000.
; CHECK: .attribute	4, 16
; CHECK-NEXT: .attribute	5, "rv64i2p1_m2p0_f2p2_d2p2_zicsr2p0_zmmul1p0_zfh1p0_zfhmin1p0"
; CHECK: f:
; CHECK: fmv.w.x	fa5, zero
; CHECK-NEXT: fmax.s	fa0, fa0, fa5
; CHECK-NEXT: ret

define float @f(float %x) {
  %v0 = fcmp ult float %x, 0.0
  %v1 = select i1 %v0, float 0.0, float %x
  ret float %v1
}
