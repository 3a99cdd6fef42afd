; x86 computes this with an estimate of the reciprocal, which is off even for a power of two.
; RUN: arithfuzz check %s --json -- llc-22 -mtriple=x86_64-linux-gnu -O2 | FileCheck %s
; CHECK: "verdict": "disputed", {{.*}}estimate a reciprocal

define <4 x float> @f(<4 x float> %x, <4 x float> %y) {
  %r = fdiv ninf arcp <4 x float> %x, %y
  ret <4 x float> %r
}
