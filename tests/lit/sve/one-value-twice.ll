; A value that fits one place of a call is still checked in another.
; RUN: exits 1 arithfuzz verify %s | grep "operand 2 of 'llvm.aarch64.sve.clastb.n' must have type i16"
; RUN: arithfuzz check %s -- opt-22 -passes=verify | grep '^1 agree'

define i16 @f(<vscale x 8 x i1> %p, <vscale x 8 x i16> %x) {
  %r = call i16 @llvm.aarch64.sve.clastb.n.nxv8i16(<vscale x 8 x i1> %p, <vscale x 8 x i16> %x, <vscale x 8 x i16> %x)
  ret i16 %r
}

declare i16 @llvm.aarch64.sve.clastb.n.nxv8i16(<vscale x 8 x i1>, <vscale x 8 x i16>, <vscale x 8 x i16>)
