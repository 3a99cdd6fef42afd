; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i6 @witness() {
; CHECK-NEXT: ret i6 6

define i6 @f(i6 %x) {
  %v0 = sub i6 0, %x
  %v1 = and i6 %x, %v0
  %v2 = call i6 @llvm.ctlz.i6(i6 %v1, i1 true)
  %v3 = xor i6 5, %v2
  ret i6 %v3
}

declare i6 @llvm.ctlz.i6(i6, i1)
define i6 @witness() {
  %r = call i6 @f(i6 4) alwaysinline
  ret i6 %r
}
