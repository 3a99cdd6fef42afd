; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define double @witness() {
; CHECK-NEXT: ret double 2.000000e+00

define double @f(double %x) {
  %v0 = call double @llvm.ldexp.f64.i8(double %x, i8 -1)
  ret double %v0
}

declare double @llvm.ldexp.f64.i8(double, i8)
define double @witness() {
  %r = call double @f(double 4.0) alwaysinline
  ret double %r
}
