; RUN: opt -mtriple=aarch64-linux-gnu -slp-threshold=-10 -passes=slp-vectorizer %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define <2 x float> @witness() {
; CHECK-NEXT: ret <2 x float> <float 0x43F0000000000000, float 2.000000e+00>

define <2 x float> @f(i8 %x, i8 %y, <2 x float> %z) {
  %v0 = sext i8 %x to i64
  %v1 = uitofp i64 %v0 to float
  %v2 = sext i8 %y to i64
  %v3 = uitofp i64 %v2 to float
  %v4 = insertelement <2 x float> %z, float %v1, i64 1
  %v5 = insertelement <2 x float> %v4, float %v3, i64 0
  ret <2 x float> %v5
}
define <2 x float> @witness() {
  %r = call <2 x float> @f(i8 2, i8 -1, <2 x float> <float -2.0, float 4.0>) alwaysinline
  ret <2 x float> %r
}
