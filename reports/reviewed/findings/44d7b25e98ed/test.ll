; RUN: opt '-passes=instcombine<no-verify-fixpoint>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i1 @witness() {
; CHECK-NEXT: ret i1 true

define i1 @f(i12 %x) {
  %v0 = sub nsw i12 %x, -2047
  %v1 = icmp slt i12 %v0, 2047
  call void @llvm.assume(i1 %v1)
  %v2 = icmp samesign slt i12 %v0, 2047
  ret i1 %v2
}

declare void @llvm.assume(i1)
define i1 @witness() {
  %r = call i1 @f(i12 -2047) alwaysinline
  ret i1 %r
}
