; RUN: opt -mtriple=aarch64-linux-gnu -mattr=+sve2 '-passes=instcombine<no-verify-fixpoint>' %s -S

; This fails until the fault is fixed.

define i1 @f(half %x) {
  %v0 = bitcast half %x to bfloat
  %v1 = fcmp oeq bfloat 0.0, %v0
  ret i1 %v1
}
