; RUN: llc -mtriple=riscv64-linux-gnu -mattr=+m,+d,+zfh,+zbb -global-isel -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f(0) it gives 35,
; where it should give 32.
; CHECK: .attribute	4, 16
; CHECK-NEXT: .attribute	5, "rv64i2p1_m2p0_f2p2_d2p2_zicsr2p0_zmmul1p0_zfh1p0_zfhmin1p0_zbb1p0"
; CHECK: f:                                      # @f
; CHECK: ctzw	a0, a0
; CHECK-NEXT: ret

define i32 @f(i32 %x) {
  %v0 = call i32 @llvm.cttz.i32(i32 %x, i1 false)
  ret i32 %v0
}

declare i32 @llvm.cttz.i32(i32, i1)
