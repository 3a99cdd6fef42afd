; RUN: llc -mtriple=aarch64-linux-gnu -O2 -relocation-model=pic %s -o - | FileCheck %s

; FIXME: The output below is wrong.
; For f([0x41000000, 0x3F800000, 0x40000000, 0xC0000000, 0xBF000000, 0x40000000, 0x40000000, 0xC0800000], [0x40E00000, 0x40000000, 0x40E00000, 0x40E00000, 0x40000000, 0x40000000, 0x40E00000, 0x40000000]), rounding nearest it gives [0x41000000, 0x3F800000, 0x40E00000, 0x40E00000, 0x40000000, 0x40000000, 0x40000000, 0x00000000],
; where it should give [0x41000000, 0x3F800000, 0x40E00000, 0x40E00000, 0x40000000, 0x40000000, 0x40000000, 0b?1000000?00000000000000000000000].
; CHECK: .LCPI0_0:
; CHECK-NEXT: .word	4294967295                      // 0xffffffff
; CHECK-NEXT: .word	4294967295                      // 0xffffffff
; CHECK-NEXT: .word	0                               // 0x0
; CHECK-NEXT: .word	0                               // 0x0
; CHECK-NEXT: .LCPI0_1:
; CHECK-NEXT: .word	4294967295                      // 0xffffffff
; CHECK-NEXT: .word	0                               // 0x0
; CHECK-NEXT: .word	0                               // 0x0
; CHECK-NEXT: .zero	4
; CHECK-NEXT: .LCPI0_2:
; CHECK-NEXT: .word	0                               // 0x0
; CHECK-NEXT: .word	4294967295                      // 0xffffffff
; CHECK-NEXT: .word	4294967295                      // 0xffffffff
; CHECK-NEXT: .zero	4
; CHECK: f:                                      // @f
; CHECK: adrp	x8, .LCPI0_1
; CHECK-NEXT: adrp	x9, .LCPI0_2
; CHECK-NEXT: ldr	q4, [x8, :lo12:.LCPI0_1]
; CHECK-NEXT: ldr	q5, [x9, :lo12:.LCPI0_2]
; CHECK-NEXT: adrp	x8, .LCPI0_0
; CHECK-NEXT: and	v3.16b, v3.16b, v4.16b
; CHECK-NEXT: and	v1.16b, v1.16b, v5.16b
; CHECK-NEXT: ldr	q4, [x8, :lo12:.LCPI0_0]
; CHECK-NEXT: bif	v0.16b, v2.16b, v4.16b
; CHECK-NEXT: orr	v1.16b, v1.16b, v3.16b
; CHECK-NEXT: ret

define <8 x float> @f(<8 x float> %x, <8 x float> %y) strictfp {
  %v0 = select <8 x i1> <i1 true, i1 true, i1 false, i1 false, i1 false, i1 true, i1 true, i1 undef>, <8 x float> %x, <8 x float> %y
  ret <8 x float> %v0
}
