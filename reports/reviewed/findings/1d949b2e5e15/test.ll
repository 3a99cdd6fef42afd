; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i1 @witness() {
; CHECK-NEXT: ret i1 false

define i1 @f(i6 %x, i6 %y) {
  %v0 = call i6 @llvm.fshr.i6(i6 %x, i6 %x, i6 2)
  %v1 = call i6 @llvm.fshr.i6(i6 %y, i6 %y, i6 1)
  %v2 = icmp ne i6 %v0, %v1
  ret i1 %v2
}

declare i6 @llvm.fshr.i6(i6, i6, i6)
define i1 @witness() {
  %r = call i1 @f(i6 2, i6 1) alwaysinline
  ret i1 %r
}
