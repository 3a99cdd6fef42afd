; RUN: opt -mtriple=x86_64-linux-gnu '-passes=simplifycfg<switch-range-to-icmp;switch-to-lookup;hoist-common-insts;sink-common-insts>' %s -S | opt -passes=always-inline,instsimplify -S - | FileCheck %s

; This fails until the fault is fixed.
; CHECK: define i256 @witness() {
; CHECK-NEXT: ret i256 undef

define i256 @f(i1 %x, i256 %y) {
b0:
  br i1 %x, label %b1, label %b2
b1:
  br label %b2
b2:
  %v0 = phi i256 [ %y, %b1 ], [ undef, %b0 ]
  ret i256 %v0
}
define i256 @witness() {
  %r = call i256 @f(i1 false, i256 poison) alwaysinline
  ret i256 %r
}
